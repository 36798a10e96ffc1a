// Picks the game that a screen works on.
import type { JSX } from "preact";
import { clerk } from "../engine/engine";
import { rulesOf } from "../engine/games";
import type { Rules } from "../engine/types";
import { attempt } from "../state/actions";
import { state } from "../state/state";
import { say, term } from "../words/words";
import { Field, type Option, Select } from "./controls";

const ownMark = "*";

/** A kept design, if `choice` is one of variantOptions(). */
export const designOf = (choice: string): Rules | undefined =>
  choice.startsWith(ownMark) ? state.design.kept[choice] : undefined;
export const designKey = (name = ""): string => ownMark + name;

export function variantOptions(): Option[] {
  return [
    ...Object.keys(state.design.kept).map((key): Option => [key, say("ownDesign", { name: key.slice(1) })]),
    ...(state.listing?.variants ?? []).map(({ name }): Option => [name, term("variant", name)]),
  ];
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
  const pick = async (variant: string): Promise<void> =>
    set(designOf(variant) ?? rulesOf((await clerk.call("setup.check", { setup: { variant } })).config));
  const shown: Option = ["", game ? term("variant", game.name ?? "standard") : "…"];
  return (
    <Field label={label}>
      <Select
        id="game"
        label={label}
        value=""
        options={[shown, ...variantOptions()]}
        set={(choice) => choice && attempt(pick(choice))}
      />
    </Field>
  );
}
