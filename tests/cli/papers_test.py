#!/usr/bin/python3
"""Sets papers as an instructor does, and reads them back with poppler."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
import unittest
from pathlib import Path
from typing import Any

from assignments_test import KOCH, SEARCH, AssignmentTest
from cli_test import FIRST, PROGRAM, ROOT, rows_in, run

PAPERS = ROOT / "problems/assignments"
EXAM = PAPERS / "planning-exam.json"


def prose(question: Any, **keys: Any) -> dict[str, Any]:
    return {"kind": "quiz", "type": "prose", "question": question} | keys


def pages_of(pdf: Path) -> list[str]:
    done = subprocess.run(["pdftotext", "-layout", pdf, "-"], capture_output=True,
                          encoding="utf-8", check=True)
    assert not done.stderr, done.stderr
    return [" ".join(page.split()) for page in done.stdout.split("\f")[:-1]]


class PaperTest(AssignmentTest):
    def pages(self, *arguments: str | Path) -> list[str]:
        done = run(*arguments, "-o", self.folder / "paper.pdf")
        self.assertEqual(done.returncode, 0, done.stderr)
        return pages_of(self.folder / "paper.pdf")

    def html(self, *arguments: str | Path) -> str:
        return self.output(*arguments, "--format", "html").split("<main>")[1]

    def words(self, *arguments: str | Path) -> str:
        """What a reader of the HTML sees, without the figures' own labels."""
        page = re.sub(r"<svg.*?</svg>|<script>.*", "", self.html(*arguments), flags=re.S)
        return " ".join(re.sub("<[^>]*>", "", page).replace("&nbsp;", " ").split())

    def asking(self, question: Any, **keys: Any) -> Path:
        return self.assignment({"id": "1", "problem": prose(question)}, markdown=True, **keys)

    def roster(self, count: int) -> Path:
        path = self.folder / "roster.csv"
        path.write_text("id,name\n" + "".join(f"s{i},Pat {i}_& Co\n" for i in range(count)))
        return path


class Wording(PaperTest):
    def test_markdown_is_set(self) -> None:
        page = self.html("sheet", self.asking(
            "*a* **b** `c$d$` $p_a$ costs $5 or $6 <b>x</b>\n\n- one\n- two\n\n"
            "| h |\n|---|\n| $|v|$ |\n\n```\nif ($x$)\n  go\n```"))
        for piece in ("<em>a</em>", "<strong>b</strong>", "<code>c$d$</code>", "$5 or $6",
                      "<msub><mi>p</mi><mrow><mi>a</mi></mrow></msub>", "&lt;b&gt;x", "<li>",
                      "<th>h</th>", "<mi>v</mi>", "if ($x$)\n  go"):
            self.assertIn(piece, page)

    def test_text_stays_text_but_keeps_its_lines(self) -> None:
        path = self.assignment({"id": "1", "problem": prose("*a* $b$ {{c}}\n  indented")})
        self.assertIn("*a* $b$ {{c}}\n  indented", self.output("sheet", path))
        self.assertIn("{{c}}<br>\n&ensp;&ensp;indented", self.html("sheet", path))

    def test_every_known_command_compiles(self) -> None:
        tables = (ROOT / "lib/output/authored/tex_commands.cpp").read_text()
        formulas = [r"\left\{\begin{aligned} [a] &= 1 \\ [b] &= \sqrt[3]{2}\end{aligned}\right.",
                    r"a \not= b'^2 \text{ 5\% of a_b} \bigl( 90° ≤ é \bigr) \sum\limits_1^n"]
        for title, table in re.findall(r'string_view tex_(\w+) =(.*?");', tables, re.S):
            words = "".join(re.findall(r'"(.*)"', table)).split()
            formulas += [f"a \\{word}{{B}}" + ("" if title == "spaces" else "_1")
                         for word in words[::1 if title in ("functions", "fonts") else 2]]
        self.assertGreater(len(formulas), 200)
        path = self.asking(" ".join(f"${formula}$" for formula in formulas))
        self.assertIn("5% of a_b", self.pages("sheet", path)[0])

    def test_mathematics_in_a_terminal(self) -> None:
        sheet = self.output("sheet", self.asking(r"$x_1^2 \le \frac{a+b}{2} - \sqrt{\alpha}$"))
        self.assertIn("x₁² ≤ (a + b)/2 − √α", sheet)

    def test_bad_mathematics_is_an_error_at_its_line(self) -> None:
        path = self.asking({"file": "q.md"})
        for formula, message in ((r"\input{x}", r"\input is not known"), ("a^1^2", "second script"),
                                 (r"\text{\def}", "cannot hold a command"), ("{a", "expected }"),
                                 ("a}", "closes nothing"), ("{" * 99, "too deeply"),
                                 (r"\begin{document}", "environment"), ("{{radius}}", "no value")):
            (self.folder / "q.md").write_text(f"One.\n\nTwo ${formula}$.")
            self.assert_refused(message, "sheet", path)
            self.assert_refused("q.md:3:", "sheet", path)
        self.assertRegex(run("sheet", self.asking("é\n$\\oops$")).stderr, r"\\\\oops")

    def test_a_statement_quotes_its_own_variant_and_refers_to_figures(self) -> None:
        shutil.copy(PAPERS / "figures/logo.png", self.folder / "badge.png")
        path = self.assignment({
            "id": "1", "generate": {"kind": "window-offset"},
            "statement": "See {{figure}} and {{figure:badge}}.\n\n![Ours](badge.png)",
            "parts": [{"id": "1a"}, {"id": "1b", "problem": prose("Why from {{start}}?")}]},
            markdown=True)
        for student in ("ann", "bob"):
            x, y = self.json("key", path, "--student", student)["problems"][0]["problem"]["start"]
            sheet = self.words("sheet", path, "--student", student)
            for piece in ("See Figure 2 and Figure 1.", "Figure 1: Ours", f"Why from ({x}, {y})?"):
                self.assertIn(piece, sheet)
        for extension in ("tex", "md"):
            self.output("sheet", path, "-o", self.folder / f"out.{extension}")
        self.assertEqual(len(list(self.folder.glob("*.png"))), 3)

    def test_bad_images_and_references(self) -> None:
        for message, question in (("cannot read", "![](absent.png)"),
                                  ("PNG or JPEG", "![](hw.json)"),
                                  ("no network", "![](https://example.org/a.png)"),
                                  ("no figure", "{{figure:x}}")):
            self.assert_refused(message, "sheet", self.asking(question), "--format", "html")

    def test_the_author_chooses_what_is_added(self) -> None:
        signs = {"data": "Edges to", "figure": "Figure 1", "task": "Give the cost",
                 "conventions": "alphabetically", "h_values": "-value beside it|h\\(u\\) 7"}
        for hidden in signs:
            entry = {"id": "1", "file": str(FIRST), "set": {"ask": ["cost"]}}
            sheet = self.words("sheet", self.assignment(entry, show={hidden: False}))
            absent = {key for key, sign in signs.items() if not re.search(sign, sheet)}
            self.assertEqual(absent, {hidden})

    def test_nothing_is_said_twice(self) -> None:
        self.assertEqual(self.words("sheet", self.assignment(SEARCH)).count("alphabetically"), 1)
        entry = {"id": "1", "file": str(ROOT / "problems/cobstacle/quadrilateral-and-square.json"),
                 "statement": "B has corners (3,4), (5,3), (6,5), (4,6)."}
        sheet = self.words("sheet", self.assignment(entry))
        self.assertNotIn("(5, 3)", sheet)
        self.assertIn("(1, 2)", sheet)


class Layout(PaperTest):
    def test_the_midterm_fits_its_pages(self) -> None:
        for command, most in (("sheet", 7), ("key", 10)):
            pages = self.pages(command, PAPERS / "midterm.json", "--student", "ann")
            self.assertLessEqual(len(pages), most)
            for number, page in enumerate(pages, 1):
                self.assertIn(f"Page {number} of {len(pages)}", page)
                self.assertIn("ann", page[:200])
                self.assertNotRegex(page, "outer=|edge_neighbors|cobstacles")

    def test_numbers_labels_and_shares(self) -> None:
        parts = [{"id": "x", "parts": [{"id": "y"}, {"id": "z"}]}, {"id": "w"}]
        path = self.assignment({"id": "c", "label": "Challenge", "problem": KOCH},
                               {"id": "k", "points": 1, "problem": KOCH, "parts": parts})
        sheet = self.words("sheet", path)
        self.assertRegex(sheet, r"Challenge\..*Problem 1\. \(1 point\).*\(a\) \(i\).*\(ii\).*\(b\)")
        self.assertNotIn("0.33", sheet + self.words("key", path))
        self.assertIn("this is 1(a)(ii).", self.output("blank", path))

    def test_a_number_is_never_the_id_of_another_problem(self) -> None:
        path = self.assignment({"id": "intro", "problem": KOCH}, {"id": "1", "problem": KOCH})
        self.assertRegex(self.words("sheet", path), r"Problem intro\..*Problem 1\.")

    def test_homework_has_room_only_if_asked(self) -> None:
        self.assertNotIn("to-fill", self.html("sheet", self.assignment(SEARCH, style="homework")))
        path = self.assignment(SEARCH | {"room": True}, style="homework")
        self.assertEqual(self.html("sheet", path).count("to-fill"), 2)

    def test_the_authors_stationery(self) -> None:
        path = self.asking("Why?", paper="a4", course="G_1", stylesheet="p{}</style><i>",
                           preamble=r"\AtBeginDocument{\noindent Draft\par}")
        self.assertRegex(self.pages("sheet", path)[0], "Draft G_1")
        self.assertIn(b"A4", subprocess.check_output(["pdfinfo", self.folder / "paper.pdf"]))
        self.assertIn(r"p{}<\/style>", self.output("sheet", path, "--format", "html"))

    def test_all_of_the_above_is_last_and_stored_labels_stay(self) -> None:
        quiz = {"kind": "quiz", "type": "choose-one", "question": "?", "shuffle": True,
                "choices": ["one", "two", "six", "All of the above"], "answer": "two"}
        for seed in range(8):
            def solved(**keys: Any) -> Any:
                return self.json("solve", "-", input=json.dumps(quiz | {"seed": seed} | keys))
            items = [step["text"] for step in solved()["steps"] if step["type"] == "item"]
            self.assertIn("All of the above", items[-1])
            self.assertEqual(solved()["answers"],
                             solved(choices=["one", "two", "six", "x"])["answers"])
            self.assertIn("(d) All of the above", str(solved(keep_last=1)))
        path = self.assignment({"id": "1", "problem": quiz | {"shuffle": False}})
        self.assertIn("(B) two", self.words("sheet", path))
        self.assertEqual(self.check(path, "Problem 1\nanswer: B")["score"], 1)


class Keys(PaperTest):
    def test_brief_full_and_for_students(self) -> None:
        path = ROOT / "problems/cobstacle/three-rectangles.json"
        self.assertEqual(self.html("key", path).count("<svg"), 1)
        self.assertGreater(self.html("key", path, "--working", "full").count("<svg"), 5)
        self.assertIn("Rubric", self.words("key", path))
        self.assertNotRegex(self.words("key", path, "--no-rubric"), "Rubric|mistake")

    def test_a_warning_is_for_its_own_part_and_reaches_the_author(self) -> None:
        path = self.assignment({
            "id": "1", "file": str(FIRST), "set": {"heuristic_scale": 9},
            "parts": [{"id": "1a", "set": {"algorithm": "dijkstra"}}, {"id": "1b"}]})
        self.assertEqual(self.words("key", path).count("is not admissible"), 1)
        done = run("sheet", path)
        self.assertRegex(done.stderr, r'problem "1b": .*\(inadmissible-heuristic\)')
        self.assertNotIn('"1a"', done.stderr)
        self.assertNotIn("admissible", done.stdout)

    def test_pseudocode_avoids_the_names_in_the_mesh(self) -> None:
        mesh = {"vertices": {"a": [0, 0], "e": [4, 0], "c": [0, 4]}, "faces": [["a", "e", "c"]]}
        problem = {"kind": "dcel-link", "mesh": mesh, "link": "a"}
        key = self.output("key", "-", input=json.dumps(problem))
        self.assertIn("edge = edge.prev.twin", key)

    def test_a_practice_set_has_its_answers_at_the_back(self) -> None:
        pages = self.pages("worksheet", "fractal-dim", "intercept", "--count", "3", "--seed", "1")
        self.assertEqual(re.findall(r"Problem (\d)", " ".join(pages)), ["1", "2", "3"])
        self.assertRegex(pages[-1], r"Answers 1\. .* 2\. .* 3\. ")


class Marks(PaperTest):
    def test_extra_credit_is_on_top_of_the_total(self) -> None:
        path = self.assignment({"id": "1", "points": 4, "problem": KOCH, "parts": [
            {"id": "1a"}, {"id": "1b", "points": 2, "extra_credit": True}]})
        key = self.output("key", path)
        report = self.check(path, key)
        self.assertEqual((report["score"], report["max_score"]), (6, 4))
        self.assertEqual(run("check", path, "-", input="Problem 1a\n1.26").returncode, 0)
        self.assertEqual(run("check", path, "-", input="Problem 1b\n1.26").returncode, 1)
        (self.folder / "ann.txt").write_text(key)
        self.output("grade", path, self.folder / "ann.txt", "--out", self.folder / "out")
        self.assertEqual(rows_in(self.folder / "out/grades.csv")[0]["total"], "6")
        self.assertIn("Out of 4", (self.folder / "out/summary.txt").read_text())

    def test_any_legal_path(self) -> None:
        problem = {"kind": "cobstacle", "robot": {"rectangle": [0, 0, 1, 1]}, "start": [0, 0],
                   "obstacles": [{"rectangle": [3, -1, 4, 2]}], "goal": [6, 0], "ask": ["path"]}
        for any_path, height, score in ((True, 9, 1), (False, 9, 0.5), (True, 1, 0)):
            path = self.assignment({"id": "1", "problem": problem | {"any_path": any_path}})
            sheet = f"Problem 1\npath: (0, 0) -> (0, {height}) -> (6, {height}) -> (6, 0)"
            self.assertEqual(self.check(path, sheet)["score"], score)

    def test_a_requirement_holds_and_changes_only_the_variants_that_miss_it(self) -> None:
        entry = {"id": "1", "generate": {"kind": "astar-trace", "nodes": 7},
                 "set": {"heuristic_scale": 2}}
        required = entry | {"require": {"warnings": ["not-shortest"]}}
        kept = set()
        for student in "abcdefgh":
            free, bound = (
                self.json("key", self.assignment(one), "--student", student)["problems"][0]
                for one in (entry, required))
            self.assertGreater(bound["answers"]["cost"], bound["answers"]["shortest_cost"])
            missed = free["answers"]["cost"] > free["answers"]["shortest_cost"]
            self.assertEqual(free == bound, missed)
            kept.add(missed)
        self.assertEqual(kept, {True, False})
        fixed = {"id": "1", "file": str(FIRST), "require": {"answers": {"cost": 9}}}
        self.assert_refused("cost is 8", "sheet", self.assignment(fixed))

    def test_anybody_may_hand_in_any_version_but_must_show_which(self) -> None:
        path = self.assignment(SEARCH, versions=3)
        keys = [self.output("key", path, "--version", letter, "--answers-only") for letter in "ABC"]
        self.assertEqual(len({key.split("Problem")[1] for key in keys}), 3)
        (self.folder / "in").mkdir()
        for number, key in enumerate([*keys, re.sub("Fingerprint: .*", "", keys[0])]):
            (self.folder / f"in/s{number}.txt").write_text(key)
        self.output("grade", path, self.folder / "in", "--out", self.folder / "out")
        rows = rows_in(self.folder / "out/grades.csv")
        self.assertEqual([(row["total"], row["status"]) for row in rows],
                         [("10", "graded")] * 3 + [("", "review")])
        self.assertEqual(self.check(path, keys[2])["score"], 10)


class Handout(PaperTest):
    def test_papers_keys_and_a_file_for_the_printer(self) -> None:
        essay = {"id": "q", "problem": prose("Why?", answer="Secret"), "room": 40}
        path = self.assignment(SEARCH, essay)
        out = self.folder / "out"
        self.output("handout", path, "--roster", self.roster(3), "--format", "pdf", "--out", out,
                    "--for-printer", "--jobs", "2")
        printed = []
        for row in rows_in(out / "students.csv"):
            pages = pages_of(out / row["questions"])
            self.assertTrue(all(row["name"] in page and "Secret" not in page for page in pages))
            own = self.json("sheet", path, "--student", row["student"])
            self.assertIn(own["fingerprint"], pages[0])
            self.assertIn(f"Page {len(pages)} of {len(pages)}", pages[-1])
            self.assertIn("Secret", pages_of(out / row["key"])[-1])
            printed += pages + [""] * (len(pages) % 2)
        self.assertEqual(pages_of(out / "print.pdf"), printed)
        self.output("handout", path, "--roster", self.roster(3), "--out", out, "--no-keys")
        self.assertEqual(list(out.glob("keys/*.pdf")), [])

    def test_versions_need_no_roster(self) -> None:
        self.output("handout", EXAM, "--out", self.folder, "--format", "html")
        self.assertEqual(sorted(file.name for file in self.folder.glob("keys/*.html")),
                         [f"version-{letter}.key.html" for letter in "ABC"])

    def test_it_leaves_nothing_when_it_is_stopped(self) -> None:
        scratch = self.folder / "scratch"
        scratch.mkdir()
        with subprocess.Popen([PROGRAM, "handout", self.assignment(SEARCH), "--format", "pdf",
                               "--roster", self.roster(500), "--out", self.folder / "out"],
                              env=os.environ | {"TMPDIR": str(scratch)}) as process:
            while process.poll() is None and not list(scratch.glob("*/page.log")):
                time.sleep(0.01)
            process.terminate()
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assertEqual(list(scratch.iterdir()), [])
        self.assertFalse((self.folder / "out").exists())


if __name__ == "__main__":
    unittest.main()
