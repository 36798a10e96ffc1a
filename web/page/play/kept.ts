// A game as the browser keeps it, whether it is on the board or among the recent ones.
import { classic } from "../engine/games";
import type { Setup } from "../engine/types";
import type { Invitation } from "../friend/code";
import { shaped } from "../state/storage";

/** This device's part in a game by link. */
export interface Friend {
  /** The same for all the players. */
  id: number;
  invitation: Invitation;
  seat: number;
  /** Whether something has happened here that the others have not been sent. */
  unsent: boolean;
}

/** What a record does not tell of its game. */
export interface Label {
  id: string;
  /** What New game starts. */
  setup: Setup;
  /** Whether this round has had help. */
  practised: boolean;
  /** How many moves Play from here made for the players. */
  given: number;
  friend?: Friend;
}

export interface KeptGame extends Label {
  record: string;
  partial: string;
}

export interface RecentGame extends KeptGame {
  finished: boolean;
  /** When it left the board, in milliseconds. */
  left: number;
}

export const noGame = { id: "", record: "", partial: "", setup: {}, practised: false, given: 0, friend: {} };

export const keptOf = ({ id, record, partial, setup, practised, given, friend }: KeptGame): KeptGame => ({
  id,
  record,
  partial,
  setup,
  practised,
  given,
  friend,
});

function friendIn(stored: unknown): Friend | undefined {
  const friend = shaped({ id: -1, invitation: {}, seat: 0, unsent: false }, stored);
  const invitation = shaped<Invitation>({ variant: "", toml: "", dots: 0, names: [] }, friend.invitation);
  return friend.id >= 0 && friend.seat in invitation.names ? { ...friend, invitation } : undefined;
}

/** Whatever was stored, as a game. The engine checks the record. */
export function gameIn(stored: unknown): KeptGame {
  const game = shaped(noGame, stored);
  return { ...game, setup: { ...classic, ...game.setup }, friend: friendIn(game.friend) };
}
