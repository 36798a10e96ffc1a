// Drives WebKitGTK's MiniBrowser through WebDriver, since Playwright drives only a WebKit of its own making.
import assert from "node:assert/strict";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { scratch } from "./harness";

const patienceMs = Number(process.env.SIM_PATIENCE ?? 120) * 1000;
/** Longer than the page takes a tap in the same place for an echo of the last. */
const echoMs = 380;

/** Asks until there is an answer. An error counts as none, since a page may be loading. */
async function eventually<Answer>(what: string, ask: () => Answer | Promise<Answer>): Promise<NonNullable<Answer>> {
  let failure: unknown;
  for (const end = Date.now() + patienceMs; Date.now() < end; await setTimeout(100))
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      failure = error;
    }
  throw new Error(`waited in vain for ${what}`, { cause: failure });
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs in the page. Nothing while the element is missing or cannot be used. */
function middleOf(selector: string): number[] | undefined {
  const element = document.querySelector(`${selector}:not(:disabled)`);
  element?.scrollIntoView({ block: "center" });
  const box = element?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2].map(Math.round) : undefined;
}

type Listening = Window & { errors?: string[] };

export class WebKit {
  private readonly home = mkdtempSync(join(scratch, "webkit-"));
  private readonly downloads = join(this.home, "downloads");
  private driver?: ChildProcess;
  private address = "";
  private earlierErrors: string[] = [];

  async launch(): Promise<void> {
    mkdirSync(this.downloads);
    writeFileSync(join(this.home, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${this.downloads}"\n`);
    const port = await freePort();
    const homes = ["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"].map((name) => [name, this.home]);
    this.driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: {
        ...process.env,
        ...Object.fromEntries(homes),
        TMPDIR: this.home,
        LANGUAGE: "en_GB",
        NO_AT_BRIDGE: "1",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1", // there is no graphics card
        JSC_useOMGJIT: "0", // optimising the engine again in each new worker would take most of the time
      },
    });
    this.address = `http://127.0.0.1:${port}`;
    await eventually("WebKitWebDriver", () => this.command("GET", "/status"));
    const { sessionId } = await this.command<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    this.address += `/session/${sessionId}`;
  }

  async close(): Promise<void> {
    if (!this.driver?.pid || this.driver.exitCode !== null) return;
    await this.command("DELETE", "").catch(() => {}); // a browser that has crashed has no session
    process.kill(-this.driver.pid);
    await once(this.driver, "exit");
  }

  private async command<Value>(method: string, path: string, body?: object): Promise<Value> {
    const signal = AbortSignal.timeout(patienceMs);
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }

  evaluate<Value, Args extends unknown[]>(script: (...args: Args) => Value, ...args: Args): Promise<Value> {
    return this.command("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** A stranger comes with nothing stored. */
  async visit(url: string, { asStranger = false } = {}): Promise<void> {
    if (asStranger) await this.evaluate(() => localStorage.clear());
    await this.load("/url", { url: "about:blank" }, "body"); // or a link would change only the fragment
    await this.load("/url", { url });
  }

  reload(): Promise<void> {
    return this.load("/refresh", {});
  }

  /** Those that nothing has caught. WebDriver has no way to hear one while a page is loading. */
  async errors(): Promise<string[]> {
    return [...this.earlierErrors, ...((await this.evaluate(() => (window as Listening).errors)) ?? [])];
  }

  private async load(path: string, body: object, sign = "main > *"): Promise<void> {
    this.earlierErrors = await this.errors();
    await this.command("POST", path, body);
    await this.evaluate(() => {
      const errors: string[] = ((window as Listening).errors = []);
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    });
    await this.find(sign);
  }

  /** Waits for such an element, and returns the path for commands to the last one. */
  async find(selector: string): Promise<string> {
    const query = { using: "css selector", value: selector };
    const found = await eventually(selector, async () =>
      (await this.command<object[]>("POST", "/elements", query)).at(-1),
    );
    return `/element/${Object.values(found)[0]}`;
  }

  /** With the mouse, at the middle of each. WebDriver's own click takes no part of a picture. */
  async tap(...selectors: string[]): Promise<void> {
    for (const selector of selectors) {
      await setTimeout(echoMs);
      const [x, y] = await eventually(selector, () => this.evaluate(middleOf, selector));
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      await this.command("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    }
  }

  /** An option of a list. */
  async pick(selector: string, value: string): Promise<void> {
    const option = await this.find(`${selector} [value="${value}"]`);
    await this.command("POST", `${option}/click`, {});
  }

  /** Types into a field, or gives a file's path to a file input. */
  async type(selector: string, text: string): Promise<void> {
    await this.command("POST", `${await this.find(selector)}/value`, { text });
  }

  text(selector: string): Promise<string> {
    return this.evaluate(
      (where) => document.querySelector(where)?.textContent?.replaceAll("\u2060", "") ?? "",
      selector,
    );
  }

  async shows(selector: string, wanted: RegExp): Promise<void> {
    await eventually(selector, async () => wanted.test(await this.text(selector))).catch(async () =>
      assert.match(await this.text(selector), wanted),
    );
  }

  /** Returns the path of the file that a button saves. */
  async saved(button: string): Promise<string> {
    await this.tap(button);
    const name = await eventually(`the download of ${button}`, () => {
      const names = readdirSync(this.downloads);
      return names.some((each) => each.endsWith(".wkdownload")) ? undefined : names[0];
    });
    const path = join(mkdtempSync(join(scratch, "saved-")), name);
    renameSync(join(this.downloads, name), path);
    return path;
  }
}
