#!/usr/bin/env python3
"""Learns six-dot Sim by playing itself, with NumPy alone: selfplay.py [STEPS]

It keeps a value for each position, from the side of the seat that has just moved. Positions that
differ only in the numbers of their dots share one value.
"""

import itertools
import random
import sys

import numpy as np
from numpy.typing import NDArray

import simgame

Whole = NDArray[np.int64]
game = simgame.load("standard")
LOW, HIGH = np.array([move.split("-") for move in game.moves], dtype=int).T - 1
POWERS = 3 ** np.arange(len(game.moves))  # a position is a number with a digit for each line
LINE = np.zeros((game.dots, game.dots), dtype=int)
LINE[LOW, HIGH] = LINE[HIGH, LOW] = range(len(game.moves))
ORDERS = np.array(list(itertools.permutations(range(game.dots))))
RENUMBERED = POWERS[LINE[ORDERS[:, LOW], ORDERS[:, HIGH]]].T.astype(np.float32)  # lines x 720

values = np.zeros(3 ** len(game.moves), dtype=np.float32)
shared = np.zeros(len(values), dtype=np.int64)  # the least renumbering of a position, once it is known


def successors(planes: NDArray[np.int8], movers: Whole, legal: NDArray[np.bool_]) -> Whole:
    """For each round and move, where the value of the position after it is kept."""
    now = (planes[:, 0, LOW, HIGH] + 2 * planes[:, 1, LOW, HIGH]) @ POWERS
    after = np.where(legal, now[:, None] + (movers[:, None] + 1) * POWERS, 0)
    for new in np.array_split(np.unique(after[legal & (shared[after] == 0)]), 8):
        digits = (new[:, None] // POWERS % 3).astype(np.float32)
        shared[new] = (digits @ RENUMBERED).min(axis=1)
    return shared.take(after)


def train(steps: int, rounds: int = 2048) -> None:
    chance = np.random.default_rng(1)
    batch, every = game.batch(rounds), np.arange(rounds)
    previous = np.zeros(rounds, dtype=np.int64)
    for _ in range(steps):
        legal, movers = batch.legal(), batch.movers()
        options = successors(batch.planes(), movers, legal)
        worth = np.where(legal, values[options], -np.inf)
        values[previous] = -0.98 * worth.max(axis=1)  # a loss is better late
        daring = np.where(chance.random((rounds, 1)) < 0.1, 100, 0.3)
        moves = (worth + daring * chance.random(legal.shape)).argmax(axis=1)
        previous = options[every, moves]
        rank = batch.step(moves)[every, movers]
        values[previous[rank > 0]] = 3 - 2 * rank[rank > 0]
        previous[rank > 0] = 0


def learner(state: simgame.State) -> str:
    legal = np.isin(game.moves, state.legal())
    options = successors(state.planes()[None], np.array([state.mover]), legal[None])[0]
    return game.moves[np.where(legal, values[options], -np.inf).argmax()]


def grade(positions: int = 500) -> float:
    """How often it keeps a win in hand, in positions from rounds between `safe` players."""
    chance, safe, state, kept = random.Random(1), game.strategy("safe"), game.start(), list[bool]()
    while len(kept) < positions:
        results = {each["move"]: each["value"] for each in simgame.solve(state, each=True)["moves"]}
        if "win" in results.values():
            kept.append(results[learner(state)] == "win")
        state = state.after(safe.choose(state, seed=chance.getrandbits(32)))
        state = game.start() if state.mover is None else state
    return sum(kept) / positions


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 2500)
    print(f"It keeps the win in {grade():.0%} of won positions.")
    result = simgame.match(game, [learner, "safe"], rounds=200, seed=1)
    print(f"It wins {result['players'][0]['wins']} of 200 rounds against safe.")
