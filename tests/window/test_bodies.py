"""Balls that stick and explode: setting them up, playing them and comparing them."""

import json
import re
import tempfile
from pathlib import Path

from harness import WindowTest
from test_setup import CANVAS, enter, find_table, number

STICK = "Stick together on impact"
SLIDING = re.compile("With a restitution of 0, smooth balls still slide.*")
REFUSAL = re.compile("Balls that stick need the exact engine.*")


class Bodies(WindowTest):
    def open_set_up(self, *arguments):
        app = self.launch(*arguments)
        app.click("Set Up")
        app.find("Mass of ball 1")
        return app

    def test_no_restitution_offers_stick(self):
        app = self.open_set_up()
        enter(app, "Restitution between balls", "0")
        app.find(SLIDING)
        app.click(STICK)
        app.wait_gone(SLIDING)
        app.press("ctrl+z")
        app.find(SLIDING)

    def test_a_pair_sticks(self):
        app = self.open_set_up()
        app.click("By Pair")
        app.click(app.find("Stick", role="push button"))
        app.find("Balls 1 and 2: stick")

    def test_an_explosion_by_pointer(self):
        app = self.open_set_up()
        at = find_table(app)
        app.click(at(4, 1.8), times=2)
        app.find("Mass of ball 3")
        app.click("Add Explosion")
        app.click(at(1, 1.8))
        app.find(re.compile("Now choose the second ball.*"))
        app.click(at(4, 1.8))
        app.find("Balls 1 and 3 explode")
        app.wait_text("x position of ball 3", "1.5")
        app.wait_text("x velocity of ball 3", "2.5")

        app.drag(at(0.9, 1.7), at(1.9, 0.7))
        app.wait_until(lambda: number(app, "y position of ball 3") < 1)
        self.assertAlmostEqual(number(app, "x position of ball 3") - number(app, "x position of ball 1"), 0.5)
        enter(app, "Energy of explosion 1", "0")
        app.find(re.compile(".*The energy must be above zero."))
        app.click("Remove the explosion of balls 1 and 3")
        app.wait_gone("Balls 1 and 3 explode")
        app.press("ctrl+z")
        app.find("Balls 1 and 3 explode")

    def test_an_explosion_by_keyboard(self):
        app = self.open_set_up()
        app.click("Add Ball")
        app.click("Add Explosion")
        app.find("Add Explosion", state="pressed")
        app.find(CANVAS, state="focused")
        app.press("Escape")
        app.wait_gone("Add Explosion", state="pressed")
        app.click("Add Explosion")
        app.press("Return", "Page_Up", "Return")
        app.find("Balls 2 and 3 explode")
        enter(app, "Time of explosion 1", "100 ms")
        app.click("Explore")
        app.press("space")
        app.find(re.compile("Collision 1: balls 2 and 3.*"))

    def test_sticking_changes_a_game_engine_and_loses_nothing(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "game.carom"
        path.write_text(json.dumps({
            "table": {"width": 6, "height": 4}, "view": {"engine": "overlap"},
            "balls": [{"mass": 1, "radius": 0.3, "position": [x, 2], "velocity": [3 - x, 0]} for x in (2, 3)]}))
        app = self.open_set_up(path)
        app.click(STICK)
        app.press("ctrl+s")
        app.wait_until(lambda: json.loads(path.read_text()).get("stick"))
        self.assertEqual(json.loads(path.read_text())["view"]["engine"], "exact")
        app.click("Explore")
        app.find(REFUSAL)

    def test_compare(self):
        app = self.open_set_up()
        app.click(STICK)
        app.click("Compare")
        app.click("Stick")
        app.find("Sticking")
        app.find("Bouncing")
        app.click("Engine")
        app.find(REFUSAL)
        app.find("Bouncing")

    def test_an_oblique_bounce_and_a_sticking_are_walked_side_by_side(self):
        app = self.launch(size=(1024, 768))
        app.press("ctrl+Right")
        app.click("Compare")
        app.click("Stick")
        app.find("Sticking")
        for step in ("Axes", "Split", "Exchange"):
            app.click(step)
            app.still_pixels()
            self.assertFalse(app.tree().find_all("Energy passed"), step)
        app.press("Right")
        app.wait_until(lambda: len(app.tree().find_all("Energy passed")) == 2, "both outcomes")
