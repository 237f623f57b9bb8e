"""How soon, and in how much memory, input past a limit is refused."""

from itertools import chain
from pathlib import Path

from hostile import attacks
from hostile_large import large_attacks
from measure import PROGRAM, once

MOST_SECONDS = 5
MOST_MEGABYTES = 2_000


def run(folder: Path) -> bool:
    print(f"{'Refused':<48}{'seconds':>8}{'MB':>8}{'status':>8}")
    met = True
    for attack in chain(attacks(folder), large_attacks(folder)):
        cost = once([PROGRAM, *attack.arguments])
        print(f"{attack.title:<48}{cost.seconds:>8.3f}{cost.megabytes:>8.0f}{cost.status:>8}")
        quick = cost.seconds <= MOST_SECONDS and cost.megabytes <= MOST_MEGABYTES
        met = met and quick and cost.status == 2 and attack.cause in cost.output
    return met
