"""Measure: from a lab's file, or typed cells, to the verdict."""

import json
import re
from pathlib import Path

from harness import WindowTest
from scenes import write_run


def saved_trials(app, path: Path) -> list[dict]:
    app.wait_until(path.exists, "the file to be saved")
    return json.loads(path.read_text())["measurements"]["trials"]


class Measure(WindowTest):
    def test_a_report_is_never_handed_out_as_blanks(self):
        app = self.launch()
        app.restart(write_run(app.home))
        app.fill("Mass of body 1", "500 g")
        app.fill("Mass of body 2", "0.25")
        app.find(re.compile("Momentum was kept"))
        app.click("Hand Out")
        app.front_window()
        app.find("Lab Report", role="page tab", state="selected")
        app.find("The report, with its graphs")
        self.assertEqual(app.tree().find_all("With blanks to fill in"), [])
        app.click("The trials as CSV")
        app.find(re.compile("^The first rows"))

    def test_a_file_gives_its_verdict_and_is_saved_with_its_readings(self):
        app = self.launch()
        data = write_run(app.home, sign=-1)
        app.restart(data)
        app.find(re.compile("The sensors probably face each other"))
        app.click("Flip Sensor 2")
        app.find(re.compile(r"body 1 is “x1 \(m\)”, and body 2 is “x2 \(m\)”"))
        app.fill("Mass of body 1", "500 g")
        app.fill("Mass of body 2", "0.25")
        app.find(re.compile("Momentum was kept"))

        app.drag(app.point("Figure", 0.53, 0.4), app.point("Figure", 0.8, 0.4))
        app.wait_gone(re.compile(r"^0\.60"))
        app.press("ctrl+z")
        app.find(re.compile(r"^0\.60"))

        saved = app.home / "lab.carom"
        app.press("ctrl+s")
        app.choose_file(saved)
        (trial,) = saved_trials(app, saved)
        self.assertEqual((len(trial["readings"]["x2"]), trial["bodies"][1]["flipped"]), (100, True))
        data.unlink()
        app.restart(saved)
        app.click("Momentum")
        app.find(re.compile("Momentum was kept"))

    def test_a_long_name_wraps_in_its_row(self):
        app = self.launch()
        name = "Year 12 Tuesday group, heavy cart with magnets"
        app.click("Measure")
        app.fill("Name of the trial", name)
        app.click(app.find("Pucks (simulated)", "label"))
        app.find(re.compile("^Pucks.*was momentum kept"))
        long, short = (app.find(text, "label").extents for text in (name, "Head on (simulated)"))
        self.assertEqual(long[2], short[2])
        self.assertGreater(long[3], short[3])

    def test_unclear_columns_are_asked_about(self):
        app = self.launch()
        app.restart(write_run(app.home, "t,x1 (px),x2 (px)"))
        app.find("The unit of the positions is not known.")
        app.click(app.find("Unit of the positions", "combo box"))
        app.press("Down", "Down", "Return")
        app.click("Read")
        app.find(re.compile("^Enter the two masses"))
        app.find(re.compile(r"^0\.00600"))

    def test_a_typed_trial_is_explained_presented_and_made_a_problem(self):
        app = self.launch()
        app.click("Measure")
        app.find("Pucks (simulated)")
        app.click("Type a Trial")
        app.wait_gone("Pucks (simulated)")
        for text in ("512 g", "255 g", "0.482 +- 0.002", "0", "0.158", "0.5x92"):
            app.type(text)
            app.press("Return")
        app.find(re.compile("“0.5x92”|“x"))
        app.type("0,592")
        app.find(re.compile("Momentum fell by 6.%, more than"))

        app.click("Type a Trial")
        for text in ("512 g", "255 g", "0.482", "0", "0.158", "0.592"):
            app.type(text)
            app.press("Return")
        app.find(re.compile(r"Momentum fell by 6.%\. To judge"))

        app.click("More for trials")
        app.click("Open the Trial as a Problem")
        app.find(re.compile("Ball 1 and ball 2 bounce"))

        app.press("ctrl+m", "F5")
        app.wait_gone("Type a Trial")
        app.press("Page_Down")
        app.find(re.compile("14.% of the kinetic energy"))
