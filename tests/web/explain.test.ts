// The screen alone tells each player's goal, what to do next, and why the round ended.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { desktop, fromMenu, onPage, phone, play, pointOn, press, saved, setUp, shows, text, use } from "./harness";

const named = (variant: string, names: string[], more = ""): string =>
  `extends = "${variant}"\n${more}\n${names.map((name) => `[[players]]\nplugin = "human"\nname = "${name}"\n`).join("")}`;
const begin = (page: Page, variant: string, more = "", names = ["Ada", "Bo"]): Promise<void> =>
  setUp(page, named(variant, names, more), []);
const rows = async (page: Page): Promise<string[]> =>
  page.$$eval("#seats .about", (nodes) => nodes.map((node) => node.textContent ?? ""));
const marks = (page: Page): Promise<string[]> =>
  page.$$eval("#board [data-mark]", (nodes) => nodes.map((node) => node.getAttribute("data-mark") ?? "").sort());

onPage("goals, news, refusals and marks are on the screen", phone, async (page) => {
  assert.equal(await page.locator("#prompt, .aim").count(), 0);

  await begin(page, "maker-breaker", "[board]\ndots = 3\n[match]\nrounds = 2");
  assert.deepEqual(await rows(page), ["Ada needs a triangle", "Bo must stop Ada from making a triangle"]);
  await play(page, "1-2 1-3 2-3");
  await shows(page, "#detail", /^Bo stopped Ada from making a triangle. The board is full.$/);
  await use(page, "#next");
  await shows(page, "#seats", /Bo needs a triangle/);
  assert.equal((await rows(page))[0], "Ada must stop Bo from making a triangle");

  await begin(page, "snake");
  await play(page, "1-2");
  await press(page, "5-6");
  await shows(page, "#detail.refusal", /^5-6 does not touch the last line.$/);
  assert.deepEqual(await marks(page), ["1", "1-2", "2"]);
  await shows(page, "#prompt", /Draw a line from a marked dot. The last line./);

  await begin(page, "boxes");
  await play(page, "1-2 2-6 5-6 1-5");
  await shows(page, "#detail", /Bo closed a square and scored 1 point. Bo draws again./);
  assert.deepEqual(await marks(page), ["1-2-6-5"]);

  await begin(page, "partners", "", ["Ada", "Bo", "Cy", "Di"]);
  assert.deepEqual(await rows(page), ["Ada and Cy must avoid a triangle", "Bo and Di must avoid a triangle"]);
});

onPage("a lost life is still told once the computer has answered", desktop, async (page) => {
  await setUp(page, 'extends = "two-lives"\n[rule]\ngiven = [["1-2", "2-3"], []]', ["human", "safe"]);
  await shows(page, "#seats", /You lose a life for a triangle/);
  await play(page, "1-3");
  await shows(page, "#detail", /^You closed a triangle and lost a life. Safe played/);
});

onPage("a pen is a coloured button, and can be changed until the line is drawn", desktop, async (page) => {
  await begin(page, "either-colour");
  await shows(page, "#prompt", /Pick a colour/);
  await press(page, "1-2");
  await shows(page, "#detail", /Pick a colour first/);
  assert.deepEqual(await page.locator("#pens button").allInnerTexts(), ["Blue", "Red"]);
  for (const pen of ["pen1", "pen2"]) {
    await use(page, `[data-action="${pen}"]`);
    await page.waitForSelector(`[data-action="${pen}"][aria-pressed="true"]`);
  }
  await page.mouse.move(...(await pointOn(page, "1-2")));
  assert.equal(await page.getAttribute('[data-preview="1-2"]', "stroke"), "#e0403a");
  await play(page, "1-2");
  assert.equal(await page.getAttribute('.drawn[data-line="1-2"]', "stroke"), "#e0403a");
  assert.equal(await text(page, "#headline"), "Bo to move");
});

onPage(
  "black shows in the dark, and long names show where they differ",
  { ...phone, colorScheme: "dark" },
  async (page) => {
    const players = ["Santos", "Costa"].map(
      (name) => `[[players]]\nplugin = "human"\nname = "Maria Eduarda da Silva ${name}"\n`,
    );
    await setUp(page, `extends = "standard"\n${players[0]}colour = "#000000"\n${players[1]}`, []);
    await play(page, "1-2");
    const red = await page.$eval(".drawn", (line) => Number(/[\d.]+/.exec(getComputedStyle(line).stroke)?.[0]));
    assert.ok(red > 0.5, `${red} is too dark`);
    const ends = await page.$$eval(".who > :last-child", (nodes) =>
      nodes.map((node) => (node.scrollWidth <= node.clientWidth ? node.textContent : "cut")),
    );
    assert.deepEqual(ends, ["Santos", "Costa"]);
  },
);

onPage(
  "a game that leaves the board takes its picked dot along, and a series says where it went",
  desktop,
  async (page) => {
    await begin(page, "scored");
    await play(page, "1-2 4-5 1-3 4-6 2-3");
    await use(page, "#next");
    await play(page, "1-2");
    await use(page, "#new-game");
    await shows(page, "#notice", /Recent games/);
    await page.press('[data-dot="3"]', "Enter");
    await fromMenu(page, "#menu-recent");
    await use(page, ".recent li:first-child .take-up");
    await shows(page, "#round", /Round 2/);
    assert.equal(await page.locator('.dot[aria-pressed="true"]').count(), 0);
  },
);

onPage("an unfinished round can be pictured, and brought to the analysis board", desktop, async (page) => {
  await begin(page, "snake");
  await play(page, "1-2");
  await fromMenu(page, "#menu-share");
  assert.match(readFileSync(await saved(page, "#share-picture"), "utf8"), /Ada must avoid a triangle/);
  await page.keyboard.press("Escape");
  await fromMenu(page, "#menu-learn");
  await use(page, "#show-round");
  await page.waitForSelector('.drawn[data-line="1-2"]');
});
