// Picks the game that a screen works on.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clerk } from "../engine/engine";
import { rulesOf } from "../engine/games";
import type { Rules, Setup } from "../engine/types";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { say } from "../words/words";
import { Gallery, GameCard } from "./gallery";
import { useSamples } from "./thumbnail";

const ownMark = "*";

export const designKey = (name = ""): string => ownMark + name;

export const isRemovedDesign = (choice: string): boolean =>
  choice.startsWith(ownMark) && !(choice in state.design.kept);

/** Of what the gallery gave. */
export async function setupOf(choice: string): Promise<Setup> {
  if (!choice.startsWith(ownMark)) return { variant: choice };
  const settings = state.design.kept[choice];
  return { variant: `${choice.slice(1) || "design"}.toml`, toml: await clerk.call("setup.toml", { settings }) };
}

interface ButtonProps {
  id: string;
  label: string;
  /** Without one, the button is a plain one. */
  game?: Rules;
  current?: string;
  /** Whether the gallery is open at first. */
  opened?: boolean;
  pick: (choice: string) => void;
}

/** Shows the game in use, and opens the gallery. */
export function GameButton({ id, label, game, current = game?.name, opened = false, pick }: ButtonProps): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  useEffect(() => setChoosing(opened), []); // after the dialog that holds it, so that the gallery is in front
  const [sample] = useSamples(
    game ? [{ game: { name: game.name ?? "standard", board: game.board, rule: game.rule } }] : [],
  );
  const close = (): void => setChoosing(false);
  const take = (choice: string): void => {
    close();
    pick(choice);
  };
  return (
    <div class="field game-choice">
      <span id={`${id}-label`}>{label}</span>
      <button
        id={id}
        type="button"
        class={game && "game"}
        aria-haspopup="dialog"
        aria-labelledby={`${id}-label ${id}`}
        onClick={() => setChoosing(true)}
      >
        {game ? <GameCard game={game} sample={sample} hint={say("changeGame")} /> : say("chooseGame")}
      </button>
      {choosing && <Gallery current={current} pick={take} close={close} />}
    </div>
  );
}

export function GameSelect({
  label,
  game,
  set,
}: {
  label: string;
  game?: Rules;
  set: (game: Rules) => Promise<void>;
}): JSX.Element {
  const pick = async (choice: string): Promise<void> =>
    set(rulesOf((await clerk.call("setup.check", { setup: await setupOf(choice) })).config));
  return <GameButton id="game" label={label} game={game} pick={(choice) => attempt(pick(choice))} />;
}
