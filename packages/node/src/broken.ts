// Telling the exceptions that refuse an input from those that say nothing about it.

/** The codes of a module that cannot be loaded. */
const UNLOADABLE = /MODULE_NOT_FOUND$|^ERR_(DLOPEN|PACKAGE_|REQUIRE_|UNKNOWN_(BUILTIN|FILE)|UNSUPPORTED_(DIR|ESM))/;
/** A name that a module lacks. */
const UNEXPORTED = /does not provide an export named|^Named export '/;

// The types of Node.js lack it.
declare const WebAssembly: { RuntimeError: ErrorConstructor };

/** What `execFileSync` and its like add to an error. */
interface ProcessError {
  code?: unknown;
  status?: unknown;
  signal?: unknown;
}

/** A Rust panic, and how a shell reports a command that timed out, is not there, or died of a signal. */
function isCrashCode(code: unknown): boolean {
  return typeof code === "number" && ([101, 124, 126, 127].includes(code) || (code >= 129 && code <= 192));
}

function isBreakage(error: Error & ProcessError): boolean {
  const isUnloadable = typeof error.code === "string" && UNLOADABLE.test(error.code);
  const isUndefined = error.name === "ReferenceError" || (error.name === "SyntaxError" && UNEXPORTED.test(error.message));
  // A panic or a bad access in WebAssembly is a trap.
  const isTrap = error instanceof WebAssembly.RuntimeError;
  const hasCrashed = "signal" in error && (Boolean(error.signal) || isCrashCode(error.status ?? error.code));
  return isUnloadable || isUndefined || isTrap || hasCrashed;
}

/** Throws the error, or its cause, if that is a missing module, an undefined name or a crash. */
export function throwIfBroken(thrown: unknown): void {
  const seen = new Set<unknown>();
  for (let error = thrown; error instanceof Error && !seen.has(error); error = error.cause) {
    seen.add(error);
    if (isBreakage(error)) throw error;
  }
}
