// No ordinary tap loses a game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import type { Page } from "playwright-core";
import {
  desktop,
  fromMenu,
  linesOf,
  onPage,
  openRecord,
  people,
  phone,
  play,
  saved,
  savedRecord,
  served,
  setUp,
  shows,
  sim,
  text,
  use,
  visit,
} from "./harness";
import { linkTo, scanned } from "./links";

const boardIsEmpty = (page: Page): Promise<unknown> => page.waitForSelector("#board .drawn", { state: "detached" });
const focused = (page: Page, selector: string): Promise<unknown> => page.waitForSelector(`${selector}:focus`);
const lastLine = (path: string): { moves: string[] } =>
  JSON.parse(readFileSync(path, "utf8").trim().split("\n").at(-1) ?? "");
const stored = (page: Page): Promise<{ id: string }[]> =>
  page.evaluate(() => JSON.parse(localStorage["sim.recent"]).games);

async function takeUpLatest(page: Page): Promise<void> {
  await fromMenu(page, "#menu-recent");
  await use(page, ".recent li:first-child .take-up");
  await page.waitForSelector("#recent", { state: "detached" });
}

async function playFrom(page: Page, moves: string): Promise<void> {
  await fromMenu(page, "#menu-learn");
  await page.fill("#moves", moves);
  await use(page, "#use-moves");
  await page.waitForSelector(`.drawn[data-line="${moves.slice(-3)}"]`, { state: "attached" });
  await use(page, "#play-here");
  await page.waitForSelector("#new-game");
}

describe("recent games", { concurrency: 2 }, () => {
  onPage("take whatever game another one replaces, unasked", desktop, async (page) => {
    await visit(page, await served());
    await setUp(page, "scored", ["human", "careless"]);
    assert.equal(await page.isVisible("#open-recent"), false, "an untouched game is not kept");
    await play(page, "1-2");
    await page.waitForSelector("#board.playable");
    const lines = await linesOf(page, ".drawn");
    const ways: Record<string, () => Promise<unknown>> = {
      "New game": () => use(page, "#new-game"),
      "another level": () => page.selectOption("#level", "hard"),
      "Set up": () => setUp(page, "reverse", []),
      "Play it": () => fromMenu(page, "#menu-design").then(() => use(page, "#play-design")),
      "Play from here": () => playFrom(page, "3-4 5-6"),
      "a friend": () => fromMenu(page, "#menu-friend").then(() => use(page, "#invite")),
      "a link": async () => visit(page, await linkTo({ setup: { variant: "five-point" } })),
    };
    for (const [name, replace] of Object.entries(ways)) {
      await replace();
      await page.waitForFunction(
        () => document.querySelector("#new-game") && !document.querySelector('.drawn[data-line="1-2"]'),
      );
      await takeUpLatest(page);
      assert.deepEqual([await text(page, "#round"), await linesOf(page, ".drawn")], ["Round 1 of 10", lines], name);
      assert.equal(await page.inputValue("#level"), "careless", name);
    }
  });

  onPage("outlast a reload, and can be downloaded or removed", phone, async (page) => {
    await setUp(page, "standard", people, () => page.fill(".name >> nth=0", "<b>Ada</b>"));
    await play(page, "1-2 4-5 1-3 4-6 2-3");
    await use(page, "#next");
    await boardIsEmpty(page);
    await page.reload();
    await use(page, "#open-recent");
    await shows(page, ".take-up", /<b>Ada<\/b> and Player 2.*Player 2 wins/);
    assert.match(sim("replay", await saved(page, ".recent .save")), /closed the triangle 1-2-3.*Checked 1 round/s);
    await use(page, ".recent .forget");
    await use(page, "#yes");
    await page.waitForSelector(".take-up", { state: "detached" });
    assert.deepEqual(await stored(page), []);
  });

  /** Makes the list of copies of the game on the board: an unfinished one last, behind ten that count as finished. */
  const fillList = (page: Page): Promise<void> =>
    page.evaluate(() => {
      const games = Array.from({ length: 11 }, (_, index) => ({
        ...JSON.parse(localStorage["sim.match"]),
        id: String(index),
        finished: index < 10,
      }));
      localStorage["sim.recent"] = JSON.stringify({ version: 1, games });
    });

  onPage("give up finished games first, for their number and for room", desktop, async (page) => {
    await setUp(page, "standard", people);
    await play(page, "1-2 4-5 1-3 4-6 2-3");
    await fillList(page);
    await page.reload();
    await use(page, "#next");
    await boardIsEmpty(page);
    assert.equal(
      (await stored(page))
        .slice(1)
        .map(({ id }) => id)
        .join(),
      "0,1,2,3,4,5,6,7,8,10",
    );

    await play(page, "2-6");
    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2)
        try {
          localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
        } catch {
          continue; // with half as much
        }
    });
    await use(page, "#new-game");
    await boardIsEmpty(page);
    const kept = await stored(page);
    assert.deepEqual([kept.length < 12, kept.at(-1)?.id, await page.isVisible("#notice")], [true, "10", false]);
    await page.reload();
    await takeUpLatest(page);
    assert.deepEqual(await linesOf(page, ".drawn"), ["2-6"]);
  });

  onPage(
    "last as long as the tab where nothing can be stored, and the page says so",
    desktop,
    async (page) => {
      await setUp(page, "standard", people);
      await play(page, "1-2");
      await use(page, "#new-game");
      await shows(page, "#notice", /cannot store your games/);
      await takeUpLatest(page);
      assert.deepEqual(await linesOf(page, ".drawn"), ["1-2"]);
      await visit(page, await linkTo({ setup: { variant: "five-point" } }));
      await page.reload();
      await page.waitForFunction(() => document.querySelectorAll("#board .dot").length === 5);
    },
    'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }',
  );

  onPage("keep a stored game that this page cannot open", desktop, async (page) => {
    await page.evaluate(
      () => (localStorage["sim.match"] = JSON.stringify({ version: 1, record: "of another page\n" })),
    );
    await page.reload();
    await play(page, "1-2");
    await use(page, "#open-recent");
    await shows(page, ".take-up", /cannot open this game/);
    assert.equal(readFileSync(await saved(page, ".recent .save"), "utf8"), "of another page\n");
  });
});

describe("the game on the screen", { concurrency: 2 }, () => {
  onPage("is resigned only after a question, and keeps the focus", desktop, async (page) => {
    await setUp(page, "three-way", [...people, "human"]);
    await use(page, "#resign");
    await shows(page, "#question", /Does Player 1 resign/);
    await use(page, "#no");
    await focused(page, "#resign");
    assert.equal(await text(page, "#headline"), "Player 1 to move");
    for (const then of ["#board .dot", "#next"]) {
      await page.waitForTimeout(650);
      await use(page, "#resign");
      await use(page, "#yes");
      await focused(page, then);
    }
    assert.equal(await text(page, "#headline"), "Player 3 wins");
  });

  onPage("is what Download saves", desktop, async (page) => {
    await setUp(page, "standard", people);
    await play(page, "1-2 4-5");
    const unfinished = await savedRecord(page);
    assert.match(sim("replay", unfinished), /1-2.*4-5.*Checked 0 rounds/s);

    await fromMenu(page, "#menu-learn");
    await play(page, "2-6 3-6");
    assert.deepEqual(lastLine(await savedRecord(page)).moves, ["2-6", "3-6"]);

    await openRecord(page, `${process.cwd()}/tests/samples/record-1.jsonl`);
    await page.waitForSelector("#shown-round");
    assert.deepEqual(readFileSync(await savedRecord(page)), readFileSync("tests/samples/record-1.jsonl"));

    await openRecord(page, unfinished);
    await use(page, "#play-on");
    await page.waitForSelector("#new-game");
    await play(page, "1-3");
    assert.deepEqual(await linesOf(page, ".drawn"), ["1-2", "1-3", "4-5"]);
    await use(page, "#new-game");
    await boardIsEmpty(page);
  });

  onPage("scores only the player's own lines after Play from here, and New game is empty", desktop, async (page) => {
    await setUp(page, "reverse", []);
    await playFrom(page, "1-2 4-5 1-3 3-5");
    await page.selectOption("#level", "easy");
    await shows(page, "#seats", /Easy/);
    await page.reload();
    await play(page, "2-3");
    assert.deepEqual([await text(page, "#headline"), await text(page, "#score")], ["You win!", "1"]);
    await use(page, "#new-game");
    await boardIsEmpty(page);
    assert.equal(await text(page, "#best"), "–");

    await playFrom(page, "1-2 4-5");
    await page.check("#practice");
    assert.equal(await page.isDisabled("#undo"), true);
  });

  onPage("is shared as a game or a round, and a received link outlasts a reload", desktop, async (page) => {
    await visit(page, await served());
    await setUp(page, "reverse", people, () => page.fill(".name >> nth=0", "<b>Ada</b>"));
    await play(page, "1-2 4-5 1-3");
    await use(page, "#resign");
    await use(page, "#yes");
    await page.waitForSelector("#next");
    await fromMenu(page, "#menu-share");
    const game = await page.inputValue("#link");
    assert.equal(await scanned(page), game);
    await page.check('[value="round"]');
    await page.waitForFunction((old) => document.querySelector<HTMLInputElement>("#link")?.value !== old, game);
    const round = await page.inputValue("#link");
    await page.keyboard.press("Escape");
    await setUp(page, "five-point", people);

    const other = await visit(await page.context().newPage(), round);
    await shows(other, "#status", /<b>Ada<\/b> wins.*Player 2 resigned/);
    await other.reload();
    await shows(other, "#status", /<b>Ada<\/b> wins.*Player 2 resigned/);
    await visit(other, game);
    await shows(other, "#title", /Reverse/);
    await play(other, "2-3");
    await other.reload();
    await shows(other, "#title", /Reverse/);
    assert.deepEqual([new URL(other.url()).hash, await linesOf(other, ".drawn")], ["", ["2-3"]]);
  });
});
