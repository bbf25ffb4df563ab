"""What a screen reader, a keyboard and a small screen need, in every view."""

import re

from harness import WindowTest

# GTK 4.8 names an unnamed widget after its class, and says some labels twice.
NO_NAME = re.compile(r"^$|^(Gtk|Adw|Carom)[A-Z]|^_|^(.{4,}) \1$")
# These take the focus only to scroll, or to hand it on.
CONTAINERS = {"scroll pane", "frame", "dialog"}

# Each view, as the keys that lead to it from the one before, and something that it shows.
TOUR = [
    (["Home"], "Play"),
    (["ctrl+Right", "b", "Right", "Right"], "Why this formula?"),
    (["y"], "In Numbers"),
    (["Escape", "w"], "Mass ratio"),
    (["Escape", "p"], "Reveal"),
    (["Right"], "Work It Out"),
    (["p", "alt+3", "Right", "Right", "Right", "Right"], "Equal masses"),
    (["ctrl+b", "Page_Down"], "+ Fact"),
    (["alt+1"], "Arrange"),
]
MENUS = ["Main menu", "Arrange", "By Pair", re.compile("[Cc]olour")]
DIALOGS = [(["ctrl+l"], "The wall"), (["F1"], "What Carom Assumes"), (["ctrl+question"], "Play or pause")]


def is_part_of_a_button(node):
    return any("button" in outer.role and "focusable" in outer.states for outer in node.ancestors())


class Access(WindowTest):
    def assert_all_named(self, app):
        unnamed = [node for node in app.tree().find_all(NO_NAME, state="focusable")
                   if node.role not in CONTAINERS and not is_part_of_a_button(node)]
        self.assertFalse(unnamed, app.tree().dump())

    def test_every_control_has_a_name(self):
        app = self.launch()
        for keys, sign in TOUR:
            app.press(*keys)
            app.find(sign)
            self.assert_all_named(app)
        for menu in MENUS:
            app.click(menu)
            app.wait_until(app.desktop.popups, f"{menu} to open")
            self.assert_all_named(app)
            app.press("Escape")
            app.wait_until(lambda: not app.desktop.popups(), f"{menu} to close")
        app.click("Title and Lesson")
        app.find("Notes")
        self.assert_all_named(app)
        for keys, sign in DIALOGS:
            app.press(*keys)
            app.find(sign)
            app.front_window()
            self.assert_all_named(app)
            app.press("Escape")
            app.wait_until(lambda: len(app.tree().children) == 1, "the dialog to close")
            app.front_window()

    def test_names_are_on_what_takes_the_focus(self):
        app = self.launch()
        app.find("1×, pausing at balls", state="focusable")
        app.press("alt+1", "Insert", "ctrl+n")
        for name in ("Cancel", "Discard", "Save"):
            app.find(name, state="focusable")

    def test_formulas_and_figures_are_spoken(self):
        app = self.launch()
        app.press("ctrl+Right", "Right", "Right")
        app.tab_to(re.compile("^v 1 n equals .* equals 2 metres per second"))
        self.assertIn("Ball 1", app.find("Figure").description)
        app.press("Right", "Right")
        app.find("(1.3, −0.9)")
        app.tab_to("Ball 1")
        self.assertIn("velocity, m/s: (2.5, 0) before, and (1.3, −0.9) after.",
                      app.find("Ball 1", state="focused").description)

    def test_tab_goes_all_the_way_round_every_view(self):
        app = self.launch()
        for keys, sign in TOUR:
            app.press(*keys)
            app.find(sign)
            app.tab_to("Problem")
            app.tab_to("Lessons")

    def test_large_text_enlarges_the_working(self):
        heights = []
        for scale in (1, 1.5):
            app = self.launch(text_scale=scale)
            app.press("ctrl+Right")
            heights.append(app.find("The balls touch").extents[3])
        self.assertGreater(heights[1], 1.35 * heights[0])

    def test_large_text_leaves_the_last_column_of_the_table_in_sight(self):
        for scale in (1.2, 1.5):
            app = self.launch("--lesson", "one-dimension", size=(1024, 768), text_scale=scale)
            app.press("ctrl+Right")
            app.find("Take right as positive")
            right, _ = app.point(re.compile(r"^energy,\sJ$"), across=1)
            self.assertLessEqual(right, app.point("Working", across=0)[0], scale)

    def test_a_button_reached_by_tab_takes_the_space_bar(self):
        app = self.launch()
        app.press("ctrl+Right")
        app.tab_to("Restart")
        app.press("space")
        app.find("t = 0.000 s")

    def test_every_view_fits_a_small_screen(self):
        for options in ({"high_contrast": True}, {"text_scale": 1.5, "dark": True}, {"scale": 2}):
            app = self.launch(size=(1024, 600), **options)
            for keys, sign in TOUR:
                app.press(*keys)
                app.find(sign)
                window = app.tree().children[0]
                self.assertLessEqual(window.extents[2], 1024, (options, sign))
                self.assertLessEqual(window.extents[3], 600, (options, sign))
                for node in window.find_all(state="focusable"):
                    if node.extents:
                        self.assertLessEqual(node.extents[0] + node.extents[2], 1024, (options, node))
