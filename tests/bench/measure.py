"""The time and memory of whole processes."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/showwork"
Command = list[str | Path]


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    status: int
    output: str


def once(command: Command) -> Cost:
    """Memory is GNU time's, since a child of this script would be charged for the script's own."""
    with tempfile.NamedTemporaryFile() as peak:
        cost = timed(["/usr/bin/time", "--quiet", "-f", "%M", "-o", peak.name, *command])
        return Cost(cost.seconds, int(peak.read()) / 1024, cost.status, cost.output)


def timed(command: Command) -> Cost:
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        status = subprocess.call(command, stdout=output, stderr=subprocess.STDOUT)
        seconds = time.perf_counter() - start
        output.seek(0, os.SEEK_SET)
        return Cost(seconds, 0, status, output.read().decode(errors="replace"))


def measure(command: Command, runs: int = 3) -> Cost:
    """The median wall-clock time, and the peak memory, of a command that must succeed."""
    first = once(command)
    if first.status != 0:
        raise SystemExit(f"{command} failed:\n{first.output[:2000]}")
    times = [timed(command).seconds for _ in range(runs)] or [first.seconds]
    return Cost(statistics.median(times), first.megabytes, 0, first.output)


def saved(folder: Path, problem: Any) -> Path:
    path = folder / "problem.json"
    path.write_text(json.dumps(problem))
    return path
