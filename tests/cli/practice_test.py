#!/usr/bin/python3
"""Practises in the terminal. The README's graph has the trace s, a, b, t and the cost 8."""

import json
import re
import unittest
from pathlib import Path

from cli_test import FIRST, KINDS, ROOT, CliTest

TRACE = ["s: a=3, b=6", "a: b=5, t=9", "b: t=8", "t: none", ""]
COST = (FIRST, "--set", 'ask={"cost": 2}')


class Practice(CliTest):
    def practise(self, lines: list[str], *arguments: str | Path) -> str:
        """What is printed, with each run of white space as one space."""
        typed = "".join(line + "\n" for line in lines)
        return " ".join(self.output("practice", *arguments, input=typed).split())

    def test_an_answer_is_read_back_marked_and_tried_again(self) -> None:
        text = self.practise(["3 +", "9", "4 + 4"], *COST)
        self.assertRegex(text, r"cannot be read.*Read as: 9 Not correct: 0 of 2 points\. Try again"
                               r".*Read as: 8 Correct: 2 of 2 points\..*Your score: 2 of 2\.$")

    def test_hints_go_by_steps_and_only_the_third_shows_a_value(self) -> None:
        wrong = ["s: a=3, b=6", "a: b=4, t=9", "b: t=7", "t: none", ""]
        text = self.practise([*wrong, "hint", "?", "hint", "hint"], FIRST, "--set", "ask=trace")
        place, rule, step, solution = re.split(
            "Where to look|The rule|The next step|The whole solution", text)[1:]
        self.assertIn("Stage 2", place)
        self.assertIn("f(u) = d[u] + h(u)", rule)
        self.assertNotIn("5", place + rule)
        self.assertIn("3 + 2 = 5, not 4", step)
        self.assertIn("s → a → b → t, cost 8", solution)

    def test_what_is_copied_from_a_worked_step_earns_nothing(self) -> None:
        self.assertIn("Your score: 2 of 2.", self.practise(["9", "hint", "hint", "8"], *COST))
        self.assertIn("Your score: 0 of 2.", self.practise(["9", *["hint"] * 3, "8"], *COST))

    def test_the_hints_begin_again_with_each_new_answer(self) -> None:
        text = self.practise(["hint", "s: a=3, b=7", "", "hint"], FIRST, "--set", "ask=trace")
        self.assertRegex(text, "Where to look ~+ Work from the data.*Where to look [^>]*Stage 1")

    def test_a_rule_does_not_lead_on_to_what_is_not_shown(self) -> None:
        text = self.practise(["skip", "skip", "hint", "hint"], "window-offset", "--seed", "1")
        self.assertIn("around their common origin. Write a half-edge", text)

    def test_to_quit_before_a_part_is_tried_costs_nothing(self) -> None:
        asked = (FIRST, "--set", 'ask={"cost": 2, "path": 3}')
        self.assertIn("Your score: 3 of 3.", self.practise(["s a b t", "quit"], *asked))
        self.assertIn("Your score: 3 of 5.", self.practise(["s a b t", "9", "quit"], *asked))

    def test_a_trace_answers_the_order_too(self) -> None:
        text = self.practise(TRACE, FIRST, "--set", 'ask=["trace", "order"]')
        self.assertIn("You have answered this already. Correct", text)
        self.assertIn("Your score: 2 of 2.", text)

    def test_a_later_part_follows_from_an_earlier_slip(self) -> None:
        (self.folder / "koch.json").write_text(self.output("example", "fractal-dim"))
        text = self.practise(["5", "skip", "1/3", "log(5)/log(3)"], self.folder / "koch.json",
                             "--set", 'ask=["copies", "scale", "dimension"]')
        self.assertIn("Correct, given your earlier answer", text)

    def test_the_printed_seed_gives_the_problem_again_and_the_score_runs_on(self) -> None:
        first = self.practise([], "cobstacle")
        seed = int(re.findall(r"showwork practice cobstacle --seed (\d+)", first)[0])
        self.assertEqual(self.practise([], "cobstacle", "--seed", str(seed)), first)
        problem = self.output("generate", "cobstacle", "--seed", str(seed))
        key = json.loads(self.output("solve", "-", "--format=json", input=problem))["answers"]
        lines = [f"{name}: {shape['outer']}" for name, shape in key["cobstacles"].items()]
        text = self.practise([*lines, "", "", "skip"], "cobstacle", "--seed", str(seed))
        self.assertRegex(text, rf"so far: 6 of 6\..*--seed {seed + 1} .*Your score: 6 of 12\.$")

    def test_with_no_kind_it_offers_a_choice(self) -> None:
        self.assertIn("practice astar-trace --seed 4", self.practise(["1"], "--seed", "4"))
        text = self.practise(["cobstacel", "cobstacle"], "--seed", "4")
        self.assertRegex(text, 'did you mean "cobstacle".*practice cobstacle --seed 4')
        self.assertIn("--seed 5", self.practise(["", "solution", ""], "--seed", "4"))

    def test_every_kind_has_every_hint_for_every_part(self) -> None:
        for kind in KINDS:
            with self.subTest(kind):
                path = min((ROOT / "problems" / kind).glob("*.json"))
                parts = len(json.loads(self.output("blank", path, "--format=json"))["answers"])
                lines = (["/hint"] * 3 + ["/skip"]) * parts
                text = self.practise([*lines[:-1], "/hint"], path)
                hints = r"Where to look ~+ [^>]{20}.*? rule ~+ [^>]{15}.*? step ~+ [^>]{15}"
                self.assertEqual(len(re.findall(hints, text)), parts)
                self.assertRegex(text, "The whole solution .* Answers ")

    def test_what_cannot_be_practised_is_refused(self) -> None:
        self.assert_refused("a quiz cannot be generated", "practice", "quiz", input="")
        self.assert_refused("cannot read gone.json", "practice", "gone.json", input="")
        self.assert_refused("name a file", "practice", "-", input="")


if __name__ == "__main__":
    unittest.main()
