// A knockout as a tree, from its first stage to its winner.
import type { JSX } from "preact";
import type { EventView, Field } from "../engine/events";
import { upTo } from "../engine/games";
import { say } from "../words/words";

export const bracketsIn = (view: EventView, stage: number): Field[] =>
  view.phases[view.stages.at(stage)?.phase ?? 0].fields.filter(({ bracket }) => bracket.length > 1);

function columnName(index: number, count: number): string {
  const named = (["winner", "final", "semiFinals", "quarterFinals"] as const).at(count - 1 - index);
  return named ? say(named) : say("stage", { number: index + 1 });
}

export function Bracket({ view, field }: { view: EventView; field: Field }): JSX.Element {
  const { name, bracket } = field;
  const entry = (column: number, slot: number): JSX.Element => {
    const player = bracket[column][slot];
    const next = bracket.at(column + 1)?.[slot >> 1];
    if (player === null) return <span class="soft">{column === 0 ? say("bye") : "…"}</span>;
    const Tag = next === player || next === undefined ? "strong" : "span";
    return <Tag class={next === null || Tag === "strong" ? "" : "soft"}>{view.players[player].name}</Tag>;
  };
  return (
    <div class="bracket" role="group" tabIndex={0} aria-label={name ? say("group", { name }) : say("bracket")}>
      {bracket.map((slots, column) => (
        <div>
          <small>{columnName(column, bracket.length)}</small>
          <ul>
            {upTo(Math.ceil(slots.length / 2)).map((pair) => (
              <li>
                <div>
                  {entry(column, 2 * pair)}
                  {slots.length > 1 && entry(column, 2 * pair + 1)}
                </div>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
