"""The Problem view."""

import json
import re
import subprocess

from harness import WindowTest


def words(text):
    return re.compile(f"(?s).*{re.escape(text)}.*")


M1, M2, M3 = (f"Mass of Ball {n}" for n in (1, 2, 3))
U1, U2 = (f"Velocity of Ball {n} before" for n in (1, 2))
V1, V2, V3 = (f"Velocity of Ball {n} after" for n in (1, 2, 3))

# What to click, the facts to type (with a + where one must be added first), and what the cells show.
PROBLEMS = [
    (["One Body"], {M1: "1.5 kg", U1: "4", V1: "0", "+Contact time": "2.5 ms", "+Mean force": "?"},
     {"Mean force": "2400 N"}),
    (["One Body"], {U1: "0", V1: "45", "+Mean force": "540 N", "+Contact time": "5 ms"}, {M1: "0.06 kg"}),
    (["Stick Together"], {M1: "1.8", M2: "0.65", U1: "28", U2: "7"}, {"Velocity after": "22.43 m/s"}),
    (["Stick Together"], {M1: "1500", M2: "2500", U1: "25 m/s east", U2: "20 m/s north"},
     {"Velocity after": "15.625 m/s\u00a0at\u00a053.13°"}),
    (["Fly Apart"], {M1: "25 g", M2: "3", "Velocity before": "0", V1: "550"}, {V2: "−4.583 m/s"}),
    (["Fly Apart", "Add a Body"], {M1: "78", M2: "56", M3: "66", "Velocity before": "(121; 38)",
                                   V1: "(-321, 228)", V2: "16i - 88j"}, {V3: "(732.5, −79.64)"}),
    (["Bounce", "Against a wall"], {M1: "58 g", "+Height fallen before": "2", "+Height risen afterwards": "1.125"},
     {"Restitution": "0.75"}),
    (["Bounce"], {M1: "1", U1: "1", U2: "-2", V1: "-0.5", V2: "1"}, {M2: "0.5 kg"}),
    (["Bounce"], {M1: "2", M2: "2", U1: "4", "+Energy lost": "37.5%"}, {V2: "3 m/s", "Restitution": "0.5"}),
    (["Bounce", "In a Plane"], {M1: "1", M2: "1", U1: "6", "Restitution": "1", V1: "? at 30°"},
     {V2: "3 m/s\u00a0at\u00a0−60°"}),
]


class Problems(WindowTest):
    def open_view(self, *arguments, **options):
        app = self.launch(*arguments, **options)
        app.press("ctrl+b")
        app.find("Mass of Bullet")
        return app

    def cell(self, app, name):
        return app.wait_until(lambda: next((node for node in app.tree().find_all(name) if "editable" in node.states),
                                           None), name)

    def wait_cell(self, app, name, text):
        app.wait_until(lambda: text in self.cell(app, name).description, f"{name} to show {text}")

    def enter(self, app, clicks, facts):
        app.click("Clear")
        for name in clicks:
            app.click(name)
        for name, text in facts.items():
            if name.startswith("+"):
                app.click("Add a Fact")
                app.click(name[1:])
                app.find(name[1:], state="focused")
            else:
                app.click(self.cell(app, name))
                app.press("ctrl+a")
            app.type(text)

    def test_ten_problems_from_books(self):
        app = self.open_view()
        for clicks, facts, answers in PROBLEMS:
            self.enter(app, clicks, facts)
            app.press("Return", *["Page_Down"] * 7)
            for name, text in answers.items():
                self.wait_cell(app, name, text)
            app.press("Home")

    def test_an_answer_waits_for_its_step_in_present_too(self):
        app = self.open_view()
        app.press("F5")
        app.wait_gone("Add a Fact")
        app.press("Page_Down")
        self.wait_cell(app, "Velocity after", "0.9899 m/s")
        self.assertNotIn("199", app.tree().dump())
        app.press("Page_Down")
        self.wait_cell(app, "Velocity of Bullet before", "199 m/s")
        app.press("Page_Up")
        app.wait_gone(words("199"))

    def test_a_problem_is_presented_with_its_working_collapsed(self):
        app = self.open_view()
        app.click("Collapse the working")
        app.press("F5")
        app.wait_gone("Add a Fact")
        app.press("Page_Down")
        self.wait_cell(app, "Velocity after", "0.9899 m/s")

    def test_a_wall_that_is_found_fills_its_cells_at_once(self):
        app = self.open_view()
        self.enter(app, ["Bounce", "Against a wall"], {M1: "0.5", U1: "7i+2j", V1: "i+6j"})
        self.assertNotIn("9/17", app.tree().dump())
        app.press("Return")
        self.wait_cell(app, "Restitution", "9/17")
        self.wait_cell(app, "Direction of the normal", "−33.69°")

    def test_what_is_wrong_is_said_in_place(self):
        app = self.open_view(size=(1024, 768))
        self.enter(app, ["Bounce"], {M1: "3"})
        app.find("More facts are needed")
        app.fill(M2, "1abc")
        app.find(words("“Mass of Ball 2”: “abc” is not a unit"))
        self.enter(app, [], {M1: "3", M2: "1", U1: "4", "Restitution": "1", V1: "?@40"})
        app.find(words("19.47"))
        app.fill(V1, "?@10")
        app.find(words("answer 1 of 2"))
        app.click("Next Answer")
        app.find(words("answer 2 of 2"))
        app.click("Six Steps")
        app.click("Slope")
        app.press("Right")
        app.find(words("Slope method"))

    def test_a_problem_has_its_own_file_and_leaves_the_scene_alone(self):
        app = self.open_view()
        app.fill("Mass of Block", "3 kg")
        path = app.home / "homework.carom"
        app.press("ctrl+s")
        app.choose_file(path)
        app.find("Problem saved")
        self.assertEqual(json.loads(path.read_text()), {"format": 2, "problem": {
            "kind": "stick", "name1": "Bullet", "name2": "Block", "m1": "10 g", "m2": "3 kg", "v2": "0",
            "rise": "5 cm"}})
        app.front_window()
        for item, name in ("Working as Markdown…", "working.md"), ("Handout as PDF…", "handout.pdf"):
            app.click("Main menu")
            app.click("Export")
            app.click(item)
            app.choose_file(app.home / name)
            app.wait_until((app.home / name).exists, name)
            app.front_window()
        self.assertIn("298 m/s", (app.home / "working.md").read_text())
        self.assertIn("298", subprocess.check_output(["pdftotext", app.home / "handout.pdf", "-"], text=True))

        app.click("Set Up")
        app.wait_text("Mass of ball 1", "3")
        app.quit()  # nothing is unsaved, so nothing is asked
        app.start(path)
        app.wait_text("Mass of Block", "3 kg")
        app.fill("Mass of Block", "4 k")
        app.find("A fact cannot be read")
        app.restart()
        app.press("ctrl+b")
        app.wait_text("Mass of Block", "4 k")
        app.click("Clear")
        app.wait_gone("Mass of Block")
        app.press("ctrl+z")
        app.fill("Mass of Block", "4 kg")
        app.click("More for this problem")
        app.click("Open as a Scene")
        app.find(words("0.01 kg meets 4 kg"))
