"""The main job, done by the copy installed under CAROM_PREFIX. build-aux/test runs this."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "window"))
from harness import WindowTest

PREFIX = Path(os.environ["CAROM_PREFIX"])
LANGUAGES = [path.stem for path in (Path(__file__).parents[2] / "po").glob("*.po")]
SCENE = json.dumps({
    "title": "Sent from home",
    "table": {"width": 6, "height": 4},
    "balls": [{"mass": 3, "radius": 0.3, "position": [1, 1.8], "velocity": [2.5, 0]},
              {"mass": 1, "radius": 0.2, "position": [3.2, 2.7], "velocity": [-0.5, -1]}]})


def cli(*arguments, given=SCENE, language="en"):
    environment = {"LC_ALL": "en_US.UTF-8", "LANGUAGE": language, "LOCPATH": os.environ["LOCPATH"]}
    return subprocess.run([PREFIX / "bin/carom-cli", *arguments], input=given, cwd="/", check=True,
                          env=environment, stdout=subprocess.PIPE, text=True).stdout


class Installed(WindowTest):
    def test_explains_a_collision(self):
        for method in json.loads(cli("explain", "-", "--format", "json"))["methods"].values():
            for got, expected in zip(sum(method["after"], []), [1.3, -0.9, 3.1, 1.7], strict=True):
                self.assertAlmostEqual(got, expected)

    def test_solves_in_letters(self):
        solved = cli("solve", "--stick", "--m1", "m", "--m2", "2m", "--v1", "u", "--v2", "0")
        self.assertIn("u/3", solved)

    def test_reads_a_lab_file(self):
        gates = "m1,m2,u1,u2,v1,v2\n2,1,3,0,1,4\n"
        (trial,) = json.loads(cli("measure", "-", "--format", "json", given=gates))["trials"]
        self.assertEqual((trial["momentum_change"], trial["restitution"]), (0, 1))

    def test_has_its_lessons(self):
        lesson = cli("lessons").split("\t")[0]
        self.assertGreater(json.loads(cli("run", f"lesson:{lesson}", "--format", "json"))["time"], 0)

    def test_has_its_translations(self):
        english = cli("explain", "-")
        self.assertIn("line of centres", english)
        for language in LANGUAGES:
            self.assertNotIn("line of centres", cli("explain", "-", language=language))

    def test_window_stops_at_the_collision(self):
        app = self.launch()
        app.press("space")
        app.find(re.compile("Collision 1: "))

    def test_desktop_opens_a_scene_file(self):
        app = self.launch(environment={"XDG_DATA_DIRS": f"{PREFIX}/share:/usr/share"})
        app.quit()
        (app.home / "home.carom").write_text(SCENE)
        app.desktop.start("gio", "open", "home.carom", env=app.environment)
        app.wait_until(app.accessible.attach, "the program")
        app.find(re.compile("Sent from home"))
