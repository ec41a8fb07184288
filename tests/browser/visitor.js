// Opening a page in Chromium, and reading it as a visitor would.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

const onPath = process.env.PATH.split(delimiter).map(folder => join(folder, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
after(() => browser.close());

// Starting a tab takes longer than most tests, so they share one.
const sharedTab = await browser.newPage();

/** A test that starts on a blank page. It fails on any error of the page, and on any request for another file. */
export function visit(name, steps, { viewport = { width: 1400, height: 900 }, javaScriptEnabled = true } = {}) {
  test(name, async () => {
    const page = javaScriptEnabled ? sharedTab : await browser.newPage({ javaScriptEnabled });
    await page.goto("about:blank");
    await page.setViewportSize(viewport);
    const troubles = [];
    const listeners = Object.entries({
      pageerror: error => troubles.push(error.message),
      console: message => message.type() === "error" && troubles.push(message.text()),
      request: request => request.isNavigationRequest() || troubles.push(request.url()),
    });
    listeners.forEach(([event, listener]) => page.on(event, listener));
    try {
      await steps(page);
      assert.deepEqual(troubles, []);
    } finally {
      listeners.forEach(([event, listener]) => page.off(event, listener));
      await page.unrouteAll();
    }
  });
}

/** Each row's cells by its area or rule, or `all`. A cell is its text, and then its colour. */
export function rows(page) {
  return page.evaluate(() => {
    const colourOf = cell => {
      const [red, green, , opacity] = getComputedStyle(cell).backgroundColor.match(/\d+/g).map(Number);
      if (opacity === 0) return "";
      if (green > red) return " green";
      return red - green > 15 ? " red" : " amber";
    };
    const read = row => [
      row.querySelector("th :is(b, code)")?.textContent ?? "all",
      [...row.cells].slice(1).map(cell => cell.textContent.trim() + colourOf(cell)),
    ];
    return Object.fromEntries([...document.querySelectorAll("#table tr")].slice(1).map(read));
  });
}

export const texts = async locator => (await locator.allInnerTexts()).map(text => text.replace(/\s+/g, " ").trim());
export const columns = page => texts(page.locator("#table th[scope=col]"));
/** Each task's rows by its title. A row is the text of its cells. */
export function taskRows(page) {
  return page.evaluate(() => {
    const cells = row => [...row.cells].map(cell => cell.innerText.replace(/\s+/g, " ").trim());
    const read = task => [task.querySelector("h2").textContent, [...task.querySelectorAll("tbody tr")].map(cells)];
    return Object.fromEntries([...document.querySelectorAll(".task")].map(read));
  });
}

export const button = (page, name) => page.getByRole("button", { name });
export const choose = (page, label, option) => page.getByLabel(label, { exact: true }).selectOption({ label: option });
export const fragment = page => page.evaluate(() => location.hash);

/** The title of the dialog, or null if it is closed. */
export const dialogTitle = page => page.evaluate(() => document.querySelector("dialog[open] h2")?.textContent ?? null);
export const openCases = page => texts(page.locator("dialog[open] .group[open] > .case[open] > summary"));
