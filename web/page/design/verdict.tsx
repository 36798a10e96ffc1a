// What the analysis of a design has found.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Analysis } from "../engine/analysis";
import { figure, say, term } from "../words/words";

const percent = (share: number): string => figure(share, { style: "percent" });

interface Props {
  analysis: Analysis;
  /** Analyses the game again. Without it, a verdict that needs more rounds has no button. */
  longer?: (seconds: number) => void;
}

export function Verdict({ analysis, longer }: Props): JSX.Element {
  const { levels, skill } = analysis;
  const { fairness, grade, otherFlaws, bestPlay, evenShare } = analysis.judgement;
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => root.current?.scrollIntoView({ block: "center" }), [analysis]);
  return (
    <section id="verdict" ref={root} class="card stack" role="status">
      <h3>{say(`fairness.${fairness.kind}`, { number: fairness.seat + 1 })}</h3>
      <p>
        {[
          say(`grade.${grade}`),
          ...otherFlaws.map((flaw) => say(`flaw.${flaw}`)),
          say(`best.${bestPlay.kind}`, { number: bestPlay.seat + 1 }),
        ].join(" ")}
      </p>
      {longer && fairness.kind === "unknown" && (
        <button id="analyse-longer" onClick={() => longer(32)}>
          {say("runLonger")}
        </button>
      )}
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
      {skill !== null && <p class="soft">{say("skill", { share: percent(skill), luck: percent(evenShare) })}</p>}
    </section>
  );
}
