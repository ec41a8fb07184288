// Keeps the address and the page in step with the view.

import { NO_DIALOG, addressOf, readAddress } from "./address.js";
import { connectDialog, drawDialog } from "./dialog.js";
import { byId } from "./dom.js";
import { connectFilters, drawFilters } from "./filters.js";
import { drawTable, keepFocusInSight } from "./table.js";
import { select } from "./tally.js";

/** @import { Go } from "./address.js" */

let currentView = readAddress("").view;
/** The filters that the table was last drawn from. A dialog leaves it as it is. */
let drawnFilters = "";
/** Whether the last change was a keystroke. A run of them is one step for Back. */
let isTyping = false;

/** @param {string} notice */
function draw(notice) {
  const filters = JSON.stringify({ ...currentView, ...NO_DIALOG });
  if (filters !== drawnFilters) {
    drawnFilters = filters;
    const selection = select(currentView);
    drawFilters(currentView, selection);
    drawTable({ view: currentView, selection, go: changeView });
  }
  Object.assign(byId("notice", HTMLElement), { textContent: notice, hidden: !notice });
  drawDialog(currentView, notice, changeView);
}

/** @type {Go} */
function changeView(change, step = "push") {
  currentView = { ...currentView, ...change };
  const isNewStep = step === "push" || (step === "type" && !isTyping);
  isTyping = step === "type";
  const address = addressOf(currentView);
  try {
    if (isNewStep && address !== location.href) history.pushState(null, "", address);
    else history.replaceState(null, "", address);
  } catch {
    // A sandboxed frame refuses, and so does a browser that finds the changes too frequent. The page works on.
  }
  draw("");
}

function followAddress() {
  const { view, ignored } = readAddress(location.hash);
  currentView = view;
  isTyping = false;
  draw(ignored.length > 0 ? `The address names what this page lacks, which is ignored: ${ignored.join(", ")}.` : "");
}

connectFilters(changeView);
connectDialog(() => currentView, changeView);
keepFocusInSight();
addEventListener("popstate", followAddress);
byId("plain", HTMLElement).remove();
byId("page", HTMLElement).hidden = false;
followAddress();
