"""The momentum working in the window."""

import scenes
from harness import WindowTest

BOOK = [scenes.ball(3, 0.4, (2, 2), (3, 0)), scenes.ball(2, 0.3, (4, 2), (-2, 0))]


class HeadOn(WindowTest):
    def stop(self, **view):
        app = self.launch()
        app.restart(scenes.write(app.home, BOOK, view=view))
        app.press("ctrl+Right")
        return app

    def test_the_six_steps_are_one_click_away(self):
        app = self.stop()
        app.find("Take right as positive")
        app.press("Right", "Right", "Right")
        app.find("Ball 1 moves at 1\xa0m/s to the left. Ball 2 moves at 4\xa0m/s to the right.")
        app.click("In Two Dimensions")
        app.find("Put the parts back together")
        app.click("Axes")
        app.click("In Two Dimensions")
        app.find("Momentum is conserved")
        app.click("In Two Dimensions")
        app.click("Contact")
        app.click("In Two Dimensions")
        app.find("Take right as positive")

    def test_a_signed_guess_and_then_stick_is_kept(self):
        app = self.stop(predict=True)
        app.fill("Guess for ball 1", "-1")
        app.fill("Guess for ball 2", "4")
        app.click("Reveal")
        app.find("Well predicted.")
        app.click("Work It Out")
        app.press("w")
        app.click("Stick together")
        app.click("Keep This Change")
        app.wait_gone("Mass ratio")
        app.press("Home", "ctrl+Right")
        app.find("Collision 1: balls 1 and 2 stick")
