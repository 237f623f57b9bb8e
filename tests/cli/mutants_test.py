#!/usr/bin/python3
"""Mutates right procedures at random. showwork's verdict on each must agree with a run by Python
itself, on other meshes, against right lists that are worked out from coordinates and faces."""

import itertools
import json
import math
import random
import re
import unittest
from collections.abc import Iterator
from typing import Any

from cli_test import CliTest, run

Point = tuple[float, float]
MUTANTS_OF_EACH = 24

RIGHT = {
    "link": """def answer(v):
    L = []
    e = v.incident
    while True:
        h = e.next
        while h.twin.org != v:
            L.append(h)
            h = h.next
        e = e.prev.twin
        if e == v.incident:
            break
    return L
""",
    "edge_neighbors": """def answer(e):
    L = []
    for s in [e, e.twin]:
        h = s.onext
        while h != s:
            L.append(h.next.org)
            h = h.prev.twin
    return L
""",
    "crossings": """def answer(a, b, fa, fb):
    L = []
    e = fa.incident
    while e.left != fb:
        if e.cross(a, b):
            L.append(e)
            e = e.twin
        e = e.next
    return L
""",
    "spokes": """def answer(e):
    L = []
    for v in [e.org, e.dest]:
        h = v.incident
        while True:
            if not h.left.isObstacle and not h.right.isObstacle:
                L.append(h)
            h = h.twin.next
            if h == v.incident:
                break
    return L
"""}
STEPS = [".next", ".prev", ".twin", ".onext", ".oprev", "", ".twin.next", ".prev.twin",
         ".next.prev", ".onext.oprev", ".twin.twin"]
CHANGES = [(r"\.(next|prev|twin|onext|oprev)", STEPS), (r"\.(org|dest)", [".org", ".dest"]),
           (r"\.(left|right)", [".left", ".right"]), ("==|!=", ["==", "!="]), (" and ", [" or "]),
           (r"(?<=append\(.)|(?<=incident)|(?<=[= ] [eh])(?=\.)", STEPS),
           (r"\.prev\.twin|\.onext|\.twin\.next", [".onext", ".oprev", ".prev.twin"]),
           (r"\.(twin|next)\.org", [".dest", ".next.org", ".twin.org"]),
           (r"append\(", ["insert(0, "]), ("return L", ["return L[::-1]", "return L[1:]"])]


def mutant_of(code: str, chance: random.Random) -> str:
    for _ in range(chance.choice([1, 1, 2])):
        place, others = chance.choice([(found, others) for pattern, others in CHANGES
                                       for found in re.finditer(pattern, code)])
        code = code[:place.start()] + chance.choice(others) + code[place.end():]
    return code


def turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


class Element:
    """A vertex, a half-edge or a face."""

    def __init__(self, **fields: Any) -> None:
        vars(self).update(fields)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(name)

    def cross(self, a: Point, b: Point) -> bool:
        p, q = self.org.at, self.dest.at
        return turn(a, b, p) * turn(a, b, q) < 0 and turn(p, q, a) * turn(p, q, b) < 0


class Mesh:
    def __init__(self, rings: list[list[Point]]) -> None:
        sides = {side for ring in rings for side in zip(ring, ring[1:] + ring[:1])}
        outside = {q: p for p, q in sides if (q, p) not in sides}
        border = [min(outside)]
        while outside[border[-1]] != border[0]:
            border.append(outside[border[-1]])
        vertices = {p: Element(at=p, choices=[], inner=p not in outside) for p, _ in sorted(sides)}
        edges: dict[tuple[Point, Point], Any] = {}
        self.faces: list[Any] = []
        for ring in [*rings, border]:
            face: Any = Element(isObstacle=ring is border, ring=ring, choices=[])
            for p, q in zip(ring, ring[1:] + ring[:1]):
                edges[p, q] = Element(org=vertices[p], dest=vertices[q], left=face)
                face.choices.append(edges[p, q])
                vertices[p].choices.append(edges[p, q])
            for edge, after in zip(face.choices, face.choices[1:] + face.choices[:1]):
                edge.next, after.prev = after, edge
            self.faces.append(face)
        for (p, q), edge in edges.items():
            twin = edges[q, p]
            vars(edge).update(twin=twin, right=twin.left, oprev=twin.next,
                              onext=edges[p, edge.prev.org.at])
        self.vertices, self.edges = list(vertices.values()), list(edges.values())


def grid(chance: random.Random) -> Mesh:
    """Quadrilaterals, of which about half are cut along a diagonal."""
    at = {(x, y): (x + chance.uniform(-.1, .1), y + chance.uniform(-.1, .1))
          for x in range(5) for y in range(4)}
    rings = []
    for x, y in itertools.product(range(4), range(3)):
        a, b, c, d = at[x, y], at[x + 1, y], at[x + 1, y + 1], at[x, y + 1]
        rings += chance.choice([[[a, b, c, d]], [[a, b, c], [a, c, d]], [[a, b, d], [b, c, d]]])
    return Mesh(rings)


def floor(chance: random.Random) -> Mesh:
    """A regular polygon, cut into triangles at random."""
    ring = [(math.cos(math.tau * i / 11), math.sin(math.tau * i / 11)) for i in range(11)]
    rings = []
    while len(ring) > 2:
        ear = chance.randrange(len(ring))
        rings.append([ring[ear - 1], ring[ear], ring[(ear + 1) % len(ring)]])
        del ring[ear]
    return Mesh(rings)


def out_of(v: Any, start: Any) -> list[Any]:
    """The half-edges out of v by their angle, counterclockwise from `start`."""
    def angle(e: Any) -> float:
        return math.atan2(e.dest.at[1] - v.at[1], e.dest.at[0] - v.at[0])
    return sorted(v.choices, key=lambda e: (angle(e) - angle(start)) % math.tau)


def rotations(items: list[Any]) -> list[list[Any]]:
    return [items[i:] + items[:i] for i in range(len(items))]


def is_right(goal: str, mesh: Mesh, given: list[Any], result: list[Any]) -> bool:
    first = given[0]
    if goal == "link":
        return result in rotations([side for e in out_of(first, first.choices[0])
                                    for sides in rotations(e.left.choices) if sides[0] is e
                                    for side in sides[1:-1]])
    if goal == "crossings":
        a, b = given[:2]
        crossed = sorted((e for e in mesh.edges if e.cross(a, b) and turn(a, b, e.org.at) < 0),
                         key=lambda e: 1 / (1 - turn(e.org.at, e.dest.at, b)
                                            / turn(e.org.at, e.dest.at, a)))
        return [{e, e.twin} for e in result] == [{e, e.twin} for e in crossed]
    spokes = out_of(first.org, first)[1:] + out_of(first.dest, first.twin)[1:]
    if goal == "spokes":
        inner = [e for e in spokes if not e.left.isObstacle and not e.right.isObstacle]
        return sorted(map(id, result)) == sorted(map(id, inner))
    ring = [e.dest for e in spokes]
    return set(result) == set(ring) and any(
        result in rotations(list(kept)) for kept in itertools.combinations(ring, len(result)))


def inputs(goal: str, mesh: Mesh, chance: random.Random) -> Iterator[list[Any]]:
    if goal == "link":
        yield from ([v] for v in mesh.vertices if v.inner)
    elif goal == "edge_neighbors":
        yield from ([e] for e in mesh.edges if e.org.inner and e.dest.inner)
    elif goal == "spokes":
        yield from ([e] for e in mesh.edges if e.left.isObstacle)
    else:
        for faces in chance.sample(list(itertools.product(mesh.faces[:-1], repeat=2)), 60):
            points = [tuple(sum(axis) / len(axis) + chance.uniform(-.02, .02)
                            for axis in zip(*face.ring)) for face in faces]
            yield [*points, *faces]


def python_verdict(goal: str, code: str, meshes: list[Mesh]) -> bool:
    """Whether it is right on every input, for several random choices of `incident`."""
    chance = random.Random(1)
    scope: dict[str, Any] = {}
    exec(code.replace("while ", "while next(fuel) and "), scope)
    for mesh in meshes:
        for given in inputs(goal, mesh, chance):
            for _ in range(4):
                for element in mesh.vertices + mesh.faces:
                    element.incident = chance.choice(element.choices)
                scope["fuel"] = itertools.repeat(True, 1000)
                try:
                    if not is_right(goal, mesh, given, scope["answer"](*given)):
                        return False
                except StopIteration:
                    return False
    return True


class Mutants(CliTest):
    def verdict(self, goal: str, code: str) -> str:
        kind = "window-offset" if goal == "spokes" else "dcel-link"
        problem, sheet = self.folder / "problem.json", self.folder / "sheet.txt"
        problem.write_text(json.dumps({"kind": kind, "ask": [f"{goal}_procedure"]}))
        sheet.write_text(code)
        report = json.loads(run("check", problem, sheet, "--format", "json").stdout)
        return str(report["parts"][0]["verdict"])

    def test_verdicts_agree_with_python(self) -> None:
        chance = random.Random(17)
        outcomes = []
        for goal, code in RIGHT.items():
            meshes = [(floor if goal == "spokes" else grid)(chance) for _ in range(3)]
            self.assertTrue(python_verdict(goal, code, meshes))
            mutants: set[str] = set()
            while len(mutants - {code}) < MUTANTS_OF_EACH:
                mutants.add(mutant_of(code, chance))
            for mutant in sorted(mutants - {code}):
                outcomes.append(python_verdict(goal, mutant, meshes))
                self.assertIn(self.verdict(goal, mutant),
                              ["correct"] if outcomes[-1] else ["partial", "incorrect"], mutant)
        self.assertGreaterEqual(min(outcomes.count(True), outcomes.count(False)), 10)


if __name__ == "__main__":
    unittest.main()
