"""Large problems, made from a seed."""

import itertools
import math
import random
from pathlib import Path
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


def lattice(side: int) -> Problem:
    """A square lattice without diagonals, with whole weights, from corner to corner."""
    draw = random.Random(1)
    listed = [[f"n{x}_{y}", f"n{x + dx}_{y + dy}", draw.randint(1, 99)]
              for x in range(side) for y in range(side) for dx, dy in ((1, 0), (0, 1))
              if x + dx < side and y + dy < side]
    return {"kind": "astar-trace", "edges": listed, "algorithm": "dijkstra",
            "start": "n0_0", "goal": listed[-1][1]}


def roads(edges: int) -> Problem:
    """A square lattice with both diagonals and whole weights, from corner to corner."""
    side = math.isqrt(edges // 4) + 2
    draw = random.Random(1)
    listed = [[f"n{x}_{y}", f"n{x + dx}_{y + dy}", draw.randint(1, 100)]
              for x in range(side) for y in range(side)
              for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
              if x + dx < side and 0 <= y + dy < side][:edges]
    return {"kind": "astar-trace", "edges": listed, "algorithm": "dijkstra",
            "start": "n0_0", "goal": listed[-1][1]}


def star(corners: int, radius: int, depth: int, draw: random.Random) -> list[list[int]]:
    """Counterclockwise; each corner is up to `depth` percent nearer the centre than `radius`."""
    polar = [(radius * draw.uniform(1 - depth / 100, 1), 2 * math.pi * i / corners)
             for i in range(corners)]
    return [[round(r * math.cos(angle)), round(r * math.sin(angle))] for r, angle in polar]


def concave_pair(corners: int, depth: int) -> Problem:
    draw = random.Random(1)
    return {"kind": "cobstacle", "robot": {"vertices": star(corners, 4000, depth, draw)},
            "obstacles": [{"vertices": star(corners, 10000, depth, draw)}]}


def grid(cells: int) -> Problem:
    """A fifth of the cells are blocked, but none at the border."""
    side = math.isqrt(cells)
    draw = random.Random(1)
    rows = ["".join("#" if 0 < min(x, y) and max(x, y) < side - 1 and draw.random() < 0.2 else "."
                    for x in range(side)) for y in range(side)]
    return {"kind": "astar-trace", "grid": {"rows": rows, "moves": 8}, "heuristic": "octile",
            "start": [0, 0], "goal": [side - 1, side - 1]}


def facts(edges: int) -> Problem:
    return {"kind": "graph-facts", "edges": roads(edges)["edges"]}


def winding_path(points: int) -> Problem:
    """A zigzag past a row of posts, one for every ten points."""
    draw = random.Random(1)
    return {"kind": "path-smooth", "path": [[10 * i, draw.randrange(40)] for i in range(points)],
            "obstacles": [{"rectangle": [10 * i + 2, -9, 10 * i + 8, -1 - i % 3]}
                          for i in range(0, points, 10)]}


def coastline(points: int) -> Problem:
    draw = random.Random(1)
    heights = itertools.accumulate(draw.randint(-5, 5) for _ in range(points))
    return {"kind": "simplify", "points": list(enumerate(heights)), "epsilon": 10}


def dented_polygon(corners: int) -> Problem:
    return {"kind": "ear-clip", "vertices": star(corners, 1_000_000, 30, random.Random(1))}


def room(obstacles: int) -> Problem:
    """Five-cornered obstacles in rows, and a path from corner to corner."""
    side = math.ceil(math.sqrt(obstacles))
    draw = random.Random(1)
    shapes = [{"vertices": [[x + 100 * (i % side + 1), y + 100 * (i // side + 1)]
                            for x, y in star(5, 35, 50, draw)]} for i in range(obstacles)]
    far = 100 * side + 100
    return {"kind": "cobstacle", "robot": {"vertices": [[0, 0], [12, 0], [0, 9]]},
            "obstacles": shapes, "workspace": {"rectangle": [0, 0, far, far]},
            "start": [5, 5], "goal": [far - 20, far - 20]}


def comb(corners: int) -> Problem:
    """A corridor with teeth of different lengths on both sides."""
    draw = random.Random(1)
    teeth = max(1, (corners - 4) // 8)

    def wall(side: int) -> list[list[int]]:
        points = [[0, side]]
        for i in range(teeth):
            left, tip = 10 * i + draw.randint(1, 4), side * draw.randint(3, 9)
            points += [[left, side], [left, tip], [left + 3, tip], [left + 3, side]]
        return [*points, [10 * teeth, side]]

    return {"kind": "pursuit", "domain": wall(-1) + wall(1)[::-1]}


def dented_room(corners: int) -> Problem:
    return {"kind": "medial-axis", "domain": star(corners, 100_000, 30, random.Random(1))}


def scattered(count: int) -> tuple[Problem, int]:
    """Samples, and a block for every 25 of them, in a square; and the side of that."""
    draw = random.Random(1)
    blocks = math.isqrt(count // 25) + 1
    side = 50 * blocks
    return {"start": [0, 0],
            "samples": [[draw.randrange(side), draw.randrange(side)] for _ in range(count)],
            "obstacles": [{"rectangle": [x, y, x + 15, y + 15]}
                          for x in range(20, side, 50) for y in range(20, side, 50)]}, side


def roadmap(samples: int) -> Problem:
    scene, side = scattered(samples)
    return {"kind": "roadmap", "neighbors": 8, "goal": [side, side]} | scene


def random_tree(samples: int) -> Problem:
    return {"kind": "rrt", "step": 10} | scattered(samples)[0]


def descent(steps: int) -> Problem:
    return {"kind": "potential-field", "start": [0, 0], "goal": [20, 3], "range": 3,
            "obstacles": [{"center": [6, 0], "radius": 2}, {"rectangle": [12, 4, 14, 8]}],
            "repulsion": 100, "step": 0.002, "steps": steps}


def funnel(faces: int) -> Problem:
    square, side = triangles(faces, islands=True)
    return {"kind": "funnel", "mesh": square, "start": [3, 4], "goal": [10 * side - 3, 7 * side]}


def hills(faces: int) -> Problem:
    square, _ = triangles(faces, islands=False)
    draw = random.Random(1)
    for place in square["vertices"].values():
        place.append(draw.randrange(10))
    return {"kind": "walkable", "mesh": square, "up": "z", "max_slope": 30}


def speckled_map(least_side: int) -> Problem:
    side = 1 << (least_side - 1).bit_length()
    draw = random.Random(1)
    rows = ["".join("#" if min(x, y) and draw.random() < 0.1 else "." for x in range(side))
            for y in range(side)]
    return {"kind": "quadtree", "rows": rows, "start": [0, side - 1], "goal": [side - 1, 0]}


def rival_paths(points: int) -> Problem:
    """Three paths through a row of swamps, beside a row of rocks."""
    draw = random.Random(1)
    places = range(0, 10 * points, 10)
    return {"kind": "path-quality",
            "paths": {name: [[x, draw.randrange(9)] for x in places] for name in "abc"},
            "terrain": [{"rectangle": [x + 2, 2, x + 7, 6], "cost": 3} for x in places],
            "obstacles": [{"rectangle": [x + 2, 10, x + 7, 12]} for x in places]}


def missiles(count: int) -> Problem:
    draw = random.Random(1)
    return {"kind": "dodge", "range": [0, 20], "max_speed": 3,
            "missiles": [[draw.randrange(21), 2 + i] for i in range(count)]}


def round_pair(corners: int) -> Problem:
    """Two convex polygons that overlap, with their corners on parabolas."""
    return {"kind": "separating-axis", "a": {"vertices": [[i, i * i] for i in range(corners)]},
            "b": {"vertices": [[i * i, i] for i in range(-1, corners - 1)]}}


def grid_line(side: int) -> Problem:
    return {"kind": "grid-line", "n": side, "line": {"slope": "7/9", "intercept": "1/2"}}


def flock(boids: int) -> Problem:
    """The one that is asked about sees a tenth of the others."""
    draw = random.Random(1)
    side = 3 * math.isqrt(boids)
    every = {f"b{i}": {"position": [draw.randrange(side), draw.randrange(side)],
                       "velocity": [draw.randint(-5, 5), draw.randint(-5, 5)]}
             for i in range(boids)}
    every["b0"]["position"] = [side // 2, side // 2]
    return {"kind": "flock", "boids": every, "boid": "b0", "radius": side // 6,
            "separation_radius": 8}


def crowd(walkers: int) -> Problem:
    """A lattice of walkers all around the agent, each going its own way."""
    draw = random.Random(1)
    side = math.isqrt(walkers)
    others = {f"w{x}_{y}": {"position": [6 * (x - side // 2) + 3, 6 * (y - side // 2) + 3],
                            "radius": 1, "velocity": [draw.randint(-2, 2), draw.randint(-2, 2)]}
              for x in range(side) for y in range(side)}
    return {"kind": "velocity-obstacle", "others": others, "horizon": 4,
            "agent": {"position": [0, 0], "radius": 1, "velocity": [5, 4]}}


def swinging_particle(steps: int) -> Problem:
    return {"kind": "particles", "position": [3, 1], "velocity": [0, 2], "gravity": [0, -10],
            "drag": 0.1, "spring": {"anchor": [0, 0], "stiffness": 9, "rest_length": 2},
            "dt": 0.01, "steps": steps, "method": "symplectic"}


def turtle_walk(segments: int) -> Problem:
    """Each generation has ten times the segments of the last."""
    return {"kind": "turtle", "generations": round(math.log10(segments)),
            "lsystem": {"axiom": "F", "rules": {"F": "FF[+F^F]F[-F&F]/FFF"}, "angle": 25}}


def long_orbit(iterations: int) -> Problem:
    return {"kind": "mandelbrot", "c": [-0.12, 0.74], "iterations": iterations}


def drilled_bar(solids: int) -> Problem:
    """The ray runs along a bar, through every one of its round holes."""
    holes = {f"h{i}": {"sphere": {"center": [5 * i, 1, 0], "radius": 2}} for i in range(1, solids)}
    bar = {"box": {"min": [0, -3, -3], "max": [5 * solids, 3, 3]}}
    return {"kind": "csg", "solids": {"bar": bar, **holes}, "tree": {"difference": ["bar", *holes]},
            "points": [[i, 0, 0] for i in range(5)],
            "ray": {"origin": [-1, 0, 0], "direction": [1, 0, 0]}}


def many_lights(lights: int) -> Problem:
    draw = random.Random(1)
    return {"kind": "shading", "point": [0, 0, 0], "normal": [0, 1, 4], "eye": [2, 3, 9],
            "lights": [{"position": [draw.randint(-50, 50), draw.randint(-50, 50), 20]}
                       for _ in range(lights)],
            "attenuation": [1, 0.1, 0.01],
            "material": {"ambient": 0.1, "diffuse": [1, 0.5, 0], "specular": 0.5, "shininess": 8}}


def chain(joints: int) -> Problem:
    links = [{"name": f"j{i}", "parent": f"j{i - 1}", "offset": [3, 1], "angle": 30 * (i % 5)}
             for i in range(1, joints)]
    return {"kind": "skeleton", "joints": [{"name": "j0"}, *links],
            "point": {"frame": f"j{joints - 1}", "at": [1, 0]}}


def obj_file(folder: Path, faces: int) -> Problem:
    """A torus of quadrilaterals."""
    side = math.isqrt(faces)
    with (folder / "torus.obj").open("w") as file:
        for i, j in itertools.product(range(side), repeat=2):
            u, v = 2 * math.pi * i / side, 2 * math.pi * j / side
            r = 3 + math.cos(v)
            file.write(f"v {r * math.cos(u):.6f} {r * math.sin(u):.6f} {math.sin(v):.6f}\n")
        for i, j in itertools.product(range(side), repeat=2):
            corners = ((i + a) % side * side + (j + b) % side + 1
                       for a, b in ((0, 0), (1, 0), (1, 1), (0, 1)))
            file.write(f"f {' '.join(map(str, corners))}\n")
    return {"kind": "dcel-link", "mesh": {"file": "torus.obj"}, "link": 1}


def ratios(count: int) -> Problem:
    return {"kind": "fractal-dim", "ratios": [f"1/{200 + i}" for i in range(count)]}


def sampled_patch(quadrilaterals: int) -> Problem:
    side = math.isqrt(quadrilaterals)
    return {"kind": "patch", "type": "bicubic", "at": [0.5, 0.25], "samples": [side, side],
            "points": [[[i, j, (i * j) % 3] for j in range(4)] for i in range(4)]}


def ring_machine(states: int) -> Problem:
    draw = random.Random(1)
    return {"kind": "fsm", "start": "s0", "events": draw.choices(["on", "back"], k=states),
            "transitions": [[f"s{i}", event, f"s{(i + step) % states}"]
                            for i in range(states) for event, step in (("on", 3), ("back", -1))]}


def decision_tree(leaves: int) -> Problem:
    def grown(count: int, depth: int) -> Any:
        if count == 1:
            return f"act{depth}"
        return {"if": f"fact{depth}", "then": grown(count // 2, depth + 1),
                "else": grown(count - count // 2, depth + 1)}

    return {"kind": "decision-rules", "tree": grown(leaves, 0)}


def behavior_tree(leaves: int) -> Problem:
    """Every leaf is run: each selector succeeds at its last."""
    return {"kind": "behavior-tree",
            "tree": {"sequence": [{"selector": [f"t{i + j}" for j in range(10)]}
                                  for i in range(0, leaves, 10)]},
            "outcomes": {f"t{i}": "success" if i % 10 == 9 else "failure" for i in range(leaves)}}
