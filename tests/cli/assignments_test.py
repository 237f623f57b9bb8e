#!/usr/bin/python3
"""Runs the commands for assignments as their users do. SHOWWORK names the program."""

import json
import re
import unittest
from pathlib import Path
from typing import Any

import jsonschema

from cli_test import FIRST, ROOT, CliTest, run

EXAMPLES = sorted((ROOT / "problems/assignments").glob("*.json"))
KOCH = {"kind": "fractal-dim", "copies": 4, "scale": "1/3"}
FIXED = [{"id": "p1", "points": 6, "file": str(FIRST), "set": {"ask": {"path": 1, "cost": 2}}},
         {"id": "p2", "points": 4, "problem": KOCH}]
SEARCH = {"id": "p3", "generate": {"kind": "astar-trace", "nodes": 7}, "parts": [
    {"id": "p3a", "points": 5, "set": {"algorithm": "dijkstra", "ask": ["trace"]}},
    {"id": "p3b", "points": 5, "set": {"ask": ["trace"]}}]}


class AssignmentTest(CliTest):
    def assignment(self, *problems: dict[str, Any], **keys: Any) -> Path:
        path = self.folder / "hw.json"
        path.write_text(json.dumps({"kind": "assignment", "problems": problems} | keys, indent=1))
        return path

    def json(self, *arguments: str | Path, **options: Any) -> Any:
        done = run(*arguments, "--format", "json", **options)
        self.assertEqual(done.stderr, "")
        return json.loads(done.stdout)

    def check(self, path: Path, sheet: str, *options: str) -> Any:
        return self.json("check", path, "-", *options, input=sheet)

    def scores(self, sheet: str) -> list[float]:
        return [one["score"] for one in self.check(self.assignment(*FIXED), sheet)["problems"]]


def parts_of(report: Any) -> list[Any]:
    return [part for problem in report["problems"] for part in problem["parts"]]


class Examples(AssignmentTest):
    def paths(self) -> list[Path]:
        starter = self.folder / "starter.json"
        starter.write_text(self.output("example", "assignment"))
        self.assertGreaterEqual(len(EXAMPLES), 2)
        return [starter, *EXAMPLES]

    def test_every_key_earns_full_marks(self) -> None:
        forms = [["--format=text"], ["--format=json"], ["--ascii", "--color=always"],
                 ["--answers-only"]]
        for path in self.paths():
            for student, form in zip(("ann", "Zoë O'Neil", "José_", "0042"), forms):
                key = self.output("key", path, "--student", student, *form)
                report = self.check(path, key)
                self.assertEqual({part["verdict"] for part in parts_of(report)}, {"correct"})
                self.assertEqual((report["student"], report["status"], report["notices"]),
                                 (student, "graded", []))

    def test_every_blank_earns_nothing(self) -> None:
        for path in self.paths():
            for form in ("text", "json"):
                report = self.check(path, self.output("blank", path, "--format", form))
                self.assertEqual({part["verdict"] for part in parts_of(report)}, {"missing"})

    def test_a_sheet_may_come_back_through_a_word_processor(self) -> None:
        path = self.assignment(*FIXED, SEARCH)
        key = self.output("key", path, "--student", "ann", "--answers-only")
        for sheet in (key.replace(" ", "\xa0"), key.replace("\n", "\v"),
                      key.replace("\n", "\r\r\n"), key.replace(": ", ": \u200e"),
                      re.sub(r"\b-\b", "\u2011", key)):
            report = self.check(path, sheet)
            self.assertEqual((report["student"], report["score"]), ("ann", 20))

    def test_an_ascii_blank_keeps_the_id_exactly(self) -> None:
        path = self.assignment(SEARCH)
        blank = self.output("blank", path, "--student", "Zoë 李", "--ascii")
        self.assertTrue(blank.isascii())
        self.assertEqual(self.check(path, blank)["student"], "Zoë 李")

    def test_they_fit_the_schema_and_a_typo_does_not(self) -> None:
        schema = json.loads(self.output("schema", "assignment"))
        jsonschema.Draft202012Validator.check_schema(schema)
        for path in self.paths():
            example = json.loads(path.read_bytes())
            jsonschema.validate(example, schema)
            example["problems"][0]["pionts"] = 1
            with self.assertRaises(jsonschema.ValidationError):
                jsonschema.validate(example, schema)


class Sheets(AssignmentTest):
    def test_a_sheet_has_the_questions_and_no_answer(self) -> None:
        path = self.assignment(*FIXED, title="Week 3", statement="No calculators.")
        sheet = self.output("sheet", path, "--student", "ann")
        for text in ("Week 3", "Name: __", "Student: ann", "Fingerprint: ", "No calculators.",
                     "Total: 10 points", "Problem p1 (6 points)", "no path. (4 points)"):
            self.assertIn(text, sheet)
        self.assertNotIn("1.26", sheet)
        self.assertIn("1.26", self.output("key", path))

    def test_a_statement_of_its_own_keeps_the_data_and_the_conventions(self) -> None:
        entry = {"id": "p1", "file": str(FIRST), "statement": "Help the knight."}
        sheet = self.output("sheet", self.assignment(entry))
        for text in ("Help the knight.", "(4, 3)", "alphabetical"):
            self.assertIn(text, sheet)
        self.assertNotIn("Give the cost", sheet)

    def test_parts_share_a_figure_unless_theirs_differ(self) -> None:
        parts = [{"id": "a", "set": {"heuristic_scale": 0.5}}, {"id": "b"}, {"id": "c"}]
        path = self.assignment({"id": "p1", "file": str(FIRST), "parts": parts})
        sheet = self.output("sheet", path, "--format", "html")
        self.assertEqual(sheet.count("<svg"), 2)

    def test_parts_share_one_instance(self) -> None:
        path = self.assignment(SEARCH)
        first, second = self.json("key", path, "--student", "ann")["problems"]
        self.assertEqual((first["id"], second["id"]), ("p3a", "p3b"))
        self.assertEqual(first["problem"], second["problem"] | {"algorithm": "dijkstra"})
        solved = self.json("solve", "-", input=json.dumps(first["problem"]))
        self.assertEqual(solved["answers"], first["answers"])

    def test_what_parts_have_in_common_is_printed_once(self) -> None:
        parts = [{"id": "a", "set": {"ask": ["cost"]}}, {"id": "b", "set": {"ask": ["path"]}}]
        path = self.assignment({"id": "p1", "file": str(FIRST), "parts": parts})
        self.assertEqual(self.output("sheet", path).count("(4, 3)"), 1)
        key = self.output("key", path)
        self.assertEqual(key.count(" Stage | "), 1)
        self.assertIn("The working is under part a.", key)

    def test_a_key_has_only_the_working_that_is_asked_for(self) -> None:
        walks = {"kind": "dcel-link", "walks": ["link", "edge"]}
        entry = {"id": "p1", "generate": walks, "set": {"ask": ["link"]}}
        key = self.output("key", self.assignment(entry))
        self.assertIn("link(v)", key)
        self.assertNotIn("neighbors(e)", key)

    def test_a_key_states_the_data_once_and_a_solution_states_them_too(self) -> None:
        curve = self.output("example", "curve")
        data = self.output("solve", "-", input=curve).split("-\n\n")[1].split("\n\n")[0]
        self.assertIn("p₀ = ", data)
        self.assertEqual(self.output("key", "-", input=curve).count(data), 1)

    def test_a_key_is_read_back_though_a_name_is_longer_than_a_line(self) -> None:
        for far in ("x" * shift + piece * 70 + "z"
                    for shift in range(3) for piece in ("a\\", "é, ", "a `")):
            path = self.assignment({"id": "p1", "problem": {
                "kind": "astar-trace", "edges": [["s", far, 1]], "start": "s", "goal": far}})
            report = self.check(path, self.output("key", path))
            self.assertEqual({part["verdict"] for part in parts_of(report)}, {"correct"})

    def test_an_id_with_an_accent_is_read_back_from_ascii(self) -> None:
        path = self.assignment({"id": "é1", "points": 4, "file": str(FIRST)})
        key = self.output("key", path, "--ascii")
        self.assertIn("4 of 4", self.output("check", path, "-", input=key))

    def test_parts_without_points_share_what_is_left(self) -> None:
        parts = [{"id": "a", "points": 2}, {"id": "b", "set": {"ask": {"cost": 3}}},
                 {"id": "c", "set": {"ask": ["path"]}}]
        path = self.assignment({"id": "p1", "points": 10, "file": str(FIRST), "parts": parts})
        self.assertEqual([one["points"] for one in self.json("sheet", path)["problems"]], [2, 6, 2])

    def test_the_rubric_names_what_a_mistake_gives(self) -> None:
        entry = {"id": "p1", "points": 6, "file": str(FIRST), "set": {"ask": ["trace", "cost"]}}
        key = " ".join(self.output("key", self.assignment(entry)).split())
        self.assertRegex(key, r"goal was first discovered\. It gives Cost: 9\.")
        self.assertIn("Cost, which may follow from Trace | 3", key)

    def test_the_rubric_speaks_of_follow_through_only_where_there_may_be_some(self) -> None:
        for ask, follows in (("cost", False), ("order", False), ("d", False), ("trace", True),
                             ("order,d", True)):
            key = " ".join(self.output("key", FIRST, "--set", f"ask={ask}").split())
            self.assertEqual("follows correctly from an earlier error" in key, follows, ask)

    def test_a_lone_problem_has_a_sheet_and_a_key(self) -> None:
        self.assertNotIn("Fingerprint", self.output("sheet", FIRST))
        for form in ("text", "json"):
            key = self.output("key", FIRST, "--format", form)
            self.assertIn("10 of 10", self.output("check", FIRST, "-", input=key))
        self.assert_refused("is for an assignment", "sheet", FIRST, "--student", "ann")


class Variants(AssignmentTest):
    def problem(self, path: Path, student: str) -> Any:
        return self.json("key", path, "--student", student)["problems"][-1]["problem"]

    def test_a_problem_depends_only_on_the_seed_its_id_and_the_student(self) -> None:
        own = self.problem(self.assignment(SEARCH, seed=1), "José")
        path = self.assignment(*FIXED, SEARCH, seed=1, title="Another")
        self.assertEqual(self.problem(path, " jose\u0301 "), own)
        self.assertNotEqual(self.problem(path, "Jose"), own)
        self.assertNotEqual(self.problem(self.assignment(SEARCH, seed=2), "José"), own)
        renamed = self.assignment(SEARCH | {"id": "q"}, seed=1)
        self.assertNotEqual(self.problem(renamed, "José"), own)

    def test_everybody_can_have_the_same(self) -> None:
        path = self.assignment(SEARCH, variants=False)
        self.assertEqual(self.problem(path, "ann"), self.problem(path, "bob"))
        path = self.assignment({"id": "p", "generate": {"kind": "astar-trace", "seed": 7}})
        self.assertEqual(self.problem(path, "ann"),
                         json.loads(self.output("generate", "astar-trace", "--seed", "7")))

    def test_another_variant_is_not_scored(self) -> None:
        path = self.assignment(SEARCH)
        key = self.output("key", path, "--student", "ann")
        cases: list[tuple[str, list[str]]] = [
            (key, ["--student", "bob"]),
            (key.replace("Student: ann", "Student: bob"), []),
            (key.replace("Student: ann", ""), []),
            (re.sub("Fingerprint: .*", "", key), ["--student", "bob"])]
        for sheet, options in cases:
            report = self.check(path, sheet, *options)
            self.assertEqual((report["status"], report["score"]), ("review", None))
            self.assertIn("fingerprint", report["notices"][-1])
            self.assertEqual(run("check", path, "-", *options, input=sheet).returncode, 1)

    def test_a_sheet_that_names_nobody_is_told_whose_variant_it_was_held_to(self) -> None:
        path = self.assignment(SEARCH)
        for student, key in (("ann", self.json("key", path, "--student", "ann")),
                             (None, self.json("key", path))):
            sheet = self.folder / "ann.json"
            answers = {one["id"]: one["answers"] for one in key["problems"]}
            sheet.write_text(json.dumps({"answers": answers}))
            report = self.json("check", path, sheet)
            self.assertEqual((report["student"], report["score"]), (student, 10))
            self.assertIn("names no student", report["notices"][0])

    def test_generate_takes_options_and_refuses_bad_ones(self) -> None:
        problem = json.loads(self.output("generate", "astar-trace", "--seed=3", "--nodes", "6"))
        self.assertEqual(len(problem["nodes"]), 6)
        self.assertIn("\n  nodes ", self.output("generate", "astar-trace", "--help"))
        self.assert_refused('mean "--nodes"', "generate", "astar-trace", "--seed=3", "--node=6")
        self.assert_refused("add --seed", "generate", "astar-trace")
        self.assert_refused("cannot be generated", "generate", "quiz", "--seed=1")


class Submissions(AssignmentTest):
    def test_headings_as_students_write_them(self) -> None:
        for form in ("== Problem {} ==", "Problem {}", "**Problem {}.**", "## {}", "[{}]", "{}:",
                     "# PROBLEM {} (4 points)", "Question {}\n--------"):
            sheet = f"Ann Lee\n{form.format('p2')}\nD = 1.26\n\n{form.format('p1')}\ncost: 8\n"
            self.assertEqual(self.scores(sheet), [4, 4], form)

    def test_an_answer_may_share_its_headings_line(self) -> None:
        for form in ("Problem {}:", "Problem {}.", "{})", "**{}.**", "{} -", "## {} (4 points):",
                     "== Problem {} =="):
            sheet = f"{form.format('p1')} cost: 8\n{form.format('p2')} 1.26"
            self.assertEqual(self.scores(sheet), [4, 4], form)

    def test_a_mention_of_a_problem_is_no_heading(self) -> None:
        sheet = "== Problem p1 ==\nProblem p2: see below\ncost: 8\n== Problem p2 ==\nD: 1.26"
        self.assertEqual(self.scores(sheet), [4, 4])
        self.assertEqual(self.scores("Problem p1\nProblem p2 was hard\ncost: 8"), [4, 0])

    def test_lines_are_counted_in_the_whole_file(self) -> None:
        path = self.assignment(*FIXED)
        for sheet in ("Problem p1\ncost: 8\n\nProblem p2\ndimension: 1/\n",
                      '{"answers": {\n"p1": {"cost": 8},\n\n"p2": {\n"dimension": "1/"}}}'):
            report = self.check(path, sheet)
            self.assertIn("Line 5 cannot be read", parts_of(report)[-1]["feedback"])
            self.assertEqual((report["status"], report["score"]), ("review", 4))

    def test_an_answer_under_an_unknown_id_does_not_pass_for_missing(self) -> None:
        for sheet in ("Problem p1\ncost: 8\nProblem p22\ndimension: 1.26",
                      '{"answers": {"p1": {"cost": 8}, "p22": {"dimension": 1.26}}}'):
            report = self.check(self.assignment(*FIXED), sheet)
            self.assertEqual(parts_of(report)[-1]["verdict"], "unreadable")
            self.assertIn('"p22"', report["notices"][0])

    def test_a_file_that_cannot_be_cut_up_is_refused(self) -> None:
        path = self.assignment(*FIXED)
        for message, sheet in (("does not say which problem", "cost: 8"), ("is empty", "\n"),
                               ('"answers" is missing', '{"p1": {}}'),
                               ("two lines begin", "p1:\ncost: 8\np2:\np1:")):
            self.assert_refused(message, "check", path, "-", input=sheet)

    def test_prose_is_left_to_a_person(self) -> None:
        prose = {"kind": "quiz", "type": "prose", "question": "Why?"}
        path = self.assignment({"id": "q", "points": 3, "problem": prose}, FIXED[1])
        done = run("check", path, "-", input="Problem q\nanswer: Because.\nProblem p2\n1.26")
        self.assertIn("4 of 7, with 3 points left for a person", done.stdout)


class Errors(AssignmentTest):
    def test_an_error_names_the_id_and_the_problems_own_line(self) -> None:
        path = self.assignment(FIXED[1], {"id": "maze", "file": "graph.json"})
        for text in (FIRST.read_text().replace('"goal": "t"', '"goal": "z"'), "{\n" * 6):
            (self.folder / "graph.json").write_text(text)
            error = run("sheet", path).stderr
            self.assertRegex(error, r"^\S*graph\.json:[62]:\d+: ")
            self.assertRegex(error, r'hw\.json:\d+: in problem "maze"')

    def test_an_error_in_set_is_in_the_assignment(self) -> None:
        path = self.assignment(SEARCH | {"parts": [{"id": "b", "set": {"algoritm": "dijkstra"}}]})
        self.assertRegex(run("key", path).stderr, r'^\S*hw\.json:\d+:\d+: b.*"algorithm"')

    def test_bad_assignments(self) -> None:
        koch = FIXED[1]
        cases: list[tuple[str, list[dict[str, Any]]]] = [
            ('"P2" is already used', [koch, koch | {"id": "P2"}]),
            ('"p2" is already used', [koch | {"parts": [{"id": "p2"}]}]),
            ("cannot include itself", [{"id": "p", "file": "hw.json"}]),
            ("cannot include itself", [{"id": "p", "problem": {"kind": "assignment"}}]),
            ("exactly one of", [koch | {"file": "x.json"}]),
            ("exactly one of", [{"id": "p"}]),
            ('in problem "p"', [{"id": "p", "file": "absent.json"}]),
            ('in problem "p2"', [koch | {"points": -1}]),
            ("add up to 3", [koch | {"parts": [{"id": "a", "points": 3}]}]),
            ("leaves no points", [koch | {"parts": [{"id": "a", "points": 4}, {"id": "b"}]}]),
            ('did you mean "nodes"', [{"id": "p", "generate": {"kind": "astar-trace", "node": 8}}]),
            ("an id must begin with", [koch | {"id": "#1"}]),
            ("the limit is 200", [koch | {"id": f"p{i}"} for i in range(201)]),
        ]
        for message, problems in cases:
            self.assert_refused(message, "sheet", self.assignment(*problems))

    def test_solve_points_to_key(self) -> None:
        self.assert_refused("`showwork key`", "solve", self.assignment(*FIXED))

    def test_an_included_file_is_not_overwritten(self) -> None:
        graph = self.folder / "graph.json"
        graph.write_bytes(FIRST.read_bytes())
        path = self.assignment({"id": "p", "file": "graph.json"})
        self.assert_refused("would overwrite", "key", path, "-o", graph)


if __name__ == "__main__":
    unittest.main()
