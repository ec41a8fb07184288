import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { BUNDLER, REFERENCE, failed, report, scoreboard } from "./reports.js";
import { button, choose, columns, dialogTitle, openCases, texts, visit } from "./visitor.js";

const PAGE = scoreboard(BUNDLER, REFERENCE);
const FAILURE = "#failures=bundler&case=zip/hash-v2";
const COMMAND = "gfxconform run --case zip/hash-v2 -- './my tool'";

visit("the page says what an area means and what an inspector claims", async page => {
  await page.goto(`${PAGE}#by=rule`);
  assert.deepEqual(await texts(button(page, /^ccob/)), ["ccob Compressed offload bundles"]);
  await button(page, /^bundler 22$/).click();
  await page.reload();
  assert.equal(await dialogTitle(page), "What bundler 22 claims");
  const listed = await texts(page.locator("dialog dt"));
  assert.deepEqual(BUNDLER.inspector.claims.filter(claim => !listed.includes(claim)), []);
  assert.ok(listed.includes("relocatable") && !listed.includes("bare"), "a trait is claimed unless it is taken away");
  const claims = await page.getByRole("dialog").innerText();
  assert.match(claims, /bundle\s+Binary bundles that.*Not claimed: bare, concatenated/s);
});

visit("a failure shows its alternatives, its rule and a link to the source", async page => {
  await page.goto(PAGE + FAILURE);
  const failure = page.locator(".case[open]");
  assert.match(await failure.innerText(), /status: expected one of "partial" or "malformed", got "complete"/);
  assert.match(await failure.innerText(), /Breaks ccob\.hash \(should\)/);
  assert.equal(
    await failure.getByRole("link", { name: "Compression and Decompression" }).getAttribute("href"),
    "https://releases.llvm.org/22.1.0/tools/clang/docs/ClangOffloadBundler.html#compression-and-decompression",
  );
});

visit("a source in our own manual opens on the page, over the failure that cites it", async page => {
  const unordered = report({ name: "unordered", claims: [] }, { "table/two": failed("bundle.order") });
  await page.goto(`${scoreboard(unordered)}#failures=unordered&case=table/two`);
  await page.getByRole("link", { name: "The outcome of a file" }).click();
  assert.equal(await dialogTitle(page), "docs/outcomes.md: The outcome of a file");
  assert.ok((await texts(page.locator("dialog td"))).includes("no-code"));
  assert.doesNotMatch(await page.getByRole("dialog").innerText(), /`|\]\(|\|/);
  await button(page, "Close").click();
  assert.deepEqual(await openCases(page), ["table/two"]);
});

/** Presses a button that copies, and pastes into the search box. */
async function copied(page, label) {
  await button(page, label).click();
  await page.getByText("Copied", { exact: true }).waitFor();
  await button(page, "Close").click();
  await page.getByRole("searchbox").press("ControlOrMeta+v");
  return page.getByRole("searchbox").inputValue();
}

visit("a command and a link are copied from a file", async page => {
  await page.goto(PAGE + FAILURE);
  assert.equal(await copied(page, "Copy command"), COMMAND);
  await page.goto(PAGE + FAILURE);
  assert.equal(await copied(page, "Copy link"), PAGE + FAILURE);
});

visit("a command is copied on plain http", async page => {
  await page.route("**", route => route.fulfill({ contentType: "text/html", body: readFileSync(new URL(PAGE)) }));
  await page.goto(`http://scoreboard.test/#failures=bundler&case=zip/old`);
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  assert.equal(await copied(page, "Copy command"), COMMAND.replace("hash-v2", "old"));
});

visit("a copy that the browser refuses is reported, and offered by hand", async page => {
  await page.goto(PAGE + FAILURE);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
  });
  await button(page, "Copy command").click();
  await page.getByText("Not copied").waitFor();
  assert.equal(await page.evaluate(() => getSelection().toString()), COMMAND);
});

visit("text from a report or from the address stays text", async page => {
  const markup = `<!--<script></script><img src=x onerror="document.title='owned'">&amp;#=%{{ 1 }}\`x\``;
  const hostile = `${markup}\u202e`;
  const shown = `${markup}\\u{202e}`;
  const fault = { kind: "crash", message: hostile };
  const failure = { result: "known", fault, about: hostile, reason: hostile, stderr: hostile };
  Object.assign(failure, { repeat: hostile, steps: [hostile] });
  const tool = { name: hostile, version: hostile, claims: [], commands: [hostile] };
  const address = scoreboard(report(tool, { [hostile]: failure }, { [hostile]: ["ccob.hash"] }));
  await page.goto(address);
  // The name, the version, what was run, and the reason.
  assert.equal((await page.locator("#board").innerText()).split(shown).length - 1, 4);
  await button(page, "By rule").click();
  await choose(page, "Tool", `${shown} ${shown}`);
  await page.getByRole("searchbox").fill(markup);
  await button(page, "in all cases").click();
  await page.locator(".case > summary").click();
  await page.reload();
  assert.deepEqual([await columns(page), await openCases(page)], [[`${shown} ${shown}`], [shown]]);
  // The name, the version, the reason, the ID, what it is about, the fault, the steps, the command and stderr.
  assert.equal((await page.getByRole("dialog").innerText()).split(shown).length - 1, 9);
  assert.equal(await page.locator("img").count(), 0);

  await page.goto(`${address}#${new URLSearchParams({ tool: markup })}`);
  assert.ok((await page.locator("#notice").innerText()).includes(markup.slice(0, 60)));
  assert.deepEqual([await page.title(), await page.locator("img").count()], ["gfxconform scoreboard", 0]);
});

visit(
  "without a script, the page gives each inspector's totals, with its known failures",
  async page => {
    await page.goto(PAGE);
    assert.deepEqual(await texts(page.getByRole("listitem")), [
      "bundler 22: 1 passed, 6 failed (3 wrong, 1 older, 1 by design), 1 skipped",
      "reference 1: 8 passed, 0 failed, 0 skipped",
    ]);
  },
  { javaScriptEnabled: false },
);
