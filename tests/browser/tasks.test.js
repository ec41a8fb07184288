import assert from "node:assert/strict";

import { BUNDLER, REFERENCE, scoreboard, shell } from "./reports.js";
import { button, columns, dialogTitle, openCases, taskRows, visit } from "./visitor.js";

const OURS = { ...REFERENCE, inspector: { ...REFERENCE.inspector, name: "gfxconform" } };
const PAGE = scoreboard(OURS, BUNDLER);
const FAT_BINARY = "List or extract the code in a fat binary";

visit("the page opens with tasks: what was run, what it reads, and its main causes", async page => {
  await page.goto(PAGE);
  const tasks = await taskRows(page);
  assert.deepEqual(Object.keys(tasks), [FAT_BINARY, "List or unbundle an offload bundle", "Read a code object"]);
  assert.deepEqual(tasks[FAT_BINARY][0], [
    "bundler 22 bundler-22 --list FILE",
    "compressed bundle of version 2/3, host ELF file",
    "1 passed 3 wrong 1 by design",
    "2 wrong It checks no hash. 1 wrong It trusts sizes. 1 by design It dropped version 1.",
  ]);
  assert.equal(tasks["Read a code object"].length, 1, "the bundler does not set out to do that");
});

visit("a task says what a tool was not judged on", async page => {
  const old = { id: "old", result: "skipped", rules: [], differences: [], input: ["inspect", "host-elf", "ccob1"] };
  await page.goto(scoreboard({ ...BUNDLER, cases: [...BUNDLER.cases, old] }));
  const [, reads, counts] = (await taskRows(page))[FAT_BINARY][0];
  assert.match(reads, /Not judged on: compressed bundle of version 1$/);
  assert.match(counts, /1 not judged$/);
});

visit("our own results are marked, and come last in a task", async page => {
  await page.goto(PAGE);
  assert.match((await taskRows(page))[FAT_BINARY][1][0], /^gfxconform 1 ours .*no independent result/);
  await button(page, "By rule").click();
  assert.deepEqual(await columns(page), ["gfxconform 1 ours", "bundler 22"]);
});

visit("the keyboard goes to a task, opens an example of a cause, and comes back", async page => {
  await page.goto(PAGE);
  await button(page, "List or unbundle").press("Enter");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await dialogTitle(page), "bundler 22: 2 failed in bundles");
  assert.deepEqual(await openCases(page), ["table/cut"]);
  await button(page, "Close").press("Enter");
  assert.match(await page.locator(":focus").innerText(), /No answer: crash/);
});

/** Stands for readelf. It answers wrongly, and notes the checksum of its input, and any option. */
const TOOL = `#!/bin/sh
[ "$1" = --version ] && exec echo GNU readelf 2.40
for last; do :; done
echo "$(cksum <"$last") \${2+$1}" >>"$0.log"
[ -e crashes ] && kill -KILL $$
[ $# = 1 ] && exec echo '{"objects": []}'
printf 'Machine: AMD GPU\\nFlags: 0x2f, gfx906\\n'`;

for (const [kind, options] of Object.entries({
  "a known tool": `--case bare/v5/gfx908 --inspector "readelf=./it's a tool"`,
  "a known tool that crashes": `--case bare/v5/gfx908 --inspector "readelf=./it's a tool" $(touch crashes)`,
  "a command for some processors": `--case bare/v5/gfx908 --processors 'gfx90*' -- "./it's a tool" {}`,
  "a user's file": `--files own/fixtures/bare/v5/gfx908.bin --inspector "readelf=./it's a tool"`,
})) {
  visit(`the steps of a failure give the tool the same input and arguments (${kind})`, async page => {
    const { cwd } = shell(`cat >"it's a tool" <<'END'\n${TOOL}\nEND\nchmod +x it*`);
    const run = shell(`gfxconform export own --case bare/v5/gfx908 >&2; gfxconform run --json ${options}`, cwd);
    const asked = shell(`head -1 it*.log; rm it*.log`, cwd).stdout;
    assert.match(asked, /^\d+ \d+ /, run.stderr);

    await page.goto(scoreboard(JSON.parse(run.stdout)));
    assert.match((await taskRows(page))["Read a code object"][0][0], /s a tool.* FILE$/);
    await page.locator(".cause button").click();
    assert.match(await page.locator(".case[open]").innerText(), /To get gfxconform, run cargo install/);
    const steps = await page.locator("h4:has-text('bug report') + pre").innerText();
    assert.match(steps, /s a tool.* FILE$/);
    assert.equal(shell(`{ ${steps}\n} >&2; tail -1 it*.log`, cwd).stdout, asked);
    assert.equal(shell("cksum <FILE", cwd).stdout.split(" ")[0], asked.split(" ")[0]);
  });
}
