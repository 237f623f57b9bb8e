#!/usr/bin/python3
"""Grades classes as a teaching assistant does. SHOWWORK names the program. Everybody is made up."""

import json
import os
import pty
import re
import subprocess
import unittest
from pathlib import Path
from typing import Any

import made_up_class as made_up
from cli_test import PROGRAM, SMALL_CLASS, CliTest, rows_in, run
from made_up_class import HOMEWORK, RIGHT, SHARED, json_sheet, text_sheet, zipped

Row = dict[str, str]
CANVAS = ("Student,ID,SIS User ID,SIS Login ID,Section\n"
          '"Ash, Ann",101,0901,ann,A\n"Birch, Bo",102,0902,bo,A\n')
WORKSHEET = ("Identifier,Full name,Username,Status,Grade,Maximum Grade,Last modified (grade)\n"
             "Participant 12,Ann Ash,ann,Submitted for grading,,17.50,-\n")


def contents(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class GradeTest(CliTest):
    def setUp(self) -> None:
        super().setUp()
        self.out = self.folder / "out"
        self.inbox = self.folder / "in"
        self.homework = self.pose(*SHARED)

    def write(self, name: str, content: str | bytes) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def pose(self, *problems: Any) -> Path:
        return self.write("hw.json", json.dumps(HOMEWORK | {"problems": problems}))

    def hand_in(self, files: dict[str, Any]) -> None:
        for name, content in files.items():
            self.write(f"in/{name}", content)

    def command(self, *arguments: str | Path) -> list[str | Path]:
        if not arguments or str(arguments[0]).startswith("--"):
            arguments = (self.inbox, *arguments)
        return ["grade", self.homework, *arguments, "--out", self.out]

    def grade(self, *arguments: str | Path, **options: Any) -> dict[str, Row]:
        self.done = run(*self.command(*arguments), **options)
        self.assertEqual(self.done.returncode, 0, self.done.stderr)
        return {row["student"]: row for row in rows_in(self.out / "grades.csv")}

    def outcomes(self, *arguments: str | Path, **options: Any) -> dict[str, str]:
        return {student: f"{row['status']} {row['total']}".strip()
                for student, row in self.grade(*arguments, **options).items()}

    def type_in(self, cells: dict[str, str], **where: str) -> None:
        """Fills in the lines of to-mark.csv whose cells end as in `where`."""
        rows = rows_in(self.out / "to-mark.csv")
        chosen = [row for row in rows if all(row[key].endswith(end) for key, end in where.items())]
        self.assertTrue(chosen)
        for row in chosen:
            row.update(cells)
        self.write("out/to-mark.csv", made_up.table(
            [list(chosen[0]), *(list(row.values()) for row in rows)]))


class WhoItIs(GradeTest):
    def test_the_sheet_says_or_else_the_file(self) -> None:
        unsigned = json_sheet("", RIGHT)
        self.hand_in({"x.txt": text_sheet("ann", RIGHT), "bo.json": unsigned,
                      "cy/answers.json": unsigned, "dee.zip": zipped({"answers.json": unsigned})})
        self.assertEqual(self.outcomes(), dict.fromkeys(["ann", "bo", "cy", "dee"], "graded 10"))

    def test_the_lms_and_the_sheet_disagree(self) -> None:
        self.hand_in({"ashann_101_1_a.txt": text_sheet("bo", RIGHT),
                      "birchbo_102_2_a.txt": text_sheet("Bo Birch", RIGHT),
                      "cedarcy_103_3_a.txt": text_sheet("ann", RIGHT)})
        grades = self.grade("--roster", self.write("roster.csv", CANVAS))
        self.assertEqual({who: (row["status"], row["note"]) for who, row in grades.items()}, {
            "103": ("review", "Nobody on the roster has the Canvas number 103."),
            "ann": ("review",
                    'Canvas says that the file is from "ann", but the sheet is signed "bo".'),
            "bo": ("graded", "")})
        upload = rows_in(self.out / "canvas-upload.csv")
        self.assertEqual([row["ID"] for row in upload], ["", "102"])

    def test_without_a_roster_two_accounts_cannot_be_one_student(self) -> None:
        self.hand_in({"ashann_101_1_a.txt": text_sheet("ann", RIGHT),
                      "birchbo_102_2_a.txt": text_sheet("ann", RIGHT),
                      "cedarcy_103_3_a.txt": text_sheet("cy", RIGHT),
                      "cedarcy_103_4_b.txt": text_sheet("dee", RIGHT),
                      "fayfir_104_5_a.txt": text_sheet("fay", RIGHT)})
        self.assertEqual(self.outcomes(), {"103": "review", "ann": "review", "fay": "graded 10"})

    def test_a_students_own_archive_cannot_speak_for_another(self) -> None:
        inner = zipped({"birchbo_102_9_a.json": json_sheet("", RIGHT)})
        download = self.write("download.zip", zipped({"ashann_101_1_work.zip": inner}))
        self.assertEqual(self.outcomes(download, "--roster", self.write("roster.csv", CANVAS)),
                         {"ann": "graded 10", "bo": "missing"})

    def test_a_moodle_group_is_not_the_participant_of_its_number(self) -> None:
        roster = self.write("roster.csv", WORKSHEET)
        for name, outcome in (("Red", "review"), ("Team Ann", "review"), ("Ann B Ash", "graded 10"),
                              ("Participant", "graded 10")):
            download = zipped({f"{name}_12_assignsubmission_file/a.json": json_sheet("", RIGHT)})
            self.assertEqual(self.outcomes(self.write("a.zip", download), "--roster", roster),
                             {"ann": outcome}, name)

    def test_a_moodle_group_is_graded_for_each_member(self) -> None:
        roster = self.write("roster.csv", "Identifier,Full name,Username,Group,Grade\n" + "".join(
            f"Participant {i},{name.title()} Oak,{name},{group},\n" for i, (name, group) in
            enumerate({"ann": "Red", "bo": "Red", "cy": "R&D_1", "dee": "Blue"}.items(), 1)))
        self.hand_in({"Red_3_assignsubmission_file/a.txt": text_sheet("bo", RIGHT),
                      "RD 1_1_assignsubmission_file/a.txt": text_sheet("ann", RIGHT)})
        self.assertEqual(self.outcomes("--roster", roster),
                         {"ann": "graded 10", "bo": "graded 10", "cy": "review", "dee": "missing"})

    def test_two_students_of_one_name_in_brightspace(self) -> None:
        roster = self.write("roster.csv", "Username,Last Name,First Name,End-of-Line Indicator\n"
                                          "#ann1,Ash,Ann,#\n#ann2,Ash,Ann,#\n#bo,Birch,Bo,#\n")
        self.hand_in({f"{number}-7 - {name} - Mar 2, 2027 915 PM/a.txt": text_sheet(signed, RIGHT)
                      for number, name, signed in ((1, "Ann Ash", "ann2"),
                                                   (2, "Ann Ash", "Ann Ash"),
                                                   (3, "Cy Cedar", "bo"))})
        self.assertEqual(self.outcomes("--roster", roster), {
            "Ann Ash": "review", "ann1": "missing", "ann2": "graded 10", "bo": "review"})

    def test_blackboard_has_underscores_and_typed_answers(self) -> None:
        roster = self.write("roster.xls",
                            "Username\tHW_2 [Total Pts: 10 Score] |6\nash\t\nb_ash\t\n")
        self.hand_in({"HW_2_b_ash_attempt_2027-03-02-21-15-07.txt":
                      "Name: Bo\n\nSubmission Field:\n"
                      "<p>Problem p1</p><p>cost: 2<sup>3</sup></p>\n\n"
                      "Comments:\nI was ill.\n\nFiles:\nNo files were attached.\n"})
        self.assertEqual(self.outcomes("--roster", roster, "--column", "HW_2"),
                         {"ash": "missing", "b_ash": "graded 4"})
        self.assertEqual(rows_in(self.out / "to-mark.csv")[0]["student_note"], "I was ill.")

    def test_a_name_and_an_id_must_both_be_theirs(self) -> None:
        roster = self.write("roster.csv", CANVAS)
        for signed, outcome in (("Annie Ash (ann)", "graded 10"), ("Ash, Ann, 0901", "graded 10"),
                                ("Bo Birch (ann)", "review"), ("Ann Ash (bo)", "review")):
            self.hand_in({"ashann_101_1_a.txt": text_sheet(signed, RIGHT)})
            self.assertEqual(self.outcomes("--roster", roster)["ann"], outcome, signed)

    def test_a_person_settles_which_file_and_whose(self) -> None:
        self.hand_in({"ashann_101_1_first.txt": text_sheet("ann", {"p1": {"cost": 8}}),
                      "ashann_101_2_other.txt": text_sheet("ann", RIGHT),
                      "ob.txt": text_sheet("ob", RIGHT), "notes.txt": "Made up."})
        roster = ("--roster", self.write("roster.csv", CANVAS))
        self.assertEqual(self.outcomes(*roster),
                         {"ann": "review", "bo": "missing", "notes": "unreadable", "ob": "review"})
        self.type_in({"score": "use"}, file="first.txt")
        self.type_in({"score": "Use", "student": "bo"}, file="ob.txt")
        self.type_in({"score": "skip"}, file="notes.txt")
        for _ in range(2):
            self.assertEqual(self.outcomes(*roster), {"ann": "graded 4", "bo": "graded 10"})
        self.assertIn("notes.txt: a person chose to skip", (self.out / "summary.txt").read_text())

    def test_a_later_file_that_cannot_be_read_does_not_yield_to_an_earlier(self) -> None:
        self.hand_in({"ashann_101_1_a.txt": text_sheet("", RIGHT), "ashann_101_2_a-1.pdf": "%PDF-",
                      "birchbo_102_3_a.txt": text_sheet("", RIGHT), "birchbo_102_4_b.json": "{",
                      "cy_103_5_a.txt": text_sheet("", RIGHT), "cy_103_6_scan.pdf": "%PDF-",
                      "dee_104_7_a.txt": text_sheet("", {"p1": RIGHT["p1"]}),
                      "dee_104_8_p2.pdf": "%PDF-"})
        self.assertEqual(self.outcomes(), {"101": "unreadable", "102": "review",
                                           "103": "graded 10", "104": "review 6"})

    def test_two_halves_are_not_taken_for_a_file_and_its_replacement(self) -> None:
        first, second = (text_sheet("", {problem: RIGHT[problem]}) for problem in RIGHT)
        self.hand_in({"ashann_101_1_part-1.txt": first, "ashann_101_2_part-2.txt": second,
                      "birchbo_102_3_a.txt": second.replace("1.26", "2"),
                      "birchbo_102_4_a-1.txt": second})
        self.assertEqual(self.outcomes(), {"101": "review 4", "102": "graded 4"})

    def test_what_was_typed_into_the_lms(self) -> None:
        page = ("<!DOCTYPE html><html><head><title>HW: Ann</title></head><body><h1>HW: Ann</h1>"
                "<p>Problem p1</p>\n<p>path:&nbsp;s -&gt; a -&gt; b -&gt; t<br>cost: <b>8</b></p>")
        self.hand_in({"ashann_101_text.html": page, "birchbo_102_link.html": page,
                      "Cy Cedar_103_assignsubmission_onlinetext/onlinetext.html": page})
        self.assertEqual(self.outcomes(),
                         {"101": "graded 6", "102": "unreadable", "103": "graded 6"})


class Variants(GradeTest):
    def setUp(self) -> None:
        super().setUp()
        self.homework = self.pose(made_up.PERSONAL)
        self.roster = ("--roster", self.write("roster.csv", CANVAS))

    def key(self, student: str) -> Any:
        return json.loads(self.output("key", self.homework, "--student", student, "--format=json"))

    def test_from_the_handout_to_the_grades(self) -> None:
        sheets = self.folder / "sheets"
        self.output("handout", self.homework, *self.roster, "--id-column", "sis user id",
                    "--format", "html", "--out", sheets)
        for row, prefix in zip(rows_in(sheets / "students.csv"), ("ashann_101", "birchbo_102")):
            key = self.key(row["student"])
            self.assertIn(key["fingerprint"], (sheets / row["questions"]).read_text())
            cost = key["problems"][0]["answers"]["cost"]
            self.hand_in({f"{prefix}_1_a.txt": re.sub(
                "^cost:", f"cost: {cost}", (sheets / row["answers"]).read_text(), flags=re.M)})
        # The fingerprint shows which ID it was, even if nobody says.
        self.assertEqual(self.outcomes(*self.roster), {"ann": "graded 2.5", "bo": "graded 2.5"})
        self.assertEqual(self.outcomes(*self.roster, "--id-column", "SIS User ID"),
                         {"0901": "graded 2.5", "0902": "graded 2.5"})

    def test_a_friends_variant_is_not_scored_unless_a_person_insists(self) -> None:
        self.hand_in({"ashann_101_1_a.json": json.dumps(self.key("bo") | {"student": ""})})
        self.assertEqual(self.outcomes(*self.roster)["ann"], "review")
        self.type_in({"score": "use"}, student="ann")
        self.assertEqual(self.outcomes(*self.roster)["ann"], "review")
        self.type_in({"score": "force"}, student="ann")
        self.assertEqual(self.outcomes(*self.roster)["ann"], "graded 0")

    def test_answers_to_the_variant_of_another_id_are_not_marked_wrong(self) -> None:
        answers = {"p3": self.key("101")["problems"][0]["answers"]}
        self.hand_in({"ashann_101_1_a.json": json_sheet("", answers)})
        row = self.grade(*self.roster)["ann"]
        self.assertEqual((row["status"], row["total"]), ("review", ""))
        self.assertIn('earns more on the variant of "101"', row["note"])

    def test_nor_are_those_to_the_default_variant_or_a_friends(self) -> None:
        default = json.loads(self.output("key", self.homework, "--format=json"))
        for key, whose in ((default, "printed without --student"), (self.key("bo"), 'of "bo"')):
            self.hand_in({"ashann_101_1_a.json":
                          json_sheet("ann", {"p3": key["problems"][0]["answers"]})})
            row = self.grade(*self.roster)["ann"]
            self.assertEqual((row["status"], row["total"]), ("review", ""))
            self.assertIn(whose, row["note"])


class Reports(GradeTest):
    def test_every_report_rounds_alike_and_never_up_to_full_marks(self) -> None:
        self.homework = self.pose(SHARED[0] | {"points": 1}, SHARED[1] | {"points": 0.004})
        self.hand_in({"ann.txt": text_sheet("ann", {"p1": {"cost": 8}}),
                      "bo.txt": text_sheet("bo", {"p1": RIGHT["p1"]})})
        grades = self.grade("--roster", self.write("roster.csv", CANVAS), "--format", "json")
        reports = json.loads(self.done.stdout)["students"]
        upload = rows_in(self.out / "canvas-upload.csv")[1:]
        for i, (student, score) in enumerate({"ann": "0.67", "bo": "0.99"}.items()):
            self.assertEqual((grades[student]["total"], upload[i]["Homework 2"],
                              str(reports[i]["score"])), (score,) * 3)
            self.assertIn(f"Score: {score} of 1\n",
                          (self.out / f"feedback/{student}.txt").read_text())

    def test_json_has_what_check_reports(self) -> None:
        sheet = self.write("in/ann.txt", text_sheet("ann", RIGHT | {"p2": {"dimension": 0.79}}))
        self.grade("--format", "json", "--no-feedback")
        self.assertEqual(
            json.loads(self.done.stdout)["students"][0]["problems"],
            json.loads(run("check", self.homework, sheet, "--format", "json").stdout)["problems"])
        self.assertFalse((self.out / "feedback").exists())

    def test_the_same_answers_on_another_sheet_are_marked_as_check_marks_them(self) -> None:
        """A report names lines, and looks outside a blank problem for its answers."""
        lines = ["Problem p1", "path: s, a, t", "I am not sure of this one at all", "cost: 1.2.3",
                 "Problem p2", ""]
        sheets = {"a.txt": "\n".join(lines), "b.txt": "\n".join(["dimension: 1.26", *lines]),
                  "c.txt": "\n".join(lines[:3] + lines[4:]),
                  "d.txt": "\n".join(["", *lines[:3], *lines[4:]]),
                  "e.json": '{"answers": {"p1": {"path": “[s] a b t”}}}',
                  "f.json": '{"answers": {"p1": {"path": “[s] a b b”}}}'}
        self.hand_in(sheets)
        self.grade("--format", "json", "--jobs", "1")
        for name, report in zip(sheets, json.loads(self.done.stdout)["students"], strict=True):
            checked = run("check", self.homework, self.inbox / name, "--format", "json")
            self.assertEqual(report["problems"], json.loads(checked.stdout)["problems"])

    def test_the_summary_shows_mistakes_and_shared_wrong_answers(self) -> None:
        given = [1.26] * 10 + [0.79] * 4 + ["3/2", 1.5, "1.50", 1.5, 1.5, 1.7]
        self.hand_in({f"s{i}.json": json_sheet("", {"p2": {"dimension": value}})
                      for i, value in enumerate(given)})
        self.grade()
        summary = (self.out / "summary.txt").read_text()
        self.assertRegex(summary, r"p2 +\| dimension +\| 4 +\| 2.00 \| 10 +\| 0 +\| 10 +\| █···█")
        self.assertRegex(summary, r"4 +\| p2 +\| dimension \| ratio-inverted")
        self.assertIn("- p2 dimension, 5 of 20 (no named mistake): 1.5\n"
                      "- p2 dimension, 4 of 20 (ratio-inverted): 0.79\n", summary)
        self.assertNotIn("1.7", summary)

    def test_it_warns_where_the_lms_has_other_points(self) -> None:
        self.hand_in({"ann.txt": text_sheet("", RIGHT)})
        canvas = ("Student,ID,SIS Login ID,Section,Homework 2 (7)\n"
                  "Points Possible,,,,17.50\nAnn Ash,1,ann,,")
        for roster in (canvas, WORKSHEET):
            self.grade("--roster", self.write("roster.csv", roster))
            self.assertIn('worth 10 points, but "17.50" in the roster', self.done.stderr)
        self.assertFalse((self.out / "canvas-upload.csv").exists())

    def test_a_terminal_has_a_progress_bar(self) -> None:
        self.hand_in({"ann.txt": text_sheet("", RIGHT), "bo.txt": ""})
        screen, terminal = pty.openpty()
        subprocess.run([PROGRAM, *self.command()], stdout=terminal, stderr=terminal, check=True)
        os.close(terminal)
        with open(screen, "rb", buffering=0) as file:
            shown = b""
            while not shown.endswith(b"\n"):
                shown += file.read(4096)
        self.assertIn(b"\r[" + b"#" * 20 + b" " * 20 + b"] 1 of 2", shown)
        self.assertTrue(
            shown.endswith(b" \r2 students: 1 graded, 0 review, 1 unreadable, 0 missing.\r\n"))

    def test_the_example_class(self) -> None:
        self.homework = SMALL_CLASS / "homework.json"
        self.assertEqual(
            self.outcomes(SMALL_CLASS / "submissions", "--roster",
                          SMALL_CLASS / "canvas-roster.csv"),
            {"aash": "review 15", "bbirch": "graded 15", "ccedar": "graded 10",
             "delm": "review 10", "efir": "unreadable", "fhazel": "missing", "glarch": "review",
             "hmaple": "graded 13.5"})


class Options(GradeTest):
    def test_feedback_may_be_kept_to_ascii(self) -> None:
        self.hand_in({"zoe.json": '{"student": "zoë", "answers": {"p2": {"dimension": 1}}}'})
        for options, is_ascii in (((), False), (("--ascii",), True)):
            self.grade(*options)
            self.assertEqual([text.isascii() for text in contents(self.out / "feedback").values()],
                             [is_ascii])


if __name__ == "__main__":
    unittest.main()
