"""A problem is a document: it is asked about, recovered and discarded as a scene is."""

import json
import re
from pathlib import Path

from harness import Carom, WindowTest

MASS = "Mass of Block"
FACTS = {"kind": "stick", "name1": "Bullet", "name2": "Block", "m1": "10 g", "m2": "7 kg", "rise": "5 cm"}


def saved_mass(path: Path) -> str:
    """It is blank in a copy that was made just as the cell was typed over."""
    return json.loads(path.read_text())["problem"]["bodies"][1].get("mass", "")


def kept_masses(app: Carom) -> list[str]:
    copies = app.home.glob("**/carom/unsaved/*.carom")
    return sorted(saved_mass(copy) for copy in copies if '"stages"' in copy.read_text())


def type_mass(app: Carom, text: str) -> None:
    app.fill(MASS, text)
    app.wait_until(lambda: text in kept_masses(app), "a copy")


class ProblemFiles(WindowTest):
    def test_quitting_asks_about_each_and_a_discarded_problem_stays_gone(self) -> None:
        app = self.launch()
        app.click("Set Up")
        app.fill("Mass of ball 1", "9")
        app.press("Return", "ctrl+b")
        type_mass(app, "3 kg")
        app.press("ctrl+q")
        app.find(re.compile("“Heavy meets light” has changes.*"))
        app.click("Discard")
        app.wait_gone(re.compile("“Heavy meets light” has changes.*"))
        app.click("Discard")
        app.wait_for_exit()
        self.assertEqual(list(app.home.glob("**/carom/unsaved/*")), [])
        app.start()
        app.press("ctrl+b")
        app.wait_text(MASS, "2 kg")

    def test_a_kill_loses_neither_file_nor_title_nor_notes(self) -> None:
        app = self.launch()
        path = app.home / "week-3.carom"
        path.write_text(json.dumps({"format": 2, "title": "Week 3", "notes": "Mine", "problem": FACTS}))
        app.restart(path)
        type_mass(app, "4 bananas")
        app.restart()
        app.wait_text(MASS, "4 bananas")
        app.press("ctrl+s")
        app.find("Problem saved")
        saved = json.loads(path.read_text())
        self.assertEqual((saved["format"], saved["title"], saved["notes"]), (3, "Week 3", "Mine"))
        self.assertEqual(saved_mass(path), "4 bananas")
        app.quit()

    def test_two_windows_each_keep_their_own(self) -> None:
        app = self.launch()
        app.press("ctrl+b")
        type_mass(app, "3 kg")
        first, first_peer = app.process, app.accessible.peer
        app.maximise = False
        app.start()
        app.wait_until(lambda: app.accessible.attach() and app.accessible.peer != first_peer, "a second")
        app.wait_for_keyboard()
        app.press("ctrl+b")
        app.wait_text(MASS, "2 kg")
        type_mass(app, "4 kg")
        self.assertEqual(kept_masses(app), ["3 kg", "4 kg"])
        app.press("ctrl+q")
        app.click("Discard")
        app.wait_for_exit()
        first.kill()
        first.wait()
        app.start()
        app.wait_text(MASS, "3 kg")

    def test_with_no_room_for_a_copy_it_warns_and_still_asks(self) -> None:
        app = self.launch()
        state = app.home / ".local" / "state"
        state.mkdir(parents=True, exist_ok=True)
        (state / "carom").write_text("in the way of the folder")
        app.press("ctrl+b")
        app.fill(MASS, "3 kg")
        app.find("No recovery copy can be kept. Is the disk full?")
        app.press("ctrl+q")
        app.click("Cancel")
        app.wait_text(MASS, "3 kg")

    def test_the_problem_that_the_release_left_in_a_setting(self) -> None:
        app = self.launch()
        settings = app.home / ".config" / "glib-2.0" / "settings" / "keyfile"
        settings.parent.mkdir(parents=True, exist_ok=True)
        for unsaved in "false", "true":
            app.kill()
            settings.write_text(f"[org/carom/Carom]\nlast-problem=('{json.dumps(FACTS)}', {unsaved})\n")
            app.start()
            app.press("ctrl+b")
            app.wait_text(MASS, "7 kg")
            self.assertNotIn("Bullet", settings.read_text())
        app.restart()  # it is unsaved work, so it outlives the setting
        app.wait_text(MASS, "7 kg")
