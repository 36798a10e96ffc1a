// `sim page` from an installation outside the tree, and the page in Firefox.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { desktop, fromMenu, linesOf, onPage, play, programPath, run, scratch, served, shows, text, use, visit } from "./harness";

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
  run("cmake", "-S", "lives", "-B", "lives/build", `-DCMAKE_PREFIX_PATH=${join(scratch, "my prefix")}`, "-DCMAKE_BUILD_TYPE=None");
  run("cmake", "--build", "lives/build");
  assert.throws(() => sim("page", "lives/lives.toml"), { status: 2, stderr: /is not in the page; .*--with lives.cpp/ });
  sim("page", "lives/lives.toml", "--with", "lives/lives.cpp", "--out", "lives.html");
  await play(await visit(page, "lives.html"), "1-2");
  await page.waitForSelector("#board.playable");
  assert.equal((await linesOf(page, ".drawn")).length, 2);
  await fromMenu(page, "#menu-design");
  await page.selectOption("#rule", "lives");
  const declared = JSON.parse(sim("list", "lives", "--plugin-dir=lives/build", "--json")).components[0].parameters;
  assert.deepEqual(await page.$$eval("[data-key]", (nodes) => nodes.map((node) => node.getAttribute("data-key"))), declared.map(({ name }: { name: string }) => name));
});

test("the main flows work in Firefox", async () => {
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? programPath("firefox-esr") });
  try {
    // Debian's Firefox cannot pretend to have these.
    const page = await browser.newPage({ ...desktop, colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null });
    page.setDefaultTimeout(120_000);
    await visit(page, await served());
    await play(page, "1-2", "line");
    await page.waitForSelector("#board.playable");
    await page.reload();
    await page.waitForSelector(".drawn >> nth=1", { state: "attached" });

    await fromMenu(page, "#menu-design");
    await page.selectOption("#dots", "7");
    await shows(page, "#design-rules", /7 dots/);
    await use(page, "#share-design");
    await visit(page, await page.inputValue("#link"));
    await use(page, "#yes");
    await page.waitForSelector('#board [data-dot="7"]');

    await fromMenu(page, "#menu-puzzles");
    await use(page, "#give-up");
    await shows(page, "#detail", /wins in 2 moves/);
    await fromMenu(page, "#menu-learn");
    await page.check("#valued");
    await page.waitForSelector(".badge.loss >> nth=20");
    await fromMenu(page, "#menu-class");
    await page.fill("#names", "Ada\nBo\nCy");
    await use(page, "#start-event");
    await page.click(".name");
    await shows(page, "#ranking tbody", /^1\D+1.*1.*0/);
  } finally {
    await browser.close();
  }
});
