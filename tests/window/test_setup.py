"""Set Up: dragging, typing and undo, by pointer and by keyboard."""

import json
import math
import re

from harness import WindowTest

CANVAS = "Table to set up"


def number(app, name):
    return float(app.find(name, state="editable").text.replace("−", "-"))


def wait_values(app, ball, **values):
    names = {"x": "x position", "y": "y position", "vx": "x velocity", "vy": "y velocity"}
    for key, text in values.items():
        app.wait_text(f"{names.get(key, key.title())} of ball {ball}", text)


def enter(app, name, text):
    app.fill(name, text)
    app.press("Return")


def find_table(app):
    """Maps metres to the screen, from where two double clicks put a ball."""
    seen = []
    for across in (0.1, 0.9):
        point = app.point(CANVAS, across, 0.75)
        app.click(point, times=2)
        seen.append((point, number(app, "x position of ball 3"), number(app, "y position of ball 3")))
        app.press("ctrl+z")
        app.wait_gone("Mass of ball 3")
    ((left, down), x0, y0), ((right, _), x1, _) = seen
    scale = (right - left) / (x1 - x0)
    return lambda x, y: (left + (x - x0) * scale, down - (y - y0) * scale)


class SetUp(WindowTest):
    def open_set_up(self, **options):
        app = self.launch(**options)
        app.click("Set Up")
        app.find("Mass of ball 1")
        return app

    def test_a_double_click_straight_after_a_click_elsewhere(self):
        app = self.open_set_up()
        first, second = (map(round, app.point(CANVAS, across, 0.75)) for across in (0.1, 0.9))
        app.desktop.xdotool("mousemove", *first, "click", "--delay", 0, 1,
                            "mousemove", *second, "click", "--repeat", 2, "--delay", 30, 1)
        app.find("Mass of ball 3")

    def test_another_colour_by_touch(self):
        app = self.open_set_up(touch=True)
        app.tap("Colour of ball 1")
        app.tap("Another colour")
        app.find("Hue")

    def test_a_ball_on_a_line_can_look_like_a_cart(self):
        app = self.launch("--lesson", "swap")
        app.click("Set Up")
        app.click("Colour and look of ball 1")
        app.click("Cart")
        app.find("Cart", state="pressed")
        app.press("Escape")
        app.wait_gone("Cart")
        app.press("ctrl+s")
        app.choose_file(app.home / "cart.carom")
        app.wait_until(lambda: any('"look": "cart"' in file.read_text() for file in app.home.glob("*.carom")))

    def test_dragging_a_ball(self):
        app = self.open_set_up()
        at = find_table(app)
        app.drag(at(1, 1.8), at(2, 0.8))
        wait_values(app, 1, x="2", y="0.8")
        app.drag(at(2, 0.8), at(3.2, 2.7))
        app.wait_until(lambda: abs(math.dist((number(app, "x position of ball 1"),
                                              number(app, "y position of ball 1")),
                                             (3.2, 2.7)) - 0.5) < 1e-3, "the balls to touch")
        wait_values(app, 2, x="3.2", y="2.7")
        app.press("ctrl+z")
        wait_values(app, 1, x="2", y="0.8")
        app.press("ctrl+z")
        wait_values(app, 1, x="1", y="1.8")
        app.press("ctrl+shift+z")
        wait_values(app, 1, x="2", y="0.8")

    def test_dragging_the_rim_and_the_arrow(self):
        app = self.open_set_up()
        at = find_table(app)
        app.drag(at(0.79, 1.59), at(0.1, 0.3))
        wait_values(app, 1, radius="1", x="1")

        enter(app, "x velocity of ball 1", "0")
        wait_values(app, 1, vx="0")
        parked = at(1.67, 2.76)
        app.drag(parked, at(2.5, 1.8))
        app.wait_until(lambda: number(app, "x velocity of ball 1") > 0, "the ball to move")
        app.drag(at(2.5, 1.8), at(1, 1.8))
        wait_values(app, 1, vx="0", vy="0")
        app.drag(parked, at(1, 0.5))
        app.wait_until(lambda: number(app, "y velocity of ball 1") < 0, "the arrow to come back")

    def test_typing(self):
        app = self.open_set_up()
        for typed, shown in (("15g", "0.015"), ("2,5", "2.5"), ("１。５", "1.5"),
                             ("15000 t", "1.5e7"), ("6.68e-27", "6.68e−27"), ("1/3", "1/3")):
            enter(app, "Mass of ball 1", typed)
            wait_values(app, 1, mass=shown)
        for typed, cause in (("0", "above zero"), ("nan", "not a number"), ("-1", "above zero"),
                             ("1e999", "too large"), ("1abc", "unit"), ("", "Enter a number")):
            enter(app, "Mass of ball 1", typed)
            app.find(re.compile(f".*{cause}.*"))
            wait_values(app, 1, mass="1/3")
        enter(app, "Table width", "3")
        app.find("Ball 2 would cross the right wall by 0.4 m.")
        app.wait_text("Table width", "6")

    def test_decimal_commas(self):
        app = self.open_set_up(locale="de_DE")
        wait_values(app, 1, vx="2,5")
        for typed, shown in (("1.5", "1,5"), ("1,250", "1,25")):
            enter(app, "Mass of ball 1", typed)
            wait_values(app, 1, mass=shown)
        for typed in ("1.200 kg", "(3,4)"):
            enter(app, "Mass of ball 1", typed)
            app.find(re.compile("ambiguous" if "kg" in typed else "looks like a vector"))
            wait_values(app, 1, mass="1,25")

    def test_play_takes_what_is_typed(self):
        app = self.open_set_up()
        app.fill("Mass of ball 1", "0")
        app.click("Play")
        app.find(re.compile("The mass must be.*"))
        app.fill("Mass of ball 1", "7")
        app.click("Play")
        app.find("Collision 1: balls 1 and 2")
        app.click("Set Up")
        wait_values(app, 1, mass="7")

    def test_an_angle_can_come_before_its_speed(self):
        app = self.open_set_up()
        app.click("Add Ball")
        app.click("Speed and Angle")
        enter(app, "Angle of ball 3", "90°")
        enter(app, "Speed of ball 3", "36 km/h")
        app.click("Components")
        wait_values(app, 3, vx="0", vy="10")

    def test_keyboard(self):
        app = self.open_set_up()
        app.tab_to(CANVAS)
        app.press("Right", "Up", "ctrl+Up", "shift+Up")
        wait_values(app, 1, x="1.05", y="1.85", radius="0.35", vy="0.1")
        app.press("Insert")
        app.find("Mass of ball 3")
        app.press("Page_Down", "Delete")
        app.wait_gone("Mass of ball 3")
        wait_values(app, 1, x="3.2")
        app.press("ctrl+z", "ctrl+z", "ctrl+z")
        wait_values(app, 1, radius="0.35", vy="0")

    def test_one_dimension_and_pairs(self):
        app = self.open_set_up()
        app.click("One dimension")
        app.wait_gone("y position of ball 1")
        app.click("By Pair")
        enter(app, "Restitution of the pair", "3/4")
        app.find("Balls 1 and 2: 0.75")
        enter(app, "Second ball of the pair", "9")
        app.find(re.compile("There is no ball 9.*"))
        app.click("Remove the pair of balls 1 and 2")
        app.wait_gone("Balls 1 and 2: 0.75")

    def test_a_pair_is_chosen_by_name(self):
        app = self.open_set_up()
        app.fill("Name of ball 2", "B")
        app.click("By Pair")
        app.wait_text("Second ball of the pair", "B")
        app.fill("Second ball of the pair", "1")
        enter(app, "First ball of the pair", "C")
        app.find("No ball is called “C”.")
        enter(app, "First ball of the pair", "b")
        app.find("Ball 1 and B: 0.5")

    def test_the_texts_have_short_boxes(self):
        app = self.launch("--lesson", "one-dimension")
        app.press("alt+1")
        app.click("Title and Lesson")
        for name in ("Aim", "Question to ask first", "Point to take away"):
            app.click(app.find(name, state="editable"))
            self.assertLess(app.find(name, state="editable").extents[3], 120)

    def test_a_changed_ball_drops_only_the_words_that_came_with_the_lesson(self):
        app = self.launch("--lesson", "opening")
        app.press("alt+1")
        app.click("Title and Lesson")
        app.fill("Question to ask first", "My own")

        def point():
            return app.find("Point to take away", state="editable").text

        self.assertIn("4.5 N·s", point())
        app.click("Balls and Table")
        enter(app, "Mass of ball 1", "5")
        app.click("Title and Lesson")
        app.wait_until(lambda: point() == "", "the point to go")
        self.assertEqual(app.find("Question to ask first", state="editable").text, "My own")
        app.press("ctrl+z")
        app.wait_until(lambda: "4.5 N·s" in point(), "the point to come back")

    def test_saying_when_the_point_is_made(self):
        after, time = "Collision after which the point is made", "Time at which the point is made"
        app = self.launch("--lesson", "opening")
        app.press("ctrl+Right", "ctrl+Right")
        app.find(re.compile("Collision 2"))
        app.press("alt+1")
        app.click("Title and Lesson")
        app.click("This Moment")
        app.wait_text(after, "2")
        app.wait_text(time, "")
        enter(app, time, "3")
        app.wait_text(after, "")
        enter(app, after, "1")
        app.fill("Point to take away", "My own")
        app.press("ctrl+s")
        app.choose_file(path := app.home / "own.carom")
        app.wait_until(path.exists, "the file")
        lesson = json.loads(path.read_text())["lesson"]
        self.assertEqual((lesson["ends_at"], lesson["ends_after"], lesson.get("id")), (0, 1, None))

    def test_a_translated_lesson_is_saved_with_its_id(self):
        app = self.launch("--lesson", "swap", locale="zh_CN", language="zh_CN")
        app.press("ctrl+s")
        app.choose_file(path := app.home / "swap.carom")
        app.wait_until(path.exists, "the file")
        self.assertEqual(json.loads(path.read_text())["lesson"]["id"], "swap")

    def test_a_crowd(self):
        app = self.open_set_up(size=(1024, 600))
        app.click("Arrange")
        enter(app, "Balls in the gas", "100000")
        app.find("1–20 of 100000")
        enter(app, "Go to ball", "99990")
        enter(app, "Mass of ball 99990", "5")
        wait_values(app, 99990, mass="5")
        app.click("Previous balls")
        app.find("99961–99980 of 100000")
