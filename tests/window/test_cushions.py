"""Cushions: drawing, dragging and typing them, and the stop at a hit."""

import re

from harness import WindowTest
from test_setup import CANVAS, enter, find_table, number

ANGLE = "Angle of the cushion"
LENGTH = "Length of the cushion"


class Cushions(WindowTest):
    def open_set_up(self):
        app = self.launch()
        app.click("Set Up")
        app.find("Mass of ball 1")
        return app

    def test_by_pointer(self):
        app = self.open_set_up()
        at = find_table(app)
        app.click("Cushions")
        app.drag(at(3.5, 0.5), at(5.25, 1.48))
        app.wait_text(ANGLE, "30")
        app.wait_text(LENGTH, "2")
        joint = number(app, "x of the second end")

        app.drag(at(5, 3.5), at(5.25, 1.52))
        app.find("Cushion 2 of 2")
        self.assertEqual(number(app, "x of the second end"), joint)
        app.click("Next cushion")
        app.find("Cushion 1 of 2")
        app.click("Previous cushion")
        app.click("Remove the cushion")
        app.find("Cushion 1 of 1")

        app.click(at(1, 1.8))
        app.find("Mass of ball 1")
        app.drag(at(4.37, 1), at(4.37, 2))
        app.wait_until(lambda: number(app, "y of the first end") > 1.4)
        app.wait_text(ANGLE, "30")

    def test_by_keyboard_to_the_working(self):
        app = self.open_set_up()
        app.click("Cushions")
        app.click("Add Cushion")
        app.wait_text(ANGLE, "45")
        app.tab_to(CANVAS)
        app.press("shift+Left")
        app.wait_text(ANGLE, "50")
        enter(app, LENGTH, "0")
        app.find(re.compile(".*A cushion must be at least.*"))
        enter(app, "x of the first end", "1")
        enter(app, "y of the first end", "1.8")
        app.find(re.compile(".*Ball 1 would cross cushion 1.*"))
        enter(app, "y of the first end", "1")
        enter(app, ANGLE, "45")
        app.click("Play")
        app.find(re.compile("Ball 1 and cushion 1.*"))
        app.find("1×, pausing at walls too")
