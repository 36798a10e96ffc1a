// Steps through a record.
import type { JSX } from "preact";
import { League } from "../board/seats";
import { Table } from "../board/table";
import { clerk } from "../engine/engine";
import { study } from "../learn/study";
import { Field, Input, Problems } from "../parts/controls";
import { Stepper } from "../parts/stepper";
import { positionOf } from "../share/offers";
import { attempt, go } from "../state/actions";
import { patch, type State, update } from "../state/state";
import { headline, lastMove, reasons } from "../words/sentences";
import { say } from "../words/words";

const maxMib = 16;

export async function openRecord(file: File): Promise<void> {
  if (file.size > maxMib * 2 ** 20) throw new Error(say("tooLarge", { name: file.name, size: maxMib }));
  const warnings: string[] = [];
  const opened = await clerk.call("record.open", { name: file.name, record: await file.text() }, warnings);
  update({ record: { ...opened, name: file.name, index: 0, warnings } });
  go("record");
}

async function show(index: number, moves: number): Promise<void> {
  const shown = await clerk.call("record.show", { index, moves });
  patch("record", { ...shown, index });
}

export function RecordScreen({ record }: { record: NonNullable<State["record"]> }): JSX.Element {
  const { game, round, tally, index, moves, points, warnings } = record;
  const turnTo = (text: string): void => {
    const number = Number(text);
    if (Number.isInteger(number) && number >= 1 && number <= tally.played) attempt(show(number - 1, 0));
  };
  return (
    <Table
      scene={record}
      points={game.rounds > 1 ? points : undefined}
      above={game.rounds > 1 ? say("round", { number: round.number, rounds: game.rounds }) : ""}
      headline={headline(record, false)}
      detail={reasons(record) || lastMove(record)}
      advice={tally.finished ? undefined : say("cutShort", { played: tally.played, rounds: game.rounds })}
      controls={<Stepper at={round.steps.length} moves={moves} show={(made) => attempt(show(index, made))} />}
    >
      <Problems id="record-problem" warnings={warnings} />
      <div class="buttons">
        <Field inline label={say("roundLabel")}>
          <Input
            numeric
            id="shown-round"
            label={say("roundLabel")}
            min={1}
            max={tally.played}
            value={String(index + 1)}
            set={turnTo}
          />
        </Field>
        <button onClick={() => attempt(study(positionOf(record)))}>{say("analyseThis")}</button>
      </div>
      <League scene={record} points={points} />
    </Table>
  );
}
