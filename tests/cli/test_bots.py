"""The strategy `external`."""

import json
import unittest

from harness import BUILD, SimTest


class Bots(SimTest):
    def first_round(self, script: str, *more: str) -> dict:
        command = json.dumps(["sh", "-c", script])
        self.sim("match", f"--players=external:command={command},safe", "--out=a.jsonl", "--force",
                 *more)
        return self.rounds("a.jsonl")[0]

    def test_the_shipped_bot_is_reproducible(self) -> None:
        for jobs in (1, 3):
            result = self.json("match", BUILD / "share/sim/examples/bot.toml", "--seed=1",
                               f"--jobs={jobs}", f"--out={jobs}.jsonl")
            self.assertRegex(result["verdict"], "^Stronger: bot")
            self.assertEqual(result["players"][0]["forfeits"], 0)
        self.assertEqual(self.read("1.jsonl"), self.read("3.jsonl"))

    def test_the_request_and_a_loose_reply(self) -> None:
        played = self.first_round(r"sed /^go/q > request; printf '6 5\r\n'",
                                  "--set=board.opening=[1-2,4-5,1-3,4-6]")
        self.assertEqual(played["moves"][4], "5-6")
        self.assertRegex(self.read("request").decode(), (
            r"^dots 6\nseats 2\nseat 1\nseed \d+\nmoves 1-2 4-5 1-3 4-6\nmine 1-2 1-3\n"
            r"theirs 4-5 4-6\nlegal( \d-\d){11}\nlosing 2-3\nwinning\ngo\n$"))

    def test_faults_forfeit(self) -> None:
        for script, reason in (("exit 3", "exited with status 3"), ("kill -SEGV $$", "crashed"),
                               ("echo 9-9", "answered '9-9'"), ("sleep 600", "move_time"),
                               (r"printf '1-2\n3-4\n'", "more than one line"),
                               ("cat /dev/zero", "longer than")):
            forfeit = self.first_round(script, "--set=match.move_time=1")["forfeits"][0]
            self.assertIn(reason, forfeit["reason"])

    def test_no_shell_and_no_missing_program(self) -> None:
        self.assertIn("no program 'true; touch x' on the PATH",
                      self.refusal("check", '--players=external:command=["true; touch x"],safe'))
        self.assertIn("command: is missing", self.refusal("check", "--players=external,safe"))

    def test_reading_a_record_runs_nothing(self) -> None:
        self.first_round("touch ran")
        (self.folder / "ran").unlink()
        self.sim("report", "a.jsonl")
        self.sim("replay", "a.jsonl")
        self.assertFalse((self.folder / "ran").exists())


if __name__ == "__main__":
    unittest.main()
