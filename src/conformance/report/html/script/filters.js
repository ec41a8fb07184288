// The controls above the results.

import { NO_FILTERS, toolNamed } from "./address.js";
import { CAUSES, cases, tools } from "./data.js";
import { byId, counted } from "./dom.js";

/** @import { Go, View } from "./address.js" */
/** @import { Selected } from "./tally.js" */

const controls = {
  byTask: byId("by-task", HTMLButtonElement),
  byRule: byId("by-rule", HTMLButtonElement),
  search: byId("search", HTMLInputElement),
  level: byId("level", HTMLSelectElement),
  cause: byId("cause", HTMLSelectElement),
  tool: byId("tool", HTMLSelectElement),
  clear: byId("clear", HTMLButtonElement),
};

/** @param {Go} go */
export function connectFilters(go) {
  const { byTask, byRule, search, level, cause, tool, clear } = controls;
  level.append(new Option("must and should", ""), new Option("must"));
  cause.append(new Option("all results", ""), new Option("failures", "any"));
  cause.append(...CAUSES.map(({ label, name }) => new Option(label, name)));
  tool.append(new Option("all", ""), ...tools.map(({ title, key }) => new Option(title, key)));

  byTask.onclick = () => go({ by: "" });
  byRule.onclick = () => go({ by: "rule" });
  search.oninput = () => go({ search: search.value }, "type");
  level.onchange = () => go({ level: level.value });
  cause.onchange = () => go({ cause: cause.value });
  tool.onchange = () => go({ tool: tool.value });
  clear.onclick = () => go(NO_FILTERS);
  byId("filters", HTMLFormElement).onsubmit = event => event.preventDefault();
}

/** @type {(view: View, selection: Selected) => void} */
export function drawFilters(view, { caseCount }) {
  const { byTask, byRule, search, level, cause, tool, clear } = controls;
  byTask.ariaPressed = String(!view.by);
  byRule.ariaPressed = String(Boolean(view.by));
  // Setting it anew would disturb the caret, or a character that is being composed.
  if (search.value !== view.search) search.value = view.search;
  level.value = view.level === "must" ? "must" : "";
  cause.value = view.cause;
  tool.value = toolNamed(view.tool)?.key ?? "";
  // A button that is truly disabled would drop the focus.
  clear.ariaDisabled = String(!Object.entries(view).some(([name, value]) => name in NO_FILTERS && value));
  const share = caseCount < cases.length ? `${caseCount} of ` : "";
  byId("shown", HTMLElement).textContent = share + counted(cases.length, "case");
}
