"""showwork and each peer on the same input. They must agree."""

import json
import math
import re
import sys
from pathlib import Path

import inputs
from measure import PROGRAM, ROOT, Cost, measure, saved

NETWORKX = Path(__file__).with_name("peers") / "networkx_search.py"
PEERS = ROOT / "build/tests/bench"


def compared(title: str, ours: float, theirs: float, most: float, unit: str = "s") -> bool:
    """`most` is the target: the greatest share of the peer's figure that ours may be."""
    share = ours / theirs
    print(f"{title:<46}{ours:>9.4g} {unit:<2}{theirs:>9.4g} {unit:<2}{share:>8.3f}{most:>8.3f}")
    return share <= most


def require_same(ours: float, peer: Cost) -> None:
    theirs = float(peer.output.split()[-1])
    if not math.isclose(ours, theirs, rel_tol=1e-12):
        raise SystemExit(f"showwork gives {ours}, and its peer {theirs}")


def cost_in(solved: Cost) -> float:
    return float(re.findall(r"^cost: (\d+)$", solved.output, re.M)[0])


def exam_search() -> bool:
    path = ROOT / "problems/astar-trace/first-trace.json"
    ours = measure([PROGRAM, "solve", path], runs=51)
    theirs = measure([sys.executable, NETWORKX, path], runs=11)
    require_same(cost_in(ours), theirs)
    return compared("An exam-sized search; networkx", ours.seconds, theirs.seconds, 1 / 30)


def large_search(folder: Path) -> bool:
    path = saved(folder, inputs.roads(1_000_000))
    ours = measure([PROGRAM, "solve", path, "--answers-only"])
    networkx = measure([sys.executable, NETWORKX, path], runs=1)
    boost = measure([PEERS / "boost_dijkstra", path])
    require_same(cost_in(ours), networkx)
    require_same(cost_in(ours), boost)
    return all([
        compared("Dijkstra, 1,000,000 edges; networkx", ours.seconds, networkx.seconds, 1 / 5),
        compared("  its memory", ours.megabytes, networkx.megabytes, 1 / 2, "MB"),
        compared("Dijkstra, 1,000,000 edges; Boost.Graph", ours.seconds, boost.seconds, 2)])


def lattice_search(folder: Path) -> bool:
    """With half the edges for each node, more of the time goes on reading and printing names."""
    path = saved(folder, inputs.lattice(388))
    ours = measure([PROGRAM, "solve", path, "--answers-only"])
    networkx = measure([sys.executable, NETWORKX, path], runs=3)
    require_same(cost_in(ours), networkx)
    return compared("Dijkstra, 388 x 388 lattice; networkx", ours.seconds, networkx.seconds, 1 / 2)


def large_sum(folder: Path, depth: int) -> bool:
    path = saved(folder, inputs.concave_pair(100, depth))
    ours = measure([PROGRAM, "solve", path, "--answers-only", "--format", "json"])
    theirs = measure([PEERS / "cgal_sum", path])
    require_same(json.loads(ours.output)["answers"]["cobstacles"]["P1"]["area"], theirs)
    return compared(f"Two 100-gons with dents to {depth}%; CGAL", ours.seconds, theirs.seconds, 1.5)


def run(folder: Path) -> bool:
    print(f"{'Work; peer':<46}{'showwork':>12}{'peer':>12}{'ratio':>8}{'target':>8}")
    return all([exam_search(), large_search(folder), lattice_search(folder),
                large_sum(folder, 10), large_sum(folder, 50)])
