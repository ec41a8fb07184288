// A rule in words: its ID, level, statement and linked source.

import { addressOf } from "./address.js";
import { element, quiet, withCode } from "./dom.js";

/** @import { Go } from "./address.js" */
/** @import { Rule } from "./data.js" */
/** @import { Child } from "./dom.js" */

/** @type {(rule: Rule, go: Go) => Child[]} */
export function ruleInWords(rule, go) {
  return [
    element("code", {}, [rule.id]),
    " ",
    quiet(`(${rule.level})`),
    " ",
    element("small", {}, withCode(rule.text)),
    " ",
    element("small", {}, [`${rule.document}: `, ...linkedSection(rule, go)]),
  ];
}

/** @type {(rule: Rule, go: Go) => Child[]} */
function linkedSection(rule, go) {
  const parts = [];
  let rest = rule.section;
  for (const [words, url] of rule.links) {
    const start = rest.indexOf(words);
    const link = url ? element("a", { href: url, target: "_blank", rel: "noreferrer" }) : toContract(words, go);
    link.append(words);
    parts.push(...withCode(rest.slice(0, start)), link);
    rest = rest.slice(start + words.length);
  }
  return [...parts, ...withCode(rest)];
}

/** @type {(source: string, go: Go) => HTMLAnchorElement} */
function toContract(source, go) {
  const link = element("a", { href: addressOf({ source }) });
  link.onclick = event => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go({ source });
  };
  return link;
}
