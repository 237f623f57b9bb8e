"""The slowest example of each kind, with its working."""

import sys
from pathlib import Path

from measure import PROGRAM, ROOT, measure

LEAST_SPEED_UP = 20


def run(_: Path) -> bool:
    yardstick = measure([sys.executable, "-c", "import networkx"], runs=11).seconds
    print(f"Python imports networkx in {1000 * yardstick:.0f} ms.")
    print(f"{'Slowest example, printed':<48}{'ms':>8}{'times faster':>14}")
    slowest = 0.0
    for kind in sorted(page.stem for page in (ROOT / "docs/kinds").glob("*.md")):
        taken, name = max((measure([PROGRAM, "solve", path], runs=21).seconds, path.stem)
                          for path in (ROOT / "problems" / kind).glob("*.json"))
        print(f"{kind + '/' + name:<48}{1000 * taken:>8.1f}{yardstick / taken:>14.0f}")
        slowest = max(slowest, taken)
    return yardstick / slowest >= LEAST_SPEED_UP
