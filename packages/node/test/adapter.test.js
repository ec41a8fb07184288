import assert from "node:assert/strict";
import { test } from "node:test";

import { project, SERVE } from "./project.js";

const SOUND = ["--case", "bare/v5/gfx942"];
const reader = inspect => `export default adapter("inspect, bare, v5, code-object-version", { inspect: ${inspect} });`;

test("no print reaches the protocol", context => {
  const source = offset => `
    import { spawnSync } from "node:child_process";
    import { writeSync } from "node:fs";
    console.log("on import");
    ${reader(`async ({ data }) => {
      process.stdout.write("stream");
      writeSync(1, " descriptor ");
      spawnSync("echo", ["child"], { stdio: "inherit" });
      return { objects: [{ code_object_version: new DataView(data.buffer).getUint8(8) + ${offset} }] };
    }`)}`;
  const { judge } = project(context);
  assert.equal(judge(source(2), ...SOUND)[0], 0);
  const [code, [judged]] = judge(source(3), ...SOUND);
  assert.deepEqual([code, judged.result, judged.stderr], [1, "failed", "stream descriptor child"]);
});

for (const refusal of ["throw new RangeError('cut')", "return Promise.reject('cut')"]) {
  test(`${refusal} is a refusal`, context => {
    const source = `export default adapter(["parse-target", "processor"], { parse({ text }) {
      if (/xnack.*xnack|gfx942/.test(text)) ${refusal};
      return { target: { processor: text.split(":")[0] } };
    } });`;
    const { judge } = project(context);
    const [, cases] = judge(source, "--rule", "target.feature-once", "--case", "target-id/*");
    assert.ok(cases.some(({ result }) => result === "passed"));
    const [code, [judged]] = judge(source, "--case", "target-id/colon/gfx942");
    assert.deepEqual([code, judged.result, judged.differences[0].got], [1, "failed", false]);
    assert.match(judged.stderr, /cut/);
  });
}

test("a crash and a hang are no refusals", context => {
  const { judge } = project(context);
  const damaged = ["--case", "truncated/elf-header", "--claims", "kernel-loader"];
  const result = (...words) => judge(...words)[1][0].result;
  assert.equal(result(reader("() => process.exit(1)"), ...damaged), "skipped");
  assert.equal(result(reader("() => process.kill(process.pid, 'SIGSEGV')"), ...damaged), "crash");
  assert.equal(result(reader("() => new Promise(() => {})"), ...damaged, "--timeout", "4s"), "timeout");
});

for (const [statement, isBroken] of [
  ["await import('absent')", true],
  ["absent()", true],
  ["throw new Error('needs zstd', { cause: new ReferenceError() })", true],
  ["throw new WebAssembly.RuntimeError('unreachable')", true],
  ["execSync('kill -SEGV $$')", true],
  ["execSync('exit 101')", true],
  ["execSync('exit 1')", false],
  ["JSON.parse('{')", false],
]) {
  test(`${statement} on a damaged file is ${isBroken ? "no" : "a"} refusal`, context => {
    const inspect = `async ({ data }) => { if (data.length < 64) ${statement}; return { objects: [] }; }`;
    const source = `import { execSync } from "node:child_process"; ${reader(inspect)}`;
    const [code, [judged]] = project(context).judge(source, "--case", "truncated/elf-header", "--claims", "kernel-loader");
    assert.deepEqual([code, judged.result], isBroken ? [1, "protocol-error"] : [0, "skipped"]);
  });
}

for (const [source, message] of [
  [reader("() => []"), /returned an array/],
  ["export default adapter('id-reader', { inspect() {} });", /no `parse` function/],
  ["export const adapter2 = 1;", /must `export default adapter/],
  ["import 'absent';", /Cannot find package 'absent'/],
]) {
  test(`a mistake of the adapter passes for nothing: ${message.source}`, context => {
    const [code, said] = project(context).judge(source);
    assert.equal(code, 2);
    assert.match(said, message);
  });
}

test("a reply has its request's ID, and every digit of a bigint", context => {
  const { adapt, run } = project(context);
  adapt(reader("() => ({ objects: [{ offset: 2n ** 64n - 1n, ...payload(Buffer.from('abc')) }] })"));
  const request = { id: "a/b", op: "inspect", path: "adapter.mjs", targets: [], device: null };
  const { stdout } = run([...SERVE, "adapter.mjs"], `\r\n${JSON.stringify(request)}\r\n`);
  assert.match(stdout, /^\{"objects":\[\{"offset":18446744073709551615,"size":3,"sha256":"ba7816bf\w+"\}\],"id":"a\/b"\}\n$/);
});

test("pick returns a payload or nothing, and runs a boolean", context => {
  const { judge } = project(context);
  const results = (source, ...ids) => judge(source, ...ids.flatMap(id => ["--case", id]))[1].map(it => it.result);
  const selector = code => `import { inspect } from "gfxconform";
    export default adapter("selector", { async pick({ data, path, device }) {
      const { offset, size } = (await inspect(path))[0].objects.at(-1);
      if (device === "gfx1030") return ${code};
    } });`;
  const picks = ["pick/last-entry", "pick/no-entry"];
  assert.deepEqual(results(selector("data.subarray(offset, offset + size)"), ...picks), ["passed", "passed"]);
  assert.equal(results(selector("data"), ...picks)[0], "failed");
  const matcher = answer => `export default adapter("runs", { runs: ({ target }) => ${answer} });`;
  assert.deepEqual(results(matcher("target === 'fiji'"), "runs/alias-as-target"), ["passed"]);
  assert.deepEqual(results(matcher("1"), "runs/alias-as-target"), ["protocol-error"]);
});
