// What each inspector did in each row under the filters. A row is a task, an area, a rule, or "" for all cases.

import { toolNamed } from "./address.js";
import { CAUSES, cases, failureOf, tools, verdictOf } from "./data.js";
import { finder } from "./search.js";

/** @import { Go, View } from "./address.js" */
/** @import { Case, Cause, Rule, Tool } from "./data.js" */

/**
 * Each case of a row is in exactly one list. `elsewhere` has the failures that break only the rules of other rows, and
 * `unjudged` what was skipped, not run, or passed without a claim that shows the row's rules.
 * @typedef {Record<"passed" | "failed" | "elsewhere" | "unjudged", Case[]>} Tally
 * @typedef {{tool: Tool, rows: Map<string, Tally>}} Column
 * @typedef {{columns: Column[], caseCount: number}} Selected It has no column without a judged case.
 * @typedef {{view: View, selection: Selected, go: Go}} Board
 * @typedef {{cause: Cause, reason: string, cases: Case[]}} Group
 *
 * A case with the rules that count at some level, and its rows. The input alone puts it into those of `byInput`, so
 * any result counts there.
 * @typedef {{testCase: Case, rules: Rule[], byInput: string[], rows: string[]}} Entry
 */

/** @type {(view: View) => Selected} */
export function select(view) {
  /** @param {string | null} level */
  const counts = level => level === "must" || (level !== null && view.level !== "must");
  const entries = cases.filter(testCase => counts(testCase.level)).map(testCase => entryOf(testCase, counts));
  const chosen = toolNamed(view.tool);
  const columns = (chosen ? [chosen] : tools).map(tool => columnOf(tool, entries, view, counts));
  const judged = columns.filter(column => judgedIn(column, "").length > 0);
  const matching = new Set(judged.flatMap(column => Object.values(tallyIn(column, "")).flat()));
  return { columns: judged, caseCount: matching.size };
}

/** @type {(testCase: Case, counts: (level: string) => boolean) => Entry} */
function entryOf(testCase, counts) {
  const rules = testCase.rules.filter(rule => counts(rule.level));
  const byInput = ["", testCase.input.task.name, ...testCase.input.areas.map(area => area.name)];
  return { testCase, rules, byInput, rows: [...new Set([...byInput, ...rules.flatMap(rule => [rule.area, rule.id])])] };
}

/** @type {(tool: Tool, entries: Entry[], view: View, counts: (level: string | null) => boolean) => Column} */
function columnOf(tool, entries, { search, cause }, counts) {
  const finds = finder(search, tool);
  /** @type {Column} */
  const column = { tool, rows: new Map() };
  for (const { testCase, rules, byInput, rows } of entries) {
    const { isJudged, shown, broken, failsAt } = verdictOf(tool, testCase);
    const hasFailed = counts(failsAt);
    if (cause && !(hasFailed && ["any", failureOf(tool, testCase).cause.name].includes(cause))) continue;
    if (!finds(testCase, rows)) continue;
    const telling = (hasFailed ? broken : shown).filter(rule => rules.includes(rule));
    for (const row of rows) {
      const bearsOnRow = isJudged && (byInput.includes(row) || telling.some(it => it.area === row || it.id === row));
      const tally = tallyIn(column, row);
      if (hasFailed) tally[bearsOnRow ? "failed" : "elsewhere"].push(testCase);
      else tally[bearsOnRow ? "passed" : "unjudged"].push(testCase);
      column.rows.set(row, tally);
    }
  }
  return column;
}

/** @type {(column: Column | undefined, row: string) => Tally} */
export const tallyIn = (column, row) =>
  column?.rows.get(row) ?? { passed: [], failed: [], elsewhere: [], unjudged: [] };

/** @type {(column: Column, row: string) => Case[]} */
export function judgedIn(column, row) {
  const { passed, failed, elsewhere } = tallyIn(column, row);
  return [...passed, ...failed, ...elsewhere];
}

/**
 * An empty name is any cause.
 * @type {(failed: Case[], tool: Tool, name: string) => Case[]}
 */
export const withCause = (failed, tool, name) => failed.filter(it => !name || failureOf(tool, it).cause.name === name);

/**
 * The gravest cause first, and within it the commonest reason.
 * @type {(failed: Case[], tool: Tool) => Group[]}
 */
export function groupsOf(failed, tool) {
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const testCase of failed) {
    const { cause, reason } = failureOf(tool, testCase);
    const group = groups.get(`${cause.name} ${reason}`) ?? { cause, reason, cases: [] };
    group.cases.push(testCase);
    groups.set(`${cause.name} ${reason}`, group);
  }
  return [...groups.values()].sort(
    (one, other) => CAUSES.indexOf(one.cause) - CAUSES.indexOf(other.cause) || other.cases.length - one.cases.length,
  );
}
