// A reader of IDs, made of gfxconform's patterns and table. It stands in for yours; delete it then.

import { PATTERNS, PROCESSORS } from "gfxconform";

const ROWS = new Map(PROCESSORS.flatMap(row => [row.name, ...row.aliases, ...row.implied_by].map(name => [name, row])));
const FEATURES = ["sramecc", "xnack"];

/**
 * What an ID means. One that is not valid throws.
 * @type {(form: import("gfxconform").Form, text: string) => object}
 */
export function readId(form, text) {
  const part = PATTERNS[form].exec(text)?.groups;
  if (!part) throw new Error("it is not well formed");
  const { kind = null, subarch, features = "", foreign_triple: foreign } = part;
  const row = ROWS.get(part.processor ?? subarch);
  const processor = row?.name ?? part.processor ?? (kind === "host" ? undefined : part.foreign_target);
  const has = row?.features ?? (part.processor?.startsWith("gfx") ? FEATURES : []);
  const named = [...features.replaceAll("sram-ecc", "sramecc").matchAll(/(sramecc|xnack)(-?)/g)];
  const written = new Map(named.map(([, feature, sign]) => [feature, sign ? "off" : "on"]));
  if (written.size < named.length) throw new Error("a feature stands twice");
  if (named.some(([, feature]) => !has.includes(feature))) throw new Error("the processor lacks a feature");
  if (subarch ? !row?.subarchs.includes(subarch) : form === "note" && !processor) {
    throw new Error("there is no processor that fits the triple");
  }
  const omitted = features.startsWith("+") ? "off" : "any";
  const settings = FEATURES.map(it => [it, has.includes(it) ? (written.get(it) ?? omitted) : "unsupported"]);
  const signed = settings.map(([it, setting]) => ({ on: `:${it}+`, off: `:${it}-` })[setting] ?? "");
  const fields = (foreign ?? `${part.architecture}-${part.vendor}-${part.os}-${part.environment ?? ""}`).split("-");
  if (fields[3] === "unknown") fields[3] = "";
  const prefix = form === "target" ? [] : [...(kind ? [kind] : []), ...fields];
  const canonical = foreign ? text.split("\0")[0] : [...prefix, (processor ?? "") + signed.join("")].join("-");
  const triple = form === "target" ? null : fields.slice(0, fields[3] ? 4 : 3).join("-");
  const target = processor ? { processor, ...Object.fromEntries(settings) } : null;
  return { canonical, kind, triple, target, isa_version: row?.isa_version ?? null };
}
