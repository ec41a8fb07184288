// The opening view: for each task the inspectors that set out to do it, what they read, and why they fail.

import { toolButton, toolCommands } from "./claims.js";
import { CAUSES, allClaims, tasks } from "./data.js";
import { byId, counted, element, quiet, textButton, withCode } from "./dom.js";
import { causeKey, failuresButton } from "./failures.js";
import { groupsOf, judgedIn, tallyIn, withCause } from "./tally.js";

/** @import { Go } from "./address.js" */
/** @import { Case, Claim, Task, Tool } from "./data.js" */
/** @import { Child } from "./dom.js" */
/** @import { Board, Column } from "./tally.js" */

const MAIN_CAUSES = 3;

/** @type {(board: Board) => HTMLElement[]} */
export function tasksView({ selection, go }) {
  // Ours comes last, since it is no independent result.
  const columns = selection.columns.toSorted((one, other) => Number(one.tool.isOurs) - Number(other.tool.isOurs));
  /** @param {Task} task */
  const doers = task => columns.filter(column => judgedIn(column, task.name).length > 0);
  const shown = tasks.filter(task => doers(task).length > 0);
  const contents = element("nav", { ariaLabel: "Tasks" }, shown.map(jumpButton));
  return [contents, ...shown.map(task => taskSection(task, doers(task), go))];
}

/** @param {Task} task */
function jumpButton({ name, title }) {
  const jump = () => {
    byId(`task-${name}`, HTMLElement).focus();
    byId(`task-${name}`, HTMLElement).scrollIntoView();
  };
  return textButton(`to-${name}`, jump, [title]);
}

/** @type {(task: Task, columns: Column[], go: Go) => HTMLElement} */
function taskSection(task, columns, go) {
  const headings = ["Tool, and what was run", "What it reads", "Cases", "Main causes of failure"];
  return element("section", { className: "task" }, [
    element("h2", { id: `task-${task.name}`, tabIndex: -1 }, [task.title]),
    element("p", { className: "quiet" }, withCode(task.meaning)),
    element("table", {}, [
      element("thead", {}, [element("tr", {}, headings.map(text => element("th", { scope: "col" }, [text])))]),
      element("tbody", {}, columns.map(column => taskRow(column, task.name, go))),
    ]),
  ]);
}

/** @type {(column: Column, row: string, go: Go) => HTMLElement} */
function taskRow(column, row, go) {
  const { tool } = column;
  const { passed, failed, unjudged } = tallyIn(column, row);
  /** @type {Child[]} */
  const counts = passed.length > 0 ? [element("span", { className: "key right" }, [`${passed.length} passed`])] : [];
  for (const cause of CAUSES) {
    const count = withCause(failed, tool, cause.name).length;
    const view = { in: row, because: cause.name };
    if (count > 0) counts.push(" ", failuresButton(tool, view, cause.name, [causeKey(cause, count)], go));
  }
  if (unjudged.length > 0) counts.push(" ", element("small", { className: "line" }, [`${unjudged.length} not judged`]));
  return element("tr", {}, [
    element("th", { scope: "row" }, [toolButton(tool, row, go), ...toolCommands(tool)]),
    element("td", { className: "reads" }, whatItReads(column, row)),
    element("td", { className: "counts" }, counts),
    element("td", {}, mainCauses(failed, tool, row, go)),
  ]);
}

/**
 * A tool that tries little fails little, so this also says what it leaves out.
 * @type {(column: Column, row: string) => Child[]}
 */
function whatItReads(column, row) {
  /** @type {(cases: Case[], isClaimed: boolean) => string} */
  const heldBy = (cases, isClaimed) => {
    const held = new Set(cases.flatMap(testCase => testCase.input.claims));
    const readable = allClaims.filter(claim => claim.isReadable && held.has(claim));
    return nounsOf(readable.filter(claim => column.tool.claims.includes(claim.name) === isClaimed));
  };
  const [read, unread] = [heldBy(judgedIn(column, row), true), heldBy(tallyIn(column, row).unjudged, false)];
  const not = element("span", { className: "line quiet" }, withCode(unread && ` Not judged on: ${unread}`));
  return [element("span", {}, withCode(read)), not];
}

/**
 * Nouns that differ only in a number are joined: "v4/5 object".
 * @param {Claim[]} claims
 */
function nounsOf(claims) {
  /** @type {Map<string, string[]>} */
  const numbers = new Map();
  for (const noun of claims.map(claim => claim.noun ?? claim.name)) {
    const pattern = noun.replace(/\d+/, "#");
    numbers.set(pattern, [...(numbers.get(pattern) ?? []), ...(noun.match(/\d+/) ?? [])]);
  }
  return [...numbers].map(([pattern, list]) => pattern.replace("#", list.join("/"))).join(", ");
}

/**
 * Each sentence opens an example.
 * @type {(failed: Case[], tool: Tool, row: string, go: Go) => HTMLElement[]}
 */
function mainCauses(failed, tool, row, go) {
  const groups = groupsOf(failed, tool);
  const lines = groups.slice(0, MAIN_CAUSES).map(({ cause, reason, cases }, index) => {
    const label = [causeKey(cause, cases.length), element("span", {}, [` ${reason}`])];
    return failuresButton(tool, { in: row, case: cases[0].id }, String(index), label, go);
  });
  const more = groups.length - lines.length;
  if (more > 0) lines.push(failuresButton(tool, { in: row }, "", [quiet(`and ${counted(more, "more cause")}`)], go));
  return lines.map(line => element("div", { className: "cause" }, [line]));
}
