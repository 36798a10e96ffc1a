// Boards to print, and the answers on a page of their own.
import type { JSX } from "preact";
import { drawingOf, Picture, Swatch } from "../board/drawing";
import { notesOn } from "../board/seats";
import type { Puzzle, Scene } from "../engine/types";
import { patch, state } from "../state/state";
import { about } from "../words/sentences";
import { say, term } from "../words/words";

export const answerInWords = ({ answer, length }: Puzzle): string =>
  say(length === 1 ? "answerAtOnce" : "answerIs", { move: answer, moves: length });

export function Worksheet({ scenes, answers }: { scenes: Scene[]; answers: Puzzle[] }): JSX.Element {
  const { config, rules } = scenes[0].game;
  const { grade, seed, count } = state.puzzles;
  const title = `Sim: ${term("variant", config.name)}`;
  const origin = answers.length > 0 ? `${say(`puzzle.${grade}`)} · ${say("seed")} ${seed}` : "";
  return (
    <main class="worksheet stack">
      <div class="buttons unprinted">
        <button id="print" class="primary" onClick={() => print()}>
          {say("print")}
        </button>
        <button onClick={() => patch("puzzles", { sheet: undefined })}>{say("back")}</button>
        {scenes.length < count && <p>{say("fewPuzzles", { count: scenes.length })}</p>}
      </div>
      <section class="paper stack">
        <div class="spread">
          <h2>{title}</h2>
          <p>{say("name")}: ____________________</p>
        </div>
        <p>
          {about(config) || <span lang="en">{rules}</span>} {answers.length > 0 && <b>{say("puzzleTask")}</b>}{" "}
          <small>{origin}</small>
        </p>
        <div class="boards">
          {scenes.map(({ round }, index) => (
            <figure>
              <Picture drawing={drawingOf(round, { plain: true })} label={say("puzzleNumber", { number: index + 1 })} />
              <figcaption class="inline">
                <b>{index + 1}</b>
                {answers.length > 0 && (
                  <>
                    {say("youAre")} <Swatch {...round.inks[round.seats[round.mover ?? 0].ink]} />{" "}
                    {notesOn(round.seats[round.mover ?? 0], round)}
                  </>
                )}
              </figcaption>
            </figure>
          ))}
        </div>
      </section>
      {answers.length > 0 && (
        <section id="key" class="paper stack">
          <h2>
            {title}. {say("answerKey")}
          </h2>
          <small>{origin}</small>
          <div class="boards small">
            {answers.map((puzzle, index) => (
              <figure>
                <Picture
                  drawing={drawingOf(puzzle.round, { plain: true, marked: [puzzle.answer] })}
                  label={puzzle.answer}
                />
                <figcaption data-moves={puzzle.round.moves.join(" ")}>
                  <b>{index + 1}</b> {answerInWords(puzzle)}
                </figcaption>
              </figure>
            ))}
          </div>
        </section>
      )}
    </main>
  );
}
