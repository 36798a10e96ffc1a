"""sim event: people who come and go, results that were not played, and the Swiss."""

import itertools
import unittest
from collections import Counter, defaultdict
from typing import Any

from event_harness import HEADER, NAMES, EventTest, by_name, pairs, sets

KNOCKOUT = "--set=match.plugin=knockout"
LEAGUE = "--set=match.plugin=round-robin"
GROUPS = "[[phases]]\nplugin = 'round-robin'\ngroups = 2\n"


def seated(plan: Any) -> set[str]:
    return {name for table in plan["tables"] for name in table} | set(plan["byes"])


def meetings(plans: list[Any]) -> Counter[frozenset[str]]:
    return Counter(frozenset(table) for plan in plans for table in plan["tables"])


def pairings(names: list[str]) -> list[list[tuple[str, str]]]:
    return [[(names[0], other), *rest] for other in names[1:]
            for rest in pairings([name for name in names[1:] if name != other])] if names else [[]]


class Absences(EventTest):
    def test_in_a_swiss_the_opponent_meets_the_bye(self) -> None:
        for change, comes_back in (("--away", True), ("--leave", False)):
            self.new(7)
            plan = self.next()
            first, (away, alone), third = plan["tables"]
            self.event("player", away, change)
            after = self.show()
            self.assertEqual((after["tables"][::2], set(after["tables"][1]), after["byes"]),
                             ([first, third], {alone, *plan["byes"]}, []))
            self.enter(after)
            self.assertEqual(self.standing("points")[away], 0)
            self.assertEqual([away in seated(plan) for plan in self.play(2)], [comes_back] * 2)

    def test_or_else_gets_one(self) -> None:
        self.new(6)
        first, (away, alone), third = self.next()["tables"]
        self.event("player", away, "--away")
        self.assertEqual(self.show(), {"phase": 1, "stage": 1, "tables": [first, third], "byes": [alone]})
        self.assertEqual(self.standing("points")[alone], 0)  # or the bye would lead before anybody has played
        self.event("result", 1, "draw")
        result = self.report()
        self.assertEqual([by_name(result, key)[alone] for key in ("points", "byes", "walkovers")], [1, 1, 0])
        self.event("player", away, "--join")  # only late
        self.assertEqual((sets(self.show()["tables"]), self.show()["byes"]), (sets([first, third, (away, alone)]), []))

    def test_an_absent_bye_scores_nothing(self) -> None:
        self.new(3)
        plan = self.next()
        self.event("player", plan["byes"][0], "--away")
        self.enter(plan)
        self.assertEqual((self.show(), self.standing("points")[plan["byes"][0]]), (plan | {"byes": []}, 0))

    def test_with_a_result_or_before_the_start_it_is_the_next_stage(self) -> None:
        self.new(8)
        self.event("player", "Bo", "--away")
        plan = self.play(1)[0]
        self.assertEqual(seated(plan), set(NAMES[:8]) - {"Bo"})
        away = min(plan["tables"][0])
        self.event("player", away, "--away")
        self.assertEqual((self.show(), self.standing("wins")[away]), (plan, 1))
        self.assertEqual([set(NAMES[:8]) - seated(plan) for plan in self.play(2)], [{away}, set()])

    def test_a_larger_table_plays_on(self) -> None:
        self.new(8, "four-colour")
        first, second = self.next()["tables"]
        self.event("player", first[1], "--away")
        self.assertEqual(self.show()["tables"], [[first[0], *first[2:]], second])

    def test_in_other_formats_the_opponent_gets_a_walkover(self) -> None:
        for plugin in ("round-robin", "knockout", "double-elimination"):
            self.new(4, f"--set=match.plugin={plugin}")
            plan = self.next()
            away, alone = plan["tables"][0]
            self.event("player", away, "--away")
            self.assertEqual(self.show(), plan)
            result = self.report()
            for key in ("points", "walkovers"):
                self.assertEqual([by_name(result, key)[name] for name in (alone, away)], [1, 0])
            self.enter(plan | {"tables": plan["tables"][1:]})
            self.assertEqual(away in seated(self.next()), plugin != "knockout")

    def test_both_of_a_table_are_away(self) -> None:
        for settings in ((), (LEAGUE,), (KNOCKOUT,)):
            with self.subTest(settings):
                self.new(6, *settings)
                plan = self.next()
                for name in plan["tables"][0]:
                    self.event("player", name, "--away")
                self.enter(plan | {"tables": plan["tables"][1:]})
                points = self.standing("points")
                self.assertEqual([points[name] for name in plan["tables"][0]], [0, 0])
                self.assertEqual(len(seated(self.next()) & set(plan["tables"][0])), 0 if KNOCKOUT in settings else 2)

    def test_a_round_robin_makes_up_a_stage_that_was_missed_with_notice(self) -> None:
        self.new(4, LEAGUE)
        plans = self.play(1)
        self.event("player", "Ada", "--away")
        plans += self.play_out()
        self.assertNotIn("Ada", seated(plans[1]))
        self.assertEqual(meetings(plans), Counter(sets(itertools.combinations(NAMES[:4], 2))))
        self.assertEqual(self.standing("points"), {"Ada": 3, "Bo": 2, "Cy": 1, "Dee": 0})

    def test_a_leaver_keeps_the_results_and_can_return(self) -> None:
        self.new(6, "--set=match.stages=4")
        self.play(1)
        self.event("player", "Ada", "--leave")
        self.assertIn("already left", self.refused("player", "Ada", "--away"))
        self.assertEqual(["Ada" in seated(plan) for plan in self.play(2)], [False, False])
        self.event("player", "ada", "--join")
        self.assertIn("Ada", seated(self.next()))
        self.assertEqual((self.standing("wins")["Ada"], len(self.standing("wins"))), (1, 6))

    def test_a_group_finishes_without_a_leaver_who_does_not_go_through(self) -> None:
        self.new(8, self.write("cup.toml", GROUPS + "[[phases]]\nplugin = 'knockout'\ntop = 1\n"))
        self.play(2)
        self.event("player", "Ada", "--leave")
        plans = self.play_out()
        self.assertEqual(["Ada" in seated(plan) for plan in plans], [False, False])
        self.assertEqual(sets(plans[-1]["tables"]), pairs("Bo-Dee"))
        self.assertEqual(self.standing("wins")["Ada"], 2)


class Arrivals(EventTest):
    def test_in_a_swiss_they_meet_the_bye(self) -> None:
        self.new(5)
        plan = self.next()
        self.event("result", 1, "draw")
        self.event("player", "Zed Park", "--join")
        after = self.show()
        self.assertEqual((after["tables"][:2], set(after["tables"][2]), after["byes"]),
                         (plan["tables"], {"Zed Park", *plan["byes"]}, []))
        self.assertEqual(self.standing("points")[plan["byes"][0]], 0)

    def test_without_a_bye_they_wait_or_meet_each_other(self) -> None:
        self.new(4)
        plan = self.next()
        self.event("player", "Eve", "--join")
        self.assertEqual((self.show(), self.standing("points")["Eve"]), (plan, 0))
        self.event("player", "Fay", "--join")
        after = self.show()
        self.assertEqual((after["tables"][:2], sets(after["tables"][2:])), (plan["tables"], pairs("Eve-Fay")))

    def test_a_finished_stage_stays_finished(self) -> None:
        self.new(5)
        plan = self.play(1)[0]
        self.event("player", "Fay", "--join")
        self.assertEqual(self.show(), plan)
        self.assertEqual(seated(self.next()), set(NAMES[:6]))

    def test_in_a_round_robin_they_join_the_smallest_group_and_catch_up(self) -> None:
        self.new(7, self.write("cup.toml", GROUPS))  # Ada Dee Eve, and Bo Cy Fay Gus
        plans = self.play(1) + [self.next()]
        self.event("player", "Hal", "--join")
        self.assertEqual(self.show()["tables"][:3], plans[1]["tables"])
        plans[1] = self.show()
        self.enter(plans[1])
        groups = ("Ada", "Dee", "Eve", "Hal"), ("Bo", "Cy", "Fay", "Gus")
        self.assertEqual(meetings(plans + self.play_out()),
                         Counter(sets(two for group in groups for two in itertools.combinations(group, 2))))
        places = self.standing("place")  # like places in the two groups share a place
        self.assertEqual([[places[name] for name in group] for group in groups], [[1, 3, 5, 7]] * 2)

    def test_an_elimination_that_has_begun_refuses_them(self) -> None:
        for plugin in ("knockout", "double-elimination"):
            self.new(3, f"--set=match.plugin={plugin}")
            self.event("player", "Dee", "--join")
            self.assertEqual(sets(self.next()["tables"]), pairs("Ada-Dee Bo-Cy"))
            self.assertIn("has begun", self.refused("player", "Eve", "--join"))

    def test_names(self) -> None:
        self.new(["Ada Reis", "Ada Lind", "Bo"], LEAGUE)
        self.play(3)
        before = self.report()
        for args, error in ((("bo", "--join"), "already playing"), (("BYE", "--join"), "cannot be"),
                            (("Ada", "--away"), "Ada Reis and Ada Lind"), (("Bo", "--rename=ada reis"), "already"),
                            (("Bo", "--rename= "), "cannot be"), (("Bo", "--rename=" + "x" * 65), "cannot be"),
                            (("Bo", "--rename=a\nb"), "cannot be")):
            self.assertIn(error, self.refused("player", *args))
        self.event("player", "Bo", "--rename=BO")
        self.event("player", "Lind", "--rename=Zoë")
        self.assertEqual(repr(self.report()), repr(before).replace("Ada Lind", "Zoë").replace("'Bo'", "'BO'"))


class Apart(EventTest):
    def test_a_swiss_prefers_even_a_repeat(self) -> None:
        for seed in range(2):
            self.new(4, f"--seed={seed}", "--set=match.stages=4")
            self.event("player", "Ada", "--apart=Bo")
            self.assertEqual(set(meetings(self.play(4))), pairs("Ada-Cy Ada-Dee Bo-Cy Bo-Dee"))

    def test_at_larger_tables(self) -> None:
        self.new(8, "four-colour")
        self.event("player", "Ada", "--apart=Bo")
        self.assertFalse([table for table in meetings(self.play(3)) if {"Ada", "Bo"} <= table])

    def test_where_it_cannot_be_avoided_it_is_told(self) -> None:
        self.new(2)
        self.event("player", "Ada", "--apart=Bo")
        self.assertIn("could not be kept apart", self.event("next"))

    def test_no_table_moves_and_the_bye_is_no_way_round(self) -> None:
        self.new(5)
        plan = self.next()
        (away, alone), other = plan["tables"]
        self.event("player", other[0], "--apart", other[1])
        self.event("player", alone, "--apart", plan["byes"][0])
        self.assertEqual(self.show(), plan)
        self.event("player", away, "--away")
        self.assertEqual((self.show()["tables"], set(self.show()["byes"])), ([other], {alone, *plan["byes"]}))

    def test_they_go_into_different_groups(self) -> None:
        for change, is_apart in (("--apart=Dee", True), ("--together=Dee", False)):
            self.new(8, self.write("cup.toml", GROUPS))
            self.event("player", "Ada", "--apart=Dee")
            self.event("player", "Ada", change)
            met = meetings(self.play(3))
            self.assertEqual((len(met), frozenset(("Ada", "Dee")) not in met), (12, is_apart))


class Unplayed(EventTest):
    SPELLINGS = (([1, 0], ("+/-", "+:-", "1F-0F", "Ada (walkover)", "Ada w/o", "ada W/O")),
                 ([0, 1], ("-/+", "-:+", "0F-1F", "Bo (walkover)", "Bo w/o")), ([0, 0], ("-/-", "-:-", "0-0")))

    def test_each_spelling_typed_and_in_a_sheet(self) -> None:
        settings = (KNOCKOUT, "--set=match.points.win=3", "--set=match.points.loss=1")
        self.new(2, *settings)
        self.next()
        for given, cells in self.SPELLINGS:
            for cell in cells:
                self.event("result", 1, "draw")
                self.event("result", 1, cell)
                self.write("s.csv", f"{HEADER}1,Ada,Bo,{cell}\n")
                for result in (self.report(), self.json("report", "s.csv", *settings)):
                    self.assertEqual([(each["walkovers"], each["points"], each["wins"], each["losses"], each["rating"])
                                      for each in result["players"]], [(n, 3 * n, 0, 0, None) for n in given], cell)
                    self.assertEqual((result["unplayed"], result["rounds"]), (0, 0))

    def test_a_sheet_with_every_kind(self) -> None:
        self.write("s.csv", "Stage,Table,Player 1,Player 2,Winner\n"
                            "1,1,Ada,Bo,+/-\n1,2,Cy,Dee,0-0\n1,3,Eve,Fay,0F-1F\n1,4,Gus,BYE,draw\n")
        result = self.json("report", "s.csv", "--set=match.points.draw=0.5")
        self.assertEqual(by_name(result, "points"), dict.fromkeys(NAMES[:7], 0) | {"Ada": 1, "Fay": 1, "Gus": 0.5})
        self.assertEqual(set(by_name(result, "wins").values()), {0})

    def test_what_show_writes_reads_the_same(self) -> None:
        self.new(7)
        bye = self.next()["byes"][0]
        for table, cell in enumerate(("+/-", "-/+", "-/-", "draw"), 1):
            self.event("result", table, cell)
        result = self.report()
        self.assertEqual([by_name(result, key)[bye] for key in ("points", "byes", "draws")], [0.5, 1, 0])
        self.event("show", "--out=s.csv")
        self.new(7)
        self.next()
        self.event("result", "--from", "s.csv")
        self.assertEqual(self.report(), result)

    def test_an_absent_partner_scores_nothing(self) -> None:
        self.new(4, "partners", LEAGUE)
        self.next()
        self.event("player", "Ada", "--away")
        points = self.standing("points")
        self.event("show", "--out=s.csv")
        self.event("result", "--from", "s.csv")
        self.assertEqual((points["Ada"], self.standing("points")), (0, points))

    def test_a_walkover_moves_no_rating(self) -> None:
        self.new(4, LEAGUE)
        self.play(2)
        before = self.standing("rating")
        self.play(1, lambda table: max(table) + " w/o")
        self.assertNotIn(None, before.values())
        self.assertEqual(self.standing("rating"), before)

    def test_a_walkover_is_no_meeting_for_the_swiss(self) -> None:
        self.new(4, "--set=match.stages=4")
        missed = self.play(1, lambda table: "+/-")
        self.play(2)
        self.assertNotIn("met before", self.event("next"))
        self.assertEqual(len(meetings(self.report()["stages"][1:])), 6)
        self.assertLessEqual(set(meetings(missed)), set(meetings(self.report()["stages"][1:])))

    def test_a_round_robin_does_not_pair_it_again(self) -> None:
        self.new(4, LEAGUE)
        self.assertEqual(list(meetings(self.play_out(lambda table: "-/-")).values()), [1] * 6)

    def test_a_gap_in_the_bracket_becomes_a_bye(self) -> None:
        self.new(8, KNOCKOUT)
        self.play(1, lambda table: "-/-" if "Ada" in table else min(table))
        semi, final = self.play_out()
        self.assertEqual((sets(semi["tables"]), semi["byes"], sets(final["tables"])),
                         (pairs("Bo-Cy"), ["Dee"], pairs("Bo-Dee")))
        self.assertEqual({name for name, place in self.standing("place").items() if place == 4},
                         {"Ada", "Eve", "Fay", "Gus", "Hal"})

    def test_in_a_double_elimination_both_have_lost_once(self) -> None:
        self.new(4, "--set=match.plugin=double-elimination")
        self.play(1, lambda table: "-/-" if "Ada" in table else "Bo")
        later = meetings(self.play_out(lambda table: "Bo" if "Bo" in table else "Cy" if "Cy" in table else min(table)))
        self.assertEqual((sum(later.values()), self.report()["winners"]), (3, ["Bo"]))


class Swiss(EventTest):
    def figures(self, result: Any, names: list[str]) -> list[tuple[float, ...]]:
        return [(each["points"], each["tiebreaks"]["buchholz"], each["tiebreaks"]["sonneborn-berger"], each["place"])
                for name in names for each in result["players"] if each["name"] == name]

    def test_a_stage_not_played_is_a_meeting_with_an_equal(self) -> None:
        self.write("s.csv", HEADER + "1,A,B,A\n1,C,D,draw\n1,E,BYE,\n2,A,E,+/-\n2,C,B,B\n2,D,BYE,draw\n"
                                     "3,A,C,C\n3,D,E,-/-\n")
        result = self.json("report", "s.csv", "--set=match.plugin=swiss", "--set=match.points.draw=0.5")
        self.assertEqual(self.figures(result, list("ABCDE")),
                         [(2, 1 + 2 + 1.5, 1 + 2 + 0, 1), (1, 2 + 1.5 + 1, 0 + 1.5 + 0, 3),
                          (1.5, 1 + 1 + 2, 0.5 + 0 + 2, 2), (1, 1.5 + 1 + 1, 0.75 + 0.5 + 0, 4),
                          (1, 1 + 1 + 1, 1 + 0 + 0, 5)])

    def test_so_are_an_absence_and_a_bye_in_an_event(self) -> None:
        self.new(4)
        (a, b), (c, d) = self.play(1, lambda table: table[0])[0]["tables"]
        self.event("player", a, "--away")
        self.assertEqual(self.play(1, lambda table: c)[0]["byes"], [d])
        self.assertEqual(self.figures(self.report(), [a, b, c, d]),
                         [(1, 0 + 1, 0, 3), (0, 1 + 2, 0, 4), (2, 1 + 0, 1 + 0, 1), (1, 2 + 1, 0 + 1, 2)])

    def test_in_other_formats_a_bye_adds_nothing(self) -> None:
        self.new(3, LEAGUE, "--set=match.tiebreaks=[buchholz,sonneborn-berger]")
        self.play(3)
        self.assertEqual(self.figures(self.report(), NAMES[:3]), [(3, 3, 3, 1), (2, 4, 1, 2), (1, 5, 0, 3)])

    def avoidable_runs(self, stages: list[Any]) -> int:
        """The stages in which a pairing as good by meetings and points gives fewer players a third like seat."""
        points = Counter[str]()
        seats = defaultdict(list)
        found = 0
        for number, stage in enumerate(stages):
            met = meetings(stages[:number])
            stale = {name: had[-1] for name, had in seats.items() if had[-2:] in ([0, 0], [1, 1])}

            def aims(tables: list[Any]) -> tuple[int, int]:
                return (sum(met[frozenset(table)] for table in tables),
                        sum((points[a] - points[b]) ** 2 for a, b in tables))

            fewest = min(sum(a in stale and stale[a] == stale.get(b) for a, b in tables)
                         for tables in pairings(sorted(seated(stage))) if aims(tables) == aims(stage["tables"]))
            found += sum((stale.get(a) == 0) + (stale.get(b) == 1) for a, b in stage["tables"]) > fewest
            for table, earned in zip(stage["tables"], stage["points"]):
                for seat, name in enumerate(table):
                    seats[name].append(seat)
                    points[name] += earned[seat]
        return found

    def test_one_seat_in_three_stages_running_is_avoided_if_asked(self) -> None:
        def runs(*settings: str) -> list[int]:
            return [self.avoidable_runs(self.json(
                "match", "--set=match.plugin=swiss", "--set=match.stages=6", "--players=" + ",".join(["random"] * 10),
                f"--seed={seed}", *settings)["stages"]) for seed in range(6)]

        self.assertEqual(runs("--set=match.vary_seats=true"), [0] * 6)
        self.assertGreater(sum(runs()), 0)

    def test_a_new_event_asks_for_that(self) -> None:
        for settings, value in (((), True), (("--set=match.vary_seats=false",), False)):
            self.new(4, *settings)
            self.assertIs(self.stored()["phases"][0]["match"].get("vary_seats", False), value)

    def test_a_repeat_that_cannot_be_avoided_is_told(self) -> None:
        self.new(4, "--set=match.stages=4")
        for stage in range(1, 5):
            self.assertEqual(self.event("next").count("have met before"), 2 * (stage == 4))
            self.enter(self.show())
        self.write("s.csv", HEADER + "1,Ada,Bo,Ada\n")
        done = self.sim("pair", "s.csv", "--names", self.write("n.txt", "Ada\nBo\n"), "--set=match.stages=2")
        self.assertIn("have met before", done.stdout + done.stderr)
        done = self.sim("match", "--set=match.plugin=swiss", "--players=safe,safe", "--set=match.stages=2")
        self.assertIn("1 repeated meeting", done.stdout + done.stderr)


if __name__ == "__main__":
    unittest.main()
