// Drives the built page in Chromium, from file:// unless a test serves it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export type Point = [number, number];

export const file = resolve("build/web/sim.html");
export const scratch = mkdtempSync(join(tmpdir(), "sim-page-"));
export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
/** Longer than the page takes a second tap for half of a double one. */
export const calmMs = 650;

export const programPath = (name: string): string =>
  execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

let browser: Promise<Browser> | undefined;
const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(file)));
after(async () => {
  await (await browser)?.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

export async function served(): Promise<string> {
  if (!server.listening) await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/sim.html`;
}

export const run = (program: string, ...args: string[]): string =>
  execFileSync(program, args, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
export const sim = (...args: string[]): string => run(resolve("build/native/bin/sim"), ...args);
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export const simJson = (...args: string[]): any => JSON.parse(sim(...args, "--json"));

export async function visit(page: Page, address: string): Promise<Page> {
  await page.goto(address.includes("://") ? address : pathToFileURL(resolve(scratch, address)).href);
  await page.waitForSelector("main > *");
  return page;
}

/** Every test also fails on a request, an uncaught error, or a page wider than the screen. */
export function onPage(
  name: string,
  device: BrowserContextOptions,
  body: (page: Page) => Promise<void>,
  prelude = "",
): void {
  test(name, { timeout: 1_200_000 }, async () => {
    browser ??= chromium.launch({
      executablePath: process.env.CHROMIUM ?? programPath("chromium"),
      args: ["--disable-gpu", "--disable-quic"],
    });
    const context = await (await browser).newContext({ locale: "en-GB", ...device });
    const faults: string[] = [];
    context.setDefaultTimeout(Number(process.env.SIM_PATIENCE ?? 120) * 1000);
    context.on(
      "request",
      (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()),
    );
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await context.addInitScript(`if (location.protocol !== "about:") { ${prelude} }`);
    try {
      const page = await visit(await context.newPage(), file);
      await body(page);
      assert.deepEqual(faults, []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize()?.width);
    } finally {
      await context.close();
    }
  });
}

/** Without the joiners that keep a line's name whole. */
export const text = async (page: Page, selector: string): Promise<string> =>
  (await page.innerText(selector)).replaceAll("\u2060", "");

export async function shows(page: Page, selector: string, wanted: RegExp): Promise<void> {
  const holds = ([where, source]: string[]): boolean =>
    new RegExp(source, "s").test(document.querySelector(where)?.textContent?.replaceAll("\u2060", "") ?? "");
  await page
    .waitForFunction(holds, [selector, wanted.source])
    .catch(async () => assert.match(await text(page, selector), wanted));
}

export const linesOf = (page: Page, selector: string): Promise<string[]> =>
  page.$$eval(selector, (nodes) =>
    nodes.map((node) => node.getAttribute("data-line") ?? node.getAttribute("data-badge") ?? "").sort(),
  );

export const dotsAt = (page: Page, dots: string[], board = "#board"): Promise<Point[]> =>
  page.$eval(
    board,
    (root, wanted) => {
      root.scrollIntoView({ block: root.id === "board" ? "nearest" : "center" });
      return wanted.map((dot): Point => {
        const box = root.querySelector(`[data-dot="${dot}"] .ring`)?.getBoundingClientRect();
        if (!box) throw new Error(`the board has no dot ${dot}`);
        return [box.x + box.width / 2, box.y + box.height / 2];
      });
    },
    dots,
  );

/** By default a place that no other line crosses, on five dots or six. */
export async function pointOn(page: Page, line: string, share = 0.43, board = "#board"): Promise<Point> {
  const [[x1, y1], [x2, y2]] = await dotsAt(page, line.split("-"), board);
  return [x1 + (x2 - x1) * share, y1 + (y2 - y1) * share];
}

export async function middleOf(page: Page, selector: string): Promise<Point> {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box, selector);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

const isPhone = (page: Page): boolean => page.viewportSize()?.width === phone.viewport.width;
export const tap = (page: Page, point: Point): Promise<void> =>
  isPhone(page) ? page.touchscreen.tap(...point) : page.mouse.click(...point);

/** On a phone, with a finger's own events. */
export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  if (!isPhone(page)) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 3 });
    return page.mouse.up();
  }
  const device = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++)
    await device.send("Input.dispatchTouchEvent", {
      type: step === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: from[0] + ((to[0] - from[0]) * step) / 6, y: from[1] + ((to[1] - from[1]) * step) / 6 }],
    });
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function press(page: Page, line: string, board = "#board"): Promise<void> {
  for (const dot of line.split("-")) await page.press(`${board} [data-dot="${dot}"]`, "Enter");
}

export async function play(page: Page, lines: string, how: "keys" | "line" | "dots" | "drag" = "keys"): Promise<void> {
  for (const line of lines.split(" ")) {
    await page.waitForSelector("#board.playable");
    if (how === "keys") await press(page, line);
    else await page.waitForTimeout(360);
    const [from, to] = await dotsAt(page, line.split("-"));
    if (how === "line") await tap(page, await pointOn(page, line));
    if (how === "dots") await tap(page, from).then(() => tap(page, to));
    if (how === "drag") await drag(page, from, to);
    await page.waitForSelector(`.open[data-line="${line}"]`, { state: "detached" });
  }
}

/** By keyboard, which no double tap can be taken for. */
export const use = (page: Page, selector: string): Promise<void> => page.press(`${selector}:enabled`, "Enter");

export async function fromMenu(page: Page, button: string): Promise<void> {
  await use(page, "#open-menu");
  await use(page, button);
}

/** From the gallery that `button` opens, by a shipped game's name, or "*" and a design's. */
export async function chooseGame(page: Page, game: string, button = "#game"): Promise<void> {
  await use(page, button);
  await use(page, `#gallery [data-game="${game}"]`);
  await page.waitForSelector("#gallery", { state: "detached" });
}

export async function setUp(
  page: Page,
  variant: string,
  players: string[],
  more = async (): Promise<void> => {},
): Promise<void> {
  await fromMenu(page, "#menu-setup");
  if (variant.includes("=")) {
    await page.locator("#setup details").evaluate((details) => details.setAttribute("open", ""));
    await page.fill("#toml", variant);
  } else await chooseGame(page, variant, "#variant");
  for (const [index, player] of players.entries()) await page.locator(".playedBy").nth(index).selectOption(player);
  await more();
  await use(page, "#start");
  await page.waitForSelector("#setup", { state: "detached" });
}

export async function playToTheEnd(page: Page, move: (line: string) => Promise<void>): Promise<void> {
  for (;;) {
    await page.waitForSelector("#board.playable, #next, [data-action]:enabled");
    if (await page.isVisible("#next")) return;
    await move((await linesOf(page, "#board .open"))[0]);
  }
}

/** Returns the path of the file that a button saves. */
export async function saved(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), use(page, button)]);
  const path = join(mkdtempSync(join(scratch, "saved-")), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export async function savedRecord(page: Page): Promise<string> {
  await use(page, "#open-menu");
  const path = await saved(page, "#download");
  await page.keyboard.press("Escape");
  return path;
}

export async function openRecord(page: Page, path: string): Promise<void> {
  await use(page, "#open-menu");
  await page.setInputFiles("#record-file", resolve(scratch, path));
}

/** The names at each table of a class's stage. */
export const tables = (page: Page): Promise<string[][]> =>
  page.$$eval(".result", (rows) =>
    rows.map((row) => [...row.querySelectorAll(".name")].map((name) => name.textContent ?? "")),
  );

export const people = ["human", "human"];
