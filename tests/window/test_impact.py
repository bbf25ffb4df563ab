"""Inside the Impact."""

import time
from pathlib import Path

import scenes
from harness import WindowTest

HEAD_ON = [scenes.ball(3, 0.4, (2, 2), (3, 0)), scenes.ball(2, 0.3, (4, 2), (-2, 0))]


def says(app, words):
    app.wait_until(lambda: words in app.find("Figure").description, f"the figure to say {words!r}")


def cpu_ticks(app):
    return sum(map(int, Path(f"/proc/{app.process.pid}/stat").read_text().split()[13:15]))


class Impact(WindowTest):
    def stop(self, balls=HEAD_ON, scene=None, **options):
        app = self.launch(**options)
        app.restart(scenes.write(app.home, balls, restitution=0.6, **(scene or {})))
        app.press("ctrl+Right")
        return app

    def test_the_moments_and_the_sliders(self):
        app = self.stop(touch=True)
        app.tap("Tools")
        app.tap("Inside the Impact")
        app.find("They touch, and no force acts yet")
        app.press("Page_Down", "Page_Down")
        app.find("For an instant they move as one")
        says(app, "After 12.5 ms the force is 754 N. The area under its curve is 6 N·s.")

        app.tab_to("Contact time")
        app.press("End")
        says(app, "After 125 ms the force is 75.4 N. The area under its curve is 6 N·s.")
        app.press("Tab", "End")
        says(app, "After 200 ms the force is 0 N. The area under its curve is 9.6 N·s.")
        app.tap("Squash")
        app.find("Each pushes the other just as hard")

        app.tap("To the Working")
        app.wait_gone("Contact time")
        app.press("i")
        says(app, "After 0 ms")
        app.press("Escape")
        app.find("Tools")

    def test_a_clicker_walks_an_airbag_lesson_and_the_window_then_rests(self):
        view = {"show": ["impact"], "contact_time": 0.1, "pause_at": "walls-too"}
        app = self.stop([scenes.ball(70, 0.3, (3, 2), (15, 0))], {"wall_restitution": 0, "view": view},
                        animations=True)
        app.click("Check")
        app.press("F5", "Right", "Right", "Right")
        says(app, "After 100 ms the force is 16493 N. The area under its curve is 1050 N·s.")
        app.press("Right")
        app.find("Nothing springs back")

        def rests():
            before = cpu_ticks(app)
            time.sleep(1)
            return cpu_ticks(app) == before
        app.wait_until(rests, "the program to rest")
        app.press("Right")
        app.wait_gone("Contact time")

    def test_several_contacts_have_no_inside(self):
        app = self.stop(scenes.CRADLE_PAIR)
        app.find("Check")
        app.press("i")
        app.click("Tools")
        app.find("Picture")
        self.assertFalse({"Inside the Impact", "Contact time"} & set(app.tree().names()))
