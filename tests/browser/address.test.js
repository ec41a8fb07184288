import assert from "node:assert/strict";

import { BUNDLER, PARTIAL, REFERENCE, scoreboard } from "./reports.js";
import { button, choose, columns, dialogTitle, fragment, openCases, rows, taskRows, visit } from "./visitor.js";

const PAGE = scoreboard(BUNDLER, REFERENCE, PARTIAL);

/** All that a visitor sees of the view. */
const sight = async page => ({
  controls: await page.locator("#filters :is(input, select)").evaluateAll(all => all.map(it => [it.value, it.checked])),
  columns: await columns(page),
  rows: await rows(page),
  tasks: await taskRows(page),
  dialog: await dialogTitle(page),
  cases: await openCases(page),
});

visit("the address holds the filters and the open failure, for a reload and for a colleague", async page => {
  await page.goto(PAGE);
  await button(page, "By rule").click();
  await choose(page, "Tool", "bundler 22");
  await choose(page, "Show", "failures");
  await page.getByRole("searchbox").fill("zip ccob");
  await button(page, /failures of bundler 22 in ccob$/).click();
  await button(page, "wrong: 3").click();
  await page.getByText("It checks no hash.").click();
  await page.getByText("zip/hash-v3").click();
  const address =
    "#by=rule&search=zip+ccob&cause=any&tool=bundler&failures=bundler&in=ccob&because=wrong&case=zip/hash-v3";
  assert.equal(await fragment(page), address);
  const seen = await sight(page);
  assert.deepEqual([seen.dialog, seen.cases], ["bundler 22: 3 failed in ccob", ["zip/hash-v3"]]);

  await page.reload();
  assert.deepEqual(await sight(page), seen);
  await page.goto(scoreboard(PARTIAL, REFERENCE, BUNDLER) + address);
  assert.deepEqual(await sight(page), seen);
});

visit("Back and Forward retrace the steps, and a typed word is one step", async page => {
  await page.goto(PAGE);
  const seen = [await sight(page)];
  for (const step of [
    () => choose(page, "Tool", "bundler 22"),
    () => button(page, "By rule").click(),
    () => page.getByRole("searchbox").pressSequentially("hash"),
    () => button(page, "in ccob.hash").click().then(() => page.getByText("zip/hash-v2").click()),
    () => page.keyboard.press("Escape").then(() => page.waitForFunction(() => !location.hash.includes("failures"))),
    () => button(page, "Clear filters").click(),
  ]) {
    await step();
    seen.push(await sight(page));
  }
  for (const earlier of seen.slice(0, -1).reverse()) {
    await page.goBack();
    assert.deepEqual(await sight(page), earlier);
  }
  for (const later of seen.slice(1)) {
    await page.goForward();
    assert.deepEqual(await sight(page), later);
  }
});

visit("a reload keeps the areas that are unfolded", async page => {
  await page.goto(`${PAGE}#by=rule`);
  await button(page, /^flags/).click();
  await page.reload();
  const listed = async () => Object.keys(await rows(page)).filter(name => name.includes("."));
  assert.deepEqual(await listed(), ["flags.processor", "flags.features-v4"]);
  await button(page, /^flags/).click();
  assert.deepEqual(await listed(), []);
});

visit("inspectors of one name are told apart", async page => {
  const older = { ...BUNDLER, inspector: { ...BUNDLER.inspector, version: "19" } };
  await page.goto(scoreboard(older, BUNDLER, BUNDLER));
  await choose(page, "Tool", "bundler 22");
  assert.equal(await fragment(page), "#tool=bundler+22");
  await choose(page, "Tool", "bundler 22 (2)");
  await page.reload();
  await button(page, "By rule").click();
  assert.deepEqual(await columns(page), ["bundler 22 (2)"]);
});

visit("a stale or bad address says what it lacks, and the rest of it holds", async page => {
  await page.goto(`${PAGE}#level=must`);
  const seen = await sight(page);
  for (const name of ["by", "tool", "cause", "unfold", "failures", "in", "because", "case", "claims", "source"]) {
    await page.goto(`${PAGE}#level=must&${name}=constructor&%E0%A4%A&__proto__=1&=`);
    assert.match(await page.locator("#notice").innerText(), new RegExp(`ignored: ${name} “constructor”`));
    assert.deepEqual(await sight(page), seen);
  }
  await choose(page, "Level", "must and should");
  assert.deepEqual([await page.locator("#notice").isHidden(), await fragment(page)], [true, ""]);

  await page.goto(`${PAGE}#failures=reference&case=zip/old`);
  assert.match(await page.getByRole("dialog").innerText(), /zip\/old is not among these failures/);
  await page.goto(`${PAGE}#failures=bundler&case=gone`);
  assert.match(await page.getByRole("dialog").innerText(), /6 failed.*ignored: case “gone”/s);
});

visit("the page works where it may not change its address", async page => {
  await page.goto(`${PAGE}#by=rule`);
  await page.evaluate(() => (history.pushState = () => history.noSuchMethod()));
  await button(page, "in entry").click();
  assert.equal(await dialogTitle(page), "bundler 22: 1 failed in entry");
});
