#!/usr/bin/python3
"""What changes a score after the sheets are marked: lateness, corrections and a person's word."""

import json
import unittest
from typing import Any

import office_files
from cli_test import rows_in, run
from grade_test import GradeTest
from made_up_class import HOMEWORK, PERSONAL, PROSE, RIGHT, SHARED, json_sheet, text_sheet

WRONG = RIGHT | {"p2": {"dimension": 1.5}}


class RegradingTest(GradeTest):
    def change(self, **keys: Any) -> None:
        self.write("hw.json", json.dumps(json.loads(self.homework.read_text()) | keys))

    def decide(self, *lines: str) -> list[str]:
        path = self.write("marks.csv", "\n".join(["student,problem,score,comment", *lines]))
        return ["--overrides", str(path)]

    def feedback(self, student: str) -> str:
        return (self.out / f"feedback/{student}.txt").read_text()


class LateWork(RegradingTest):
    def test_a_flat_penalty_needs_no_time(self) -> None:
        self.change(late={"due": "2020-03-02", "flat": "25%"})
        self.hand_in({"ann_LATE_1_1_a.txt": text_sheet("", RIGHT),
                      "bo_2_2_a.txt": text_sheet("", RIGHT), "cy.txt": text_sheet("", RIGHT)})
        self.assertEqual(self.outcomes(), {"1": "graded 7.5", "2": "graded 10", "cy": "graded 10"})
        self.assertIn("Score: 10 of 10\n\n- Late: -2.5\n\nFinal score: 7.5 of 10\n",
                      self.feedback("1"))
        self.assertIn("Nothing says when 1 student handed in", self.done.stderr)
        self.assertEqual(self.outcomes(*self.decide("1,,on time", "cy,,late 1 hour")),
                         {"1": "graded 10", "2": "graded 10", "cy": "graded 7.5"})

    def test_a_file_after_the_cut_off_does_not_wipe_out_an_earlier_one(self) -> None:
        self.change(late={"due": "2020-03-02", "cutoff": "2020-03-03"})
        self.hand_in({"HW_ann_attempt_2020-03-01-10-00-00_a.txt": text_sheet("", WRONG),
                      "HW_ann_attempt_2020-03-09-10-00-00_b.txt": text_sheet("", RIGHT)})
        self.assertEqual(self.grade()["ann"]["status"], "review")
        self.type_in({"score": "use"}, file="_a.txt")
        self.assertEqual(self.outcomes(), {"ann": "graded 6"})

    def test_no_shared_value_is_shown_while_an_extension_runs(self) -> None:
        self.homework = self.pose(SHARED[1], PERSONAL)
        key = json.loads(self.output("key", self.homework, "--student=ann", "--format=json"))
        self.hand_in({"ann.json": json_sheet("", {"p2": {"dimension": 1.5}, "p3": {"cost": 999}})})
        roster = ["--roster", str(self.write("roster.csv", "ann\nbo\n"))]
        for until, shown in (("2999-01-01", False), ("2020-01-01 10:00", True)):
            self.grade(*roster, *self.decide(f"bo,,extension {until}"))
            self.assertEqual("1.26" in self.feedback("ann"), shown)
            self.assertEqual("until 2999-01-01 23:59" in self.done.stderr, not shown)
            self.assertRegex(self.feedback("ann"), rf"\b{key['problems'][1]['answers']['cost']}\b")

    def test_what_could_be_misread_is_refused(self) -> None:
        self.hand_in({"ann.txt": text_sheet("", RIGHT)})
        for line, message in (("ann,,+2", "bonus, deduct"), ("ann,p1,bonus 2", "with no problem"),
                              ("ann,,late 2", '"late 2 days"'), ("ann,,extension 3/4/2027", "like"),
                              ("ann,,extension 2 days", "no \"late\""),
                              ("ann,,on time\nann,,late 1 day", "disagrees")):
            self.assert_refused(message, *self.command(*self.decide(line)))
        for late, message in (({"due": "03/02/2020"}, "2027-03-01 23:59"),
                              ({"due": "2020-03-02", "per_day": 10}, "with its unit"),
                              ({"due": "2020-03-02", "cutoff": "2020-03-01"}, "before the due")):
            self.change(late=late)
            self.assert_refused(message, *self.command())


class Corrections(RegradingTest):
    def test_they_keep_the_fingerprint_and_apply_to_check_too(self) -> None:
        blank = json.loads(self.output("blank", self.homework, "--format=json"))
        sheet = self.write("in/ann.txt",
                           text_sheet("", WRONG | {"p1": {"cost": 9}}, blank["fingerprint"]))
        cases: list[tuple[dict[str, str], int, int]] = [
            ({"problem": "p2", "action": "give"}, 4, 10),
            ({"problem": "p2", "action": "drop"}, 0, 6),
            ({"problem": "p2", "action": "accept", "value": "3/2"}, 4, 10),
            ({"problem": "p2", "action": "accept", "value": "2"}, 0, 10),
            ({"problem": "p1", "action": "accept", "answer": "cost", "value": "9"}, 4, 10)]
        for correction, score, out_of in cases:
            self.change(corrections=[correction])
            self.assertEqual(self.outcomes(), {"ann": f"graded {score}"})
            checked = json.loads(run("check", self.homework, sheet, "--format=json").stdout)
            self.assertEqual((checked["score"], checked["max_score"]), (score, out_of))

    def test_a_typo_does_not_move_the_labels_that_were_printed(self) -> None:
        """Matching lists its choices alphabetically, so the correction swaps them."""
        fingerprints = []
        for word in ("zqueue", "queue"):
            self.homework = self.pose({"id": "m", "problem": {
                "kind": "quiz", "type": "matching", "question": "Match.",
                "pairs": [["BFS", word], ["DFS", "stack"]]}})
            blank = json.loads(self.output("blank", self.homework, "--format=json"))
            fingerprints.append(blank["fingerprint"])
        self.hand_in({"ann.txt": text_sheet("", {"m": {"matches": "1=b, 2=a"}}, fingerprints[0]),
                      "bo.txt": text_sheet("", {"m": {"matches": "1=a, 2=b"}}, fingerprints[1])})
        self.assertEqual(self.outcomes(), {"ann": "review", "bo": "graded 1"})
        self.change(corrections=[
            {"problem": "m", "action": "typo", "printed": "zqueue", "meant": "queue"}])
        self.assertEqual(self.outcomes(), {"ann": "graded 1", "bo": "graded 1"})

    def test_they_apply_to_every_version_and_extra_credit_is_above_the_maximum(self) -> None:
        self.homework = self.pose(SHARED[1] | {"extra_credit": True}, PERSONAL)
        self.change(versions=2)
        for student, version in (("ann", "A"), ("bo", "B")):
            key = json.loads(
                self.output("key", self.homework, "--version", version, "--format=json"))
            answers = {"p2": WRONG["p2"], "p3": {"cost": key["problems"][1]["answers"]["cost"]}}
            self.hand_in({f"{student}.txt": text_sheet("", answers, key["fingerprint"])})
        points = float(str(PERSONAL["points"]))
        self.assertEqual(set(self.outcomes().values()), {f"graded {points}"})
        self.change(corrections=[{"problem": "p2", "action": "accept", "value": "3/2"}])
        self.assertEqual(set(self.outcomes().values()), {f"graded {points + 4}"})
        self.assertIn(f"{points + 4} of {points}", self.feedback("bo"))

    def test_one_that_cannot_work_is_refused(self) -> None:
        self.homework = self.pose(*SHARED, PERSONAL)
        self.hand_in({"ann.txt": text_sheet("", RIGHT)})
        for correction, message in (
                ({"problem": "p9", "action": "give"}, 'no problem has the id "p9"'),
                ({"problem": "p1", "action": "accept", "value": "9"}, '"path" or "cost"'),
                ({"problem": "p2", "action": "accept", "value": "1.2.3"}, "cannot be read"),
                ({"problem": "p3", "action": "accept", "value": "9"}, "differs from student"),
                ({"problem": "p2", "action": "typo", "printed": "a", "meant": "b"}, "exactly")):
            self.change(corrections=[correction])
            self.assert_refused(message, *self.command())

    def test_a_bonus_keeps_the_feedback_and_outlives_a_correction(self) -> None:
        self.hand_in({"ann.txt": text_sheet("", WRONG)})
        marks = self.decide("ann,,bonus 1.5,Found an error", "ann,,deduct 0.25")
        self.assertEqual(self.outcomes(*marks, *marks), {"ann": "graded 7.25"})
        self.assertRegex(self.feedback("ann"), r"(?s)1\.26.*Bonus: \+1\.5.*Found an error")
        self.change(corrections=[{"problem": "p2", "action": "give"}])
        self.assertEqual(self.outcomes(*marks), {"ann": "graded 11.25"})
        self.assertIn("ann: 7.25 to 11.25", self.done.stderr)

    def test_a_total_out_of_the_old_maximum_stops_the_run(self) -> None:
        self.hand_in({"ann.png": b"\x89PNG"})
        self.grade()
        self.type_in({"score": "5"}, out_of="10")
        self.change(corrections=[{"problem": "p2", "action": "drop"}])
        self.assert_refused("is now worth 6", *self.command())


class MarkingByHand(RegradingTest):
    def test_one_mark_serves_equal_answers_unless_marks_disagree(self) -> None:
        self.homework = self.pose({"id": "p4", "points": 5,
                                   "problem": PROSE | {"answer": "Très bien"}})
        self.hand_in({f"{name}.txt": text_sheet("", {"p4": {"prose": prose}}) for name, prose in
                      {"ann": "No idea", "bo": "So", "cy": "No  idea", "dee": "No idea"}.items()})
        self.grade()
        self.assertTrue((self.out / "to-mark.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,"))
        self.assertTrue((self.out / "grades.csv").read_bytes().startswith(b"student,"))
        self.assertEqual([(line["student"], line["model_answer"], bool(line["same_answer"]))
                          for line in rows_in(self.out / "to-mark.csv")],
                         [(name, "Très bien", name != "bo") for name in ("ann", "cy", "dee", "bo")])
        self.type_in({"score": "1", "comment": "Say more"}, student="cy")
        for _ in range(2):
            self.assertEqual(list(self.outcomes().values()),
                             ["graded 1", "review", "graded 1", "graded 1"])
        self.assertIn("Say more", self.feedback("dee"))
        self.type_in({"score": "2"}, student="ann")
        self.assertEqual(list(self.outcomes().values()),
                         ["graded 2", "review", "graded 1", "review"])

    def test_a_spreadsheet_may_respell_an_id_that_is_a_number(self) -> None:
        self.homework = self.pose(SHARED[0] | {"id": "1.10"}, SHARED[1] | {"id": "2"})
        self.hand_in({"ann.txt": text_sheet("", {"2": RIGHT["p2"]})})
        self.assertEqual(self.outcomes(*self.decide("ann,1.1,3", "ann,2E+00,2.5E-01")),
                         {"ann": "graded 3.25"})

    def test_a_workbook_may_have_other_sheets(self) -> None:
        self.hand_in({"ann.txt": text_sheet("", RIGHT)})
        marks = [["student", "problem", "score"], ["ann", "p1", "2.3"]]
        book = self.write("marks.xlsx", office_files.xlsx([["Read me"]], marks))
        self.assertEqual(self.outcomes("--overrides", book), {"ann": "graded 6.3"})
        self.write("marks.xlsx", office_files.xlsx(marks, marks))
        self.assert_refused('"Sheet0" or in "Sheet1"', *self.command("--overrides", book))


class Uploads(RegradingTest):
    def uploaded(self, present: str, *options: str) -> list[str]:
        self.grade("--roster", self.write(
            "roster.csv", f"Student,ID,Section,{HOMEWORK['title']} (7)\nAnn Ash,1,A,{present}\n"),
            *options)
        return [row["Homework 2 (7)"] for row in rows_in(self.out / "canvas-upload.csv")]

    def test_only_our_own_score_is_replaced(self) -> None:
        self.hand_in({"1.txt": text_sheet("", WRONG)})
        self.assertEqual(self.uploaded(""), ["6"])
        self.hand_in({"1.txt": text_sheet("", RIGHT)})
        self.assertEqual([self.uploaded(present) for present in ("6.00", "EX", "7", "6")],
                         [["10"], [], [], ["10"]])
        self.assertEqual(self.uploaded("EX", "--replace-scores"), ["10"])

    def test_a_persons_score_that_ours_once_equalled_is_still_theirs(self) -> None:
        self.hand_in({"1.txt": text_sheet("", RIGHT)})
        self.assertEqual(self.uploaded("10"), ["10"])
        self.hand_in({"1.txt": text_sheet("", WRONG)})
        self.assertEqual(self.uploaded("10"), [])

    def test_only_our_own_comment_is_replaced(self) -> None:
        def comments(present: str) -> list[str]:
            roster = ("Identifier,Username,Grade,Last modified (grade),Feedback comments\n"
                      f'Participant 1,ann,,-,"{present}"\n')
            self.grade("--roster", self.write("roster.csv", roster), *self.decide("ann,,,a < b"))
            path = self.out / "moodle-comments.csv"
            return [row["Feedback comments"] for row in rows_in(path)] if path.exists() else []

        self.hand_in({"ann.txt": text_sheet("", WRONG)})
        ours = "Score: 6 of 10. Problem p1: 6 of 6. Problem p2: 0 of 4. a &lt; b"
        self.assertEqual(comments(""), [ours])
        self.assertEqual(comments(ours.replace("&lt;", "<")), [ours])
        self.assertEqual(comments(ours + " See me."), [])


if __name__ == "__main__":
    unittest.main()
