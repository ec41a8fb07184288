// Gives `node --test` one test for each case. The runner does all the judging.

import { existsSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { GfxconformError, type Path, pathOf, run, wordsOf } from "./binary.js";

/** The options of `gfxconform run`. */
export interface ConformanceOptions {
  baseline?: Path;
  suite?: Path;
  files?: Path | readonly Path[];
  out?: Path;
  cases?: readonly string[];
  rules?: readonly string[];
  level?: "must" | "should";
  claims?: string | readonly string[];
  processors?: string | readonly string[];
  timeout?: string;
  jobs?: number;
}

interface Verdict {
  name: string;
  status: "passed" | "skipped" | "survived" | "known" | "failed" | "error";
  message: string;
  details: string[];
  stderr: string[];
  /** Whether it is about the run, and not one of its cases. */
  of_run: boolean;
  cause: string | null;
}

function quoted(word: string): string {
  return /^[\w./:=,+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** An error whose stack would only lead here. */
function failure(message: string): Error {
  return Object.assign(new Error(message), { stack: message });
}

function hasFailed({ status }: Verdict): boolean {
  return status === "failed" || status === "error";
}

function explanation({ message, details, stderr }: Verdict): string {
  return [...(details.length > 0 ? details : [message]), ...stderr.map(line => `stderr: ${line}`)].join("\n");
}

/** Adds a test, which joins `selected` if it is run. */
function register(verdict: Verdict, selected: Set<Verdict>): void {
  void test(verdict.name, context => {
    selected.add(verdict);
    if (hasFailed(verdict)) throw failure(explanation(verdict));
    if (verdict.status !== "passed") context.skip(verdict.message);
  });
}

/** What must fail the test file although a filter such as `--test-name-pattern` has left out the test that says so. */
function unreported(verdicts: Verdict[], selected: Set<Verdict>): string[] {
  const faults = verdicts.filter(verdict => verdict.of_run && !selected.has(verdict)).map(explanation);
  const statuses = Array.from(selected, verdict => verdict.status);
  const isUnjudged = statuses.includes("skipped") && statuses.every(it => it === "skipped" || it === "survived");
  return isUnjudged ? [...faults, "no case was judged: the adapter's claims cover none of those selected"] : faults;
}

/**
 * Judges an adapter, and adds a test for each case. A failure that the baseline lists is skipped, with its reason.
 *
 * `adapter` is a module that exports an adapter by default, or any command as a list of words. A path starts at the
 * working folder; `new URL(name, import.meta.url)` starts at the test's.
 */
export async function conformance(adapter: Path | readonly string[], options: ConformanceOptions = {}): Promise<void> {
  const serve = fileURLToPath(new URL("../serve.js", import.meta.url));
  const isModule = typeof adapter === "string" || adapter instanceof URL;
  const command = isModule ? [process.execPath, serve, pathOf(adapter)] : adapter;
  const { baseline, cases, rules, files, ...others } = options;
  const flags = { case: cases, rule: rules, files: files === undefined ? files : new Set([files].flat()), ...others };
  if (flags.files?.size === 0) throw new GfxconformError("`files` names no file");
  if (baseline !== undefined && !existsSync(baseline)) {
    const words = wordsOf("run", { ...flags, "write-baseline": baseline }, command).map(quoted);
    throw new GfxconformError(`there is no baseline yet; write it with\nnpx gfxconform ${words.join(" ")}`);
  }
  const done = await run<Verdict[]>("run", { "tests-json": true, baseline, ...flags }, command);
  const verdicts = done.results.flat();
  const selected = new Set<Verdict>();
  for (const verdict of verdicts) register(verdict, selected);
  let isWholeRunSelected = false;
  void test("[whole run]", context => {
    isWholeRunSelected = true;
    if (done.error) throw failure(done.error.message);
    for (const cause of new Set(verdicts.flatMap(verdict => verdict.cause ?? []))) context.diagnostic(cause);
    if (done.stderr) context.diagnostic(done.stderr);
  });
  // Only then is it known which tests were run.
  process.once("exit", () => {
    if (done.error && isWholeRunSelected) return;
    for (const fault of done.error ? [done.error.message] : unreported(verdicts, selected)) {
      console.error(fault);
      process.exitCode = 1;
    }
  });
}
