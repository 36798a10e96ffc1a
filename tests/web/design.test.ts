// Designing a game, and handing it on.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import type { Page } from "playwright-core";
import {
  desktop,
  file,
  fromMenu,
  linesOf,
  onPage,
  people,
  phone,
  play,
  pointOn,
  press,
  saved,
  served,
  setUp,
  shows,
  sim,
  simJson,
  tap,
  text,
  use,
  visit,
} from "./harness";

const field = (key: string): string => `.form > .parameters > [data-key="${key}"]`;
const linkTo = async (opening: unknown): Promise<string> =>
  `${await served()}#sim1=${deflateSync(JSON.stringify(opening)).toString("base64url")}`;

async function scanned(page: Page): Promise<string | undefined> {
  const [side, pixels] = await page.$eval("#qr", (code) => {
    const size = 4 * (code as SVGSVGElement).viewBox.baseVal.width;
    const canvas = new OffscreenCanvas(size, size).getContext("2d") as OffscreenCanvasRenderingContext2D;
    Object.assign(canvas, { fillStyle: "#fff" }).fillRect(0, 0, size, size);
    canvas.scale(4, 4);
    Object.assign(canvas, { fillStyle: "#000" }).fill(new Path2D(code.querySelector("path")?.getAttribute("d") ?? ""));
    return [size, canvas.getImageData(0, 0, size, size).data.join()] as const;
  });
  return jsQR(Uint8ClampedArray.from(pixels.split(","), Number), side, side)?.data;
}

describe("a design", { concurrency: 2 }, () => {
  onPage("is drawn by tapping, and its file works in sim", phone, async (page) => {
    await fromMenu(page, "#menu-design");
    await page.fill("#design-name", 'My "own" <i>game</i>');
    await tap(page, await pointOn(page, "1-4", 0.43, "#board-sketch svg"));
    await tap(page, await pointOn(page, "3-4", 0.5, `${field("pattern")} svg`));
    await page.fill(`${field("lives")} input[type=number]`, "0");
    await shows(page, "#design-problem", /rule.lives: must be a whole number from 1/);
    assert.equal(await page.isDisabled("#play-design"), true);
    await page.check(`${field("lives")} input[type=checkbox]`);
    await page.fill(`${field("lives")} input[type=number] >> nth=0`, "2");
    await page.fill(`${field("lives")} input[type=number] >> nth=1`, "1");
    await page.check(`${field("given")} input[type=checkbox]`);
    await press(page, "5-6", `${field("given")} .field:nth-child(2)`);
    await shows(page, "#design-rules", /14 lines.*5-6/);

    const path = await saved(page, "#save-toml");
    const { name, board, rule } = simJson("check", path);
    assert.deepEqual(
      [name, board.missing, rule.pattern, rule.lives, rule.given],
      ['My "own" <i>game</i>', ["1-4"], ["1-2", "1-3", "2-3", "3-4"], [2, 1], [[], ["5-6"]]],
    );
    assert.ok(
      sim("check", path)
        .replaceAll("\n# ", " ")
        .includes(await text(page, "#design-rules")),
    );

    await use(page, "#keep");
    await page.reload();
    await shows(page, "#designs", /My "own" <i>game<\/i>/);
    await use(page, "#play-design");
    await shows(page, "#title", /^My "own" <i>game<\/i>$/);
    assert.deepEqual(await linesOf(page, ".drawn"), ["5-6"]);
  });

  onPage("gets a form for any rule, and starts from any variant unchanged", desktop, async (page) => {
    await fromMenu(page, "#menu-design");
    for (const { name } of simJson("list").variants) {
      await page.selectOption("#game", name);
      await shows(page, "#design-toml", new RegExp(`^name = "${name}"`));
      const [made, given] = [simJson("check", await saved(page, "#save-toml")), simJson("check", name)];
      assert.deepEqual([made.board, made.rule], [given.board, given.rule]);
    }
    await page.selectOption("#rule", "several-lines");
    await page.fill(`${field("most")} input`, "2");
    await shows(page, "#design-toml", /most = 2/);
  });

  onPage("is analysed", desktop, async (page) => {
    await fromMenu(page, "#menu-design");
    await page.selectOption(`${field("closing")} select`, "wins");
    await shows(page, "#design-rules", /wins/);
    await use(page, "#analyse");
    await shows(page, "#verdict", /^Not fair: seat 1 has a clear lead.*With perfect play, seat 1 wins/);
    await page.selectOption("#dots", "7");
    await page.waitForSelector("#verdict", { state: "detached" });
  });
});

describe("sharing", { concurrency: 2 }, () => {
  onPage("gives links to a game and a round, which replace nothing unasked", desktop, async (page) => {
    await visit(page, await served());
    await setUp(page, "reverse", people, () => page.fill(".name >> nth=0", "<b>Ada</b>"));
    await play(page, "1-2 4-5 1-3");
    await use(page, "#resign");
    await fromMenu(page, "#menu-share");
    const game = await page.inputValue("#link");
    assert.equal(await scanned(page), game);
    await page.check('[value="round"]');
    await page.waitForFunction((old) => document.querySelector<HTMLInputElement>("#link")?.value !== old, game);
    const round = await page.inputValue("#link");
    await page.keyboard.press("Escape");
    await setUp(page, "five-point", people);
    await play(page, "2-3");

    const other = await visit(await page.context().newPage(), round);
    await shows(other, "#status", /<b>Ada<\/b> wins.*Player 2 resigned/);
    await visit(other, game);
    await use(other, "#no");
    assert.deepEqual([await text(other, "#title"), await linesOf(other, ".drawn")], ["Five-point", ["2-3"]]);
    await visit(other, game);
    await use(other, "#yes");
    await shows(other, "#title", /Reverse/);
    assert.equal(new URL(other.url()).hash, "");
  });

  onPage("refuses a link that is damaged, too large or wrong", desktop, async (page) => {
    const sound = await linkTo({ setup: { variant: "reverse" } });
    for (const [link, reason] of [
      [sound.slice(0, -6), /damaged/],
      [await linkTo({ setup: { variant: "x", toml: "#".repeat(2 ** 22) } }), /too large/],
      [await linkTo(null), /damaged/],
      [await linkTo({ game: {}, moves: [{}] }), /damaged/],
      [await linkTo({ game: {}, moves: ["1-2", "1-2"] }), /move 2: 1-2 is already coloured/],
      [await linkTo({ setup: { variant: "<img src=x>" } }), /<img src=x>/],
      [await linkTo({ game: { board: { dots: 99 } }, moves: [] }), /board.dots/],
    ] as const) {
      await visit(page, link);
      await shows(page, "#notice", reason);
      await page.click("#notice button");
      assert.equal(await text(page, "#title"), "Standard");
    }
  });

  onPage("offers a copy from a file, which leaves the stored game alone", desktop, async (page) => {
    await play(page, "1-2");
    await fromMenu(page, "#menu-design");
    await page.fill("#design-name", "</script><!--");
    await page.selectOption("#dots", "7");
    await shows(page, "#design-rules", /7 dots/);
    await use(page, "#share-design");
    assert.match(await text(page, "#no-link"), /a file on your device/);
    const copy = await saved(page, "#save-copy");
    assert.match(readFileSync(copy, "utf8"), /^<!doctype html>/);
    await visit(page, copy);
    assert.deepEqual([await text(page, "#title"), await page.locator(".dot").count()], ["</script><!--", 7]);
    await play(page, "6-7");
    await page.reload();
    await page.waitForSelector('.drawn[data-line="6-7"]', { state: "attached" });
    await visit(page, file);
    assert.ok((await linesOf(page, ".drawn")).includes("1-2"));
  });
});
