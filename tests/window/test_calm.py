"""How much there is to look at, and how many presses the main jobs take."""

import json
import re
import sys
from pathlib import Path

from harness import WindowTest

FIRST = "Collision 1: balls 1 and 2"
STEPS = ["Contact", "Axes", "Split", "Exchange", "Recombine", "Check"]
OF_THE_FRAME = {"Minimize", "Maximize", "Close"}


def list_controls(app):
    return [node.name for node in app.tree().find_all(state="focusable")
            if re.search("button|slider|check box", node.role) and node.name not in OF_THE_FRAME]


class Calm(WindowTest):
    def test_an_oblique_collision_has_few_controls_in_a_panel_that_keeps_still(self):
        app = self.launch(size=(1024, 768))
        app.press("ctrl+Right")
        app.click("Both")  # which has the most to fold
        places = set()
        for step in STEPS:
            app.find(step, state="selected")
            app.still_pixels()
            controls = list_controls(app)
            self.assertLessEqual(len(controls), 28, controls)
            self.assertLessEqual(controls.count("Show working"), 1, controls)
            places.add(app.find("Working").extents)
            app.press("Right" if step != "Check" else "Left")
        self.assertEqual(len(places), 1, places)

    def test_the_three_jobs(self):
        app = self.launch()
        app.click("Play")
        app.find(FIRST)

        app.click("Both")
        for _ in STEPS[1:]:
            app.press("Right")
        app.find("The two methods agree")

        app.click("Compare")
        app.find("Equal masses")
        app.find("Unequal masses")

    def test_the_check_shows_totals_and_folds_the_rest(self):
        app = self.launch(size=(1920, 1080))
        app.press("ctrl+Right")
        app.click("Check")
        app.find("Totals, before and after")
        self.assertEqual(len(app.tree().find_all(role="math")), 3)
        app.click("Show working")
        app.wait_until(lambda: len(app.tree().find_all(role="math")) > 12, "the lines to unfold")

    def test_what_left_the_screen_is_two_clicks_away(self):
        app = self.launch()
        app.click("List of collisions")
        app.click("A moment on")
        app.find("t = 0.020 s")
        app.click("Next collision")
        app.find("t = 0.600 s")
        app.press("Escape")
        app.wait_until(lambda: not app.desktop.popups(), "the list to close")
        app.click("Tools")
        app.click("Collapse the Table")
        app.wait_gone("Total")
        app.click("Collapse the table")
        app.find("Total")
        app.click("Tools")
        app.click("What If…")
        app.find("Keep This Change")

    def test_ticks_set_what_the_class_has_met(self):
        app = self.launch()
        app.find("energy, J")
        app.click("Set Up")
        app.click("Class")
        app.click(app.find("Kinetic energy", role="check box"))
        app.press("ctrl+s")
        path = app.home / "own.carom"
        app.choose_file(path)
        app.wait_until(path.exists, "the file")
        self.assertEqual(json.loads(path.read_text())["class"]["not_met"], ["energy"])
        app.front_window()
        app.click("Explore")
        app.find("momentum, kg·m/s")
        app.wait_gone("energy, J")

    def test_the_class_chooses_the_system(self):
        app = self.launch("--lesson", "system")
        app.click(app.find("C", role="check box"))
        app.press("ctrl+Right", "ctrl+Right")
        app.find("Collision 2: B and C")
        app.click("System")
        app.find("The system keeps its momentum")
        app.press("Home")
        app.click(app.find("B", role="check box"))
        app.press("ctrl+Right")
        app.click("System")
        app.find(re.compile("^B is outside the system.* −4.N·s"))

    def test_a_lesson_in_letters_opens_as_a_problem(self):
        app = self.launch()
        app.press("ctrl+l")
        app.find("In letters")
        app.front_window()
        app.press("shift+Tab")
        app.find("Three spheres", state="focused")
        app.press("Return")
        app.find("Three spheres — Carom")
        app.find(re.compile("For which e does A hit B again"))
        app.find("Problem", state="pressed")

    def test_a_copied_table_holds_numbers(self):
        app = self.launch("--lesson", "one-dimension")
        app.press("ctrl+Right")
        app.click("Tools")
        app.click("Table")
        app.find("Copied")
        table = app.desktop.run(sys.executable, Path(__file__).with_name("read_clipboard.py"),
                                "text/plain;charset=utf-8").decode()
        self.assertIn("Ball 2\t-2\t4\t-4\t8\t4\t16", table)
