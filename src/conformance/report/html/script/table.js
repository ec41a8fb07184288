// The table of rules by inspectors.

import { toolButton } from "./claims.js";
import { areas, cases, failureOf, rules } from "./data.js";
import { counted, element, textButton, withCode } from "./dom.js";
import { failuresButton } from "./failures.js";
import { ruleInWords } from "./rules.js";
import { findsRule } from "./search.js";
import { tallyIn } from "./tally.js";

/** @import { Go } from "./address.js" */
/** @import { Area, Tool } from "./data.js" */
/** @import { Child } from "./dom.js" */
/** @import { Board, Column, Tally } from "./tally.js" */

const LEGEND =
  "A row has the cases that test its rules or hold its format, so rows overlap. ✓ passed. ✗ failed. " +
  "“Elsewhere”: failed on the rules of another row. " +
  "“Not judged”, or – for all: skipped, not run, or passed without a claim that shows the rule.";

/** How many pixels stay between the focus and what is stuck to the edges. */
const FOCUS_MARGIN = 6;

/** @type {(board: Board) => HTMLElement[]} */
export function rulesView(board) {
  const { view, selection, go } = board;
  const shown = areas.filter(area => hasRow(board, area.name));
  const wanted = view.unfold.split(",");
  const unfolded = shown.map(area => area.name).filter(name => wanted.includes("all") || wanted.includes(name));
  const isAll = unfolded.length === shown.length;
  const fold = () => go({ unfold: isAll ? "" : "all" }, "replace");
  const corner = element("td", {}, [textButton("unfold", fold, [isAll ? "Hide the rules" : "Show every rule"])]);
  const names = selection.columns.map(({ tool }) => element("th", { scope: "col" }, [toolButton(tool, "", go)]));
  const label = selection.caseCount < cases.length ? "All cases that match" : "All cases";
  const head = element("thead", {}, [element("tr", {}, [corner, ...names]), tableRow(board, "", "total", [label])]);
  const table = element("table", { id: "table" }, [head, ...shown.map(area => areaBody(board, area, unfolded))]);
  return [element("p", { className: "quiet legend" }, [LEGEND]), table];
}

/** @type {(board: Board, row: string) => boolean} */
const hasRow = (board, row) => board.selection.columns.some(column => column.rows.has(row));

/**
 * A rule that the search finds is listed even if its area is folded.
 * @type {(board: Board, area: Area, unfolded: string[]) => HTMLElement}
 */
function areaBody(board, area, unfolded) {
  const isUnfolded = unfolded.includes(area.name);
  const toggled = isUnfolded ? unfolded.filter(name => name !== area.name) : [...unfolded, area.name];
  const label = [element("b", {}, [area.name]), " ", element("small", {}, withCode(area.meaning))];
  const button = textButton(`fold-${area.name}`, () => board.go({ unfold: toggled.join(",") }, "replace"), label);
  button.ariaExpanded = String(isUnfolded);
  const ruleRows = rules
    .filter(rule => rule.area === area.name && hasRow(board, rule.id))
    .filter(rule => isUnfolded || findsRule(board.view.search, rule))
    .map(rule => tableRow(board, rule.id, "rule", ruleInWords(rule, board.go)));
  return element("tbody", {}, [tableRow(board, area.name, "area", [button]), ...ruleRows]);
}

/** @type {(board: Board, row: string, className: string, heading: Child[]) => HTMLElement} */
function tableRow({ selection, go }, row, className, heading) {
  const cells = selection.columns.map(column => tableCell(column, row, go));
  return element("tr", { className }, [element("th", { scope: "row" }, heading), ...cells]);
}

/** @type {(column: Column, row: string, go: Go) => HTMLElement} */
function tableCell(column, row, go) {
  const { tool } = column;
  const tally = tallyIn(column, row);
  const [passed, failed] = [tally.passed.length, tally.failed.length];
  const [elsewhere, unjudged] = [tally.elsewhere.length, tally.unjudged.length];
  if (passed + failed + elsewhere === 0) return element("td", { className: "quiet" }, ["–"]);
  const cell = element("td", { className: colourOf(tally, tool) });
  if (passed > 0) cell.append(element("span", { className: "passed" }, [`${passed}✓`]), " ");
  if (failed > 0) {
    const button = failuresButton(tool, { in: row }, "", [element("b", {}, [`${failed}✗`])], go);
    button.ariaLabel = `${counted(failed, "failure")} of ${tool.title} in ${row || "all cases"}`;
    cell.append(button, " ");
  }
  if (elsewhere > 0) {
    const button = failuresButton(tool, { in: row }, "elsewhere", [`${elsewhere}✗ elsewhere`], go);
    cell.append(element("small", { className: "line" }, [button]), " ");
  }
  if (unjudged > 0) cell.append(element("small", { className: "line" }, [`${unjudged} not judged`]));
  return cell;
}

/** @type {(tally: Tally, tool: Tool) => string} */
function colourOf({ passed, failed, elsewhere }, tool) {
  if (failed.some(testCase => failureOf(tool, testCase).cause.colour === "wrong")) return "wrong";
  if (failed.length > 0) return "excused";
  // Green says that nothing failed.
  return passed.length > 0 && elsewhere.length === 0 ? "right" : "";
}

/**
 * A browser takes a control for visible while the header or the first column covers it.
 * @param {HTMLElement} box
 */
export function keepFocusInSight(box) {
  box.addEventListener("focusin", ({ target }) => {
    // Scrolling under a pointer would move the control away from its click.
    if (!(target instanceof HTMLElement) || !target.matches("#table :focus-visible")) return;
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
    const place = target.getBoundingClientRect();
    const header = target.closest("table")?.tHead?.getBoundingClientRect();
    const firstCell = target.closest("tr")?.cells[0];
    if (header && target.closest("tbody")) {
      box.scrollTop -= Math.max(0, header.bottom + FOCUS_MARGIN - place.top);
    }
    if (firstCell && !firstCell.contains(target)) {
      box.scrollLeft -= Math.max(0, firstCell.getBoundingClientRect().right + FOCUS_MARGIN - place.left);
    }
  });
}
