// The results that a tap on a name cannot give: walkovers, shared places, and none.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EventRound, EventView, Result } from "../engine/events";
import { Field, Select } from "../parts/controls";
import { closeDialog, Dialog } from "../parts/dialog";
import type { RoundAt } from "../state/state";
import { listed, say } from "../words/words";
import { enter, noResult, resultOf, roundAt } from "./results";
import { placesIn, sideNames } from "./wording";

type Give = (result: Result) => void;

function Places({ round, names, give }: { round: EventRound; names: string[]; give: Give }): JSX.Element {
  const [places, setPlaces] = useState(names.map((_, side) => placesIn(round)[side] ?? names.length));
  return (
    <>
      <div class="fields">
        {names.map((name, side) => (
          <Field label={name}>
            <Select
              label={`${say("place")}: ${name}`}
              value={String(places[side])}
              options={names.map((_, place) => [String(place + 1), `${say("place")} ${place + 1}`])}
              set={(place) => setPlaces(places.map((old, each) => (each === side ? Number(place) : old)))}
            />
          </Field>
        ))}
      </div>
      <button id="use-places" class="primary" onClick={() => give(resultOf(round, "played", places))}>
        {say("usePlaces")}
      </button>
    </>
  );
}

export function ResultDialog({ view, at }: { view: EventView; at: RoundAt }): JSX.Element | null {
  const round = roundAt(view, at);
  if (!round) return null;
  const names = sideNames(view, round);
  const { rounds } = view.stages[at.stage].tables[at.table];
  const give: Give = (result) => {
    enter(at, round, () => result, round.players.length === 1 ? [...rounds.keys()] : undefined);
    closeDialog();
  };
  const onlyCame = (side: number): void => {
    const ranks = names.map((_, each) => (each === side ? 1 : 2));
    give(resultOf(round, "walkover", ranks));
  };
  return (
    <Dialog id="result" title={listed(names)}>
      {round.players.length === 1 ? (
        <div class="choices">
          <button aria-pressed={round.ending === "none"} onClick={() => give(noResult)}>
            {say("byeAsWin")}
          </button>
          <button aria-pressed={round.ending === "halfBye"} onClick={() => give({ ending: "halfBye", ranks: [] })}>
            {say("byeAsDraw")}
          </button>
        </div>
      ) : (
        <>
          {names.length > 2 && <Places round={round} names={names} give={give} />}
          <div class="choices">
            {names.map((name, side) => (
              <button class="walkover" onClick={() => onlyCame(side)}>
                {say("onlyCame", { name })}
              </button>
            ))}
            <button id="nobody-came" onClick={() => onlyCame(-1)}>
              {say("nobodyCame")}
            </button>
            <button id="clear-result" disabled={round.ending === "none"} onClick={() => give(noResult)}>
              {say("clearResult")}
            </button>
          </div>
        </>
      )}
    </Dialog>
  );
}
