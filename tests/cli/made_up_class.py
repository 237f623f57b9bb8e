"""A made-up class with planted scores, and the downloads that Canvas and Moodle make of it."""

import csv
import io
import json
import random
import zipfile
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from cli_test import FIRST, run

KOCH = {"kind": "fractal-dim", "copies": 4, "scale": "1/3", "ask": ["dimension"]}
PROSE = {"kind": "quiz", "type": "prose", "question": "Why must a heuristic not overestimate?"}
# The path of p1 is worth 2 points, and its cost 4.
SHARED = [{"id": "p1", "points": 6, "file": str(FIRST), "set": {"ask": {"path": 1, "cost": 2}}},
          {"id": "p2", "points": 4, "problem": KOCH}]
PERSONAL = {"id": "p3", "points": 2.5, "generate": {"kind": "astar-trace", "nodes": 6},
            "set": {"ask": ["cost"]}}
HOMEWORK: dict[str, Any] = {
    "kind": "assignment", "title": "Homework 2", "seed": 7,
    "problems": [*SHARED, PERSONAL, {"id": "p4", "points": 5, "problem": PROSE}]}
RIGHT: dict[str, Any] = {"p1": {"path": ["s", "a", "b", "t"], "cost": 8}, "p2": {"dimension": 1.26}}

FIRST_NAMES = "Ann Bo Cy Dee Émile Fay Gus Hana Ivo Jo Kai Lu Mo Nia Oz Pia Quy Ro Sam Zoë".split()
LAST_NAMES = "Ash Birch Cedar Elm Fir Hazel Larch Maple Oak O'Pine Rowan Teak Yew Ćedr Žir".split()


@dataclass
class Student:
    number: int
    first: str
    last: str
    late: bool = False
    # Each with the name that the student gave it, the oldest first.
    files: list[tuple[str, bytes]] = field(default_factory=list)
    status: str = "missing"
    total: Decimal | None = None
    wrote_prose: bool = False

    @property
    def login(self) -> str:
        return f"madeup{self.number}"


def text_sheet(student: str, answers: dict[str, Any], fingerprint: str = "") -> str:
    lines = [f"Student: {student}", f"Fingerprint: {fingerprint}"]
    for problem, parts in answers.items():
        lines.append(f"\n== Problem {problem} ==")
        lines += [f"{name}: {', '.join(value) if isinstance(value, list) else value}"
                  for name, value in parts.items()]
    return "\n".join(lines) + "\n"


def json_sheet(student: str, answers: dict[str, Any], fingerprint: str = "") -> str:
    return json.dumps({"student": student, "fingerprint": fingerprint, "answers": answers})


def do_homework(student: Student, homework: Path, draw: random.Random) -> None:
    key = json.loads(run("key", homework, "--student", student.login, "--format", "json").stdout)
    cost = key["problems"][2]["answers"]["cost"]
    p1, first = draw.choice([(8, 6), (8, 6), (11, 2)])
    # The last is log 3 / log 4, the ratio inverted.
    p2, second = draw.choice([(1.26, 4), (1.26, 4), (1.5, 0), (0.79, 0)])
    p3, third = draw.choice([(cost, "2.5"), (cost, "2.5"), (cost + 1000, "0")])
    student.wrote_prose = draw.random() < 0.1
    answers = {"p1": RIGHT["p1"] | {"cost": p1}, "p2": {"dimension": p2}, "p3": {"cost": p3},
               "p4": {"prose": "=It might pass the best path by" if student.wrote_prose else ""}}
    write, name = draw.choice([(text_sheet, "answers.txt"), (json_sheet, "answers.json")])
    sheet = write(draw.choice([student.login, ""]), answers, key["fingerprint"])
    student.files = [(name, sheet.replace("\n", draw.choice(["\n", "\r\n"]))
                      .encode(draw.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"])))]
    student.total = first + second + Decimal(third)
    student.status = "review" if student.wrote_prose else "graded"


def made_up_class(homework: Path, size: int) -> list[Student]:
    draw = random.Random(size)
    junk = [("scan.pdf", b"%PDF-1.7\n\xff\x00"), ("answers.txt", b""),
            ("answers.json", b'{"answers": {"p1": {"cost'), ("answers.json", b"[" * 2**20)]
    students = []
    for i in range(size):
        student = Student(1000 + i, FIRST_NAMES[i % 20], LAST_NAMES[i // 20])
        students.append(student)
        if i % 29 == 1:
            continue
        student.late = i % 13 == 0
        if i % 23 == 2:
            student.files, student.status = [junk[i // 23 % len(junk)]], "unreadable"
        else:
            do_homework(student, homework, draw)
    return students


def zipped(files: dict[str, bytes] | dict[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def table(rows: list[list[str]], separator: str = ",") -> str:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows(rows)
    return buffer.getvalue()


LITTER = {"__MACOSX/._answers.txt": b"\x00\x05", ".DS_Store": b"\x00\x00\x00\x01Bud1"}


def canvas_download(students: list[Student]) -> bytes:
    """Every seventh student has first handed in a sheet with nothing right."""
    files = dict(LITTER)
    for student in students:
        name = "".join(filter(str.isalpha, student.last + student.first)).lower()
        prefix = f"{name}_{'LATE_' * student.late}{student.number}"
        for original, content in student.files:
            if student.number % 7 == 0:
                files[f"{name}_{student.number}_{student.number}1_{original}"] = json_sheet(
                    "", {"p1": {"cost": 1}}).encode()
                original = original.replace(".", "-1.")
            files[f"{prefix}_{student.number}2_{original}"] = content
    return zipped(files)


def canvas_roster(students: list[Student]) -> str:
    return table([
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework 1 (71)",
         "Homework 2 (72)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", "", ""],
        ["    Points Possible", "", "", "", "", "10.00", "17.50", "(read only)"],
        *([f"{one.last}, {one.first}", str(one.number), f"00{one.number}", one.login, "A", "9.00",
           "", "90.00"] for one in students)])


def moodle_download(students: list[Student]) -> bytes:
    """Every seventh student has handed in a scan of their working too."""
    files = dict(LITTER)
    for student in students:
        joint = ["/", "_/", "_"][student.number % 3]
        prefix = f"{student.first} {student.last}_{student.number}_assignsubmission_file{joint}"
        files |= {prefix + name: content for name, content in student.files}
        if student.number % 7 == 0 and student.wrote_prose:
            files[prefix + "working.png"] = b"\x89PNG\r\n"
    return zipped(files)


def moodle_roster(students: list[Student]) -> str:
    def status(student: Student) -> str:
        if not student.files:
            return "No submission - Assignment is overdue by: 2 days"
        return "Submitted for grading" + " - 3 hours 2 mins late" * student.late

    return "\ufeff" + table([
        ["Identifier", "Full name", "Username", "Email address", "Status", "Grade", "Maximum Grade",
         "Grade can be changed", "Last modified (submission)", "Last modified (grade)",
         "Feedback comments"],
        *([f"Participant {one.number}", f"{one.first} {one.last}", one.login,
           f"{one.login}@example.edu", status(one), "", "17.50", "Yes",
           "Monday, 1 March 2027, 9:00 AM", "-", ""] for one in students)])
