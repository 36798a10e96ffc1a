// What the tests of the class screens do again and again.
import type { Page } from "playwright-core";
import { chooseGame, calmMs, fromMenu, shows, use } from "./harness";

export const pupils = (count: number): string[] => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);

interface Choices {
  title?: string;
  game?: string;
  format?: string;
  groups?: string;
}

export async function fillIn(page: Page, names: string[], { title = "7B cup", game, ...more }: Choices): Promise<void> {
  await page.fill("#event-title", title);
  await page.fill("#names", names.join("\n"));
  if (game) {
    await chooseGame(page, game);
    await shows(page, "#game b", /^(?!Standard)/);
  }
  for (const [id, value] of Object.entries(more)) await page.selectOption(`#${id}`, value);
  await use(page, "#start-event");
  await page.waitForSelector(".result");
}

export async function begin(page: Page, names: string[], choices: Choices = {}): Promise<void> {
  await fromMenu(page, "#menu-class");
  await fillIn(page, names, choices);
}

/** Waits until the event's file has changed. */
export async function changing(page: Page, act: () => Promise<unknown>): Promise<void> {
  const before = await page.evaluate(() => localStorage.getItem("sim.events"));
  await act();
  await page.waitForFunction((old) => localStorage.getItem("sim.events") !== old, before);
}

/** For a button that ignores a quick second press. */
export const calmly = (page: Page, button: string): Promise<void> =>
  page.waitForTimeout(calmMs).then(() => changing(page, () => use(page, button)));

export const tapName = (page: Page, table: number, side: number): Promise<void> =>
  changing(page, () => page.locator(".result").nth(table).locator(".side").nth(side).press("Enter"));

export async function playStage(page: Page, winner = (table: number): number => table % 2): Promise<void> {
  for (let table = 0; table < (await page.locator(".result").count()); table++)
    await tapName(page, table, winner(table));
}

export async function playPhase(page: Page): Promise<void> {
  for (await playStage(page); await page.isEnabled("#next-stage"); await playStage(page))
    await calmly(page, "#next-stage");
}

/** Each row of the standings, cell by cell. */
export const ranking = (page: Page): Promise<string[][]> =>
  page.$$eval("#ranking tbody tr", (rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.textContent ?? "")),
  );

export const pointsOf = async (page: Page): Promise<Record<string, string>> =>
  Object.fromEntries((await ranking(page)).map(([, name, points]) => [name, points]));

/** The names at each table, by its number. */
export const desks = (page: Page): Promise<Record<string, string>> =>
  page.$$eval(".result", (cards) =>
    Object.fromEntries(
      cards.map((card) => [
        card.getAttribute("data-table"),
        [...card.querySelectorAll(".name")].map((name) => name.textContent).join(),
      ]),
    ),
  );
