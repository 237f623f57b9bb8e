#!/usr/bin/python3
"""Holds each format to the program that reads it: pdflatex, Chromium, cmark-gfm, an XML parser."""

import html
import json
import os
import re
import subprocess
import unittest
import urllib.parse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

from browser import start_browser
from cli_test import FIRST, PROGRAM, ROOT, CliTest

PROBLEMS = ROOT / "problems"
ASSIGNMENTS = [path for path in sorted(PROBLEMS.glob("assignments/*.json"))
               if re.search(r'"kind":\s*"assignment"', path.read_text())]
EXAMPLES = [sorted(folder.glob("*.json")) for folder in sorted(PROBLEMS.iterdir())
            if folder.is_dir() and folder.name != "assignments"]
TITLE = r"50% of a_b & \input{x} <script> #1 José"
STATEMENT = "1. office \"q\" it's -- --- !` ?` ~a~ ^ $5$ | *b* [c](d) &amp; www.e.org/f_g"
NAMES = ["a_b", "<i>", "}%", "$x|y"]


def tool(*command: str | Path, **options: Any) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace",
                          check=False, **options)


class FormatTest(CliTest):
    def write(self, name: str, *arguments: str | Path) -> Path:
        done = tool(PROGRAM, *arguments, "-o", self.folder / name)
        # A sheet tells its author of the key's warnings.
        errors = re.sub(r'showwork: warning: problem ".*\n', "", done.stderr)
        self.assertEqual((done.returncode, done.stdout, errors), (0, "", ""))
        return self.folder / name

    def problem(self, name: str, **keys: Any) -> Path:
        (self.folder / name).write_text(json.dumps(keys))
        return self.folder / name

    def awkward_problem(self) -> Path:
        return self.problem("awkward.json", kind="astar-trace", title=TITLE, statement=STATEMENT,
                            edges=[[a, b, 1] for a, b in zip(NAMES, NAMES[1:])],
                            start=NAMES[0], goal=NAMES[-1])

    def assert_as_typed(self, text: str) -> None:
        for typed in (TITLE, STATEMENT, " → ".join(NAMES)):
            self.assertIn(typed, " ".join(text.split()))


class Latex(FormatTest):
    def compile(self, source: Path) -> str:
        """The text of the PDF, which must come of one run, with no flaw and no bitmap font."""
        done = tool("pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error",
                    source.name, cwd=self.folder)
        self.assertEqual(done.returncode, 0, done.stdout[-1500:])
        log = source.with_suffix(".log").read_text(errors="replace")
        self.assertEqual(re.findall("^(?:Overfull|Missing character).*", log, re.M), [], source)
        self.assertNotIn("Type 3", tool("pdffonts", source.with_suffix(".pdf")).stdout)
        return tool("pdftotext", "-layout", source.with_suffix(".pdf"), "-").stdout

    def test_every_example_compiles_and_fits_the_page(self) -> None:
        sources = [self.write(f"{files[0].parent.name}.tex", "solve", *files) for files in EXAMPLES]
        sources += [self.write(f"{path.stem}-{command}.tex", command, path)
                    for path in ASSIGNMENTS for command in ("sheet", "key", "blank")]
        with ThreadPoolExecutor(2) as pool:
            self.assertTrue(all(pool.map(self.compile, sources)))

    def test_a_blank_sheet_and_a_report_compile(self) -> None:
        self.assertIn("Name:", self.compile(self.write("blank.tex", "blank", FIRST)))
        report = self.write("report.tex", "check", FIRST, self.write("key.txt", "solve", FIRST))
        self.assertIn("Verdict", self.compile(report))

    def test_a_page_that_is_all_room_for_working_says_so(self) -> None:
        for room in (30, 40):
            prose = {"kind": "quiz", "type": "prose", "question": "Why?"}
            path = self.problem("rooms.json", kind="assignment", problems=[
                {"id": "1", "problem": prose, "room": 2 * room}, {"id": "2", "problem": prose}])
            pages = self.compile(self.write("rooms.tex", "sheet", path)).split("\f")[:-1]
            for page in pages:
                self.assertRegex(page, "Problem|Room for working")
            self.assertNotIn("Room for working", pages[0])

    def test_text_comes_out_as_typed(self) -> None:
        self.assert_as_typed(self.compile(self.write("key.tex", "solve", self.awkward_problem())))

    def test_a_character_is_either_set_or_warned_of(self) -> None:
        blocks = [(0xA1, 0x220), (0x391, 0x3D6), (0x2010, 0x2028), (0x2030, 0x209A),
                  (0x2100, 0x2310), (0x25A0, 0x2610), (0x27E8, 0x27EA)]
        letters = " ".join(chr(code) for first, end in blocks for code in range(first, end))
        problem = self.problem("all.json", kind="fractal-dim", copies=4, scale="1/3",
                               title="Łódź 中", statement=letters)
        done = tool(PROGRAM, "solve", problem, "-o", self.folder / "all.tex")
        self.assertRegex(done.stderr, r"warning: pdflatex cannot set .* U\+")
        self.assertRegex(self.compile(self.folder / "all.tex"), r"Łódź\s+U\+4E2D")

    def test_what_is_long_or_wide_is_broken_and_not_lost(self) -> None:
        names = [f"room{i}" for i in range(70)] + ["W" * 150]
        chain = self.problem("chain.json", kind="astar-trace", start=names[0], goal=names[-1],
                             edges=[[a, b, "1/7"] for a, b in zip(names, names[1:])])
        curve = self.problem("curve.json", kind="fractal-dim", generations=5,
                             lsystem={"axiom": "F", "rules": {"F": "F+F--F+F"}, "angle": 60})
        digits = self.problem("digits.json", kind="fractal-dim", copies=2, scale="0." + "3" * 200)
        text = self.compile(self.write("long.tex", "solve", chain, curve, digits))
        self.assertGreater(len(re.findall(r"^\f? *Stage +f", text, re.M)), 1)
        self.assertIn("70: room69", text)
        self.assertGreater(text.count("F"), 4 ** 5)

    def test_fragments_can_share_a_document(self) -> None:
        fragment = self.write("part.tex", "solve", FIRST, "--fragment").read_text()
        packages = fragment.splitlines()[0].partition(": ")[2]
        (self.folder / "host.tex").write_text(
            rf"\documentclass{{article}}{packages}\begin{{document}}"
            r"\input{part}\input{part}\ifdefined\showworkItem\else Untouched\fi\end{document}")
        text = self.compile(self.folder / "host.tex")
        self.assertEqual((text.count("Answers"), text.count("Untouched")), (2, 1))
        self.assertIn("is for LaTeX", tool(PROGRAM, "solve", FIRST, "--fragment").stderr)


class Pdf(FormatTest):
    def test_only_the_pdf_is_left(self) -> None:
        key = self.folder / "key.pdf"
        done = tool(PROGRAM, "solve", FIRST, "-o", key, env={**os.environ, "TMPDIR": self.folder})
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))
        self.assertEqual(list(self.folder.iterdir()), [key])
        self.assertIn("Manhattan distance", tool("pdftotext", key, "-").stdout)

    def refusal(self) -> str:
        key = self.folder / "key.pdf"
        key.write_text("old")
        done = tool(PROGRAM, "solve", FIRST, "-o", key, env={"PATH": self.folder})
        self.assertEqual((done.returncode, key.read_text()), (2, "old"))
        return done.stderr

    def test_without_tex_it_says_what_to_install(self) -> None:
        self.assertIn("texlive-latex-recommended texlive-pictures", self.refusal())

    def test_a_failure_of_tex_is_passed_on(self) -> None:
        mock = self.folder / "pdflatex"
        mock.write_text('#!/bin/sh\necho "! Run with $*" >page.log\necho half >page.pdf\nexit 1\n')
        mock.chmod(0o755)
        self.assertIn("pdflatex failed: Run with -no-shell-escape", self.refusal())


class Markdown(FormatTest):
    def rendered(self, path: Path) -> str:
        extensions = ("table", "strikethrough", "autolink", "tagfilter")
        return tool("cmark-gfm", "--unsafe", *(word for name in extensions
                                               for word in ("-e", name)), path).stdout

    def test_text_comes_out_as_typed(self) -> None:
        page = self.rendered(self.write("key.md", "solve", self.awkward_problem()))
        self.assert_as_typed(html.unescape(re.sub("<[^>]*>", "", page)))
        self.assertRegex(page, r"<th[^>]*>d\[<span>\$</span>x\|y\]</th>")

    def test_figures_are_files_beside_it(self) -> None:
        page = self.rendered(self.write("my key (1).md", "solve", FIRST))
        images = {self.folder / urllib.parse.unquote(source)
                  for source in re.findall('<img src="([^"]*)"', page)}
        self.assertTrue(images)
        self.assertEqual(images, set(self.folder.glob("*.svg")))

    def test_a_blank_sheet_can_be_filled_in_and_marked(self) -> None:
        asked = ("--set", "ask=order,cost")
        sheet = self.write("sheet.md", "blank", FIRST, *asked)
        self.assertIn('"score": 0,', tool(PROGRAM, "check", FIRST, sheet, *asked,
                                          "--format=json").stdout)
        sheet.write_text(sheet.read_text().replace("\norder:", "\norder: s, a, b, t")
                         .replace("\ncost:", "\ncost: 8"))
        self.write("report.md", "check", FIRST, sheet, *asked)


class Svg(FormatTest):
    def text_of(self, path: Path) -> list[str]:
        return [text.text or "" for text in ElementTree.parse(path).findall(".//{*}text")]

    def test_figures_hold_names_as_typed(self) -> None:
        texts = self.text_of(self.write("key.svg", "solve", self.awkward_problem()))
        self.assertLessEqual({TITLE, *NAMES}, set(texts))

    def test_it_says_when_there_is_no_figure(self) -> None:
        done = tool(PROGRAM, "solve", FIRST, "--answers-only", "-o", self.folder / "key.svg")
        self.assertIn("no figure", done.stderr)
        self.assertEqual(self.text_of(self.folder / "key.svg")[0], "There is no figure to show.")


class Html(FormatTest):
    browser: Any

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def open(self, *problems: Path) -> None:
        self.browser.get(self.write("key.html", "solve", *problems).as_uri())

    def press(self, keys: str) -> None:
        actions: Any = webdriver.ActionChains
        actions(self.browser).send_keys(keys).perform()

    def texts(self, selector: str) -> list[str]:
        return list(self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)",
            selector))

    def figure(self) -> str:
        """All that is seen of the first figure that follows a trace."""
        return str(self.browser.execute_script("""
            return [...document.querySelector("[data-follows] svg").children]
                .filter(mark => getComputedStyle(mark).visibility == "visible")
                .map(mark => mark.getAttribute("d") ?? mark.textContent).join("|")"""))

    def test_text_comes_out_as_typed(self) -> None:
        self.open(self.awkward_problem())
        self.assertEqual(self.browser.title, TITLE)
        self.assert_as_typed(self.texts("main")[0])

    def test_every_example_needs_nothing_else_and_fits_the_window(self) -> None:
        self.open(*(path for files in EXAMPLES for path in files))
        self.assertEqual(self.texts("[src], [href]:not([href^='data:'])"), [])
        self.assertNotRegex(self.browser.page_source, r"@import|url\([^#]")
        self.assertEqual(self.browser.get_log("browser"), [])
        self.assertEqual(self.browser.execute_script("""
            return [document.documentElement, ...document.querySelectorAll(".table")]
                .filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)"""), [])

    def test_the_arrow_keys_step_and_the_figure_follows(self) -> None:
        self.open(FIRST)
        whole = self.figure()
        self.press(Keys.ARROW_RIGHT)
        figures = [self.figure()]
        for stage in ("1: s", "2: a", "3: b", "4: t"):
            self.press(Keys.ARROW_RIGHT)
            self.assertEqual(self.texts(".current td")[0], stage)
            figures.append(self.figure())
        self.assertEqual(len(set(figures)), 5)
        self.press(Keys.ARROW_LEFT * 2)
        self.assertEqual(self.figure(), figures[2])
        self.assertEqual(self.texts(".later td:first-child"), ["3: b", "4: t", "Final"])
        self.press(Keys.ESCAPE)
        self.assertEqual((self.figure(), self.texts(".current, .later")), (whole, []))

    def test_the_keys_go_to_the_trace_in_sight(self) -> None:
        self.open(FIRST, FIRST)
        self.press(Keys.ARROW_RIGHT * 2)
        last = self.browser.find_elements(By.CSS_SELECTOR, ".stepper")[-1]
        self.browser.execute_script("arguments[0].scrollIntoView()", last)
        self.press(Keys.ARROW_RIGHT * 3)
        last.find_elements(By.TAG_NAME, "button")[1].click()
        self.assertEqual(self.texts(".current td:first-child"), ["1: s", "3: b"])

    def test_printing_shows_the_whole_trace(self) -> None:
        self.open(FIRST)
        self.press(Keys.ARROW_RIGHT)
        self.assertTrue(self.texts(".later"))
        self.browser.print_page()
        self.assertEqual(self.texts(".later"), [])


if __name__ == "__main__":
    unittest.main()
