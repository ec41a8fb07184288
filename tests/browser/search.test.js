import assert from "node:assert/strict";

import { BUNDLER, REFERENCE, scoreboard } from "./reports.js";
import { button, columns, rows, texts, visit } from "./visitor.js";

const PAGE = `${scoreboard(BUNDLER, REFERENCE)}#by=rule`;
const ZIPPED = ["1✓ 4✗ red", "5✓ green"];

// No case's ID or rule has the words of the first four.
for (const [what, search, totals] of [
  ["a task", "extract fat binary", ZIPPED],
  ["a section that holds the format", ".hip_fatbin", ZIPPED],
  ["a format", "host ELF file", ZIPPED],
  ["a trait", "relocatable", ["1✓ green"]],
  ["a symptom", "sigsegv", ["1✗ red"]],
  ["standard error", "last words", ["1✗ red"]],
  ["a reason", "It trusts sizes.", ["1✗ red"]],
  ["a tool, with other words", "zip/hash REFERENCE", ["2✓ green"]],
  ["a case", "zip/hash-v3", ["1✗ red", "1✓ green"]],
]) {
  visit(`a search finds ${what}`, async page => {
    await page.goto(PAGE);
    await page.getByRole("searchbox").fill(search);
    assert.deepEqual((await rows(page)).all, totals);
  });
}

visit("a search lists the rule whose words it has, in any order", async page => {
  await page.goto(`${PAGE}&search=++ORDER++entries+`);
  assert.deepEqual(Object.keys(await rows(page)).filter(name => name.includes(".")), ["bundle.order"]);
});

visit("a search for the name of a row finds the failures that the row shows", async page => {
  const failures = cell => [...cell.matchAll(/(\d+)✗/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  await page.goto(`${PAGE}&unfold=all`);
  const named = Object.entries(await rows(page)).filter(([name, [cell]]) => name !== "all" && failures(cell) > 0);
  assert.ok(named.length > 10);
  for (const [name, [cell]] of named) {
    await page.getByRole("searchbox").fill(name);
    assert.equal(failures((await rows(page)).all[0]), failures(cell), name);
  }
});

visit("the list of failures follows the search, and a search without a result says so", async page => {
  await page.goto(`${PAGE}&search=SIGSEGV`);
  assert.deepEqual(await columns(page), ["bundler 22"]);
  await button(page, "in all cases").click();
  assert.deepEqual(await texts(page.locator(".case > summary")), ["table/cut"]);
  await page.goto(`${PAGE}&search=hash+gfx900`);
  assert.equal(await page.locator("#board").innerText(), "No judged case matches these filters.");
});
