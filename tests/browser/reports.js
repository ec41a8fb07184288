// Reports that are small enough to count by eye, and the scoreboards that `gfxconform report` draws of them.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const inRepository = path => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const binary = process.env.GFXCONFORM ?? inRepository("target/debug/gfxconform");
export const gfxconform = (...args) => execFileSync(binary, args, { encoding: "utf8" });

const folder = mkdtempSync(join(tmpdir(), "scoreboard-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Runs shell commands in a new folder, with gfxconform on the path. */
export function shell(script, cwd = mkdtempSync(join(folder, "shell-"))) {
  const env = { ...process.env, PATH: dirname(resolve(binary)) + delimiter + process.env.PATH };
  const { stdout, stderr } = spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8", maxBuffer: Infinity });
  return { stdout, stderr, cwd };
}

/** The address of the page for these reports. */
export function scoreboard(...reports) {
  const own = mkdtempSync(join(folder, "page-"));
  const files = reports.map((_, index) => join(own, `${index}.json`));
  reports.forEach((report, index) => writeFileSync(files[index], JSON.stringify(report)));
  gfxconform("report", ...files, "--out", join(own, "page.html"));
  return pathToFileURL(join(own, "page.html")).href;
}

export const PASSED = { result: "passed" };
export const SKIPPED = { result: "skipped" };

export function failed(rule, cause, reason) {
  const differences = [{ field: "status", expected: ["partial", "malformed"], got: "complete", rule }];
  return { result: cause ? "known" : "failed", differences, cause, reason };
}

/** `results` are by case ID, and `suite` has the rules that each case cites. */
export function report({ name, version = "1", level = "should", claims, commands }, results, suite = SUITE) {
  const cases = Object.entries(results).map(([id, result]) => ({
    id,
    rules: suite[id],
    input: INPUTS[id.split("/")[0]],
    differences: [],
    about: `About ${id}.`,
    repeat: `gfxconform run --case ${id} -- './my tool'`,
    ...result,
  }));
  const summary = { passed: 0, failed: 0, skipped: 0, known: 0 };
  for (const { result } of cases) summary[result in summary ? result : "failed"]++;
  return { schema: 1, inspector: { name, version, claims }, commands, level, summary, cases };
}

// Of these, ccob.layout, bundle.layout, entry.as-written and the two flags rules are `must`.
const SUITE = {
  "zip/plain": ["ccob.layout"],
  "zip/hash-v2": ["ccob.hash"],
  "zip/hash-v3": ["ccob.hash"],
  "zip/short": ["ccob.total-size", "ccob.layout"],
  "zip/old": ["ccob.version-1"],
  "table/two": ["bundle.layout", "bundle.order"],
  "table/cut": ["bundle.table-in-bounds"],
  "bare/gfx900": ["flags.processor", "flags.features-v4"],
};
/** By the first part of a case's ID. */
const INPUTS = {
  zip: ["inspect", "host-elf", "ccob2", "ccob3"],
  table: ["inspect", "bundle"],
  bare: ["inspect", "bare", "v5", "relocatable"],
};
const all = result => Object.fromEntries(Object.keys(SUITE).map(id => [id, result]));

export const BUNDLER = report(
  {
    name: "bundler",
    version: "22",
    claims: ["inspect", "bundle", "host-elf", "ccob2", "ccob3", "bundle-id", "notices-container", "notices-hash"],
    commands: ["bundler-22 --list FILE"],
  },
  {
    "zip/plain": PASSED,
    "zip/old": failed("ccob.version-1", "by-design", "It dropped version 1."),
    "zip/short": failed("ccob.total-size", "wrong", "It trusts sizes."),
    "zip/hash-v2": failed("ccob.hash", "wrong", "It checks no hash."),
    "zip/hash-v3": failed("ccob.hash", "wrong", "It checks no hash."),
    // It breaks a rule that the case does not cite.
    "table/two": failed("entry.as-written", "older", "It predates such IDs."),
    "table/cut": { result: "crash", fault: { kind: "crash", message: "killed by SIGSEGV" }, stderr: "last words" },
    "bare/gfx900": SKIPPED,
  },
);
export const REFERENCE = report(
  { name: "reference", claims: ["inspect", "status", "order", "bundle-id", "processor", "features"] },
  all(PASSED),
);
/** It ran only some cases, only at level `must`, and does not report features. */
export const PARTIAL = report(
  { name: "partial", level: "must", claims: ["inspect", "order", "bundle-id", "processor"] },
  { "table/two": PASSED, "bare/gfx900": PASSED },
);

/** Eighteen inspectors with long names, which fail a case of every rule. */
export function crowd() {
  const rules = JSON.parse(gfxconform("list", "--rules", "--json")).rules.map(rule => rule.id);
  const idOf = rule => `a_long_name_without_a_place_to_break_it_${rule.replaceAll(/\W/g, "_")}`;
  const suite = Object.fromEntries(rules.map(rule => [idOf(rule), [rule]]));
  const results = Object.fromEntries(rules.map(rule => [idOf(rule), failed(rule, "wrong", `It breaks ${rule}.`)]));
  const tool = index => ({ name: `clang-offload-bundler-of-a-fork-${index}`, claims: ["inspect", "status"] });
  return Array.from({ length: 18 }, (_, index) => report(tool(index), results, suite));
}
