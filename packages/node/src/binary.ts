// Finding and running the command.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { buffer, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export type Path = string | URL;
/** `undefined` and `false` leave an option out. The items of a list are joined by commas; a set repeats its option. */
export type Options = Record<string, undefined | boolean | number | Path | readonly string[] | Set<Path>>;

/** The job could not be done. */
export class GfxconformError extends Error {
  override name = "GfxconformError";
  /** The results that the command gave all the same. */
  readonly partial: unknown[];

  constructor(message: string, partial: unknown[] = []) {
    super(message);
    this.partial = partial;
  }
}

/** The path of the command: `$GFXCONFORM`, or else the one in the package for this platform. */
export function binary(): string {
  if (process.env.GFXCONFORM) return process.env.GFXCONFORM;
  const name = `gfxconform-${process.platform}-${process.arch}`;
  const extension = process.platform === "win32" ? ".exe" : "";
  try {
    return createRequire(import.meta.url).resolve(`${name}/bin/gfxconform${extension}`);
  } catch {
    throw new GfxconformError(`the package ${name} is not installed; install it beside gfxconform, or set GFXCONFORM`);
  }
}

export function pathOf(path: Path): string {
  return path instanceof URL ? fileURLToPath(path) : path;
}

export interface Finished<T> {
  results: T[];
  stderr: string;
  /** Set unless the exit code is 0 or 1, which are verdicts that the results hold too. */
  error: GfxconformError | undefined;
}

/** A subcommand's arguments, in which no value and no operand is ever read as an option. */
export function wordsOf(command: string, options: Options, operands: readonly Path[]): string[] {
  const words = [command];
  for (const [name, value] of Object.entries(options)) {
    if (value === true) words.push(`--${name}`);
    else if (value instanceof Set) words.push(...Array.from(value, path => `--${name}=${pathOf(path)}`));
    else if (value instanceof URL) words.push(`--${name}=${pathOf(value)}`);
    else if (value !== undefined && value !== false) words.push(`--${name}=${String(value)}`);
  }
  return [...words, "--", ...operands.map(pathOf)];
}

/** Runs a subcommand that prints JSON lines. */
export async function run<T>(command: string, options: Options, operands: readonly Path[]): Promise<Finished<T>> {
  const child = spawn(binary(), wordsOf(command, options, operands), { stdio: ["ignore", "pipe", "pipe"] });
  const [output, complaints] = await Promise.all([buffer(child.stdout), text(child.stderr), once(child, "close")]);
  const results = jsonLines<T>(output);
  const stderr = complaints.trim();
  const isVerdict = child.exitCode === 0 || child.exitCode === 1;
  const message = stderr || `gfxconform ended with ${child.signalCode ?? child.exitCode}`;
  return { results, stderr, error: isVerdict ? undefined : new GfxconformError(message, results) };
}

/** Line by line, since all of them may pass the longest string. One that a signal cut short is left out. */
function jsonLines<T>(output: Buffer): T[] {
  const values: T[] = [];
  for (let start = 0, end; (end = output.indexOf("\n", start)) >= 0; start = end + 1) {
    values.push(JSON.parse(output.toString("utf8", start, end)) as T);
  }
  return values;
}
