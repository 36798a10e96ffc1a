// The dialog that sets a match up. The engine supplies every default and every error.
import { levels } from "./controls";
import { element, html, input, messageOf, onClick, onFile, options, select } from "./dom";
import type { Engine } from "./engine";
import type { Config, Listing, Player, Setup } from "./types";
import { about, isUnnamed, say, term } from "./words";

const custom = "*";

export class SetupDialog {
  private readonly dialog = element<HTMLDialogElement>("setup");
  private readonly toml = element<HTMLTextAreaElement>("toml");
  private listing: Listing = { variants: [], components: [], colours: [] };
  private fileName = "pasted.toml";
  private players: Player[] = [];
  private first = "rotate";

  constructor(private readonly engine: Engine, start: (setup: Setup, seed?: number) => Promise<void>) {
    select("variant").addEventListener("change", () => void this.fill(this.base()));
    this.toml.addEventListener("input", () => void this.useToml());
    onFile("toml-file", async (file) => {
      const bytes = new Uint8Array(await file.slice(0, 2 ** 21).arrayBuffer());
      this.toml.value = await engine.call("decode", { bytes: Array.from(bytes, (byte) => String.fromCharCode(byte)).join("") });
      this.fileName = file.name;
      await this.useToml();
    });
    for (const id of ["dots", "rounds", "players"]) element(id).addEventListener("change", () => void this.describeChosen());
    onClick("add-player", () => this.seat([...this.players, { plugin: "normal" }]));
    onClick("remove-player", () => this.seat(this.players.slice(0, -1)));
    onClick("cancel", () => this.dialog.close());
    element("setup-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const seed = input("seed").value === "" ? undefined : input("seed").valueAsNumber;
      start(this.chosen(), seed).then(() => this.dialog.close(), (error: unknown) => this.complain(messageOf(error)));
    });
  }

  async open(current: Setup): Promise<void> {
    this.listing = await this.engine.call("list", {});
    const names = this.listing.variants.map(({ name }): [string, string] => [name, term("variant", name)]);
    if (current.toml !== undefined) [this.toml.value, this.fileName] = [current.toml, current.variant];
    options(select("variant"), [...names, [custom, say("custom")]], current.toml === undefined ? current.variant : custom);
    await this.fill(current);
    this.dialog.showModal();
  }

  private base(): Setup {
    const variant = select("variant").value;
    if (variant !== custom) return { variant, overrides: {} };
    element<HTMLDetailsElement>("advanced").open = true;
    return { variant: this.fileName, toml: this.toml.value, overrides: {} };
  }

  private chosen(): Setup {
    const starter = select("starts").value;
    const turn = starter === "toss" ? 0 : Number(starter);
    return {
      ...this.base(),
      overrides: {
        board: { dots: input("dots").valueAsNumber },
        match: { rounds: input("rounds").valueAsNumber, first: starter === "toss" ? "toss" : this.first },
        players: [...this.players.slice(turn), ...this.players.slice(0, turn)],
      },
    };
  }

  private useToml(): Promise<void> {
    select("variant").value = custom;
    return this.fill(this.base());
  }

  /** The number of players can change the default board. */
  private seat(players: Player[]): Promise<void> {
    return this.fill({ ...this.base(), overrides: { players, match: this.chosen().overrides.match } });
  }

  private complain(message: string): void {
    element("setup-problem").textContent = message;
  }

  private async fill(setup: Setup): Promise<void> {
    const checked = await this.engine.call("check", { setup }).catch(messageOf);
    element<HTMLButtonElement>("start").disabled = typeof checked === "string";
    if (typeof checked === "string") return this.complain(checked);
    const { config, warnings } = checked;
    this.complain(warnings.join("\n"));
    this.describe(setup, checked);
    input("dots").readOnly = config.board.graph !== undefined;
    input("dots").valueAsNumber = config.board.dots;
    input("rounds").valueAsNumber = config.match.rounds;
    this.first = config.match.first === "toss" ? "rotate" : config.match.first;
    this.players = config.players.map((player) => ({ ...player, name: isUnnamed(player) ? "" : player.name }));
    this.drawPlayers(config);
  }

  private describe(setup: Setup, { config, rules }: { config: Config; rules: string }): void {
    element("about").textContent = setup.toml === undefined ? about(config) : config.description;
    element("setup-rules").textContent = rules;
  }

  private async describeChosen(): Promise<void> {
    const setup = this.chosen();
    const checked = await this.engine.call("check", { setup }).catch(messageOf);
    this.complain(typeof checked === "string" ? checked : checked.warnings.join("\n"));
    if (typeof checked !== "string") this.describe(setup, checked);
  }

  private drawPlayers(config: Config): void {
    const { components, colours } = this.listing;
    const strategies = new Set(["human", ...levels, ...components.filter(({ kind }) => kind === "strategy").map(({ name }) => name)]);
    element("players").replaceChildren(...this.players.map((player, index) => {
      const label = (key: "name" | "playedBy" | "colour"): Record<string, string> =>
        ({ "aria-label": `${say("player", { number: index + 1 })}: ${say(key)}`, class: key });
      const name = html("input", { ...label("name"), value: player.name ?? "", placeholder: say("player", { number: index + 1 }), maxlength: 32 });
      const kind = options(html("select", label("playedBy")), [...strategies].map((each) => [each, term("strategy", each)]), player.plugin);
      const colour = options(html("select", label("colour")),
        [...new Set([...colours, player.colour ?? ""])].map((each) => [each, term("colour", each)]), player.colour ?? "");
      const row = html("div", { class: "player" }, name, kind, colour);
      // A strategy keeps its parameters only while it stays the same.
      row.addEventListener("input", () => {
        this.players[index] = { ...(kind.value === player.plugin ? player : {}), plugin: kind.value, name: name.value, colour: colour.value };
      });
      return row;
    }));
    const starters = this.players.map((_, index): [string, string] => [String(index), say("player", { number: index + 1 })]);
    options(select("starts"), [...starters, ["toss", say("toss")]], config.match.first === "toss" ? "toss" : "0");
    const [least, most] = components.find(({ kind, name }) => kind === "rule" && name === config.rule.plugin)?.seats ?? [2, 2];
    element("add-player").hidden = this.players.length >= most;
    element("remove-player").hidden = this.players.length <= least;
  }
}
