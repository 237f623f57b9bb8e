"""Files that ask for more than any limit allows. The tests use them too."""

import json
import random
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

WORK_LIMIT = "more work than the limit"


@dataclass(frozen=True)
class Attack:
    title: str
    arguments: list[str | Path]
    # What the refusal must say.
    cause: str


def slivers(count: int, fans: int = 1, jitter: float = 0) -> dict[str, Any]:
    """Fans of triangles, each of which passes close by most pieces of a finely divided wall."""
    far = 10 * count
    corners = {f"w{i}": (10 * i, 0) for i in range(count + 1)}
    corners |= {"o": (-10, 1), "p": (far + 10, 1), "top": (0, far)}
    faces = [[f"w{i}", f"w{i + 1}", "o"] for i in range(count)]
    faces += [[f"w{count}", "p", "o"], ["o", "p", "top"]]
    draw = random.Random(1)
    return {"kind": "window-offset", "radius": 0.5, "mesh": {
        "vertices": {f"{name}_{k}": [z + jitter * draw.random() for z in (x + k * (far + 100), y)]
                     for k in range(fans) for name, (x, y) in corners.items()},
        "faces": [[f"{name}_{k}" for name in face] for k in range(fans) for face in faces]}}


def crossed_bars(count: int) -> dict[str, Any]:
    far = 10 * count
    return {"kind": "cobstacle", "robot": {"vertices": [[0, 0], [1, 0], [0, 1]]},
            "start": [-5, -5], "goal": [far + 9, far + 9],
            "obstacles": [{"rectangle": bar} for i in range(0, far, 10)
                          for bar in ([0, i, far, i + 2], [i, 0, i + 2, far])]}


def reopening(nodes: int, leaves: int) -> dict[str, Any]:
    """One of Martelli's graphs, with edges of long weights out of the node most often reopened."""
    edges: list[list[Any]] = [[i, j, 2**(i - 2) + i - 2**(j - 1) - j]
                              for i in range(2, nodes + 1) for j in range(1, i)]
    ends = ["goal", *(f"leaf{i}" for i in range(leaves))]
    edges += [[1, end, f"{2**nodes + i}." + "7" * 250] for i, end in enumerate(ends)]
    estimates = {str(i): 2**(i - 1) + 2 * i - 3 for i in range(2, nodes + 1)}
    return {"kind": "astar-trace", "directed": True, "reopen": True, "start": nodes, "goal": "goal",
            "edges": edges, "heuristic": estimates | dict.fromkeys(["1", *ends], 0)}


def long_names() -> Iterator[tuple[str, Any, str]]:
    """Small problems whose answers would repeat their names to hundreds of megabytes."""
    names = [f"{i:n>990}" for i in range(10)]
    yield "all paths among 10 long names", {
        "kind": "graph-facts", "start": names[0], "goal": names[9],
        "edges": [[names[i], names[j]] for i in range(2, 10) for j in range(i)]}, WORK_LIMIT
    yield "100,000 events between long names", {
        "kind": "fsm", "start": names[0], "events": ["go"] * 100_000,
        "transitions": [[names[0], "go", names[1]], [names[1], "go", names[0]]]}, WORK_LIMIT
    tree: Any = "act"
    for level in range(100):
        tree = {"if": f"{level:n>990}", "then": tree, "else": tree if level < 9 else "act"}
    yield "a deep tree of long names", {"kind": "decision-rules", "tree": tree}, WORK_LIMIT


def problems() -> Iterator[tuple[str, Any, str]]:
    def scaled(scale: str) -> dict[str, Any]:
        return {"kind": "fractal-dim", "copies": 2, "scale": scale}

    yield "half a million [", "[" * 500_000, "limit of 200 deep"
    yield "1e-999999999", '{"kind": "fractal-dim", "copies": 2, "scale": 1e-999999999}', "limit"
    yield "9^9^9^9", scaled("9^9^9^9"), "limit"
    yield "200,000 brackets in a number", scaled("(" * 200_000 + "1" + ")" * 200_000), "limit"
    yield "a billion generations", {
        "kind": "fractal-dim", "generations": 10**9,
        "lsystem": {"axiom": "F", "rules": {"F": "F+F--F+F"}, "angle": 60}}, "limit is 100"
    yield "an OFF header of a billion faces", {
        "kind": "dcel-link", "mesh": {"file": "billion.off"}, "link": 0}, "1,000,000,000"
    yield "a file without end", {
        "kind": "astar-trace", "grid": {"file": "/dev/zero"}, "start": [0, 0]}, "limit of 256 MiB"
    yield "a map header of a trillion cells", {
        "kind": "astar-trace", "grid": {"file": "trillion.map"}, "start": [0, 0]}, "1000000"
    yield "10,000 slivers along a wall", slivers(10_000), WORK_LIMIT
    yield "300 fans of slivers, in long decimals", slivers(140, 300, 1e-5), WORK_LIMIT
    yield "a navigation mesh of 120,000 vertices", slivers(120_000), "limit of 100,000 vertices"
    yield "1,500 bars that cross", crossed_bars(750), WORK_LIMIT
    yield "reopening without end, on long weights", reopening(17, 100), WORK_LIMIT
    yield "201 teleports on two million cells", {
        "kind": "astar-trace", "grid": {"rows": ["." * 1440] * 1440}, "start": [0, 0],
        "goal": [9, 9], "heuristic": "teleport-aware",
        "teleports": [[[i, 1], [i, 5]] for i in range(201)]}, WORK_LIMIT
    yield "50,000 quotients of roots", {
        "kind": "astar-trace", "start": 1,
        "edges": [[1, 2, "1/(√2 + √3 + √5 + √7)"]] * 50_000}, WORK_LIMIT
    yield from long_names()
    yield "a zigzag of 20,000 points", {
        "kind": "simplify", "epsilon": 0.1,
        "points": [[i, i % 2 * 5] for i in range(20_000)]}, "than the limit"
    yield "a polygon of a million corners", {
        "kind": "ear-clip", "vertices": [[i, i % 2] for i in range(10**6)]}, "limit"
    yield "all paths among 30 nodes", {
        "kind": "graph-facts", "start": 0, "goal": 29,
        "edges": [[i, j] for i in range(30) for j in range(i)]}, "limit"
    yield "a billion octaves", {
        "kind": "perlin", "gradients": {"0": 1}, "period": 1, "point": [0.3],
        "octaves": 10**9}, "limit"
    yield "a trillion samples", {
        "kind": "patch", "type": "planar", "origin": [0, 0, 0], "u": [1, 0, 0], "v": [0, 1, 0],
        "at": [0, 0], "samples": [10**6, 10**6]}, "limit"
    yield "a line through a trillion squares", {
        "kind": "grid-line", "n": 10**12, "line": {"slope": 1, "intercept": 0.5}}, "limit"


def zip_bomb(path: Path, gigabytes: int) -> Path:
    block = b" " * 2**20
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("s1.txt", "w", force_zip64=True) as entry:
            for _ in range(1024 * gigabytes):
                entry.write(block)
    return path


def attacks(folder: Path) -> Iterator[Attack]:
    (folder / "billion.off").write_text("OFF\n3 1000000000 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n")
    (folder / "trillion.map").write_text("type octile\nheight 1000000\nwidth 1000000\nmap\n.\n")
    path = folder / "hostile.json"
    for title, problem, cause in problems():
        path.write_text(problem if isinstance(problem, str) else json.dumps(problem))
        yield Attack(title, ["solve", path], cause)

    assignment: dict[str, Any] = {
        "kind": "assignment", "problems": [{"id": "p1", "file": path.name}]}
    path.write_text(json.dumps(assignment))
    yield Attack("an assignment that includes itself", ["key", path], "assignment")

    assignment["problems"] = [{"id": "p1", "generate": {"kind": "fractal-dim"}}]
    path.write_text(json.dumps(assignment))
    yield Attack("a zip that unpacks to 3 GB",
                 ["grade", path, zip_bomb(folder / "bomb.zip", 3), "--out", folder / "marks"],
                 "limit")
