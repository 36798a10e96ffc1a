// How a match stands, in a few words.
import type { Progress } from "../engine/types";
import type { Match } from "../state/state";
import { headline, nameOf, seatName } from "../words/sentences";
import { listed, say } from "../words/words";
import type { Friend } from "./kept";

export const endsSeries = ({ game, tally }: Progress): boolean => tally.finished && game.rounds > 1;

function matchResult({ game: { config }, round, tally: { leaders, points } }: Progress): string {
  const names = leaders.map((player) => nameOf(config, player));
  if (leaders.length === 1) return say("matchWon", { name: names[0] });
  const inks = new Set(leaders.map((leader) => round.seats.find(({ player }) => player === leader)?.ink));
  const team = config.match.first === "teams" && inks.size === 1 && leaders.length < points.length;
  return team ? say("matchWonByTeam", { names: listed(names) }) : say("matchTied");
}

function standingByLink(match: Match, { seat, unsent }: Friend): string {
  const { mover, result, seats } = match.round;
  if (mover === seat) return say("yourTurn");
  if (mover !== null && unsent) return say(match.round.moves.length > 0 ? "sendYourMove" : "sendInvitation");
  if (mover !== null) return say("waitingFor", { name: seatName(match, mover) });
  if (result?.kind !== "drawn" && seats[seat].rank === 1) return say("youWin");
  return result?.kind !== "drawn" && seats.length === 2 ? say("youLose") : headline(match, false);
}

/** Unless it is `live`, the computer is not said to be thinking. */
export function standing(match: Match, live = true): string {
  if (match.friend) return standingByLink(match, match.friend);
  return endsSeries(match) ? matchResult(match) : headline(match, live);
}
