// To print and cut out: a slip for each round of a stage, with or without a board to play on.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { drawingOf, Picture, Swatch } from "../board/drawing";
import { clerk } from "../engine/engine";
import type { EventRound, EventView } from "../engine/events";
import type { Round } from "../engine/types";
import { attempt } from "../state/actions";
import { patch } from "../state/state";
import { say } from "../words/words";
import { seatedIn, sideName, stageName } from "./wording";

function Boxes({ view, round, blank }: { view: EventView; round: EventRound; blank?: Round }): JSX.Element {
  return (
    <ul>
      {round.sides.map((side) => (
        <li>
          <span class="box" /> {sideName(view, round, side)}
          {blank && <Swatch {...blank.inks[blank.seats[side[0]].ink]} />}
        </li>
      ))}
      <li>
        <span class="box" /> {say("draw")}
      </li>
    </ul>
  );
}

export function Slips({ view, stage }: { view: EventView; stage: number }): JSX.Element {
  const [kind, setKind] = useState("slips");
  const [empty, setEmpty] = useState<Round>();
  useEffect(() => {
    attempt(clerk.call("position.view", { game: view.game, moves: [] }).then(({ round }) => setEmpty(round)));
  }, []);
  const blank = kind === "withBoards" ? empty : undefined;
  return (
    <main class="worksheet stack">
      <div class="buttons unprinted">
        <h2 class="unseen" tabIndex={-1}>
          {say("print")}
        </h2>
        <button id="print" class="primary" onClick={() => print()}>
          {say("print")}
        </button>
        <button id="leave-print" onClick={() => patch("classroom", { page: "event" })}>
          {say("back")}
        </button>
        {(["slips", "withBoards"] as const).map((each) => (
          <label class="inline">
            <input
              id={`print-${each}`}
              type="radio"
              name="kind"
              checked={each === kind}
              onChange={() => setKind(each)}
            />
            {say(each)}
          </label>
        ))}
      </div>
      <div class="paper">
        <div class="slips">
          {seatedIn(view.stages[stage]).flatMap(([{ desk, rounds }]) =>
            rounds.map((round, index) => (
              <div class="slip">
                <h3>
                  {say("table")} {desk}
                  {rounds.length > 1 && ` · ${say("round", { number: index + 1, rounds: rounds.length })}`}
                </h3>
                <small>
                  {view.title} · {stageName(view, stage)}
                </small>
                {blank && <Picture drawing={drawingOf(blank, { plain: true })} label={say("board")} />}
                <Boxes view={view} round={round} blank={blank} />
                <small>{say(round.sides.length > 2 ? "writePlaces" : "tickWinner")}</small>
              </div>
            )),
          )}
        </div>
      </div>
    </main>
  );
}
