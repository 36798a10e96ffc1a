"""Nothing is lost: jobs, stops, shards and full disks all give the same record."""

import json
import resource
import shlex
import signal
import unittest
from pathlib import Path

from harness import FIXTURES, SimTest

MATCH = ("match", "--players=easy,safe", "--rounds=400", "--seed=5")
LEAGUE = ("match", "--set=match.plugin=round-robin", "--players=easy,safe,random,careless,easy",
          "--rounds=40", "--seed=5", "--set=match.random_opening=2")
SPRT = ("match", "--set=match.plugin=sprt", "--players=safe,careless", "--seed=5")
FAULTY = f"--plugin-dir={FIXTURES}/faulty"
PEOPLE = "--players=human:name=Ada,human:name=Bo"


def descendants(pid: int) -> list[int]:
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return [each for child in map(int, children) for each in (child, *descendants(child))]


def alive(pid: int) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


class SameRecord(SimTest):
    def whole(self, match: tuple[str, ...]) -> bytes:
        self.sim(*match, "--jobs=1", "--out=whole.jsonl", "--force")
        return self.read("whole.jsonl")

    def test_for_any_number_of_jobs(self) -> None:
        for match in (MATCH, LEAGUE, SPRT):
            self.sim(*match, "--jobs=5", "--out=many.jsonl", "--force")
            self.assertEqual(self.read("many.jsonl"), self.whole(match))

    def test_after_a_cut_at_any_place(self) -> None:
        for match in (MATCH, LEAGUE, SPRT):
            whole = self.whole(match)
            line_end = whole.index(b"\n", len(whole) // 2)
            for size in (whole.index(b"\n"), line_end - 9, line_end, line_end + 1, len(whole)):
                self.write("cut.jsonl", whole[:size])
                self.assertEqual(self.json("resume", "cut.jsonl"), self.json("report", "whole.jsonl"))
                self.assertEqual(self.read("cut.jsonl"), whole)

    def test_through_interrupts_and_kills(self) -> None:
        match = ("match", "--players=normal,easy", "--rounds=600", "--seed=5", "--jobs=2")
        command: tuple[str, ...] = (*match, "--out=a b.jsonl")
        for stop in (signal.SIGINT, signal.SIGKILL, signal.SIGTERM):
            before = len(self.read("a b.jsonl"))
            process = self.start(*command)
            self.wait_until(lambda: len(self.read("a b.jsonl")) > before + 1500)
            process.send_signal(stop)
            errors = process.communicate()[1]
            if stop != signal.SIGKILL:
                self.assertEqual(process.returncode, 130)
                command = tuple(shlex.split(errors.splitlines()[-1])[1:])
        self.sim(*command)
        self.assertEqual(self.read("a b.jsonl"), self.whole(match[:-1]))

    def test_after_a_full_disk(self) -> None:
        def limit() -> None:
            resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

        result = self.sim(*MATCH, "--out=a.jsonl", status=1, preexec_fn=limit)
        self.assertRegex(result.stderr, r"(?s)a\.jsonl: cannot be written.*sim resume a\.jsonl")
        self.assertGreater(len(self.rounds("a.jsonl")), 20)
        self.sim("resume", "a.jsonl")
        self.assertEqual(self.read("a.jsonl"), self.whole(MATCH))

    def test_shards_through_gnu_parallel(self) -> None:
        for match in (MATCH, LEAGUE):
            self.execute("parallel", "--will-cite", "-q", self.program, *match, "--shard={}/3",
                         "--out=s{}.jsonl", "--force", ":::", 1, 2, 3)
            self.assertEqual(self.json("report", "s3.jsonl", "s1.jsonl", "s2.jsonl", "--html=s.html"),
                             self.json(*match))
            self.whole(match)
            self.sim("report", "whole.jsonl", "--html=whole.html")
            self.assertEqual(self.read("s.html"), self.read("whole.html"))
        self.assertIn("shard 2/3 of this match is missing",
                      self.refusal("report", "s1.jsonl", "s3.jsonl"))
        shard = self.read("s2.jsonl")
        self.write("copy.jsonl", shard[:3000])
        self.assertIn("shard 2/3 is repeated",
                      self.refusal("report", "s1.jsonl", "s2.jsonl", "s3.jsonl", "copy.jsonl"))
        self.assertIn("copy.jsonl: is unfinished",
                      self.sim("report", "s1.jsonl", "copy.jsonl", "s3.jsonl").stderr)
        self.sim("resume", "copy.jsonl")
        self.assertEqual(self.read("copy.jsonl"), shard)

    def test_what_cannot_be_sharded(self) -> None:
        self.assertIn("may end this match early", self.refusal(*SPRT, "--shard=1/2"))
        self.assertIn("--seed", self.refusal(*MATCH[:-1], "--shard=1/2"))
        for shard in ("0/2", "3/2", "1", "a/b"):
            self.assertIn("must be I/N", self.refusal(*MATCH, f"--shard={shard}"))


class Stops(SimTest):
    def test_no_child_is_left_in_mid_thought(self) -> None:
        bot = 'external:command=["sh", "-c", "sleep 600 & sleep 600"]'
        for stop in (signal.SIGINT, signal.SIGKILL):
            process = self.start("match", f"--players={bot},hard:depth=40:nodes=1e12", "--dots=12",
                                 "--rounds=2", "--jobs=2")
            self.wait_until(lambda: len(descendants(process.pid)) >= 4)
            children = descendants(process.pid)
            process.send_signal(stop)
            process.wait()
            if stop == signal.SIGKILL:
                self.wait_until(lambda: not any(map(alive, children)))
            self.assertEqual([pid for pid in children if alive(pid)], [])

    def test_two_runs_cannot_write_one_record(self) -> None:
        self.start("play", "--out=a.jsonl")
        self.wait_until(lambda: self.read("a.jsonl.partial"))
        self.assertIn("another run", self.refusal("resume", "a.jsonl"))
        self.assertIn("another run", self.refusal(*MATCH, "--out=a.jsonl", "--force"))
        self.assertIn(b'"human"', self.read("a.jsonl"))

    def test_a_person_goes_on_at_the_same_move(self) -> None:
        self.write("my.toml", "extends = 'reverse'\n[match]\nrounds = 2\n")
        self.sim("play", "my.toml", PEOPLE, stdin="12\n45\n13\nquit\n")
        (self.folder / "my.toml").unlink()
        process = self.start("resume")
        assert process.stdin
        print("46\n23\n16", file=process.stdin, flush=True)
        record = next((self.folder / "state/sim").glob("*.jsonl"))
        self.wait_until(lambda: b"1-6" in self.read(f"{record}.partial"))
        process.kill()
        process.wait()
        self.assertEqual(self.json("resume", stdin="resign\n")["winners"], ["Ada", "Bo"])
        first, second = self.rounds(str(record))
        self.assertEqual(first["moves"], ["1-2", "4-5", "1-3", "4-6", "2-3"])
        self.assertEqual(second["forfeits"], [{"seat": 2, "after": 1, "reason": "resigned"}])
        self.assertEqual(list(record.parent.iterdir()), [record])

    def test_a_rule_of_another_version_is_refused(self) -> None:
        self.sim(*MATCH, "--out=a.jsonl")
        header = json.loads(self.read("a.jsonl").splitlines()[0])
        header["components"][0]["version"] = "0"
        self.write("a.jsonl", json.dumps(header))
        self.assertIn("the rule 'standard' was version '0'", self.refusal("resume", "a.jsonl"))


class Faults(SimTest):
    def test_a_strategy_forfeits_and_the_match_goes_on(self) -> None:
        reasons = {"crash": "crashed (Segmentation fault)", "abort": "crashed (Aborted)",
                   "throw": "out of <b>ideas</b>\\u001B[2J", "exit": "exited with status 0",
                   "hang": "move_time of 0.5 s", "illegal": "returned the illegal move",
                   "wild": "returned the illegal move"}
        for fault, reason in reasons.items():
            for command in ("match", "play"):
                self.sim(command, FAULTY, f"--players=faulty:fault={fault},safe", "--rounds=2",
                         "--set=match.move_time=0.5", "--out=a.jsonl", "--force")
                forfeits = [each["forfeits"][0] for each in self.rounds("a.jsonl")]
                self.assertEqual([(each["seat"], each["after"]) for each in forfeits],
                                 [(1, 2), (2, 3)])
                self.assertIn(reason, forfeits[1]["reason"])
                player = self.json("report", "a.jsonl")["players"][0]
                self.assertEqual((player["forfeits"], player["losses"]), (2, 2))

    def test_only_the_offender_leaves(self) -> None:
        match = ("match", "four-colour", FAULTY, "--rounds=24", "--seed=1", "--force",
                 "--players=faulty:one_in=9,safe,faulty:fault=throw:one_in=9,safe")
        self.sim(*match, "--jobs=1", "--out=a.jsonl")
        self.sim(*match, "--jobs=3", "--out=b.jsonl")
        self.assertEqual(self.read("a.jsonl"), self.read("b.jsonl"))
        both = [each for each in self.rounds("a.jsonl") if len(each.get("forfeits", [])) == 2]
        self.assertGreater(len(both), 10)
        for each in both:
            self.assertEqual([each["ranks"][gone["seat"] - 1] for gone in each["forfeits"]], [4, 3])
            self.assertGreater(len(each["moves"]), each["forfeits"][1]["after"])
        self.sim("replay", "a.jsonl")

    def test_a_rule_stops_the_match_even_inside_a_strategy(self) -> None:
        for fault, players in (("crash", "random,random"), ("throw", "random,random"),
                               ("exit", "random,random"), ("crash", "safe,safe"),
                               ("hang", "safe,safe")):
            result = self.sim("match", FAULTY, "--set=rule.plugin=faulty", f"--players={players}",
                              f"--set=rule.fault={fault}", "--set=match.move_time=0.5", "--seed=2",
                              "--rounds=10000", "--out=a.jsonl", "--force", status=1)
            kept = self.json("report", "a.jsonl", FAULTY)
            self.assertGreater(kept["rounds"], 0)
            self.assertRegex(result.stderr, f"the rule 'faulty' .* in round {kept['rounds'] + 1}\n")
            self.assertEqual([player["forfeits"] for player in kept["players"]], [0, 0])
        self.assertIn("the rule 'faulty' crashed", self.sim(
            "play", FAULTY, "--set=rule.plugin=faulty", PEOPLE, stdin="12\n34\n", status=1).stderr)

    def test_a_format_stops_the_match(self) -> None:
        result = self.sim(*MATCH, FAULTY, "--set=match.plugin=faulty", "--out=a.jsonl", status=1)
        self.assertIn("the format 'faulty' crashed", result.stderr)
        self.assertEqual(len(self.rounds("a.jsonl")), 2)

    def test_what_a_plugin_prints_stays_out_of_the_results(self) -> None:
        self.assertEqual(self.json("match", FAULTY, "--players=faulty:fault=print,safe")["rounds"], 1)


if __name__ == "__main__":
    unittest.main()
