import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { BUNDLER, PARTIAL, REFERENCE, inRepository, report, scoreboard, shell } from "./reports.js";
import { button, choose, columns, dialogTitle, fragment, rows, taskRows, texts, visit } from "./visitor.js";

const PAGE = `${scoreboard(BUNDLER, REFERENCE, PARTIAL)}#by=rule`;

visit("a failure counts under the rules it broke, a pass under those it shows, and both under a format", async page => {
  await page.goto(PAGE);
  await button(page, "Show every rule").click();
  assert.deepEqual(await columns(page), ["bundler 22", "reference 1", "partial 1 (must only)"]);
  assert.deepEqual(await rows(page), {
    all: ["1✓ 6✗ 1 not judged red", "8✓ green", "2✓ 6 not judged green"],
    entry: ["1✗ amber", "1✓ green", "1✓ green"],
    "entry.as-written": ["1✗ amber", "1✓ green", "1✓ green"],
    bundle: ["2✗ red", "2✓ green", "1✓ 1 not judged green"],
    "bundle.layout": ["1✗ elsewhere", "1✓ green", "1✓ green"],
    "bundle.order": ["1✗ elsewhere", "1✓ green", "–"],
    "bundle.table-in-bounds": ["1✗ red", "1✓ green", "–"],
    ccob: ["1✓ 4✗ red", "5✓ green", "–"],
    "ccob.layout": ["1✓ 1✗ elsewhere", "2✓ green", "–"],
    "ccob.version-1": ["1✗ amber", "1✓ green", "–"],
    "ccob.total-size": ["1✗ red", "1✓ green", "–"],
    "ccob.hash": ["2✗ red", "2✓ green", "–"],
    carrier: ["1✓ 4✗ red", "5✓ green", "–"],
    flags: ["–", "1✓ green", "1✓ green"],
    "flags.processor": ["–", "1✓ green", "1✓ green"],
    "flags.features-v4": ["–", "1✓ green", "–"],
  });
});

visit("no count needs a mouse, and the failures on other rules can be opened", async page => {
  await page.goto(`${PAGE}&unfold=all`);
  assert.equal(await page.locator("body [title]").count(), 0);
  await page.locator("tr", { hasText: "bundle.order" }).getByRole("button", { name: "elsewhere" }).press("Enter");
  assert.match(await page.getByRole("dialog").innerText(), /0 failed in bundle.order.*1 failed on other.*table\/two/s);
});

visit("the level must counts as `run --level must` does", async page => {
  // It spoils the right answer against a rule of level must, and against a weaker one.
  const spoiled = `gfxconform inspect --json --full "$1" | sed 's/"gfx908"/"gfx902"/g; s/"offset":null/"offset":1/g'`;
  const { cwd } = shell(`cat >spoiled <<'END'\n${spoiled}\nEND`);
  const run = level => {
    const cases = "--case bare/v5/gfx908 --case ccob/in-elf --claims inspect,containers,versions,fields,offset";
    return JSON.parse(shell(`gfxconform run --json --level ${level} ${cases} -- sh spoiled {}`, cwd).stdout);
  };
  const [should, must] = [run("should"), run("must")];
  const hasFailed = id => should.cases.find(it => it.id === id).result === "failed";
  assert.ok(must.cases.some(it => it.result === "passed" && hasFailed(it.id)), "a weaker rule fails a case of must");
  assert.ok(must.cases.length < should.cases.length);

  await page.goto(`${scoreboard(should)}#by=rule`);
  await choose(page, "Level", "must");
  assert.deepEqual((await rows(page)).all, [`${must.summary.passed}✓ ${must.summary.failed}✗ red`]);
  assert.equal(await page.locator("#shown").innerText(), `${must.cases.length} of ${should.cases.length} cases`);
});

visit("a cause keeps the failures that have it, and one button clears the filters", async page => {
  await page.goto(PAGE);
  const unfiltered = await rows(page);
  await choose(page, "Show", "by design");
  assert.deepEqual(await rows(page), { all: ["1✗ amber"], ccob: ["1✗ amber"], carrier: ["1✗ amber"] });
  await choose(page, "Show", "failures");
  assert.deepEqual([await columns(page), (await rows(page)).all], [["bundler 22"], ["6✗ red"]]);

  await page.goto(`${PAGE}&search=zip&level=must&cause=older&tool=partial`);
  await button(page, "Clear filters").click();
  assert.deepEqual([await rows(page), await fragment(page)], [unfiltered, "#by=rule"]);
  assert.equal(await page.getByRole("searchbox").inputValue(), "");
});

visit("failures are grouped by reason, the gravest first, and a cause filters only their dialog", async page => {
  await page.goto(PAGE);
  const behind = await rows(page);
  await button(page, "6 failures of bundler 22 in all cases").click();
  const groups = () => texts(page.locator(".group > summary"));
  const wrong = ["wrong It checks no hash. 2 cases", "wrong It trusts sizes. 1 case"];
  assert.deepEqual(await groups(), [
    ...wrong,
    "unexplained No answer: crash. 1 case",
    "older It predates such IDs. 1 case",
    "by design It dropped version 1. 1 case",
  ]);
  await button(page, "wrong: 3").click();
  assert.deepEqual([await dialogTitle(page), await groups()], ["bundler 22: 3 failed", wrong]);
  await button(page, "Close").click();
  assert.deepEqual([await rows(page), await fragment(page)], [behind, "#by=rule"]);
});

visit("a report of the first release opens", async page => {
  await page.goto(scoreboard(JSON.parse(readFileSync(inRepository("tests/data/v1/report.json"), "utf8"))));
  assert.deepEqual(Object.keys(await taskRows(page)), ["Other cases"]);
  await button(page, "By rule").click();
  assert.deepEqual((await rows(page)).all, ["4✓ 2✗ 1 not judged red"]);
  await button(page, "in flags").click();
  assert.deepEqual(await texts(page.locator(".group > summary")), ["wrong Drops a digit. 1 case"]);
});

visit("a report without cases, or with a case without rules, opens", async page => {
  const odd = report({ name: "odd", claims: [] }, { bare: { result: "timeout" } }, { bare: [] });
  await page.goto(scoreboard(report({ name: "", version: "", claims: [] }, {}), odd));
  await button(page, "By rule").click();
  assert.deepEqual(await rows(page), { all: ["1✗ red"] });
  await button(page, "1 failure").click();
  assert.deepEqual(await texts(page.locator(".case > summary")), ["bare"]);
});
