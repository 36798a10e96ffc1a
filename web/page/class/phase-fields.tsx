// The format of a phase, its groups and its settings.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clerk } from "../engine/engine";
import type { PhaseKeys } from "../engine/events";
import { componentOf, upTo } from "../engine/games";
import type { Rules, Table } from "../engine/types";
import type { Listing } from "../engine/listing";
import { valueAt } from "../engine/settings";
import { Field, Select } from "../parts/controls";
import { Parameters } from "../parts/parameters";
import { attempt } from "../state/actions";
import { say, term } from "../words/words";

export const seatsOf = (game: Rules): number => game.board?.seats ?? 2;

export const formatsFor = (listing: Listing, game: Rules): string[] =>
  listing.staged.filter((name) => seatsOf(game) <= (componentOf(listing, "format", name)?.seats[1] ?? 0));

interface PhaseProps {
  listing: Listing;
  game: Rules;
  keys: PhaseKeys;
  set: (keys: PhaseKeys) => void;
}

export function FormatFields({ listing, game, keys, set, players }: PhaseProps & { players: number }): JSX.Element {
  const counts = upTo(Math.max(1, Math.floor(players / seatsOf(game))));
  return (
    <>
      <Field label={say("format")}>
        <Select
          id="format"
          label={say("format")}
          value={keys.plugin}
          options={formatsFor(listing, game).map((name) => [name, term("format", name)])}
          set={(plugin) => set({ plugin, groups: keys.groups, top: keys.top })}
        />
      </Field>
      <Field label={say("groups")}>
        <Select
          id="groups"
          label={say("groups")}
          value={String(keys.groups)}
          options={counts.map((index) => [String(index + 1), index === 0 ? say("noGroups") : String(index + 1)])}
          set={(groups) => set({ ...keys, groups: Number(groups) })}
        />
      </Field>
    </>
  );
}

/** It starts from `own`, or else from what the engine would use in the event whose file is `text`. */
export function FormatSettings(
  props: PhaseProps & { text?: string; own?: Table; oldPoints?: boolean },
): JSX.Element | null {
  const { listing, game, keys, set, text, own, oldPoints } = props;
  const { plugin } = keys;
  const [usual, setUsual] = useState<Table>();
  useEffect(() => attempt(clerk.call("class.format", { plugin, text }).then(setUsual)), [plugin]);
  const base = [own, oldPoints ? { ...usual, points: undefined } : usual].find((each) => each?.plugin === plugin);
  if (!base) return null;
  const parameters = (componentOf(listing, "format", plugin)?.parameters ?? []).map((each) => ({
    ...each,
    default: valueAt(base, each.name.split(".")) ?? each.default,
  }));
  return <Parameters parameters={parameters} table={keys} set={(all) => set(all as PhaseKeys)} seats={seatsOf(game)} />;
}
