// Answers the stream protocol with an adapter. `serve.ts` starts it, with the protocol on descriptors 3 and 4.

import { randomUUID } from "node:crypto";
import { readFileSync, readSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { payload } from "./adapter.js";
import type { Adapter, FileRequest, IdRequest, PickRequest, RunsRequest } from "./adapter.js";
import { throwIfBroken } from "./broken.js";

const PROTOCOL = 1;
const [REQUESTS, REPLIES] = [3, 4];
const BIGINT_MARK = randomUUID();

/** The requests of an export have an `id`, which `run --answers` wants back. */
type Request = { id?: string } & (
  | { op: "hello" }
  | ({ op: "parse" } & IdRequest)
  | ({ op: "inspect" } & Omit<FileRequest, "data">)
  | ({ op: "pick" } & Omit<PickRequest, "data">)
  | ({ op: "runs" } & RunsRequest)
);

async function load(file: string): Promise<Adapter> {
  const module = (await import(pathToFileURL(file).href)) as { default?: Partial<Adapter> & { default?: Adapter } };
  // A module that was compiled to CommonJS has its default export one level down.
  const adapter = module.default?.default ?? module.default;
  if (!Array.isArray(adapter?.claims)) {
    console.error(`${file} must \`export default adapter(...)\``);
    process.exit(2);
  }
  return { ...adapter, name: adapter.name ?? basename(file), claims: adapter.claims };
}

/** `toReply` makes a reply of a result that is shorter than one. */
async function call<T>(
  answer: (request: T) => unknown,
  request: T,
  refusal: object,
  toReply = (result: unknown) => result,
): Promise<object> {
  let reply;
  try {
    reply = toReply(await answer(request));
  } catch (error) {
    console.error(error);
    throwIfBroken(error);
    // An exception may quote half of a character, which is no JSON to the runner.
    return { ...refusal, message: Buffer.from(String(error)).toString() };
  }
  if (typeof reply === "object" && reply !== null && !Array.isArray(reply)) return reply;
  throw new TypeError(`the adapter returned ${Array.isArray(reply) ? "an array" : typeof reply}; a reply is an object`);
}

/** A small file is read into a shared pool, where `data.buffer` would be other bytes. */
function read(path: string): Buffer {
  return Buffer.from(new Uint8Array(readFileSync(path)).buffer);
}

async function answer(adapter: Adapter, request: Request): Promise<object> {
  const { name, version, claims, processors, parse, inspect, pick, runs } = adapter;
  if (request.op === "hello") return { protocol: PROTOCOL, name, version, claims, processors };
  if (request.op === "parse" && parse) {
    return { valid: true, ...(await call(parse, { text: request.text, form: request.form }, { valid: false })) };
  }
  if (request.op === "inspect" && inspect) {
    const { path, targets, device } = request;
    return call(inspect, { data: read(path), path, targets, device }, { status: "malformed", objects: [] });
  }
  if (request.op === "pick" && pick) {
    const { path, device } = request;
    const toReply = (code: unknown) => (code instanceof Uint8Array ? payload(code) : (code ?? { sha256: null }));
    return call(pick, { data: read(path), path, device }, { sha256: null }, toReply);
  }
  if (request.op === "runs" && runs) {
    const toReply = (result: unknown) => (typeof result === "boolean" ? { runs: result } : result);
    return call(runs, { target: request.target, device: request.device }, { runs: null }, toReply);
  }
  throw new TypeError(`the adapter has no \`${request.op}\` function, which its claims need`);
}

/** A stream would read on another thread, for which `process.exit` waits: a parser's exit would become a hang. */
function* requestLines(): Generator<string> {
  const [chunk, decoder] = [Buffer.alloc(1 << 16), new StringDecoder()];
  let rest = "";
  for (let size; (size = readSync(REQUESTS, chunk)) > 0; ) {
    const lines = (rest + decoder.write(chunk.subarray(0, size))).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
  yield rest;
}

/** JSON in which a bigint keeps every digit. */
function stringify(value: object): string {
  const marked = JSON.stringify(value, (_, item: unknown) => (typeof item === "bigint" ? BIGINT_MARK + item : item));
  return marked.replace(new RegExp(`"${BIGINT_MARK}(-?\\d+)"`, "g"), "$1");
}

// The adapter sees itself as the script.
process.argv.splice(1, 1);
const adapter = await load(process.argv[1] as string);
// With nothing else to wait for, Node.js would exit on a promise that never settles: a hang would become a refusal.
setInterval(() => {}, 2 ** 30);
for (const line of requestLines()) {
  if (!line.trim()) continue;
  const request = JSON.parse(line) as Request;
  let text;
  try {
    text = stringify({ ...(await answer(adapter, request)), id: request.id });
  } catch (error) {
    text = stringify({ adapter_error: String(error), id: request.id });
  }
  // What the parser has left queued, such as output or an error, belongs to this case.
  await setImmediate();
  writeFileSync(REPLIES, `${text}\n`);
}
process.exit(0);
