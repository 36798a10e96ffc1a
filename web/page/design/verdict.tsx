// What the analysis of a design has found.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Analysis } from "../engine/types";
import { figure, say, term } from "../words/words";

const percent = (share: number): string => figure(share, { style: "percent" });

function bestPlay({ solved, sides, starter }: Analysis): string {
  if (!solved) return say("bestBeyond");
  return say(sides > 2 && solved.value !== "win" ? "bestAlone" : `best.${solved.value}`, { number: starter + 1 });
}

export function Verdict({ analysis }: { analysis: Analysis }): JSX.Element {
  const { levels, judged_by, flaws, grade, skill, sides } = analysis;
  const wins = levels.find(({ players }) => players === judged_by)?.seat_wins;
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => root.current?.scrollIntoView({ block: "center" }), [analysis]);
  return (
    <section id="verdict" ref={root} class="card stack" role="status">
      <h3>
        {!wins
          ? say("grade.unclear")
          : flaws.includes("lead")
            ? say("unfair", { number: wins.indexOf(Math.max(...wins)) + 1 })
            : say("fair")}
      </h3>
      <p>
        {[
          wins ? say(`grade.${grade}`) : "",
          ...flaws.flatMap((flaw) => (flaw === "lead" ? [] : [say(`flaw.${flaw}`)])),
          bestPlay(analysis),
        ].join(" ")}
      </p>
      <div class="wide" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{say("players")}</th>
              {levels[0]?.seat_wins.map((_, seat) => (
                <th>{say("seat", { number: seat + 1 })}</th>
              ))}
              <th>{say("draws")}</th>
              <th>{say("rounds")}</th>
            </tr>
          </thead>
          <tbody>
            {levels.map((level) => (
              <tr>
                <th>{term("level", level.players)}</th>
                {[...level.seat_wins, level.draws].map((share) => (
                  <td>{percent(share)}</td>
                ))}
                <td>{figure(level.rounds)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {skill !== null && <p class="soft">{say("skill", { share: percent(skill), luck: percent(1 / sides) })}</p>}
    </section>
  );
}
