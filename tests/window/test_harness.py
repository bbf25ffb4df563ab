"""The other window tests mean nothing unless the harness notices a fault."""

import unittest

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
