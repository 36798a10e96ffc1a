"""The board in a real terminal, which tmux provides."""

import re
import shlex
import subprocess
import unittest

from harness import SimTest

PEOPLE = "--players=human:name=Ada,human:name=Bo"
BRAILLE = "[\u2801-\u28ff]"
BLUE, RED = "38;5;32m", "38;5;167m"


class Terminal(SimTest):
    def tmux(self, *args: str) -> str:
        return self.execute("tmux", "-u", "-f", "/dev/null", "-S", "socket", *args).stdout

    def open(self, *args: str, env: tuple[str, ...] = (), rows: int = 30) -> None:
        self.addCleanup(subprocess.run, ["tmux", "-S", "socket", "kill-server"], cwd=self.folder, check=False)
        command = ["env", "-u", "NO_COLOR", "-u", "COLORTERM", "LC_ALL=C.UTF-8", *env, str(self.program), *args]
        self.tmux("new-session", "-d", "-x", "80", "-y", str(rows), "sh", "-c",
                  f"trap : INT; {shlex.join(command)}; echo status $?; read line")

    def screen(self, expected: str, *keys: str) -> str:
        """Types the keys, and returns the screen with its colours once it shows `expected`."""
        for key in keys:
            self.tmux("send-keys", key, "Enter")
        self.wait_until(lambda: re.search(expected, self.tmux("capture-pane", "-p", "-J")))
        return self.tmux("capture-pane", "-p", "-e")

    def test_a_picture_in_colour(self) -> None:
        self.open("play", PEOPLE)
        self.screen("Ada, your line>")
        screen = self.screen("Ada closed the triangle 1-2-3", "12", "45", "13", "46", "23")
        self.assertRegex(screen, f"{BLUE}{BRAILLE}")
        self.assertRegex(screen, f"{RED}{BRAILLE}")
        self.assertIn("⣿", screen)  # only the closing triangle is that thick

    def test_plain_letters_without_colour(self) -> None:
        for setting in ("NO_COLOR=1", "LC_ALL=C"):
            self.setUp()
            self.open("play", PEOPLE, env=(setting,))
            self.screen("Ada, your line>")
            screen = self.screen("2 lines: 1-2 3-5", "12", "26", "35")
            self.assertTrue(screen.isascii() and "\033" not in screen)
            self.assertRegex(screen, r"(?s)xxxx.*\(6\)o+\(2\).*\(5\)X+\(3\)")

    def test_a_table_when_crowded(self) -> None:
        self.open("play", PEOPLE, "--dots=32", rows=45)
        self.screen("Ada, your line>")
        self.screen(r"\n 32 X( \.){30}\n", "1-32")

    def test_the_words(self) -> None:
        self.open("play", "--practice", "--seed=1", "--rounds=2", rows=60)
        self.screen("your line>")
        self.screen("give up this round", "help")
        self.screen("loss: 1-2 1-3", "hint")
        self.screen("normal plays", "1-2")
        self.screen(r"(?s)Taken back.*15 lines", "undo")
        self.screen("human resigned. normal wins.", "resign")
        self.screen(r"(?s)sim resume.*--practice\nstatus 0", "quit")

    def test_undo_needs_practice(self) -> None:
        self.assertIn("undo needs --practice", self.sim("play", stdin="1-2\nundo\n").stdout)

    def test_progress_and_ctrl_c(self) -> None:
        self.open("match", "--players=easy,easy", "--rounds=10000000", "--out=a.jsonl")
        self.screen(r"\[[#.]{24}\] \d+%  [\d,]+/10,000,000  .* left")
        self.tmux("send-keys", "C-c")
        self.screen("sim resume a.jsonl\nstatus 130")


if __name__ == "__main__":
    unittest.main()
