#!/usr/bin/python3
"""Runs the program as its users do. SHOWWORK names it."""

import csv
import json
import os
import pty
import re
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

import jsonschema

PROGRAM = os.environ["SHOWWORK"]
ROOT = Path(__file__).resolve().parents[2]
FIRST = ROOT / "problems/astar-trace/first-trace.json"
SMALL_CLASS = ROOT / "problems/assignments/small-class"
KINDS = sorted(folder.name for folder in (ROOT / "problems").iterdir()
               if folder.is_dir() and folder.name != "assignments")


def run(*arguments: str | Path, **options: Any) -> subprocess.CompletedProcess[str]:
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run([PROGRAM, *arguments], stderr=subprocess.PIPE, encoding="utf-8",
                          check=False, **options)


def rows_in(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


class CliTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def output(self, *arguments: str | Path, **options: Any) -> str:
        done = run(*arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def assert_refused(self, message: str, *arguments: str | Path, **options: Any) -> None:
        done = run(*arguments, **options)
        self.assertEqual(done.returncode, 2)
        self.assertFalse(done.stdout)
        self.assertIn(message, done.stderr)


class EveryKind(CliTest):
    def test_its_example_solves_from_standard_input(self) -> None:
        for kind in KINDS:
            example = self.output("example", kind)
            result = json.loads(self.output(kind, "-", "--format", "json", input=example))
            self.assertEqual((result["format"], result["kind"]), (1, kind))
            self.assertTrue(result["steps"])
            self.assertEqual(result["answers"].keys(), result["exact"].keys())

    def test_its_problems_fit_its_schema_and_a_typo_does_not(self) -> None:
        for kind in KINDS:
            schema = json.loads(self.output("schema", kind))
            jsonschema.Draft202012Validator.check_schema(schema)
            example = json.loads(self.output("example", kind))
            jsonschema.validate(example, schema)
            for path in (ROOT / "problems" / kind).glob("*.json"):
                jsonschema.validate(json.loads(path.read_bytes()), schema)
            with self.assertRaises(jsonschema.ValidationError):
                jsonschema.validate(example | {"titel": ""}, schema)

    def test_its_help_lists_its_keys_and_example_within_the_page(self) -> None:
        for kind in KINDS:
            text = self.output(kind, "--help")
            for key in json.loads(self.output("schema", kind))["properties"]:
                self.assertIn(f"\n  {key} ", text)
            self.assertIn(self.output("example", kind), text)
            overview = self.output("--help")
            self.assertIn(f"\n  {kind} ", overview)
            self.assertLessEqual(max(map(len, (text + overview).splitlines())), 100)


class Options(CliTest):
    def test_version(self) -> None:
        self.assertRegex(self.output("--version"), r"^showwork \d+\.\d+\.\d+\n$")

    def test_set_overrides_keys_before_or_after_the_file(self) -> None:
        text = self.output("solve", "--set", "algorithm=Dijkstra", FIRST, "--set", "goal=b")
        self.assertIn("\nf: 0, 3, 5\n", text)

    def test_answers_only_has_no_steps_and_no_trace(self) -> None:
        result = json.loads(self.output("solve", FIRST, "--answers-only", "--format=JSON"))
        self.assertEqual(result["steps"], [])
        self.assertNotIn("trace", result["answers"])
        self.assertTrue(self.output("solve", FIRST, "--answers-only").startswith("Answers\n"))

    def test_ascii(self) -> None:
        for form in ("text", "json"):
            text = self.output("solve", FIRST, "--ascii", "--format", form, "--set", "title=José")
            self.assertTrue(text.isascii())
            self.assertIn("s -> a -> b -> t", text)

    def test_colour_is_for_terminals_unless_asked_for(self) -> None:
        def on_terminal(**environment: str) -> bytes:
            ours, theirs = pty.openpty()
            run("solve", FIRST, "--answers-only", stdout=theirs, env=environment)
            os.close(theirs)
            with open(ours, "rb", buffering=0) as terminal:
                return terminal.read(4096)

        self.assertIn(b"\x1b[", on_terminal())
        self.assertNotIn(b"\x1b[", on_terminal(NO_COLOR="1"))
        plain = self.output("solve", FIRST)
        coloured = self.output("solve", FIRST, "--color", "always")
        self.assertNotEqual(coloured, plain)
        self.assertEqual(re.sub("\x1b\\[[0-9;]*m", "", coloured), plain)

    def test_several_files(self) -> None:
        self.assertEqual(self.output("solve", FIRST, FIRST).count("==> "), 2)
        self.assertEqual(len(json.loads(self.output("solve", FIRST, FIRST, "--format=json"))), 2)
        self.assert_refused("1 of the 2 files", "solve", FIRST, self.folder / "absent.json")

    def test_bad_usage_is_named(self) -> None:
        self.assert_refused('did you mean "solve"?', "slove", FIRST)
        self.assert_refused('did you mean "--ascii"?', "solve", FIRST, "--asci")
        self.assert_refused('did you mean "astar-trace"?', "example", "astar-trase")
        self.assert_refused("expected text, json, markdown", "solve", FIRST, "--format", "xml")
        self.assert_refused("usage: showwork solve", "solve")
        self.assert_refused("kind is astar-trace, not dcel-link", "dcel-link", FIRST)
        self.assert_refused('"kind" is missing', "solve", "-", input="{}")

    def test_a_slip_is_told_what_was_meant(self) -> None:
        cases = {"astar x": 'mean "astar-trace"', "example fractal": 'mean "fractal-dim"',
                 "schema asignment": 'mean "assignment"', "verison": 'mean "version"',
                 "solve x --answers": 'mean "--answers-only"',
                 "solve x --json": 'mean "--format json"', "solve x --format jsno": 'mean "json"',
                 "solve x --student a": "it is for sheet, key, blank and check",
                 "solve x --algorithm dijkstra": "--set KEY=VALUE",
                 "generate astar-trace --sed 1": 'mean "--seed"',
                 "solve x --color": "--color needs a value: auto, always or never",
                 "solve x --ascii=much": "--ascii takes no value",
                 "check x": "give ANSWERS", "check x y z": '"z" is one argument too many',
                 "grade x": "SUBMISSIONS... --out DIR"}
        for line, message in cases.items():
            self.assert_refused(message, *line.split())

    def test_other_spellings_mean_the_same(self) -> None:
        self.assertEqual(self.output("solve", FIRST, "--format", "tex"),
                         self.output("solve", FIRST, "--format", "latex"))
        generate = ("generate", "astar-trace", "--seed", "1")
        for option in ("-o", "--out", "--output"):
            self.output(*generate, "--format", "json", option, self.folder / option)
            self.assertEqual((self.folder / option).read_text(), self.output(*generate))

    def test_text_under_the_name_of_an_image_is_warned_of(self) -> None:
        self.assertIn("no .png format", run("solve", FIRST, "-o", self.folder / "a.png").stderr)


class Checking(CliTest):
    def test_the_status_says_whether_all_marks_were_earned(self) -> None:
        key = self.output("solve", FIRST)
        self.assertIn("10 of 10", self.output("check", FIRST, "-", input=key))
        done = run("check", FIRST, "-", "--format=json", input=self.output("blank", FIRST))
        self.assertEqual((done.returncode, json.loads(done.stdout)["score"]), (1, 0))
        self.assert_refused("expected a comma", "check", FIRST, "-", input='{"answers": {} 1}')
        self.assert_refused("two files", "check", "-", "-", input="")

    def test_a_sheet_may_have_any_usual_encoding(self) -> None:
        sheet = self.folder / "sheet.txt"
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            sheet.write_text("Zoë\ncost: 16 ÷ 2\n", encoding=encoding, newline="\r\n")
            self.assertIn("1 of 1", self.output("check", FIRST, sheet, "--set", "ask=cost",
                                                "--encoding", "cp1252"))

    def test_a_blank_does_not_overwrite_answers(self) -> None:
        for name, label in (("a.txt", "trace:\n"), ("a.md", "trace:\n"), ("a.json", '"trace": "')):
            sheet = self.folder / name
            self.output("blank", FIRST, "-o", sheet)
            self.output("blank", FIRST, "-o", sheet)
            filled = sheet.read_text().replace(label, label + "s: a=3")
            sheet.write_text(filled)
            self.assert_refused("may hold answers", "blank", FIRST, "-o", sheet)
            self.assertEqual(sheet.read_text(), filled)

    def test_a_sheet_may_be_pasted_from_elsewhere(self) -> None:
        rows = ["Stage,d[s],d[a],d[b],d[t]", "1: s,0,3,6,inf", "2: a,0,3,5,9", "3: b,0,3,5,8",
                "4: t,0,3,5,8"]
        for sheet in ("trace:,,,,\n" + "\n".join(rows),
                      "\n".join(",," + row for row in rows).replace(",", "\t"),
                      "trace:\v\u2003s: a=3, b=6\u2028 a: \u200eb=5, t=9\v b: t=8\v t: none"):
            self.assertIn("1 of 1", self.output("check", FIRST, "-", "--set", 'ask={"trace": 1}',
                                                input=sheet))
        self.assertIn("1 of 1", self.output("check", FIRST, "-", "--set", "ask=cost",
                                            input='/* Mine */\xa0{"answers": {"cost": 8}}'))

    def test_a_hint_holds_no_right_value(self) -> None:
        for form in ("text", "json"):
            arguments = ("check", FIRST, "-", "--set", "ask=cost", "--format", form)
            self.assertIn("8", run(*arguments, input="cost: 9").stdout)
            hint = run(*arguments, "--hint", input="cost: 9").stdout
            self.assertNotIn("8", hint)
            self.assertIn("stopped-at-discovery", hint)


class Files(CliTest):
    def test_every_usual_encoding_gives_the_same_result(self) -> None:
        text = FIRST.read_text().replace('"a"', '"é"')
        expected = self.output("solve", "-", input=text)
        for encoding in ("utf-8-sig", "utf-16", "utf-32"):
            path = self.folder / "problem.json"
            path.write_text(text, encoding=encoding, newline="\r\n")
            self.assertEqual(self.output("solve", path), expected, encoding)
        for encoding in ("utf-16-be", "cp1252", "cp1250", "mac-roman"):
            path.write_text(text, encoding=encoding, newline="\r\n")
            self.assert_refused("save the file as UTF-8, or name its encoding", "solve", path)
            self.assertEqual(self.output("solve", path, "--encoding", encoding), expected, encoding)

    def test_the_encoding_reaches_every_file_of_a_class(self) -> None:
        problem = {"kind": "quiz", "type": "choose-one", "question": "Who?",
                   "choices": ["Wałęsa", "Żak"], "answer": "Wałęsa"}
        files = {"q.json": json.dumps(problem, ensure_ascii=False),
                 "hw.json": '{"kind": "assignment", "problems": [{"id": "p1", "file": "q.json"}]}',
                 "roster.csv": "id,name\n7,Wałęsa\n", "7.txt": "[p1]\nanswer: Wałęsa\n"}
        for name, text in files.items():
            (self.folder / name).write_text(text, encoding="cp1250")
        command = ("grade", "hw.json", "7.txt", "--roster", "roster.csv", "--out", "out")
        self.assert_refused("is not UTF-8", *command, cwd=self.folder)
        self.output(*command, "--encoding", "windows-1250", cwd=self.folder)
        [row] = rows_in(self.folder / "out/grades.csv")
        self.assertEqual((row["name"], row["total"]), ("Wałęsa", "1"))

    def test_an_extension_that_names_no_format_is_pointed_out(self) -> None:
        done = run("solve", FIRST, "-o", self.folder / "x.xml")
        self.assertIn("there is no .xml format", done.stderr)
        self.output("solve", FIRST, "-o", self.folder / "x.xml", "--format", "svg")

    def test_a_mesh_may_be_copied_from_a_web_page(self) -> None:
        cube = ROOT / "problems/dcel-link/cube.json"
        copied = self.folder / "cube.off"
        copied.write_text(cube.with_suffix(".off").read_text().replace(" ", "\xa0"), "utf-8")
        self.assertEqual(self.output("solve", cube, "--answers-only", f"--set=mesh.file={copied}"),
                         self.output("solve", cube, "--answers-only"))

    def test_a_node_of_a_graph_file_that_is_spelt_in_two_ways_is_refused(self) -> None:
        problem = '{"start": "Ash", "graph": {"file": "roads.csv"}}'
        for spelling in ("ASH", "Ash.", "Ａｓｈ"):
            (self.folder / "roads.csv").write_text(f"from,to,weight\nAsh,Elm,6\n{spelling},Oak,2\n")
            self.assert_refused(f'"{spelling}" is almost "Ash"', "astar-trace", "-", input=problem,
                                cwd=self.folder)

    def test_the_extension_chooses_the_format(self) -> None:
        self.assertEqual(self.output("solve", FIRST, "-o", self.folder / "key.JSON"), "")
        self.assertEqual(json.loads((self.folder / "key.JSON").read_bytes())["answers"]["cost"], 8)

    def test_a_failed_run_leaves_the_old_output(self) -> None:
        key = self.folder / "key.txt"
        key.write_text("old")
        self.assert_refused("no node", "solve", FIRST, "--set", "goal=z", "-o", key)
        self.assert_refused("cannot write", "solve", FIRST, "-o", key,
                            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99)))
        self.assertEqual(key.read_text(), "old")
        self.assertEqual(list(self.folder.iterdir()), [key])

    def test_the_problem_is_not_overwritten(self) -> None:
        path = self.folder / "problem.json"
        path.write_bytes(FIRST.read_bytes())
        self.assert_refused("would overwrite", "solve", path, "-o", path)

    def test_a_full_device_fails_and_a_closed_pipe_does_not(self) -> None:
        self.assert_refused("No space left", "solve", FIRST, "-o", "/dev/full")
        with open("/dev/full", "wb") as full:
            self.assert_refused("No space left", "solve", FIRST, stdout=full)
        reader, writer = os.pipe()
        os.close(reader)
        self.output("solve", FIRST, stdout=writer)
        os.close(writer)


if __name__ == "__main__":
    unittest.main()
