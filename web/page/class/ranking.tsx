// The standings of a phase, group by group, with a tick for whoever is absent.
import type { JSX } from "preact";
import type { EventView, Standing } from "../engine/events";
import { attempt } from "../state/actions";
import { told } from "../words/notes";
import { figure, say, term } from "../words/words";
import { change } from "./event";

export interface Section {
  title: string;
  rows: Standing[];
  /** Points decide nothing in an elimination, and do not compare across phases. */
  hasPoints: boolean;
}

export function sectionsOf(view: EventView, stage: number): Section[] {
  const index = view.stages.at(stage)?.phase ?? 0;
  const { fields, eliminates } = view.phases[index];
  if (fields.length === 0) return [{ title: "", rows: view.ranking, hasPoints: true }];
  const sections = fields.map(({ name, ranking }) => ({
    title: name && say("group", { name }),
    rows: ranking,
    hasPoints: !eliminates,
  }));
  if (!view.over || index === 0 || index !== view.stages.at(-1)?.phase) return sections;
  return [...(eliminates ? [] : sections), { title: say("finalPlaces"), rows: view.ranking, hasPoints: false }];
}

export const tiebreakOf = ({ tiebreak }: Standing): string =>
  tiebreak ? `${term("tiebreak", tiebreak.name)} ${figure(tiebreak.value)}` : "";

function AbsentTick({ view, player }: { view: EventView; player: number }): JSX.Element {
  const { name, presence } = view.players[player];
  const toggle = (event: Event): void => {
    event.preventDefault(); // the engine's answer sets the tick
    attempt(change(presence === "here" ? { kind: "miss", player } : { kind: "join", name }));
  };
  return (
    <input type="checkbox" aria-label={`${say("absent")}: ${name}`} checked={presence !== "here"} onClick={toggle} />
  );
}

function Standings({ view, section }: { view: EventView; section: Section }): JSX.Element {
  const { title, rows, hasPoints } = section;
  const hasTiebreaks = rows.some(({ tiebreak }) => tiebreak);
  return (
    <table>
      {title && <caption>{title}</caption>}
      <thead>
        <tr>
          <th>#</th>
          <th>{say("name")}</th>
          {hasPoints && <th>{say("points")}</th>}
          {hasTiebreaks && <th>{say("tiebreak")}</th>}
          {!view.over && <th>{say("absent")}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} class={view.players[row.player].presence}>
            <td>{row.place}</td>
            <th>{view.players[row.player].name}</th>
            {hasPoints && (
              <td>
                <b>{figure(row.points)}</b>
              </td>
            )}
            {hasTiebreaks && <td class="tiebreak">{tiebreakOf(row)}</td>}
            {!view.over && (
              <td>
                <AbsentTick view={view} player={row.player} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Ranking({ view, stage }: { view: EventView; stage: number }): JSX.Element {
  const sections = sectionsOf(view, stage);
  // The page shows each phase's own points, and no wins.
  const remarks = view.remarks.filter(({ kind }) => kind !== "pointsOfLastPhase");
  const used = new Set(sections.flatMap(({ rows }) => rows.flatMap(({ tiebreak }) => tiebreak?.name ?? [])));
  return (
    <section id="ranking" class="stack" aria-label={say("standings")}>
      {sections.map((section) => (
        <Standings key={section.title} view={view} section={section} />
      ))}
      {[...[...used].map((name) => term("explain", name, "")), ...remarks.map(told)].map((sentence) => (
        <small>{sentence}</small>
      ))}
    </section>
  );
}
