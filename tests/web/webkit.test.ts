// The main flows in WebKit, the engine of Safari. One browser serves them all, in this order.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { file, served, sim, simJson } from "./harness";
import { WebKit } from "./webkit";

describe("in WebKit", () => {
  const page = new WebKit();
  before(() => page.launch());
  afterEach(async () => assert.deepEqual([await page.errors(), await page.text("#notice p")], [[], ""]));
  after(() => page.close());

  const fromMenu = (button: string): Promise<void> => page.tap("#open-menu", button);
  const drawn = (): Promise<(string | null)[]> =>
    page.evaluate(() =>
      [...document.querySelectorAll("#board .drawn")].map((line) => line.getAttribute("data-line")).sort(),
    );
  const link = (): Promise<string> =>
    page.find("#link").then(() => page.evaluate(() => document.querySelector<HTMLInputElement>("#link")?.value ?? ""));

  async function play(lines: string): Promise<void> {
    for (const line of lines.split(" ")) {
      await page.find("#board.playable");
      await page.tap(...line.split("-").map((dot) => `#board [data-dot="${dot}"] .ring`));
      await page.find(`#board [data-line="${line}"]:is(.drawn, .closing)`);
    }
  }

  test("the computer answers a line, from a file, and a reload keeps both", async () => {
    await page.visit(pathToFileURL(file).href);
    await play("1-2");
    await page.shows("#detail", /Normal played/);
    const lines = await drawn();
    await page.reload();
    await page.shows("#headline", /Your turn/);
    assert.deepEqual([await drawn(), lines.length], [lines, 2]);
  });

  test("a round is set up, played by taps, saved, opened and analysed", async () => {
    await fromMenu("#menu-setup");
    await page.tap("#variant", '#gallery [data-game="reverse"]');
    await page.shows("#variant", /Reverse/);
    await page.pick(".playedBy", "human");
    await page.tap("#start");
    await page.shows("#title", /Reverse/);
    await play("1-2 4-5 1-3 4-6 2-3");
    await page.shows("#headline", /Player 1 wins/);

    await page.tap("#open-menu");
    const record = await page.saved("#download");
    assert.match(sim("replay", record), /Checked 1 round/);
    await page.type("#record-file", record);
    await page.tap("#to-last", "#to-previous");
    await page.shows("#step", /Move 4 of 5/);
    await page.reload();
    await page.shows("#step", /Move 4 of 5/);

    await page.tap("#analyse-round", "#valued");
    await page.find('.badge.win[data-badge="2-3"]');
    assert.match(readFileSync(await page.saved("#save-picture"), "utf8"), /<svg/);
    await fromMenu("#menu-puzzles");
    await page.tap("#give-up");
    await page.shows("#headline", /That is the line/);
  });

  test("a design is saved, opened again, and played from its link", async () => {
    await page.visit(await served());
    await fromMenu("#menu-design");
    await page.pick("#dots", "7");
    await page.shows("#design-toml", /dots = 7/);
    const design = await page.saved("#save-toml");
    assert.equal(simJson("check", design).board.dots, 7);
    await page.pick("#dots", "5");
    await page.shows("#design-toml", /dots = 5/);
    await page.type("#design-file", design);
    await page.tap("#yes"); // the draft has changes that were not kept
    await page.shows("#design-toml", /dots = 7/);

    await page.tap("#share-design");
    await page.visit(await link());
    await page.find('#board.playable [data-dot="7"]');
  });

  test("a move goes to a friend by link", async () => {
    await fromMenu("#menu-friend");
    await page.type("#friend .name", "Bo");
    await page.tap("#invite");
    await play("2-7");
    await page.tap("#next");
    await page.visit(await link(), { asStranger: true });
    await page.shows("#status", /You are Bo.*played 2-7/);
  });

  test("a class gets a result, and is saved and opened again", async () => {
    await page.visit(pathToFileURL(file).href);
    await fromMenu("#menu-class");
    await page.type("#names", "Ada\uE007Bo\uE007Cy"); // WebDriver's Enter
    await page.find("#preview");
    await page.tap("#start-event", ".result .name");
    await page.find('.side[aria-pressed="true"]');
    const standings = await page.text("#ranking tbody");
    const event = await page.saved("#save-event");
    await page.tap("#all-events");
    await page.type("#event-file", event);
    await page.find('.side[aria-pressed="true"]');
    assert.equal(await page.text("#ranking tbody"), standings);
  });
});
