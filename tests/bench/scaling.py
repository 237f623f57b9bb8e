"""Each kind that scales, with its working, at three sizes a factor of ten apart."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import inputs
from measure import PROGRAM, measure, saved

# By how much a power may pass what the job needs: a logarithm and the caches account for this much.
SLACK = 0.35


@dataclass(frozen=True)
class Series:
    title: str
    make: Callable[[int], inputs.Problem]
    largest: int
    # The job needs time, and at most memory, that grows as its size to this power.
    power: int = 1


def all_series(folder: Path) -> list[Series]:
    return [
        Series("astar-trace: nodes, straight lines", inputs.graph, 100_000),
        Series("astar-trace: cells, diagonal moves", inputs.grid, 512 * 512),
        Series("graph-facts: edges", inputs.facts, 100_000),
        Series("path-smooth: points", inputs.winding_path, 700, power=3),
        Series("window-offset: triangles", inputs.navigation_mesh, 100_000),
        Series("simplify: points", inputs.coastline, 100_000),
        Series("ear-clip: vertices", inputs.dented_polygon, 1_000, power=2),
        Series("funnel: triangles", inputs.funnel, 50_000),
        Series("walkable: faces", inputs.hills, 50_000),
        Series("quadtree: cells a side", inputs.speckled_map, 256, power=2),
        Series("path-quality: points and shapes", inputs.rival_paths, 1_000),
        Series("cobstacle: obstacles in a room", inputs.room, 100, power=2),
        Series("dodge: missiles", inputs.missiles, 20_000),
        Series("pursuit: corners", inputs.comb, 120, power=3),
        Series("medial-axis: corners", inputs.dented_room, 1_000),
        Series("roadmap: samples", inputs.roadmap, 10_000),
        Series("rrt: samples", inputs.random_tree, 2_000, power=2),
        Series("potential-field: steps", inputs.descent, 5_000),
        Series("separating-axis: corners", inputs.round_pair, 1_000),
        Series("grid-line: squares a side", inputs.grid_line, 100_000),
        Series("flock: boids", inputs.flock, 100_000),
        Series("velocity-obstacle: walkers", inputs.crowd, 1_000, power=2),
        Series("particles: steps on a spring", inputs.swinging_particle, 10_000),
        Series("skeleton: joints", inputs.chain, 500),
        Series("dcel-link: faces in JSON", inputs.mesh, 100_000),
        Series("dcel-link: faces in OBJ", lambda faces: inputs.obj_file(folder, faces), 1_000_000),
        Series("fractal-dim: ratios", inputs.ratios, 10_000),
        Series("patch: quadrilaterals", inputs.sampled_patch, 40_000),
        Series("turtle: segments", inputs.turtle_walk, 100_000),
        Series("mandelbrot: iterations", inputs.long_orbit, 10_000),
        Series("csg: solids", inputs.drilled_bar, 10_000),
        Series("shading: lights", inputs.many_lights, 1_000),
        Series("fsm: states and events", inputs.ring_machine, 10_000),
        Series("decision-rules: leaves", inputs.decision_tree, 4_000),
        Series("behavior-tree: leaves", inputs.behavior_tree, 50_000),
    ]


def grows_gently(series: Series, folder: Path) -> bool:
    costs = [measure([PROGRAM, "solve", saved(folder, series.make(series.largest // part))])
             for part in (100, 10, 1)]
    time = math.log10(costs[2].seconds / costs[1].seconds)
    memory = math.log10(costs[2].megabytes / costs[1].megabytes)
    figures = "".join(f"{cost.seconds:>8.3f}{cost.megabytes:>5.0f}" for cost in costs)
    print(f"{series.title:<36}{series.largest:>10,}{figures}{time:>6.2f}{memory:>7.2f}"
          f"{series.power:>6}", flush=True)
    return max(time, memory) <= series.power + SLACK


def run(folder: Path) -> bool:
    print(f"{'Seconds and MB; powers of growth':<36}{'size':>10}{'a hundredth':>13}{'a tenth':>13}"
          f"{'whole':>13}{'time':>6}{'memory':>7}{'needs':>6}")
    return all([grows_gently(series, folder) for series in all_series(folder)])
