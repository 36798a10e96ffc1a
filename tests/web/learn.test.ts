// The analysis board, puzzles and worksheets, held against `sim solve`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import {
  chooseGame,
  desktop,
  fromMenu,
  linesOf,
  onPage,
  people,
  play,
  press,
  saved,
  setUp,
  shows,
  simJson,
  text,
  use,
} from "./harness";

function winningMoves(variant: string, moves: string): string[] {
  const all: { move: string; value: string }[] = simJson(
    "solve",
    variant,
    `--moves=${moves}`,
    "--each",
    "--jobs=1",
  ).moves;
  return all
    .filter(({ value }) => value === "win")
    .map(({ move }) => move)
    .sort();
}

describe("learning", { concurrency: 2 }, () => {
  onPage("a pasted position has values, best play and a picture", desktop, async (page) => {
    await fromMenu(page, "#menu-learn");
    await page.fill("#moves", "1-2 9-9");
    await use(page, "#use-moves");
    await shows(page, "#moves-problem", /^Move 2: There is no dot 9/);
    await page.fill("#moves", '1. 1–2, 2. 34 "1 - 3"');
    await use(page, "#use-moves");
    await shows(page, "#step", /Move 3 of 3/);
    await page.check("#valued");
    await page.waitForSelector(".badge.win");
    assert.deepEqual(await linesOf(page, ".badge.win"), winningMoves("standard", "1-2 3-4 1-3"));
    assert.equal(readFileSync(await saved(page, "#save-picture"), "utf8").match(/>W</g)?.length, 7);

    const { line } = simJson("solve", "--moves=1-2 3-4 1-3", "--line", "--jobs=1");
    await use(page, "#best-move");
    await shows(page, "#step", new RegExp(`Move 4 of ${3 + line.length}`));
    await use(page, "#to-last");
    await shows(page, "#headline", /Player 2 wins/);
    assert.equal(await page.inputValue("#moves"), `1-2 3-4 1-3 ${line.join(" ")}`);
  });

  onPage("a position is set up in any order, and played on", desktop, async (page) => {
    await fromMenu(page, "#menu-learn");
    await use(page, "#place");
    await page.waitForSelector("#placed");
    for (const line of ["1-2", "1-3"]) await press(page, line);
    await shows(page, "#seats", /Lines left: 13/);
    await use(page, "#placed");
    await shows(page, "#notice", /No order of moves/);
    await use(page, '[data-ink="1"]');
    await press(page, "4-5");
    await use(page, "#placed");
    assert.equal(await page.inputValue("#moves"), "1-2 4-5 1-3");
    await use(page, "#play-here");
    await shows(page, "#headline", /Your turn/);
    assert.deepEqual(await linesOf(page, ".drawn"), ["1-2", "1-3", "4-5"]);
  });

  for (const variant of ["standard", "reverse"])
    onPage(`each puzzle of ${variant} has just one answer, and a seed gives the same again`, desktop, async (page) => {
      await setUp(page, variant, []);
      await fromMenu(page, "#menu-puzzles");
      for (const [grade, least, most] of [
        ["hard", 5, 15],
        ["medium", 3, 4],
        ["easy", 1, 2],
      ] as const) {
        await page.selectOption("#grade", grade);
        await shows(page, "#headline", /One line wins/);
        await use(page, "#sheet-puzzles");
        await page.waitForSelector("#key");
        const key = await page.$$eval("#key figcaption", (nodes) =>
          nodes.map((node) => [node.dataset.moves ?? "", node.textContent ?? ""]),
        );
        assert.equal(new Set(key.map(([moves]) => moves)).size, 6);
        for (const [moves, answer] of key) {
          assert.deepEqual(winningMoves(variant, moves), [/\d-\d/.exec(answer)?.[0]]);
          const length = Number(/in (\d+) moves/.exec(answer)?.[1] ?? 1);
          assert.ok(length >= least && length <= most, answer);
        }
        if (grade === "easy")
          assert.equal((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)?.length, 2);
        await page.getByText("Back to the puzzles").press("Enter");

        const [right] = winningMoves(variant, key[0][0]);
        await press(page, (await linesOf(page, ".open")).filter((line) => line !== right)[0]);
        assert.match(await text(page, "#detail"), /does not win/);
        await press(page, right);
        assert.equal(await text(page, "#headline"), "That is the line");
      }
      await use(page, "#sheet-blank");
      assert.deepEqual([await page.locator(".open").count(), await page.locator("#key").count()], [6 * 15, 0]);
    });
});

describe("in games other than the classic one", { concurrency: 2 }, () => {
  onPage(
    "the analysis board refuses moves and captions its picture in Portuguese",
    { locale: "pt-BR" },
    async (page) => {
      await fromMenu(page, "#menu-learn");
      await chooseGame(page, "snake");
      await page.waitForSelector("#prompt");
      for (const [moves, reason] of [
        ["1-2 5-6", /^Jogada 2: 5-6 não encosta/],
        ["1-2 1-2", /^Jogada 2: 1-2 já/],
        ["olá", /^Jogada 1: “olá” não é/],
      ] as const) {
        await page.fill("#moves", moves);
        await use(page, "#use-moves");
        await shows(page, "#moves-problem", reason);
      }
      await play(page, "1-2");
      const picture = readFileSync(await saved(page, "#save-picture"), "utf8");
      assert.match(picture, /Jogador 1 jogou 1-2/);
      assert.doesNotMatch(picture, /Seat|Player|to move/);
    },
  );

  onPage("pens can be changed, placed and puzzled over", desktop, async (page) => {
    await setUp(page, "either-colour", people);
    await fromMenu(page, "#menu-learn");
    await use(page, '[data-action="pen1"]');
    await use(page, '[data-action="pen2"]');
    await page.waitForSelector('[data-action="pen2"][aria-pressed="true"]');
    assert.deepEqual([await page.inputValue("#moves"), await text(page, "#step")], ["pen2", "Move 1 of 1"]);

    await use(page, "#place");
    await use(page, '[data-ink="1"]');
    for (const line of ["1-2", "1-3"]) await press(page, line);
    await use(page, "#placed");
    assert.equal(await page.inputValue("#moves"), "pen2 1-2 pen2 1-3");

    await fromMenu(page, "#menu-puzzles");
    await page.waitForSelector("#board.playable");
    assert.match(await text(page, "#prompt"), /^Draw a line in \w+\.$/);
    await use(page, "#give-up");
    await shows(page, "#detail", /wins in 2 moves/);
  });

  onPage("a review finds a partner's slip", desktop, async (page) => {
    await setUp(page, "partners", [...people, ...people]);
    await play(page, "1-2 4-5 1-3 4-6 2-4 3-5 2-3");
    await page.check("#practice");
    await shows(page, "#advice", /With move 7, Player 3 closed a triangle \(2-3\)/);
  });
});
