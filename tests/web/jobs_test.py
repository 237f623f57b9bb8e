"""Does each of the page's jobs from start to end."""

import json
import unittest
import urllib.parse
from typing import Any

from selenium.webdriver.common.keys import Keys

import page
from browser import until
from cli_test import FIRST, ROOT

MAIN_KINDS = ["astar-trace", "cobstacle", "window-offset", "dcel-link", "fractal-dim"]


class Jobs(page.PageTest):
    def answer(self, name: str, *keys: str) -> None:
        self.find(f"[data-answer={name}] textarea").send_keys(Keys.CONTROL + "a", Keys.NULL, *keys)

    def choose_kind(self, kind: str) -> None:
        self.visit(homework="")
        self.find(f"option[value={kind}]").click()

    def begin_homework(self, kind: str) -> None:
        self.choose_kind(kind)
        self.press("Start empty")

    def draw(self, tool: str, *corners: tuple[float, float]) -> None:
        """Empty paper has the origin one and a half squares in from its corner, and is 12 wide."""
        self.press(tool, ".drawing")
        for x, y in corners:
            self.click_at(".paper", f"[{(x + 1.5) * 520 / 12}, {(7.5 - y) * 520 / 12}]")

    def saved(self) -> Any:
        return json.loads(self.downloaded("Save").read_text())

    def assert_correct(self, **answers: str) -> None:
        self.find(".preview:not([inert]) .field")
        self.settle()
        for name, answer in answers.items():
            self.answer(name, answer)
        self.press("Check", ".bar")
        for name in answers:
            self.wait_for("Correct: ", f"[data-answer={name}] .verdict")

    def test_practising_a_topic(self) -> None:
        self.visit()
        self.find("a[href$=astar-trace]").click()
        seed = until(lambda: self.browser.current_url.partition("seed=")[2])
        problem = self.output("generate", "astar-trace", "--seed", seed)
        solved = json.loads(self.output("solve", "-", "--format=json", input=problem))
        order = solved["answers"]["order"]
        self.answer("order", "s zz")
        self.wait_for("cannot be read", "[data-answer=order] .reading")
        self.answer("order", " ".join(order))
        self.wait_for(f"Read as {', '.join(order)}", "[data-answer=order] .reading")
        self.type(Keys.ENTER)
        self.wait_for("Score so far: 2 of 10 points")
        self.browser.refresh()
        self.wait_for(f"Read as {', '.join(order)}", "[data-answer=order] .reading")
        self.press("Another problem")
        until(lambda: f"seed {seed}." not in self.text(".practice > .help"))
        self.assertIn("Score so far: 2 of 10 points", self.text(".practice > .help"))

    def test_hints_go_by_steps_and_the_working_can_be_stepped_through(self) -> None:
        self.visit(problem=json.dumps(json.loads(FIRST.read_text()) | {"ask": ["trace"]}))
        self.answer("trace", Keys.ENTER.join(["s", "a=3, b=6", "a", "b=4, t=9", "b", "t=oops"]))
        self.settle()
        self.assertEqual(self.find("[aria-invalid]").get_property("value"), "t=oops")
        self.type(Keys.BACKSPACE * 4, "7", Keys.ENTER, "t")
        self.press("Check", ".bar")
        self.wait_for("Partly correct", ".verdict")
        for hint, said in (("where", "Stage 2"), ("the rule", "f(u) = d[u] + h(u)")):
            self.press(f"Hint: {hint}")
            self.wait_for(said, ".hints")
        self.assertNotIn("5", self.text(".hints"))
        self.press("Hint: the next step")
        self.wait_for("3 + 2 = 5, not 4", ".hints")
        self.answer("trace", "a")
        self.press("Check", ".bar")
        self.wait_for("Hint: where to look", ".hint")
        self.assertEqual(self.text(".hints"), "")
        self.press("Show the solution", ".bar")
        self.find(".solution .stepper")
        self.type(Keys.ARROW_RIGHT * 3)
        self.assertEqual(self.text(".current td:first-child"), "2: a")
        self.assertEqual(self.downloaded("Save as text").read_text(), self.output("solve", FIRST))

    def test_a_graph_is_drawn_by_keyboard_alone(self) -> None:
        self.begin_homework("astar-trace")
        self.find(".drawing input[type=radio]").send_keys(Keys.ARROW_RIGHT)
        right, up, left, down = Keys.ARROW_RIGHT, Keys.ARROW_UP, Keys.ARROW_LEFT, Keys.ARROW_DOWN
        back = Keys.SHIFT + Keys.TAB
        self.type(Keys.TAB, " ", right * 3, "  ", up * 4, " ")
        self.browser.switch_to.active_element.send_keys(back)
        self.type(right, Keys.TAB, left * 3, down * 4, " ")
        self.browser.switch_to.active_element.send_keys(back)
        self.type(right, Keys.TAB, right * 3, up * 4, " ")
        self.find("[aria-label='edge a – b, weight']").send_keys("10")
        self.assertEqual(self.saved(), {
            "kind": "astar-trace", "nodes": {"a": [0, 0], "b": [3, 0], "c": [3, 4]},
            "edges": [["a", "b", 10], ["b", "c"]], "start": "a", "goal": "c"})
        self.assert_correct(d="a=0, b=10, c=14")

    def test_shapes_are_drawn(self) -> None:
        self.begin_homework("cobstacle")
        self.wait_for("robot", ".errors")
        self.draw("Robot", (0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
        self.draw("Obstacle", (3, 2), (5, 4), (5, 2), (3, 4), (3, 2))
        self.settle()
        self.assertEqual(self.find(".paper .faulty").get_attribute("data-path"), "obstacles[0]")
        self.press("Undo", ".drawing")
        self.draw("Obstacle", (3, 2), (5, 2), (5, 4), (3, 5), (3, 2))
        self.draw("Move", (3, 5), (3, 4))
        self.wait_for("(3, 4)", ".preview:not([inert])")
        self.assert_correct(cobstacles="P1\n(2, 1), (5, 1), (5, 4), (2, 4)")

    def test_a_mesh_is_drawn_whichever_way_round(self) -> None:
        self.begin_homework("dcel-link")
        self.draw("Face", (0, 0), (4, 0), (2, 2), (0, 0), (4, 0), (2, 2), (2, 5), (4, 0),
                  (0, 0), (2, 2), (2, 5), (0, 0), (4, 0), (7, 0), (7, 3), (4, 0))
        self.draw("Erase", (6, 1))
        self.draw("Link", (2, 2))
        self.assertEqual(list(self.saved()["mesh"]["vertices"]), ["a", "b", "c", "d"])
        self.assert_correct(link="(a, b), (b, d), (d, a)")

    def test_a_navigation_mesh_is_drawn(self) -> None:
        self.begin_homework("window-offset")
        self.draw("Triangle", (0, 0), (8, 0), (8, 6), (0, 0), (8, 6), (0, 6))
        self.find(".faulty[data-path=radius]").send_keys("1")
        # The diagonal is 10 long, and is 1 away from the long walls at 5/3 from each end.
        self.assert_correct(windows="(a, c)\n1/6\n5/6")

    def test_a_generator_is_drawn(self) -> None:
        self.begin_homework("fractal-dim")
        self.draw("Point", (0, 0), (1, 0), (1, 1), (2, 1), (2, 0), (3, 0))
        self.wait_for("(3, 0)", ".preview:not([inert])")
        self.assert_correct(copies="5", scale="1/3", dimension="log(5)/log(3)")

    def test_the_koch_curve_is_drawn_on_triangles_or_typed_as_rules(self) -> None:
        self.begin_homework("fractal-dim")
        self.press("Triangular paper")
        self.draw("Point", (0, 0), (1, 0), (1.5, 0.9), (2, 0), (3, 0))
        self.assert_correct(rules="F -> F+F--F+F", angle="60")
        self.press("Start empty")
        for cell, text in (("axiom", "F"), ("rules", "F -> F+F--F+F"), ("angle", "60")):
            self.find(f"[aria-label^='or L-system, {cell}']").send_keys(text)
        self.assert_correct(dimension="1.26")

    def test_a_node_is_renamed_and_given_an_estimate_and_other_answers_are_asked(self) -> None:
        self.visit(homework="")
        self.find("[aria-label='goal t, name']").send_keys(Keys.BACKSPACE, "Z", Keys.TAB)
        self.find("[aria-label='goal Z, name']")
        for row, h in (("start s", "0"), ("node a", "99"), ("node b", "0"), ("goal Z", "0")):
            self.find(f"[aria-label^='{row}, h']").send_keys(h)
        self.settle()
        self.press("Path")
        # With a left waiting, the search goes round by b.
        self.assert_correct(path="s b Z")

    def test_another_kind_starts_from_its_example_and_errors_show_their_place(self) -> None:
        self.choose_kind("quaternion")
        editor = self.find(".source textarea")
        self.assertEqual(editor.get_property("value"), self.output("example", "quaternion"))
        editor.send_keys(Keys.CONTROL + Keys.HOME, Keys.NULL, Keys.ARROW_RIGHT, '"titel": 1,')
        self.wait_for('did you mean "title"', ".errors")
        self.assertEqual(self.text(".source mark"), '"titel"')
        self.assertTrue(self.find_all(".preview[inert]"))
        # To tick an answer rewrites the text, so that is not offered while it is broken.
        self.assertIn("The answers to check", self.text("main"))
        self.type("{")
        self.assertNotIn("The answers to check", self.text("main"))

    def test_files_open_and_save_with_every_digit(self) -> None:
        text = f"""{{"kind": "astar-trace", "nodes": {{"s": [0, 0], "t": [1, 0]}}, "start": "s",
                   "goal": "t", "edges": [["s", "t", {2**70 + 1}]], "ask": ["cost"]}}"""
        (self.folder / "mine.json").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
        self.visit(homework="")
        self.open_files(self.folder / "mine.json")
        self.find("[aria-label='edge s – t, weight']")
        self.draw("Node", (4, 4))
        self.wait_for("3 nodes", ".preview")
        self.assert_correct(cost=str(2**70 + 1))
        saved = self.downloaded("Save")
        self.assertEqual(saved.name, "mine.json")
        self.assertIn(f"cost: {2**70 + 1}\n", self.output("solve", saved))

    def test_keys_that_are_numbers_keep_their_order_in_a_link(self) -> None:
        text = """{"kind": "astar-trace", "nodes": {"2": [0, 0], "1": [1, 0]}, "start": "2",
                   "edges": [["2", "1", 5]]}"""
        (self.folder / "p.json").write_text(text)
        self.visit(homework="")
        self.open_files(self.folder / "p.json")
        self.wait_for("2 nodes", ".preview")
        self.press("Copy a link")
        link = urllib.parse.urlsplit(self.find(".link").get_property("value"))
        self.assertEqual(urllib.parse.parse_qs(link.fragment), {"problem": [text]})

    def test_a_verdict_goes_when_the_answer_that_it_was_read_from_changes(self) -> None:
        self.visit(problem=FIRST.read_text())
        self.press("Type it as text")
        self.answer("trace", "s: a=3, b=6\na: b=5, t=9\nb: t=8\nt: none")
        self.press("Check", ".bar")
        self.wait_for("Correct", "[data-answer=order] .verdict")
        self.answer("trace", "b")
        self.assertEqual(self.text("[data-answer=order] .verdict"), "")

    def test_every_kind_can_be_posed_and_has_hints_for_every_part(self) -> None:
        self.visit(homework="")
        kinds = self.ask("kinds", [{}])[0]["kinds"]
        for kind in kinds:
            self.find(f"option[value={kind['name']}]").click()
            self.find(".preview:not([inert]) .field")
            posed = self.ask("pose", [{"problem": kind["example"]}])[0]
            fields = len(posed["form"]["problems"][0]["fields"])
            hints = [{"problem": kind["example"], "sheet": "", "part": part, "step": step}
                     for part in range(fields) for step in range(3)]
            for hint in self.ask("hint", hints):
                self.assertRegex(hint.get("html", ""), r"</h3>\s*<", (kind["name"], hint))

    def test_a_data_file_is_asked_for_and_then_used(self) -> None:
        (self.folder / "p.json").write_text(
            '{"kind": "astar-trace", "graph": {"file": "données #1/g.csv"}, '
            '"start": "s", "goal": "t"}')
        (self.folder / "g.csv").write_text("from,to,weight\r\ns,t,7\r\n")
        self.visit(homework="")
        self.open_files(self.folder / "p.json")
        self.wait_for("Use Open to add that file", ".errors")
        self.open_files(self.folder / "g.csv")
        self.assert_correct(d="s=0, t=7")

    def test_a_link_carries_a_seed_or_a_problem_whose_text_stays_text(self) -> None:
        self.visit(kind="astar-trace", seed="7", nodes="6")
        self.wait_for("A graph has 6 nodes")
        self.visit(kind="<img src=x>", seed="1")
        self.wait_for('no kind is named "<img src=x>"')

        name = "<img src=x onerror=alert(1)>"
        (self.folder / "p.json").write_text(json.dumps({
            "kind": "astar-trace", "title": name, "markdown": True, "start": name,
            "statement": f"{name} [a](javascript:alert(1))", "nodes": {name: [0, 0], "t": [1, 1]},
            "edges": [[name, "t", 2]]}))
        self.visit(homework="")
        self.open_files(self.folder / "p.json")
        self.wait_for(name, ".preview h1")
        self.assertEqual(self.find_all("[src], main [href]"), [])
        self.press("Copy a link")
        link = self.find(".link").get_property("value")
        self.new_tab()
        self.browser.get(link)
        self.wait_for(name, ".exercise h1")
        self.press("Show the solution", ".bar")
        self.wait_for(name, ".solution")
        self.assertEqual(self.find_all("[src], main [href]"), [])

    def test_long_work_can_be_stopped(self) -> None:
        self.visit()
        self.browser.execute_script("""
            const problem = JSON.stringify({kind: "astar-trace", start: [0, 0],
                grid: {rows: Array(300).fill(".".repeat(300))}});
            solverReady.then(solver => { for (let i = 0; i < 1000; i++) {
                solver.ask("solve", {problem}).catch(error => window.ended = error.message);
            } })""")
        self.press("Stop", "#status")
        self.assertEqual(self.browser.execute_script("return window.ended"), "You stopped this.")
        self.visit(kind="fractal-dim", seed="1")
        self.find(".field")

    def test_every_screen_fits_a_phone_is_labelled_and_follows_dark_mode(self) -> None:
        self.set_screen(360, "dark")
        self.visit()
        self.assertEqual(self.find("html").value_of_css_property("background-color"),
                         "rgba(21, 24, 29, 1)")
        self.assert_fits_and_is_labelled()
        for kind in MAIN_KINDS:
            self.visit(kind=kind, seed="1")
            self.wait_for(f"{kind}, seed 1")
            self.press("Show the solution", ".bar")
            self.find(".solution h3")
            self.assert_fits_and_is_labelled()
            self.press("Edit this problem")
            self.find(".preview .field")
            self.assert_fits_and_is_labelled()

    def test_it_is_one_small_file_that_may_reach_nothing(self) -> None:
        self.assertLessEqual(page.PAGE.stat().st_size, 4_000_000)
        self.visit(kind="cobstacle", seed="1")
        self.assertEqual(self.browser.execute_script(
            "return performance.getEntriesByType('resource').map(entry => entry.name)"), [])
        policy = self.find("meta[http-equiv]").get_attribute("content")
        self.assertIn("default-src 'none'", policy)
        self.assertNotRegex(policy, r"connect-src|http|\*")
        self.find("#licences summary").click()
        self.wait_for((ROOT / "LICENSE").read_text().splitlines()[0], "#licences")


if __name__ == "__main__":
    unittest.main()
