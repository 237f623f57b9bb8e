#!/usr/bin/python3
"""Times `grade` on made-up classes that have done a five-problem assignment, with slips of their
own, and fails if it misses a target. SHOWWORK may name another program than build/showwork."""

import json
import math
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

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


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float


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


def keys(program: Path, homework: Path, count: int, *options: str) -> Iterator[tuple[str, str]]:
    """Each student's ID and key."""
    varies = json.loads(homework.read_text())["variants"]
    key = ""
    for student in (f"s{i}" for i in range(count)):
        if varies or not key:
            key = subprocess.run([program, "key", homework, "--student", student, *options],
                                 capture_output=True, encoding="utf-8", check=True).stdout
        yield student, key


def json_lines(program: Path, homework: Path, count: int, largest_slip: int = 9) -> Path:
    draw = random.Random(1)
    blank = subprocess.run([program, "blank", homework, "--format=json"], capture_output=True,
                           check=True)
    asked = json.loads(blank.stdout)["answers"]
    path = homework.with_name(f"{homework.stem}-{count}-{largest_slip}.jsonl")
    with path.open("w") as file:
        parsed: dict[str, Any] = {}
        for student, text in keys(program, homework, count, "--format=json"):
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


def text_sheets(program: Path, homework: Path, count: int) -> Path:
    """In a zip archive, named as Canvas names them."""
    draw = random.Random(1)
    path = homework.with_name(f"{homework.stem}-{count}.zip")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for i, (student, key) in enumerate(keys(program, homework, count, "--answers-only")):
            head, *problems = re.split(r"^(=* ?Problem p.*)$", key, flags=re.MULTILINE)
            problems[1::2] = [slipped(answers, draw) for answers in problems[1::2]]
            archive.writestr(f"madeup_{i + 1}_{i + 1}_answers.txt",
                             re.sub(r"\bs0\b", student, head) + "".join(problems))
    return path


def measure(title: str, *command: str | Path, out: Path | None = None) -> Cost:
    """Prints and returns the median of three runs. `out` is removed before each."""
    runs = []
    for _ in range(3):
        if out:
            shutil.rmtree(out, ignore_errors=True)
        # A child of this process would count this one's memory as its own.
        report = subprocess.run(["/usr/bin/time", "--format=%e %U %S %M", *command], check=True,
                                capture_output=True, text=True).stderr.splitlines()[-1]
        wall, user, system, kibibytes = map(float, report.split())
        runs.append(Cost(wall, user + system, kibibytes * 1024 / 1e6))
    cost = sorted(runs)[1]
    print(f"{title:<48}{cost.seconds:>8.2f}{cost.processor_seconds:>8.2f}{cost.megabytes:>8.0f}",
          flush=True)
    return cost


def meets_targets(program: Path, folder: Path) -> bool:
    def grade(title: str, homework: Path, submissions: Path, *options: str) -> Cost:
        out = folder / "results"
        return measure(title, program, "grade", homework, submissions, "--out", out, "--jobs", "2",
                       *options, out=out)

    print(f"{'Grading five problems on two threads':<48}{'seconds':>8}{'of CPU':>8}{'MB':>8}")
    shared = assignment(folder / "shared.json", variants=False)
    lines = json_lines(program, shared, CLASS_SIZE)
    whole = [grade(f"{CLASS_SIZE:,} JSON Lines", shared, lines),
             grade(f"{CLASS_SIZE:,} text sheets in a zip", shared,
                   text_sheets(program, shared, CLASS_SIZE))]
    bare = grade(f"{CLASS_SIZE:,} JSON Lines, no feedback", shared, lines, "--no-feedback")
    # A text that has been marked before costs next to nothing, so this row has few of those.
    grade("The same, with hardly two slips alike", shared,
          json_lines(program, shared, CLASS_SIZE, largest_slip=10**6), "--no-feedback")
    larger = grade(f"{10 * CLASS_SIZE:,} JSON Lines, no feedback", shared,
                   json_lines(program, shared, 10 * CLASS_SIZE), "--no-feedback")
    python = measure(f"Python, only parsing {CLASS_SIZE:,} lines", sys.executable, "-c",
                     PARSE_LINES, lines)
    personal = assignment(folder / "personal.json", variants=True)
    grade("300 JSON Lines, a variant for each student", personal,
          json_lines(program, personal, 300))

    growth = math.log10(larger.seconds / bare.seconds)
    print(f"Without feedback it takes {bare.seconds / python.seconds:.1f} times as long as Python, "
          f"and grows as the power {growth:.2f}.")
    return (all(one.seconds <= MOST_SECONDS and one.megabytes <= MOST_MEGABYTES for one in whole)
            and bare.seconds <= MOST_TIMES_PYTHON * python.seconds and growth <= STEEPEST_GROWTH)


def main() -> int:
    program = os.environ.get("SHOWWORK", Path(__file__).resolve().parents[2] / "build/showwork")
    with tempfile.TemporaryDirectory() as folder:
        met = meets_targets(Path(program), Path(folder))
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
