// No finger, tab or timer loses anything, and a learner is told the truth.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import type { Page } from "playwright-core";
import {
  calmMs,
  desktop,
  dotsAt,
  drag,
  file,
  linesOf,
  middleOf,
  onPage,
  openRecord,
  people,
  phone,
  play,
  type Point,
  pointOn,
  press,
  scratch,
  setUp,
  shows,
  sim,
  tap,
  text,
  use,
  visit,
} from "./harness";

const shortRound = "1-2 4-5 1-3 4-6 2-3";
const drawn = (page: Page): Promise<string[]> => page.waitForTimeout(calmMs).then(() => linesOf(page, ".drawn"));

/** Without waiting between the two, which a busy machine would stretch. */
async function doubleTap(page: Page, [x, y]: Point, gapMs: number): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const began = Date.now() / 1000;
  await Promise.all(
    [0, gapMs].map(async (ms, index) => {
      await page.waitForTimeout(ms);
      const timestamp = began + ms / 1000;
      await Promise.all([
        device.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [{ x: x + 4 * index, y }],
          timestamp,
        }),
        device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
      ]);
    }),
  );
}

async function assertInView(page: Page, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    const boxes = await page.$$eval(selector, (nodes) =>
      nodes.map((node) => {
        const { top, left, bottom, right } = node.getBoundingClientRect();
        return (
          top >= 0 &&
          left >= 0 &&
          bottom <= innerHeight + 1 &&
          right <= innerWidth &&
          bottom > top &&
          node.scrollWidth <= node.clientWidth + 1
        );
      }),
    );
    assert.deepEqual([...new Set(boxes)], [true], selector);
  }
}

describe("a finger", { concurrency: 2 }, () => {
  onPage("plays nothing by a swipe, or by a tap on a coloured line", phone, async (page) => {
    await setUp(page, "standard", people);
    await play(page, "1-4", "drag");
    await page.waitForTimeout(calmMs);
    await drag(page, await pointOn(page, "5-6", 0.5), await pointOn(page, "2-3", 0.5));
    for (const share of [0.25, 0.3, 0.5, 0.55, 0.72]) await tap(page, await pointOn(page, "1-4", share));
    await page.setViewportSize({ width: 320, height: 380 });
    await drag(page, await pointOn(page, "3-4", 0.5), await pointOn(page, "1-2", 0.5));
    assert.deepEqual(await drawn(page), ["1-4"]);
    assert.ok((await page.evaluate(() => scrollY)) > 0, "the swipe scrolls");
  });

  onPage("acts once with a double tap", phone, async (page) => {
    await setUp(page, "scored", people);
    await doubleTap(page, await pointOn(page, "2-5", 0.42), 150);
    assert.deepEqual(await drawn(page), ["2-5"]);
    const [one, three] = await dotsAt(page, ["1", "3"]);
    await tap(page, one);
    await doubleTap(page, three, 150);
    assert.deepEqual([await drawn(page), await page.locator('.dot[aria-pressed="true"]').count()], [["1-3", "2-5"], 0]);

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await setUp(page, "four-colour", [...people, ...people]);
    await doubleTap(page, await middleOf(page, "#resign"), 150);
    await page.waitForTimeout(calmMs);
    await doubleTap(page, await middleOf(page, "#yes"), 150);
    assert.deepEqual([await drawn(page), await page.locator("#seats .out .who").allTextContents()], [[], ["Player 1"]]);
  });

  onPage(
    "finds all that matters in view and in its place, with eight people",
    { ...phone, locale: "pt-BR" },
    async (page) => {
      await setUp(page, "four-colour", [], async () => {
        for (let count = 5; count <= 8; count++)
          await use(page, "#add-player").then(() => page.waitForSelector(`.player >> nth=${count - 1}`));
        for (let index = 0; index < 8; index++) await page.locator(".playedBy").nth(index).selectOption("human");
        await page.fill("#rounds", "0");
        await page.waitForSelector("#setup-problem:visible");
        await assertInView(page, "#setup-problem", "#start");
        await page.fill("#rounds", "8");
      });
      await page.check("#practice");
      await page.evaluate(() => scrollTo(0, 0));
      const fixed = ["#board", "#undo", "#resign", "#seats"];
      const places = (): Promise<Point[]> => Promise.all(fixed.map((selector) => middleOf(page, selector)));
      const before = await places();
      await play(page, "1-2");
      for (let out = 1; out <= 7; out++) {
        await page.waitForTimeout(calmMs).then(() => page.tap("#resign"));
        await use(page, "#yes");
        await page.waitForSelector(`#seats .out >> nth=${out - 1}`);
      }
      await assertInView(page, ...fixed, "h1", "#headline", "#next", "#seats .points", "nav button:visible");
      assert.deepEqual(await places(), before);
    },
  );

  onPage("finds no dot still picked in a new game", phone, async (page) => {
    await tap(page, (await dotsAt(page, ["1"]))[0]);
    await page.waitForSelector('.dot[aria-pressed="true"]');
    await use(page, "#new-game");
    await page.waitForSelector('.dot[aria-pressed="true"]', { state: "detached" });
  });

  onPage("reads Help from the top", phone, async (page) => {
    await page.tap("#open-help");
    await assertInView(page, "#help-title");
    assert.equal(await page.$eval("#help", (dialog) => dialog.scrollTop), 0);
  });
});

describe("a series", { concurrency: 2 }, () => {
  onPage("is followed by a second tab, even one that has slept", desktop, async (page) => {
    const awake = await visit(await page.context().newPage(), file);
    const asleep = await page.context().newPage();
    await asleep.addInitScript('addEventListener("storage", (event) => event.stopImmediatePropagation())');
    await visit(asleep, file);
    await setUp(page, "scored", people);
    await play(page, shortRound);
    await shows(awake, "#headline", /Player 2 wins/);
    await press(asleep, "5-6");
    await shows(asleep, "#notice", /Another tab/);
    await shows(asleep, "#headline", /Player 2 wins/);
    await page.reload();
    await shows(page, "#headline", /Player 2 wins/);
  });

  onPage("keeps its result and a review, with the automatic next round on", desktop, async (page) => {
    await page.clock.install();
    await setUp(page, "standard", people, () => page.fill("#rounds", "2"));
    await page.check("#auto-next");
    await page.check("#practice");
    await play(page, shortRound);
    await shows(page, "#advice", /closed a triangle/);
    await page.clock.runFor(20_000);
    await page.uncheck("#practice");
    assert.equal(await text(page, "#round"), "Round 1 of 2");
    await page.clock.runFor(5000);
    await play(page, shortRound);
    await page.clock.runFor(20_000);
    await page.waitForTimeout(calmMs);
    assert.match(await text(page, "#status"), /^The match is a tie.*Last round: Player 1 wins/s);
  });

  onPage("is won by a team as a team", desktop, async (page) => {
    await setUp(page, "partners", [...people, ...people], () => page.fill("#rounds", "2"));
    for (const resigner of ["Player 1", "Player 2"]) {
      await shows(page, "#headline", new RegExp(`${resigner} to move`));
      if (resigner === "Player 2") await play(page, "1-2");
      await use(page, "#resign");
      await use(page, "#yes");
      if (resigner === "Player 1") await use(page, "#next");
    }
    await shows(page, "#headline", /^Player 2 and Player 4 won the match$/);
  });

  onPage("leaves each person their colour, and lists a shared one once", desktop, async (page) => {
    const colours = (): Promise<(string | null)[]> =>
      page.$$eval("#seats .seat line", (nodes) => nodes.map((node) => node.getAttribute("stroke")));
    await setUp(page, "shared-colour", people);
    await play(page, "1-2");
    assert.equal((await text(page, "#seats")).match(/1-2/g)?.length, 1);
    await setUp(page, "scored", people, () => page.selectOption(".colour >> nth=1", "blue").then(() => {}));
    await play(page, shortRound);
    const before = await colours();
    await use(page, "#next");
    await shows(page, "#round", /Round 2/);
    assert.deepEqual([await colours(), new Set(before).size], [before, 2]);
  });

  onPage("shows a record's score so far, and says if it is cut short", desktop, async (page) => {
    sim("match", "scored", "--players=hard,careless", "--seed=1", "--out=whole.jsonl");
    const lines = readFileSync(join(scratch, "whole.jsonl"), "utf8").split("\n");
    writeFileSync(join(scratch, "cut.jsonl"), `${lines.slice(0, 5).join("\n")}\n${lines[5].slice(0, 30)}`);
    await openRecord(page, "cut.jsonl");
    await shows(page, "#advice", /cut short: it has 4 of 10 rounds/);
    assert.match(await text(page, "#advice"), /last round in the file is only half written/);
    const total = async (): Promise<number> =>
      (await page.locator("#seats .points").allInnerTexts()).reduce((sum, points) => sum + Number(points), 0);
    assert.deepEqual([await total(), await page.locator("#seats .who").allInnerTexts()], [0, ["Hard", "Careless"]]);
    await page.fill("#shown-round", "3");
    await shows(page, "#round", /Round 3/);
    assert.equal(await total(), 2);
    await use(page, "#to-last");
    await shows(page, "#headline", /wins/);
    assert.equal(await total(), 3);
  });
});

describe("a learner", { concurrency: 2 }, () => {
  onPage("has a resignation reviewed as one, and takes back only that", desktop, async (page) => {
    await setUp(page, "standard", people);
    await page.check("#practice");
    await play(page, "1-2 3-4 1-3");
    await use(page, "#resign");
    await use(page, "#yes");
    await shows(page, "#advice", /Player 2 resigned with a win still to be had\. The move was 1-4\./);
    await use(page, "#undo");
    await shows(page, "#headline", /Player 2 to move/);
    assert.deepEqual(await linesOf(page, ".drawn"), ["1-2", "1-3", "3-4"]);
  });
});
