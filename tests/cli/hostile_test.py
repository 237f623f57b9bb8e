#!/usr/bin/python3
"""Input past the limits, failed writes and foreign locales. tests/bench/run times the refusals."""

import os
import subprocess
import unittest
from pathlib import Path

from cli_test import FIRST, ROOT, SMALL_CLASS, CliTest, run
from hostile import attacks, zip_bomb

HOMEWORK = ROOT / "problems/assignments/homework.json"


class Hostile(CliTest):
    def test_each_refusal_names_its_cause_in_a_few_lines(self) -> None:
        for attack in attacks(self.folder):
            with self.subTest(attack.title):
                done = run(*attack.arguments)
                self.assertEqual((done.returncode, done.stdout), (2, ""))
                self.assertIn(attack.cause, done.stderr)
                self.assertLessEqual(len(done.stderr.splitlines()), 5)
                self.assertLess(len(done.stderr), 700)

    def test_zip64_entries_are_read_and_a_bomb_among_them_stops_nobody_else(self) -> None:
        def grades(*submissions: str | Path) -> str:
            self.output("grade", SMALL_CLASS / "homework.json", *submissions, "-o", self.folder,
                        "--roster", SMALL_CLASS / "canvas-roster.csv")
            return (self.folder / "grades.csv").read_text()

        archive = self.folder / "class.zip"
        results = set()
        for options in ("-9", "-fz", "-fz -0"):
            archive.unlink(missing_ok=True)
            subprocess.run(["zip", "-qr", *options.split(), archive, "."], check=True,
                           cwd=SMALL_CLASS / "submissions")
            results.add(grades(archive))
        self.assertEqual([text.count(",graded,") for text in results], [3])
        beside_bomb = grades(archive, zip_bomb(self.folder / "bomb.zip", 1))
        self.assertEqual(beside_bomb.count(",graded,"), 3)
        self.assertIn("larger than the limit", beside_bomb)

    def test_every_command_fails_on_a_full_device_and_not_on_a_closed_pipe(self) -> None:
        key = self.folder / "key.txt"
        self.output("solve", FIRST, "-o", key)
        commands: list[list[str]] = [
            ["--help"], ["--version"], ["example", "fsm"], ["schema", "fsm"],
            ["generate", "fsm", "--seed", "1"], ["check", str(FIRST), str(key)],
            *([command, str(FIRST)] for command in ("solve", "sheet", "key", "blank"))]
        for command in commands:
            with self.subTest(command[0]), open("/dev/full", "w", encoding="utf-8") as full:
                self.assert_refused("No space left", *command, stdout=full)
                reader, writer = os.pipe()
                os.close(reader)
                done = run(*command, stdout=writer)
                os.close(writer)
                self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_a_folder_that_takes_no_files_is_named(self) -> None:
        # Unlike a folder without write permission, this one refuses root too.
        self.assert_refused("/proc/key.txt", "solve", FIRST, "-o", "/proc/key.txt")
        self.assert_refused("/proc/marks", "grade", HOMEWORK, FIRST, "--out", "/proc/marks")

    def test_the_locale_changes_nothing(self) -> None:
        # Turkish has a decimal comma, and an I that is not the capital of i.
        subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", self.folder / "tr_TR"],
                       check=True)
        turkish = {"LOCPATH": str(self.folder), "LC_ALL": "tr_TR"}
        comma = subprocess.run(["/usr/bin/printf", "%.1f", "1"], env=turkish, capture_output=True,
                               check=True)
        self.assertEqual(comma.stdout, b"1,0")
        problems = [path for path in sorted(ROOT.glob("problems/*/*.json"))
                    if path.parent.name != "assignments"]
        for form in ("text", "json", "svg"):
            self.assertEqual(self.output("solve", *problems, "--format", form, env=turkish),
                             self.output("solve", *problems, "--format", form, env={}))


if __name__ == "__main__":
    unittest.main()
