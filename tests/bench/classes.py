"""`grade` on made-up classes that have done a five-problem assignment, with slips of their own."""

import json
import math
import random
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from measure import PROGRAM, Cost, measure

KINDS = ["astar-trace", "cobstacle", "fractal-dim", "dcel-link", "window-offset"]
# The share of problems in which a student changes one number.
SLIPS = 0.3

CLASS_SIZE = 10_000
MOST_SECONDS = 5
MOST_MEGABYTES = 200
MOST_TIMES_PYTHON = 10
# Time grows as size to this power at most.
STEEPEST_GROWTH = 1.1
PARSE_LINES = "import json, sys\nfor line in open(sys.argv[1]): json.loads(line)"


def assignment(path: Path, variants: bool) -> Path:
    """Each problem asks what its kind asks by default."""
    path.write_text(json.dumps({
        "kind": "assignment", "title": "Benchmark", "seed": 1, "variants": variants,
        "problems": [{"id": f"p{i + 1}", "points": 10, "generate": {"kind": kind}}
                     for i, kind in enumerate(KINDS)]}))
    return path


def slipped(answers: str, draw: random.Random, largest: int = 9) -> str:
    numbers = list(re.finditer(r"(?<![\w.\"])\d+", answers))
    if not numbers or draw.random() >= SLIPS:
        return answers
    number = draw.choice(numbers)
    wrong = int(number[0]) + draw.randint(1, largest)
    return f"{answers[:number.start()]}{wrong}{answers[number.end():]}"


def keys(homework: Path, count: int, *options: str) -> Iterator[tuple[str, str]]:
    """Each student's ID and key."""
    varies = json.loads(homework.read_text())["variants"]
    key = ""
    for student in (f"s{i}" for i in range(count)):
        if varies or not key:
            key = subprocess.run([PROGRAM, "key", homework, "--student", student, *options],
                                 capture_output=True, encoding="utf-8", check=True).stdout
        yield student, key


def json_lines(homework: Path, count: int, largest_slip: int = 9) -> Path:
    draw = random.Random(1)
    blank = subprocess.run([PROGRAM, "blank", homework, "--format=json"], capture_output=True,
                           check=True)
    asked = json.loads(blank.stdout)["answers"]
    path = homework.with_name(f"{homework.stem}-{count}-{largest_slip}.jsonl")
    with path.open("w") as file:
        parsed: dict[str, Any] = {}
        for student, text in keys(homework, count, "--format=json"):
            if text not in parsed:
                key = json.loads(text)
                parsed = {text: {
                    one["id"]: json.dumps({name: one["answers"][name] for name in asked[one["id"]]})
                    for one in key["problems"]}}
            answers = ", ".join(f'"{name}": {slipped(right, draw, largest_slip)}'
                                for name, right in parsed[text].items())
            file.write(f'{{"student": "{student}", "fingerprint": "{key["fingerprint"]}", '
                       f'"answers": {{{answers}}}}}\n')
    return path


def text_sheets(homework: Path, count: int) -> Path:
    """In a zip archive, named as Canvas names them."""
    draw = random.Random(1)
    path = homework.with_name(f"{homework.stem}-{count}.zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for i, (student, key) in enumerate(keys(homework, count, "--answers-only")):
            head, *problems = re.split(r"^(=* ?Problem p.*)$", key, flags=re.MULTILINE)
            problems[1::2] = [slipped(answers, draw) for answers in problems[1::2]]
            archive.writestr(f"madeup_{i + 1}_{i + 1}_answers.txt",
                             re.sub(r"\bs0\b", student, head) + "".join(problems))
    return path


def row(title: str, *command: str | Path) -> Cost:
    cost = measure(list(command))
    print(f"{title:<48}{cost.seconds:>8.2f}{cost.megabytes:>6.0f}", flush=True)
    return cost


def run(folder: Path) -> bool:
    def grade(title: str, homework: Path, submissions: Path, *options: str) -> Cost:
        """Each timed run replaces the results of the one before, which is the slower case."""
        out = tempfile.mkdtemp(dir=folder)
        return row(title, PROGRAM, "grade", homework, submissions, "-o", out, "-j2", *options)

    print(f"{'Grading five problems on two threads':<48}{'seconds':>8}{'MB':>6}")
    shared = assignment(folder / "shared.json", variants=False)
    lines = json_lines(shared, CLASS_SIZE)
    sheets = text_sheets(shared, CLASS_SIZE)
    whole = [grade(f"{CLASS_SIZE:,} JSON Lines", shared, lines),
             grade(f"{CLASS_SIZE:,} text sheets in a zip", shared, sheets)]
    python = row(f"Python, only parsing {CLASS_SIZE:,} JSON Lines", sys.executable, "-c",
                 PARSE_LINES, lines)
    bare = grade(f"{CLASS_SIZE:,} JSON Lines, no feedback", shared, lines, "--no-feedback")
    # A text that has been marked before costs next to nothing, so this row has few of those.
    unlike = grade("The same, with hardly two slips alike", shared,
                   json_lines(shared, CLASS_SIZE, largest_slip=10**6), "--no-feedback")
    larger = grade(f"{10 * CLASS_SIZE:,} JSON Lines, no feedback", shared,
                   json_lines(shared, 10 * CLASS_SIZE), "--no-feedback")
    personal = assignment(folder / "personal.json", variants=True)
    grade("300 JSON Lines, a variant for each student", personal, json_lines(personal, 300))

    growth = math.log10(larger.seconds / bare.seconds)
    print(f"Without feedback it takes {bare.seconds / python.seconds:.1f} times as long as Python, "
          f"or {unlike.seconds / python.seconds:.1f} with unlike slips, "
          f"and grows as the power {growth:.2f}.")
    return (all(one.seconds <= MOST_SECONDS and one.megabytes <= MOST_MEGABYTES for one in whole)
            and max(bare.seconds, unlike.seconds) <= MOST_TIMES_PYTHON * python.seconds
            and growth <= STEEPEST_GROWTH)
