// A form for any component, made from its parameters. Only what differs from a default is kept.
import type { JSX } from "preact";
import { Sketch } from "../board/sketch";
import { toggled, upTo } from "../engine/games";
import type { Json, Layout, Table } from "../engine/types";
import type { Parameter } from "../engine/listing";
import { state } from "../state/state";
import { label, say, term } from "../words/words";
import { Check, Field, Input, type Option, Select } from "./controls";

export interface Surroundings {
  seats: number;
  board?: Layout & { lines: string[] };
}

interface Props extends Surroundings {
  parameter: Parameter;
  name: string;
  value: Json;
  set: (value: Json) => void;
}

const listIn = <Item,>(value: Json): Item[] => (Array.isArray(value) ? (value as Item[]) : []);
const textOf = (value: Json): string => (typeof value === "string" || typeof value === "number" ? String(value) : "");
const numberOrText = (text: string): Json =>
  text === "" ? undefined : Number.isFinite(Number(text)) ? Number(text) : text;
const seatLabel = (seat: number): string => say("seat", { number: seat + 1 });
const unset = ({ default: usual }: Parameter): Option[] => (usual === null ? [["", say("usual")]] : []);

function NumberField({ parameter, name, value, set }: Props): JSX.Element {
  return (
    <Input
      numeric
      label={name}
      value={textOf(value)}
      set={(text) => set(numberOrText(text))}
      min={parameter.min}
      max={parameter.max}
      step={parameter.type === "real" ? "any" : 1}
      placeholder={textOf(parameter.default) || say("usual")}
    />
  );
}

function TextField({ parameter, name, value, set }: Props): JSX.Element {
  const { choices, or_number, min, max } = parameter;
  const take = (text: string): void => set(or_number ? numberOrText(text) : text || undefined);
  if (choices.length === 0 || (or_number && max - min > 32))
    return <Input label={name} value={textOf(value)} set={take} placeholder={choices.join(", ")} />;
  const all = [...choices, ...(or_number ? upTo(max - min + 1).map((index) => String(min + index)) : [])];
  return (
    <Select
      label={name}
      value={textOf(value)}
      set={take}
      options={[...unset(parameter), ...all.map((each): Option => [each, term("choice", each)])]}
    />
  );
}

function ListField({ parameter, name, value, set }: Props): JSX.Element {
  const items = (text: string): string[] =>
    text
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
  const take = (text: string): void =>
    set(text === "" ? undefined : parameter.type === "numbers" ? items(text).map(numberOrText) : items(text));
  return <Input label={name} value={listIn(value).join(", ")} set={take} placeholder={say("withCommas")} />;
}

const sixPoints = {
  shaped: false,
  places: upTo(6).map((dot) => ({ x: Math.sin((dot * Math.PI) / 3), y: -Math.cos((dot * Math.PI) / 3) })),
  lines: upTo(6).flatMap((high) => upTo(high).map((low) => `${low + 1}-${high + 1}`)),
};

function PatternField({ parameter, name, value, set }: Props): JSX.Element {
  const named = new Map(Object.entries(state.listing?.patterns ?? {}));
  const lines = Array.isArray(value) ? listIn<string>(value) : named.get(textOf(value));
  const options = [...named.keys(), ...parameter.choices].map((each): Option => [each, term("pattern", each)]);
  return (
    <>
      <Select
        label={name}
        value={Array.isArray(value) ? "*" : textOf(value)}
        options={[...unset(parameter), ...options, ["*", say("drawnByHand")]]}
        set={(choice) => set(choice === "*" ? (lines ?? []) : choice || undefined)}
      />
      {lines && <Sketch label={name} board={sixPoints} chosen={lines} toggle={(line) => set(toggled(lines, line))} />}
      {lines?.length === 0 && <small>{say("drawPattern")}</small>}
    </>
  );
}

function LinesField({ name, value, set, board }: Props): JSX.Element {
  const lines = listIn<string>(value);
  return (
    <>{board && <Sketch label={name} board={board} chosen={lines} toggle={(line) => set(toggled(lines, line))} />}</>
  );
}

function SeatsField({ value, set, seats }: Props): JSX.Element {
  const chosen = Array.isArray(value) ? listIn<number>(value) : upTo(seats).map((seat) => seat + 1);
  const take = (list: number[]): void => set(list.length === seats ? undefined : list.sort());
  return (
    <div class="buttons">
      {upTo(seats).map((seat) => (
        <Check label={seatLabel(seat)} value={chosen.includes(seat + 1)} set={() => take(toggled(chosen, seat + 1))} />
      ))}
    </div>
  );
}

function TeamsField({ value, set, seats }: Props): JSX.Element {
  const teams = listIn<number[]>(value);
  const options = [
    ["-1", say("noTeam")],
    ...upTo(teams.length + 1).map((team) => [String(team), say("team", { number: team + 1 })]),
  ] as Option[];
  const move = (seat: number, to: number): void =>
    set(
      [...teams, []]
        .map((team, index) => [...team.filter((each) => each !== seat), ...(index === to ? [seat] : [])].sort())
        .filter((team) => team.length > 0),
    );
  return (
    <div class="fields">
      {upTo(seats).map((seat) => (
        <Field label={seatLabel(seat)}>
          <Select
            label={seatLabel(seat)}
            options={options}
            value={String(teams.findIndex((team) => team.includes(seat + 1)))}
            set={(to) => move(seat + 1, Number(to))}
          />
        </Field>
      ))}
    </div>
  );
}

function TablesField({ parameter, name, value, set, seats, board }: Props): JSX.Element {
  const tables = listIn<Table>(value);
  return (
    <>
      {tables.map((table, index) => (
        <fieldset class="card">
          <legend>
            {name} {index + 1}
          </legend>
          <Parameters
            parameters={parameter.fields ?? []}
            table={table}
            seats={seats}
            board={board}
            set={(changed) => set(tables.map((each) => (each === table ? changed : each)))}
          />
          <button type="button" onClick={() => set(tables.filter((each) => each !== table))}>
            {say("remove")}
          </button>
        </fieldset>
      ))}
      {tables.length < parameter.max && (
        <button type="button" onClick={() => set([...tables, {}])}>
          {say("add")}
        </button>
      )}
    </>
  );
}

const fields: Record<Parameter["type"], (props: Props) => JSX.Element> = {
  boolean: ({ name, value, set }) => <Check label={name} value={value === true} set={set} />,
  integer: NumberField,
  real: NumberField,
  text: TextField,
  path: TextField,
  list: ListField,
  numbers: ListField,
  pattern: PatternField,
  lines: LinesField,
  seats: SeatsField,
  teams: TeamsField,
  tables: TablesField,
};

/** One value for all the seats, or one for each. No line can be every seat's. */
function BySeat(props: Props): JSX.Element {
  const {
    parameter: { type },
    name,
    value,
    set,
    seats,
  } = props;
  const Control = fields[type];
  const isScalar = ["boolean", "integer", "real", "text"].includes(type);
  const apart =
    Array.isArray(value) &&
    (isScalar ||
      listIn<Json>(value).some((item) => Array.isArray(item) || (type === "pattern" && /^\D/.test(textOf(item)))));
  const each = upTo(seats).map((seat) => (apart ? (listIn<Json>(value)[seat] ?? props.parameter.default) : value));
  const take = (seat: number) => (item: Json) =>
    set(each.map((old, index) => (index === seat ? (item ?? props.parameter.default) : old)));
  return (
    <>
      {!apart && type !== "lines" && <Control {...props} />}
      <Check label={say("bySeat")} value={apart} set={(on) => set(on ? each : type === "lines" ? [] : each[0])} />
      {apart && (
        <div class="fields">
          {each.map((item, seat) => (
            <div class="field">
              <span>{seatLabel(seat)}</span>
              <Control {...props} name={`${name}: ${seatLabel(seat)}`} value={item} set={take(seat)} />
            </div>
          ))}
        </div>
      )}
    </>
  );
}

export const valueAt = (table: Json, [key, ...rest]: string[]): Json =>
  key === undefined ? table : valueAt((table as Table | undefined)?.[key], rest);

function withValue(table: Table, [key, ...rest]: string[], value: Json): Table {
  const inner = rest.length === 0 ? value : withValue((table[key] ?? {}) as Table, rest, value);
  return Object.fromEntries(
    Object.entries({ ...table, [key]: inner }).filter(
      ([, each]) => each !== undefined && JSON.stringify(each) !== "{}",
    ),
  );
}

const changeOf = (parameter: Parameter, value: Json): Json =>
  JSON.stringify(value ?? null) === JSON.stringify(parameter.default) ? undefined : value;

/** Those values of `table` that `parameters` declare, and that are not the defaults. */
export const changesIn = (table: Table, parameters: Parameter[]): Table =>
  parameters.reduce(
    (kept, each) => withValue(kept, each.name.split("."), changeOf(each, valueAt(table, each.name.split(".")))),
    {},
  );

export function Parameters({
  parameters,
  table,
  set,
  ...surroundings
}: Surroundings & { parameters: Parameter[]; table: Table; set: (table: Table) => void }): JSX.Element {
  return (
    <div class="parameters">
      {parameters.map((parameter) => {
        const path = parameter.name.split(".");
        const name = label("key", parameter.name);
        const Control = parameter.by_seat ? BySeat : fields[parameter.type];
        return (
          <fieldset key={parameter.name} class={parameter.type} data-key={parameter.name}>
            <legend hidden={parameter.type === "boolean" && !parameter.by_seat}>{name}</legend>
            <Control
              {...surroundings}
              parameter={parameter}
              name={name}
              value={valueAt(table, path) ?? parameter.default}
              set={(value) => set(withValue(table, path, changeOf(parameter, value)))}
            />
            <small lang="en">{parameter.help}</small>
          </fieldset>
        );
      })}
    </div>
  );
}
