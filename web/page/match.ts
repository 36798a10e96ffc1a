// The match being played: whose turn it is, what is saved, and what scores.
import { messageOf } from "./dom";
import { Engine } from "./engine";
import { load, noteScore, save } from "./storage";
import type { Review, Setup, State, Values } from "./types";
import { isPerson, soloPerson } from "./words";

export const classic: Setup = { variant: "standard", overrides: {} };

const thinkingMs = 600;
const unwatchedMs = 150; // once no person is left in the round
const betweenRoundsMs = 4000;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** What a best score is kept for: the board, the rule and the opponents. */
export function scoreKey({ config: { name, board, rule, players } }: State): string {
  const opponents = players.map(({ plugin, depth }) => (plugin === "alphabeta" ? `${plugin} ${depth}` : plugin)).sort();
  // The rules of 1.0 keep the keys under which their scores are stored.
  const rest = rule.plugin === "custom" ? [rule] : [];
  return JSON.stringify([name, board.dots, board.missing, board.opening, rule.plugin, rule.pattern, opponents, ...rest]);
}

export class Match {
  state?: State;
  setup = classic;
  /** Whether practice has been on at any time in this round. */
  practised = false;
  values: Values = {};
  review?: Review;
  solving = false;

  private engine = new Engine();
  /** Changes with the position, so that what was begun for an earlier one lapses. */
  private turn = 0;
  private halted = false;
  private sending = false;

  constructor(
    private readonly options: { practice: boolean; autoNext: boolean },
    private readonly changed: (moved: boolean) => void,
    private readonly failed: (message: string) => void,
  ) {}

  get personToMove(): boolean {
    const round = this.state?.round;
    return !!this.state && !!round && round.mover !== null && isPerson(this.state.config, round.seats[round.mover].player);
  }

  /** The lines that the one person coloured, if they have just won without help. */
  get score(): number {
    if (!this.state || this.practised) return 0;
    const solo = soloPerson(this.state.config);
    const firsts = this.state.round.seats.filter((seat) => seat.rank === 1);
    return firsts.length === 1 && firsts[0].player === solo ? firsts[0].drawn : 0;
  }

  async restore(): Promise<void> {
    const saved = load("match", { record: "", partial: "", setup: classic, practised: false });
    try {
      const state = await this.engine.call("restore", { record: saved.record, partial: saved.partial });
      await this.engine.call("check", { setup: saved.setup });
      [this.setup, this.practised] = [{ ...classic, ...saved.setup }, saved.practised];
      this.enter(state);
    } catch {
      await this.start(classic);
    }
  }

  /** Rejects with the setup's errors, and then the match goes on. */
  async start(setup: Setup, seed = crypto.getRandomValues(new Uint32Array(1))[0]): Promise<void> {
    const engine = this.engine.busy ? new Engine() : this.engine;
    const state = await engine.call("start", { setup, seed }).catch((error: unknown) => {
      if (engine !== this.engine) engine.stop();
      throw error;
    });
    if (engine !== this.engine) this.engine.stop();
    [this.engine, this.setup, this.practised, this.sending] = [engine, setup, false, false];
    this.enter(state);
  }

  play(move: string): void {
    if (this.personToMove && !this.sending) this.act(() => this.engine.call("play", { move }));
  }

  resign(): void {
    if (this.personToMove && !this.sending) this.act(() => this.engine.call("resign", {}));
  }

  undo(): void {
    if (this.options.practice) this.act(() => this.engine.call("undo", {}));
  }

  nextRound(): void {
    if (this.sending) return;
    if (this.state?.finished) return void this.start(this.setup);
    this.practised = false;
    this.act(() => this.engine.call("next", {}));
  }

  async showValues(): Promise<void> {
    const turn = this.turn;
    this.solving = true;
    this.changed(false);
    const values = await this.engine.call("values", {});
    if (turn !== this.turn) return;
    [this.values, this.solving] = [values, false];
    this.changed(false);
  }

  /** Stops the computer and the clock while something else is on the screen, or lets them go on. */
  halt(halted: boolean): void {
    this.halted = halted;
    this.refresh();
  }

  /** After a change of the options. */
  refresh(): void {
    if (this.state && !this.engine.busy) this.enter(this.state, false);
    else this.changed(false);
  }

  private act(call: () => Promise<State>, afterMs = 0): void {
    const turn = ++this.turn;
    const engine = this.engine;
    const send = (): void => {
      this.sending = true;
      call()
        .then((state) => engine === this.engine && this.enter(state))
        .catch((error: unknown) => this.failed(messageOf(error)))
        .finally(() => (this.sending = false));
    };
    // The pause comes first, so that the engine is never ahead of the page.
    if (afterMs === 0) send();
    else void pause(afterMs).then(() => turn === this.turn && send());
  }

  private enter(state: State, moved = true): void {
    const turn = ++this.turn;
    const { round, config } = state;
    [this.state, this.values, this.review, this.solving] = [state, {}, undefined, false];
    this.practised ||= this.options.practice && (moved || round.mover !== null);
    noteScore(scoreKey(state), this.score);
    save("match", { record: state.record, partial: state.partial, setup: this.setup, practised: this.practised });
    this.changed(moved);
    if (this.halted || this.personToMove) return;

    if (round.mover !== null) {
      const watched = round.seats.some((seat) => seat.rank === 0 && isPerson(config, seat.player));
      return this.act(() => this.engine.call("think", {}), watched ? thinkingMs : unwatchedMs);
    }
    if (this.options.autoNext) void pause(betweenRoundsMs).then(() => turn === this.turn && this.options.autoNext && this.nextRound());
    if (!this.options.practice) return;
    void this.engine.call("review", {}).then((review) => {
      if (turn !== this.turn) return;
      this.review = review;
      this.changed(false);
    });
  }
}
