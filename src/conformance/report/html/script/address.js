// The view as the fragment of an address, which a browser keeps on file:// too and sends to no server.

import { CAUSES, areas, cases, contract, rules, tasks, tools } from "./data.js";

/**
 * All that a visitor has chosen, under the names that the address uses. An empty string is no choice.
 * @typedef {object} View
 * @property {string} by `rule` shows the table of rules in place of the tasks.
 * @property {string} search
 * @property {string} level As `run --level`.
 * @property {string} cause Leaves only the failures of this cause, or of `any`.
 * @property {string} tool The one inspector that is shown.
 * @property {string} unfold The areas whose rules are listed, joined by commas, or `all`.
 * @property {string} failures The inspector whose failures are open.
 * @property {string} in The task, area or rule of those failures.
 * @property {string} because Their cause. Unlike `cause`, it leaves the page behind them as it is.
 * @property {string} case The one of them that is shown in full.
 * @property {string} claims The inspector whose claims are open.
 * @property {string} source The section of the contract that is open.
 *
 * Changes the view: as a new step for Back, in place of the present one, or as part of a run of keystrokes.
 * @typedef {(change: Partial<View>, step?: "push" | "replace" | "type") => void} Go
 */

export const NO_FILTERS = { search: "", level: "", cause: "", tool: "" };
export const NO_DIALOG = { failures: "", in: "", because: "", case: "", claims: "", source: "" };

/** @param {string} name */
export const toolNamed = name => tools.find(tool => tool.key === name) ?? tools.find(tool => tool.title === name);

/** @param {string} name */
const isArea = name => areas.some(area => area.name === name);
/** @param {string} name */
export const isAreaOrRule = name => isArea(name) || rules.some(rule => rule.id === name);
/** @param {string} name */
const isCause = name => CAUSES.some(cause => cause.name === name);

/** @type {Record<keyof View, (value: string) => unknown>} Whether this page has what a value names. */
const IS_KNOWN = {
  by: value => value === "rule",
  search: () => true,
  level: value => value === "must" || value === "should",
  cause: value => value === "any" || isCause(value),
  tool: toolNamed,
  unfold: value => value === "all" || value.split(",").every(isArea),
  failures: toolNamed,
  in: value => isAreaOrRule(value) || tasks.some(task => task.name === value),
  because: isCause,
  case: value => cases.some(testCase => testCase.id === value),
  claims: toolNamed,
  source: value => contract.has(value),
};
const PARAMETERS = /** @type {(keyof View)[]} */ (Object.keys(IS_KNOWN));

/** How many characters of an unknown value are quoted. */
const QUOTED_LENGTH = 80;

/**
 * Reads a fragment, leaving out what this page lacks.
 * @param {string} fragment
 * @returns {{view: View, ignored: string[]}}
 */
export function readAddress(fragment) {
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  const view = { by: "", unfold: "", ...NO_FILTERS, ...NO_DIALOG };
  const ignored = [];
  for (const name of PARAMETERS) {
    const value = given.get(name);
    if (!value) continue;
    if (IS_KNOWN[name](value)) view[name] = value;
    else ignored.push(`${name} “${value.slice(0, QUOTED_LENGTH)}”`);
  }
  return { view, ignored };
}

/**
 * The whole address of a view.
 * @param {Partial<View>} view
 */
export function addressOf(view) {
  const chosen = PARAMETERS.filter(name => view[name]).map(name => [name, String(view[name])]);
  // A fragment may hold these as they are, and case IDs read better so.
  const fragment = new URLSearchParams(chosen).toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
  return location.href.split("#")[0] + (fragment && `#${fragment}`);
}
