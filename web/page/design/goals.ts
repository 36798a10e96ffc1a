// A rule's goals as one list, however its keys spell them.
import type { Component, Parameter } from "../engine/listing";
import { listIn, settingOf, withSetting } from "../engine/settings";
import type { Table } from "../engine/types";

export interface GoalKeys {
  list: Parameter;
  fields: Parameter[];
  /** The rule's own keys that are named like a field. They are the goal of an empty list, and the others' defaults. */
  shared: Parameter[];
}

export const named = (parameters: Parameter[], name: string): Parameter | undefined =>
  parameters.find((each) => each.name === name);

/** A list of tables is one of goals if both it and the rule have a `pattern` and a choice of `closing`. */
export function goalKeysOf({ parameters }: Component): GoalKeys | undefined {
  const isGoal = (keys: Parameter[] = []): boolean =>
    named(keys, "pattern")?.type === "pattern" && Boolean(named(keys, "closing")?.choices.length);
  const list = parameters.find(({ fields }) => isGoal(fields));
  const fields = list?.fields ?? [];
  if (!list || !isGoal(parameters)) return undefined;
  return { list, fields, shared: parameters.filter(({ name }) => named(fields, name)) };
}

/** With their defaults filled in. */
export function goalsOf(rule: Table, { list, shared }: GoalKeys): Table[] {
  const usual = Object.fromEntries(shared.map((each) => [each.name, settingOf(rule, each)]));
  const listed = listIn<Table>(settingOf(rule, list));
  return (listed.length > 0 ? listed : [{}]).map((goal) => ({ ...usual, ...goal }));
}

export const scores = (goal: Table): boolean => goal.closing === "scores";

/** One goal for everybody needs no list. In a list, each goal stands on its own. */
export function withGoals(rule: Table, { list, fields, shared }: GoalKeys, goals: Table[]): Table {
  const written = goals.map((goal) =>
    fields.reduce<Table>(
      (table, field) =>
        withSetting(table, field, field.name === "points" && !scores(goal) ? undefined : goal[field.name]),
      {},
    ),
  );
  const single = written.length === 1 && Object.keys(written[0]).every((name) => named(shared, name));
  return shared.reduce(
    (table, each) => withSetting(table, each, single ? written[0][each.name] : undefined),
    withSetting(rule, list, single ? undefined : written),
  );
}
