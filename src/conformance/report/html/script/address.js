// The view as the fragment of an address, which a browser keeps on file:// too and sends to no server.

import { CAUSES, LEVELS, areas, cases, contract, rules, tools } from "./data.js";

/**
 * All that a visitor has chosen, under the names that the address uses. An empty string is no choice.
 * @typedef {object} View
 * @property {string} search
 * @property {string} level
 * @property {string} cause
 * @property {string} tool The one inspector that is shown.
 * @property {string} only `failing` leaves out the rules without a failure.
 * @property {string} unfold `all`, `none`, or areas joined by commas. Without it, the filters decide.
 * @property {string} failures The inspector whose failures are open.
 * @property {string} in The area or rule of those failures.
 * @property {string} case The one of them that is shown in full.
 * @property {string} claims The inspector whose claims are open.
 * @property {string} source The section of the contract that is open.
 *
 * Changes the view: as a new step for Back, in place of the present one, or as part of a run of keystrokes.
 * @typedef {(change: Partial<View>, step?: "push" | "replace" | "type") => void} Go
 */

export const NO_FILTERS = { search: "", level: "", cause: "", tool: "", only: "", unfold: "" };
export const NO_DIALOG = { failures: "", in: "", case: "", claims: "", source: "" };

/** @param {string} name */
export const toolNamed = name => tools.find(tool => tool.key === name) ?? tools.find(tool => tool.title === name);

/** @param {string} name */
const isArea = name => areas.some(area => area.name === name);

/** @type {Record<keyof View, (value: string) => unknown>} Whether this page has what a value names. */
const IS_KNOWN = {
  search: () => true,
  level: value => LEVELS.includes(value),
  cause: value => CAUSES.some(cause => cause.name === value),
  tool: toolNamed,
  only: value => value === "failing",
  unfold: value => value === "all" || value === "none" || value.split(",").every(isArea),
  failures: toolNamed,
  in: value => isArea(value) || rules.some(rule => rule.id === value),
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
  const view = { ...NO_FILTERS, ...NO_DIALOG };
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
 * @param {View} view
 */
export function addressOf(view) {
  const chosen = PARAMETERS.filter(name => view[name]).map(name => [name, view[name]]);
  // A fragment may hold these as they are, and case IDs read better so.
  const fragment = new URLSearchParams(chosen).toString().replaceAll("%2F", "/").replaceAll("%2C", ",");
  return location.href.split("#")[0] + (fragment && `#${fragment}`);
}
