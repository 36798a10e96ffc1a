// How a class gets into the page and out of it: lists of names, events' files, sheets and tabs.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "node:test";
import type { Page } from "playwright-core";
import { begin, fillIn, pointsOf, pupils, tapName } from "./classroom";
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

async function reads(page: Page, names: string[]): Promise<void> {
  const selector = '#preview [data-fate="player"] th span';
  await page
    .waitForFunction(
      ([where, wanted]) => [...document.querySelectorAll(where)].map((name) => name.textContent).join("|") === wanted,
      [selector, names.join("|")],
    )
    .catch(async () => assert.deepEqual(await page.locator(selector).allTextContents(), names));
}

describe("a class's files", { concurrency: 2 }, () => {
  onPage("shows the names that it read, and lets columns and rows be ticked", desktop, async (page) => {
    await fromMenu(page, "#menu-class");
    await page.fill("#names", "Ada\tReis\nBo\tLind\nCy\tOkoro");
    await reads(page, ["Ada Reis", "Bo Lind", "Cy Okoro"]);
    assert.equal(await text(page, "#list-problem"), "");
    await use(page, "#drop-draft");
    await page.reload();
    assert.equal(await page.inputValue("#names"), "");

    const list = "N.º;Nome;Apelido;Turma\n1;Ana;Reis;7B\n2;Ana;Lima;7B\n3;Ana;Dias;7B\n4;Diogo;Melo;7B\n;Total;;4\n";
    writeFileSync(join(scratch, "list.csv"), list);
    await page.setInputFiles("#names-file", join(scratch, "list.csv"));
    await reads(page, ["Ana Reis", "Ana Lima", "Ana Dias", "Diogo Melo"]);
    await page.getByLabel("Apelido", { exact: true }).click();
    await reads(page, ["Ana", "Diogo"]);
    await use(page, "#start-event");
    await page.waitForSelector("#list-problem:focus");
    assert.match(await text(page, "#list-problem"), /^“Ana” is on the list twice[^.\n]*\.$/);
    await page.getByLabel("Apelido", { exact: true }).click();
    await page.getByLabel("Plays: Ana Lima").click();
    await reads(page, ["Ana Reis", "Ana Dias", "Diogo Melo"]);
    await page.getByLabel("Plays: Total").click();
    await reads(page, ["Ana Reis", "Ana Dias", "Diogo Melo", "Total"]);
    await page.waitForTimeout(600).then(() => use(page, "#start-event"));
    await page.waitForSelector(".result");
    assert.deepEqual((await tables(page)).flat().sort(), ["Ana Dias", "Ana Reis", "Diogo Melo", "Total"]);
  });

  onPage("keeps several events, and opens exactly the one that was saved", desktop, async (page) => {
    await begin(page, pupils(8), { title: "Colours", game: "four-colour" });
    await shows(page, "#saving", /Not saved to a file yet/);
    const seated = await tables(page);
    const path = await saved(page, "#save-event");
    assert.match(path, /Colours\.json$/);
    await shows(page, "#saving", /Saved to a file on/);
    await tapName(page, 1, 0);
    await shows(page, "#saving", /Changed since it was saved/);
    await use(page, "#all-events");
    await page.getByLabel("Remove: Colours").press("Enter");
    await shows(page, "#question", /changes that are in no file/);
    await use(page, "#yes");
    await use(page, "#new-event");
    await fillIn(page, ["Ada", "Bo"], { title: "7C" });

    sim("event", "result", path, "1", seated[0][2]);
    await use(page, "#all-events");
    await page.setInputFiles("#event-file", "tests/samples/record-1.jsonl");
    await shows(page, "#notice", /record-1.jsonl cannot be opened as an event/);
    await page.setInputFiles("#event-file", path);
    await shows(page, "#event-name", /Colours/);
    await page.reload();
    await shows(page, '.side[aria-pressed="true"] .name', new RegExp(`^${seated[0][2]}$`));
    assert.deepEqual(await tables(page), simJson("event", "show", path).tables);
    assert.equal(readFileSync(await saved(page, "#save-event"), "utf8"), readFileSync(path, "utf8"));
    await use(page, "#undo-change"); // of the terminal's change
    await shows(page, "#event-notes", /Took back the result of/);

    await use(page, "#all-events");
    await page.getByRole("button", { name: "7C", exact: true }).press("Enter");
    await shows(page, "#event-name", /7C/);
    assert.deepEqual((await tables(page)).flat().sort(), ["Ada", "Bo"]);
  });

  onPage("loses no result to a second tab", desktop, async (page) => {
    await begin(page, pupils(6));
    const asleep = await page.context().newPage();
    await asleep.addInitScript('addEventListener("storage", (event) => event.stopImmediatePropagation())');
    await visit(asleep, `file://${file}#class`);
    await asleep.waitForSelector("#ranking");
    await tapName(page, 0, 0);
    await asleep.locator(".side").nth(2).press("Enter");
    await shows(asleep, "#notice", /Another tab/);
    await tapName(asleep, 2, 0);
    await page.waitForSelector('[data-table="3"] [aria-pressed="true"]');
    assert.deepEqual(Object.values(await pointsOf(page)), ["1", "1", "0", "0", "0", "0"]);
  });

  onPage("opens sheets as spreadsheets save them, as an event of their own", desktop, async (page) => {
    const sheets = {
      "one.csv": Buffer.from(
        '\uFEFFNotes\r\nJogador 1;Jogador 2;Vencedor;Nota\r\nJosé;"Reis; Bo";josé;"two\r\nlines"\r\nCy;Dee;½-½\r\nEli;BYE;\r\n',
        "utf16le",
      ),
      "two.csv": Buffer.from("Player 1,Player 2,Winner\nJosé,Cy,2\nDee,Eli,\n", "latin1"),
      "bad.csv": Buffer.from('Player 1,Player 2,Winner,Note\nCy,Dee,Cy,"a\nb"\nCy,Dee,Zed\n"Cy,Dee,Cy\n'),
    };
    for (const [name, bytes] of Object.entries(sheets)) writeFileSync(join(scratch, name), bytes);
    await begin(page, pupils(4));
    await use(page, "#all-events");
    await page.setInputFiles("#event-file", join(scratch, "bad.csv"));
    await page.waitForTimeout(600).then(() => use(page, "#start-event"));
    await shows(page, "#notice", /bad.csv:4:1/);
    const refusal = await text(page, "#notice p");
    assert.throws(() => sim("report", "bad.csv"), { stderr: `${refusal}\n` });

    await page.setInputFiles(
      "#sheet-files",
      ["two.csv", "one.csv"].map((name) => join(scratch, name)),
    );
    await shows(page, "#notice", /not in UTF-8/);
    await page.waitForTimeout(600).then(() => use(page, "#start-event"));
    await shows(page, "#stage", /Stage 2/);
    assert.deepEqual(await tables(page), [
      ["José", "Cy"],
      ["Dee", "Eli"],
    ]);
    assert.equal(
      readFileSync(await saved(page, "#save-standings"), "utf8"),
      sim("report", "one.csv", "two.csv", "--set=match.plugin=swiss", "--csv=-"),
    );
    await use(page, "#all-events");
    assert.equal(await page.locator("#events li").count(), 2);
  });
});
