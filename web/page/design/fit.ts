// Makes a design's keys agree with its board and its rule.
import { componentOf, isLine } from "../engine/games";
import type { Component, Listing, Parameter } from "../engine/listing";
import {
  changesIn,
  isBySeat,
  listIn,
  namesSeat,
  same,
  seatNumbers,
  settingOf,
  textIn,
  withSetting,
} from "../engine/settings";
import type { Json, Rules, Table } from "../engine/types";

interface Room {
  seats: number;
  has: (line: string) => boolean;
}

const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

const present = (value: Json, seats: number): number[] => listIn<number>(value).filter((seat) => seat <= seats);

function fittedValue(parameter: Parameter, value: Json, room: Room): Json {
  const { type, fields = [] } = parameter;
  const { seats } = room;
  if (namesSeat(parameter)) return Number(value) > seats ? undefined : value;
  if (type === "lines") return listIn<string>(value).filter(room.has);
  if (type === "seats") return present(value, seats).length < seats ? some(present(value, seats)) : undefined;
  if (type === "teams")
    return listIn<Json>(value).flatMap((team) => {
      const left = present(team, seats);
      return same(left, team) || (left.length > 1 && left.length < seats) ? [left] : [];
    });
  if (type !== "tables") return value;
  const haveAllGone = (list: Json): boolean => listIn(list).length > 0 && present(list, seats).length === 0;
  const isForNobody = (table: Table): boolean =>
    fields.some((field) => field.type === "seats" && haveAllGone(table[field.name]));
  return listIn<Table>(value)
    .filter((table) => !isForNobody(table))
    .map((table) => fittedTable(table, fields, room));
}

/** A new player gets what all the others have, or else the default. */
function fittedBySeat(parameter: Parameter, items: Json[], room: Room): Json {
  const common = parameter.type !== "lines" && items.every((item) => same(item, items[0])) ? items[0] : undefined;
  return seatNumbers(room.seats).map(
    (seat) => fittedValue(parameter, items[seat - 1] ?? common ?? parameter.default, room) ?? parameter.default,
  );
}

const fittedTable = (table: Table, parameters: Parameter[], room: Room): Table =>
  parameters.reduce((kept, each) => {
    const value = settingOf(table, each);
    if (same(value, each.default)) return kept;
    const fit = isBySeat(each, value) ? fittedBySeat(each, listIn(value), room) : fittedValue(each, value, room);
    return withSetting(kept, each, fit);
  }, table);

/**
 * Without whatever names a player or a line that is not there. `lines` are those of the board's shape.
 * An opening ends before such a line, since the moves after it would change hands.
 */
export function fitted({ board = {}, rule = {} }: Rules, part: Component | undefined, lines: string[]): Rules {
  const { seats = 2, opening = [] } = board;
  const missing = board.missing?.filter((line) => lines.includes(line)) ?? [];
  const has = (line: string): boolean => {
    const inOrder = line
      .split("-")
      .sort((one, other) => Number(one) - Number(other))
      .join("-");
    return lines.includes(inOrder) && !missing.includes(inOrder);
  };
  const lost = opening.findIndex((move) => isLine(move) && !has(move));
  return {
    board: { ...board, missing: some(missing), opening: some(lost < 0 ? opening : opening.slice(0, lost)) },
    rule: fittedTable(rule, part?.parameters ?? [], { seats, has }),
  };
}

/** The engine spells every key of a table with underscores. */
const keyOf = (rule: Json): string => textIn(rule).replaceAll("-", "_");

export const widerThan = (listing: Listing, name: Json): Component | undefined =>
  listing.components.find(({ covers }) => Object.hasOwn(covers, keyOf(name)));

/** The same game under the rule that covers its own, if one does, since that has more to change. */
export function widened(rule: Table, listing: Listing): Table {
  const [part, wider] = [componentOf(listing, "rule", rule.plugin), widerThan(listing, rule.plugin)];
  if (!part || !wider) return rule;
  const keys = Object.entries(wider.covers[keyOf(part.name)]).map(([key, value]): [string, Json] => {
    const own = part.parameters.find(({ name }) => value === `$${name}`);
    return [key, own ? settingOf(rule, own) : value];
  });
  return { plugin: wider.name, ...changesIn({ ...rule, ...Object.fromEntries(keys) }, wider.parameters) };
}
