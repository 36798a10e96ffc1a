// The tables and the standings, large enough for a projector.
import type { JSX } from "preact";
import { toggled, upTo } from "../engine/games";
import type { Listing, Row, Standings } from "../engine/types";
import { once } from "../parts/echo";
import { attempt } from "../state/actions";
import { patch, state } from "../state/state";
import { figure, listed, say, term } from "../words/words";
import { isBye, isOpen, lastStage, nextStage, save, setRanks, startOver, takeBackStage, toggleAbsent } from "./event";
import { Settings } from "./settings";

/** Of two, a tap names the winner. At a larger table several may share first place. */
function Result({ row }: { row: Row }): JSX.Element {
  const { players, ranks } = row;
  const drawn = ranks.length > 0 && ranks.every((rank) => rank === 1);
  const firsts = drawn ? [] : upTo(players.length).filter((seat) => ranks[seat] === 1);
  const won = (seats: number[]): void =>
    setRanks(row, seats.length === 0 ? [] : players.map((_, seat) => (seats.includes(seat) ? 1 : seats.length + 1)));
  return (
    <li class="result" data-table={row.table}>
      <b>{row.table}</b>
      <div>
        {players.map((name, seat) => (
          <button
            class="name"
            aria-pressed={firsts.includes(seat)}
            onClick={() => won(players.length === 2 ? [seat] : toggled(firsts, seat))}
          >
            {name}
          </button>
        ))}
      </div>
      <button
        class="tie"
        aria-pressed={drawn}
        aria-label={`${say("draw")}: ${listed(players)}`}
        title={say("draw")}
        onClick={() => won(upTo(players.length))}
      >
        =
      </button>
      <button
        class="clear"
        disabled={isOpen(row)}
        aria-label={`${say("clearResult")}: ${listed(players)}`}
        title={say("clearResult")}
        onClick={() => won([])}
      >
        ×
      </button>
    </li>
  );
}

function Ranking({ standings }: { standings: Standings }): JSX.Element {
  const { absent } = state.classroom.event;
  const [tiebreak] = Object.keys(standings.players[0].tiebreaks);
  return (
    <table id="ranking">
      <thead>
        <tr>
          <th>#</th>
          <th>{say("name")}</th>
          <th>{say("points")}</th>
          {tiebreak && <th title={term("tiebreak", tiebreak)}>{say("tiebreak")}</th>}
          <th>{say("absent")}</th>
        </tr>
      </thead>
      <tbody>
        {[...standings.players]
          .sort((a, b) => a.place - b.place)
          .map(({ name, place, points, tiebreaks }) => (
            <tr key={name} class={absent.includes(name) ? "away" : ""}>
              <td>{place}</td>
              <th>{name}</th>
              <td>
                <b>{figure(points)}</b>
              </td>
              {tiebreak && <td>{figure(tiebreaks[tiebreak] ?? 0)}</td>}
              <td>
                <input
                  type="checkbox"
                  aria-label={`${say("absent")}: ${name}`}
                  checked={absent.includes(name)}
                  onChange={() => attempt(toggleAbsent(name))}
                />
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function ClassScreen({ listing }: { listing: Listing }): JSX.Element {
  const { event, standings, editing } = state.classroom;
  if (editing || event.rows.length === 0) return <Settings listing={listing} />;
  const last = lastStage(event);
  const stage = Math.min(last, state.classroom.stage ?? last);
  const rows = event.rows.filter((row) => row.stage === stage);
  const byes = [...new Set(rows.filter(isBye).map(({ players }) => players[0]))];
  return (
    <main class="classroom">
      <section class="stack">
        <div class="spread">
          <div class="buttons">
            <button
              id="stage-before"
              aria-label={say("stageBefore")}
              disabled={stage === 1}
              onClick={() => patch("classroom", { stage: stage - 1 })}
            >
              ‹
            </button>
            <h2 id="stage">{say("stage", { number: stage })}</h2>
            <button
              id="stage-after"
              aria-label={say("stageAfter")}
              disabled={stage === last}
              onClick={() => patch("classroom", { stage: stage + 1 })}
            >
              ›
            </button>
          </div>
          <button
            id="next-stage"
            class={event.rows.some(isOpen) ? "" : "primary"}
            disabled={standings?.finished}
            onClick={once("stage", () => attempt(nextStage()))}
          >
            {say("nextStage")}
          </button>
        </div>
        <p id="event-note" role="status">
          {standings?.finished ? (
            <b>{say("eventOver", { name: listed(standings.winners) })}</b>
          ) : (
            <span class="soft">{say("tapWinner")}</span>
          )}
        </p>
        <ul id="tables">
          {rows
            .filter((row) => !isBye(row))
            .map((row) => (
              <Result row={row} />
            ))}
        </ul>
        {byes.length > 0 && <p id="byes">{say("byes", { name: byes.join(" · ") })}</p>}
        <div class="buttons quiet">
          <button id="edit-event" onClick={() => patch("classroom", { editing: true })}>
            {say("namesAndFormat")}
          </button>
          {(["results", "names", "standings"] as const).map((what) => (
            <button id={`save-${what}`} onClick={() => attempt(save(what))}>
              {say(`save.${what}`)}
            </button>
          ))}
          <button id="take-back" onClick={once("back", () => attempt(takeBackStage()))}>
            {say("takeBackStage")}
          </button>
          <button id="new-event" onClick={() => attempt(startOver())}>
            {say("newEvent")}
          </button>
        </div>
      </section>
      <section aria-label={say("standings")}>{standings && <Ranking standings={standings} />}</section>
    </main>
  );
}
