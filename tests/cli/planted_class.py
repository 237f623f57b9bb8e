"""A made-up class in which every score is planted, and what each LMS makes of it."""

import json
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import office_files
from cli_test import run
from made_up_class import HOMEWORK, RIGHT, json_sheet, table, text_sheet, zipped

DUE = datetime(2020, 3, 2, 23, 59)
TYPO, CHOICE, SECOND, WRONG = "Dijsktra search", "Dijkstra search", "A star", "Depth first"


def homework(choice: str) -> dict[str, Any]:
    number = {"kind": "quiz", "type": "number", "question": "How many?", "answer": 3}
    return HOMEWORK | {"problems": [
        *HOMEWORK["problems"],
        {"id": "p5", "points": 2, "problem": {
            "kind": "quiz", "type": "choose-one", "question": "Which is optimal?", "shuffle": True,
            "choices": [choice, SECOND, WRONG], "answer": choice}},
        {"id": "p6", "points": 0.5, "problem": number},
        {"id": "p7", "points": 3, "problem": number}]}


AS_HANDED_OUT = homework(TYPO)
# It is worth 20 points, so each day costs 2.
AS_GRADED = homework(CHOICE) | {
    "late": {"due": f"{DUE:%Y-%m-%d %H:%M}", "grace": "15 minutes", "per_day": "10%",
             "cutoff": "2020-03-05"},
    "corrections": [{"problem": "p5", "action": "typo", "printed": TYPO, "meant": CHOICE},
                    {"problem": "p5", "action": "accept", "value": SECOND},
                    {"problem": "p6", "action": "give"}, {"problem": "p7", "action": "drop"}]}

FIRST_NAMES = "Ann Bo Cy Dee Émile Fay Gus Hana Ivo Jo Kai Lu Mo Nia Oz Pia Quy Ro Sam Zoë".split()
LAST_NAMES = "Ash Birch Cedar Elm Fir Hazel Larch Maple Oak O'Pine Rowan Teak Yew Ćedr Žir".split()
# Each student has one of these, in turn. "" is a plain sheet, on time.
STORIES = ["", "docx", "odt", "rtf", "html", "", "typed pdf", "scan", "photo", "blank", "cut off",
           "", "readme", "resubmitted", "draft", "in grace", "late", "past cut-off", "extension",
           "", "excused", "bonus", "deduction", "raised", "note", "prose", "missing", "broken",
           "quiz", "", "prose"]
MINUTES_LATE = {"in grace": 11, "late": 34 * 60, "extension": 34 * 60, "past cut-off": 100 * 60}
COMMON_PROSE = "=It might pass the best path by"
COPIED_PROSE = "The goal is then taken from the queue while a cheaper route still waits in it"


@dataclass
class Student:
    number: int
    first: str
    last: str
    story: str
    fingerprint: str = ""
    answers: dict[str, Any] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    # What each problem earns once a person has done their part.
    points: dict[str, Decimal] = field(default_factory=dict)

    @property
    def login(self) -> str:
        return f"madeup{self.number}"

    @property
    def time(self) -> datetime:
        return DUE + timedelta(minutes=MINUTES_LATE.get(self.story, -164))

    @property
    def total(self) -> Decimal:
        change = {"late": -4, "past cut-off": -20, "bonus": 1, "deduction": -2}.get(self.story, 0)
        return max(sum(self.points.values(), Decimal(change)), Decimal(0))


def do_homework(student: Student, key: Any, draw: random.Random) -> None:
    right = {problem["id"]: problem["answers"] for problem in key["problems"]}
    cost = right["p3"]["cost"]
    p1, first = draw.choice([(8, 6), (8, 6), (11, 2)])
    # The last is log 3 / log 4, the ratio inverted.
    p2, second = draw.choice([(1.26, 4), (1.26, 4), (1.5, 0), (0.79, 0)])
    p3, third = draw.choice([(cost, "2.5"), (cost, "2.5"), (cost + 1000, "0")])
    p5, fifth = draw.choice([(right["p5"]["choice"], 2), (TYPO, 2), (SECOND, 2), (WRONG, 0)])
    prose = COMMON_PROSE if student.story in ("prose", "readme") else ""
    student.fingerprint = key["fingerprint"]
    student.answers = {"p1": RIGHT["p1"] | {"cost": p1}, "p2": {"dimension": p2},
                       "p3": {"cost": p3}, "p4": {"prose": prose}, "p5": {"choice": p5},
                       "p6": {"number": 1}, "p7": {"number": 3}}
    student.points = {"p1": Decimal(first), "p2": Decimal(second), "p3": Decimal(third),
                      "p4": Decimal("3.25" if prose else 0), "p5": Decimal(fifth),
                      "p6": Decimal("0.5")}


def files_of(student: Student, draw: random.Random) -> dict[str, bytes]:
    story = student.story
    in_full = f"{student.first} {student.last} ({student.login})"
    signature = draw.choice([student.login, "", in_full])
    text = text_sheet(signature, student.answers, student.fingerprint)
    plain = text_sheet("", student.answers, student.fingerprint)
    if story in ("docx", "odt", "rtf", "html"):
        styled = plain.replace("cost: 8\n", "cost: ~9~2^3^\n", 1)
        return {f"answers.{story}": getattr(office_files, story)(styled)}
    if story == "":
        write, name = draw.choice([(text_sheet, "answers.txt"), (json_sheet, "answers.json")])
        sheet = write(signature, student.answers, student.fingerprint)
        return {name: sheet.replace("\n", draw.choice(["\n", "\r\n"]))
                .encode(draw.choice(["utf-8", "utf-8-sig", "utf-16"]))}
    unanswered = {problem: dict.fromkeys(parts, "") for problem, parts in student.answers.items()}
    special: dict[str, dict[str, bytes]] = {
        "typed pdf": {"answers.pdf": office_files.pdf(plain)},
        "scan": {"scan.pdf": office_files.pdf("")},
        "photo": {"answers.html": office_files.html(text_sheet(
            "", student.answers | {"p2": unanswered["p2"]}, student.fingerprint),
            "<img src=a.jpg>")},
        "blank": {"answers.txt": text_sheet("", unanswered, student.fingerprint).encode()},
        "cut off": {"answers.txt": text[:text.rindex("number:")].encode()},
        "readme": {"answers.txt": text.encode(), "README.txt": b"My homework.\n"},
        "note": {"answers.txt": ("Note to the marker: p3 était dur\n" + text).encode()},
        "broken": {"answers.json": b'{"answers": {"p1": {"cost'},
        "missing": {}}
    return special.get(story, {"answers.txt": text.encode()})


def plant_copies(students: list[Student], costs: list[int]) -> None:
    """Four pairs among the plain sheets. The second of each copies from the first."""
    plain = [one for one in students if one.story == ""]
    counts = Counter(costs)
    rare = min(students, key=lambda one: counts[costs[one.number - 1000]])
    thief, guesser, *pairs = [one for one in plain if one is not rare][:6]
    thief.story = guesser.story = "borrowed"
    thief.fingerprint, thief.answers = students[-1].fingerprint, students[-1].answers
    guesser.fingerprint = ""
    guesser.answers |= {"p3": {"cost": costs[rare.number - 1000]}, "p5": {"choice": TYPO}}
    for one, ending in zip(pairs[:2], (".", ", I think.")):
        one.story, one.points["p4"] = "same prose", Decimal("3.25")
        one.answers["p4"] = {"prose": COPIED_PROSE + ending}
    for one in pairs[2:]:
        one.story, one.points["p2"] = "same slip", Decimal(0)
        one.answers["p2"] = {"dimension": 7.391}


def planted_class(handed_out: Path, size: int) -> list[Student]:
    draw = random.Random(size)
    students, costs = [], []
    for i in range(size):
        student = Student(1000 + i, FIRST_NAMES[i % 20], LAST_NAMES[i // 20],
                          STORIES[i % len(STORIES)])
        key = json.loads(run("key", handed_out, "--student", student.login, "--answers-only",
                             "--format", "json").stdout)
        do_homework(student, key, draw)
        if student.story == "blank":
            student.points = {"p6": student.points["p6"]}
        students.append(student)
        costs.append(key["problems"][2]["answers"]["cost"])
    plant_copies(students, costs)
    for student in students:
        student.files = files_of(student, draw)
    return students


# What the gradebook has for each student now.
Scores = Callable[[Student], str]
LITTER = {"__MACOSX/._answers.txt": b"\x00\x05", ".DS_Store": b"\x00\x00\x00\x01Bud1"}
FIRST_TRY = json_sheet("", {"p1": {"cost": 1}}).encode()


def canvas_download(students: list[Student]) -> bytes:
    files = dict(LITTER)
    for one in students:
        name = "".join(filter(str.isalpha, one.last + one.first)).lower()
        prefix = f"{name}_{'LATE_' * (one.time > DUE)}{one.number}"
        if one.story == "quiz":
            prefix = f"{name}{one.number}_question_1000"
        for original, content in one.files.items():
            if one.story == "resubmitted":
                files[f"{prefix}_{one.number}1_{original}"] = FIRST_TRY
                original = original.replace(".", "-1.")
            path = f"{prefix}_{one.number}2_{original}"
            files[f"{prefix}_text.html" if one.story in ("html", "photo") else path] = content
    return zipped(files)


def canvas_roster(students: list[Student], score: Scores) -> bytes:
    return table([
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Homework 1 (71)",
         "Homework 2 (72)", "Current Score"],
        ["", "", "", "", "", "Manual Posting", "", ""],
        ["    Points Possible", "", "", "", "", "10.00", "20.00", "(read only)"],
        *([f"{one.last}, {one.first}", str(one.number), f"00{one.number}", one.login,
           "AB"[one.number % 2], "9.00", score(one), "90.00"] for one in students)]).encode()


def moodle_download(students: list[Student]) -> bytes:
    files = dict(LITTER)
    for one in students:
        joint = ["/", "_/", "_"][one.number % 3]
        prefix = f"{one.first} {one.last}_{one.number}_assignsubmission_file{joint}"
        files |= {prefix + name: content for name, content in one.files.items()}
    return zipped(files)


def moodle_roster(students: list[Student], score: Scores) -> bytes:
    def status(one: Student) -> str:
        if not one.files:
            return "No submission - Assignment is overdue by: 2 days"
        if one.story == "draft":
            return "Draft (not submitted)"
        return "Submitted for grading" + " - 3 hours 2 mins late" * (one.time > DUE)

    return table([
        ["Identifier", "Full name", "Username", "Email address", "Status", "Grade", "Maximum Grade",
         "Grade can be changed", "Last modified (submission)", "Last modified (grade)",
         "Feedback comments"],
        *([f"Participant {one.number}", f"{one.first} {one.last}", one.login,
           f"{one.login}@example.edu", status(one), score(one), "20.00", "Yes",
           f"{one.time:%A, %-d %B %Y, %-I:%M %p}" if one.files else "-", "-",
           "See me." * (one.story == "note")] for one in students)]).encode("utf-8-sig")


def attempts(one: Student) -> list[tuple[datetime, dict[str, bytes]]]:
    earlier = [(one.time - timedelta(hours=10), {"first.json": FIRST_TRY})]
    return earlier * (one.story == "resubmitted") + [(one.time, one.files)] * bool(one.files)


def brightspace_download(students: list[Student]) -> bytes:
    return zipped({"index.html": b"<html><body>Submissions</body></html>"} | {
        f"{one.number + 5}-77 - {one.first} {one.last} - {time:%b %-d, %Y %-I%M %p}/{name}": content
        for one in students for time, files in attempts(one) for name, content in files.items()})


def brightspace_roster(students: list[Student], score: Scores) -> bytes:
    return office_files.xlsx([
        ["OrgDefinedId", "Username", "Last Name", "First Name",
         "Homework 2 Points Grade <Numeric MaxPoints:20>", "End-of-Line Indicator"],
        *([f"#00{one.number}", f"#{one.login}", one.last, one.first, score(one), "#"]
          for one in students)])


def blackboard_download(students: list[Student]) -> bytes:
    files = {}
    for one in students:
        for time, handed_in in attempts(one):
            prefix = f"Homework 2_{one.login}_attempt_{time:%Y-%m-%d-%H-%M}-07"
            files[f"{prefix}.txt"] = f"Name: {one.first} {one.last} ({one.login})\n".encode()
            files |= {f"{prefix}_{name}": content for name, content in handed_in.items()}
    return zipped(files)


def blackboard_roster(students: list[Student], score: Scores) -> bytes:
    return table([
        ["Last Name", "First Name", "Username", "Student ID", "Last Access", "Availability",
         "Homework 2 [Total Pts: 20 Score] |664617"],
        *([one.last, one.first, one.login, f"00{one.number}", "", "Yes",
           score(one) or "Needs Grading" * bool(one.files)] for one in students)],
        "\t").encode("utf-16")
