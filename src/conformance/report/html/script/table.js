// The table of rules by inspectors.

import { NO_DIALOG } from "./address.js";
import { areas, cases, causeOf, tools } from "./data.js";
import { byId, counted, element, redraw, withCode } from "./dom.js";
import { ruleInWords } from "./rules.js";
import { selectedRules, tally, unfoldedAreas } from "./tally.js";

/** @import { Go, View } from "./address.js" */
/** @import { Area, Tool } from "./data.js" */
/** @import { Child } from "./dom.js" */
/** @import { Entry, Selected, Tally, Uncounted } from "./tally.js" */

/** @typedef {{view: View, selection: Selected, go: Go}} Board */

/** @type {[Uncounted, string][]} Why a case counts as neither passed nor failed. */
const UNCOUNTED = [
  ["skipped", "skipped"],
  ["notRun", "not run"],
  ["notShown", "passed without showing this rule"],
  ["otherRule", "failed on another rule"],
  ["otherCause", "failed for another cause"],
];

/** How many pixels stay between the focus and what is stuck to the edges. */
const FOCUS_MARGIN = 6;

const table = byId("table", HTMLTableElement);

/** @param {Board} board */
export function drawTable(board) {
  const { rows, all } = board.selection;
  const unfolded = unfoldedAreas(board.selection, board.view);
  const bodies = areas.filter(area => rows.has(area.name)).map(area => areaBody(board, area, unfolded));
  redraw(table, [head(board), ...bodies]);
  byId("empty", HTMLElement).hidden = all.length > 0;
}

/** @param {Board} board */
function head(board) {
  const { selection, go } = board;
  const names = selection.tools.map(tool => {
    const onclick = () => go({ ...NO_DIALOG, claims: tool.key });
    const button = element("button", { id: claimsButtonId(tool), title: "Show what it claims", onclick }, [
      element("b", {}, [tool.name]),
      " ",
      element("small", {}, [tool.note]),
    ]);
    return element("th", { scope: "col" }, [button]);
  });
  const label = selection.all.length < cases.length ? "All cases that match" : "All cases";
  return element("thead", {}, [element("tr", {}, [element("td"), ...names]), row(board, "", "total", [label])]);
}

/** @type {(board: Board, area: Area, unfolded: string[]) => HTMLElement} */
function areaBody(board, area, unfolded) {
  const isUnfolded = unfolded.includes(area.name);
  const toggled = isUnfolded ? unfolded.filter(name => name !== area.name) : [...unfolded, area.name];
  const onclick = () => board.go({ unfold: toggled.join(",") || "none" }, "replace");
  const button = element("button", { id: `fold-${area.name}`, ariaExpanded: String(isUnfolded), onclick }, [
    element("b", {}, [area.name]),
    " ",
    element("small", {}, withCode(area.meaning)),
  ]);
  const listed = isUnfolded ? selectedRules(board.selection, area) : [];
  const ruleRows = listed.map(rule => row(board, rule.id, "rule", ruleInWords(rule, board.go)));
  return element("tbody", {}, [row(board, area.name, "area", [button]), ...ruleRows]);
}

/**
 * `scope` is an area, a rule, or empty for all.
 * @type {(board: Board, scope: string, className: string, heading: Child[]) => HTMLElement}
 */
function row(board, scope, className, heading) {
  const cells = board.selection.tools.map(tool => cell(board, scope, tool));
  return element("tr", { className }, [element("th", { scope: "row" }, heading), ...cells]);
}

/** @type {(board: Board, scope: string, tool: Tool) => HTMLElement} */
function cell({ view, selection, go }, scope, tool) {
  const lists = tally(entriesIn(selection, scope), tool, view.cause);
  const made = element("td", { className: colourOf(lists, tool) });
  if (lists.passed.length > 0) made.append(element("span", { className: "passed" }, [`${lists.passed.length}✓`]), " ");
  if (lists.failed.length > 0) {
    const ariaLabel = `${counted(lists.failed.length, "failure")} of ${tool.title} in ${scope || "all cases"}`;
    const onclick = () => go({ ...NO_DIALOG, failures: tool.key, in: scope });
    const properties = { id: failuresButtonId(tool, scope), className: "failed", ariaLabel, onclick };
    made.append(element("button", properties, [`${lists.failed.length}✗`]), " ");
  }
  const uncounted = UNCOUNTED.filter(([list]) => lists[list].length > 0);
  if (uncounted.length > 0) {
    const count = uncounted.reduce((sum, [list]) => sum + lists[list].length, 0);
    const title = uncounted.map(([list, words]) => `${lists[list].length} ${words}`).join(", ");
    made.append(element("span", { className: "quiet", title }, [`(${count})`]));
  }
  return made;
}

/** @type {(lists: Tally, tool: Tool) => string} */
function colourOf(lists, tool) {
  if (lists.failed.some(testCase => causeOf(tool, testCase).colour === "wrong")) return "wrong";
  if (lists.failed.length > 0) return "excused";
  // Green says that nothing failed, so a failure that the filter hides forbids it too.
  return lists.passed.length > 0 && lists.otherCause.length === 0 ? "right" : "";
}

/** @type {(selection: Selected, scope: string) => Entry[]} */
export const entriesIn = (selection, scope) => (scope ? (selection.rows.get(scope) ?? []) : selection.all);

/** @type {(tool: Tool, scope: string) => string} */
export const failuresButtonId = (tool, scope) => `failures-${tools.indexOf(tool)}-${scope}`;

/** @param {Tool} tool */
export const claimsButtonId = tool => `claims-${tools.indexOf(tool)}`;

/** A browser takes a control for visible while the header or the first column covers it. */
export function keepFocusInSight() {
  const box = byId("board", HTMLElement);
  table.addEventListener("focusin", ({ target }) => {
    // Scrolling under a pointer would move the control away from its click.
    if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const place = target.getBoundingClientRect();
    const header = table.tHead?.getBoundingClientRect();
    const firstCell = target.closest("tr")?.cells[0];
    if (header && target.closest("tbody")) {
      box.scrollTop -= Math.max(0, header.bottom + FOCUS_MARGIN - place.top);
    }
    if (firstCell && !firstCell.contains(target)) {
      box.scrollLeft -= Math.max(0, firstCell.getBoundingClientRect().right + FOCUS_MARGIN - place.left);
    }
  });
}
