// A school day on the page: results, phases, and people who come and go.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import { begin, calmly, changing, desks, playPhase, playStage, pointsOf, pupils, ranking, tapName } from "./classroom";
import { desktop, onPage, saved, shows, sim, simJson, tables, text, use } from "./harness";

const names = ["Ada", "Reis, Bo", "<i>Cy</i>", "=Dee", 'Zoë "Z"', "Eli & Co", "Łukasz"];

describe("a class", { concurrency: 2 }, () => {
  for (const format of ["swiss", "knockout", "round-robin", "double-elimination"])
    onPage(`plays a ${format} to its end, as the terminal would`, desktop, async (page) => {
      await begin(page, names, { format });
      for (await playStage(page); await page.isEnabled("#next-stage"); await playStage(page)) {
        const due = simJson("event", "next", await saved(page, "#save-event")).tables;
        await calmly(page, "#next-stage");
        assert.deepEqual(await tables(page), due);
      }
      const file = await saved(page, "#save-event");
      assert.equal(
        await text(page, "#event-note"),
        `The event is over. First place: ${new Intl.ListFormat("en-GB").format(simJson("report", file).winners)}`,
      );
      assert.equal(readFileSync(await saved(page, "#save-standings"), "utf8"), sim("report", file, "--csv=-"));
    });

  onPage("names the tie-break, and goes on from a Swiss with the best 8", desktop, async (page) => {
    await begin(page, pupils(10));
    await playPhase(page);
    const swiss = await ranking(page);
    const parted = swiss.filter(([place, , points]) => swiss.some((row) => row[2] === points && row[0] !== place));
    assert.ok(parted.length > 0);
    for (const row of swiss) assert.match(row[3], parted.includes(row) ? /^(Buchholz|S-B|Head to head) [\d.]+$/ : /^$/);

    await use(page, "#edit-event");
    await shows(page, "#settings", /the format stays: Swiss/);
    await use(page, "#drop-settings");
    assert.equal(await text(page, "#go-on"), "Go on with the best 8");
    await calmly(page, "#go-on");
    assert.equal(await text(page, "#stage"), "Knockout: Stage 1 of 3");
    const through = (await tables(page)).flat();
    const places = swiss.filter(([, name]) => through.includes(name)).map(([place]) => Number(place));
    assert.deepEqual([places.length, Math.max(...places) <= 8], [8, true]);
    await calmly(page, "#undo-change");
    assert.deepEqual(await ranking(page), swiss);

    await calmly(page, "#go-on");
    await playPhase(page);
    const columns = await page.$$eval(".bracket ul", (lists) =>
      lists.map((list) => [...list.querySelectorAll("li > div > *")].map((entry) => entry.textContent)),
    );
    assert.deepEqual([...columns[0]].sort(), through.sort());
    assert.deepEqual([...columns[2]].sort(), (await tables(page))[0].sort());
    assert.deepEqual(columns[3], [await text(page, '.side[aria-pressed="true"]')]);
    assert.deepEqual(columns[3], simJson("report", await saved(page, "#save-event")).winners);
  });

  onPage("goes on from groups with the best two of each", desktop, async (page) => {
    await begin(page, pupils(6), { format: "round-robin", groups: "2" });
    await playPhase(page);
    assert.deepEqual(await page.locator("#ranking caption").allInnerTexts(), ["Group A", "Group B"]);
    assert.equal(await text(page, "#go-on"), "Go on with the best 2 of each group");
    await page.selectOption("#format", "double-elimination");
    await calmly(page, "#go-on");
    await shows(page, "#stage", /^Double elimination: Stage 1/);
    assert.equal((await tables(page)).flat().length, 4);
  });

  onPage("gives places in the order of the taps, at tables of 4, 3 and 3", desktop, async (page) => {
    await begin(page, pupils(10), { game: "four-colour" });
    assert.deepEqual((await tables(page)).map((table) => table.length).sort(), [3, 3, 4]);
    const card = page.locator(".result:has(.side:nth-child(4))");
    const places = async (): Promise<string> =>
      (await card.locator(".place").allTextContents()).join().replace(/Place /g, "");
    // Without waiting in between.
    await card.evaluate((root) =>
      [2, 0, 3, 1].forEach((seat) => root.querySelectorAll<HTMLElement>(".side")[seat].click()),
    );
    await shows(page, ".result:has(.side:nth-child(4))", /Place 2.*Place 4.*Place 1.*Place 3/);
    await changing(page, () => card.locator(".side").first().press("Enter"));
    assert.equal(await places(), "2,2,1,2");
    await card.locator(".more").press("Enter");
    await page.locator("#result select").first().selectOption("1");
    await changing(page, () => use(page, "#use-places"));
    assert.equal(await places(), "1,3,1,3");
  });

  onPage("shows the teams, and lets a team win", desktop, async (page) => {
    await begin(page, ["Ada", "Bo", "Cy", "Dee"], { game: "partners" });
    const [[losers, winners]] = (await tables(page)).map((sides) => sides.map((side) => side.split(" & ")));
    await tapName(page, 0, 1);
    const points = await pointsOf(page);
    assert.deepEqual(
      [...winners, ...losers].map((name) => points[name]),
      ["1", "1", "0", "0"],
    );
  });

  onPage("adds a name that was typed before Done", desktop, async (page) => {
    await begin(page, pupils(4));
    await use(page, "#edit-players");
    await page.fill("#newcomer", "Fay");
    await use(page, "#players-done");
    await shows(page, "#ranking tbody", /Fay/);
  });

  onPage("changes only the table of whoever is absent, joins or leaves", desktop, async (page) => {
    await begin(page, pupils(8));
    const { 2: second, ...others } = await desks(page);
    const [absent, alone] = second.split(",");
    await changing(page, () => page.getByLabel(`Absent: ${absent}`).click());
    assert.deepEqual(await desks(page), others);
    assert.equal(await text(page, "#event-notes"), `${absent} misses stage 1. ${alone} gets a bye.`);
    assert.ok(await page.getByLabel(`Absent: ${absent}`).isChecked());

    await use(page, "#edit-players");
    await page.fill("#newcomer", "Fay");
    await changing(page, () => page.press("#newcomer", "Enter"));
    assert.deepEqual(await desks(page), { ...others, 2: `${alone},Fay` });
    await page.selectOption("#player", { label: "Fay" });
    await page.fill("#new-name", absent.toUpperCase());
    await page.press("#new-name", "Enter");
    await shows(page, "#players .remark.error", /There is already a player called/);
    await page.fill("#new-name", "Gus");
    await changing(page, () => page.press("#new-name", "Enter"));
    await page.selectOption("#other", { label: alone });
    await changing(page, () => use(page, "#keep-apart"));
    await shows(page, "#player-notes", /will be kept apart/);
    await changing(page, () => use(page, "#leave"));
    assert.deepEqual(await desks(page), others);
    await use(page, "#players-done");
    await calmly(page, "#undo-change");
    assert.equal(await text(page, "#event-notes"), "Took back the leaving of Gus.");
    assert.deepEqual(await desks(page), { ...others, 2: `${alone},Gus` });
  });

  onPage(
    "takes walkovers, draws and half byes, and tells it in Portuguese",
    { ...desktop, locale: "pt-BR" },
    async (page) => {
      await begin(page, names);
      const seated = (await tables(page)).flat();
      const bye = await text(page, "#byes button");
      await use(page, "#next-stage");
      await shows(page, "#question", /Resultados que faltam: 3/);
      await use(page, "#no");
      for (const [opener, button] of [
        ['[data-table="1"] .more', ".walkover + .walkover"],
        ['[data-table="2"] .more', "#nobody-came"],
        ["#byes button", "#result .choices :last-child"],
      ])
        await use(page, opener).then(() => changing(page, () => use(page, button)));
      await changing(page, () => use(page, '[data-table="3"] .tie'));
      const points = await pointsOf(page);
      assert.deepEqual(
        [...seated, bye].map((name) => points[name]),
        ["0", "1", "0", "0", "0,5", "0,5", "0,5"],
      );
      await shows(page, "#tables", /W\.O\..*Ninguém veio/);
      await changing(page, () => page.getByLabel("Faltou: Ada").click());
      assert.equal(await text(page, "#event-notes"), "Ada não jogará a próxima etapa.");
    },
  );

  onPage("drops a cancelled edit, and the replay of a corrected draw", desktop, async (page) => {
    await begin(page, pupils(4), { format: "knockout" });
    await use(page, "#edit-event");
    await page.fill("#event-title", "Other");
    await page.selectOption("#format", "swiss");
    await use(page, "#drop-settings");
    await use(page, "#edit-event");
    assert.deepEqual([await page.inputValue("#event-title"), await page.inputValue("#format")], ["7B cup", "knockout"]);
    await page.fill("#event-title", "Spring cup");
    await page.getByLabel("Third place").check();
    await changing(page, () => use(page, "#use-settings"));
    assert.equal(await text(page, "#event-name"), "Spring cup");

    const [level] = await tables(page);
    await changing(page, () => use(page, '[data-table="1"] .tie'));
    await tapName(page, 1, 0);
    await calmly(page, "#next-stage");
    assert.equal(await text(page, "#stage"), "Stage 1 of 2, replay");
    await use(page, "#stage-before");
    await tapName(page, 0, 1);
    await shows(page, "#event-notes", /has been removed/);
    assert.ok(await page.isDisabled("#stage-after"));
    await calmly(page, "#next-stage");
    assert.equal(await text(page, "#stage"), "Stage 2 of 2");
    const [final, third] = await tables(page);
    assert.deepEqual([final.includes(level[1]), third.includes(level[0])], [true, true]);
  });

  onPage("projects 40 pupils at 1024 by 768, and prints", { viewport: { width: 1024, height: 768 } }, async (page) => {
    await begin(page, [...pupils(39), "Maria Eduarda dos Santos"]);
    await use(page, "#show-projector");
    await shows(page, ".projector", /^7B cupStage 1 of 6/);
    for (const [button, selector] of [
      ["#project-tables", ".seating span"],
      ["#project-standings", ".standing span"],
    ]) {
      await use(page, button);
      const legible = await page.$$eval(
        selector,
        (all) =>
          all.filter((name) => {
            const { right, bottom } = name.getBoundingClientRect();
            const isWhole = right <= (name.closest("li")?.getBoundingClientRect().right ?? 0);
            return (
              isWhole &&
              right <= innerWidth &&
              bottom <= innerHeight &&
              parseFloat(getComputedStyle(name).fontSize) >= 20
            );
          }).length,
      );
      assert.equal(legible, 40, button);
    }
    await page.keyboard.press("Escape");
    await use(page, "#show-print");
    await shows(page, ".slip", /^Table 17B cup · Stage 1 of 6/);
    await page.check("#print-withBoards");
    await page.waitForSelector(".slip .board");
    assert.equal(await page.locator(".slip .open").count(), 20 * 15);
    const pages = (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g);
    assert.equal(pages?.length, 5);
  });
});
