// What the page holds: the types of `Data` in ../mod.rs, and the same with its indexes resolved.

/**
 * @typedef {{name: string, meaning: string}} Area
 * @typedef {object} Rule
 * @property {string} id
 * @property {string} area
 * @property {string} level
 * @property {string} text
 * @property {string} document
 * @property {string} section
 * @property {[words: string, url: string | null][]} links
 *
 * @typedef {"passed" | "failed" | "skipped" | "not-run"} Result
 * @typedef {"reason" | "heading" | "about" | "symptoms" | "stderr" | "repeat"} TextName
 * @typedef {object} StoredTool
 * @property {string} name
 * @property {string} version
 * @property {string} level
 * @property {string[]} claims
 * @property {number[]} verdicts
 * @property {Record<number, Record<TextName, number> & {cause: string | null}>} failures
 *
 * @typedef {object} Stored
 * @property {Area[]} areas
 * @property {Rule[]} rules
 * @property {{heading: string, claims: [name: string, promise: string][]}[]} claimGroups
 * @property {Record<string, string>} contract
 * @property {[id: string, rules: number[]][]} cases
 * @property {StoredTool[]} tools
 * @property {{result: Result, rules?: number[]}[]} verdicts
 * @property {string[]} texts
 *
 * @typedef {{index: number, id: string, rules: Rule[]}} Case
 * @typedef {{result: Result, rules: Rule[]}} Verdict The rules are those that a pass shows, or a failure breaks.
 * @typedef {Record<TextName, string> & {cause: Cause}} Failure
 * @typedef {{name: string, label: string, meaning: string, colour: "wrong" | "excused"}} Cause
 * @typedef {StoredTool & {title: string, note: string, key: string}} Tool
 */

/** @type {Stored} */
const stored = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const { areas, rules, claimGroups } = stored;
export const contract = new Map(Object.entries(stored.contract));

export const LEVELS = ["must", "should", "may"];

/** @type {Cause} */
const UNEXPLAINED = { name: "unexplained", label: "unexplained", colour: "wrong", meaning: "No baseline says why." };
/** @type {Cause[]} The gravest first. */
export const CAUSES = [
  { name: "wrong", label: "wrong", colour: "wrong", meaning: "It sets out to do this, and gets it wrong." },
  UNEXPLAINED,
  { name: "older", label: "older", colour: "excused", meaning: "It is older than the feature." },
  { name: "by-design", label: "by design", colour: "excused", meaning: "It does not try to do this." },
];

/** @param {number[]} indexes */
const rulesAt = indexes => indexes.map(index => rules[index]);

/** @type {Case[]} */
export const cases = stored.cases.map(([id, indexes], index) => ({ index, id, rules: rulesAt(indexes) }));

/** @type {Verdict[]} */
const verdicts = stored.verdicts.map(verdict => ({ result: verdict.result, rules: rulesAt(verdict.rules ?? []) }));

export const tools = namedTools();

/**
 * Gives each tool a title that no other has, and a key for the address. The key is its name if that is enough, so that
 * an address outlives a new version.
 * @returns {Tool[]}
 */
function namedTools() {
  /** @type {Tool[]} */
  const named = [];
  for (const tool of stored.tools) {
    const name = tool.name.trim() || "unnamed";
    const version = `${tool.version}${tool.level === "must" ? " (must only)" : ""}`.trim();
    let note = version;
    for (let count = 2; named.some(other => other.title === `${name} ${note}`.trim()); count++) {
      note = `${version} (${count})`.trim();
    }
    named.push({ ...tool, name, note, title: `${name} ${note}`.trim(), key: "" });
  }
  for (const tool of named) {
    const isNameEnough = named.every(other => other === tool || ![other.name, other.title].includes(tool.name));
    tool.key = isNameEnough ? tool.name : tool.title;
  }
  return named;
}

/** @type {(tool: Tool, testCase: Case) => Verdict} */
export const verdictOf = (tool, testCase) => verdicts[tool.verdicts[testCase.index]];

/** @type {(tool: Tool, testCase: Case) => Cause} */
export const causeOf = (tool, testCase) =>
  CAUSES.find(cause => cause.name === tool.failures[testCase.index].cause) ?? UNEXPLAINED;

/** @type {(tool: Tool, testCase: Case) => Failure} */
export function failureOf(tool, testCase) {
  const { texts } = stored;
  const { reason, heading, about, symptoms, stderr, repeat } = tool.failures[testCase.index];
  return {
    cause: causeOf(tool, testCase),
    reason: texts[reason],
    heading: texts[heading],
    about: texts[about],
    symptoms: texts[symptoms],
    stderr: texts[stderr],
    repeat: texts[repeat],
  };
}
