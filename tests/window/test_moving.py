"""The first screen, the numbers beside the moving balls, and changing a scene in place."""

import re

from harness import WindowTest


class Moving(WindowTest):
    def test_the_first_screen_asks_and_a_drag_can_be_undone(self):
        app = self.launch()
        app.find(re.compile("Which pushes harder"))
        app.find("Play (Space)")
        app.find("9.375")
        tip = app.point("Figure", 0.345, 0.535)
        app.drag(tip, (tip[0] + 60, tip[1]))
        app.find("The scene now starts like this.")
        app.wait_gone("9.375")
        app.wait_gone(re.compile("Which pushes harder"))
        app.press("ctrl+z")
        app.find("9.375")
        app.find(re.compile("Which pushes harder"))
        app.click("Graphs")
        app.find("Velocity, m/s")

    def test_either_side_of_compare_is_changed_in_place(self):
        app = self.launch()
        app.press("ctrl+Right", "Right", "Right", "Right", "Right", "alt+3")
        app.find("(0.1, −1.8)")
        app.click(max(app.tree().find_all("Change this side"), key=lambda node: node.extents[0]))
        app.fill("Ball 1: mass, kg", "2")
        app.press("Return", "Escape")
        app.find("(0.9, −1.2)")
        app.find("(1.3, −0.9)")
        app.click(min(app.tree().find_all("Change this side"), key=lambda node: node.extents[0]))
        app.fill("Ball 1: mass, kg", "1")
        app.press("Return", "Escape")
        app.find("(0.1, −1.8)")
        app.find("(0.9, −1.2)")
