import assert from "node:assert/strict";

import { crowd, scoreboard } from "./reports.js";
import { button, choose, dialogTitle, visit } from "./visitor.js";

const PAGE = scoreboard(...crowd());
const TOOL = "clang-offload-bundler-of-a-fork-17";
const LAST_CASE = "a_long_name_without_a_place_to_break_it_load_runtime";
const PHONE = { viewport: { width: 390, height: 844 } };
const DESKTOP = { viewport: { width: 1400, height: 700 } };

/** The elements that leave the window sideways, or hide content to their side. */
const cutOff = (page, selector) =>
  page.locator(selector).evaluateAll(all => {
    const isCut = element => {
      const { left, right } = element.getBoundingClientRect();
      return left < 0 || right > innerWidth || element.scrollWidth > element.clientWidth;
    };
    return all.filter(isCut).map(element => element.id || element.tagName);
  });

/** The focused control's text, if any of its top, middle and bottom is covered or out of the window. */
const hiddenFocus = page =>
  page.evaluate(() => {
    const focused = document.activeElement;
    const { left, top, height } = focused.getClientRects()[0];
    const isSeen = y => focused.contains(document.elementFromPoint(left + 3, y));
    return [top + 2, top + height / 2, top + height - 2].every(isSeen) ? null : focused.id || focused.textContent;
  });

visit(
  "at 390 px only the table scrolls sideways, and with one inspector nothing does",
  async page => {
    await page.goto(PAGE);
    assert.deepEqual(await cutOff(page, "html, #filters, #board, .task :is(th, td)"), []);
    await page.goto(`${PAGE}#by=rule&unfold=ccob`);
    assert.deepEqual(await cutOff(page, "html, #filters, #board"), ["board"]);
    await page.goto(`${PAGE}#by=rule&unfold=all&tool=${TOOL}`);
    assert.deepEqual(await cutOff(page, "html, #filters, #board"), []);
  },
  PHONE,
);

visit(
  "at 390 px each dialog fits, and the failure of an address is in sight",
  async page => {
    for (const view of [`claims=${TOOL}`, "source=Kernels", `failures=${TOOL}&case=${LAST_CASE}`]) {
      await page.goto(`${PAGE}#${view}`);
      assert.ok(await dialogTitle(page));
      assert.deepEqual(await cutOff(page, "html, dialog, dialog header, #details"), [], view);
      const { y, height } = await page.getByRole("dialog").boundingBox();
      assert.ok(y >= 0 && y + height <= PHONE.viewport.height, view);
    }
    assert.equal(await page.locator(":focus").innerText(), LAST_CASE);
    assert.equal(await hiddenFocus(page), null);
  },
  PHONE,
);

for (const [name, options] of Object.entries({ PHONE, DESKTOP })) {
  visit(
    `the focus never goes under the header or the first column (${name})`,
    async page => {
      // Backwards, the focus meets the header from below, and the first column from the right.
      for (const [view, presses] of [[`tool=${TOOL}`, 42], ["", 20]]) {
        await page.goto(`${PAGE}#by=rule&${view}`);
        await page.locator("#table td button").last().focus();
        for (let count = 0; count < presses; count++) {
          await page.keyboard.press("Shift+Tab");
          assert.equal(await hiddenFocus(page), null);
        }
        const [box, header] = await Promise.all(["#board", "thead"].map(it => page.locator(it).boundingBox()));
        assert.equal(Math.round(header.y), Math.round(box.y));
      }
    },
    options,
  );
}

visit(
  "a new filter starts at the top, and folding or a dialog keeps the place",
  async page => {
    const board = page.locator("#board");
    const scroll = () => board.evaluate(box => box.scrollTo(200, 300));
    const place = () => board.evaluate(box => [box.scrollLeft, box.scrollTop]);
    await page.goto(PAGE);
    for (const change of [
      () => page.getByRole("searchbox").fill("long"),
      () => button(page, "By rule").click(),
      () => choose(page, "Show", "wrong"),
      () => choose(page, "Level", "must"),
      () => button(page, "Clear filters").click(),
    ]) {
      await scroll();
      assert.ok((await place())[1] > 0);
      await change();
      assert.deepEqual(await place(), [0, 0]);
    }
    await scroll();
    await button(page, "Show every rule").dispatchEvent("click");
    await page.locator("#table .total button").first().dispatchEvent("click");
    assert.deepEqual(await place(), [200, 300]);
  },
  DESKTOP,
);

visit("the keyboard keeps its place through folding and through a dialog", async page => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
  await page.goto(`${PAGE}#by=rule&tool=${TOOL}&failures=${TOOL}&in=text`);
  await page.keyboard.press("Escape");
  await page.waitForFunction(() => !location.hash.includes("failures"));
  assert.equal(await focused(), `3 failures of ${TOOL} 1 in text`);
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  assert.match(await focused(), /^text/);
  assert.equal(await page.locator(":focus").getAttribute("aria-expanded"), "true");
});
