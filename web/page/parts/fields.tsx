// A control for each simple type of parameter.
import type { JSX } from "preact";
import { Sketch } from "../board/sketch";
import { toggled, upTo } from "../engine/games";
import type { Parameter } from "../engine/listing";
import { listIn, namesSeat, seatNumbers, textIn } from "../engine/settings";
import type { Json, Layout } from "../engine/types";
import { choiceName, playerName } from "../words/parameters";
import { say } from "../words/words";
import { Check, Field, Input, type Option, Select } from "./controls";

export interface Surroundings {
  /** Whose parameters they are: a rule's name, or "format". */
  owner: string;
  seats: number;
  board?: Layout & { lines: string[] };
}

export interface FieldProps extends Surroundings {
  parameter: Parameter;
  name: string;
  value: Json;
  set: (value: Json) => void;
}

const numberOrText = (text: string): Json =>
  text === "" ? undefined : Number.isFinite(Number(text)) ? Number(text) : text;

export const unset = ({ default: usual }: Parameter): Option[] => (usual === null ? [["", say("usual")]] : []);

export function NumberField({ parameter, name, value, set, seats }: FieldProps): JSX.Element {
  const common = { label: name, value: textIn(value), set: (text: string) => set(numberOrText(text)) };
  if (namesSeat(parameter)) {
    const players = seatNumbers(seats).map((seat): Option => [String(seat), playerName(seat)]);
    return <Select {...common} options={[["", say("noPlayer")], ...players]} />;
  }
  return (
    <Input
      {...common}
      numeric
      min={parameter.min}
      max={parameter.max}
      step={parameter.type === "real" ? "any" : 1}
      placeholder={textIn(parameter.default) || say("usual")}
    />
  );
}

export function TextField({ owner, parameter, name, value, set }: FieldProps): JSX.Element {
  const { choices, or_number, min, max } = parameter;
  const take = (text: string): void => set(or_number ? numberOrText(text) : text || undefined);
  if (choices.length === 0 || (or_number && max - min > 32))
    return <Input label={name} value={textIn(value)} set={take} placeholder={choices.join(", ")} />;
  const all = [...choices, ...(or_number ? upTo(max - min + 1).map((index) => String(min + index)) : [])];
  return (
    <Select
      label={name}
      value={textIn(value)}
      set={take}
      options={[...unset(parameter), ...all.map((each): Option => [each, choiceName(owner, parameter, each)])]}
    />
  );
}

export function ListField({ parameter, name, value, set }: FieldProps): JSX.Element {
  const items = (text: string): string[] =>
    text
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  const take = (text: string): void =>
    set(text === "" ? undefined : parameter.type === "numbers" ? items(text).map(numberOrText) : items(text));
  return <Input label={name} value={listIn(value).join(", ")} set={take} placeholder={say("withCommas")} />;
}

export function LinesField({ name, value, set, board }: FieldProps): JSX.Element {
  const lines = listIn<string>(value);
  return (
    <>{board && <Sketch label={name} board={board} chosen={lines} toggle={(line) => set(toggled(lines, line))} />}</>
  );
}

/** All the players are written as none, so that a new player is among them. */
export function SeatsField({ value, set, seats }: FieldProps): JSX.Element {
  const chosen = Array.isArray(value) ? listIn<number>(value) : seatNumbers(seats);
  const take = (list: number[]): void => set(list.length === seats ? undefined : list.sort());
  return (
    <>
      {seatNumbers(seats).map((seat) => (
        <Check label={playerName(seat)} value={chosen.includes(seat)} set={() => take(toggled(chosen, seat))} />
      ))}
    </>
  );
}

export function TeamsField({ value, set, seats }: FieldProps): JSX.Element {
  const teams = listIn<number[]>(value);
  const options: Option[] = [
    ["-1", say("noTeam")],
    ...upTo(teams.length + 1).map((team): Option => [String(team), say("teamNumber", { number: team + 1 })]),
  ];
  const move = (seat: number, to: number): void =>
    set(
      [...teams, []]
        .map((team, index) => [...team.filter((each) => each !== seat), ...(index === to ? [seat] : [])].sort())
        .filter((team) => team.length > 0),
    );
  return (
    <div class="fields">
      {seatNumbers(seats).map((seat) => (
        <Field label={playerName(seat)}>
          <Select
            label={playerName(seat)}
            options={options}
            value={String(teams.findIndex((team) => team.includes(seat)))}
            set={(to) => move(seat, Number(to))}
          />
        </Field>
      ))}
    </div>
  );
}
