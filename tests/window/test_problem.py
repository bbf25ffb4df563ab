"""The Problem view."""

import re

from harness import WindowTest


def words(text):
    return re.compile(f"(?s).*{re.escape(text)}.*")


M1, M2, M3 = (f"Mass of ball {n}" for n in (1, 2, 3))
U1, U2, U3 = (f"Velocity of ball {n} at the start" for n in (1, 2, 3))
V1, V2, V3 = (f"Velocity of ball {n} after" for n in (1, 2, 3))
FIND = "Letters to find"
STAGE_1 = re.compile("Stage 1: .*")


def first_stage(kind):
    return [STAGE_1, "What Happens", kind]


# What to click, the facts to type (with a + where one must be added first), and what the cells show.
PROBLEMS = [
    (["Remove body 2", "+ Then…", "A force pushes or stops a body"],
     {M1: "1.5 kg", U1: "4", V1: "0", "Time": "2.5 ms", "Mean force": "?"}, {"Mean force": "2400 N"}),
    (first_stage("Bodies stick together"), {M1: "1500", M2: "2500", U1: "25 m/s east", U2: "20 m/s north"},
     {V1: "53.13°"}),
    (first_stage("Bodies fly apart") + ["+ Body"],
     {M1: "78", M2: "56", M3: "66", U1: "(121; 38)", V1: "(-321, 228)", V2: "16i - 88j"}, {V3: "732.5"}),
    ([], {M1: "2", M2: "2", U1: "4", U2: "0", "+Energy lost": "37.5%"}, {V2: "3 m/s"}),
    (["+ Body", "+ Then…", "Two bodies bounce"],
     {M1: "m", M2: "m", M3: "m", U1: "u", "Restitution in stage 1": "e", "Restitution in stage 2": "e"},
     {"Velocity of ball 3 after stage 2": "²"}),
]


class Problems(WindowTest):
    def open_view(self, *arguments, **options):
        app = self.launch(*arguments, **options)
        app.press("ctrl+b")
        app.find("Mass of Bullet")
        return app

    def open_letters(self, **options):
        app = self.open_view(**options)
        app.click("More for this problem")
        app.click("Example in Letters")
        app.find("Value of e")
        return app

    def cell(self, app, name):
        return app.find(name, state="editable")

    def wait_cell(self, app, name, text):
        app.wait_until(lambda: text in self.cell(app, name).description, f"{name} to show {text}")

    def enter(self, app, clicks, facts):
        app.click("Clear")
        app.wait_text(M1, "")
        for name in clicks:
            app.click(name)
        for name, text in facts.items():
            if name.startswith("+"):
                app.click("+ Fact")
                app.click(name[1:])
                app.find(name[1:], state="focused")
                app.type(text)
            else:
                app.fill(name, text)

    def go_to_answer(self, app):
        app.press("Return")
        app.wait_until(lambda: not any("focused" in node.states and "editable" in node.states
                                       for node in app.tree().walk()), "the walk to begin")
        app.press(*["Right"] * 4)

    def test_problems_from_books(self):
        app = self.open_view()
        for clicks, facts, answers in PROBLEMS:
            self.enter(app, clicks, facts)
            self.go_to_answer(app)
            for name, text in answers.items():
                self.wait_cell(app, name, text)

    def test_an_answer_waits_for_its_step_in_present_too(self):
        app = self.open_view()
        app.press("F5")
        app.wait_gone("+ Fact")
        app.press("Page_Down")
        app.find(words("0.9899"))
        self.assertNotIn("199", app.tree().dump())
        app.press("Right", "Right")
        app.find(words("199"))

    def test_nothing_moves_while_one_types(self):
        app = self.open_view(size=(1024, 768))
        self.enter(app, first_stage("A body hits a wall or the floor"), {M1: "0.5"})
        names = "Clear", "+ Then…", V1, "Restitution", "Working"
        places = [app.find(name).extents for name in names]
        app.fill(U1, "6i+2j")
        app.fill("Name of body 2", "A ball with a long name")
        app.fill(V1, "2 kg")
        app.find("A fact cannot be read")
        self.assertEqual([app.find(name).extents for name in names], places)

    def test_what_is_wrong_is_said_at_its_cell(self):
        app = self.open_view(size=(1024, 768))
        self.enter(app, [], {M1: "3", M2: "1/0"})
        self.wait_cell(app, M2, "divided by zero")
        app.find("A fact cannot be read")
        _, top, _, height = self.cell(app, M2).extents
        self.assertAlmostEqual(app.find("A number cannot be divided by zero.").extents[1], top + height, delta=height / 2)
        self.enter(app, [], {M1: "3", M2: "1", U1: "4", U2: "0", "Restitution": "1", V1: "?@10"})
        app.find(words("answer 1 of 2"))
        app.click("Next Answer")
        app.find(words("answer 2 of 2"))
        app.click("Six Steps")
        app.click("Slope")
        app.press("Right")
        app.find(words("Slope method"))

    def test_further_facts(self):
        app = self.open_view()
        self.wait_cell(app, "Gravity", "9.8")
        self.enter(app, first_stage("Bodies stick together"), {M1: "2", M2: "1", U1: "3", U2: "0"})
        asked = {"Impulse on ball 2": "Impulse on one body", "Total momentum before": "Momentum"}
        for name, kind in asked.items():
            for item in "+ Fact", kind, name:
                app.click(item)
            app.find(name, state="focused")
        self.go_to_answer(app)
        self.wait_cell(app, "Impulse on ball 2", "2 N·s")
        self.wait_cell(app, "Total momentum before", "6 kg·m/s")

    def test_a_wide_table_keeps_its_bodies_in_sight(self):
        app = self.open_letters(size=(1024, 768))
        place = app.find("Name of body 1").extents
        for stage in range(4, 9):
            app.click("+ Then…")
            app.click("A body slides")
            app.find(f"Coefficient of friction in stage {stage}" if stage > 4 else "Coefficient of friction",
                     state="focused")
        app.wait_until(lambda: app.find(re.compile("Stage 8: .*")).extents[0] < app.find("+ Then…").extents[0],
                       "the new stage to come into sight")
        self.assertEqual(app.find("Name of body 1").extents, place)

    def test_a_slider_drives_the_picture(self):
        app = self.open_letters()
        app.press(*["Right"] * 4)
        app.find(words("2/5"))
        app.click(app.point("Value of e", 0.15, 0.5))
        app.wait_until(lambda: app.find("Value of e").value < 0.4, "a low value")
        again = app.still_pixels()
        app.click(app.point("Value of e", 0.85, 0.5))
        app.wait_until(lambda: app.find("Value of e").value > 0.4, "a high value")
        self.assertNotEqual(app.still_pixels(), again)
        app.press("F5")
        app.wait_until(lambda: app.find("Value of u").extents[1] > app.find("Value of e").extents[1] + 10,
                       "the sliders to take two rows in Present")

    def test_greek_letters_and_undo_by_touch(self):
        app = self.open_letters(touch=True)
        app.fill("Mass of Q", "k")
        app.tap("Greek letters and signs")
        app.tap("λ")
        app.wait_text("Mass of Q", "kλ")
        app.find("Value of λ")
        app.tap(re.compile("Stage 2: .*"))
        app.tap("Remove This Stage")
        app.wait_gone(re.compile("Stage 3: .*"))
        app.press("ctrl+z")
        app.wait_text("Restitution in stage 2", "1/2")
        app.press("ctrl+z")
        app.wait_text("Mass of Q", "4m")
        app.fill("Mass of Q", "lambda*m")
        app.find("Value of λ")

    def test_a_scene_becomes_a_problem_and_a_scene_again(self):
        app = self.launch()
        app.press("ctrl+Right")
        app.click("Tools")
        app.click("Open as a Problem")
        app.wait_text(M1, "3")
        app.fill(M2, "7")
        app.click("Six Steps")
        app.click("More for this problem")
        app.click("Open as a Scene")
        app.find(words("3 kg meets 7 kg"))
