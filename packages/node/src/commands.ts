// The in-tree inspector's commands, with typed results.

import { type Options, type Path, run } from "./binary.js";
import type { Check, Form, IdOutcome, Outcome } from "./types.js";

/** The outcome of a file on disk, or of a `member` of the package there. */
export interface InspectedFile extends Outcome {
  path: string;
  member?: string;
}

/** The options of `gfxconform inspect`. */
export interface InspectOptions {
  targets?: string | readonly string[];
  device?: string;
  kernels?: boolean;
  full?: boolean;
  shallow?: boolean;
}

/** The options of `gfxconform check`. */
export interface CheckOptions {
  devices?: string | readonly string[];
  rocm?: string;
  maxCodeObjectVersion?: number;
  jit?: boolean;
  eachPath?: boolean;
  baseline?: Path;
}

async function results<T>(command: string, options: Options, operands: Path | readonly Path[]): Promise<[T, ...T[]]> {
  const done = await run<T>(command, { json: true, ...options }, [operands].flat());
  if (done.error) throw done.error;
  return done.results as [T, ...T[]];
}

/** What files, folders and packages hold. Damage is a `status`; a path that cannot be read is an error. */
export async function inspect(paths: Path | readonly Path[], options: InspectOptions = {}): Promise<InspectedFile[]> {
  const { targets, device, kernels, full, shallow } = options;
  const flags = { target: targets, device, "no-kernels": kernels === false, full, shallow };
  return results<InspectedFile>("inspect", flags, paths);
}

/** Whether a release has code for each device, as `passed`; without devices, which GPUs it `serves`. */
export async function check(paths: Path | readonly Path[], options: CheckOptions = {}): Promise<Check> {
  const flags = {
    device: options.devices,
    rocm: options.rocm,
    "max-code-object-version": options.maxCodeObjectVersion,
    "no-jit": options.jit === false,
    "each-path": options.eachPath,
    baseline: options.baseline,
  };
  return (await results<Check>("check", flags, paths))[0];
}

/** What a target ID, a note target or an entry ID means. A bad one is not `valid`, and `findings` says why. */
export async function id(text: string, options: { form?: Form } = {}): Promise<IdOutcome> {
  return (await results<IdOutcome>("id", { as: options.form }, text))[0];
}
