#!/usr/bin/python3
"""Times the page in Chromium, and fails if a target is missed: measure.py PAGE."""

import os
import statistics
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "cli"))
os.environ.setdefault("SHOWWORK", "")
from browser import start_browser  # noqa: E402

READY = """const done = arguments[0];
    const look = () =>
        document.querySelector(".topics") ? done(performance.now()) : setTimeout(look);
    look()"""
# Each request is the first for its problem, and a kind's first also compiles its code.
REQUESTS = """const done = arguments[0];
    solverReady.then(async solver => {
        const times = [];
        for (const {name: kind, options} of (await solver.ask("kinds", {})).kinds) {
            const timed = async (job, request) => {
                const start = performance.now();
                const response = await solver.ask(job, {revision: 0, ...request});
                times.push([job, kind, performance.now() - start]);
                return response;
            };
            for (const seed of options ? ["1", "2", "3"] : []) {
                const {problem} = await timed("generate", {kind, seed, options: []});
                await timed("pose", {problem});
                const sheet = (await solver.ask("solve", {problem, revision: 0})).json;
                for (const job of ["read", "mark"]) await timed(job, {problem, sheet});
                await timed("hint", {problem, sheet, part: 0, step: 3});
            }
        }
        done(times);
    })"""


def main(page: Path) -> bool:
    browser = start_browser()
    try:
        browser.set_script_timeout(600)
        time.sleep(2)  # The browser's own start is not counted.
        browser.get(page.resolve().as_uri())
        ready = browser.execute_async_script(READY)
        times = browser.execute_async_script(REQUESTS)
    finally:
        browser.quit()
    print(f"{page.stat().st_size:,} bytes, ready in {ready:.0f} ms (target 2,000)")
    is_met: bool = ready <= 2000
    for job in ("generate", "pose", "read", "mark", "hint"):
        own = sorted((ms, kind) for name, kind, ms in times if name == job)
        print(f"{job:8} median {statistics.median(ms for ms, _ in own):4.0f} ms; slowest",
              ", ".join(f"{ms:.0f} ({kind})" for ms, kind in own[:-4:-1]), "(target 200)")
        is_met = is_met and own[-1][0] <= 200
    return is_met


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1])) else 1)
