// Which results the words of a search find.

import { isAreaOrRule } from "./address.js";
import { areas, cases, failureOf, rules, verdictOf } from "./data.js";

/** @import { Case, Claim, Rule, Tool } from "./data.js" */

/** @param {string[]} texts */
const searchable = texts => texts.join(" ").replaceAll("`", "").toLowerCase();

/** @param {string} search */
const wordsOf = search => searchable([search]).match(/\S+/g) ?? [];

/**
 * Of its promise only the code counts, such as `.hip_fatbin`. The prose may name what the input is not.
 * @param {Claim} claim
 */
const claimWords = claim => [claim.name, claim.noun ?? "", ...(claim.promise.match(/`.*?`/g) ?? [])];

const RULE_WORDS = new Map(rules.map(rule => {
  return [rule, searchable([rule.id, rule.text, areas.find(area => area.name === rule.area)?.meaning ?? ""])];
}));

const CASE_WORDS = cases.map(({ id, about, input: { claims, task } }) => {
  return searchable([id, about, task.title, task.meaning, ...claims.flatMap(claimWords)]);
});

/** @type {(search: string, rule: Rule) => boolean} */
export function findsRule(search, rule) {
  const words = wordsOf(search);
  return words.length > 0 && words.every(word => RULE_WORDS.get(rule)?.includes(word));
}

/**
 * Finds a result if each word is in the inspector's name, in the case or its input, or in the failure; or if one of the
 * case's rules has all the words that those lack. The name of an area or a rule finds just the cases of that row, so
 * that the two agree.
 * @type {(search: string, tool: Tool) => (testCase: Case, rows: string[]) => boolean}
 */
export function finder(search, tool) {
  const name = search.trim().toLowerCase();
  if (isAreaOrRule(name)) return (_, rows) => rows.includes(name);
  const title = searchable([tool.title]);
  const words = wordsOf(search).filter(word => !title.includes(word));
  return testCase => {
    let rest = words.filter(word => !CASE_WORDS[testCase.index].includes(word));
    if (rest.length > 0 && verdictOf(tool, testCase).failsAt) {
      const { reason, symptoms, stderr } = failureOf(tool, testCase);
      const failure = searchable([reason, symptoms, stderr]);
      rest = rest.filter(word => !failure.includes(word));
    }
    return rest.length === 0 || testCase.rules.some(rule => rest.every(word => RULE_WORDS.get(rule)?.includes(word)));
  };
}
