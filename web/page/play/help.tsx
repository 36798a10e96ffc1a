import type { JSX } from "preact";
import type { Game } from "../engine/types";
import { Dialog } from "../parts/dialog";
import { rulesInWords } from "../words/sentences";
import { aboutOf, titleOf } from "../words/titles";
import { say } from "../words/words";

function WhyNoDraw(): JSX.Element {
  return (
    <>
      <h3>{say("helpWhyTitle")}</h3>
      <svg class="proof" viewBox="0 0 200 120" aria-hidden="true">
        <path d="M100 10L30 80M100 10V110M100 10L170 80" stroke="#2f74e0" />
        <path d="M30 80L100 110L170 80Z" stroke="#e0403a" stroke-dasharray="8 7" />
        {[
          [100, 10],
          [30, 80],
          [100, 110],
          [170, 80],
        ].map(([x, y]) => (
          <circle cx={x} cy={y} r="7" />
        ))}
      </svg>
      <p>{say("helpWhy")}</p>
    </>
  );
}

export function Help({ game }: { game: Game }): JSX.Element {
  const { config } = game;
  const { rule, board } = config;
  const classic =
    rule.plugin === "standard" && rule.pattern === "triangle" && board.dots === 6 && board.missing.length === 0;
  return (
    <Dialog id="help" title={say("help")}>
      <h3>{titleOf(config)}</h3>
      {classic ? (
        <p>{say("helpGoal")}</p>
      ) : (
        <>
          <p>{aboutOf(config)}</p>
          <p>{rulesInWords(game)}</p>
        </>
      )}
      <p>{say("helpMoves")}</p>
      {classic && <WhyNoDraw />}
    </Dialog>
  );
}
