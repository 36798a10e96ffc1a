// For the class to read from the back of the room. All of it fits the screen, however many play.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EventView } from "../engine/events";
import { patch } from "../state/state";
import { figure, listed, say } from "../words/words";
import { Bracket, bracketsIn } from "./bracket";
import { sectionsOf, tiebreakOf } from "./ranking";
import { byeNames, hasWon, isDrawn, seatedIn, sideName, stageName } from "./wording";

interface Shown {
  view: EventView;
  stage: number;
}

const leave = (): void => patch("classroom", { page: "event" });

/** Takes the number of columns that allows the largest letters. */
function fit(box: HTMLElement): void {
  const set = (columns: number, size: number): boolean => {
    box.style.setProperty("--columns", String(columns));
    box.style.fontSize = `${size}px`;
    // A line that is too long would hide under the next column.
    const lines = [box, ...box.querySelectorAll(".columns li")];
    return box.scrollHeight <= box.clientHeight && lines.every((each) => each.scrollWidth <= each.clientWidth);
  };
  let best = { columns: 1, size: 7 };
  for (let columns = 1; columns <= 6; columns++)
    while (best.size < innerHeight / 14 && set(columns, best.size + 1)) best = { columns, size: best.size + 1 };
  set(best.columns, best.size);
}

function Seating({ view, stage }: Shown): JSX.Element {
  const byes = byeNames(view, view.stages[stage]);
  return (
    <>
      <ul class="columns">
        {seatedIn(view.stages[stage]).map(([{ desk, rounds }]) => {
          const round = rounds.find(({ ending }) => ending === "none") ?? rounds[0];
          return (
            <li class="seating">
              <b>{desk}</b>
              <div>
                {round.sides.map((side) => (
                  <span class={rounds.length === 1 && hasWon(round, side) ? "won" : ""}>
                    {sideName(view, round, side)}
                  </span>
                ))}
              </div>
              {rounds.length === 1 && isDrawn(round) && <span title={say("draw")}>=</span>}
            </li>
          );
        })}
      </ul>
      {byes.length > 0 && <p>{say("byes", { name: listed(byes) })}</p>}
    </>
  );
}

function Standings({ view, stage }: Shown): JSX.Element {
  const sections = sectionsOf(view, stage);
  return (
    <div class="columns">
      {sections.map(({ title, rows, hasPoints }) => (
        <div class={sections.length > 1 ? "whole" : ""}>
          {title && <h3>{title}</h3>}
          <ul>
            {rows.map((row) => (
              <li class="standing">
                <b>{row.place}</b>
                <span>{view.players[row.player].name}</span>
                <small>{tiebreakOf(row)}</small>
                {hasPoints && <b>{figure(row.points)}</b>}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function Projector({ view, stage }: Shown): JSX.Element {
  const brackets = bracketsIn(view, stage);
  const offered = (["tables", "standings", "bracket"] as const).slice(0, brackets.length > 0 ? 3 : 2);
  const [wanted, show] = useState<string>(view.over ? "standings" : "tables");
  const shown = offered.find((each) => each === wanted) ?? "tables";
  const box = useRef<HTMLDivElement>(null);
  const refit = (): void => void (box.current && fit(box.current));
  useLayoutEffect(refit, [view, stage, shown]);
  useEffect(() => {
    const done = new AbortController();
    addEventListener("resize", refit, done);
    addEventListener("keydown", ({ key }) => key === "Escape" && leave(), done);
    return () => done.abort();
  }, []);
  return (
    <main class="projector">
      <div class="toolbar">
        <h1 tabIndex={-1}>{view.title || say("nameless")}</h1>
        <h2 id="stage">{view.over ? say("firstPlace", { name: listed(view.winners) }) : stageName(view, stage)}</h2>
        <div class="buttons quiet">
          {offered.map((each) => (
            <button id={`project-${each}`} aria-pressed={each === shown} onClick={() => show(each)}>
              {say(each)}
            </button>
          ))}
          <button id="leave-projector" onClick={leave}>
            {say("back")}
          </button>
        </div>
      </div>
      <div id="projected" ref={box}>
        {shown === "tables" && <Seating view={view} stage={stage} />}
        {shown === "standings" && <Standings view={view} stage={stage} />}
        {shown === "bracket" && brackets.map((field) => <Bracket view={view} field={field} />)}
      </div>
    </main>
  );
}
