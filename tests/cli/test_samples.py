"""What users have stored opens in every later release. The samples never change; new versions join them."""

import shutil
import unittest

from harness import SOURCE, SimTest


class Samples(SimTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(SOURCE / "tests/samples", self.folder, dirs_exist_ok=True)

    def wins(self, *files: str) -> dict[str, int]:
        return {player["name"]: player["wins"] for player in self.json("report", *files)["players"]}

    def test_variant_file(self) -> None:
        config = self.json("check", "variant-1.toml")
        self.assertEqual(config["board"], {"dots": 7, "seats": 2, "missing": ["1-4"], "opening": ["1-2", "3-5"]})
        self.assertEqual((config["rule"]["pattern"], config["match"]["points"]["win"]), ("square", 3))
        self.assertEqual([player["colour"] for player in config["players"]], ["blue", "#ff8800"])

    def test_a_game_with_a_title_and_translations(self) -> None:
        config = self.json("check", "variant-1-translated.toml")
        self.assertEqual((config["title"], config["translations"]["pt"]["title"]),
                         ("Triangle hunt", "Caça ao triângulo"))
        self.assertIn("Checked 2 rounds", self.sim("replay", "record-1-translated.jsonl").stdout)

    def test_record_and_its_unfinished_round(self) -> None:
        self.assertEqual(self.wins("record-1.jsonl"), {"Ada": 0, "João": 2})
        self.sim("resume", "record-1.jsonl", stdin="4-5\n1-3\n4-6\n2-3\n")
        self.assertEqual(self.rounds("record-1.jsonl")[2]["moves"], ["1-2", "4-5", "1-3", "4-6", "2-3"])

    def test_a_record_of_an_earlier_perfect(self) -> None:
        record = "record-1-perfect-1.jsonl"
        self.assertEqual(sum(self.wins(record).values()), 2)
        self.assertIn("Checked 2 rounds", self.sim("replay", record).stdout)
        self.assertIn("was version '1'", self.sim("resume", record).stderr)
        self.assertEqual(len(self.rounds(record)), 4)

    def test_shards(self) -> None:
        shards = ("record-1-shard-1.jsonl", "record-1-shard-2.jsonl")
        self.assertEqual(self.json("report", *shards)["rounds"], 6)

    def test_checkpoint(self) -> None:
        result = self.json("solve", "--dots=8", "--checkpoint=checkpoint-1.jsonl")
        self.assertEqual(result["value"], "loss")
        self.assertLess(result["nodes"], 10)

    def test_a_swiss_of_the_second_release(self) -> None:
        record = "release-1.1-swiss.jsonl"
        result = self.json("report", record)
        self.assertEqual({player["name"]: player["points"] for player in result["players"]},
                         {"easy": 6, "safe": 3, "random": 2, "normal": 4, "careless": 3})
        self.assertEqual((result["winners"], result["finished"]), (["easy"], True))
        self.write("cut.jsonl", b"".join(self.read(record).splitlines(keepends=True)[:6]))
        self.assertEqual(self.json("resume", "cut.jsonl")["rounds"], 12)

    def test_event(self) -> None:
        event = "event-1.json"
        self.assertEqual(self.wins(event),
                         {"Ada": 2, "Bo": 1, "Cy": 1, "Dee": 0, "Eli": 2, "Fay": 2, "Gus": 2, "João": 0})
        self.assertEqual(self.json("event", "show", event),
                         {"phase": 2, "stage": 5, "tables": [["Bo", "Ada"]], "byes": []})
        self.sim("event", "result", event, "1", "Bo")
        self.assertCountEqual(self.json("event", "next", event)["tables"][0], ["Bo", "Fay"])
        for _ in range(6):
            self.sim("event", "undo", event)
        self.assertEqual(self.json("event", "show", event)["stage"], 3)


if __name__ == "__main__":
    unittest.main()
