"""Past a limit the refusal is clear and needs little memory; broken outputs are no crash."""

import os
import resource
import subprocess
import unittest

from harness import SANITIZERS, SOURCE, SimTest

MATCH = ("match", "--players=random,random", "--seed=1")
RECORD = SOURCE / "tests/samples/record-1.jsonl"


def cap_memory() -> None:
    if not SANITIZERS:  # they reserve terabytes of address space
        resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))


class Limits(SimTest):
    def test_past_each_limit(self) -> None:
        for i in range(40):
            self.write(f"chain{i}.toml", f"extends = 'chain{i + 1}.toml'")
        self.write("deep.toml", "name = " + "[" * 5000)
        self.write("keys.toml", "".join(f"k{i} = 1\n" for i in range(40_000)))
        self.write("values.toml", "".join(f"k{i}{'.a' * 190} = 1\n" for i in range(2500)))
        self.write("hidden.toml", 'name = ["""\n' + f'#""", {{ {"a." * 8000}a = ["""\n' * 3)
        self.write("values.jsonl", '{"format": [' + "{}," * 1_000_000 + "{}]}")
        self.write("wide.csv", "Player," * 16_000 + "Winner\n")
        with open(self.folder / "zeros", "wb") as sparse:
            sparse.truncate(2 << 30)
        os.mkfifo(self.folder / "pipe")
        self.write("deep.jsonl", '{"format": ' + "[" * 1_000_000)
        self.write("crowd.csv", "P1,P2,Winner\n" + "".join(f"a{i},b{i},a{i}\n" for i in range(5000)))
        self.write("huge.csv", "," * (17 << 20))
        league = ("check", "--set=match.plugin=round-robin")
        for command, message in (
                (("check", "chain0.toml"), "more than 32 files"),
                (("check", "deep.toml"), "nested"),
                (("check", "keys.toml"), "more than 256 keys"),
                (("check", "values.toml"), "50,000 keys and values"),
                (("check", "hidden.toml"), "200 full stops"),
                (("report", "values.jsonl"), "more than 200,000 values"),
                (("report", "wide.csv"), "more than 32 columns"),
                (("report", self.write("name.csv", f"P1,P2,Winner\n{'x' * 65},b,b")), "at most 64"),
                (("solve", "--checkpoint=zeros"), "longer than 4 MiB"),
                (("solve", "--checkpoint=pipe"), "regular file"),
                (("report", "/dev/zero"), "longer than 4 MiB"),
                (("report", "deep.jsonl"), "nested more than 16 deep"),
                (("report", "crowd.csv"), "more than 1000 players"),
                (("report", "huge.csv"), "limit of 16 MiB"),
                ((*league, "--players=" + ",".join(["safe"] * 1001)), "more than 1000 players"),
                ((*league, "four-colour", "--set=board.seats=8", "--players=" + ",".join(["safe"] * 900)), "trillion"),
                (("check", "--rounds=1000000001"), "to 1,000,000,000"),
                (("check", f"--players=safe:name={'x' * 65},safe"), "at most 64"),
                ((*MATCH, "--jobs=257"), "from 1 to 256"),
                ((*MATCH, "--shard=1/1001"), "up to 1000")):
            self.assertIn(message, self.sim(*command, status=2, preexec_fn=cap_memory).stderr)

    def test_large_jobs_fit_the_same_cap(self) -> None:
        self.sim("solve", "--dots=8", preexec_fn=cap_memory)
        crowd = "--players=" + ",".join(["random"] * 300)
        self.sim("match", "--set=match.plugin=round-robin", crowd, "--out=a.jsonl", preexec_fn=cap_memory)
        self.assertEqual(self.json("report", "a.jsonl", "--html=a.html", preexec_fn=cap_memory)["rounds"], 44850)

    def test_a_page_of_many_stages_fits_the_same_cap(self) -> None:
        self.write("season.csv", "Stage,P1,P2,Winner\n" + "".join(
            f"{stage},p{table},q{(table + stage) % 250},p{table}\n" for stage in range(1, 251) for table in range(250)))
        self.sim("report", "season.csv", "--html=a.html", preexec_fn=cap_memory)
        self.assertEqual(self.read("a.html").count(b'class="won"'), 250 * 250)

    def test_a_round_robin_on_paper_of_too_many_tables(self) -> None:
        self.write("names.txt", "".join(f"Player {number}\n" for number in range(100)))
        self.assertIn("more than a million tables", self.refusal(
            "pair", "--names=names.txt", "--variant=four-colour", "--set=match.plugin=round-robin"))

    def test_large_files_fit_the_same_cap(self) -> None:
        self.write("cell.csv", "P1,P2,Winner\na,b," + "a&" * 8_000_000)
        self.assertEqual(self.json("report", "cell.csv", preexec_fn=cap_memory)["winners"], ["a"])
        self.write("league.toml", "[match]\nplugin = 'round-robin'\n" + "".join(
            f"# {'. ' * 300}\n[[players]]\nname = 'No. {i}'\nplugin = 'easy'\ndepth = 1\n" for i in range(1000)))
        self.sim("match", "league.toml", "--seed=1", "--shard=1/1000", "--out=a.jsonl", preexec_fn=cap_memory)
        self.sim("replay", "a.jsonl", "--round=1", preexec_fn=cap_memory)

    def test_a_closed_pipe_or_a_full_disk(self) -> None:
        for command in (["list"], ["check"], ["--help"], (*MATCH, "--rounds=2"), ["play"], ["solve"],
                        ["replay", RECORD]):
            reading, writing = os.pipe()
            os.close(reading)
            with open(writing, "wb") as closed, open("/dev/full", "wb") as full:
                for output, message in ((closed, r"\A\Z"), (full, "No space left")):
                    done = subprocess.run([self.program, *command], stdin=subprocess.DEVNULL, stdout=output, text=True,
                                          stderr=subprocess.PIPE, cwd=self.folder, env=self.env, check=False)
                    self.assertEqual(done.returncode, 1, command)
                    self.assertRegex(done.stderr, message)

    def test_a_closed_stream_never_reaches_the_record(self) -> None:
        self.sim(*MATCH, "--rounds=3", "--out=whole.jsonl")
        for closing, status in ((">&-", 1), ("2>&-", 0), ("<&- >&- 2>&-", 1)):
            self.execute("sh", "-c", f'"$@" {closing}', "sh", self.program, *MATCH, "--rounds=3", "-v", "--force",
                         "--out=a.jsonl", status=status)
            self.assertEqual(self.read("a.jsonl"), self.read("whole.jsonl"))

    def test_an_unwritable_path(self) -> None:
        self.write("file", "")
        for command in ((*MATCH, "--out"), (*MATCH, "--log"), ("report", RECORD, "--csv"), ("report", RECORD, "--html"),
                        ("replay", RECORD, "--svg"), ("solve", "--checkpoint"), ("plugin", "new")):
            self.assertIn("file/x", self.sim(*command, "file/x", status=2).stderr)
        self.assertIn("no such folder", self.refusal(*MATCH, "--log=absent/x"))
        self.env["XDG_STATE_HOME"] = str(self.folder / "file")
        self.assertIn("not being saved", self.sim("play", stdin="1-2\n").stderr)


if __name__ == "__main__":
    unittest.main()
