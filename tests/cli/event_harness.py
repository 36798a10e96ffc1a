"""Runs one event, which is kept in e.json."""

import csv
import io
import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from harness import Result, SimTest

NAMES = ["Ada", "Bo", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"]
HEADER = "Stage,Player 1,Player 2,Winner\n"
Judge = Callable[[list[str]], str]  # from a table's players to its result


def by_name(standings: Any, key: str) -> dict[str, Any]:
    return {player["name"]: player[key] for player in standings["players"]}


def sets(tables: Iterable[Iterable[str]]) -> set[frozenset[str]]:
    return {frozenset(table) for table in tables}


def pairs(text: str) -> set[frozenset[str]]:
    """From "Ada-Bo Cy-Dee"."""
    return sets(table.split("-") for table in text.split())


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


class EventTest(SimTest):
    def new(self, players: int | Sequence[str], *more: object, file: str = "e.json") -> Result:
        """Replaces the event. A number stands for the first so many of NAMES."""
        (self.folder / file).unlink(missing_ok=True)
        self.write("names.csv", as_csv([name] for name in (NAMES[:players] if isinstance(players, int) else players)))
        return self.sim("event", "new", file, *more, "--names=names.csv")

    def event(self, command: str, *args: object) -> str:
        """All that the command says."""
        done = self.sim("event", command, "e.json", *args)
        return done.stdout + done.stderr

    def refused(self, command: str, *args: object) -> str:
        before = self.read("e.json")
        error = self.refusal("event", command, "e.json", *args)
        self.assertEqual(self.read("e.json"), before)
        return error

    def next(self, *more: object) -> Any:
        plan = self.json("event", "next", "e.json", *more)
        seated = [name for table in plan["tables"] for name in table] + plan["byes"]
        self.assertEqual(len(seated), len(set(seated)), plan)
        return plan

    def show(self) -> Any:
        return self.json("event", "show", "e.json")

    def stored(self) -> Any:
        return json.loads(self.read("e.json"))

    def report(self) -> Any:
        return self.json("report", "e.json")

    def standing(self, key: str) -> dict[str, Any]:
        return by_name(self.report(), key)

    def sheet(self, name: str) -> list[list[str]]:
        return list(csv.reader(io.StringIO(self.read(name).decode("utf-8-sig"))))

    def enter(self, plan: Any, judge: Judge = min) -> str:
        """Fills in tables of one round. By default, the name that is first in the alphabet wins."""
        seats = max(map(len, plan["tables"]))
        rows = [[plan["stage"], judge(table), *table] for table in plan["tables"]]
        self.write("filled.csv", as_csv([["Stage", "Winner", *(f"Player {i + 1}" for i in range(seats))], *rows]))
        return self.event("result", "--from", "filled.csv")

    def play(self, stages: int, judge: Judge = min) -> list[Any]:
        plans = []
        for _ in range(stages):
            plans.append(self.next())
            self.enter(plans[-1], judge)
        return plans

    def play_out(self, judge: Judge = min) -> list[Any]:
        plans = [self.next()]
        while "is over" not in self.enter(plans[-1], judge):
            self.assertLess(len(plans), 30, "the event does not end")
            plans.append(self.next())
        self.assertIn("is over", self.refused("next"))
        return plans
