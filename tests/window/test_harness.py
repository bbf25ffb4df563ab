"""The other window tests mean nothing unless the harness notices a fault."""

import json
import sys
import unittest
from pathlib import Path

from harness import Carom


class Harness(unittest.TestCase):
    def test_notices_a_death(self):
        with self.assertRaisesRegex(AssertionError, "status -9"), Carom() as app:
            app.process.kill()
            app.process.wait()

    def test_notices_a_warning(self):
        with self.assertRaisesRegex(AssertionError, "WARNING"), Carom() as app:
            (app.home / ".config/gtk-4.0/gtk.css").write_text("window { no-such-property: 1; }")
            app.restart()

    def test_leaves_nothing_behind(self):
        with Carom(size=(1024, 600), scale=2) as app:
            self.assertEqual(app.desktop.active_window(), (0, 0, 2048, 1200))
        self.assertIsNotNone(app.process.poll())
        self.assertFalse(app.home.exists())

    def test_gtk_receives_touches(self):
        """The other window's gestures are for touch only, so the click must leave no line."""
        with Carom(size=(1024, 600), scale=2, touch=True) as app:
            self.assertEqual(app.desktop.active_window(), (0, 0, 2048, 1200))
            app.tap("Play")
            app.find("Collision 1: balls 1 and 2")

            own, log = app.desktop.xdotool("getwindowfocus"), app.home / "touches"
            with log.open("w") as output:
                app.desktop.start(sys.executable, Path(__file__).with_name("report_touches.py"),
                                  env=app.environment, stdout=output)
            app.wait_until(lambda: app.desktop.xdotool("getwindowfocus") != own
                           and app.desktop.active_window() == (0, 0, 2048, 1200), "the other window")
            app.still_pixels()
            app.click((50, 50))
            app.tap((900, 500))
            app.touch_drag((100, 200), (400, 300))
            app.swipe((800, 300), (200, 300))
            app.wait_until(lambda: log.read_text().count("\n") >= 9, "three touches")
            seen = [json.loads(line) for line in log.read_text().splitlines()]

        def pairs(kind):
            return [(round(x), round(y)) for name, x, y in seen if name == kind]

        self.assertEqual(pairs("from"), [(900, 500), (100, 200), (800, 300)])
        self.assertEqual(pairs("by"), [(0, 0), (300, 100), (-600, 0)])
        tap, drag, swipe = pairs("velocity")
        self.assertEqual((tap, drag), ((0, 0), (0, 0)))
        self.assertLess(swipe[0], -300)
