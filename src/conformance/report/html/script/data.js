// What the page holds: the types of `Data` in ../mod.rs, and the same with its indexes resolved.

/**
 * @typedef {{name: string, title: string, meaning: string, inputs: string[]}} Task
 * @typedef {{name: string, meaning: string, formats: string[]}} Area
 * @typedef {{name: string, promise: string, noun: string | null, isReadable: boolean}} Claim
 * @typedef {object} Rule
 * @property {string} id
 * @property {string} area
 * @property {string} level
 * @property {string} text
 * @property {string} document
 * @property {string} section
 * @property {[words: string, url: string | null][]} links
 *
 * @typedef {"reason" | "symptoms" | "stderr" | "steps" | "repeat"} TextName
 * @typedef {object} StoredTool
 * @property {string} name
 * @property {string} version
 * @property {boolean} isOurs
 * @property {string[]} commands
 * @property {string} level
 * @property {string[]} claims
 * @property {number[]} verdicts
 * @property {Record<number, Record<TextName, number> & {cause: string | null}>} failures
 *
 * @typedef {object} Stored
 * @property {Task[]} tasks
 * @property {Area[]} areas
 * @property {Rule[]} rules
 * @property {{heading: string, claims: Claim[]}[]} claimGroups
 * @property {Record<string, string>} contract
 * @property {[id: string, level: string, input: number, about: number, rules: number[]][]} cases
 * @property {StoredTool[]} tools
 * @property {string[][]} inputs
 * @property {{isJudged: boolean, shown: number[], broken: number[], failsAt: string | null}[]} verdicts
 * @property {string[]} texts
 *
 * @typedef {{claims: Claim[], task: Task, areas: Area[]}} Input Its areas are those that describe its formats.
 * @typedef {{index: number, id: string, level: string, input: Input, about: string, rules: Rule[]}} Case
 * @typedef {{isJudged: boolean, shown: Rule[], broken: Rule[], failsAt: string | null}} Verdict
 * @typedef {Record<TextName, string> & {cause: Cause}} Failure
 * @typedef {{name: string, label: string, colour: "wrong" | "excused"}} Cause
 * @typedef {StoredTool & {title: string, note: string, key: string}} Tool
 */

/** @type {Stored} */
const stored = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const { tasks, areas, rules, claimGroups } = stored;
export const allClaims = claimGroups.flatMap(group => group.claims);
export const contract = new Map(Object.entries(stored.contract));

/** @type {Cause} */
const UNEXPLAINED = { name: "unexplained", label: "unexplained", colour: "wrong" };
/** @type {Cause[]} The gravest first. */
export const CAUSES = [
  { name: "wrong", label: "wrong", colour: "wrong" },
  UNEXPLAINED,
  { name: "older", label: "older", colour: "excused" },
  { name: "by-design", label: "by design", colour: "excused" },
];

/** @type {Input[]} */
const inputs = stored.inputs.map(names => {
  /** @param {string} name */
  const has = name => names.includes(name);
  return {
    claims: allClaims.filter(claim => has(claim.name)),
    task: tasks.findLast(task => task.inputs.some(has)) ?? tasks[tasks.length - 1],
    areas: areas.filter(area => area.formats.some(has)),
  };
});

/** @param {number[]} indexes */
const rulesAt = indexes => indexes.map(index => rules[index]);

/** @type {Case[]} */
export const cases = stored.cases.map(([id, level, input, about, cited], index) => {
  return { index, id, level, input: inputs[input], about: stored.texts[about], rules: rulesAt(cited) };
});

/** @type {Verdict[]} */
const verdicts = stored.verdicts.map(it => ({ ...it, shown: rulesAt(it.shown), broken: rulesAt(it.broken) }));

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

/** @type {(tool: Tool, testCase: Case) => Failure} */
export function failureOf(tool, testCase) {
  const { texts } = stored;
  const { cause, reason, symptoms, stderr, steps, repeat } = tool.failures[testCase.index];
  return {
    cause: CAUSES.find(known => known.name === cause) ?? UNEXPLAINED,
    reason: texts[reason],
    symptoms: texts[symptoms],
    stderr: texts[stderr],
    steps: texts[steps],
    repeat: texts[repeat],
  };
}
