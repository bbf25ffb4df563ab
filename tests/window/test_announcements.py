"""What a screen reader is told without asking."""

from harness import WindowTest


class Announcements(WindowTest):
    def test_each_step_is_announced(self):
        app = self.launch()
        if app.accessible.gtk_version < (4, 14):
            self.skipTest("announcing takes GTK 4.14")
        for key, title in (("space", "The balls touch"), ("Right", "line of centres"),
                           ("Right", "Split each velocity"), ("Left", "line of centres")):
            app.accessible.announcements.clear()
            app.press(key)
            app.wait_announced(title)
