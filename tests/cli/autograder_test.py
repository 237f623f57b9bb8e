#!/usr/bin/python3
"""Unpacks an autograder into Gradescope's folder layout, and runs it there."""

import json
import os
import shutil
import subprocess
import unittest
import zipfile
from pathlib import Path
from typing import Any

from cli_test import run
from grade_test import CANVAS, GradeTest
from made_up_class import PERSONAL, RIGHT, SHARED, text_sheet


class Gradescope(GradeTest):
    def install(self, *options: str | Path) -> None:
        archive = self.folder / "autograder.zip"
        done = run("gradescope", self.homework, "-o", archive, *options)
        if "not a static program" in done.stderr:
            self.skipTest("this build is not static")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.root = self.folder / "autograder"
        shutil.rmtree(self.root, ignore_errors=True)
        with zipfile.ZipFile(archive) as packed:
            packed.extractall(self.root / "source")
            self.assertEqual(packed.getinfo("run_autograder").external_attr >> 16, 0o100755)
        subprocess.run(["bash", self.root / "source/setup.sh"], check=True)
        Path(shutil.copy(self.root / "source/run_autograder", self.root)).chmod(0o755)

    def results(self, files: dict[str, str], email: str = "ann@example.edu", **more: str) -> Any:
        shutil.rmtree(self.root / "submission", ignore_errors=True)
        (self.root / "submission").mkdir()
        for name, content in files.items():
            self.write(f"autograder/submission/{name}", content)
        self.write("autograder/submission_metadata.json",
                   json.dumps({"users": [{"email": email, "id": 1, "name": "Made Up"}]}))
        subprocess.run([self.root / "run_autograder"], cwd="/", check=True, env=os.environ | more,
                       stderr=subprocess.DEVNULL)
        results = json.loads((self.root / "results/results.json").read_text())
        self.assertEqual(results["output_format"], "text")
        return results

    def test_it_marks_and_hides_the_key_unless_told(self) -> None:
        sheet = {"a.txt": text_sheet("", RIGHT | {"p2": {"dimension": 0.79}}), "scan.pdf": "%PDF-",
                 "README.md": "My homework.", "notes.txt": "Made up."}
        self.install("--visibility", "visible")
        results = self.results(sheet)
        self.assertEqual((results["score"], results["visibility"]), (6, "visible"))
        self.assertEqual([(test["name"], test["score"], test["max_score"], test["status"])
                          for test in results["tests"]],
                         [("Problem p1: path", 2, 2, "passed"),
                          ("Problem p1: cost", 4, 4, "passed"),
                          ("Problem p2: dimension", 0, 4, "failed")])
        self.assertIn("ratio-inverted", results["tests"][2]["output"])
        self.assertNotIn("1.26", json.dumps(results))

        self.install("--show-key")
        results = self.results(sheet)
        self.assertIn("1.26", results["tests"][-1]["output"])
        self.assertEqual(results["visibility"], "after_due_date")

    def test_until_the_due_date_a_right_and_a_wrong_answer_look_alike(self) -> None:
        self.write("hw.json", json.dumps(json.loads(self.homework.read_text()) | {"corrections": [
            {"problem": "p1", "action": "accept", "answer": "cost", "value": "9"}]}))
        self.install()
        for cost, score in ((8, 4), (9, 4), (7, 0)):
            results = self.results({"a.txt": text_sheet("", {"p1": {"cost": f"{cost * 2}/2"}})})
            self.assertEqual((results["score"], results["visibility"], results["output"]),
                             (score, "after_due_date",
                              "Check how your sheet was read. The scores are shown later."))
            [shown] = [test for test in results["tests"] if test.get("visibility") == "visible"]
            self.assertEqual(shown.keys(), {"name", "output", "output_format", "visibility"})
            self.assertEqual(shown["output"], "Problem p1, path: No answer was given.\n"
                                              f"Problem p1, cost: {cost}\n"
                                              "Problem p2, dimension: No answer was given.")

    def test_lateness_is_by_gradescopes_own_clock(self) -> None:
        self.write("hw.json", json.dumps(json.loads(self.homework.read_text()) | {
            "late": {"due": "2020-03-02", "per_day": "1 point"}}))
        self.install()
        for created, score in (("03T07:59:30.1+00:00", 10), ("04T00:00:00.1-08:00", 8)):
            self.write("autograder/submission/a.txt", text_sheet("", RIGHT))
            self.write("autograder/submission_metadata.json", json.dumps({
                "created_at": f"2020-03-{created}",
                "assignment": {"due_date": "2020-03-02T23:59:00.000000-08:00"}}))
            results = json.loads(self.output("autograde", self.homework, self.root))
            self.assertEqual(results["score"], score)

    def test_files_may_be_named_in_curly_quotes_and_beside_comments(self) -> None:
        self.write("my koch.json", '{"kind": "fractal-dim", "copies": 4, "scale": "1/3"}')
        self.write("path.json", '{"kind": "astar-trace", "grid": {“file”:“g.map”/* "x" */},\n'
                                '"start": [0, 0], "goal": [2, 0], "ask": ["cost"]}')
        self.write("g.map", "type octile\nheight 1\nwidth 3\nmap\n...\n")
        self.homework = self.write("typed.json", """{"kind": "assignment", "problems": [
            // {"file": "old.json"}, “dropped”
            {"id": "p1", "points": 3, /* é */ “file”: “my koch.json”, # or "b.json"
             "set": {"ask": ["dimension"]}},
            {"id": "p2", "points": 4, "file": „path.json“,},]}""")
        self.install()
        for name in ("my koch.json", "path.json", "g.map"):
            (self.folder / name).unlink()
        sheet = text_sheet("", {"p1": {"dimension": 1.26}, "p2": {"cost": 2}})
        self.assertEqual(self.results({"a.txt": sheet})["score"], 7)

    def test_there_are_always_results(self) -> None:
        self.install()
        sheet = text_sheet("", RIGHT)
        cases: dict[str, dict[str, str]] = {
            "no file": {}, "a PDF": {"a.pdf": "%PDF-"}, "a JSON list": {"a.json": "[" * 2**20},
            "more than one file": {"a.txt": sheet, "b.txt": sheet + "#"}}
        for reason, files in cases.items():
            results = self.results(files)
            self.assertEqual(results["score"], 0)
            self.assertIn(reason, results["output"])
        for fault in ("kill -SEGV $$", "exec sleep 600"):
            self.write("autograder/source/showwork", f"#!/bin/sh\n{fault}\n")
            self.assertIn("did not finish",
                          self.results({"a.txt": sheet}, SHOWWORK_SECONDS="0.2")["output"])

    def test_it_carries_every_file_that_is_named(self) -> None:
        self.write("maps/a.map", "type octile\nheight 1\nwidth 4\nmap\n....\n")
        self.write("maps/b.map", "type octile\nheight 2\nwidth 4\nmap\n.@..\n....\n")
        self.write("course/grid.json", json.dumps(
            {"kind": "astar-trace", "grid": {"file": "../maps/a.map", "moves": 4},
             "start": [0, 0], "goal": [3, 0], "ask": ["cost"]}))
        self.homework = self.pose(
            SHARED[0], {"id": "g1", "file": "course/grid.json"},
            {"id": "g2", "file": "course\\grid.json", "set": {"grid.file": "maps/b.map"}})
        blank = json.loads(self.output("blank", self.homework, "--format=json"))
        self.install()
        shutil.rmtree(self.folder / "maps")
        shutil.rmtree(self.folder / "course")
        answers = {"p1": RIGHT["p1"], "g1": {"cost": 3}, "g2": {"cost": 5}}
        sheet = text_sheet("", answers, blank["fingerprint"])
        self.assertEqual(self.results({"a.txt": sheet})["score"], 8)

    def test_each_student_has_their_own_variant(self) -> None:
        self.homework = self.pose(PERSONAL)
        keys = {student: {"a.txt": self.output("key", self.homework, "--student", student)}
                for student in ("ann", "bo@example.edu", "0901")}
        self.install()
        self.assertEqual(self.results(keys["ann"])["score"], 2.5)
        self.assertEqual(self.results(keys["bo@example.edu"], "bo@example.edu")["score"], 2.5)
        self.assertIn('signed "ann", but', self.results(keys["ann"], "bo@example.edu")["output"])

        self.install("--roster", self.write("roster.csv", CANVAS), "--id-column", "SIS User ID")
        self.assertEqual(self.results(keys["0901"])["score"], 2.5)
        self.assertEqual(self.results(keys["0901"], "bo@example.edu")["score"], 0)
        self.assertNotIn("Ash", (self.root / "source/roster.csv").read_text())


if __name__ == "__main__":
    unittest.main()
