// Every game that there is to choose from.
import type { JSX } from "preact";
import type { Rules } from "../engine/types";
import { state } from "../state/state";
import { aboutOf, titleOf } from "../words/titles";
import { say } from "../words/words";
import { Dialog } from "./dialog";

/** `pick` gets a shipped game's name, or the key of a kept design. */
export function Gallery({ pick, close }: { pick: (choice: string) => void; close: () => void }): JSX.Element {
  const shipped = (state.listing?.variants ?? []).map((game): [string, Rules] => [game.name, game]);
  return (
    <Dialog id="gallery" title={say("chooseGame")} close={close}>
      {[...Object.entries(state.design.kept), ...shipped].map(([choice, game]) => (
        <button key={choice} type="button" data-game={choice} onClick={() => pick(choice)}>
          <b>{titleOf(game)}</b> <span>{aboutOf(game)}</span>
        </button>
      ))}
    </Dialog>
  );
}
