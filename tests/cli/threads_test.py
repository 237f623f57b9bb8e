#!/usr/bin/python3
"""Grades on several threads. The `threads` preset runs this under the thread sanitizer."""

import random
import re
import unittest

from cli_test import ROOT
from grade_test import GradeTest, contents
from made_up_class import json_sheet


class Threads(GradeTest):
    def test_the_results_are_the_same_for_any_number(self) -> None:
        """The example has shared and personal problems of most kinds. Each student hands in their
        key with some digits changed, so that every way of marking runs at once."""
        draw = random.Random(1)

        def slip(number: re.Match[str]) -> str:
            return str(int(number[0]) + (draw.random() < 0.1))

        for name, variants in (("midterm", "false"), ("homework", "false"), ("midterm", "true")):
            self.homework = ROOT / f"problems/assignments/{name}.json"
            setting = ("--set", f"variants={variants}")
            for i in range(6):
                key = self.output("key", self.homework, "--answers-only", f"--student=s{i}",
                                  *setting)
                head, mark, answers = key.partition("Problem")
                answers = re.sub(r"(?<=[ =(])\d+(?=[,)])", slip, answers)
                self.hand_in({f"s{i}.txt": head + mark + answers})
            results = []
            for jobs in ("4", "1"):
                self.out = self.folder / f"{name}-{variants}-{jobs}"
                grades = self.grade("--jobs", jobs, "--format", "json", *setting)
                results.append((self.done.stdout, contents(self.out)))
            self.assertEqual(results[0], results[1])
            self.assertGreater(len({row["total"] for row in grades.values()}), 2)

    def test_a_long_batch_keeps_its_order(self) -> None:
        lines = [json_sheet(f"s{i}", {"p1": {"cost": 8 + i % 2}}) for i in range(700)]
        outcomes = self.outcomes(self.write("all.jsonl", "\n".join(reversed(lines))), "--jobs", "7")
        self.assertEqual(list(outcomes.items()),
                         [(f"s{i}", f"graded {4 - 4 * (i % 2)}") for i in range(700)])


if __name__ == "__main__":
    unittest.main()
