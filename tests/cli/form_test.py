#!/usr/bin/python3
"""Fills in the HTML form in Chromium, and marks what it saves."""

import json
import unittest
from pathlib import Path
from typing import Any

from selenium.webdriver.common.keys import Keys

from browser import BrowserTest
from cli_test import FIRST, KINDS, ROOT, rows_in, run

SQUARE = {"kind": "cobstacle", "robot": [[0, 0], [1, 0], [1, 1], [0, 1]],
          "obstacles": [{"name": "B", "rectangle": [3, 2, 5, 4]}], "ask": ["cobstacles"]}


def label(text: str) -> str:
    """Where the figure has that text."""
    return f"""(box => [box.x + box.width / 2, box.y + box.height / 2])(
        [...svg.querySelectorAll("text")].find(e => e.textContent == "{text}").getBBox())"""


def corner(x: int, y: int) -> str:
    """Read off the numbers on the axes, of which those below come first."""
    numbers = """[...svg.querySelectorAll("text[font-size='7']")]"""
    return f"""[{numbers}.find(e => e.textContent == "{x}").getAttribute("x"),
                {numbers}.findLast(e => e.textContent == "{y}").getAttribute("y") - 2]"""


class Form(BrowserTest):
    def file(self, name: str, content: Any) -> Path:
        (self.folder / name).write_text(json.dumps(content))
        return self.folder / name

    def open(self, *arguments: str | Path) -> None:
        form = self.folder / f"form-{len(list(self.folder.iterdir()))}.html"
        self.output("blank", *arguments, "-o", form)
        self.browser.get(form.as_uri())

    def values(self, selector: str = "") -> list[str]:
        return [box.get_property("value") for box in self.find_all(f"{selector} .field textarea")]

    def verdicts(self, *problem: str | Path) -> list[str]:
        report = json.loads(run("check", *problem, self.downloaded("Save"), "--format=json").stdout)
        problems = report.get("problems", [report])
        return [part["verdict"] for one in problems for part in one["parts"]]

    def homework(self, *problems: Any, **keys: Any) -> Path:
        return self.file("hw.json", {"kind": "assignment", **keys, "problems": [
            {"id": f"p{i + 1}", **(one if "generate" in one else {"problem": one})}
            for i, one in enumerate(problems)]})

    def test_a_trace_grows_by_rows_survives_a_reload_and_opens_again(self) -> None:
        problem = (FIRST, "--set", 'ask=["trace", "admissible"]')
        self.open(*problem)
        self.assertEqual(self.values(), ["", ""])
        self.find(".field textarea").send_keys("")
        cells = ["s", "a=3, b=6", "a", "b=5, t=9", "b", "t=8", "t", ""]
        self.type(Keys.ENTER.join(cells))
        self.press("yes")
        self.browser.refresh()
        self.assertEqual(self.values(), [*cells, "", ""])
        self.assertEqual(self.verdicts(*problem), ["correct", "correct"])

        saved = self.downloaded("Save")
        self.new_tab()
        self.open(*problem)
        self.assertEqual(self.values(), ["", ""])
        self.open_files(saved)
        self.wait_for("Opened answers.json")
        self.assertEqual(self.values(), [*cells, "", ""])
        self.press("Type it as text")
        self.assertEqual(self.verdicts(*problem), ["correct", "correct"])

    def test_paths_edges_and_corners_are_clicked_on_the_figure(self) -> None:
        graph = json.loads(FIRST.read_text())
        facts = {"kind": "graph-facts", "nodes": graph["nodes"], "edges": graph["edges"]}
        homework = self.homework(graph | {"ask": ["path"]}, facts | {"ask": ["cheapest"]}, SQUARE)
        self.open(homework)
        for problem in ("p1", "p2", "p3"):
            self.press("Click on the figure", f"[data-id={problem}]")
        for node in "sat":
            self.click_at("[data-id=p1] .picker svg", label(node))
        self.press("Undo click", "[data-id=p1]")
        for node in "bt":
            self.click_at("[data-id=p1] .picker svg", label(node))
        self.click_at("[data-id=p2] .picker svg",
                      f"{label('b')}.map((b, i) => 0.6 * b + 0.4 * {label('a')}[i])")
        self.find("[data-id=p3] textarea").send_keys("B")
        # The unit square's reflection adds 1 on the left of the block, and 1 below it.
        for x, y in ((2, 1), (5, 1), (5, 4), (2, 4)):
            self.click_at("[data-id=p3] .picker svg", corner(x, y))
        self.assertEqual(self.values()[:4], ["s -> a -> b -> t", "(b, a)", "B",
                                             "(2, 1), (5, 1), (5, 4), (2, 4)"])
        self.assertEqual(self.verdicts(homework), ["correct"] * 3)

    def test_choices_are_buttons(self) -> None:
        quiz = {"kind": "quiz", "question": "Which?", "shuffle": False}
        homework = self.homework(
            quiz | {"type": "choose-one", "choices": ["one", "two"], "answer": "two"},
            quiz | {"type": "choose-all", "choices": ["x", "y", "z"], "answer": ["x", "z"]},
            quiz | {"type": "matching", "pairs": [["cat", "mew"], ["dog", "bark"]]})
        self.open(homework)
        self.assertEqual(self.values(), [])
        for option, within in (("b", "p1]"), ("none", "p2]"), ("a", "p2]"), ("c", "p2]"),
                               ("b", "p3] .match:first-child"), ("a", "p3] .match:last-child")):
            self.press(option, f"[data-id={within}")
        self.assertEqual(self.verdicts(homework), ["correct"] * 3)

    def test_code_has_a_monospaced_box_that_keeps_its_indentation(self) -> None:
        quiz = self.file("p.json", {"kind": "quiz", "type": "prose", "question": "Write it."})
        page = self.output("blank", quiz, "--format=html")
        form = self.folder / "form.html"
        code = '"form": "text", "is_code": true, "takes_lines": true,'
        form.write_text(page.replace('"form": "text",', code))
        self.browser.get(form.as_uri())
        box = self.find(".field textarea")
        box.send_keys("do {\n  a\nb\n", Keys.BACKSPACE * 2, "}")
        self.assertIn("monospace", box.value_of_css_property("font-family"))
        self.assertEqual(json.loads(self.downloaded("Save").read_text())["answers"],
                         {"prose": "do {\n  a\n  b\n}"})

    def test_every_answer_of_every_example_passes_through_its_field(self) -> None:
        for some in (KINDS[::2], KINDS[1::2]):
            paths = [path for kind in some for path in sorted(ROOT.glob(f"problems/{kind}/*.json"))]
            solved = json.loads(self.output("solve", *paths, "--format=json"))
            homework = self.file("hw.json", {"kind": "assignment", "problems": [
                {"id": f"p{i}", "file": str(path), "set": {"ask": list(solved[i]["exact"])}}
                for i, path in enumerate(paths)]})
            # An assignment may shuffle its choices, so the answers are those of its own key.
            keys = json.loads(self.output("key", homework, "--format=json"))["problems"]
            key = self.file("key.json", {"answers": {one["id"]: one["exact"] for one in keys}})
            self.set_screen(360)
            self.open(homework)
            self.assertEqual(set(self.browser.execute_script(
                "return [...document.querySelectorAll('textarea')].map(e => e.value)")), {""})
            self.open_files(key)
            self.wait_for("Opened key.json", ".bar")
            self.assert_fits_and_is_labelled()
            report = run("check", homework, self.downloaded("Save", ".bar"), "--format=json").stdout
            self.assertEqual([(paths[i].name, part["name"], part["feedback"])
                              for i, one in enumerate(json.loads(report)["problems"])
                              for part in one["parts"] if part["verdict"] not in
                              ("correct", "manual")], [])

    def test_a_class_gets_forms_and_what_they_save_is_graded(self) -> None:
        homework = self.homework({"generate": {"kind": "fractal-dim"}, "set": {"ask": ["copies"]},
                                  "points": 3}, seed=987654321)
        roster = self.folder / "roster.csv"
        roster.write_text("id,name\nann,Ann\nbob,Bob\ncy,Cy\n")
        self.output("handout", homework, "--roster", roster, "--out", self.folder / "out",
                    "--format=html")
        forms = {row["student"]: self.folder / "out" / row["questions"]
                 for row in rows_in(self.folder / "out/students.csv")}
        saved = []
        for student, slip in (("ann", 0), ("bob", 1)):
            self.assertNotIn("987654321", forms[student].read_text())
            self.browser.get(forms[student].as_uri())
            self.assertEqual(self.values(), [""])
            key = json.loads(self.output("key", homework, "--student", student, "--format=json"))
            self.find(".field textarea").send_keys(key["problems"][0]["answers"]["copies"] + slip)
            saved.append(self.downloaded("Save"))
        self.open_files(saved[0])
        self.wait_for("was not opened: it is another student's")
        # Cy hands in the page itself, by mistake.
        run("grade", homework, *saved, forms["cy"], "--roster", roster, "--out", self.folder / "r")
        self.assertEqual([(row["student"], row["total"], row["status"] == "graded")
                          for row in rows_in(self.folder / "r/grades.csv")][:3],
                         [("ann", "3", True), ("bob", "0", True), ("cy", "", False)])

    def test_answers_outlast_the_tab_only_if_the_student_asks(self) -> None:
        problem = (FIRST, "--set", "ask=cost")
        for keeps, found in ((False, ""), (True, "8")):
            self.open(*problem)
            self.find(".field textarea").send_keys("8")
            if keeps:
                self.press("Keep my answers")
            self.new_tab()
            self.open(*problem)
            self.assertEqual(self.values(), [found])
        self.browser.find_element("xpath", "//button[.='Clear']").click()
        self.browser.switch_to.alert.accept()
        self.new_tab()
        self.open(*problem)
        self.assertEqual(self.values(), [""])

    def test_the_fields_do_not_depend_on_the_answers(self) -> None:
        def fields(**keys: Any) -> str:
            text = self.output("blank", self.file("p.json", keys), "--format=html")
            return text[text.rindex("makeForm("):]

        graph = json.loads(FIRST.read_text())
        self.assertEqual(fields(**graph), fields(**graph | {"goal": "a"}))
        quiz = {"kind": "quiz", "type": "short-answer", "question": "Which?"}
        self.assertEqual(fields(**quiz, answer="cat"), fields(**quiz, answer="dog"))

    def test_names_stay_text_and_a_repeated_name_spoils_only_its_own_answer(self) -> None:
        name = "</script><img src=x>"
        problem = self.file("p.json", SQUARE | {
            "title": name, "obstacles": [{"name": name, "rectangle": [3, 2, 5, 4]}],
            "queries": [[4, 3]], "ask": ["cobstacles", "collides"]})
        self.open(problem)
        self.assertEqual((self.text("h1"), self.find_all("[src]")), (name, []))
        self.find(".field textarea").send_keys("")
        self.type(Keys.ENTER.join(["B", "(0,0), (1,0), (0,1)", "", "B", "(0,0), (2,0), (0,1)"]))
        self.find("[data-answer=collides] textarea").send_keys("yes")
        self.assertEqual(self.verdicts(problem), ["unreadable", "correct"])


if __name__ == "__main__":
    unittest.main()
