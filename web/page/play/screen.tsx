import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { drawingOf } from "../board/drawing";
import { League } from "../board/seats";
import { Actions, Table } from "../board/table";
import { isLine, isPerson, levels, soloPerson } from "../engine/games";
import { Check, Field, type Option, Select } from "../parts/controls";
import { once, settle } from "../parts/echo";
import { attempt, prefer } from "../state/actions";
import { type Match, state } from "../state/state";
import { about, headline, lastMove, reasons } from "../words/sentences";
import { say, term } from "../words/words";
import { advice, showReview, showValues } from "./coach";
import { changeLevel, markPractised, matchResult, nextRound, personToMove, play, resign, think, undo } from "./match";
import { bestScore, scoreOf } from "./score";

const thinkingMs = 600;
const unwatchedMs = 150; // once no person is left in the round
const betweenRoundsMs = 4000;

/** What happens without a tap, and only while this screen is shown. A result or a review waits for one. */
function useClockwork(match: Match): void {
  const { game, round, tally } = match;
  const { practice, autoNext } = state.preferences;
  const covered = state.dialog !== undefined || state.question !== undefined;
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const watched = round.seats.some((seat) => seat.rank === 0 && isPerson(game.config, seat.player));
    if (round.mover !== null && !personToMove(match)) timer = setTimeout(think, watched ? thinkingMs : unwatchedMs);
    if (round.mover === null && autoNext && !practice && !tally.finished && !covered)
      timer = setTimeout(nextRound, betweenRoundsMs);
    return () => clearTimeout(timer);
  }, [round, practice, autoNext, covered]);
  useLayoutEffect(() => {
    if (practice && round.mover === null) attempt(showReview(match));
    if (practice && personToMove(match) && round.losing.length > 0) markPractised();
  }, [round, practice]);
}

function Options({ match }: { match: Match }): JSX.Element {
  const { config, rounds } = match.game;
  const { practice, autoNext } = state.preferences;
  const computer = config.players.find((player) => player.plugin !== "human")?.plugin;
  const options = [...new Set([...levels, computer ?? ""])].map((name): Option => [name, term("strategy", name)]);
  return (
    <div id="options" class="stack">
      {computer && (
        <Field inline label={say("level")}>
          <Select id="level" label={say("level")} value={computer} options={options} set={changeLevel} />
        </Field>
      )}
      <Check id="practice" label={say("practice")} value={practice} set={(on) => prefer({ practice: on })} />
      {rounds > 1 && (
        <Check id="auto-next" label={say("autoNext")} value={autoNext} set={(on) => prefer({ autoNext: on })} />
      )}
    </div>
  );
}

export function PlayScreen({ match }: { match: Match }): JSX.Element {
  const { game, round, tally, values, review } = match;
  const { practice, language } = state.preferences;
  const [mine, series] = [personToMove(match), game.rounds > 1];
  useClockwork(match);
  const drawing = useMemo(() => {
    const marked = review?.lessons.map(({ index }) => round.steps[index]?.move ?? "").filter(isLine);
    return drawingOf(round, practice ? { losing: mine ? round.losing : [], values, marked: [...new Set(marked)] } : {});
  }, [round, practice, values, review, language]);
  const choose = (line: string): void => {
    play(line);
    settle();
  };
  const next = once("next", () => {
    nextRound();
    document.querySelector<SVGElement>('#board [tabindex="0"]')?.focus({ preventScroll: true }); // the button is about to go
  });
  return (
    <Table
      scene={match}
      drawing={drawing}
      choose={mine ? choose : undefined}
      waiting={!mine && round.mover !== null}
      points={series ? tally.points : undefined}
      above={
        !series ? "" : tally.finished ? matchResult(match) : say("round", { number: round.number, rounds: game.rounds })
      }
      headline={headline(match, true)}
      detail={
        [round.mover === null ? "" : lastMove(match), reasons(match)].join(" ").trim() ||
        about(game.config) ||
        say("seeHelp")
      }
      next={
        round.mover === null && (
          <button id="next" class="primary" onClick={next}>
            {say(tally.finished ? "playAgain" : "nextRound")}
          </button>
        )
      }
      advice={practice ? advice(match) : undefined}
      controls={
        <>
          <button id="resign" disabled={!mine} onClick={once("resign", resign)}>
            {say("resign")}
          </button>
          <Actions scene={match} play={mine ? (move) => once(move, () => play(move))() : undefined} />
          {practice && (
            <button id="undo" disabled={!match.canUndo} onClick={undo}>
              {say("undo")}
            </button>
          )}
          {practice && (
            <button id="values" disabled={!mine} onClick={() => attempt(showValues(match))}>
              {say("showValues")}
            </button>
          )}
          {!practice && soloPerson(game.config) >= 0 && (
            <p id="scores" class="soft">
              {say("score")} <b id="score">{scoreOf(match) || "–"}</b> {say("best")}{" "}
              <b id="best">{bestScore(match) || "–"}</b>
            </p>
          )}
        </>
      }
    >
      <Options match={match} />
      <League scene={match} points={tally.points} />
    </Table>
  );
}
