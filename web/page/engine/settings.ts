// A component's settings, as a file has them. Only what differs from a default is kept.
import { upTo } from "./games";
import type { Parameter } from "./listing";
import type { Json, Table } from "./types";

export const listIn = <Item>(value: Json): Item[] => (Array.isArray(value) ? (value as Item[]) : []);

export const textIn = (value: Json): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

export const same = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one ?? null) === JSON.stringify(other ?? null);

export const valueAt = (table: Json, [key, ...rest]: string[]): Json =>
  key === undefined ? table : valueAt((table as Table | undefined)?.[key], rest);

function withValue(table: Table, [key, ...rest]: string[], value: Json): Table {
  const inner = rest.length === 0 ? value : withValue((table[key] ?? {}) as Table, rest, value);
  return Object.fromEntries(
    Object.entries({ ...table, [key]: inner }).filter(([, each]) => each !== undefined && !same(each, {})),
  );
}

export const settingOf = (table: Table, parameter: Parameter): Json =>
  valueAt(table, parameter.name.split(".")) ?? parameter.default;

export const isSet = (table: Table, parameter: Parameter): boolean =>
  !same(settingOf(table, parameter), parameter.default);

export const withSetting = (table: Table, parameter: Parameter, value: Json): Table =>
  withValue(table, parameter.name.split("."), same(value, parameter.default) ? undefined : (value ?? undefined));

/** Those values of `table` that `parameters` declare, and that are not the defaults. */
export const changesIn = (table: Table, parameters: Parameter[]): Table =>
  parameters.reduce((kept, each) => withSetting(kept, each, settingOf(table, each)), {});

/** Whether `value` is a list with an item for each seat, and not one value for them all. */
export function isBySeat({ by_seat, type }: Parameter, value: Json): boolean {
  if (!by_seat || !Array.isArray(value)) return false;
  if (["boolean", "integer", "real", "text"].includes(type)) return true;
  return value.some((item) => Array.isArray(item) || (type === "pattern" && /^\D/.test(textIn(item))));
}

/** The seats from 1, as a file numbers them. */
export const seatNumbers = (seats: number): number[] => upTo(seats).map((seat) => seat + 1);

/** The SDK has no type for one seat's number, so `custom`'s key is known by its name. */
export const namesSeat = ({ name, type }: Parameter): boolean => type === "integer" && name === "draw_goes_to";
