"""Typed answers on a web page: how they are read, marked and kept."""

import json
import math
from pathlib import Path

from browser import PHONE, SIDEWAYS
from browser_test import UNTIDY, BrowserTest, ball, scene, squeezed

TYPED = Path(__file__).parents[1] / "formula/typed-numbers.tsv"
SHEET = "worksheet --kind head-on --problems 2 --seed 7"
VALUES = "getFields().map(field => field.value)"


class Answers(BrowserTest):
    def find_answers(self):
        return [round((float(low) + float(high)) / 2, 9) for low, high, _ in
                self.browser.run("getFields(current).map(field => readTable(field.dataset.ranges)[0])")]

    def answer(self):
        return self.guess(*map(str, self.find_answers()))

    def judge(self, index, text):
        return self.browser.run(f"judge(getFields(current)[{index}], {json.dumps(str(text))})")

    def test_it_reads_numbers_as_carom_does(self):
        self.open(SHEET)
        self.assertNotIn("nan", self.browser.run("document.documentElement.dataset.units"))
        self.browser.run("Object.keys(document.body.dataset).forEach(name => document.body.dataset[name] = name)")
        rows = [line.split("\t") for line in TYPED.read_text().splitlines() if not line.startswith("#")]
        readings = self.browser.run(f"""{json.dumps(rows)}.map(([text, unit, mark]) => {{
            document.documentElement.dataset.decimal = mark;
            return readNumber(text, {{unit, axis: "x"}});
        }})""")
        for (text, _, _, value, cause), reading in zip(rows, readings, strict=True):
            with self.subTest(text):
                self.assertEqual(reading.get("trouble", "none"), cause)
                self.assertTrue(cause != "none" or math.isclose(reading["value"], float(value)), reading)

    def test_what_is_marked_right_is_what_the_key_shows(self):
        browser = self.browser
        self.open("worksheet --kind all --seed 7 --problems 12")
        self.assertIn("not for tests", browser.text())
        while "Problems right" not in browser.text():
            self.assertNotIn("✓", browser.text())
            answers = self.find_answers()
            for index, answer in enumerate(answers):
                if answer != 0:
                    self.assertIn("Close", self.judge(index, 1.03 * answer))
                    self.assertIn("Not this time", self.judge(index, 1.25 * answer))
                    self.assertRegex(self.judge(index, -answer), "look at the sign|—")
                    self.assertRegex(self.judge(index, -3 * answer), "The sign is wrong|—")
            marked = self.answer()
            self.assertEqual("All correct" in marked, bool(answers))
            key = squeezed(browser.run("current.textContent"))
            for answer in answers:
                self.assertIn(f"{answer + 0:g}", key)
            browser.press("ArrowRight")
        self.assertRegex(browser.text(), r"Problems right: (\d+) of \1\b")

    def test_an_answer_in_letters_is_worked_and_not_marked(self):
        browser = self.browser
        self.open("worksheet --kind letters --problems 1 --seed 7", size=PHONE)
        self.assertIn("not marked", browser.text())
        self.assertEqual(browser.run(VALUES), [])
        browser.click("#next", "Show the Working")
        self.assertIn("Answer", browser.text())
        browser.click("#next")
        self.assertRegex(browser.text(), r"Problem 1\s+Not marked")
        self.assertNotIn("Problems right", browser.text())

    def test_two_figures_will_do_where_the_answer_must_be_rounded(self):
        """The speeds are 178.2… m/s, and exactly 149 m/s."""
        for height, gravity, rounded, verdict in (0.073, 9.8, 180, "✓ Right, to two"), (0.05, 10, 150, "✗ Close"):
            self.open("worksheet -", json.dumps({"format": 3, "problem": {
                "bodies": [{"mass": 0.0125, "velocity": "?"}, {"mass": 1.85, "velocity": 0}],
                "gravity": gravity,
                "stages": [{"kind": "stick", "bodies": [1, 2]},
                           {"kind": "swing-up", "bodies": [1], "height": height}]}}))
            self.assertIn(verdict, self.judge(0, rounded))
            self.assertIn("✗ Close", self.judge(0, rounded + 1))
            self.assertEqual(self.browser.text().count("to the right as positive"), 1)

    def test_a_size_is_asked_for_as_one(self):
        self.open("worksheet --kind force --seed 7", size=PHONE)
        self.browser.run("show(getFields().find(field => 'size' in field.dataset).closest('.frame'))")
        self.assertIn("its size", self.browser.text())
        self.assertNotIn("as positive", self.browser.text())
        self.assertIn("only for the size", self.guess(*(str(-size) for size in self.find_answers())))

    def test_a_refusal_and_the_next_field_are_in_sight(self):
        for size in PHONE, SIDEWAYS:
            self.open("worksheet --kind oblique --seed 7", size=size)
            self.browser.type(0, "1")
            for _ in range(3):
                self.browser.press("Enter")
                self.assert_in_sight("input:focus")
            self.browser.call("Input.insertText", text="3 kg")
            self.browser.run("scrollTo(0, 0)")
            self.browser.click("#next")
            self.assertIn("“kg” is not a unit that fits here. Give this in m/s.", self.browser.text())
            self.assert_in_sight(".field p:not(:empty), input:focus")

    def test_an_input_method_does_not_submit(self):
        browser = self.browser
        self.open(SHEET, size=PHONE)
        browser.type(0, "1")
        browser.type(1, "0.9")
        browser.call("Input.imeSetComposition", text="mi", selectionStart=2, selectionEnd=2)
        browser.press("Enter")
        browser.call("Input.insertText", text="米/秒")
        browser.press("Enter", code=229)
        self.assertEqual(browser.run("[recall('f2'), recall('first-f2'), document.activeElement.id]"),
                         ["0.9米/秒", None, "f2"])

    def test_answers_are_kept_for_that_sheet_alone(self):
        browser = self.browser
        self.open(SHEET, size=PHONE)
        self.answer()
        browser.click("#next")
        browser.type(0, "1½")
        typed, place = browser.run(VALUES), browser.text()
        browser.reload()
        self.assertEqual((browser.run(VALUES), browser.text()), (typed, place))
        browser.go_back()
        self.assertIn("All correct", browser.text())

        self.text(f"{SHEET}7 -o other.html")
        browser.open(self.folder / "other.html")
        self.assertEqual(set(browser.run(VALUES)), {""})
        browser.open(self.folder / "1.html")
        self.assertEqual(browser.run(VALUES), typed)
        self.assertIn("All correct", browser.text())
        self.assertNotIn("will not keep", place)

    def test_it_says_when_the_browser_will_not_keep_them(self):
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument", source="""
            Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})""")
        self.addCleanup(self.browser.call, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.open(SHEET)
        self.assertIn("will not keep your answers", self.browser.text())
        self.assertIn("All correct", self.answer())

    def tap_twice(self):
        """The clock stands still, so that the second tap is in time on any machine."""
        self.browser.wait_until("!document.querySelector('.settling')")
        self.browser.run("window.realTimeout = setTimeout; setTimeout = () => 0")
        self.browser.tap(*self.browser.click("#next"))
        self.browser.run("setTimeout = realTimeout; settle()")

    def test_only_a_first_try_scores_and_no_double_tap_does_harm(self):
        browser = self.browser
        self.open(SHEET, size=PHONE)
        for index, answer in enumerate(self.find_answers()):
            browser.type(index, str(answer))
        self.tap_twice()
        self.assertIn("All correct", browser.text())
        self.tap_twice()
        self.assertIn("Problem 2 of 2", browser.text())
        for _ in range(2):
            browser.click("#next")
            self.assert_in_sight("#ask-reveal")
        browser.click("[data-reveal]")
        browser.go_back()
        self.assertIn("Right on a second try", self.answer())
        self.tap_twice()
        browser.reload()
        self.assertRegex(browser.text(), "(?s)Problems right: 1 of 2.*✓.*second try")

        typed = browser.run(VALUES)
        for _ in range(3):
            browser.press("ArrowRight")
        browser.click("#next")
        browser.click("button", "Keep Them")
        self.assertEqual(browser.run(VALUES), typed)
        browser.click("#next")
        browser.click("button", "Clear Them")
        browser.reload()
        self.assertEqual(set(browser.run(VALUES)), {""})
        self.assertIn("All correct", self.answer())

    def test_a_tap_as_the_balls_stop_reveals_nothing(self):
        browser = self.browser
        self.open("page lesson:wall", size=PHONE)
        browser.click("#next")
        browser.wait_until("getFields(current).length > 0")
        browser.click("#next")
        self.assertEqual(browser.run("nextButton.textContent"), "Reveal")
        browser.press("PageDown" if not browser.run("hasMoreBelow()") else "ArrowRight")
        self.assertIn("what happens", browser.text())

    def test_predict_first_asks_before_it_tells(self):
        """The heavy ball stops, and the light one rebounds at 4 m/s."""
        self.open("page - --predict", scene(ball((2, 5), (2, 0), 3), ball((6, 5), (-2, 0)), walls=False),
                  size=PHONE)
        self.assertNotRegex(self.walk("Reveal")[-1], r"\b4\b")
        self.assertNotIn("what happens", self.guess("0"))
        self.assertIn("thousands or for decimals", self.guess("0", "1,200"))
        for index, text, verdict in ((1, "4 m/s right", "✓ Right"), (1, "3.9", "✓ Near"), (1, "-4", "other way"),
                                     (1, "3", "Too slow"), (1, "4.3", "Too fast"), (0, "0.3", "Too fast")):
            self.assertIn(verdict, self.judge(index, text))
        self.assertRegex(self.guess("0.01", "4"), r"(?s)Well predicted.*0.01\s✓ Near enough.*4\s✓ Right")
        self.assert_in_sight(".marks")
        self.browser.reload()
        self.assertIn("Well predicted", self.browser.text())

    def test_bodies_that_stick_have_one_velocity_judged_by_its_size(self):
        self.open("page lesson:bullet --predict")
        self.walk("Reveal")
        [answer] = self.find_answers()
        self.assertEqual([self.judge(0, share * answer) for share in (0.8, 1, 1.2)],
                         ["✗ Too slow.", "✓ Right.", "✗ Too fast."])

    def test_a_guess_has_its_givens_and_asks_what_its_heading_does(self):
        for name, facts in (("lesson:opening", r"e = 1\..*\(0.8, 0.6\)"), ("lesson:wall", r"pushes.*\(0, 1\)"),
                            ("-", r"0\.83.*0\.173.*Black eight0\.2615"), ("lesson:wagons", "velocity together")):
            self.open(f"page {name} --predict", UNTIDY)
            self.assertRegex(self.walk("Reveal")[-1], f"(?s){facts}")
        self.assertNotIn("whole train", self.browser.text())
        self.assertEqual(self.find_answers(), [1.5])
