"""The main job: play, stop at contact, and read the working back as a screen reader would."""

import re
import tempfile
import time
from pathlib import Path

import scenes
from harness import WindowTest

FIRST = "Collision 1: balls 1 and 2"


def lines(app):
    return [node.description for node in app.tree().find_all(role="math")]


class Explore(WindowTest):
    def open(self, balls, **more):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        return self.launch(scenes.write(folder, balls, **more))

    def expect_line(self, app, *parts):
        app.wait_until(lambda: any(all(part in line for part in parts) for line in lines(app)),
                       f"a line with {parts}")

    def test_one_key_walks_both_methods(self):
        app = self.launch(animations=True)
        app.press("space")
        app.find(FIRST)
        app.find("t = 0.600 s")
        self.expect_line(app, "d =", "= 0.5 m")
        app.press("Right")
        self.expect_line(app, "n =", "= (0.8, 0.6)")
        app.press("s")
        self.expect_line(app, "k =", "= 0.75")
        app.press("Page_Down")
        self.expect_line(app, "(2.5 + 0.75 × 0)", "= 1.6 m/s")
        app.press("v")
        self.expect_line(app, "2.5 × 0.8 + 0 × 0.6 = 2 m/s")
        app.press("Right")
        self.expect_line(app, "(3 − 1) × 2", "= 0.5 m/s")
        self.assertFalse(app.tree().find_all("(1.3, −0.9)"), "the table is ahead of the working")
        app.press("Right")
        self.expect_line(app, "= (3.1, 1.7) m/s")
        app.find("(1.3, −0.9)")
        app.press("Right")
        self.expect_line(app, "E′ = 10 J")
        app.click("Show working")
        self.expect_line(app, "3.75 + 6.25 = 10 J")
        app.press("Left", "Page_Up")
        self.expect_line(app, "= 0.5 m/s")

    def test_goes_on_to_the_second_collision_and_back(self):
        app = self.open(scenes.THREE_BALLS)
        app.press("ctrl+Right")
        app.find(FIRST)
        app.press(*["Right"] * 5)
        app.find("Collision 2: balls 2 and 3")
        app.click("Recombine")
        self.expect_line(app, "≈ (1.147, −0.64) m/s")
        app.press("ctrl+Left")
        app.find(FIRST)
        app.press("Home")
        app.find("t = 0.000 s")
        app.wait_gone(FIRST)

    def test_list_timeline_and_small_steps(self):
        app = self.open(scenes.THREE_BALLS)
        app.press("period", "period", "period", "comma")
        app.find("t = 0.040 s")
        app.click("List of collisions")
        app.click("Collision 2: balls 2 and 3")
        app.find("t = 0.810 s")
        app.press("space")
        app.find("Pause")
        app.click(app.point("Timeline", 0.5))
        app.wait_until(lambda: 4.7 < app.find("Timeline").value < 5.3, "the middle of the timeline")
        app.find("Play")
        app.press("Home", "ctrl+Right", "Right")
        app.find("Momentum is conserved")

    def test_pause_at_walls_too_or_never(self):
        app = self.open(scenes.THREE_BALLS[:1], view={"pause_at": "walls-too"})
        app.press("space")
        app.find(re.compile("right wall"))
        app.click("Bounce")
        self.expect_line(app, "= −3 m/s")

        app = self.open(scenes.THREE_BALLS, view={"pause_at": "never"})
        app.press("space")
        app.find(re.compile(r"^Collision \d+: "))
        app.wait_until(lambda: app.find("Timeline").value > 1.5, "the clock to run on")
        app.find("Pause")

    def test_several_contacts_name_the_convention(self):
        app = self.open(scenes.CRADLE_PAIR)
        app.press("space")
        app.find(re.compile("^Collision 1"))
        app.press("Right")
        app.find(re.compile("convention"))

    def test_a_jam_says_its_cause(self):
        app = self.open([scenes.ball(1, 0.5, (0.5, 2), (1, 0))], width=1)
        app.press("space")
        app.find(re.compile("jam"), role="label")
        app.find("Play")

    def test_pointing_lights_the_quantity_in_the_figure(self):
        app = self.launch()
        app.press("ctrl+Right", "Right", "Right", "Right", "Right")
        app.hover("Timeline")
        plain = app.still_pixels()
        app.hover("(1.3, −0.9)")
        app.wait_until(lambda: sum(a != b for a, b in zip(plain, app.still_pixels())) > 10_000,
                       "more than the cell to light up")

    def test_zoom_and_pan_are_undone_by_fit(self):
        app = self.launch()
        app.press("0")
        fitted = app.still_pixels()
        for key in ("plus", "shift+Left"):
            app.press(key)
            app.wait_until(lambda: app.still_pixels() != fitted, f"{key} to move the picture")
            app.press("0")
            app.wait_until(lambda: app.still_pixels() == fitted, "the picture to fit again")

    def test_keys_work_after_a_menu_and_settings_are_remembered(self):
        app = self.launch()
        app.click("Main menu")
        app.click("Numbers and Notation")
        app.click("u and v")
        app.press("space")
        app.find(FIRST)
        app.press("s", "Right", "Right")
        self.expect_line(app, "u₁", "0.75")
        app.quit()
        app.start()
        app.press("ctrl+Right", "Right", "Right")
        self.expect_line(app, "u₁", "0.75")

    def test_a_paused_window_does_not_wake(self):
        app = self.launch(animations=True)
        app.press("space")
        app.find(FIRST)

        def switches():
            status = Path(f"/proc/{app.process.pid}/status").read_text()
            return re.findall(r"ctxt_switches:\s+(\d+)", status)

        def sleeps_through_a_second():
            before = switches()
            time.sleep(1)
            return switches() == before

        app.wait_until(sleeps_through_a_second, "the program to sleep")
