#!/usr/bin/python3
"""What users of release 1.0 have stored, or have written programs against, works as it did.

The files in tests/format1 are never rewritten, except to correct a wrong result.
"""

import hashlib
import json
import unittest
from typing import Any

from cli_test import ROOT, CliTest, rows_in, run

STORE = ROOT / "tests/format1"
PROBLEMS = sorted((STORE / "problems").glob("*.json"))


def stored(name: str) -> Any:
    return json.loads((STORE / name).read_bytes())


class Format1(CliTest):
    def json(self, *arguments: Any, status: int = 0) -> Any:
        done = run(*arguments, "--format", "json")
        self.assertEqual((done.returncode, done.stderr), (status, ""))
        return json.loads(done.stdout)

    def assert_keeps(self, now: Any, then: Any) -> None:
        """An object may have gained keys; nothing else may differ."""
        if isinstance(then, dict):
            for key, value in then.items():
                self.assert_keeps(now[key], value)
        elif isinstance(then, list):
            for pair in zip(now, then, strict=True):
                self.assert_keeps(*pair)
        elif isinstance(then, float):
            self.assertAlmostEqual(now, then, delta=1e-9)
        else:
            self.assertEqual(now, then)

    def test_each_problem_gives_its_answers(self) -> None:
        self.assertEqual(len(PROBLEMS), 26)
        for problem in PROBLEMS:
            with self.subTest(problem.name):
                self.assert_keeps(self.json("solve", problem), stored(f"solutions/{problem.name}"))

    def test_each_filled_sheet_earns_full_marks(self) -> None:
        for problem in PROBLEMS:
            for sheet in (f"sheets/{problem.stem}.txt", f"solutions/{problem.name}"):
                with self.subTest(sheet):
                    report = self.json("check", problem, STORE / sheet)
                    self.assertEqual({part["verdict"] for part in report["parts"]}, {"correct"})

    def test_each_seed_gives_its_problem(self) -> None:
        for options, digest in stored("seeds.json").items():
            with self.subTest(options):
                problems = [json.loads(self.output("generate", *options.split(), "--seed", seed))
                            for seed in ("0", "1", "2", "3", "4", "5", "2027", str(2**64 - 1))]
                text = json.dumps(problems, sort_keys=True)
                self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], digest)

    def test_a_student_keeps_their_variant_and_their_marks(self) -> None:
        report = self.json("check", STORE / "assignment.json", STORE / "class/s2.txt", status=1)
        self.assert_keeps(report, stored("report.json"))

    def test_a_class_keeps_its_grades(self) -> None:
        self.output("grade", STORE / "assignment.json", STORE / "class", "--out", self.folder,
                    "--roster", STORE / "roster.csv", "--overrides", STORE / "to-mark.csv")
        self.assert_keeps(rows_in(self.folder / "grades.csv"), rows_in(STORE / "grades.csv"))

    def test_each_command_keeps_its_options(self) -> None:
        for command, options in stored("commands.json").items():
            words = self.output(command, "--help").replace(",", " ").split()
            self.assertEqual(set(options) - set(words), set(), command)

    def test_each_kind_keeps_its_keys(self) -> None:
        for kind, keys in stored("keys.json").items():
            schema = json.loads(self.output("schema", kind))
            self.assertEqual(set(keys) - schema["properties"].keys(), set(), kind)


if __name__ == "__main__":
    unittest.main()
