// Steps through a record.
import { element, input, messageOf, onClick, onFile } from "./dom";
import type { Engine } from "./engine";
import { complain } from "./panel";
import type { State } from "./types";
import { say } from "./words";

const maxRecordBytes = 16 * 2 ** 20;
const allMoves = 4096;

export class Viewer {
  state?: State & { moves: number };
  private round = 0;

  constructor(private readonly engine: Engine, private readonly changed: () => void) {
    onFile("record-file", async (file) => {
      if (file.size > maxRecordBytes) complain(say("tooLarge"));
      else await this.show(0, 0, file);
    });
    const step = (by: number): Promise<void> => this.show(this.round, Math.max(0, (this.state?.round.steps.length ?? 0) + by));
    onClick("to-first", () => step(-allMoves));
    onClick("to-previous", () => step(-1));
    onClick("to-following", () => step(1));
    onClick("to-last", () => step(allMoves));
    input("shown-round").addEventListener("input", () => {
      if (input("shown-round").validity.valid) void this.show(input("shown-round").valueAsNumber - 1, 0);
    });
    onClick("back", () => this.close());
  }

  close(): void {
    this.state = undefined;
    this.changed();
  }

  draw(state: State & { moves: number }): void {
    element("step").textContent = say("moveOf", { number: state.round.steps.length, moves: state.moves });
    input("shown-round").max = String(state.standings.rounds);
    input("shown-round").valueAsNumber = this.round + 1;
  }

  private async show(round: number, moves: number, file?: File): Promise<void> {
    try {
      this.state = await this.engine.call("show", { record: await file?.text(), round, moves });
      this.round = round;
      this.changed();
    } catch (error) {
      complain(messageOf(error).replace(/^record(?=:)/gm, () => file?.name ?? "record"));
    }
  }
}
