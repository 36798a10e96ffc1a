// The list of recent games, from which one is taken up, downloaded or removed.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { drawingOf, Picture } from "../board/drawing";
import { Broken, clerk } from "../engine/engine";
import { Dialog } from "../parts/dialog";
import { downloadGame } from "../share/download";
import { ask, attempt } from "../state/actions";
import { type Match, state } from "../state/state";
import { nameOf } from "../words/sentences";
import { titleOf } from "../words/titles";
import { listed, locale, say } from "../words/words";
import type { RecentGame } from "./kept";
import { personToMove, restoring, takeUp } from "./match";
import { unshelve } from "./recent";
import { standing } from "./standing";

const whenOf = (time: number): string =>
  new Date(time).toLocaleString(locale(), { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

async function remove({ id }: RecentGame): Promise<void> {
  if (await ask(say("removeGame"), say("remove"))) unshelve(id);
}

function Summary({ match, left }: { match: Match; left: number }): JSX.Element {
  const { game, round, tally } = match;
  const names = game.config.players.map((_, player) => nameOf(game.config, player));
  const midSeries = game.rounds > 1 && !tally.finished;
  return (
    <>
      <Picture drawing={drawingOf(round, { plain: true })} label="" />
      <span>
        <b>{titleOf(game.config)}</b>
        <span class="names">{listed(names)}</span>
        <span class={match.friend && (personToMove(match) || match.friend.unsent) ? "due" : ""}>
          {midSeries
            ? say("round", { number: round.number, rounds: game.rounds })
            : standing(match, personToMove(match))}
        </span>
        <small>{[match.friend && say("byLink"), whenOf(left)].filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}

function Entry({ game }: { game: RecentGame }): JSX.Element {
  /** Null if the engine refuses it. */
  const [match, setMatch] = useState<Match | null>();
  useEffect(() => {
    const refused = (error: Error): void => {
      if (error instanceof Broken) throw error;
      setMatch(null);
    };
    attempt(restoring(game)(clerk).then((progress) => setMatch({ ...game, ...progress }), refused));
  }, [game.record, game.partial]);
  return (
    <li>
      <button
        class="take-up"
        aria-label={match ? undefined : say("recentGames")}
        disabled={!match}
        onClick={() => attempt(takeUp(game.id))}
      >
        {match ? <Summary match={match} left={game.left} /> : match === null && say("gameUnreadable")}
      </button>
      <button class="save" aria-label={say("download")} title={say("download")} onClick={() => downloadGame(game)}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 2v8M4.5 7L8 10.5L11.5 7M3 14h10" />
        </svg>
      </button>
      <button class="forget" aria-label={say("remove")} title={say("remove")} onClick={() => attempt(remove(game))}>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M2.5 4h11M6 2h4M4 4l1 10h6l1-10" />
        </svg>
      </button>
    </li>
  );
}

export const offTheBoard = (): RecentGame[] => state.recent.filter(({ id }) => id !== state.match?.id);

export function GameList({ games }: { games: RecentGame[] }): JSX.Element {
  return (
    <ul class="recent stack">
      {games.map((game) => (
        <Entry key={game.id} game={game} />
      ))}
    </ul>
  );
}

export function RecentDialog(): JSX.Element {
  const games = offTheBoard();
  return (
    <Dialog id="recent" title={say("recentGames")}>
      <p class="soft">{say(games.length > 0 ? "recentHelp" : "noRecent")}</p>
      <GameList games={games} />
    </Dialog>
  );
}
