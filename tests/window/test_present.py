"""Present: by finger alone, by a clicker alone, and filling the room."""

import re
import sys
import time
from pathlib import Path

import scenes
from harness import WindowTest

FIRST = "Collision 1: balls 1 and 2"
LESSON, NEXT_LESSON = "Equal masses swap", "Overtaking"
HIGHLIGHT = bytes.fromhex("ffe680")
STEPS = ["Contact", "Axes", "Split", "Exchange", "Recombine", "Check"]
CROWD = [scenes.ball(mass, 0.3, (0.65 + 0.6 * i, 4.4 - 0.55 * i), velocity)
         for i, (mass, velocity) in enumerate([
             (2.68, (0.72536, 0.88558)), (3.8, (0.7197, 1.26697)), (0.6, (-0.10313, 1.33007)),
             (2.77, (1.2027, -1.16038)), (2.14, (-0.76028, 0.13128)), (2.51, (-1.46066, -0.84981)),
             (1.48, (1.24904, 0.79718)), (1.06, (0.89144, -1.0837))])]


def wait_step(app, name):
    app.find(name, state="selected")


def wait_lesson(app, title):
    app.wait_until(lambda: app.windows()[-1].name.startswith(title), f"the lesson {title!r}")


def count_lit(app):
    return app.still_pixels().count(HIGHLIGHT)


def is_black(app):
    return not app.still_pixels().strip(b"\0")


def measure_type(app):
    """The height of a tab, which is in proportion to the type."""
    app.still_pixels()
    return app.find("Contact").extents[3]


def scrolls(app):
    return bool(app.tree().find_all(role="scroll bar"))


def go_on_to_the_point(app, go_on):
    """Returns all that was on show on the way."""
    seen = set()
    for _ in range(40):
        names = set(app.tree().names())
        if "Working" not in names or app.tree().find_all("Check", state="selected"):
            app.still_pixels()
            names = set(app.tree().names())
        seen |= names
        if "The point" in seen:
            time.sleep(1)  # A press just as the balls stop is ignored.
            return seen
        go_on()
    raise AssertionError("The lesson did not come to its point")


class Finger(WindowTest):
    def present(self, *keys):
        app = self.launch(touch=True, size=(1024, 768))
        app.press(*keys, "ctrl+Right")
        app.find(FIRST)
        app.tap("Present")
        app.find("Stop presenting")
        return app

    def test_a_lesson_runs_from_the_gallery_by_touch_alone(self):
        app = self.launch(touch=True, size=(1024, 768))
        app.tap("Lessons")
        height = app.front_window().extents[3]
        app.touch_drag((400, 650), (400, 250))  # The card is below the first screenful.
        app.wait_until(lambda: sum(app.find(LESSON, role="push button").extents[1::2]) <= height,
                       "the card to scroll into view")
        app.tap(app.find(LESSON, role="push button"))
        wait_lesson(app, LESSON)
        app.tap("Present")
        app.find("Stop presenting")
        seen = go_on_to_the_point(app, lambda: app.tap((900, 35)))
        self.assertIn(FIRST, seen)
        app.tap("Replay")
        app.find(FIRST)
        app.tap("Next Lesson")
        wait_lesson(app, NEXT_LESSON)
        app.tap("Stop presenting")
        app.find("Set Up")

    def test_taps_swipes_and_buttons_turn_the_page(self):
        app = self.present()
        app.swipe((900, 300), (600, 310))
        wait_step(app, "Axes")
        app.swipe((400, 200), (100, 190))
        wait_step(app, "Split")
        app.swipe((100, 200), (400, 200))
        wait_step(app, "Axes")
        app.tap((20, 160))  # clear of the tangent, which a tap would light up
        wait_step(app, "Contact")
        app.tap("Next step")
        wait_step(app, "Axes")
        app.tap("Check")
        wait_step(app, "Check")
        app.tap("Previous step")
        wait_step(app, "Recombine")

    def test_the_buttons_cover_nothing_and_open_the_side_pages(self):
        app = self.present()
        app.still_pixels()
        _, top, width, height = app.find("Stop presenting").extents
        self.assertGreaterEqual(min(width, height), 48)
        for name in ("Working", "Total"):
            _, y, _, height = app.find(name).extents
            self.assertLessEqual(y + height, top)
        toggles = ("What If…", "Inside the Impact")
        places = [app.find(name).extents for name in toggles]
        for button in toggles:
            app.tap(button)
            slider = app.find(role="slider")
            value = slider.value
            app.touch_drag(app.point(slider, 0.9), app.point(slider, 0.3))
            app.wait_until(lambda: slider.value != value, "the slider to move")
            self.assertEqual([app.find(name).extents for name in toggles], places)
            app.tap(button)
            app.wait_gone(role="slider")
            wait_step(app, "Contact")

    def test_a_tap_lights_a_quantity_and_turns_no_page(self):
        app = self.present()
        app.tap("Recombine")
        wait_step(app, "Recombine")
        app.still_pixels()
        on_an_arrow = app.point("Figure", 0.38, 0.72)
        for point in (app.point("(1.3, −0.9)"), app.point(app.find(role="math"), 0.02, 0.15), on_an_arrow):
            app.tap("Recombine")
            app.wait_until(lambda: count_lit(app) < 20, "the light to go out")
            app.tap(point)
            app.wait_until(lambda: count_lit(app) > 300, f"the quantity at {point} to light up")
            wait_step(app, "Recombine")

    def test_a_finger_that_misses_a_guess_reveals_nothing(self):
        app = self.present("p")
        app.find("Guess for ball 1, x")
        app.tap(app.point("Figure", 0.9, 0.03))
        app.swipe(app.point("Figure", 0.9, 0.03), app.point("Figure", 0.2, 0.03))
        app.still_pixels()
        app.find("Guess for ball 1, x")
        app.tap("Next step")
        app.wait_gone("Guess for ball 1, x")


class Clicker(WindowTest):
    def present(self, *arguments, **options):
        app = self.launch(*arguments, **options)
        app.press("ctrl+Right", "F5")
        app.wait_gone("Lessons")
        wait_step(app, "Contact")
        return app

    def test_a_lesson_runs_from_the_gallery_by_a_clicker_alone(self):
        app = self.launch()
        app.press("ctrl+l")
        app.find(LESSON, role="push button")
        app.front_window()
        app.press("Page_Down", "Page_Up")
        app.wait_until(lambda: app.tree().find_all(LESSON, state="focused") or app.press("Page_Down"))
        app.press("shift+F5")
        wait_lesson(app, LESSON)
        app.wait_gone("Set Up")
        app.front_window()
        self.assertIn(FIRST, go_on_to_the_point(app, lambda: app.press("Page_Down")))
        app.press("Page_Down")
        app.find(re.compile("^This lesson is over"))
        app.find("The point")
        app.press("Page_Down")
        wait_lesson(app, NEXT_LESSON)
        self.assertFalse(app.tree().find_all("Set Up"))
        app.press("Page_Up")
        wait_lesson(app, LESSON)
        app.find("The point")

    def test_a_clicker_goes_through_the_lessons_that_are_problems(self):
        app = self.launch("--lesson", "general-law")
        app.press("F5")
        app.wait_gone("Set Up")
        for lesson in ("Three spheres", "The wall"):
            app.find("Take right as positive")
            app.press(*["Right"] * 5)  # three more steps, the motion, and on
            wait_lesson(app, lesson)
        app.press("Page_Up")
        wait_lesson(app, "Three spheres")
        self.assertFalse(app.tree().find_all("Set Up"))

    def test_the_word_that_a_lesson_is_over_goes_with_its_point(self):
        app = self.launch("--lesson", "gas")
        app.press("F5", "Right", "Right", "Right")
        app.find(re.compile("^This lesson is over"))
        app.press("Home")
        app.wait_gone("The point")
        self.assertFalse(app.tree().find_all(re.compile("^This lesson is over")))

    def test_a_press_just_as_the_balls_stop_turns_no_page(self):
        app = self.launch()
        app.restart(scenes.write(app.home, [scenes.ball(1, 0.5, (1, 2), (2, 0)), scenes.ball(1, 0.5, (1.85, 2.6))]))
        app.press("F5")
        app.wait_gone("Lessons")
        app.still_pixels()
        app.desktop.xdotool("key", "Page_Down", "sleep", "0.2", "key", "Page_Down")
        app.find(FIRST)
        time.sleep(1)
        wait_step(app, "Contact")
        app.press("Page_Down")
        wait_step(app, "Axes")

    def test_w_and_i_open_and_close_their_pages(self):
        app = self.present()
        for key, name in (("w", "Mass ratio"), ("i", "Contact time")):
            app.press(key)
            app.find(name)
        for keys in ("i", "ww"):
            app.press(*keys, "Right", "Left")
            app.wait_gone(role="slider")
            wait_step(app, "Contact")

    def test_the_screen_blanks_and_any_key_only_brings_it_back(self):
        app = self.present()
        app.press("Down", "Down", "Down", "Up")
        wait_step(app, "Split")
        lines = [node.name for node in app.tree().find_all(role="math")]
        for blank, key in (("period", "Page_Down"), ("b", "b"), ("b", "Escape"), ("period", "shift+F5")):
            app.press(blank)
            app.wait_until(lambda: is_black(app), "a blank screen")
            app.press(key)
            app.wait_until(lambda: not is_black(app), "the screen to come back")
            self.assertEqual([node.name for node in app.tree().find_all(role="math")], lines)
            self.assertFalse(app.tree().find_all("Set Up"))
        app.press("shift+F5")
        app.find("Set Up")

    def test_leaving_full_screen_ends_present(self):
        app = self.present()
        app.still_pixels()
        app.press("F5", "F5")
        time.sleep(1)
        self.assertFalse(app.tree().find_all("Set Up"))
        app.press("super+F11")
        app.find("Set Up")

    def test_the_screen_saver_is_held_off(self):
        app = self.launch()
        if app.accessible.gtk_version >= (4, 22):
            self.skipTest("this GTK asks the desktop portal, and not a session manager")
        flags = app.home / "inhibited"
        app.desktop.start_service(sys.executable, Path(__file__).with_name("session_manager.py"), flags)
        app.restart()
        app.press("F5")
        app.wait_until(lambda: flags.exists() and flags.read_text() == "8", "idling to be inhibited")
        app.press("Escape")
        app.wait_until(lambda: flags.read_text() == "0", "idling to be allowed")


class Room(WindowTest):
    def measure_steps(self, app):
        sizes = set()
        for step in STEPS:
            wait_step(app, step)
            sizes.add(measure_type(app))
            self.assertFalse(scrolls(app), step)
            if step != STEPS[-1]:
                app.press("Right")
        self.assertEqual(len(sizes), 1)
        return sizes.pop()

    def check_growth(self, size):
        app = self.launch(size=size)
        app.press("ctrl+Right")
        usual = measure_type(app)
        app.press("F5")
        app.wait_gone("Lessons")
        presented = self.measure_steps(app)
        self.assertGreater(presented, 1.15 * usual)
        for key in "wi":
            app.press(key)
            app.find(role="slider")
            app.still_pixels()
            self.assertFalse(scrolls(app), key)
            app.press("Escape")
            self.assertEqual(measure_type(app), presented)

    def test_the_type_grows_to_one_size_at_1024(self):
        self.check_growth((1024, 768))

    def test_the_type_grows_to_one_size_at_1366(self):
        self.check_growth((1366, 768))

    def test_the_type_grows_to_one_size_at_1920(self):
        self.check_growth((1920, 1080))

    def test_long_numbers_by_both_methods_need_no_scrolling(self):
        app = self.launch(size=(1024, 768))
        app.restart(scenes.write(app.home, CROWD, height=5, restitution=0.85, view={"method": "both"}))
        app.press("ctrl+Right", "ctrl+Right", "ctrl+Right")
        app.find(re.compile("^Collision 3"))
        usual, row = measure_type(app), app.find("Total").extents[3]
        app.press("F5")
        app.wait_gone("Lessons")
        self.assertGreater(self.measure_steps(app), 1.15 * usual)
        self.assertGreaterEqual(app.find("Total").extents[3], row)

    def test_the_moving_balls_and_the_plots_keep_their_room(self):
        app = self.launch("--lesson", "restitution")
        app.press("F5")
        app.wait_gone("Lessons")
        for go_on in (lambda: None, lambda: go_on_to_the_point(app, lambda: app.press("Right"))):
            go_on()
            app.still_pixels()
            _, _, width, height = app.find("Energy, J", role="image").extents
            self.assertGreater(height, 768 / 4)
            self.assertLess(width, 0.4 * 1366)

    def test_a_typed_answer_outlasts_a_resize(self):
        app = self.launch(maximise=False, size=(1600, 1000))
        app.press("p", "ctrl+Right")
        app.fill("Your answer", "0.75")
        app.press("super+F12")
        app.wait_until(lambda: app.windows()[0].extents[2] >= 1600, "the window to grow")
        app.still_pixels()
        self.assertEqual(app.find("Your answer", state="editable").text, "0.75")
