"""`sim solve --proof`, and a sim-verify that no file talks into a false claim."""

import functools
import itertools
import json
import random
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from harness import BUILD, SOURCE, SimTest

VERIFY = BUILD / "bin/sim-verify"
VALUES = ("win", "draw", "loss")


def lines_on(dots: int) -> list[str]:
    return [f"{low}-{high}" for low, high in itertools.combinations(range(1, dots + 1), 2)]


def arguments(claim: dict[str, Any]) -> list[str]:
    return ["standard" if claim["goal"] == "avoid" else "reverse", f"--dots={claim['dots']}", "--jobs=1",
            f"--set=board.missing={json.dumps(claim['missing'])}", "--moves", " ".join(claim["moves"])]


def random_claim(chance: random.Random) -> dict[str, Any]:
    """With few enough moves that no triangle is closed, and enough lines to need steps."""
    dots = chance.choice((6, 7, 7, 8, 9, 12))
    lines = lines_on(dots)
    chance.shuffle(lines)
    made = chance.randrange(5)
    kept = made + (chance.randrange(13, 17) if dots > 6 else 15 - made - chance.randrange(2))
    return {"dots": dots, "goal": chance.choice(("avoid", "avoid", "achieve")), "moves": lines[:made],
            "missing": lines[kept:]}


def damaged(steps: list[str], chance: random.Random) -> list[str]:
    steps = list(steps)
    for _ in range(chance.randrange(3) if steps else 0):
        at = chance.randrange(len(steps))
        step, place = steps[at], chance.randrange(len(steps[at]) + 1)
        steps[at] = chance.choice((
            step[:place] + chance.choice("xo.-mr0123456v ") + step[place + 1:], step[:place], "",
            step.translate(str.maketrans("xo", "ox")), {"m": "r", "r": "m"}.get(step[:1], "") + step[1:], steps[-1]))
    return steps


class Proofs(SimTest):
    def prove(self, *args: str) -> tuple[dict[str, Any], list[str]]:
        value = self.json("solve", *args, "--proof=p")["value"]
        self.assertTrue(self.execute(VERIFY, "p").stdout.endswith("Proved.\n"), args)
        claim, *steps = self.read("p").decode().splitlines()
        self.assertEqual(json.loads(claim)["value"], value)
        return json.loads(claim), steps

    def status(self, claim: dict[str, Any], steps: list[str]) -> int:
        text = "\n".join((json.dumps(claim), *steps))
        return subprocess.run([VERIFY, "/dev/stdin"], input=text, text=True, capture_output=True).returncode

    def test_known_boards(self) -> None:
        for args, value in ((["five-point"], "draw"), (["--dots=7"], "loss"), (["reverse", "--dots=9"], "win"),
                            (["reverse", "--dots=4"], "draw"), (["--moves=1-2 3-4 1-3", "--generic"], "win")):
            self.assertEqual(self.prove(*args)[0]["value"], value)
        self.assertEqual(self.execute(VERIFY, "p").stdout, "On 6 dots, where a triangle loses, after 1-2 3-4 1-3 "
                         "the second player is to move and wins with best play.\nProved.\n")
        self.execute(VERIFY, SOURCE / "tests/samples/proof-1.proof")

    def test_no_damage_proves_a_false_claim(self) -> None:
        chance = random.Random(1)
        truth = functools.cache(lambda *args: self.json("solve", *args)["value"])
        false: list[tuple[dict[str, Any], list[str]]] = []
        seen = set()
        for _ in range(50):
            claim, steps = self.prove(*arguments(random_claim(chance)))
            seen.add((claim["goal"], claim["value"], bool(steps)))
            spare = [line for line in lines_on(claim["dots"]) if line not in claim["missing"] + claim["moves"]]
            others = [claim, {**claim, "goal": "achieve" if claim["goal"] == "avoid" else "avoid"},
                      {**claim, "missing": [*claim["missing"], spare[0]]}, {**claim, "moves": claim["moves"][:-1]}]
            for other, value in itertools.product(others, VALUES):
                if value != truth(*arguments(other)):
                    false += [({**other, "value": value}, damaged(steps, chance)) for _ in range(5)]
        self.assertEqual(len(false), 2000)
        self.assertLessEqual({*itertools.product(["avoid"], VALUES, [True]), ("achieve", "draw", True)}, seen)
        with ThreadPoolExecutor(2) as pool:
            self.assertEqual(set(pool.map(lambda case: self.status(*case), false)), {1})

    def test_a_step_is_believed_only_if_it_holds(self) -> None:
        """Each won position is put forward as lost, with every other step of a true proof to lean on."""
        claim, steps = self.prove("--dots=7")
        chance = random.Random(2)
        for step in steps[-20:]:
            tie, board, replies = step.split()
            at = chance.choice([index for index, mark in enumerate(board) if mark == "."])
            won = (board[:at] + "x" + board[at + 1:]).translate(str.maketrans("xo", "ox"))
            self.assertEqual(self.status(claim, [*steps, f"r {won} {replies * 2}"]), 1, step)
        self.assertEqual(self.status(claim, steps[:-1]), 1)
        self.assertEqual(self.status(claim, steps[1:]), 1)

    def test_what_is_no_proof(self) -> None:
        claim = {"format": "sim-proof", "version": 1, "dots": 3, "goal": "avoid", "missing": [], "moves": [],
                 "value": "draw"}
        self.assertEqual(self.status(claim, []), 0)
        for change in ({"version": 2}, {"dots": 33}, {"dots": 2**32 + 3}, {"goal": "x"}, {"moves": ["1-2", "2-1"]},
                       {"missing": ["1-4"]}, {"moves": "1-2"}, {"value": None}, {"format": "sim-record"},
                       {"dots": 5, "moves": ["1-2", "4-5", "1-3", "3-5", "2-3"]}):
            self.assertEqual(self.status({**claim, **change}, []), 2, change)
        for path in ("nothing", self.folder, "/dev/zero", self.write("empty", "")):
            self.assertIn("no proof", self.execute(VERIFY, path, status=2).stderr)

    def test_it_says_what_it_cannot_prove_before_it_starts(self) -> None:
        for args in (["shared-colour"], ["--set=rule.pattern=square"], ["four-colour"], ["pie"],
                     ["custom", "--set=rule.given=[[1-2],[]]"]):
            self.assertIn("--proof: covers only", self.refusal("solve", *args, "--dots=20", "--proof=p"))
        self.assertIn("cannot be written", self.refusal("solve", "--dots=20", "--proof=no/p"))
        self.assertIsNone(self.json("solve", "--dots=11", "--time=0.1", "--proof=p")["proof"])
        self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
