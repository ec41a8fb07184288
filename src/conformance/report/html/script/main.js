// Keeps the address and the page in step with the view.

import { NO_DIALOG, addressOf, readAddress } from "./address.js";
import { connectDialog, drawDialog } from "./dialog.js";
import { byId, element, redraw } from "./dom.js";
import { connectFilters, drawFilters } from "./filters.js";
import { keepFocusInSight, rulesView } from "./table.js";
import { select } from "./tally.js";
import { tasksView } from "./tasks.js";

/** @import { Go, View } from "./address.js" */

const boardBox = byId("board", HTMLElement);

let currentView = readAddress("").view;
/** @type {View | undefined} What the results were last drawn from. */
let drawnView;
/** Whether the last change was a keystroke. A run of them is one step for Back. */
let isTyping = false;

/** @param {string} notice */
function draw(notice) {
  const changed = Object.entries(currentView).filter(([name, value]) => value !== Object(drawnView)[name]);
  const ofResults = changed.map(([name]) => name).filter(name => !(name in NO_DIALOG));
  drawnView = currentView;
  if (ofResults.length > 0) drawResults(currentView);
  // Folding keeps the visitor's place. Anything else is a new list.
  if (ofResults.some(name => name !== "unfold")) boardBox.scrollTo(0, 0);
  Object.assign(byId("notice", HTMLElement), { textContent: notice, hidden: !notice });
  drawDialog(currentView, notice, changeView);
}

/** @param {View} view */
function drawResults(view) {
  const selection = select(view);
  drawFilters(view, selection);
  const results = view.by ? rulesView : tasksView;
  const nothing = element("p", { id: "empty" }, ["No judged case matches these filters."]);
  redraw(boardBox, selection.columns.length > 0 ? results({ view, selection, go: changeView }) : [nothing]);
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
keepFocusInSight(boardBox);
addEventListener("popstate", followAddress);
byId("plain", HTMLElement).remove();
byId("page", HTMLElement).hidden = false;
followAddress();
