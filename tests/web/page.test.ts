// Drives the built page in Chromium, from file://, at the sizes of a phone and a desktop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

const file = resolve("build/web/sim.html");
const scratch = mkdtempSync(join(tmpdir(), "sim-page-"));
const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
let browser: Browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

function sim(...args: string[]): string {
  return execFileSync(resolve("build/native/bin/sim"), args, { cwd: scratch, encoding: "utf8", stdio: "pipe" });
}

/** Every test also fails on a request, an uncaught error, or a page wider than the screen. */
function onPage(name: string, device: BrowserContextOptions, body: (page: Page) => Promise<void>, prelude = ""): void {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en-GB", ...device });
    const page = await context.newPage();
    const faults: string[] = [];
    page.setDefaultTimeout(90_000);
    context.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url() === pathToFileURL(file).href || faults.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await page.addInitScript(prelude);
    await page.goto(pathToFileURL(file).href);
    await page.waitForSelector("[data-dot]");
    await body(page);
    assert.deepEqual(faults, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport?.width);
    await context.close();
  });
}

const text = (page: Page, selector: string): Promise<string> => page.innerText(selector);
const linesOf = (page: Page, selector: string): Promise<string[]> =>
  page.$$eval(selector, (nodes) => nodes.map((node) => node.getAttribute("data-line") ?? "").sort());

async function dotAt(page: Page, dot: string): Promise<[number, number]> {
  const box = await page.locator(`[data-dot="${dot}"] .ring`).boundingBox();
  assert.ok(box);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** A place on the line that no other crosses, on six dots. */
async function pointOn(page: Page, line: string): Promise<[number, number]> {
  const [[x1, y1], [x2, y2]] = await Promise.all(line.split("-").map((dot) => dotAt(page, dot)));
  return [x1 + (x2 - x1) * 0.43, y1 + (y2 - y1) * 0.43];
}

async function play(page: Page, lines: string, how: "line" | "dots" | "drag" = "line"): Promise<void> {
  const tap = (point: [number, number]): Promise<void> =>
    page.viewportSize()?.width === phone.viewport.width ? page.touchscreen.tap(...point) : page.mouse.click(...point);
  for (const line of lines.split(" ")) {
    await page.waitForSelector("#board.playable");
    await page.evaluate(() => scrollTo(0, 0));
    const [from, to] = await Promise.all(line.split("-").map((dot) => dotAt(page, dot)));
    if (how === "line") await tap(await pointOn(page, line));
    if (how === "dots") await tap(from).then(() => tap(to));
    if (how === "drag") {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    }
    await page.waitForSelector(`[data-line="${line}"]:not(.open)`, { state: "attached" });
  }
}

async function setUp(page: Page, variant: string, players: string[], more = async (): Promise<void> => {}): Promise<void> {
  await page.click("#open-setup");
  await page.selectOption("#variant", variant);
  const about = JSON.parse(sim("list", variant, "--json")).variants[0].description;
  await page.waitForSelector(`#about:text-is("${about}")`);
  for (const [index, player] of players.entries()) await page.locator(".playedBy").nth(index).selectOption(player);
  await more();
  await page.click("#start");
  await page.waitForSelector("#setup", { state: "hidden" });
}

async function playToTheEnd(page: Page, move: (line: string) => Promise<void>): Promise<void> {
  for (;;) {
    await page.waitForSelector("#board.playable, #next:visible");
    if (await page.isVisible("#next")) return;
    await move((await linesOf(page, ".open"))[0]);
  }
}

async function download(page: Page): Promise<string> {
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const path = join(mkdtempSync(join(scratch, "record-")), "match.jsonl");
  await saved.saveAs(path);
  return path;
}

test("the file is under 1.5 MB and its policy forbids the network", () => {
  assert.ok(statSync(file).size < 1_500_000);
  const policy = /Content-Security-Policy" content="([^"]*)"/.exec(readFileSync(file, "utf8"))?.[1] ?? "";
  assert.match(policy, /^default-src 'none';/);
  assert.doesNotMatch(policy, /connect-src|http|\*|'self'|unsafe-inline/);
});

describe("a round of each variant by clicks", { concurrency: 3 }, () => {
  const variants: { name: string; group: string }[] = JSON.parse(sim("list", "--json")).variants;
  for (const { name } of variants.filter(({ group }) => group !== "main"))
    onPage(name, desktop, async (page) => {
      await setUp(page, name, Array.from({ length: JSON.parse(sim("check", name, "--json")).board.seats }, (_, seat) => seat === 0 ? "human" : "random"));
      await playToTheEnd(page, async () => {
        const [line] = await linesOf(page, ".open:not(.barred)");
        const saved = await page.evaluate(() => localStorage.getItem("sim.match"));
        if (line === undefined) await page.click("#actions button >> nth=0");
        else for (const dot of line.split("-")) await page.click(`[data-dot="${dot}"]`);
        await page.waitForFunction((old) => localStorage.getItem("sim.match") !== old, saved);
      });
      assert.match(sim("replay", await download(page)), /Checked 1 round/);
    });
  for (const { name } of variants.filter(({ group }) => group === "main"))
    for (const [size, device] of Object.entries({ phone, desktop }))
      onPage(`${name} on a ${size}`, device, async (page) => {
        const many = name === "four-colour";
        await setUp(page, name, many ? ["human", "random", "random", "random"] : ["human", "careless"]);
        await playToTheEnd(page, (line) => play(page, line, !many ? "line" : size === "phone" ? "dots" : "drag"));
        assert.match(await text(page, "#detail"), /closed the triangle \d+-\d+-\d+\.|The board is full\./);
        assert.match(sim("replay", await download(page)), /Checked 1 round/);
        assert.equal(await page.isVisible("#scoreboard"), name === "scored");
        if (many) assert.equal(await page.locator("#seats .out").count(), 3);
      });
});

describe("the page", { concurrency: 2 }, () => {
  onPage("opens into a round, and plays by keyboard", desktop, async (page) => {
    assert.equal(await text(page, "#headline"), "Your turn");
    assert.deepEqual(await page.$$eval("#seats line", (nodes) => nodes.map((node) => node.getAttribute("stroke"))), ["#2f74e0", "#e0403a", "currentColor"]);
    await page.mouse.move(...(await pointOn(page, "2-5")));
    assert.equal(await page.getAttribute("[data-preview]", "data-preview"), "2-5");
    for (let i = 0; i < 4; i++) await page.keyboard.press("Tab");
    await playToTheEnd(page, async (line) => {
      for (const dot of line.split("-"))
        for (const key of ["Home", ...Array(Number(dot) - 1).fill("ArrowRight"), "Enter"]) await page.keyboard.press(key);
      await page.waitForSelector(`[data-line="${line}"]:not(.open)`, { state: "attached" });
    });
    assert.match((await page.textContent("#announcer")) ?? "", /played \d-\d\. .* closed the triangle .* You (lose|win)/);
    assert.equal((await linesOf(page, ".closing")).length, 3);
    assert.equal(await page.isVisible("#undo"), false);
  });

  onPage("keeps a match through a reload, and steps through its record", phone, async (page) => {
    await setUp(page, "scored", ["human", "human"], () => page.fill(".name >> nth=0", "<b>Ada</b>"));
    await play(page, "1-2 4-5 1-3 4-6 2-3");
    await page.check("#auto-next");
    await page.waitForSelector('#round:text-is("Round 2 of 10")');
    await play(page, "1-6");
    await page.reload();
    await page.waitForSelector("#board.playable");
    assert.deepEqual(await linesOf(page, ".drawn"), ["1-6"]);
    assert.match(await text(page, "#points"), /0\s*<b>Ada<\/b>\s*1\s*Player 2/);

    await page.setInputFiles("#record-file", await download(page));
    await page.click("#to-last");
    await page.waitForSelector('#detail:has-text("<b>Ada</b> closed the triangle 1-2-3.")');
    await page.click("#to-previous");
    await page.waitForSelector('#step:text-is("Move 4 of 5")');
    await page.click("#back");
    assert.deepEqual(await linesOf(page, ".drawn"), ["1-6"]);
  });

  onPage("scores a win and keeps the best, but not in practice", desktop, async (page) => {
    const win = async (dots: number, seed: string): Promise<void> => {
      await page.click("#open-setup");
      await page.evaluate(() => document.querySelector("details")?.setAttribute("open", ""));
      await page.fill("#toml", `extends = "reverse"\n[board]\ndots = ${dots}\nopening = ["1-2", "4-5", "1-3", "3-5"]`);
      await page.waitForFunction((count) => document.querySelector<HTMLInputElement>("#dots")?.valueAsNumber === count, dots);
      await page.fill("#seed", seed);
      await page.click("#start");
      await page.waitForSelector("#setup", { state: "hidden" });
      await play(page, "2-3");
      assert.equal(await text(page, "#headline"), "You win!");
    };
    await win(7, "1");
    assert.deepEqual([await text(page, "#score"), await text(page, "#best")], ["3", "3"]);
    await page.click("#new-game");
    await page.waitForSelector("#board.playable");
    await page.reload();
    await page.waitForSelector('#best:text-is("3")');
    await page.selectOption("#level", "easy");
    await page.waitForSelector('#best:text-is("–")');
    await page.check("#practice");
    await win(8, "1");
    await page.uncheck("#practice");
    assert.deepEqual([await text(page, "#score"), await text(page, "#best")], ["–", "–"]);
  });

  onPage("coaches in practice", desktop, async (page) => {
    await setUp(page, "standard", ["human", "human"]);
    await page.check("#practice");
    await play(page, "1-2 3-4 1-3");
    await page.click("#values");
    await page.waitForSelector(".badge.win");
    assert.deepEqual(await page.$$eval(".badge.win", (nodes) => nodes.map((node) => node.getAttribute("data-badge"))),
      ["1-4", "1-5", "1-6", "2-5", "2-6", "3-5", "3-6"]);
    await play(page, "1-4");
    assert.equal(await page.getAttribute(".badge.losing", "data-badge"), "2-3");
    await page.click("#undo");
    await page.waitForSelector('.open[data-line="1-4"]', { state: "attached" });
    await play(page, "5-6 2-3");
    await page.waitForSelector('#advice:has-text("Move 5, 2\u2060-\u20603 by Player 1, gave the round away.")');
  });

  onPage("offers a rule's actions as buttons", phone, async (page) => {
    await setUp(page, "pie", ["human", "human"]);
    await play(page, "1-2");
    await page.click('[data-action="swap"]');
    await page.waitForSelector('.drawn[stroke="#e0403a"]', { state: "attached" });
  });

  onPage("plays an invented game on a named board, and explains it", desktop, async (page) => {
    await page.click("#open-setup");
    await page.click("summary");
    await page.fill("#toml", `players = [{ plugin = "human" }, { plugin = "human" }]
      board.graph = "grid3x3"
      rule = { plugin = "custom", pattern = "p3", lives = 2, lines = 2, passes = 1 }`);
    await page.waitForSelector('#setup-rules:has-text("Each seat has 2 lives")');
    await page.click("#start");
    await page.waitForSelector("#setup", { state: "hidden" });
    await play(page, "1-2 2-3", "dots");
    await page.click('[data-action="pass"]');
    await page.waitForSelector('#seats li:nth-child(2):has-text("lives 2, passes 0")');
    assert.match(await text(page, "#seats li"), /lives 1, passes 1, lines left 2/);
    const [one, three, seven] = await Promise.all(["1", "3", "7"].map((dot) => dotAt(page, dot)));
    assert.deepEqual([Math.round(one[1] - three[1]), Math.round(one[0] - seven[0])].map(Math.abs), [0, 0]);
    await page.click("#open-help");
    assert.match(await text(page, "#help"), /a path of 2 lines \(p3\)/);
    assert.doesNotMatch(await text(page, "#help"), /triangle/);
  });

  onPage("drops a description that the dots make untrue", desktop, async (page) => {
    await page.click("#open-setup");
    await page.waitForSelector('#about:has-text("Six dots")');
    await page.fill("#dots", "7");
    await page.focus("#rounds");
    await page.waitForSelector('#setup-rules:has-text("7 dots")');
    assert.equal(await page.textContent("#about"), "");
  });

  onPage("pairs a Swiss as the native program does", desktop, async (page) => {
    sim("match", "--set=match.plugin=swiss", `--players=${Array(21).fill("safe").join()}`, "--seed=1", "--out=swiss.jsonl");
    await page.setInputFiles("#record-file", join(scratch, "swiss.jsonl"));
    await page.waitForSelector('#round:has-text("of 50")');
    assert.equal(await text(page, "#problem"), "");
  });

  onPage("refuses a round past the end of a match, as sim does", desktop, async (page) => {
    sim("match", "--players=safe,safe", "--rounds=4", "--seed=1", "--out=long.jsonl");
    const path = join(scratch, "long.jsonl");
    writeFileSync(path, readFileSync(path, "utf8").replace('"rounds": 4', '"rounds": 2'));
    await page.setInputFiles("#record-file", path);
    await page.waitForSelector('text=/long.jsonl:4:1: this round comes after the end/');
    assert.throws(() => sim("replay", "long.jsonl"), { stderr: /long.jsonl:4:1: this round comes after the end/ });
  });

  onPage("shows the errors of sim check", desktop, async (page) => {
    writeFileSync(join(scratch, "my.toml"), Buffer.from("\uFEFF[board]\r\ndots: 5\r\n[rule]\r\npatern = 'k4'\r\n", "utf16le"));
    await page.click("#open-setup");
    await page.setInputFiles("#toml-file", join(scratch, "my.toml"));
    await page.waitForSelector("#start:disabled");
    const shown = await page.textContent("#setup-problem");
    assert.throws(() => sim("check", "my.toml"), { stderr: `${shown}\n` });
  });

  for (const level of ["hard", "perfect", "mcts"])
    onPage(`plays the same seeded match as the native program, with ${level}`, desktop, async (page) => {
      await setUp(page, "standard", [level, "safe"], async () => {
        await page.click("summary");
        await page.fill("#seed", "7");
        await page.fill("#rounds", "2");
      });
      await page.click("#next");
      await page.waitForSelector('#next:text-is("Play again")');
      sim("match", `--players=${level},safe`, "--rounds=2", "--seed=7", `--out=${level}.jsonl`);
      const rounds = (path: string): string[] => readFileSync(path, "utf8").split("\n").slice(1);
      assert.deepEqual(rounds(await download(page)), rounds(join(scratch, `${level}.jsonl`)));
    });

  onPage("speaks Portuguese, goes dark and holds still", { ...phone, locale: "pt-BR", colorScheme: "dark", reducedMotion: "reduce" }, async (page) => {
    const paper = (): Promise<string> => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await text(page, "#headline"), "Sua vez");
    assert.equal(await paper(), "rgb(21, 24, 30)");
    await play(page, "1-2");
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    await page.selectOption("#theme", "light");
    await page.selectOption("#language", "en");
    assert.deepEqual([await paper(), await text(page, "#new-game")], ["rgb(247, 245, 240)", "New game"]);
  });

  const sample = readFileSync("tests/samples/page-1.json", "utf8");
  onPage("opens what the first release stored", desktop, async (page) => {
    assert.deepEqual([await text(page, "#headline"), await text(page, "#best")], ["Sua vez", "3"]);
    assert.deepEqual(await linesOf(page, ".drawn"), ["1-2", "1-3", "3-5", "4-5"]);
  }, `Object.assign(localStorage, ${sample})`);

  const storages = {
    blocked: 'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked"); } })',
    unreadable: 'for (const key of ["match", "best", "preferences"]) localStorage.setItem("sim." + key, "{oops")',
    wrong: `localStorage.setItem("sim.match", '{"version": 1, "record": "{}", "setup": []}');
            localStorage.setItem("sim.best", '{"version": 1, "scores": null}');
            localStorage.setItem("sim.preferences", '{"version": 1, "language": "xx", "practice": 3}')`,
  };
  for (const [kind, prelude] of Object.entries(storages))
    onPage(`plays on with ${kind} storage`, desktop, async (page) => {
      await play(page, "1-2");
      await page.waitForSelector("#board.playable");
      assert.equal((await linesOf(page, ".drawn")).length, 2);
    }, prelude);
});
