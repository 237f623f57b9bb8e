"""Holds the page's solver to the program, byte for byte."""

import difflib
import json
import re
import unittest
from pathlib import Path
from typing import Any

import page
from cli_test import KINDS, ROOT, run

SEEDS = [0, 1, 2, 2**32 + 5, 2**63 + 11, 2**64 - 1]
# Each side of 2^31, 2^32, 2^63 and 2^64, and far beyond.
LARGE = [2**bits + step for bits in (31, 32, 63, 64, 200) for step in (-1, 0, 1)]


def request_for(path: Path) -> dict[str, Any]:
    text = path.read_text()
    named = re.findall(r'"file":\s*"([^"]*)"', text)
    return {"problem": text,
            "files": {name: list((path.parent / name).read_bytes()) for name in named}}


def choices_of(options: dict[str, Any]) -> list[str]:
    return [f"{name}={json.dumps(value)}" for name, key in options.get("properties", {}).items()
            for value in ([True, False] if key.get("type") == "boolean" else key.get("enum", []))
            if value != key.get("default")]


def difference(name: str, ours: str, theirs: str) -> list[str]:
    lines = difflib.unified_diff(theirs.splitlines(), ours.splitlines(), name, "the page", n=0)
    return [] if ours == theirs else ["\n".join(line[:200] for line in list(lines)[:7])]


class Same(page.PageTest):
    def setUp(self) -> None:
        super().setUp()
        self.visit()

    def assert_solved_alike(self, paths: list[Path]) -> None:
        differences = []
        for path, ours in zip(paths, self.ask("solve", list(map(request_for, paths)))):
            for form in ("text", "json", "html"):
                theirs = self.output("solve", path, "--format", form)
                text = ours.get(form) or ours["error"]
                differences += difference(f"{path} as {form}", text, theirs)
        self.assertEqual(len(differences), 0, "\n" + "\n".join(differences))

    def files(self, problems: list[str]) -> list[Path]:
        paths = [self.folder / f"{i}.json" for i in range(len(problems))]
        for path, problem in zip(paths, problems):
            path.write_text(problem)
        return paths

    def test_every_example(self) -> None:
        self.assert_solved_alike([path for kind in KINDS
                                  for path in sorted(ROOT.glob(f"problems/{kind}/*.json"))])

    def test_pinned_seeds_of_every_kind_and_each_choice_of_its_generator(self) -> None:
        kinds = self.ask("kinds", [{}])[0]["kinds"]
        self.assertCountEqual([kind["name"] for kind in kinds], KINDS)
        requests: list[dict[str, Any]] = []
        for kind in (kind for kind in kinds if kind["options"]):
            requests += [{"kind": kind["name"], "seed": str(seed), "options": []} for seed in SEEDS]
            requests += [{"kind": kind["name"], "seed": "3", "options": [option]}
                         for option in choices_of(kind["options"])]
        differences = []
        problems = []
        for request, ours in zip(requests, self.ask("generate", requests)):
            options = [f"--set={option}" for option in request["options"]]
            theirs = run("generate", request["kind"], f"--seed={request['seed']}", *options).stdout
            differences += difference(str(request), ours.get("problem", ""), theirs)
            if request["seed"] == str(SEEDS[-1]):
                problems.append(ours["problem"])
        self.assertEqual(len(differences), 0, "\n" + "\n".join(differences))
        self.assert_solved_alike(self.files(problems))

    def test_numbers_past_32_and_64_bits(self) -> None:
        graphs = [{"kind": "astar-trace", "start": "s", "goal": "t", "edges": [
            ["s", "a", big], ["a", "t", f"{big}/{big + 2}"], ["s", "t", big + 1]]} for big in LARGE]
        shapes = [{"kind": "cobstacle", "robot": [[0, 0], [3, 0], [1, 1], [0, 3]], "obstacles": [
            [[big, 0], [2 * big, 1], [big + 1, 2], [big, big]]]} for big in LARGE[1::3]]
        fractals = [{"kind": "fractal-dim", "copies": big, "scale": f"1/{big + 7}"}
                    for big in LARGE[1::3]]
        problems = [json.dumps(problem) for problem in graphs + shapes + fractals]
        self.assert_solved_alike(self.files(problems))
        solved = self.ask("solve", [{"problem": problems[len(LARGE) - 1]}])[0]
        big = LARGE[-1]
        self.assertEqual(json.loads(solved["json"])["exact"]["cost"],
                         f"{big * (big + 3)}/{big + 2}")

    def test_marks(self) -> None:
        """A kind's first example is marked on its own answers, and on those of the second."""
        pairs = []
        for kind in KINDS:
            paths = sorted(ROOT.glob(f"problems/{kind}/*.json"))[:2]
            pairs += [(paths[0], self.output("solve", other, "--format=json")) for other in paths]
        requests = [request_for(path) | {"sheet": sheet} for path, sheet in pairs]
        for (path, sheet), ours in zip(pairs, self.ask("mark", requests)):
            theirs = run("check", path, "-", "--hint", "--format=json", input=sheet).stdout
            self.assertEqual(ours["parts"], json.loads(theirs)["parts"], path)


if __name__ == "__main__":
    unittest.main()
