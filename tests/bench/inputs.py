"""Large problems, made from a seed."""

import math
import random
from typing import Any

Problem = dict[str, Any]


def graph(nodes: int) -> Problem:
    """Jittered points on a square lattice, joined to their neighbours by straight lines."""
    side = math.isqrt(nodes)
    draw = random.Random(1)
    places = {f"n{x}_{y}": [20 * x + draw.randrange(9), 20 * y + draw.randrange(9)]
              for x in range(side) for y in range(side)}
    edges = [[f"n{x}_{y}", f"n{x + dx}_{y + dy}"]
             for x in range(side) for y in range(side) for dx, dy in ((1, 0), (0, 1), (1, 1))
             if x + dx < side and y + dy < side]
    return {"kind": "astar-trace", "nodes": places, "edges": edges, "algorithm": "dijkstra",
            "start": "n0_0", "goal": f"n{side - 1}_{side - 1}"}


def triangles(faces: int, islands: bool) -> tuple[Problem, int]:
    """A square of triangles with cells 10 wide, and how many cells it has on a side."""
    side = math.isqrt(faces // 2)
    corners = {f"v{x}_{y}": [10 * x, 10 * y] for x in range(side + 1) for y in range(side + 1)}
    listed = []
    for x in range(side):
        for y in range(side):
            if islands and x % 4 == y % 4 == 1 and max(x, y) < side - 1:
                continue
            a, b, c, d = f"v{x}_{y}", f"v{x + 1}_{y}", f"v{x + 1}_{y + 1}", f"v{x}_{y + 1}"
            listed += [[a, b, c], [a, c, d]]
    return {"vertices": corners, "faces": listed}, side


def mesh(faces: int) -> Problem:
    square, side = triangles(faces, islands=False)
    return {"kind": "dcel-link", "mesh": square, "link": "v1_1", "edge": ["v1_1", "v2_2"],
            "segment": [[1, 2], [10 * side - 1, 7 * side]]}


def navigation_mesh(faces: int) -> Problem:
    square, side = triangles(faces, islands=True)
    return {"kind": "window-offset", "mesh": square, "radius": 2,
            "start": [3, 4], "goal": [10 * side - 3, 10 * side - 4]}
