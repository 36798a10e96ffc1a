// What can be shared from where.
import { colourOf, isPerson, isUnnamed, rulesOf } from "../engine/games";
import type { Position, Scene, Setup } from "../engine/types";
import { patch, type State, state, update } from "../state/state";
import { seatName } from "../words/sentences";
import { linkTo } from "./link";

type Offers = State["share"]["offers"];

/** With people in the seats, who bear the players' names and colours. */
export function positionOf(scene: Scene): Position {
  const {
    game: { config },
    round,
  } = scene;
  const players = round.seats.map(({ player }, seat) => ({
    plugin: "human",
    name: isPerson(config, player) && isUnnamed(config.players[player]) ? undefined : seatName(scene, seat),
    colour: colourOf(round, seat),
  }));
  return { game: rulesOf(config), moves: round.moves, players };
}

export function offersOf(scene?: Scene, setup?: Setup): Offers {
  const game: Offers = setup ? [{ kind: "game", opening: { setup } }] : [];
  if (!scene || (setup && scene.round.moves.length === 0)) return game;
  return [...game, { kind: scene.round.mover === null ? "round" : "position", opening: positionOf(scene) }];
}

export async function share(offers: Offers, chosen = 0): Promise<void> {
  patch("share", { offers, chosen });
  const link = await linkTo(offers[chosen].opening);
  if (state.share.offers === offers && state.share.chosen === chosen) patch("share", { link });
  update({ dialog: "share", notice: "" });
}
