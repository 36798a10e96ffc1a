// The goals as sentences with blanks: "A [triangle] [costs a life]".
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Parameter } from "../engine/listing";
import { textIn } from "../engine/settings";
import type { Table } from "../engine/types";
import { type Option, Select, type SelectProps } from "../parts/controls";
import { type FieldProps, NumberField, SeatsField, type Surroundings } from "../parts/fields";
import { Parameters } from "../parts/parameters";
import { namedPatterns, patternChoice, PatternIcon, PatternPad } from "../parts/pattern-field";
import { type Findings, findingsAt, isAbout, only, Remarks } from "../parts/remarks";
import { choiceName, labelOf, patternName } from "../words/parameters";
import { say } from "../words/words";
import { type GoalKeys, goalsOf, named, scores, withGoals } from "./goals";

/** A list is as wide as its longest choice, so it lies unseen over the words that were chosen. */
function Blank({ children, ...select }: SelectProps & { children: ComponentChildren }): JSX.Element {
  return (
    <span class="blank">
      <span class="inline" aria-hidden="true">
        {children}
      </span>
      <Select {...select} />
    </span>
  );
}

function PatternBlank(props: FieldProps): JSX.Element {
  const choice = patternChoice(props);
  const words = choice.options.find(([value]) => value === choice.value)?.[1] ?? "";
  const [article] = Array.isArray(props.value) || patternName(choice.value) ? words.split(" ") : [""];
  return (
    <>
      {article}{" "}
      <Blank {...choice} class="goal-pattern">
        <PatternIcon pattern={props.value} />
        {words.slice(article.length).trim()}
      </Blank>
    </>
  );
}

function ClosingBlank({ owner, parameter, name, value, set }: FieldProps): JSX.Element {
  const words = (choice: string): string => choiceName(owner, parameter, choice);
  const options = parameter.choices.map((choice): Option => [choice, words(choice)]);
  return (
    <Blank class="goal-closing" label={name} value={textIn(value)} options={options} set={set}>
      {words(textIn(value))}
    </Blank>
  );
}

interface GoalProps extends Surroundings {
  keys: GoalKeys;
  number: number;
  goal: Table;
  findings: Findings;
  set: (goal: Table) => void;
  remove?: () => void;
}

function Goal({ keys, number, goal, findings, set, remove, ...around }: GoalProps): JSX.Element {
  const title = say("goalNumber", { number });
  const field = (parameter?: Parameter): FieldProps | undefined =>
    parameter && {
      ...around,
      parameter: named(keys.shared, parameter.name) ?? parameter,
      name: `${title}: ${labelOf(around.owner, parameter)}`,
      value: goal[parameter.name],
      set: (value) => set({ ...goal, [parameter.name]: value }),
    };
  const worded = ["pattern", "closing", "points", "seats"];
  const [pattern, closing, points, seats] = worded.map((name) => field(named(keys.fields, name)));
  const others = keys.fields.filter(({ name }) => !worded.includes(name));
  return (
    <li class="goal card stack">
      {remove && (
        <div class="spread title">
          <small>{title}</small>
          <button class="close" aria-label={`${say("remove")}: ${title}`} onClick={remove}>
            ×
          </button>
        </div>
      )}
      <p class="sentence">
        {pattern && <PatternBlank {...pattern} />} {closing && <ClosingBlank {...closing} />}{" "}
        {points && scores(goal) && (
          <span class="amount">
            <NumberField {...points} /> {say("goalPoints", { count: Math.abs(Number(goal.points)) })}
          </span>
        )}
      </p>
      {pattern && <PatternPad {...pattern} />}
      {seats && (
        <div class="whose" role="group" aria-label={seats.name}>
          {say("goalFor")}
          <SeatsField {...seats} />
        </div>
      )}
      {others.length > 0 && <Parameters {...around} parameters={others} table={goal} set={set} />}
      <Remarks {...findings} />
    </li>
  );
}

export function GoalList({
  keys,
  rule,
  findings,
  set,
  ...around
}: Surroundings & { keys: GoalKeys; rule: Table; findings: Findings; set: (rule: Table) => void }): JSX.Element {
  const goals = goalsOf(rule, keys);
  const setGoals = (all: Table[]): void => set(withGoals(rule, keys, all));
  const unused = namedPatterns().find((name) => goals.every((goal) => goal.pattern !== name));
  const [fresh] = goalsOf({ pattern: unused }, keys);

  // The button that adds or removes a goal may go with it, so the focus moves to the last goal.
  const list = useRef<HTMLOListElement>(null);
  const counted = useRef(false);
  const recount = (all: Table[]): void => {
    counted.current = true;
    setGoals(all);
  };
  useLayoutEffect(() => {
    if (counted.current) list.current?.querySelector<HTMLElement>(":scope > :last-child select")?.focus();
    counted.current = false;
  }, [goals.length]);

  // What is said of the whole list, or of the keys that stand for its only goal, is shown at the first.
  const at = `rule.${keys.list.name}`;
  const all = findingsAt(findings, at, ...keys.shared.map(({ name }) => `rule.${name}`));
  const findingsOf = (index: number): Findings =>
    only(
      all,
      (problem) =>
        Math.max(
          0,
          goals.findIndex((_, each) => isAbout(problem, `${at}.${each + 1}`)),
        ) === index,
    );
  return (
    <>
      <ol id="goals" ref={list} class="stack">
        {goals.map((goal, index) => (
          <Goal
            {...around}
            keys={keys}
            number={index + 1}
            goal={goal}
            findings={findingsOf(index)}
            set={(changed) => setGoals(goals.with(index, changed))}
            remove={goals.length > 1 ? () => recount(goals.toSpliced(index, 1)) : undefined}
          />
        ))}
      </ol>
      {goals.length < keys.list.max && (
        <button id="add-goal" onClick={() => recount([...goals, fresh])}>
          + {say("addGoal")}
        </button>
      )}
    </>
  );
}
