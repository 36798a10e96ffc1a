"""What an event tells an organiser who is in a hurry."""

import unittest

from event_harness import EventTest, sets


class Advice(EventTest):
    def test_a_name_may_lack_its_accents_and_its_order(self) -> None:
        self.new(["NOWAK Zoë", "WRIGHT Tom", "Sıla", "Sila"])
        self.next()
        self.assertIn("a win for NOWAK Zoë", self.event("result", "Zoe", "zoe"))
        self.assertIn("WRIGHT Tom has left", self.event("player", "Tom Wright", "--leave"))
        self.assertIn("Sila has left", self.event("player", "sila", "--leave"))

    def test_a_newcomer_who_may_be_on_the_list(self) -> None:
        self.new(["BEGUM Aisha", "Bo"])
        self.assertIn("also a player called BEGUM Aisha", self.event("player", "Aisha Begum", "--join"))
        self.assertNotIn("also a player", self.event("player", "Aisha Khan", "--join"))

    def test_a_bracket_does_not_promise_to_keep_two_apart(self) -> None:
        self.new(4, "--set=match.plugin=knockout")
        self.assertIn("may have to meet", self.event("player", "Ada", "--apart=Dee"))
        self.assertIn("Ada and Dee could not be kept apart", self.event("next"))

    def test_a_table_that_falls_apart_can_be_paired_anew(self) -> None:
        self.new(7, "four-colour")
        three = min(self.next()["tables"], key=len)
        self.assertIn("--again", self.event("player", three[0], "--leave"))
        self.assertEqual([len(table) for table in self.next("--again")["tables"]], [3, 3])

    def test_rounds_are_not_stages(self) -> None:
        self.assertIn("Each table plays 4 rounds", self.new(4, "--rounds=4").stdout)
        self.next()
        self.assertIn("--again", self.event("set", "--set=match.rounds=1"))

    def test_a_format_is_no_game(self) -> None:
        names = self.write("names.txt", "Ada\nBo\n")
        self.assertIn("--set match.plugin=knockout",
                      self.refusal("event", "new", "e.json", "knockout", "--names", names))

    def test_whoever_won_their_meeting_goes_through_before_any_lot(self) -> None:
        results = {"Ada-Bo": "draw", "Bo-Cy": "Cy", "Cy-Dee": "draw"}  # Bo and Cy end level
        for seed in range(4):
            self.new(4, "--set=match.plugin=round-robin", "--rounds=1", f"--seed={seed}")
            self.event("phase", "knockout", "--top=2")
            self.play(3, lambda table: results.get("-".join(sorted(table)), min(table)))
            self.assertIn("against each other, it goes to Cy", self.event("next"))

    def test_a_level_replay_names_who_goes_through(self) -> None:
        self.new(2, "--set=match.plugin=knockout", "--rounds=1")
        self.play(1, lambda table: "draw")
        self.next()
        self.assertIn("needs its result first", self.refused("next", "--force"))
        self.assertIn("the better seed, Ada, wins", self.event("result", 1, "draw"))

    def test_a_cleared_semi_final_takes_the_final_with_it(self) -> None:
        self.new(4, "--set=match.plugin=knockout", "--rounds=1")
        self.play(1)
        self.next()
        self.event("result", 2, "-", "--stage=1")
        self.assertEqual(self.show()["stage"], 1)

    def test_a_mistaken_absence_in_a_knockout(self) -> None:
        self.new(4, "--set=match.plugin=knockout")
        self.next()
        self.event("player", "Dee", "--away")
        self.assertIn("now play each other", self.event("player", "Dee", "--join"))
        self.assertEqual(set(self.standing("walkovers").values()), {0})

    def test_those_who_are_still_playing_are_not_paired_again(self) -> None:
        for seed in range(6):
            self.new(8, f"--seed={seed}")
            playing = sets(self.next()["tables"][2:])
            for table in (1, 2):
                self.event("result", table, "1-0")
            self.assertFalse(sets(self.next("--force")["tables"]) & playing)

    def test_a_number_from_before_the_tables_were_renumbered(self) -> None:
        self.new(8)
        tables = self.next()["tables"]
        self.event("player", tables[0][0], "--away")
        self.assertRegex(self.event("show"), f"Desk.*\n +1 +2 +{tables[1][0]}")
        self.assertIn(f"({', '.join(tables[1])}), undo this and give table 1", self.event("result", 2, "draw"))

    def test_a_few_bullets(self) -> None:
        self.new(["1. Ada", "- Bo", "Cy", "Dee", "Eve", "Fay", "50 Cent", "Gus"])
        self.assertLessEqual({"Ada", "Bo", "50 Cent"}, set(self.standing("points")))

    def test_addresses_from_a_mail_program(self) -> None:
        self.new(["Amy Ash <a@school.example>", "Bo Lind <b@school.example>"])
        self.assertEqual(set(self.standing("points")), {"Amy Ash", "Bo Lind"})


if __name__ == "__main__":
    unittest.main()
