"""Writes docs/catalogue.md and its pictures from the files beside this one. Usage: page.py SIM"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
DOCS = HERE.parents[2] / "docs"
INTRODUCTION = """# Catalogue

Each of these is a few lines of [`custom`](inventing.md). `sim play NAME` plays it, and
`sim check NAME > mine.toml` makes it yours to change.

The figures and the verdict are those of `sim analyse NAME` on the [benchmark machine](speed.md), and
the picture is a round of `mcts` against itself. Some published games are of more interest to study
than to play. `./dev catalogue` writes this page.

| A round | Game | Analysis |
|---|---|---|
"""


def sim(*args: object) -> str:
    command = [sys.argv[1], *map(str, args), "--quiet"]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def draw(name: str, seats: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        record, page = Path(scratch, "round.jsonl"), Path(scratch, "round.html")
        sim("match", name, "--players", ",".join(["mcts:playouts=3000"] * seats), "--seed=1", "--out", record)
        sim("report", record, "--html", page)
        board = re.findall(r"<svg.*?</svg>", page.read_text(encoding="utf-8"), re.S)[-1]
    (DOCS / "catalogue" / f"{name}.svg").write_text(board + "\n", encoding="utf-8")


def findings(analysis: dict[str, Any]) -> str:
    level = next(level for level in analysis["levels"] if level["players"] == analysis["judged_by"])
    wins = " to ".join(f"{share:.0%}" for share in level["seat_wins"])
    solved = analysis["solved"]
    best = "unsolved" if solved is None else {"win": "seat 1 wins", "draw": "a draw", "loss": "seat 1 loses"}[
        solved["value"]]
    return (f"**{analysis['grade'].capitalize()}.** Best play: {best}.<br>{level['players'].capitalize()} players: "
            f"{wins}, {level['draws']:.0%} drawn, {level['lines']['mean']:.0f} lines. Skill: {analysis['skill']:.0%}.")


def row(file: Path) -> str:
    name = file.stem
    analysis = json.loads(sim("analyse", name, "--json"))
    draw(name, len(analysis["levels"][0]["seat_wins"]))
    description = json.loads(sim("check", name, "--json"))["description"]
    source = file.read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")
    return (f'| <img src="catalogue/{name}.svg" width="150" alt="A finished round of {name}"> '
            f"| **`{name}`**<br>{description}<br>{source}. | {findings(analysis)} |\n")


(DOCS / "catalogue").mkdir(exist_ok=True)
for old in (DOCS / "catalogue").glob("*.svg"):
    old.unlink()
(DOCS / "catalogue.md").write_text(INTRODUCTION + "".join(map(row, sorted(HERE.glob("*.toml")))), encoding="utf-8")
