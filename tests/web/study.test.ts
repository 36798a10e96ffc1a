// What is being studied outlasts a reload, and a record can be stepped through.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import type { Page } from "playwright-core";
import {
  chooseGame,
  desktop,
  fromMenu,
  linesOf,
  onPage,
  openRecord,
  people,
  play,
  press,
  scratch,
  setUp,
  shows,
  sim,
  text,
  use,
} from "./harness";

/** The first rounds of a match that was meant to have a million. */
function beginningOfAMatch(name: string, rounds: number, ...options: string[]): string {
  sim("match", "--players=random,random", `--rounds=${rounds}`, "--seed=1", `--out=${name}`, ...options);
  const record = readFileSync(join(scratch, name), "utf8").replace(`"rounds": ${rounds}`, '"rounds": 1000000');
  writeFileSync(join(scratch, name), record);
  return record;
}

const drawn = (page: Page): Promise<string[]> => linesOf(page, "#board .drawn");

describe("a reload", { concurrency: 2 }, () => {
  onPage("keeps the analysis board, until the game has something new to show", desktop, async (page) => {
    await setUp(page, "standard", people);
    await play(page, "5-6");
    await fromMenu(page, "#menu-learn");
    await chooseGame(page, "reverse");
    await shows(page, "#game", /Reverse/);
    await page.fill("#moves", "1-2 3-4 1-3");
    await use(page, "#use-moves");
    await shows(page, "#step", /Move 3 of 3/);
    await use(page, "#to-previous");
    await shows(page, "#step", /Move 2 of 3/);
    await page.check("#valued");
    await page.reload();
    await page.waitForSelector(".badge");
    assert.deepEqual([await text(page, "#step"), await drawn(page)], ["Move 2 of 3", ["1-2", "3-4"]]);
    assert.match(await text(page, "#game"), /Reverse/);

    await use(page, "#place");
    await page.waitForSelector("#placed");
    await press(page, "2-5");
    await page.reload();
    await page.waitForSelector("#placed");
    assert.deepEqual(await drawn(page), ["1-2", "2-5", "3-4"]);
    await use(page, "#leave-placing");

    await use(page, "#back");
    await page.reload();
    await fromMenu(page, "#menu-learn");
    await shows(page, "#step", /Move 2 of 3/);
    await use(page, "#back");
    await play(page, "1-2 4-5 1-3 4-6");
    await fromMenu(page, "#menu-learn");
    await shows(page, "#step", /Move 5 of 5/);
  });

  onPage("keeps a puzzle and the lines that were tried", desktop, async (page) => {
    await fromMenu(page, "#menu-puzzles");
    await page.waitForSelector("#board.playable");
    await page.selectOption("#grade", "medium");
    await use(page, "#next-puzzle");
    await shows(page, "#status", /Puzzle 2.*One line wins/);
    const { answer } = JSON.parse(await page.evaluate(() => localStorage["sim.puzzle"]));
    const wrong = (await linesOf(page, ".open")).filter((line) => line !== answer)[0];
    await press(page, wrong);
    const lines = await drawn(page);
    await page.reload();
    await shows(page, "#status", new RegExp(`Puzzle 2.*${wrong} does not win`));
    assert.deepEqual([await drawn(page), await page.inputValue("#grade")], [lines, "medium"]);
    await press(page, answer);
    await shows(page, "#headline", /That is the line/);
  });

  onPage("keeps a record at its round and move, which counts the rounds that it has", desktop, async (page) => {
    beginningOfAMatch("start.jsonl", 3);
    await openRecord(page, "start.jsonl");
    await shows(page, "#round", /^Round 1 of 3$/);
    await shows(page, "#advice", /it has 3 of 1,000,000 rounds/);
    await use(page, "#following-round");
    await shows(page, "#round", /^Round 2 of 3$/);
    await use(page, "#to-following");
    await shows(page, "#step", /Move 1 of/);
    const lines = await drawn(page);
    await page.reload();
    await shows(page, "#status", /Round 2 of 3/);
    assert.deepEqual(await drawn(page), lines);
    await use(page, "#following-round");
    await page.waitForSelector('#following-round[aria-disabled="true"]');
    await use(page, "#previous-round");
    await shows(page, "#round", /^Round 2 of 3$/);
  });

  onPage("says that a record is too large to keep, and does not show an older one", desktop, async (page) => {
    const record = beginningOfAMatch("small.jsonl", 2);
    await openRecord(page, "small.jsonl");
    await shows(page, "#round", /of 2/);
    writeFileSync(join(scratch, "large.jsonl"), record.replace("{", `{${" ".repeat(1_000_000)}`));
    await openRecord(page, "large.jsonl");
    await shows(page, "#advice", /too large to keep/);
    await page.reload();
    await shows(page, "#notice", /^large.jsonl was too large to keep/);
    await shows(page, "#headline", /Your turn/);
  });

  onPage(
    "opens the samples of an analysis, a puzzle and a record",
    desktop,
    async (page) => {
      const visit = (screen: string): Promise<unknown> =>
        page.evaluate((name) => (location.hash = name), screen).then(() => page.reload());
      await visit("learn");
      await shows(page, "#step", /Move 2 of 3/);
      await visit("puzzles");
      await shows(page, "#status", /Puzzle 2.*does not win/);
      await visit("record");
      await shows(page, "main", /Round 2 of 3.*Move 1 of/);
    },
    `Object.assign(localStorage, ${readFileSync("tests/samples/page-1-study.json", "utf8")})`,
  );

  onPage(
    "starts afresh where what is stored makes no sense",
    desktop,
    async (page) => {
      await fromMenu(page, "#menu-learn");
      await shows(page, "#step", /Move 0 of 0/);
      await fromMenu(page, "#menu-puzzles");
      await shows(page, "#status", /Puzzle 1.*One line wins/);
      await page.evaluate(() => (location.hash = "record"));
      await shows(page, "#notice", /is not a record/);
      await shows(page, "#headline", /Your turn/);
    },
    `for (const key of ["study", "puzzle", "record", "record-place"]) localStorage["sim." + key] = JSON.stringify(
      { version: 1, game: { rule: 3 }, moves: [null, "9-9"], shown: 2, number: 4, name: "a", text: "{}" })`,
  );
});

onPage("a file that is no sound record is refused in the page's language", { locale: "pt-BR" }, async (page) => {
  const record = beginningOfAMatch("sound.jsonl", 2);
  for (const [content, reason] of [
    ["[board]\ndots = 7\n", /^bad.jsonl não é o registro de um jogo/],
    ["", /^bad.jsonl não é o registro de um jogo/],
    [record.replace('"version": 1', '"version": 99'), /^bad.jsonl foi salvo por um Sim mais novo/],
    [`${record.split("\n")[0]}\n`, /^bad.jsonl não tem nenhuma rodada/],
    [record.replace('"round": 2', '"round": 3'), /^bad.jsonl não pode ser aberto/],
  ] as const) {
    writeFileSync(join(scratch, "bad.jsonl"), content);
    await openRecord(page, "bad.jsonl");
    await shows(page, "#notice", reason);
  }
  beginningOfAMatch("long.jsonl", 10_001, "--dots=3");
  await openRecord(page, "long.jsonl");
  await shows(page, "#notice", /abre até 10\.000 rodadas/);
});
