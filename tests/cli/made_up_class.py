"""Made-up homework, and the sheets that students hand in for it."""

import csv
import io
import json
import zipfile
from typing import Any

from cli_test import FIRST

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


def text_sheet(student: str, answers: dict[str, Any], fingerprint: str = "") -> str:
    lines = [f"Student: {student}", f"Fingerprint: {fingerprint}"]
    for problem, parts in answers.items():
        lines.append(f"\n== Problem {problem} ==")
        lines += [f"{name}: {', '.join(value) if isinstance(value, list) else value}"
                  for name, value in parts.items()]
    return "\n".join(lines) + "\n"


def json_sheet(student: str, answers: dict[str, Any], fingerprint: str = "") -> str:
    return json.dumps({"student": student, "fingerprint": fingerprint, "answers": answers})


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
