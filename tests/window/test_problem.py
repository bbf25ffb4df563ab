"""The form for a textbook problem."""

import json
import re

from harness import WindowTest


def words(pattern):
    return re.compile(f"(?s).*{pattern}.*")


class Problems(WindowTest):
    def fill_form(self, app, values):
        for name, text in values.items():
            app.fill(name, text)

    def open_form(self):
        app = self.launch(size=(1024, 600))
        app.press("ctrl+b")
        app.find("Show the Working")
        app.front_window()
        return app

    def walk_to(self, app, pattern):
        app.wait_gone("Show the Working")
        app.front_window()
        app.press(*["Right"] * 5)
        app.find(words(pattern))

    def test_two_balls(self):
        app = self.open_form()
        self.fill_form(app, {"Mass of the first ball": "500 g", "Mass of the second ball": "3.5",
                             "x velocity of ball 1 before": "4"})
        app.press("Return")
        self.walk_to(app, r"\(−3, 0\)")
        path = app.home / "homework.carom"
        app.press("ctrl+s")
        app.choose_file(path)
        app.find("Problem saved as a scene")
        self.assertEqual([(ball["mass"], ball["velocity"]) for ball in json.loads(path.read_text())["balls"]],
                         [(0.5, [4, 0]), (3.5, [0, 0])])

        app.quit()
        app.start(path)
        app.find("0.5 kg meets 3.5 kg")
        app.press("ctrl+b")
        app.wait_text("Mass of the first ball", "0.5")

        # Comparing a problem leaves the scene and its file alone.
        original = path.read_text()
        app.front_window()
        app.fill("Mass of the first ball", "7")
        app.press("Return")
        app.find("A problem from a book")
        app.click("Compare")
        app.find("Equal masses")
        app.press("ctrl+s")
        app.choose_file(app.home / "other.carom")
        app.find("Problem saved as a scene")
        self.assertEqual(json.loads((app.home / "other.carom").read_text())["balls"][0]["mass"], 7)
        self.assertEqual(path.read_text(), original)
        app.front_window()
        app.click("Explore")
        app.click("Back to the Scene")
        app.find("0.5 kg meets 3.5 kg")
        path.unlink()
        app.press("ctrl+z", "ctrl+s")
        app.wait_until(path.exists, "the scene to be saved in its own file")

    def test_a_refused_number_is_not_passed_over(self):
        app = self.open_form()
        self.fill_form(app, {"Mass of the first ball": "1,500", "Mass of the second ball": "900",
                             "x velocity of ball 1 before": "20", "y velocity of ball 1 before": "0"})
        app.click("Show the Working")
        app.find(words("Mass of the first ball.*The comma is ambiguous"))
        app.find("Mass of the first ball", state="focused")
        app.type("1500")
        app.press("Return")
        self.walk_to(app, r"\(5, 0\)")

    def test_a_slanted_wall(self):
        app = self.open_form()
        app.click("Ball and Wall")
        self.fill_form(app, {"x velocity of ball 1 before": "8", "y velocity of ball 1 before": "2",
                             "Angle of the normal into the wall": "-45",
                             "Coefficient of restitution": "1/3"})
        app.click("Set It Up as a Scene")
        app.find(words("A slanted wall"))
        app.click("Show the Working")
        self.walk_to(app, r"\(4, 6\)")
        app.press("ctrl+s")
        app.find("The Problem Was Not Saved")
        app.front_window()
        app.press("Escape")
        app.wait_gone("The Problem Was Not Saved")
        app.click("Set Up")
        app.find("Heavy meets light")

    def test_says_why_there_is_no_collision(self):
        app = self.open_form()
        app.fill("x velocity of ball 2 before", "5")
        app.click("Show the Working")
        app.find(words("not closing"))
        app.fill("Mass of the second ball", "1abc")
        app.press("Return")
        message = app.find(words("“Mass of the second ball”: “abc” is not a unit"))
        _, top, _, height = app.find("Mass of the second ball").extents
        self.assertAlmostEqual(message.extents[1], top + height, delta=height / 2)
        app.press("Escape")
        app.wait_gone("Show the Working")

    def test_backwards_into_a_scene(self):
        app = self.open_form()
        app.click("A Velocity After")
        app.click("Speed and Angle")
        app.fill("Speed of ball 1 after", "1.5")
        app.click("Set It Up as a Scene")
        app.wait_text("Restitution between balls", "0.5")
        app.wait_text("Mass of ball 1", "2")
