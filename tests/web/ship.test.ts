// `sim page` from an installation outside the tree, and the page in Firefox.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch } from "puppeteer-core";
import {
  calmMs,
  desktop,
  fromMenu,
  linesOf,
  onPage,
  play,
  programPath,
  run,
  scratch,
  served,
  shows,
  text,
  visit,
} from "./harness";

onPage("sim page opens on a variant, and on an author's own rule", desktop, async (page) => {
  run("cmake", "--install", resolve("build/native"), "--prefix", "my prefix");
  const sim = (...args: string[]): string => run(join(scratch, "my prefix/bin/sim"), ...args);
  writeFileSync(join(scratch, "mine.toml"), 'extends = "two-lives"\nname = "</script>"');
  sim("page", "mine.toml", "--dots=8", "--out=mine.html");
  await visit(page, "mine.html");
  assert.deepEqual([await text(page, "#title"), await page.locator(".dot").count()], ["</script>", 8]);
  sim("page", "reverse", "--out=reverse.html");
  assert.equal(await text(await visit(page, "reverse.html"), "#title"), "Reverse");

  sim("plugin", "new", "lives");
  run(
    "cmake",
    "-S",
    "lives",
    "-B",
    "lives/build",
    `-DCMAKE_PREFIX_PATH=${join(scratch, "my prefix")}`,
    "-DCMAKE_BUILD_TYPE=None",
  );
  run("cmake", "--build", "lives/build");
  assert.throws(() => sim("page", "lives/lives.toml"), { status: 2, stderr: /is not in the page; .*--with lives.cpp/ });
  sim("page", "lives/lives.toml", "--with", "lives/lives.cpp", "--out", "lives.html");
  await play(await visit(page, "lives.html"), "1-2");
  await page.waitForSelector("#board.playable");
  assert.equal((await linesOf(page, ".drawn")).length, 2);
  await fromMenu(page, "#menu-design");
  await page.press("#more-rules > summary", "Enter");
  await page.selectOption("#rule", "lives");
  await shows(page, "#design-toml", /plugin = "lives"/);
  const declared = JSON.parse(sim("list", "lives", "--plugin-dir=lives/build", "--json")).components[0].parameters;
  assert.deepEqual(
    await page.$$eval("[data-key]", (nodes) => nodes.map((node) => node.getAttribute("data-key"))),
    declared.map(({ name }: { name: string }) => name),
  );
});

// Playwright drives only a Firefox of its own making.
test("the main flows work in Firefox", async () => {
  const browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? programPath("firefox-esr"),
    timeout: 300_000,
    defaultViewport: desktop.viewport,
  });
  try {
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.setDefaultTimeout(120_000);
    const click = async (...selectors: string[]): Promise<void> => {
      for (const selector of selectors) await setTimeout(calmMs).then(() => page.locator(selector).click());
    };
    const says = (selector: string, wanted: string): Promise<unknown> =>
      page.waitForFunction(
        (where, words) => document.querySelector(where)?.textContent?.includes(words),
        {},
        selector,
        wanted,
      );

    await page.goto(await served());
    await click('[data-dot="1"]', '[data-dot="2"]');
    await says("#detail", "Normal played");
    await page.reload();
    await page.waitForSelector(".playable");
    assert.equal((await page.$$(".drawn")).length, 2);

    await click("#open-menu", "#menu-design");
    await page.locator("#dots").fill("7");
    await says("#design-rules", "7 dots");
    await click("#share-design");
    await page.waitForSelector("#qr");
    await page.evaluate(() => location.assign(document.querySelector<HTMLInputElement>("#link")?.value ?? ""));
    await page.waitForSelector('#board [data-dot="7"]');

    await click("#open-menu", "#menu-puzzles", "#give-up");
    await says("#detail", "wins in 2 moves");
    await click("#open-menu", "#menu-learn", "#valued");
    await page.waitForFunction(() => document.querySelectorAll(".badge.loss").length === 21);
    await click("#open-menu", "#menu-class");
    await page.locator("#names").fill("Ada\nBo\nCy");
    await click("#start-event", ".name");
    await page.waitForFunction(
      () => [...document.querySelectorAll("#ranking b")].map((cell) => cell.textContent).join() === "1,1,0",
    );
    assert.deepEqual(faults, []);

    // The listener does hear an error.
    const heard = new Promise((done) => page.once("pageerror", done));
    await page.evaluate("setTimeout(() => { throw new Error('on purpose'); })");
    await Promise.race([heard, setTimeout(30_000, undefined, { ref: false })]);
    assert.match(faults.join(), /on purpose/);
  } finally {
    await browser.close();
  }
});
