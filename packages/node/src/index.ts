// Judge a JavaScript parser of AMD GPU code objects and offload bundles, or ask gfxconform's own inspector.

export { adapter, payload } from "./adapter.js";
export type { Adapter, AdapterOptions, FileRequest, IdRequest, PickRequest, RunsRequest } from "./adapter.js";
export { binary, GfxconformError } from "./binary.js";
export { check, id, inspect } from "./commands.js";
export type { CheckOptions, InspectedFile, InspectOptions } from "./commands.js";
export { PATTERNS, PROCESSORS } from "./tables.js";
export type * from "./types.js";
