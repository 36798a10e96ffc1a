// Picks the game that a screen works on.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { clerk } from "../engine/engine";
import { rulesOf } from "../engine/games";
import type { Rules } from "../engine/types";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { titleOf } from "../words/titles";
import { say } from "../words/words";
import { Gallery } from "./gallery";

const ownMark = "*";

/** A kept design, if `choice` from the gallery is one. */
export const designOf = (choice: string): Rules | undefined =>
  choice.startsWith(ownMark) ? state.design.kept[choice] : undefined;
export const designKey = (name = ""): string => ownMark + name;

export function GameSelect({
  label,
  game,
  set,
}: {
  label: string;
  game?: Rules;
  set: (game: Rules) => Promise<void>;
}): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const gameOf = async (variant: string): Promise<Rules> =>
    designOf(variant) ?? rulesOf((await clerk.call("setup.check", { setup: { variant } })).config);
  const pick = (choice: string): void => {
    setChoosing(false);
    attempt(gameOf(choice).then(set));
  };
  return (
    <div class="field">
      <span id="game-label">{label}</span>
      <button id="game" type="button" aria-labelledby="game-label game" onClick={() => setChoosing(true)}>
        {game ? titleOf(game) : say("chooseGame")}
      </button>
      {choosing && <Gallery pick={pick} close={() => setChoosing(false)} />}
    </div>
  );
}
