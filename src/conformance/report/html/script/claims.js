// What an inspector claims, and so is judged on.

import { claimGroups } from "./data.js";
import { element, withCode } from "./dom.js";

/** @import { Tool } from "./data.js" */
/** @import { Panel } from "./dialog.js" */

/** @type {(tool: Tool) => Panel} */
export function claimsPanel(tool) {
  const level = tool.level === "must" ? " This run judged only the rules of level must." : "";
  const intro = `A case that needs another claim is skipped, and another field is not compared.${level}`;
  /** @type {HTMLElement[]} */
  const content = [element("p", {}, [intro])];
  for (const { heading, claims } of claimGroups) {
    const list = element("dl", { className: "claims" });
    const unclaimed = [];
    for (const [name, promise] of claims) {
      const claimed = tool.claims.filter(claim => claim === name || claim.startsWith(`${name}.`));
      if (claimed.length > 0) {
        list.append(element("dt", {}, [element("code", {}, [claimed.join(", ")])]), element("dd", {}, withCode(promise)));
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
