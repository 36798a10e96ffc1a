// A class on the page gives what `sim pair` and `sim report` give.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import type { Page } from "playwright-core";
import {
  desktop,
  file,
  fromMenu,
  onPage,
  saved,
  scratch,
  shows,
  sim,
  simJson,
  tables,
  text,
  use,
  visit,
} from "./harness";

const names = ["Ada", "Reis, Bo", "<i>Cy</i>", "=Dee", 'Zoë "Z"', "Eli & Co", "Łukasz"];

async function begin(page: Page, format: string): Promise<void> {
  await fromMenu(page, "#menu-class");
  await page.fill("#names", names.join("\n"));
  await page.selectOption("#format", format);
  await use(page, "#start-event");
  await page.waitForSelector("#ranking");
}

/** Once the page has counted so many rounds' points. */
const counted = (page: Page, total: number): Promise<unknown> =>
  page.waitForFunction(
    (sum) =>
      [...document.querySelectorAll("#ranking b")].reduce((all, cell) => all + Number(cell.textContent), 0) === sum,
    total,
  );

describe("a class", { concurrency: 2 }, () => {
  for (const format of ["swiss", "knockout", "round-robin"])
    onPage(`plays a ${format} to its end`, desktop, async (page) => {
      await begin(page, format);
      const options = [`--names=${await saved(page, "#save-names")}`, `--set=match.plugin=${format}`];
      let sheets: string[] = [];
      for (let stage = 1; ; stage++) {
        await shows(page, "#stage", new RegExp(`Stage ${stage}`));
        const paired = await tables(page);
        assert.deepEqual(paired, simJson("pair", ...sheets, ...options).tables);
        for (const [index] of paired.entries())
          await page
            .locator(".result")
            .nth(index)
            .locator(".name")
            .nth((stage + index) % 2)
            .click();
        sheets = [await saved(page, "#save-results")];
        if (simJson("report", ...sheets, ...options).finished) break;
        await page.waitForTimeout(600).then(() => page.click("#next-stage"));
      }
      await shows(page, "#event-note", /The event is over/);
      assert.equal(
        readFileSync(await saved(page, "#save-standings"), "utf8"),
        sim("report", ...sheets, ...options, "--csv=-"),
      );
    });

  onPage("corrects a result, leaves somebody out, and survives a reload and a second tab", desktop, async (page) => {
    await begin(page, "swiss");
    await page.getByLabel("Absent: Ada").check();
    await page.waitForSelector("#byes", { state: "detached" });
    const paired = await tables(page);
    assert.deepEqual(paired.flat().sort(), names.slice(1).sort());
    await page.click(".name >> nth=0");
    await page.click(".name >> nth=1");
    await counted(page, 1);
    assert.equal(await text(page, "#ranking tbody th"), paired[0][1]);

    const asleep = await page.context().newPage();
    await asleep.addInitScript('addEventListener("storage", (event) => event.stopImmediatePropagation())');
    await visit(asleep, `file://${file}#class`);
    await asleep.waitForSelector("#ranking");
    await page.click(".name >> nth=2");
    await asleep.click(".name >> nth=4");
    await shows(asleep, "#notice", /Another tab/);
    await page.reload();
    await counted(page, 2);
    assert.deepEqual(await tables(page), paired);
    await use(page, "#next-stage");
    await shows(page, "#question", /Results still missing: 1/);
  });

  onPage(
    "pairs an unplayed stage again after a correction, and renames somebody who has played",
    desktop,
    async (page) => {
      await begin(page, "knockout");
      const [[first, second]] = await tables(page);
      for (const table of await page.locator(".result").all()) await table.locator(".name").first().click();
      await use(page, "#next-stage");
      await shows(page, "#stage", /Stage 2/);
      assert.ok((await tables(page)).flat().includes(first));
      await use(page, "#stage-before");
      await page.click(".name >> nth=1");
      await shows(page, "#question", /stage 2 would have other tables/);
      await page.getByRole("button", { name: "Pair it" }).click();
      await shows(page, "#stage", /Stage 2/);
      assert.deepEqual(
        (await tables(page)).flat().filter((name) => name === first || name === second),
        [second],
      );

      await use(page, "#edit-event");
      await page.fill("#names", names.filter((name) => name !== second).join("\n"));
      await use(page, "#start-event");
      await shows(page, "#notice", /has played, and so stays/);
      await page.fill("#names", names.map((name) => (name === second ? "Fay" : name)).join("\n"));
      await use(page, "#start-event");
      await page.getByRole("button", { name: "Rename" }).click();
      await shows(page, "#tables", /Fay/);
      await use(page, "#stage-before");
      assert.equal(await text(page, '.name[aria-pressed="true"]'), "Fay");
    },
  );

  onPage("takes a name in other capitals for the same player, and Sıla and Sila for two", desktop, async (page) => {
    await fromMenu(page, "#menu-class");
    await page.fill("#names", "Sıla\nSila");
    await use(page, "#start-event");
    await page.getByRole("button", { name: "Sıla", exact: true }).click();
    await counted(page, 1);
    await use(page, "#edit-event");
    await page.fill("#names", "SILA\nsıla");
    await use(page, "#start-event");
    await shows(page, "#ranking tbody", /^1sıla1.*2SILA0/);
  });

  onPage("opens sheets as spreadsheets save them", desktop, async (page) => {
    const sheets = {
      "one.csv": Buffer.from(
        '\uFEFFNotes\r\nJogador 1;Jogador 2;Vencedor;Nota\r\nJosé;"Reis; Bo";josé;"two\r\nlines"\r\nCy;Dee;½-½\r\nEli;BYE;\r\n',
        "utf16le",
      ),
      "two.csv": Buffer.from("Player 1,Player 2,Winner\nJosé,Cy,2\nDee,Eli,\n", "latin1"),
      "bad.csv": Buffer.from('Player 1,Player 2,Winner,Note\nCy,Dee,Cy,"a\nb"\nCy,Dee,Zed\n"Cy,Dee,Cy\n'),
    };
    for (const [name, bytes] of Object.entries(sheets)) writeFileSync(join(scratch, name), bytes);
    await fromMenu(page, "#menu-class");
    await page.setInputFiles("#sheet-files", join(scratch, "bad.csv"));
    await shows(page, "#notice", /bad.csv:4:1/);
    const refusal = await text(page, "#notice p");
    assert.throws(() => sim("report", "bad.csv"), { stderr: `${refusal}\n` });

    await page.setInputFiles(
      "#sheet-files",
      ["two.csv", "one.csv"].map((name) => join(scratch, name)),
    );
    await shows(page, "#stage", /Stage 2/);
    assert.match(await text(page, "#notice"), /Windows-1252/);
    assert.deepEqual(await tables(page), [
      ["José", "Cy"],
      ["Dee", "Eli"],
    ]);
    assert.equal(
      readFileSync(await saved(page, "#save-standings"), "utf8"),
      sim("report", "one.csv", "two.csv", "--set=match.plugin=swiss", "--csv=-"),
    );
  });
});
