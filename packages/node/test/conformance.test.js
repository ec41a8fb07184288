import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { project } from "./project.js";

const CASES = ["target-id/colon/gfx942", "target-id/alias/fiji", "bare/v5/gfx942"];
const reader = (processor, claims = "id-reader") =>
  `export default adapter("${claims}", { parse: ({ text }) => ({ target: { processor: ${processor} } }) });`;

/** What `node --test` says of an adapter, with the lines that name a failed test first. */
function tested({ adapt, write, run }, source, options = {}, ...flags) {
  adapt(source);
  const settings = JSON.stringify({ cases: CASES, ...options });
  write("it.test.mjs", `import { conformance } from "gfxconform/test"; await conformance("adapter.mjs", ${settings});`);
  const { status, stdout } = run([process.execPath, "--test", "--test-reporter=tap", ...flags, "it.test.mjs"]);
  return { status, stdout, failed: [...stdout.matchAll(/^not ok \d+ - (.*)/gm)].map(([, name]) => name) };
}

test("each case is a test", context => {
  const { status, stdout, failed } = tested(project(context), reader("text"));
  assert.deepEqual([status, failed], [1, ["target-id/alias/fiji"]]);
  assert.match(stdout, /expected "gfx803", got "fiji"/);
  assert.match(stdout, /^ok \d+ - bare\/v5\/gfx942 # SKIP not claimed/m);
  assert.match(stdout, /^ok \d+ - target-id\/colon\/gfx942$/m);
});

test("the baseline decides", context => {
  const [folder, gated] = [project(context), { baseline: "known.yaml" }];
  const [, advice] = /^# npx gfxconform (run .*)/m.exec(tested(folder, reader("text"), gated).stdout);
  assert.equal(folder.run(["sh", "-c", `"$GFXCONFORM" ${advice}`]).status, 0);
  const accepted = tested(folder, reader("text"), gated);
  assert.equal(accepted.status, 0);
  assert.match(accepted.stdout, /fiji # SKIP known failure/);
  assert.deepEqual(tested(folder, reader("text.replace('fiji', 'gfx803')"), gated).failed, ["target-id/alias/fiji"]);
  assert.deepEqual(tested(folder, reader("text", "id-reader,no-parse-note"), gated).failed, ["claims"]);
});

test("a run that judges nothing fails", context => {
  for (const source of [reader("text", "parse-note,processor"), "syntax error"]) {
    assert.deepEqual(tested(project(context), source).failed, ["[whole run]"]);
  }
});

test("a filter on names hides no failure of the run", context => {
  const folder = project(context);
  const status = (source, pattern, options = {}) => tested(folder, source, options, `--test-name-pattern=${pattern}`).status;
  assert.equal(status(reader("text"), "colon/"), 0);
  assert.equal(status(reader("text"), "a test of another file"), 0);
  assert.equal(status(reader("text"), "bare/"), 1, "nothing is judged");
  assert.equal(status("syntax error", "colon/"), 1);
  folder.write("known.yaml", "schema: 2\nclaims: [features]");
  assert.equal(status(reader("text"), "colon/", { baseline: "known.yaml" }), 1, "a claim is dropped");
});

test("an empty command fails", context => {
  const { write, run } = project(context);
  write("it.test.mjs", `import { conformance } from "gfxconform/test"; await conformance([]);`);
  const { status, stdout } = run([process.execPath, "--test", "it.test.mjs"]);
  assert.equal(status, 1);
  assert.match(stdout, /no command follows/);
});

test("each piece of some files is a test", context => {
  const folder = project(context);
  folder.write("a, b", readFileSync(new URL("../../../corpus/files/bundle-v5-xnack-pair-llvm19.hipfb", import.meta.url)));
  const source = `export default adapter("inspect,bare,v5,features", {
    inspect: () => ({ objects: [{ target: { sramecc: "any", xnack: "on" } }] }),
  });`;
  const { status, stdout, failed } = tested(folder, source, { cases: undefined, files: ["a, b"], out: "found" });
  assert.deepEqual([status, failed], [1, ["files/a__b/0/gfx1100", "files/a__b/0/gfx90a_xnack-"]]);
  assert.match(stdout, /disagrees on `target.xnack`[^]*saved: found/);
  assert.match(tested(folder, source, { files: [] }).stdout, /names no file/);
});
