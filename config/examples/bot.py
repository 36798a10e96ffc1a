#!/usr/bin/env python3
"""A Sim bot: it wins at once if it can, and else avoids losing at once. See bot.toml."""

import random
import sys


def choose(turn: dict[str, list[str]]) -> str:
    chance = random.Random(int(turn["seed"][0]))  # so that a match can be played again
    safe = [move for move in turn["legal"] if move not in turn["losing"]]
    return chance.choice(turn["winning"] or safe or turn["legal"])


facts: dict[str, list[str]] = {}
for line in sys.stdin:
    key, *words = line.split()
    facts[key] = words
    if key == "go":
        print(choose(facts), flush=True)
