// A stage's tables, where the results are tapped in.
import type { JSX } from "preact";
import type { EventRound, EventTable, EventView } from "../engine/events";
import { once } from "../parts/echo";
import { patch, type RoundAt, update } from "../state/state";
import { listed, say } from "../words/words";
import { afterTap, enter, resultOf } from "./results";
import { hasWon, isBye, isDrawn, placesIn, seatedIn, sideNames } from "./wording";

function askMore(at: RoundAt): void {
  patch("classroom", { at });
  update({ dialog: "result" });
}

function captionOf(table: EventTable, round: EventRound, number: number): string {
  const unplayed = round.ranks.includes(1) ? say("walkover") : say("nobodyCame");
  return [
    table.group && say("group", { name: table.group }),
    table.rounds.length > 1 && say("round", { number, rounds: table.rounds.length }),
    round.ending === "walkover" && unplayed,
  ]
    .filter(Boolean)
    .join(" · ");
}

function ResultCard({ view, table, at }: { view: EventView; table: EventTable; at: RoundAt }): JSX.Element {
  const round = table.rounds[at.round];
  const names = sideNames(view, round);
  const places = round.sides.length > 2 ? placesIn(round) : [];
  const caption = captionOf(table, round, at.round + 1);
  const tap = (side: number): (() => void) => {
    const act = (): void => enter(at, round, (now) => afterTap(now, side));
    return round.sides.length > 2 ? once(JSON.stringify([at, side]), act) : act;
  };
  const level = round.sides.map(() => 1);
  return (
    <li class="result" data-table={table.desk}>
      <b>
        <span class="unseen">{say("table")} </span>
        {table.desk}
      </b>
      <div>
        {round.sides.map((side, index) => (
          <button class="side" aria-pressed={hasWon(round, side)} onClick={tap(index)}>
            <span class="name">{names[index]}</span>
            {places.length > 0 && (
              <span class="place">
                <span class="unseen">{say("place")} </span>
                {places[index]}
              </span>
            )}
          </button>
        ))}
      </div>
      <button
        class="tie"
        aria-pressed={isDrawn(round)}
        aria-label={`${say("draw")}: ${listed(names)}`}
        title={say("draw")}
        onClick={() => enter(at, round, (now) => resultOf(now, "played", level))}
      >
        =
      </button>
      <button
        class="more"
        aria-label={`${say("otherResult")}: ${listed(names)}`}
        title={say("otherResult")}
        onClick={() => askMore(at)}
      >
        …
      </button>
      {caption && <small>{caption}</small>}
    </li>
  );
}

export function Tables({ view, stage }: { view: EventView; stage: number }): JSX.Element {
  const { tables } = view.stages[stage];
  const byes = tables.flatMap((table, index) => (isBye(table) ? [index] : []));
  return (
    <>
      <ul id="tables">
        {seatedIn(view.stages[stage]).flatMap(([table, index]) =>
          table.rounds.map((_, round) => (
            <ResultCard key={`${table.desk} ${round}`} view={view} table={table} at={{ stage, table: index, round }} />
          )),
        )}
      </ul>
      {byes.length > 0 && (
        <p id="byes" class="buttons">
          {say("byes", { name: "" })}
          {byes.map((table) => {
            const [{ players, ending }] = tables[table].rounds;
            return (
              <button onClick={() => askMore({ stage, table, round: 0 })}>
                {view.players[players[0]].name}
                {ending === "halfBye" && <small> ({say("halfBye")})</small>}
              </button>
            );
          })}
        </p>
      )}
    </>
  );
}
