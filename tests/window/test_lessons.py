"""The gallery, and lessons in several parts."""

import json
import re
import subprocess

from harness import WindowTest

SCENE = {"table": {"width": 6, "height": 4},
         "balls": [{"mass": 1, "radius": 0.5, "position": [1, 2], "velocity": [1, 0]}]}


class Lessons(WindowTest):
    def test_own_lessons_are_in_the_gallery_while_they_can_be_read(self):
        app = self.launch()
        paths = {name: app.home / f"{name}.carom" for name in ("Kept", "Lost", "Damaged", "Plain")}
        for name, path in paths.items():
            lesson = {} if name == "Plain" else {"lesson": {"question": f"<b>{name}? " * 500}}
            path.write_text(json.dumps(SCENE | {"title": name} | lesson))
            app.press("ctrl+o")
            app.choose_file(path)
            app.find(f"{name} — Carom")
        paths["Lost"].unlink()
        paths["Damaged"].write_text("{")
        app.press("ctrl+l")
        app.find("Your lessons")
        names = set(app.tree().children[-1].names())
        self.assertEqual(names & set(paths), {"Kept"})
        self.assertIn("Sticking and recoil", names)
        app.press("Return")
        app.find("Kept — Carom")

    def test_a_lesson_in_parts_is_walked_saved_and_handed_out_whole(self):
        app = self.launch("--lesson", "pi")
        app.find("Part 1 of 3")
        app.press("Page_Down", "Page_Down")
        app.click("Next Part")
        app.find("Part 2 of 3")
        path = app.home / "pi.carom"
        app.press("ctrl+s")
        app.choose_file(path)
        app.find("Scene saved")
        saved = json.loads(path.read_text())
        self.assertEqual([part["balls"][1]["mass"] for part in saved["lead_in"] + [saved]],
                         [1, 100, 10000])

        app.click("Hand Out")
        app.front_window()
        app.click("Every step, with its figure")
        app.click("Save PDF…")
        app.choose_file(app.home / "pi.pdf")
        app.wait_until((app.home / "pi.pdf").exists, "the handout")
        text = subprocess.check_output(["pdftotext", app.home / "pi.pdf", "-"], text=True)
        self.assertRegex(text, "(?s)Part 1 of 3.*Part 2 of 3.*Part 3 of 3.*314: the digits")

        app.front_window()
        app.click("Set Up")
        app.click("Title and Lesson")
        app.tab_to("Remove Earlier Parts")
        app.press("space", "ctrl+s")
        app.wait_until(lambda: "lead_in" not in path.read_text(), "the last part alone")

    def test_the_totals_do_not_answer_a_prediction(self):
        app = self.launch("--lesson", "junction")
        app.find(re.compile("more east"))
        self.assertNotIn("Total", app.tree().names())
        app.press("ctrl+l")
        app.click("Heavy meets light")
        app.find("Total")
