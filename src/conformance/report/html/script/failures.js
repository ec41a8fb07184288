// An inspector's failures in one row, grouped by their reason.

import { NO_DIALOG } from "./address.js";
import { copyButton } from "./copy.js";
import { CAUSES, failureOf, tools, verdictOf } from "./data.js";
import { byId, counted, element, quiet, textButton } from "./dom.js";
import { ruleInWords } from "./rules.js";
import { groupsOf, select, tallyIn, withCause } from "./tally.js";

/** @import { Go, View } from "./address.js" */
/** @import { Case, Cause, Tool } from "./data.js" */
/** @import { Panel } from "./dialog.js" */
/** @import { Child } from "./dom.js" */
/** @import { Group } from "./tally.js" */

/** @type {WeakMap<Element, {id: string, make: () => HTMLElement}>} The case of each item in the list. */
const caseBodies = new WeakMap();

/** @type {(tool: Tool, row: string, detail?: string) => string} */
export const failuresButtonId = (tool, row, detail = "") => `failures-${tools.indexOf(tool)}-${row}-${detail}`;

/**
 * Opens the failures of a row. `detail` tells its several buttons apart.
 * @type {(tool: Tool, view: Partial<View> & {in: string}, detail: string, label: Child[], go: Go) => HTMLElement}
 */
export function failuresButton(tool, view, detail, label, go) {
  const open = () => go({ ...NO_DIALOG, failures: tool.key, ...view });
  return textButton(failuresButtonId(tool, view.in, detail), open, label);
}

/** @type {(cause: Cause, count?: number) => HTMLElement} */
export const causeKey = ({ colour, label }, count) =>
  element("span", { className: `key ${colour}` }, [count ? `${count} ${label}` : label]);

/** @type {(view: View, tool: Tool, go: Go) => Panel} */
export function failuresPanel(view, tool, go) {
  const tally = tallyIn(select({ ...view, tool: tool.key }).columns[0], view.in);
  const [failed, elsewhere] = [tally.failed, tally.elsewhere].map(list => withCause(list, tool, view.because));

  const content = [causeButtons([...tally.failed, ...tally.elsewhere], tool, view.because, go)];
  const filters = Object.entries({ search: view.search.trim(), level: view.level, cause: view.cause });
  const named = filters.filter(([, value]) => value).map(([name, value]) => `the ${name} “${value}”`);
  if (named.length > 0) content.unshift(element("p", {}, [quiet(`Filtered by ${named.join(" and ")}.`)]));
  if (view.case && ![...failed, ...elsewhere].some(testCase => testCase.id === view.case)) {
    content.push(element("p", { className: "notice" }, [`The case ${view.case} is not among these failures.`]));
  }
  content.push(groupList(failed, tool, go));
  if (elsewhere.length > 0) {
    content.push(element("h3", {}, [`${elsewhere.length} failed on other rules`]), groupList(elsewhere, tool, go));
  }
  return { title: `${tool.title}: ${failed.length} failed${view.in && ` in ${view.in}`}`, content };
}

/** @type {(failed: Case[], tool: Tool, chosen: string, go: Go) => HTMLElement} */
function causeButtons(failed, tool, chosen, go) {
  const buttons = [{ name: "", label: "any cause" }, ...CAUSES].flatMap(({ name, label }) => {
    const count = withCause(failed, tool, name).length;
    const onclick = () => go({ because: name, case: "" }, "replace");
    const properties = { id: `because-${name}`, ariaPressed: String(name === chosen), onclick };
    return count > 0 || name === chosen ? [element("button", properties, [`${label}: ${count}`])] : [];
  });
  return element("div", { className: "causes", role: "group", ariaLabel: "Filter by cause" }, buttons);
}

/** @type {(failed: Case[], tool: Tool, go: Go) => HTMLElement} */
function groupList(failed, tool, go) {
  const groups = groupsOf(failed, tool);
  return element("div", {}, groups.map(group => groupDetails(group, groups.length === 1, tool, go)));
}

/** @type {(group: Group, open: boolean, tool: Tool, go: Go) => HTMLElement} */
function groupDetails({ cause, reason, cases }, open, tool, go) {
  const summary = element("summary", {}, [causeKey(cause), ` ${reason} `, quiet(counted(cases.length, "case"))]);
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
  const { symptoms, stderr, steps, repeat } = failureOf(tool, testCase);
  const body = element("div", {}, [element("p", {}, [testCase.about])]);
  if (symptoms) body.append(element("pre", {}, [symptoms]));
  for (const rule of verdictOf(tool, testCase).broken) {
    body.append(element("p", { className: "rule" }, ["Breaks ", ...ruleInWords(rule, go)]));
  }
  if (steps) body.append(...commandBlock("For a bug report: the input, and what was run on it", steps, "Copy steps"));
  if (repeat) body.append(...commandBlock("To judge this case again", repeat, "Copy command"));
  if (steps || repeat) body.append(element("p", { className: "quiet" }, installHint()));
  if (stderr) body.append(element("h4", {}, ["Standard error"]), element("pre", {}, [stderr]));
  return body;
}

/** The footer's, which the dialog covers. */
const installHint = () => [...byId("install", HTMLElement).cloneNode(true).childNodes];

/** @type {(heading: string, commands: string, copyLabel: string) => HTMLElement[]} */
function commandBlock(heading, commands, copyLabel) {
  return [element("h4", {}, [heading]), element("pre", {}, [commands]), copyButton(copyLabel, commands)];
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
