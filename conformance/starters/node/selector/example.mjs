// A selector of code for a device, which stands in for yours. Delete it when the adapter imports that.

import { PATTERNS, PROCESSORS } from "gfxconform";

const ROWS = new Map(PROCESSORS.flatMap(row => [row.name, ...row.aliases, ...row.implied_by].map(name => [name, row])));

/**
 * An ID's processor, with its row if the table has one, and settings such as `xnack+`. Nothing unless HIP takes it.
 * @param {"target" | "bundle"} form
 * @param {string} text
 */
function meaning(form, text) {
  const part = PATTERNS[form].exec(text)?.groups;
  if (!part || (form === "bundle" && !(part.kind.startsWith("hip") && part.os === "amdhsa"))) return undefined;
  const [row, features] = [ROWS.get(part.processor ?? part.subarch), part.features?.replace("sram-", "sram") ?? ""];
  const ofPlusForm = () => (row?.features ?? []).map(it => it + (features.includes(it) ? "+" : "-"));
  const settings = features.startsWith("+") ? ofPlusForm() : features.split(":").slice(1);
  return { processor: row?.name ?? part.processor, row, settings };
}

/**
 * 2 for the device's own code, 1 for that of its family, and 0 for code that it cannot run.
 * @type {(form: "target" | "bundle", text: string, device: string) => number}
 */
export function rank(form, text, device) {
  const [code, gpu] = [meaning(form, text), meaning("target", device)];
  if (!code || !gpu || !code.settings.every(setting => gpu.settings.includes(setting))) return 0;
  return code.processor === gpu.processor ? 2 : Number(code.row !== undefined && code.processor === gpu.row?.generic);
}

/**
 * The payload that a device should load. Damage throws.
 * @type {(bundle: Buffer, device: string) => Buffer | null}
 */
export function select(bundle, device) {
  let [best, code] = [0, /** @type {Buffer | null} */ (null)];
  for (let left = bundle.readBigUInt64LE(24), at = 32; left > 0; left--) {
    const [offset, size, length] = [0, 8, 16].map(field => Number(bundle.readBigUInt64LE(at + field)));
    at += 24 + length;
    if (Math.max(at, offset + size) > bundle.length) throw new RangeError("an entry leaves the file");
    const worth = rank("bundle", bundle.toString("utf8", at - length, at), device);
    if (worth > best) [best, code] = [worth, bundle.subarray(offset, offset + size)];
  }
  return code;
}
