// What an inspector claims, and so is judged on.

import { NO_DIALOG } from "./address.js";
import { claimGroups, tools } from "./data.js";
import { element, textButton, withCode } from "./dom.js";

/** @import { Go } from "./address.js" */
/** @import { Tool } from "./data.js" */
/** @import { Panel } from "./dialog.js" */

/**
 * An inspector's name, which opens its claims. `row` tells its several buttons apart.
 * @type {(tool: Tool, row: string, go: Go) => HTMLElement}
 */
export function toolButton(tool, row, go) {
  const name = [element("b", {}, [tool.name]), " ", element("small", {}, [tool.note])];
  if (tool.isOurs) name.push(" ", element("span", { className: "key ours" }, ["ours"]));
  return textButton(`claims-${tools.indexOf(tool)}-${row}`, () => go({ ...NO_DIALOG, claims: tool.key }), name);
}

/**
 * What was run.
 * @type {(tool: Tool) => HTMLElement[]}
 */
export function toolCommands(tool) {
  const commands = tool.commands.map(command => element("code", { className: "line" }, [command]));
  const caveat = "It is written with the suite, so this is no independent result.";
  return tool.isOurs ? [...commands, element("small", { className: "line" }, [caveat])] : commands;
}

/** @type {(tool: Tool) => Panel} */
export function claimsPanel(tool) {
  const level = tool.level === "must" ? " This run judged only the rules of level must." : "";
  const intro = `A case that needs another claim is skipped, and another field is not compared.${level}`;
  const content = [...toolCommands(tool), element("p", {}, [intro])];
  for (const { heading, claims } of claimGroups) {
    const list = element("dl", { className: "claims" });
    const unclaimed = [];
    for (const { name, promise } of claims) {
      const claimed = tool.claims.filter(claim => claim === name || claim.startsWith(`${name}.`));
      if (claimed.length > 0) {
        const term = element("code", {}, [claimed.join(", ")]);
        list.append(element("dt", {}, [term]), element("dd", {}, withCode(promise)));
      } else {
        unclaimed.push(name);
      }
    }
    content.push(element("h3", {}, [heading]), list);
    if (unclaimed.length > 0) {
      content.push(element("p", { className: "quiet" }, [`Not claimed: ${unclaimed.join(", ")}`]));
    }
  }
  return { title: `What ${tool.title} claims`, content };
}
