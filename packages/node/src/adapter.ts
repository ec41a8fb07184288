// What an adapter is made of.

import { createHash } from "node:crypto";

import type { Form, IdOutcomeReply, OutcomeReply, PickOutcomeReply, RunsOutcomeReply } from "./types.js";

/** A file to inspect. */
export interface FileRequest {
  /** It has its `ArrayBuffer` to itself. */
  data: Buffer;
  path: string;
  /** Empty unless `select` is claimed. */
  targets: string[];
  /** Null unless `device` is claimed. */
  device: string | null;
}

/** An ID to parse. */
export interface IdRequest {
  text: string;
  form: Form;
}

/** A file with one bundle, and the target ID of the device that is to load from it. */
export interface PickRequest {
  /** It has its `ArrayBuffer` to itself. */
  data: Buffer;
  path: string;
  device: string;
}

/** The target IDs of some code and of a device. Both are valid. */
export interface RunsRequest {
  target: string;
  device: string;
}

type Picked = Uint8Array | null | undefined | PickOutcomeReply;

export interface AdapterOptions {
  inspect?: (request: FileRequest) => OutcomeReply | Promise<OutcomeReply>;
  /** An ID for which it returns is valid, unless it says otherwise. */
  parse?: (request: IdRequest) => IdOutcomeReply | Promise<IdOutcomeReply>;
  /** It may return the payload, or nothing. */
  pick?: (request: PickRequest) => Picked | Promise<Picked>;
  runs?: (request: RunsRequest) => boolean | RunsOutcomeReply | Promise<boolean | RunsOutcomeReply>;
  /** As in `--processors`. */
  processors?: string | readonly string[];
  name?: string;
  version?: string;
}

export interface Adapter extends AdapterOptions {
  claims: string[];
}

/**
 * A profile or other claims, as in `--claims`, and a function for each operation that they have. Make it a module's
 * default export.
 *
 * An exception from a function is a refusal of its input, unless it is about a missing module, an undefined name, or a
 * crash of WebAssembly or a child process. Whatever it prints goes to standard error, and is shown if the case fails.
 */
export function adapter(claims: string | readonly string[], options: AdapterOptions): Adapter {
  return { ...options, claims: words(claims), processors: words(options.processors ?? []) };
}

function words(list: string | readonly string[]): string[] {
  return typeof list === "string" ? list.split(",").map(word => word.trim()) : [...list];
}

/** The fields of the claim `payload`, for an entry with these bytes. */
export function payload(data: Uint8Array): { size: number; sha256: string } {
  return { size: data.length, sha256: createHash("sha256").update(data).digest("hex") };
}
