// An inspector's failures in one row, grouped by their reason.

import { copyButton } from "./copy.js";
import { CAUSES, causeOf, failureOf, verdictOf } from "./data.js";
import { counted, element } from "./dom.js";
import { ruleInWords } from "./rules.js";
import { entriesIn } from "./table.js";
import { select, tally } from "./tally.js";

/** @import { Go, View } from "./address.js" */
/** @import { Case, Cause, Tool } from "./data.js" */
/** @import { Panel } from "./dialog.js" */

/** @typedef {{cause: Cause, reason: string, cases: Case[]}} Group */

/** @type {WeakMap<Element, {id: string, make: () => HTMLElement}>} The case of each item in the list. */
const caseBodies = new WeakMap();

/** @type {(view: View, tool: Tool, go: Go) => Panel} */
export function failuresPanel(view, tool, go) {
  const selection = select({ ...view, tool: tool.key, cause: "" });
  const ofAnyCause = tally(entriesIn(selection, view.in), tool, "").failed;
  const failed = ofAnyCause.filter(testCase => !view.cause || causeOf(tool, testCase).name === view.cause);
  const groups = groupsOf(failed, tool);

  const content = [causeButtons(ofAnyCause, tool, view.cause, go)];
  const filters = [view.search.trim() && `the search “${view.search.trim()}”`, view.level && `the level ${view.level}`];
  if (filters.some(Boolean)) {
    content.unshift(element("p", { className: "quiet" }, [`Filtered by ${filters.filter(Boolean).join(" and ")}.`]));
  }
  if (view.case && !failed.some(testCase => testCase.id === view.case)) {
    content.push(element("p", { className: "notice" }, [`The case ${view.case} is not among these failures.`]));
  }
  if (failed.length === 0) content.push(element("p", {}, ["No failure matches."]));
  content.push(element("div", {}, groups.map(group => groupDetails(group, groups.length === 1, tool, go))));
  return { title: `${tool.title}: ${failed.length} failed${view.in && ` in ${view.in}`}`, content };
}

/**
 * The gravest cause first, and within it the commonest reason.
 * @type {(failed: Case[], tool: Tool) => Group[]}
 */
function groupsOf(failed, tool) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const testCase of failed) {
    const { cause, reason, heading } = failureOf(tool, testCase);
    const key = `${cause.name} ${reason || heading}`;
    const group = groups.get(key) ?? { cause, reason: reason || heading, cases: [] };
    group.cases.push(testCase);
    groups.set(key, group);
  }
  return [...groups.values()].sort(
    (one, other) => CAUSES.indexOf(one.cause) - CAUSES.indexOf(other.cause) || other.cases.length - one.cases.length,
  );
}

/**
 * The filter by cause again, since the dialog covers the page's own.
 * @type {(failed: Case[], tool: Tool, chosen: string, go: Go) => HTMLElement}
 */
function causeButtons(failed, tool, chosen, go) {
  /** @type {(cause: string, label: string, title: string) => HTMLElement} */
  const button = (cause, label, title) => {
    const onclick = () => go({ cause, case: "" }, "replace");
    return element("button", { id: `cause-${cause}`, ariaPressed: String(cause === chosen), title, onclick }, [label]);
  };
  const buttons = [button("", `any cause: ${failed.length}`, "")];
  for (const cause of CAUSES) {
    const count = failed.filter(testCase => causeOf(tool, testCase) === cause).length;
    if (count > 0 || cause.name === chosen) buttons.push(button(cause.name, `${cause.label}: ${count}`, cause.meaning));
  }
  return element("div", { className: "causes", role: "group", ariaLabel: "Filter by cause" }, buttons);
}

/** @type {(group: Group, open: boolean, tool: Tool, go: Go) => HTMLElement} */
function groupDetails({ cause, reason, cases }, open, tool, go) {
  const summary = element("summary", {}, [
    element("span", { className: `key ${cause.colour}`, title: cause.meaning }, [cause.label]),
    ` ${reason} `,
    element("span", { className: "quiet count" }, [counted(cases.length, "case")]),
  ]);
  const listed = cases.map(testCase => caseDetails(testCase, tool, go));
  return element("details", { className: "group", open }, [summary, ...listed]);
}

/**
 * The view decides which case is open, through `showCase`. A list can have thousands, so each is filled in on opening.
 * @type {(testCase: Case, tool: Tool, go: Go) => HTMLElement}
 */
function caseDetails(testCase, tool, go) {
  const summary = element("summary", {}, [element("code", {}, [testCase.id])]);
  const details = element("details", { className: "case" }, [summary]);
  summary.onclick = event => {
    event.preventDefault();
    go({ case: details.open ? "" : testCase.id }, "replace");
  };
  caseBodies.set(details, { id: testCase.id, make: () => caseBody(testCase, tool, go) });
  return details;
}

/** @type {(testCase: Case, tool: Tool, go: Go) => HTMLElement} */
function caseBody(testCase, tool, go) {
  const { about, symptoms, stderr, repeat } = failureOf(tool, testCase);
  const body = element("div", {}, [element("p", {}, [about])]);
  if (symptoms) body.append(element("pre", { className: "symptoms" }, [symptoms]));
  if (stderr) body.append(element("pre", {}, [stderr.replace(/^/gm, "stderr: ")]));
  for (const rule of verdictOf(tool, testCase).rules) {
    body.append(element("p", { className: "rule" }, ["Breaks ", ...ruleInWords(rule, go)]));
  }
  if (repeat) body.append(element("pre", { className: "repeat" }, [repeat]), copyButton("Copy command", repeat));
  return body;
}

/**
 * Opens this case of a list, in its group and in sight, and closes any other.
 * @type {(list: HTMLElement, id: string) => void}
 */
export function showCase(list, id) {
  /** @type {HTMLDetailsElement | undefined} */
  let opened;
  for (const details of list.querySelectorAll("details")) {
    const body = caseBodies.get(details);
    if (!body) continue;
    if (body.id === id && details.childElementCount === 1) details.append(body.make());
    if (body.id === id && !details.open) opened = details;
    details.open = body.id === id;
  }
  if (!(opened?.parentElement instanceof HTMLDetailsElement)) return;
  opened.parentElement.open = true;
  opened.scrollIntoView({ block: opened.offsetHeight > list.clientHeight ? "start" : "nearest" });
  opened.querySelector("summary")?.focus({ preventScroll: true });
}
