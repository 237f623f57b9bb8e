#!/usr/bin/python3
"""Holds `grade` to its promises: no submission, typed mark or earlier result is ever lost."""

import fcntl
import io
import json
import os
import re
import resource
import signal
import struct
import subprocess
import time
import unittest
import zipfile
from functools import partial

import made_up_class as made_up
from cli_test import PROGRAM, rows_in
from grade_test import GradeTest, contents
from made_up_class import PROSE, RIGHT, SHARED, json_sheet, text_sheet, zipped

HEADER = "student,problem,part,score,comment,file\n"


class Junk(GradeTest):
    def test_each_is_unreadable_with_its_reason(self) -> None:
        sheet = json_sheet("", RIGHT)
        junk: dict[str, tuple[str | bytes, str]] = {
            "a.pdf": ("%PDF-1.7", "is a PDF"),
            "b.txt": ("", "is empty"),
            "c.json": (sheet[:-9], "c.json:1:"),
            "d.json": ("[" * 2**20, "a JSON list"),
            "e.json": ('{"answers": ' + "[" * 2**20, "limit of 200 deep"),
            "f.txt": ("x" * 2**22, "limit of 2 MiB"),
            "i.zip": (zipped({"a.txt": sheet})[:-30], "damaged or cut off"),
            "j.zip": (zipped({"answers.txt": " " * 2**21}), "400 times its size"),
            "k.zip": (zipped({"hw.zip": zipped({"k.zip": zipped({"a": sheet})})}), "two other zip"),
            "l.docx": (zipped({"word/document.xml": "<a/>"}), "office document"),
            "m.zip": (zipped({".DS_Store": ""}), "contains no files"),
        }
        self.hand_in({name: content for name, (content, _) in junk.items()} | {"z.json": sheet})
        (self.inbox / "n.txt").symlink_to(self.homework)
        os.mkfifo(self.inbox / "o.txt")
        junk |= {"n": ("", "a link"), "o": ("", "a device")}
        grades = self.grade()
        self.assertEqual(grades.pop("z")["total"], "10")
        self.assertEqual(list(grades), [name[0] for name in junk])
        for row, (_, reason) in zip(grades.values(), junk.values()):
            self.assertEqual((row["status"], row["total"], row["p1"]), ("unreadable", "", ""))
            self.assertIn(reason, row["note"])
        self.assertEqual([line["student"] for line in rows_in(self.out / "to-mark.csv")
                          if not line["problem"]], list(grades))

    def test_one_bad_line_spoils_no_other(self) -> None:
        lines = [json_sheet("Zoë", RIGHT).replace("\\u00eb", "ë").encode(), b"", b"\x00\xff",
                 json_sheet("bo", RIGHT)[:-9].encode(), json_sheet("", RIGHT).encode(),
                 *[json_sheet("cy", RIGHT).encode()] * 2,
                 json_sheet("dee", RIGHT).encode(), json_sheet("dee", {"p1": {"cost": 1}}).encode()]
        self.write("all.jsonl", b"\r\n".join(lines))
        self.assertEqual(self.outcomes("all.jsonl", cwd=self.folder), {
            "all.jsonl:3": "unreadable", "all.jsonl:5": "review", "bo": "unreadable",
            "cy": "graded 10", "dee": "review", "Zoë": "graded 10"})

    def test_json_lines_as_other_programs_print_them(self) -> None:
        sheets = [{"student": student, "answers": RIGHT} for student in ("ann", "bo")]
        lines = [json.dumps(sheet) for sheet in sheets]
        for text in (json.dumps(sheets, indent=2), "[\n" + ",\n".join(lines) + "\n]",
                     "\n".join(json.dumps(sheet, indent="\t") for sheet in sheets),
                     "# Made up\n" + "".join(f"\ufeff{line}\n" for line in lines)):
            self.assertEqual(self.outcomes(self.write("all.jsonl", text)),
                             {"ann": "graded 10", "bo": "graded 10"})

    def test_json_lines_from_a_pipe(self) -> None:
        lines = f"{json_sheet('ann', RIGHT)}\n{json_sheet('bo', {})}\n"
        self.assertEqual(self.outcomes("-", input=lines), {"ann": "graded 10", "bo": "review"})

    def test_a_text_sheet_that_is_cut_off(self) -> None:
        blank = self.output("blank", self.homework).replace("\ncost:", "\ncost: 8")
        self.hand_in({"ann.txt": blank[:blank.index("== Problem p2")], "bo.txt": blank,
                      "cy.txt": blank[:blank.index("similarity")], "dee.txt": blank.rstrip(),
                      "eve.txt": blank[:blank.index("\ndimension:") + 1],
                      "fay.txt": self.output("blank", self.homework)})
        self.assertEqual(self.outcomes(), {"ann": "review 4", "bo": "graded 4", "cy": "review 4",
                                           "dee": "graded 4", "eve": "review 4", "fay": "review"})

    def test_an_unreadable_part_goes_to_a_person(self) -> None:
        self.hand_in({"ann.txt": text_sheet("", RIGHT | {"p2": {"dimension": "1.2.6"}})})
        row = self.grade()["ann"]
        self.assertEqual((row["p1"], row["p2"], row["total"], row["status"]),
                         ("6", "", "6", "review"))
        [line] = rows_in(self.out / "to-mark.csv")
        self.assertEqual([line[key] for key in ("problem", "part", "score", "out_of", "answer")],
                         ["p2", "dimension", "", "4", "dimension: 1.2.6"])

    def test_a_download_past_a_limit_is_refused_whole(self) -> None:
        one = zipped({"a.txt": os.urandom(1000)})
        start, end = one.index(b"PK\x01\x02"), one.index(b"PK\x05\x06")
        overlapping = one[:start] + one[start:end] * 50 + struct.pack(
            "<4s4H2LH", b"PK\x05\x06", 0, 0, 50, 50, 50 * (end - start), start, 0)
        large = io.BytesIO()
        with zipfile.ZipFile(large, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for i in range(260):
                archive.writestr(f"{i}.txt", bytes(2**21))
        for name, content, message in [
                ("a.zip", one[:-5], "damaged or cut off"),
                ("b.zip", overlapping, "damaged or cut off"),
                ("c.zip", large.getvalue(), "limit of 512 MiB"),
                ("d.jsonl", b"1\n" * 250_001, "limit of 250,000")]:
            self.assert_refused(message, *self.command(self.write(name, content)))
            self.assertFalse(self.out.exists())


class StudentsText(GradeTest):
    def test_it_stays_text_and_stays_inside(self) -> None:
        ids = ["=1+1", "@SUM(1)", "-2+3", "../../x", "..", "/etc/x", "a/b", "a_b", "a\\b", "É", "é",
               "e", "con", "-rf", 'a,"b";c']
        files = {f"../../{i}.json": json_sheet(student, RIGHT) for i, student in enumerate(ids)}
        files["\x1b[2J.txt"] = text_sheet("ann", {"p1": {"cost": "\x1b]0;x\x07=1\u202e"}})
        files["bo.json"] = json_sheet("\x1b[31m", RIGHT)
        download = self.write("in/download.zip", zipped(files))
        self.out = self.folder / "a/b/out"
        grades = self.grade(download, "--format", "json")

        self.assertEqual(set(grades) - set(ids),
                         {"'=1+1", "'@SUM(1)", "'-2+3", "'-rf", "ann", "bo"})
        written = contents(self.folder)
        self.assertEqual({name for name in written if not name.startswith("a/b/out/")},
                         {"hw.json", "in/download.zip"})
        names = [path.name for path in (self.out / "feedback").iterdir()]
        self.assertEqual(len({name.casefold() for name in names}), len(ids) + 2)
        self.assertFalse([name for name in names if re.match(r"[-.]|con\.", name)])
        for text in (self.done.stdout, *(one.decode() for one in contents(self.out).values())):
            self.assertNotRegex(text, "[\x07\x1b\u202e]")


class TypedMarks(GradeTest):
    def setUp(self) -> None:
        super().setUp()
        self.homework = self.pose(*SHARED, {"id": "p4", "points": 5, "problem": PROSE})
        prose = 'It may; "or" not,\n| a | b | '
        self.hand_in({f"{i}.json": json_sheet(student, RIGHT | {"p4": {"prose": prose + str(i)}})
                      for i, student in enumerate(["007", "=ann", "123456789012345"])})
        self.grade()

    def overrides(self, lines: str) -> list[str]:
        return ["--overrides", str(self.write("marks.csv", HEADER + lines))]

    def test_they_outlive_every_rerun(self) -> None:
        self.type_in({"score": "2.5", "comment": "- Half, \"so\" far", "grader": "Jo"},
                     student="007")
        self.type_in({"comment": "Ask Jo"}, student="ann")
        for options in ("", f"--overrides={self.out}/to-mark.csv", "--no-feedback", ""):
            self.assertEqual(list(self.outcomes(*options.split()).values()),
                             ["graded 12.5", "review 10", "review 10"])
            self.assertEqual([(row["score"], row["comment"], row["grader"] or "")
                              for row in rows_in(self.out / "to-mark.csv")],
                             [("2.5", "'- Half, \"so\" far", "Jo"), ("", "", ""),
                              ("", "Ask Jo", "")])
        self.assertIn('Comment: - Half, "so" far', (self.out / "feedback/007.txt").read_text())

    def test_as_a_spreadsheet_saves_them(self) -> None:
        rows = rows_in(self.out / "to-mark.csv")
        for separator, encoding in ((";", "utf-8-sig"), ("\t", "utf-16"), (",", "cp1252")):
            for row, student in zip(rows, ("7", "1,23457E+14", "'=ann")):
                row.update(student=student, score="1,5", comment="Très bien")
            table = made_up.table([["Marks"], [], list(rows[0]), *(list(r.values()) for r in rows)],
                                  separator)
            self.write("out/to-mark.csv", table.encode(encoding))
            self.assertEqual(list(self.outcomes("--encoding", "cp1252").values()),
                             ["graded 11.5"] * 3)
            self.assertEqual(rows_in(self.out / "to-mark.csv")[0]["comment"], "Très bien")

    def test_they_correct_a_part_a_problem_or_the_total(self) -> None:
        self.hand_in({"bo.pdf": "%PDF-", "cy.pdf": "%PDF-"})
        self.assertEqual(self.outcomes(*self.overrides(
            "007,p1,cost,1\n007,P4,,5\n=ann,p1,,0.5\n=ann,p4,prose,0\nbo,,,7.125\n"
            "cy,p1,,1\ncy,p2,,2\ncy,p4,,3\n")), {
                "007": "graded 12", "123456789012345": "review 10", "'=ann": "graded 4.5",
                "bo": "graded 7.13", "cy": "graded 6"})
        self.assertEqual(len(rows_in(self.out / "to-mark.csv")), 1)

    def test_a_wrong_line_is_named_and_changes_nothing(self) -> None:
        before = contents(self.out)
        for line, message in [
                ("008,p4,prose,1", 'no student has the ID "008"'),
                ("007,p9,prose,1", 'no problem is marked under the id "p9"'),
                ("007,p1,cots,1", 'problem "p1" has no part "cots" (did you mean "cost"?)'),
                ("007,p4,prose,5.01", "the score 5.01 is more than the maximum of 5"),
                ("007,,,15.5", "the score 15.5 is more than the maximum of 15"),
                ("007,p4,prose,-1", 'the score "-1" is not a number of points'),
                ("007,p4,prose,3/5", 'the score "3/5" is not a number of points'),
                ("007,p4,prose,2,5", 'the comment "5" is a number'),
                ("007,p4,prose,1,,old.json", 'this score was given to "old.json"'),
                ("007,,,use,,old.json", 'the file "old.json" does not match'),
                ("=ann,p2,,2", "line 2 of"), ("=ann,,,2", "line 2 of")]:
            options = self.overrides(f"=ann,p2,dimension,1\n{line}\n")
            self.assert_refused(f"marks.csv:3:1: {message}", *self.command(*options))
        self.assertEqual(contents(self.out), before)

    def test_a_score_does_not_pass_to_a_new_answer_in_a_file_of_the_same_name(self) -> None:
        self.type_in({"score": "5", "comment": "Good"}, student="007")
        self.hand_in({"0.json": json_sheet("007", RIGHT | {"p4": {"prose": "\x1b= Très bien"}})})
        self.assert_refused("to-mark.csv:2:1: the student's answer has changed", *self.command())
        self.type_in({"score": ""}, student="007")
        self.assertEqual(self.outcomes()["007"], "review 10")
        self.type_in({"score": "1"}, answer="bien")
        self.assertEqual(self.outcomes()["007"], "graded 11")

    def test_those_of_another_file_are_not_dropped_by_forgetting_it(self) -> None:
        self.grade(*self.overrides("007,p1,cost,1\n"))
        self.assert_refused("marks.csv again", *self.command())
        (self.out / "grades.csv").unlink()
        self.assertEqual(self.outcomes()["007"], "review 10")

    def test_nor_are_those_of_one_file_among_several(self) -> None:
        first = self.write("jo/marks.csv", HEADER + "007,p1,cost,1\n")
        second = self.write("kai/marks.csv", HEADER + "007,p4,prose,1\n")
        self.grade("--overrides", first, "--overrides", second)
        self.assert_refused("kai/marks.csv again", *self.command("--overrides", first))
        merged = self.overrides("007,p4,prose,2\n007,p1,cost,1\n")
        self.assertEqual(self.outcomes(*merged)["007"], "graded 9")

    def test_no_file_that_a_person_has_changed_is_replaced(self) -> None:
        for name in ("grades.csv", "feedback/007.txt", "to-mark.csv"):
            self.write(f"out/{name}", "007 gets 15")
            before = contents(self.out)
            self.assert_refused(name, *self.command())
            self.assertEqual(contents(self.out), before)
            (self.out / name).unlink()

    def test_other_files_stay_and_stale_ones_go(self) -> None:
        others = {"notes.txt": b"1", "feedback/mine.txt": b"2", "feedback/more/007.txt": b"3"}
        for name, content in others.items():
            self.write(f"out/{name}", content)
        (self.inbox / "0.json").unlink()
        for option in ("--hint", "--no-feedback"):
            self.grade(option)
            self.assertLessEqual(others.items(), contents(self.out).items())
            self.assertFalse((self.out / "feedback/007.txt").exists())
        self.write("out/reports.json", "Mine.")
        self.assert_refused("was not written by showwork", *self.command("--format", "json"))

    def test_the_results_may_lie_among_the_submissions(self) -> None:
        self.out = self.inbox / "results"
        self.homework = self.homework.rename(self.inbox / "hw.json")
        self.assertEqual(self.outcomes(), self.outcomes())


class Interrupted(GradeTest):
    def setUp(self) -> None:
        super().setUp()
        self.hand_in({"ann.txt": text_sheet("", RIGHT)})
        self.grade()
        self.before = contents(self.out)
        self.many = self.write("all.jsonl", "\n".join(
            json.dumps({"student": f"s{i}", "answers": RIGHT}) for i in range(3000)))

    def test_a_full_disk(self) -> None:
        """The disk is a small one of its own, which only this test's processes see."""
        small = self.folder / "small"
        small.mkdir()
        mount = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                 'mount -t tmpfs -o size=200k none small && "$@"', "-"]
        if subprocess.run([*mount, "true"], cwd=self.folder, capture_output=True).returncode != 0:
            self.skipTest("no file system can be mounted here")
        self.out = small / "out"
        script = 'cp -r out small && { "$@"; echo $?; cp -r small/out after; }'
        done = subprocess.run([*mount, "sh", "-c", script, "-", PROGRAM, *self.command(self.many)],
                              cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.stdout, "2\n")
        self.assertIn("No space left on device", done.stderr)
        self.assertEqual(contents(self.folder / "after"), self.before)

    def test_a_write_that_fails_part_way(self) -> None:
        for limit in (100, 20_000):
            set_limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (limit, limit))
            self.assert_refused("File too large", *self.command(self.many), preexec_fn=set_limit)
            self.assertEqual(contents(self.out), self.before)

    def test_a_run_that_is_killed(self) -> None:
        draft = self.out / ".showwork-draft"
        with subprocess.Popen([PROGRAM, *self.command(self.many, "--jobs", "1")],
                              preexec_fn=lambda: os.nice(19)) as process:
            while process.poll() is None and not (draft / "feedback/s5.txt").exists():
                time.sleep(0.001)
            process.kill()
        self.assertEqual(process.returncode, -signal.SIGKILL)
        self.assertEqual({name: content for name, content in contents(self.out).items()
                          if not name.startswith(draft.name)}, self.before)
        self.grade()
        self.assertEqual(contents(self.out), self.before)

    def test_two_runs_at_once(self) -> None:
        folder = os.open(self.out, os.O_RDONLY)
        self.addCleanup(os.close, folder)
        fcntl.flock(folder, fcntl.LOCK_EX)
        self.assert_refused("another run is writing", *self.command())


if __name__ == "__main__":
    unittest.main()
