#!/usr/bin/python3
"""Installs and packs the build in SHOWWORK_BUILD, and uses what comes out from another folder."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from cli_test import KINDS, ROOT

BUILD = Path(os.environ["SHOWWORK_BUILD"])


def output(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return str(done.stdout)


class InstalledTest(unittest.TestCase):
    folder: Path
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        output("cmake", "--install", BUILD, "--prefix", cls.folder / "first")
        cls.prefix = (cls.folder / "first").rename(cls.folder / "moved here")

    def assert_works(self, prefix: Path) -> None:
        program = prefix / "bin/showwork"
        self.assertNotIn(str(ROOT).encode(), program.read_bytes())
        work = Path(self.enterContext(tempfile.TemporaryDirectory()))
        assignment = prefix / "share/showwork/problems/assignments/homework.json"
        problem = prefix / "share/showwork/problems/dcel-link/cube.json"
        output(program, "solve", problem, "-o", "key.txt", cwd=work, env={})
        self.assertIn("correct", output(program, "check", problem, "key.txt", cwd=work, env={}))
        output(program, "key", assignment, "--student", "s1", "-o", "s1.txt", cwd=work, env={})
        output(program, "grade", assignment, "s1.txt", "--out", "marks", cwd=work, env={})
        self.assertIn("\ns1,", (work / "marks/grades.csv").read_text())

    def test_the_program_solves_checks_and_grades(self) -> None:
        self.assert_works(self.prefix)

    def test_so_does_the_static_program_in_each_package(self) -> None:
        packages = self.folder / "packages"
        output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", packages, cwd=self.folder)
        output("dpkg-deb", "--extract", *packages.glob("*.deb"), self.folder / "deb")
        shutil.unpack_archive(next(packages.glob("*.tar.gz")), self.folder / "tar")
        for prefix in (self.folder / "deb/usr", next((self.folder / "tar").iterdir())):
            self.assertNotIn("INTERP", output("readelf", "--segments", prefix / "bin/showwork"))
            self.assertTrue((prefix / "share/doc/showwork/LICENSE").is_file())
            self.assert_works(prefix)

    def test_a_program_builds_against_the_library(self) -> None:
        build = self.folder / "consumer"
        output("cmake", "-S", ROOT / "tests/consumer", "-B", build,
               f"-DCMAKE_PREFIX_PATH={self.prefix}")
        output("cmake", "--build", build)
        problems = self.prefix / "share/showwork/problems"
        self.assertEqual(output(build / "consumer", problems), "All as promised.\n")

    def test_every_kind_has_its_schema(self) -> None:
        for kind in [*KINDS, "assignment"]:
            installed = self.prefix / f"share/showwork/schemas/{kind}.schema.json"
            self.assertEqual(json.loads(installed.read_bytes()),
                             json.loads(output(self.prefix / "bin/showwork", "schema", kind)))

    def test_the_man_page_sets_without_warnings(self) -> None:
        done = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou",
                               self.prefix / "share/man/man1/showwork.1"],
                              capture_output=True, encoding="utf-8", check=True)
        self.assertEqual(done.stderr, "")
        for word in [*KINDS, "grade", "--answers-only", "--roster", "NO_COLOR"]:
            self.assertIn(word, done.stdout)

    def test_bash_completes(self) -> None:
        def completed(line: str) -> list[str]:
            script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _showwork;'
                      'echo "${COMPREPLY[@]}"')
            file = self.prefix / "share/bash-completion/completions/showwork"
            return output("bash", "-c", script, file, *line.split(" ")).split()

        self.assertEqual(completed("showwork so"), ["solve"])
        self.assertEqual(completed("showwork example as"), ["astar-trace", "assignment"])
        self.assertEqual(completed("showwork check a b --hi"), ["--hint"])
        self.assertEqual(completed("showwork key a --format l"), ["latex"])
        self.assertEqual(completed("showwork gradescope a --visibility h"), ["hidden"])
        self.assertEqual(completed("showwork example --out as"), [])
        self.assertEqual(completed("showwork solve "), [])  # Which leaves it to files.

    def test_zsh_completes(self) -> None:
        # Completion needs a terminal, so one zsh types at another.
        script = """zmodload zsh/zpty; zpty inner zsh -f -i
            zpty -w inner "fpath=(${(q)1} \\$fpath); autoload compinit; compinit -u -D"
            zpty -w inner 'showwork() { print -r -- "<$*>" }'
            zpty -w inner $'showwork sol\\t--answ\\t--format la\\t'
            zpty -w inner $'showwork example astar\\t'
            zpty -w inner exit; zpty -r inner"""
        typed = output("zsh", "-fc", script, "zsh", self.prefix / "share/zsh/site-functions",
                       cwd=self.folder, timeout=120)
        self.assertIn("<solve --answers-only --format latex>", typed)
        self.assertIn("<example astar-trace>", typed)


if __name__ == "__main__":
    unittest.main()
