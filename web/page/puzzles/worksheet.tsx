// Boards to print, and the answers on a page of their own.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { drawingOf, Picture, Swatch } from "../board/drawing";
import { Meanings } from "../board/marks";
import type { Puzzle, Round, Scene } from "../engine/types";
import { patch, state } from "../state/state";
import { phraseOf, worded } from "../words/facts";
import { moveName, notesOn, rulesInWords } from "../words/sentences";
import { aboutOf, titleOf } from "../words/titles";
import { capitalised, listed, say } from "../words/words";

export const answerInWords = ({ answer, length, round }: Puzzle): string =>
  say(length === 1 ? "answerAtOnce" : "answerIs", { move: moveName(answer, round), moves: length });

/** All that the pupil needs beside the board, since paper shows nothing else. */
function Task({ round }: { round: Round }): JSX.Element {
  const mover = round.mover ?? 0;
  const nameOf = (seat: number): string =>
    say(round.seats[seat].team === round.seats[mover].team ? "you" : "yourRival");
  const goal = listed(round.seats[mover].goals.map((fact) => phraseOf({ ...fact, seats: [mover] }, nameOf)));
  const rivals = round.seats.length === 2 ? notesOn(round, 1 - mover) : "";
  const sentences = [
    goal && `${say("you")} ${goal}.`,
    notesOn(round, mover) && `${say("you")}: ${notesOn(round, mover)}.`,
    rivals && `${capitalised(say("yourRival"))}: ${rivals}.`,
    ...round.prompt.map((fact) => worded(fact, nameOf)),
  ];
  return (
    <>
      {!round.hasPens && (
        <>
          {say("youAre")} <Swatch {...round.inks[round.seats[mover].ink]} />{" "}
        </>
      )}
      {round.hasPens &&
        round.inks.map((ink) => (
          <>
            <Swatch {...ink} /> {phraseOf(ink.name)}{" "}
          </>
        ))}
      {!round.classic && <small>{sentences.filter(Boolean).join(" ")}</small>}
    </>
  );
}

export function Worksheet({ scenes, answers }: { scenes: Scene[]; answers: Puzzle[] }): JSX.Element {
  const { game, round: first } = scenes[0];
  useLayoutEffect(() => scrollTo(0, 0), []);
  const { grade, seed, count } = state.puzzles;
  const title = `Sim: ${titleOf(game.config)}`;
  const origin = answers.length > 0 ? `${say(`puzzle.${grade}`)} · ${say("seed")} ${seed}` : "";
  return (
    <main class={first.classic ? "worksheet stack" : "worksheet told stack"}>
      <div class="buttons unprinted">
        <button id="print" class="primary" onClick={() => print()}>
          {say("print")}
        </button>
        <button onClick={() => patch("puzzles", { sheet: undefined })}>{say("backToPuzzles")}</button>
        {scenes.length < count && <p>{say("fewPuzzles", { count: scenes.length })}</p>}
      </div>
      <section class="paper stack">
        <div class="spread">
          <h2>{title}</h2>
          <p>{say("name")}: ____________________</p>
        </div>
        <p>
          {(first.classic && aboutOf(game.config)) || rulesInWords(game)}{" "}
          {answers.length > 0 && <b>{say("puzzleTask")}</b>} <small>{origin}</small>
        </p>
        <div class="boards">
          {scenes.map(({ game: own, round }, index) => (
            <figure>
              <Picture drawing={drawingOf(round, { plain: true })} label={say("puzzleNumber", { number: index + 1 })} />
              <figcaption>
                <b>{index + 1}</b> {answers.length > 0 && <Task round={round} />}{" "}
                <small>
                  <Meanings scene={{ game: own, round }} />
                </small>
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
                  drawing={drawingOf(
                    { ...puzzle.round, marks: puzzle.round.marks.filter(({ kind }) => kind !== "line") },
                    { plain: true, marked: [puzzle.answer] },
                  )}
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
