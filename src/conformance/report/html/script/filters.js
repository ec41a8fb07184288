// The controls above the table.

import { NO_FILTERS, toolNamed } from "./address.js";
import { CAUSES, LEVELS, areas, cases, rules, tools } from "./data.js";
import { byId, counted } from "./dom.js";
import { unfoldedAreas } from "./tally.js";

/** @import { Go, View } from "./address.js" */
/** @import { Selected } from "./tally.js" */

const controls = {
  search: byId("search", HTMLInputElement),
  level: byId("level", HTMLSelectElement),
  cause: byId("cause", HTMLSelectElement),
  tool: byId("tool", HTMLSelectElement),
  failing: byId("failing", HTMLInputElement),
  unfold: byId("unfold", HTMLInputElement),
  clear: byId("clear", HTMLButtonElement),
};

/** @param {Go} go */
export function connectFilters(go) {
  const { search, level, cause, tool, failing, unfold, clear } = controls;
  level.append(new Option("any", ""), ...LEVELS.map(name => new Option(name)));
  cause.append(new Option("any", ""), ...CAUSES.map(({ label, name }) => new Option(label, name)));
  tool.append(new Option("all", ""), ...tools.map(({ title, key }) => new Option(title, key)));

  search.oninput = () => go({ search: search.value, unfold: "" }, "type");
  level.onchange = () => go({ level: level.value, unfold: "" });
  cause.onchange = () => go({ cause: cause.value, unfold: "" });
  tool.onchange = () => go({ tool: tool.value });
  failing.onchange = () => go({ only: failing.checked ? "failing" : "", unfold: "" });
  unfold.onchange = () => go({ unfold: unfold.checked ? "all" : "none" });
  clear.onclick = () => go(NO_FILTERS);
  byId("filters", HTMLFormElement).onsubmit = event => event.preventDefault();
}

/** @type {(view: View, selection: Selected) => void} */
export function drawFilters(view, selection) {
  const { search, level, cause, tool, failing, unfold, clear } = controls;
  // Setting it anew would disturb the caret, or a character that is being composed.
  if (search.value !== view.search) search.value = view.search;
  level.value = view.level;
  cause.value = view.cause;
  tool.value = toolNamed(view.tool)?.key ?? "";
  failing.checked = Boolean(view.only);
  const areaCount = areas.filter(area => selection.rows.has(area.name)).length;
  unfold.checked = areaCount > 0 && unfoldedAreas(selection, view).length === areaCount;
  // A button that is truly disabled would drop the focus.
  clear.ariaDisabled = String(!Object.entries(view).some(([name, value]) => name in NO_FILTERS && value));

  const share = selection.all.length < cases.length ? `${selection.all.length} of ` : "";
  const ruleCount = rules.filter(rule => selection.rows.has(rule.id)).length;
  byId("shown", HTMLElement).textContent = `${share}${counted(cases.length, "case")}, ${counted(ruleCount, "rule")}`;
}
