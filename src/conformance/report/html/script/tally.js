// Which cases each row counts under the filters, and what an inspector did on them.

import { toolNamed } from "./address.js";
import { areas, cases, causeOf, rules, tools, verdictOf } from "./data.js";

/** @import { View } from "./address.js" */
/** @import { Area, Case, Rule, Tool } from "./data.js" */

/**
 * A case in a row, with those of its rules that the row is about. If it `isWhole`, its result counts whatever the rule.
 * @typedef {{testCase: Case, rules: Rule[], isWhole: boolean}} Entry
 *
 * @typedef {object} Selected
 * @property {Tool[]} tools
 * @property {Entry[]} all
 * @property {Map<string, Entry[]>} rows By the name of an area or the ID of a rule. None is empty.
 *
 * @typedef {"skipped" | "notRun" | "notShown" | "otherRule" | "otherCause"} Uncounted
 * @typedef {Record<"passed" | "failed" | Uncounted, Case[]>} Tally Each case of a row is in exactly one list.
 */

/** What a search finds each rule by. */
const RULE_WORDS = new Map(rules.map(rule => {
  const meaning = areas.find(area => area.name === rule.area)?.meaning;
  return [rule, `${rule.id} ${rule.text} ${meaning}`.replaceAll("`", "").toLowerCase()];
}));

/**
 * @param {View} view
 * @returns {Selected}
 */
export function select(view) {
  const chosen = toolNamed(view.tool);
  const shown = chosen ? [chosen] : tools;
  const words = [...new Set(view.search.toLowerCase().match(/\S+/g))];
  let all = cases.map(testCase => searched(testCase, words, view.level));
  if (view.cause) all = all.map(entry => failedBy(entry, shown, view.cause));
  if (view.only) all = underBrokenRules(all, shown);
  all = all.filter(entry => entry.isWhole || entry.rules.length > 0);
  return { tools: shown, all, rows: rowsOf(all) };
}

/**
 * Keeps the rules of this level for which each word is in the rule or in the case's ID.
 * @type {(testCase: Case, words: string[], level: string) => Entry}
 */
function searched(testCase, words, level) {
  const id = testCase.id.toLowerCase();
  const rest = words.filter(word => !id.includes(word));
  const matching = testCase.rules.filter(
    rule => (!level || rule.level === level) && rest.every(word => RULE_WORDS.get(rule)?.includes(word)),
  );
  return { testCase, rules: matching, isWhole: !level && rest.length === 0 };
}

/**
 * Keeps the rules that one of these tools breaks in the case, for this cause.
 * @type {(entry: Entry, shown: Tool[], cause: string) => Entry}
 */
function failedBy(entry, shown, cause) {
  const { testCase } = entry;
  const culprits = shown.filter(tool => outcome(entry, tool, cause) === "failed");
  const broken = entry.rules.filter(rule => culprits.some(tool => verdictOf(tool, testCase).rules.includes(rule)));
  return { testCase, rules: broken, isWhole: entry.isWhole && culprits.length > 0 };
}

/**
 * Keeps the rules that one of these tools breaks in any of the entries.
 * @type {(entries: Entry[], shown: Tool[]) => Entry[]}
 */
function underBrokenRules(entries, shown) {
  const broken = new Set();
  for (const entry of entries) {
    for (const tool of shown) {
      const verdict = verdictOf(tool, entry.testCase);
      if (verdict.result !== "failed") continue;
      verdict.rules.filter(rule => entry.rules.includes(rule)).forEach(rule => broken.add(rule));
    }
  }
  return entries.map(entry => ({ ...entry, rules: entry.rules.filter(rule => broken.has(rule)), isWhole: false }));
}

/** @param {Entry[]} entries */
function rowsOf(entries) {
  /** @type {Map<string, Entry[]>} */
  const rows = new Map();
  for (const entry of entries) {
    for (const name of new Set(entry.rules.flatMap(rule => [rule.area, rule.id]))) {
      const row = rows.get(name) ?? [];
      const own = entry.rules.filter(rule => rule.area === name || rule.id === name);
      row.push({ testCase: entry.testCase, rules: own, isWhole: false });
      rows.set(name, row);
    }
  }
  return rows;
}

/** @type {(entry: Entry, tool: Tool, cause: string) => keyof Tally} */
function outcome(entry, tool, cause) {
  const verdict = verdictOf(tool, entry.testCase);
  const bearsOnRow = entry.isWhole || verdict.rules.some(rule => entry.rules.includes(rule));
  switch (verdict.result) {
    case "passed":
      return bearsOnRow ? "passed" : "notShown";
    case "failed":
      if (!bearsOnRow) return "otherRule";
      return !cause || causeOf(tool, entry.testCase).name === cause ? "failed" : "otherCause";
    case "skipped":
      return "skipped";
    case "not-run":
      return "notRun";
  }
}

/** @type {(entries: Entry[], tool: Tool, cause: string) => Tally} */
export function tally(entries, tool, cause) {
  /** @type {Tally} */
  const lists = { passed: [], failed: [], skipped: [], notRun: [], notShown: [], otherRule: [], otherCause: [] };
  for (const entry of entries) lists[outcome(entry, tool, cause)].push(entry.testCase);
  return lists;
}

/** @type {(selection: Selected, area: Area) => Rule[]} */
export const selectedRules = (selection, area) =>
  rules.filter(rule => rule.area === area.name && selection.rows.has(rule.id));

/**
 * The selected areas whose rules are listed. A filter on rules or cases unfolds them all.
 * @type {(selection: Selected, view: View) => string[]}
 */
export function unfoldedAreas(selection, view) {
  const unfold = view.unfold || (view.search.trim() || view.level || view.cause || view.only ? "all" : "none");
  const names = areas.map(area => area.name).filter(name => selection.rows.has(name));
  return unfold === "all" ? names : names.filter(name => unfold.split(",").includes(name));
}
