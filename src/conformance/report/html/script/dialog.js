// The dialog over the results: failures, claims, or a section of the contract.

import { NO_DIALOG, addressOf, toolNamed } from "./address.js";
import { claimsPanel } from "./claims.js";
import { contractPanel } from "./contract.js";
import { copyButton } from "./copy.js";
import { byId, element, redraw } from "./dom.js";
import { failuresButtonId, failuresPanel, showCase } from "./failures.js";

/** @import { Go, View } from "./address.js" */

/** @typedef {{title: string, content: HTMLElement[]}} Panel */

const dialog = byId("dialog", HTMLDialogElement);
const dialogBody = byId("details", HTMLElement);

/** What the dialog was last drawn from. Opening a case leaves the list as the visitor has unfolded it. */
let drawnDialog = "";
/** The ID of the button that gets the focus back. */
let openerId = "";

/** @type {(currentView: () => View, go: Go) => void} */
export function connectDialog(currentView, go) {
  // A section of the contract lies over the failure that cites it.
  const close = () => go(currentView().source ? { source: "" } : NO_DIALOG);
  byId("close", HTMLElement).onclick = close;
  // The browser closes it on Escape. If it is open again, the event is left over from an earlier view.
  dialog.onclose = () => {
    if (!dialog.open && drawnDialog) close();
  };
  // Its children cover it, so only a press on the backdrop has it for a target.
  dialog.onmousedown = event => {
    if (event.target !== dialog || event.button !== 0) return;
    event.preventDefault();
    close();
  };
}

/** @type {(view: View, notice: string, go: Go) => void} */
export function drawDialog(view, notice, go) {
  byId("share", HTMLElement).replaceChildren(copyButton("Copy link", addressOf(view)));
  const wanted = JSON.stringify([{ ...view, case: "" }, notice]);
  if (wanted !== drawnDialog || !dialog.open) {
    const panel = panelOf(view, go);
    if (!panel) return hideDialog();
    drawnDialog = wanted;
    // After an address, it is the button that would have led here.
    const failing = toolNamed(view.failures);
    openerId ||= document.querySelector("#board :focus")?.id ?? (failing ? failuresButtonId(failing, view.in) : "");
    showPanel(panel, notice);
  }
  showCase(dialogBody, view.case);
}

/** @type {(view: View, go: Go) => Panel | undefined} */
function panelOf(view, go) {
  const [failing, claiming] = [toolNamed(view.failures), toolNamed(view.claims)];
  if (view.source) return contractPanel(view.source);
  if (failing) return failuresPanel(view, failing, go);
  return claiming && claimsPanel(claiming);
}

/** @type {(panel: Panel, notice: string) => void} */
function showPanel({ title, content }, notice) {
  byId("title", HTMLElement).textContent = title;
  redraw(dialogBody, notice ? [element("p", { className: "notice" }, [notice]), ...content] : content);
  if (!dialog.open) dialog.showModal();
  if (!dialog.contains(document.activeElement)) dialogBody.focus();
  dialogBody.scrollTop = 0;
}

function hideDialog() {
  if (!drawnDialog) return;
  drawnDialog = "";
  dialog.close();
  (document.getElementById(openerId) ?? byId("board", HTMLElement)).focus();
  openerId = "";
}
