// The format of a phase, its groups and its settings.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clerk } from "../engine/engine";
import type { PhaseKeys } from "../engine/events";
import { componentOf, upTo } from "../engine/games";
import type { Rules, Table } from "../engine/types";
import type { Listing, Parameter } from "../engine/listing";
import { valueAt } from "../engine/settings";
import { Field, Select } from "../parts/controls";
import { Parameters } from "../parts/parameters";
import { type Findings, findingsAt, only, Remarks } from "../parts/remarks";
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
  findings: Findings;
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

/** Goes under the fields for the format, the groups and how many go on. */
export function FormatRemarks({ findings }: { findings: Findings }): JSX.Element {
  const { errors } = findingsAt(findings, "match.plugin", "phases");
  return <Remarks {...only(findings, (problem) => errors.includes(problem) || problem.key === "match")} />;
}

/** Partners can only be kept together in a game that has them, where that is the default. */
function offered(parameter: Parameter, hasTeams: boolean): Parameter {
  const kept = (_: unknown, index: number): boolean => hasTeams || parameter.choices[index] !== "teams";
  return { ...parameter, choices: parameter.choices.filter(kept), choice_labels: parameter.choice_labels.filter(kept) };
}

/** It starts from `own`, or else from what the engine would use in the event whose file is `text`. */
export function FormatSettings(
  props: PhaseProps & { text?: string; own?: Table; oldPoints?: boolean },
): JSX.Element | null {
  const { listing, game, keys, set, text, own, oldPoints, findings } = props;
  const { plugin } = keys;
  const [usual, setUsual] = useState<Table>();
  useEffect(
    () => attempt(clerk.call("class.format", { plugin, text, game }).then(setUsual)),
    [plugin, JSON.stringify(game)],
  );
  const base = [own, oldPoints ? { ...usual, points: undefined } : usual].find((each) => each?.plugin === plugin);
  if (!base) return null;
  const parameters = (componentOf(listing, "format", plugin)?.parameters ?? []).map((each) => ({
    ...offered(each, usual?.first === "teams" || base.first === "teams"),
    default: valueAt(base, each.name.split(".")) ?? each.default,
  }));
  return (
    <Parameters
      parameters={parameters}
      table={keys}
      set={(all) => set(all as PhaseKeys)}
      seats={seatsOf(game)}
      findings={findings}
    />
  );
}
