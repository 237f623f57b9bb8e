"""Marking one procedure: those that the tests keep, and some that are made to be slow."""

import statistics
from pathlib import Path

from measure import PROGRAM, ROOT, saved, timed

MOST_MILLISECONDS = 20
SLOW = ["while true: pass",
        "f(x): return f(x)\nreturn f(1)",
        "L = [1]\nwhile true: L = L + L",
        "while true: L = []",
        "for x in mesh.edges:\n  for y in mesh.edges:\n    if x.left == y.left: z = x\nreturn []"]
GOALS = ["link", "edge_neighbors", "crossings", "spokes"]


def milliseconds(folder: Path, goal: str, code: str) -> float:
    kind = "window-offset" if goal == "spokes" else "dcel-link"
    problem = saved(folder, {"kind": kind, "ask": [f"{goal}_procedure"]})
    sheet = folder / "sheet.txt"
    sheet.write_text(f"{goal}_procedure:\n{code}")
    costs = [timed([PROGRAM, "check", problem, sheet]) for _ in range(5)]
    if costs[0].status not in (0, 1):
        raise SystemExit(costs[0].output)
    return 1000 * statistics.median(cost.seconds for cost in costs)


def run(folder: Path) -> bool:
    files = sorted((ROOT / "tests/kinds/shared/procedures/written").iterdir())
    written = [piece.split("\n", 1) for file in files
               for piece in f"\n{file.read_text()}".split("\n=== ")[1:]]
    print(f"{'Marking a procedure, in ms':<28}{'median':>8}{'slowest':>9}{'made to be slow':>17}")
    slowest = 0.0
    for goal in GOALS:
        usual = [milliseconds(folder, goal, code) for label, code in written
                 if label.startswith(goal)]
        worst = max(milliseconds(folder, goal, code) for code in SLOW)
        print(f"{goal:<28}{statistics.median(usual):>8.1f}{max(usual):>9.1f}{worst:>17.1f}")
        slowest = max(slowest, worst, *usual)
    return slowest <= MOST_MILLISECONDS
