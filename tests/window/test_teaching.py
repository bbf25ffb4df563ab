"""Compare, What If, the proofs, Predict First, Present and the lessons."""

import re

import scenes
from harness import WindowTest

FIRST = "Collision 1: balls 1 and 2"


def lines(app):
    return [node.description for node in app.tree().find_all(role="math")]


class Teaching(WindowTest):
    def stop(self, **options):
        app = self.launch(**options)
        app.press("ctrl+Right")
        app.find(FIRST)
        return app

    def test_compare_keeps_the_step_and_shows_both_outcomes(self):
        app = self.stop()
        app.press("Right", "Right", "Right", "Right")
        app.click("Compare")
        for text in ("Unequal masses", "Equal masses", "(1.3, −0.9)", "(0.1, −1.8)", "63.4°"):
            app.find(text)
        app.click("Restitution")
        app.find("Inelastic")
        app.find("(1.6, −0.675)")

        other = scenes.write(app.home, scenes.THREE_BALLS, title="<b>&%$_")
        app.click("Another Scene…")
        app.choose_file(other)
        app.find("<b>&%$_")
        app.find("(−1, 0)")

    def test_what_if_changes_the_scene_only_when_kept(self):
        app = self.stop()
        for way_out, after in (("Back to the Step", "(1.3, −0.9)"), ("Keep This Change", "(1.9, −0.45)")):
            app.press("w")
            app.tab_to("Restitution")
            app.press("Home")
            app.find("(1.9, −0.45)")
            app.click(way_out)
            app.wait_gone("Mass ratio")
            app.click("Recombine")
            app.find(after)
        app.press("ctrl+z", "ctrl+Right")
        app.click("Recombine")
        app.find("(1.3, −0.9)")

    def test_a_proof_goes_one_equation_a_press(self):
        app = self.stop()
        app.click("Exchange")
        app.click("Why this formula?")
        app.find("(1)")
        app.press("Right", "Right")
        app.find("(3)")
        self.assertEqual(len(lines(app)), 3)
        app.click("In Numbers")
        app.wait_until(lambda: "3 × 2 + 1 × (−1)" in lines(app)[0], "this collision's numbers")
        app.press("Escape")
        app.find("Why this formula?")

    def test_a_guess_is_judged_by_the_laws(self):
        app = self.launch()
        app.press("p", "space")
        app.find("Reveal")
        app.find("What is each velocity after?")
        self.assertFalse([name for name in app.tree().names() if "3.1" in name])
        app.fill("Your answer", "4/2")
        app.press("Return")
        app.wait_until(lambda: any("= 2 m/s" in line for line in lines(app)), "the true line")
        app.fill("Guess for ball 1, x", "1,3")
        app.fill("Guess for ball 1, y", "-0.9")
        app.click("Reveal")
        app.find(re.compile("^Momentum is not kept"))
        app.press("Page_Up")
        app.fill("Guess for ball 2, x", "3.1")
        app.fill("Guess for ball 2, y", "1.7")
        app.press("Page_Down")
        app.find("Work It Out")
        app.wait_gone(re.compile("^Momentum is not kept"))

    def test_a_guess_can_be_dragged(self):
        app = self.launch()
        app.press("p", "space")
        app.wait_text("Guess for ball 1, y", "0")
        app.drag(app.point("Figure", 0.577, 0.675), app.point("Figure", 0.5, 0.9))
        app.wait_until(lambda: app.find("Guess for ball 1, y").text.startswith("−"), "a new guess")

    def test_plots_describe_themselves(self):
        app = self.launch()
        app.click("Show")
        app.click("Graphs and Counts")
        app.click("Energy and Momentum")
        self.assertIn("Total: 10", app.find("Energy, J", role="image").description)

    def test_page_down_carries_a_lesson_from_the_gallery(self):
        app = self.launch()
        app.press("ctrl+l")
        app.click("Equal masses swap")
        app.find(re.compile("^Equal masses swap"))
        app.find("Play (Space)")
        app.front_window()
        app.press("F5")
        app.wait_gone("Lessons")
        seen = set()

        def presses_on_to_the_point():
            seen.update(app.tree().names())
            app.press("Page_Down")
            return "The point" in seen

        app.wait_until(presses_on_to_the_point)
        self.assertIn(FIRST, seen)
        app.press("Escape")
        app.find("More Lessons")

    def test_a_game_engine_is_seen_to_stick(self):
        app = self.launch("--lesson", "sticking")
        app.find("Exact engine")
        app.press("Page_Down", "Page_Down")
        app.find("The point")
        app.find(re.compile(r"Balls stuck: [1-9]"))
