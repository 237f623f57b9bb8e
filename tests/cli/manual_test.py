#!/usr/bin/python3
"""Follows the README and each page of the manual as a new user would."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from cli_test import PROGRAM, ROOT, SMALL_CLASS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# A line of a block of code that runs the program, with the lines that continue it.
COMMAND = re.compile(r"^ *((?:\./run|showwork) (?:.*\\\n)*.*)$", re.MULTILINE)
# What the pages suppose that their reader has, and a sample that stands in for it.
OWN_FILES = {"hw.json": "homework.json", "gradebook.csv": "canvas-roster.csv",
             "worksheet.csv": "canvas-roster.csv"}
OWN_ZIPS = ["submissions", "download"]


def commands_in(page: Path) -> list[str]:
    text = page.read_text()
    blocks = re.findall(r"^ *```(?:sh)?\n(.*?)^ *```$|^ *```\w+\n.*?^ *```$|^(    \./run [^\n]*)",
                        text, re.MULTILINE | re.DOTALL)
    return [command for block in blocks for command in COMMAND.findall("".join(block))]


def anchors_of(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def output_of(self, page: Path) -> str:
        """Runs the page's commands in order, in a folder that looks like a clone."""
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(ROOT / "problems", folder / "problems")
        for name, sample in OWN_FILES.items():
            shutil.copy(SMALL_CLASS / sample, folder / name)
        for name in OWN_ZIPS:
            shutil.make_archive(str(folder / name), "zip", SMALL_CLASS / "submissions")
        for name in ("run", "showwork"):
            (folder / name).symlink_to(PROGRAM)
        printed = ""
        for command in commands_in(page):
            if " gradescope " in command and "SHOWWORK_SANITIZED" in os.environ:
                continue  # Only a static program can go into an autograder.
            done = subprocess.run(
                ["bash", "-o", "pipefail", "-c", command], cwd=folder, capture_output=True,
                encoding="utf-8", env=os.environ | {"PATH": f"{folder}:{os.environ['PATH']}"},
                stdin=subprocess.DEVNULL, check=False)
            # The reader fills the sheet in; left blank, it loses marks.
            self.assertIn(done.returncode, (0, 1) if " check " in command else (0,),
                          f"{command}\n{done.stderr}")
            printed += done.stdout
        return printed

    def test_every_command_works(self) -> None:
        for page in PAGES:
            with self.subTest(page.name):
                self.output_of(page)

    def test_each_kind_has_a_command_on_its_page_and_a_line_among_the_topics(self) -> None:
        for page in (ROOT / "docs/kinds").glob("*.md"):
            self.assertTrue(commands_in(page), page.name)
            self.assertIn(f"(kinds/{page.name})", (ROOT / "docs/topics.md").read_text())

    def test_the_readme_shows_what_is_printed(self) -> None:
        shown = re.findall(r"^```text\n(.*?)^```$", PAGES[0].read_text(), re.MULTILINE | re.DOTALL)
        printed = self.output_of(PAGES[0])
        for paragraph in "\n".join(shown).split("\n\n"):
            self.assertIn(paragraph, printed)
        self.assertTrue(shown)

    def test_every_link_leads_somewhere(self) -> None:
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))


if __name__ == "__main__":
    unittest.main()
