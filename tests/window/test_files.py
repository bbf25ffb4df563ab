"""Saving, opening, closing with changes, and recovery."""

import json
import re
import sys
from pathlib import Path

from harness import WindowTest

MASS = "Mass of ball 1"


def write_scene(path, second_x):
    balls = [{"mass": 8, "radius": 0.5, "position": [x, 2]} for x in (1, second_x)]
    path.write_text(json.dumps({"table": {"width": 6, "height": 4}, "balls": balls}))
    return path


def saved_mass(path):
    return json.loads(path.read_text())["balls"][0]["mass"]


def kept_masses(app):
    return [saved_mass(copy) for copy in app.home.glob("**/carom/unsaved/*.carom")]


def set_mass(app, text):
    app.click("Set Up")
    app.fill(MASS, text)
    app.press("Return")


class Files(WindowTest):
    def test_saving_and_reopening(self):
        app = self.launch()
        set_mass(app, "1/3")
        app.press("Tab", "shift+Tab", "Tab")
        app.fill("Name of ball 2", "<b>&")
        app.click("Title and Lesson")
        app.fill("Title", "Monday")
        app.fill("Aim", "Momentum is kept")
        app.press("ctrl+s")
        app.choose_file(app.home / "my_class")
        path = app.home / "my_class.carom"
        app.wait_until(path.exists, "the file")
        saved = json.loads(path.read_text())
        self.assertEqual(saved["balls"][0]["mass"], 1 / 3)
        self.assertEqual(saved["balls"][1]["name"], "<b>&")
        self.assertEqual((saved["title"], saved["lesson"]["aim"]), ("Monday", "Momentum is kept"))

        app.quit()
        # As the file chooser does, where Carom's type is not installed.
        recent = next(app.home.glob("**/recently-used.xbel"))
        recent.write_text(recent.read_text().replace("application/x-carom", "text/plain"))
        app.start()
        app.click("Main menu")
        app.click("Open Recent")
        app.click(re.compile("my_+class.carom"))
        app.find("Monday")
        app.click("Set Up")
        app.wait_text(MASS, "1/3")

    def test_closing_asks(self):
        app = self.launch()
        path = write_scene(app.home / "a.carom", 4)
        app.restart(path)
        app.click("Set Up")
        app.fill(MASS, "9")
        app.press("ctrl+q")
        app.click("Cancel")
        app.wait_gone("Cancel")
        app.front_window()
        app.press("ctrl+q")
        app.click("Save")
        app.wait_for_exit()
        self.assertEqual(saved_mass(path), 9)
        self.assertEqual(kept_masses(app), [])

    def test_discarding_leaves_nothing_to_recover(self):
        app = self.launch()
        set_mass(app, "9")
        app.wait_until(lambda: kept_masses(app) == [9], "a copy")
        app.press("ctrl+n")
        app.click("Discard")
        app.wait_text(MASS, "1")
        app.front_window()
        app.quit()
        self.assertEqual(kept_masses(app), [])

    def test_recovery_after_a_kill(self):
        app = self.launch()
        path = write_scene(app.home / "a.carom", 4)
        app.restart(path)
        set_mass(app, "9")
        app.wait_until(lambda: kept_masses(app) == [9], "a copy")
        app.restart("--lesson", "cradle")
        app.find("Newton’s cradle")
        app.find("There is unsaved work from last time")
        app.quit()
        app.start()
        app.click("Set Up")
        app.wait_text(MASS, "9")
        app.press("ctrl+s")
        app.wait_until(lambda: saved_mass(path) == 9, "the save")
        app.quit()

    def test_the_work_of_two_windows_is_offered(self):
        app = self.launch()
        folder = app.home / ".local" / "state" / "carom" / "unsaved"
        folder.mkdir(parents=True)
        for name in "ab":
            write_scene(folder / f"{name}.carom", 4)
        app.restart()
        app.find("Unsaved work was recovered, and another window left more")
        app.click("Recover")
        app.click("Discard")
        app.find("Unsaved work from last time was recovered")
        self.assertEqual(kept_masses(app), [8])

    def test_a_copy_that_cannot_be_kept_is_reported(self):
        app = self.launch()
        state = app.home / ".local" / "state"
        state.mkdir(parents=True, exist_ok=True)
        (state / "carom").write_text("in the way of the folder")
        set_mass(app, "9")
        app.find("No recovery copy can be kept. Is the disk full?")

    def test_a_window_is_maximised_alone(self):
        app = self.launch(maximise=False, size=(1600, 1000))
        width = app.windows()[0].extents[2]
        settings = app.home / ".config" / "glib-2.0" / "settings" / "keyfile"
        settings.parent.mkdir(parents=True, exist_ok=True)
        # What a second window writes when it is maximised, with a change that shows when it is read.
        settings.write_text("[org/carom/Carom]\nmaximized=true\ncolours='dark'\n")
        app.wait_until(lambda: sum(app.still_pixels()) / len(app.still_pixels()) < 128, "dark colours")
        self.assertEqual(app.windows()[0].extents[2], width)

    def test_recovered_work_does_not_overwrite_a_newer_file(self):
        app = self.launch()
        path = write_scene(app.home / "a.carom", 4)
        app.restart(path)
        set_mass(app, "9")
        app.wait_until(lambda: kept_masses(app) == [9], "a copy")
        app.restart(write_scene(path, 5))
        app.click("Set Up")
        app.wait_text("x position of ball 2", "5")
        app.click("Recover")
        app.wait_text(MASS, "9")
        app.press("ctrl+s")
        app.find("The File Has Changed")
        self.assertEqual(saved_mass(path), 8)
        app.click("Replace")
        app.wait_until(lambda: saved_mass(path) == 9, "the save")

    def test_a_view_is_saved_and_a_moment_is_a_new_scene(self):
        app = self.launch()
        path = app.home / "a.carom"
        app.press("ctrl+s")
        app.choose_file(path)
        app.find("Scene saved")
        app.press("s", "ctrl+s")
        app.wait_until(lambda: json.loads(path.read_text())["view"]["method"] == "slope", "the view")
        original = path.read_text()

        app.press("space")
        app.find("Collision 1: balls 1 and 2")
        app.press(*["Right"] * 4)
        app.click("Main menu")
        app.click("New Scene from This Moment")
        app.wait_text("x velocity of ball 1", "1.3")
        app.find("• Untitled scene")
        app.press("ctrl+s")
        app.choose_file(app.home / "b.carom")
        app.find("b.carom")
        self.assertEqual(path.read_text(), original)

    def test_a_failed_save_keeps_the_work(self):
        app = self.launch()
        folder = app.home / "stick"
        folder.mkdir()
        app.restart(write_scene(folder / "a.carom", 4))
        set_mass(app, "9")
        folder.rename(app.home / "pulled-out")
        app.press("ctrl+q")
        app.click("Save")
        app.find("The Scene Was Not Saved")
        app.wait_text(MASS, "9")

    def test_a_bad_file_changes_nothing(self):
        app = self.launch()
        path = app.home / "bad.carom"
        path.write_text('{"tabel": 1}')
        app.press("ctrl+o")
        app.choose_file(path)
        app.find(re.compile("(?s).*bad.carom.*“tabel” is unknown.*"))
        app.find("Heavy meets light")

    def test_overlapping_balls_are_moved_apart(self):
        app = self.launch()
        app.restart(write_scene(app.home / "a.carom", 1.75))
        app.find(re.compile("Ball 1 and ball 2 overlap by 0.25 m.*"))
        app.click("Move Apart")
        app.wait_text("x position of ball 2", "2")

    def test_looking_at_a_problem_leaves_the_scene_its_file(self):
        app = self.launch()
        path = write_scene(app.home / "a.carom", 4)
        app.restart(path)
        app.press("ctrl+b")
        app.click("Watch It Happen")
        app.click("Compare")
        app.find("Restitution")
        app.press("ctrl+z")
        set_mass(app, "5")
        app.press("ctrl+s")
        app.wait_until(lambda: saved_mass(path) == 5, "the scene to be saved in its own file")

    def test_dropping_a_file(self):
        app = self.launch()
        desktop = app.desktop
        path = write_scene(app.home / "dropped.carom", 4)
        desktop.start(sys.executable, Path(__file__).with_name("offer_file.py"), path)
        app.wait_until(lambda: desktop.active_window()[2:] == (100, 100), "the other window")
        left, top, *_ = desktop.active_window()
        app.still_pixels()
        app.drag((left + 50, top + 50), (left + 300, top + 150), release=False)
        app.still_pixels()
        app.hover((left + 310, top + 150))
        app.release()
        app.find("dropped.carom")
