"""sim event: phases, groups, eliminations and the sizes of tables."""

import itertools
import random
import unittest
from collections import Counter
from typing import Any

from event_harness import NAMES, EventTest, by_name, pairs, sets

KNOCKOUT = "--set=match.plugin=knockout"
DOUBLE = "--set=match.plugin=double-elimination"


def groups_then_knockout(groups: int, top: int) -> str:
    return f"[[phases]]\nplugin = 'round-robin'\ngroups = {groups}\n[[phases]]\nplugin = 'knockout'\ntop = {top}\n"


def all_pairs(*groups: str) -> set[frozenset[str]]:
    return sets(two for group in groups for two in itertools.combinations(group.split(), 2))


def tables_of(plans: list[Any]) -> list[list[str]]:
    return [table for plan in plans for table in plan["tables"]]


class Phases(EventTest):
    def test_groups_and_then_a_knockout(self) -> None:
        self.new(8, self.write("cup.toml", groups_then_knockout(2, 2)))
        self.assertEqual(sets(tables_of(self.play(3))), all_pairs("Ada Dee Eve Hal", "Bo Cy Fay Gus"))
        self.assertFalse(self.report()["finished"])
        semi, final = self.play_out(max)
        self.assertEqual([(plan["phase"], plan["stage"], sets(plan["tables"])) for plan in (semi, final)],
                         [(2, 4, pairs("Ada-Cy Bo-Dee")), (2, 5, pairs("Cy-Dee"))])
        result = self.report()
        self.assertEqual((result["finished"], result["winners"]), (True, ["Dee"]))
        self.assertEqual(by_name(result, "place"),
                         {"Dee": 1, "Cy": 2, "Ada": 3, "Bo": 3, "Eve": 5, "Fay": 5, "Gus": 7, "Hal": 7})
        self.assertEqual(by_name(result, "points"),
                         {"Dee": 2, "Cy": 1, "Ada": 0, "Bo": 0, "Eve": 1, "Fay": 1, "Gus": 0, "Hal": 0})
        self.assertEqual(by_name(result, "wins")["Ada"], 3)

    def test_groups_are_dealt_at_the_first_next(self) -> None:
        self.new(7, self.write("cup.toml", groups_then_knockout(3, 1)))
        self.event("player", "Bo", "--leave")
        for name in ("Hal", "Ida"):
            self.event("player", name, "--join")
        self.assertEqual(sets(tables_of(self.play(3))), all_pairs("Ada Gus Hal", "Cy Fay Ida", "Dee Eve"))

    def test_two_from_one_group_meet_as_late_as_possible(self) -> None:
        for groups, top in ((3, 2), (4, 2), (5, 2), (6, 2), (2, 4), (3, 4)):
            with self.subTest(groups=groups, top=top):
                names = [f"Pupil {number:02}" for number in range(groups * top)]
                self.new(names, self.write("cup.toml", groups_then_knockout(groups, top)))
                mates = sets(tables_of(self.play(top - 1)))
                part = {name: {name} for name in names}  # those who could have come to that player's place
                # Two of a group are kept apart until the final, and four until the semi-finals.
                for table in tables_of(self.play((len(names) - 1).bit_length() - top // 2)):
                    part[min(table)] = part[table[0]] | part[table[1]]
                    self.assertFalse(sets(itertools.combinations(part[min(table)], 2)) & mates, table)

    def test_a_phase_inherits_what_it_does_not_set_and_starts_from_no_points(self) -> None:
        self.new(4, self.write("cup.toml", "[match]\npoints.win = 3\nstages = 1\n[[phases]]\nplugin = 'swiss'\n"
                                           "[[phases]]\nplugin = 'round-robin'\ntop = 2\nrounds = 2\n"))
        winners = sorted(map(min, self.play(1)[0]["tables"]))
        self.assertEqual([self.standing("points")[name] for name in winners], [3, 3])
        self.assertEqual(sets(self.next()["tables"]), sets([winners]))
        self.assertEqual(set(self.standing("points").values()), {0})
        self.event("result", 1, winners[1], winners[1])
        result = self.report()
        self.assertEqual([by_name(result, "points")[name] for name in winners], [0, 6])
        self.assertEqual([by_name(result, "place")[name] for name in winners], [2, 1])
        self.assertTrue(result["finished"])

    def test_a_finished_event_goes_on_with_its_best_listed_by_their_places(self) -> None:
        self.new(6, "--set=match.plugin=round-robin")
        self.play_out(max)
        self.event("phase", "knockout", "--top=4")
        self.assertFalse(self.report()["finished"])
        plan = self.next()
        self.assertEqual((plan["phase"], plan["stage"], sets(plan["tables"])), (2, 6, pairs("Fay-Cy Eve-Dee")))
        self.enter(plan)
        self.play_out()
        self.assertEqual(self.standing("place"), {"Cy": 1, "Dee": 2, "Eve": 3, "Fay": 3, "Bo": 5, "Ada": 6})

    def test_the_last_place_that_goes_through(self) -> None:
        def third_stage(results: dict[str, str], seed: int) -> tuple[set[str], str]:
            self.new(4, self.write("cup.toml", groups_then_knockout(1, 2)), f"--seed={seed}",
                     "--set=match.tiebreaks=[head-to-head]")
            self.play(3, lambda table: results.get("-".join(sorted(table)), min(table)))
            said = self.event("next")
            return set(self.show()["tables"][0]), said

        # Ada has 3 points, and the others have beaten one another in a ring.
        draws = [third_stage({"Bo-Dee": "Dee"}, seed) for seed in (1, 1, 2, 3)]
        self.assertEqual(draws[0], draws[1])
        self.assertGreater(len(sets(through for through, _ in draws)), 1)
        for through, said in draws:
            self.assertIn("Ada", through)
            self.assertRegex(said, f"were level.*By lot.*{max(through)}")
        # Ada has 2.5 points, Bo and Cy 1.5 each, and Cy has beaten Bo.
        through, said = third_stage({"Ada-Bo": "draw", "Bo-Cy": "Cy", "Cy-Dee": "draw"}, 1)
        self.assertEqual(through, {"Ada", "Cy"})
        self.assertNotIn("By lot", said)

    def test_a_phase_that_has_a_result_keeps_its_format(self) -> None:
        self.new(4)
        self.next()
        self.event("set", KNOCKOUT)
        self.assertEqual(sets(self.play(1)[0]["tables"]), pairs("Ada-Dee Bo-Cy"))
        self.assertIn("keeps its format", self.refused("set", "--set=match.plugin=swiss"))

    def test_a_correction_that_changes_who_went_through_is_told(self) -> None:
        self.new(4, self.write("cup.toml", groups_then_knockout(2, 1)))
        self.play(2)
        self.assertIn("Dee would have gone through", self.event("result", "Ada", "Dee", "--stage=1"))
        self.assertEqual(self.report()["rounds"], 3)

    def test_bad_phases_are_named(self) -> None:
        self.new(4)
        for text, error in ((groups_then_knockout(3, 1), "cup.toml:3.*at most 2 groups"),
                            (groups_then_knockout(0, 1), "cup.toml:3.*groups"),
                            (groups_then_knockout(1, 1), "cup.toml:6.*only 1 player"),
                            ("[[phases]]\ntop = 2", "cup.toml:2.*first phase"),
                            ("[[phases]]\ngrups = 2", "cup.toml:2.*grups"),
                            ("[[phases]]\nplugin = 'sprt'", "cup.toml:.*sprt"),
                            ("[phases]\nplugin = 'swiss'", r"\[\[phases\]\]")):
            with self.subTest(text):
                self.write("cup.toml", text)
                self.assertRegex(self.refusal("event", "new", "f.json", "cup.toml", "--names=names.csv"), error)


class Knockout(EventTest):
    def setUp(self) -> None:
        super().setUp()
        self.new(4, KNOCKOUT)

    def test_a_level_table_is_replayed_in_a_stage_of_its_own(self) -> None:
        self.play(1, lambda table: "draw" if "Ada" in table else "Bo")
        self.assertEqual([(plan["stage"], sets(plan["tables"])) for plan in self.play_out(max)],
                         [(2, pairs("Ada-Dee")), (3, pairs("Bo-Dee"))])

    def test_after_a_level_replay_the_higher_seed_goes_through(self) -> None:
        self.play(1, lambda table: "draw" if "Ada" in table else "Bo")
        said = self.enter(self.next(), lambda table: "draw") + self.event("next")
        self.assertEqual(sets(self.show()["tables"]), pairs("Ada-Bo"))
        self.assertRegex(said, "still level.*better seed")

    def test_a_corrected_draw_takes_its_replay_away(self) -> None:
        self.play(1, lambda table: "draw" if "Ada" in table else "Bo")
        self.next()
        self.event("result", "Ada", "Dee", "--stage=1")
        self.assertEqual(self.report()["unplayed"], 0)
        plan = self.next()
        self.assertEqual((plan["stage"], sets(plan["tables"])), (2, pairs("Bo-Dee")))

    def test_a_corrected_winner_takes_the_seat_in_the_next_stage(self) -> None:
        self.play(1)
        self.next()
        self.event("result", "Ada", "Dee", "--stage=1")
        self.assertEqual(sets(self.show()["tables"]), pairs("Bo-Dee"))

    def test_its_page_has_a_bracket(self) -> None:
        self.play_out()
        self.sim("report", "e.json", "--html=r.html")
        self.assertRegex(self.read("r.html").decode(), "(?s)<h2>Bracket</h2>\\s*<(div|svg).*?Dee.*?</svg>.*Statistics")


class DoubleElimination(EventTest):
    def check(self, names: list[str], results: list[tuple[list[str], str]], standings: Any) -> None:
        losses = Counter[str]()
        for table, winner in results:
            self.assertLess(max(losses[name] for name in table), 2)
            losses.update(name for name in table if name != winner)
        self.assertEqual([name for name in names if losses[name] < 2], standings["winners"])
        self.assertEqual((len(standings["winners"]), standings["finished"]), (1, True))
        self.assertEqual([by_name(standings, "place")[name] for name in results[-1][0]],
                         [1 if name == results[-1][1] else 2 for name in results[-1][0]])

    def test_the_final_is_played_again_only_if_the_unbeaten_loses_it(self) -> None:
        for finals in (["Ada"], ["Bo", "Ada"], ["Bo", "Bo"]):
            self.new(4, DOUBLE)
            self.assertEqual([sets(plan["tables"]) for plan in self.play(3)],
                             [pairs("Ada-Dee Bo-Cy"), pairs("Ada-Bo Cy-Dee"), pairs("Bo-Cy")])
            for winner in finals:
                self.assertEqual(sets(self.next()["tables"]), pairs("Ada-Bo"))
                self.event("result", 1, winner)
            self.assertIn("is over", self.refused("next"))
            self.assertEqual(self.standing("place"), {"Ada": 2, "Bo": 2, "Cy": 3, "Dee": 4} | {finals[-1]: 1})

    def test_a_player_is_out_after_two_lost_tables(self) -> None:
        chance = random.Random(1)
        results: list[tuple[list[str], str]] = []

        def judge(table: list[str]) -> str:
            results.append((table, chance.choice(table)))
            return results[-1][1]

        for count in (2, 3, 7):
            results.clear()
            self.new(count, DOUBLE)
            self.play_out(judge)
            self.check(NAMES[:count], results, self.report())

    def test_in_a_match(self) -> None:
        for count in (2, 3, 6, 9):
            match = ("match", DOUBLE, "--players=" + ",".join(f"random:name={name}" for name in NAMES[:count]),
                     f"--seed={count}", "--force")
            result = self.json(*match, "--jobs=1", "--out=a.jsonl")
            self.check(NAMES[:count], [(each["seats"], each["seats"][each["ranks"].index(1)])
                                       for each in self.rounds("a.jsonl")], result)
            self.assertEqual(self.json("report", "a.jsonl"), result)
            self.sim(*match, "--jobs=3", "--out=b.jsonl")
            whole = self.read("a.jsonl")
            self.assertEqual(self.read("b.jsonl"), whole)
            self.write("b.jsonl", b"".join(whole.splitlines(keepends=True)[:count]))
            self.assertEqual((self.json("resume", "b.jsonl"), self.read("b.jsonl")), (result, whole))

    def test_it_seats_two(self) -> None:
        self.new(8)
        for command in (("event", "new", "f.json", "four-colour", "--names=names.csv"),
                        ("match", "four-colour", "--players=safe,safe,safe")):
            self.assertRegex(self.refusal(*command, DOUBLE), "double-elimination.*2")


class Tables(EventTest):
    def sizes(self) -> tuple[list[int], int]:
        plan = self.next("--html=s.html")
        return sorted(map(len, plan["tables"]), reverse=True), len(plan["byes"])

    def test_smaller_tables_replace_byes(self) -> None:
        for count, sizes in ((10, [4, 3, 3]), (9, [3, 3, 3]), (8, [4, 4]), (7, [4, 3]), (6, [3, 3]), (3, [3])):
            self.new(count, "four-colour")
            self.assertEqual(self.sizes(), (sizes, 0))
            self.assertEqual(self.read("s.html").count(b">16</text>"), len(sizes))  # the event's board
        self.new(10, "four-colour")
        self.assertEqual([plan["byes"] for plan in self.play_out()], [[]] * 4)
        self.assertEqual(self.report()["winners"], ["Ada"])

    def test_teams_and_values_by_seat_keep_their_byes(self) -> None:
        four = ("custom", "--set=board.seats=4", "--set=board.dots=9")
        for game, sizes in ((("partners",), ([4, 4], 2)), ((*four, "--set=rule.lives=[2,1,1,1]"), ([4, 4], 2)),
                            ((*four, "--set=rule.lives=2"), ([4, 3, 3], 0))):
            self.new(10, *game)
            self.assertEqual(self.sizes(), sizes, game)

    def test_places_at_a_table(self) -> None:
        self.new(4, "four-colour", "--set=match.points.places=[3,2,1,0]")
        self.play(1, lambda table: "Cy > Ada > Dee > Bo")
        self.assertEqual(self.standing("points"), {"Ada": 2, "Bo": 0, "Cy": 3, "Dee": 1})
        self.assertIn("Cy > Ada > Dee", self.event("show"))

    def test_the_winner_takes_the_partner_along(self) -> None:
        self.new(4, "partners")
        one, two, three, four = self.next()["tables"][0]
        self.assertRegex(self.event("show"), f"{one} & {three} +{two} & {four}")
        for result in (four, f"{two} & {four}"):
            self.event("result", 1, result)
            self.assertEqual(self.standing("wins"), {one: 0, two: 1, three: 0, four: 1})
            self.assertEqual(self.standing("points"), {one: 0, two: 1, three: 0, four: 1})


if __name__ == "__main__":
    unittest.main()
