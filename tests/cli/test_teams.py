"""Partners who stay together through a series."""

import unittest

from harness import SOURCE, SimTest

PLAYERS = "--players=easy:name=Ada,random:name=Bo,easy:name=Cy,random:name=Di"
MATCH = ("match", "partners", PLAYERS, "--rounds=8", "--seed=7", "--set=match.random_opening=2")


class Teams(SimTest):
    def partners(self, record: str) -> set[frozenset[str]]:
        return {frozenset(played["seats"][first::2]) for played in self.rounds(record) for first in (0, 1)}

    def test_a_series_is_between_the_teams(self) -> None:
        self.assertRegex(self.sim(*MATCH, "--out=a.jsonl").stdout,
                         r"(?s)^# +Team .*\n1 +Ada & Cy .*\n2 +Bo & Di .*\nAda and Cy win the match\.\n$")
        self.assertEqual(self.partners("a.jsonl"), {frozenset({"Ada", "Cy"}), frozenset({"Bo", "Di"})})
        result = self.json("report", "a.jsonl", "--html=a.html")
        self.assertEqual((result["teams"], result["winners"]), ([["Ada", "Cy"], ["Bo", "Di"]], ["Ada", "Cy"]))
        self.assertEqual(len(result["players"]), 4)
        self.assertIn(b"Ada &amp; Cy</td>", self.read("a.html"))

    def test_the_points_between_rounds(self) -> None:
        self.assertRegex(self.sim("play", "partners", PLAYERS, "--rounds=2", "--seed=7").stdout,
                         r"\nPoints: Ada & Cy \d, Bo & Di \d\.\n")

    def test_resumed_or_in_shards_it_is_the_same_match(self) -> None:
        whole = self.json(*MATCH, "--out=a.jsonl")
        self.write("cut.jsonl", b"".join(self.read("a.jsonl").splitlines(keepends=True)[:4]))
        self.sim("resume", "cut.jsonl")
        self.assertEqual(self.read("cut.jsonl"), self.read("a.jsonl"))
        for shard in (1, 2, 3):
            self.sim(*MATCH, f"--shard={shard}/3", f"--out={shard}.jsonl")
        self.assertEqual(self.json("report", "1.jsonl", "2.jsonl", "3.jsonl"), whole)

    def test_stored_records_keep_their_seating(self) -> None:
        for sample, partnerships in (("record-1-partners-balanced.jsonl", 4), ("record-1-partners-teams.jsonl", 2)):
            stored = self.write("stored.jsonl", (SOURCE / "tests/samples" / sample).read_bytes())
            self.write("cut.jsonl", b"".join(stored.read_bytes().splitlines(keepends=True)[:3]))
            self.sim("resume", "cut.jsonl")
            self.assertEqual([played["seats"] for played in self.rounds("cut.jsonl")],
                             [played["seats"] for played in self.rounds("stored.jsonl")])
            self.assertEqual(len(self.partners("cut.jsonl")), partnerships)
            self.assertEqual("teams" in self.json("report", stored), partnerships == 2)


if __name__ == "__main__":
    unittest.main()
