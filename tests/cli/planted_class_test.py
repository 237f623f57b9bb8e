#!/usr/bin/python3
"""Takes the planted class of 300 through each LMS, from the download to the upload."""

import json
import tempfile
import unittest
import zipfile
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import office_files
import planted_class as planted
from cli_test import rows_in
from grade_test import GradeTest, Row
from made_up_class import table
from planted_class import MINUTES_LATE, Student

# What the instructor has decided about a student, by their story.
DECISIONS = {"extension": "extension 2 days", "excused": "excused", "bonus": "bonus 1",
             "deduction": "deduct 2"}
NEVER_GRADED = {"missing": "missing", "broken": "unreadable", "excused": "excused",
                "cut off": "review", "borrowed": "review"}
WAITING = {"scan": "unreadable"} | dict.fromkeys(
    ["typed pdf", "photo", "blank", "prose", "readme", "same prose"], "review")


class ClassOf300(GradeTest):
    students: list[Student]

    @classmethod
    def setUpClass(cls) -> None:
        with tempfile.TemporaryDirectory() as folder:
            handed_out = Path(folder, "hw.json")
            handed_out.write_text(json.dumps(planted.AS_HANDED_OUT))
            cls.students = planted.planted_class(handed_out, 300)

    def those(self, story: str) -> list[Student]:
        return [one for one in self.students if one.story == story]

    def export(self, uploaded: dict[str, Decimal]) -> None:
        def score(one: Student) -> str:
            if one.story == "raised":
                return "19.99"
            return f"{uploaded[one.login]:.2f}" if one.login in uploaded else ""

        self.write("roster", getattr(planted, f"{self.lms}_roster")(self.students, score))

    def check(self, statuses: dict[str, str], give_p2: bool = False) -> dict[str, Decimal]:
        """Grades the class, and returns what is uploaded. By default a student is graded."""
        grades = self.grade(self.folder / "download.zip", "--roster", self.folder / "roster",
                            "--overrides", self.folder / "decisions.xlsx")
        self.assertEqual({login: row["status"] for login, row in grades.items()},
                         {one.login: statuses.get(one.story, "graded") for one in self.students})
        totals = {}
        for one in self.students:
            if one.story in statuses:
                continue
            given = replace(one, points=one.points | {"p2": Decimal(4)})
            totals[one.login] = (given if give_p2 else one).total
            self.assertEqual(Decimal(grades[one.login]["total"]), totals[one.login], one)
            self.assertRegex((self.out / f"feedback/{one.login}.txt").read_text(),
                             f"core: {grades[one.login]['total']} of 20\n(\nComment.*\n)?$")

        def cell(row: Row, start: str) -> str:
            return next(text for title, text in row.items() if title.startswith(start))

        uploaded = {cell(row, "SIS Login" if self.lms == "canvas" else "Username").lstrip("#"):
                    cell(row, "Grade" if self.lms == "moodle" else "Homework 2")
                    for row in rows_in(self.out / f"{self.lms}-upload.csv")}
        for one in self.those("excused"):
            self.assertEqual(uploaded.pop(one.login, ""), "EX" * (self.lms == "canvas"))
        for one in self.those("raised"):
            del totals[one.login]
            self.assertIn(f'{one.login} (has "19.99")', self.done.stderr)
        self.assertEqual({login: Decimal(score) for login, score in uploaded.items()}, totals)
        return totals

    def mark_by_hand(self) -> None:
        lines = rows_in(self.out / "to-mark.csv")
        by_login = {one.login: one for one in self.students}
        marked = {""}
        for line in lines:
            one = by_login[line["student"]]
            if line["part"] == "prose":
                # Of equal answers, only the first is marked.
                line["score"] = "" if line["same_answer"] in marked - {""} else "3.25"
                marked.add(line["same_answer"])
            elif line["problem"] and one.story in ("scan", "photo"):
                line["score"] = str(one.points[line["problem"]])
            elif one.story in ("typed pdf", "photo", "blank") and not line["problem"]:
                line["score"] = "use"
            elif "how late" in line["reason"]:
                on_time = one.story == "extension"
                line["score"] = "on time" if on_time else f"late {MINUTES_LATE[one.story]} minutes"
        self.assertEqual(sum(line["score"] == "3.25" for line in lines), 3)
        self.write("out/to-mark.csv", table([list(lines[0]), *(list(r.values()) for r in lines)]))

    def check_summary(self) -> None:
        summary = " ".join((self.out / "summary.txt").read_text().split())
        thief, guesser = self.those("borrowed")
        self.assertIn(f"{thief.login} handed in answers to the variant of madeup1299.", summary)
        self.assertIn(f"{guesser.login} handed in answers to the variant of", summary)
        for story, sign in (("same prose", "100% of the same wording in p4 prose"),
                            ("same slip", "the same wrong p2 dimension (7.391)")):
            first, second = self.those(story)
            self.assertIn(f"{first.login} and {second.login} have {sign}.", summary)
        self.assertEqual(summary.count(" have "), 2 + summary.count("may have been cut off"))
        self.assertEqual(summary.count("The student's note: p3 était dur"), len(self.those("note")))

    def round_trip(self, lms: str, held: dict[str, str], asked: dict[str, str]) -> None:
        self.lms = lms
        self.write("hw.json", json.dumps(planted.AS_GRADED))
        self.write("download.zip", getattr(planted, f"{lms}_download")(self.students))
        self.write("decisions.xlsx", office_files.xlsx([["student", "problem", "score"], *(
            [one.login, "", DECISIONS[one.story]] for one in self.students
            if one.story in DECISIONS)]))
        self.export({})
        self.check(NEVER_GRADED | WAITING | held | asked)
        self.check_summary()
        self.mark_by_hand()
        before = self.check(NEVER_GRADED | held)

        # After the upload, the instructor gives everybody a further problem.
        self.export(before)
        self.write("hw.json", json.dumps(planted.AS_GRADED | {"corrections": [
            *planted.AS_GRADED["corrections"], {"problem": "p2", "action": "give"}]}))
        after = self.check(NEVER_GRADED | held, give_p2=True)
        summary = (self.out / "summary.txt").read_text()
        for login, total in after.items():
            change = f"- {login}: {before[login].normalize():f} to {total.normalize():f}\n"
            self.assertEqual(change in summary, total != before[login], change)

    def test_canvas(self) -> None:
        self.round_trip("canvas", {}, dict.fromkeys(MINUTES_LATE, "review"))
        self.assertEqual({line["section"] for line in rows_in(self.out / "to-mark.csv")},
                         {"A", "B"})

    def test_moodle(self) -> None:
        self.round_trip("moodle", {"draft": "review"}, {})
        scores = rows_in(self.out / "moodle-upload.csv")
        self.assertNotIn("Feedback comments", scores[0])
        commented = {one.login for one in self.those("note")}
        self.assertEqual(
            {row["Username"]: row["Feedback comments"].split(" of ")[0]
             for row in rows_in(self.out / "moodle-comments.csv")},
            {row["Username"]: f"Score: {row['Grade']}" for row in scores
             if row["Username"] not in commented})
        with zipfile.ZipFile(self.out / "moodle-feedback.zip") as archive:
            self.assertEqual(
                {name: archive.read(name) for name in archive.namelist()},
                {f"{row['Full name']}_{row['Identifier'][-4:]}_assignsubmission_file/feedback.txt":
                 (self.out / f"feedback/{row['Username']}.txt").read_bytes() for row in scores})

    def test_brightspace(self) -> None:
        self.round_trip("brightspace", {}, {})

    def test_blackboard(self) -> None:
        self.round_trip("blackboard", {}, {})


if __name__ == "__main__":
    unittest.main()
