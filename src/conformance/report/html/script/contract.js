// A section of docs/outcomes.md. It knows just the Markdown of that page: paragraphs, lists, tables and code.

import { contract } from "./data.js";
import { element, withCode } from "./dom.js";

/** @import { Panel } from "./dialog.js" */

/** @type {(heading: string) => Panel} */
export function contractPanel(heading) {
  const blocks = (contract.get(heading) ?? "").split(/\r?\n\r?\n/);
  return { title: `docs/outcomes.md: ${heading}`, content: blocks.map(markdownBlock) };
}

/** @type {(block: string) => HTMLElement} */
function markdownBlock(block) {
  const lines = block.split("\n");
  if (block.startsWith("```")) return element("pre", {}, [lines.slice(1, -1).join("\n")]);
  if (block.startsWith("|")) {
    const [header, , ...rows] = lines;
    const body = rows.map(line => markdownRow(line, "td"));
    return element("table", { className: "prose" }, [markdownRow(header, "th"), ...body]);
  }
  if (block.startsWith("- ")) {
    return element("ul", {}, block.split(/^- /m).slice(1).map(item => element("li", {}, markdownText(item))));
  }
  return element("p", { className: "prose" }, markdownText(block));
}

/** @type {(line: string, tag: "th" | "td") => HTMLElement} */
const markdownRow = (line, tag) =>
  element("tr", {}, line.split("|").slice(1, -1).map(text => element(tag, {}, markdownText(text.trim()))));

/**
 * A link to another page of the manual leaves only its words.
 * @param {string} text
 */
const markdownText = text => withCode(text.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/\*(\w+)\*/g, "$1"));
