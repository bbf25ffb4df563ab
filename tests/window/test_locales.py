"""The window in Chinese, with decimal commas, and from right to left."""

import re

from harness import WindowTest

# Old GTK mirrors an Arabic window only if its own translations are installed.
INVERTED = {"environment": {"GTK_DEBUG": "invert-text-dir"}}
# Names of keys, formats and programs; and GTK's own words, whose translations may be missing.
NOT_OURS = re.compile(r"carom|Ctrl|Shift|Page Down|Home|Esc|Markdown|atan|(Gtk|Adw|Carom)\w*"
                      r"|^(Close|Minimize|Maximize|Restore)( the window)?$")


def words(app):
    """All that the window shows or says."""
    nodes = list(app.tree().walk())
    return {text for node in nodes for text in (node.name, node.description)} | {
        node.text for node in nodes if "editable" in node.states}


class Locales(WindowTest):
    def tour(self, app, stops):
        """Presses each stop's keys, waits for its name, and returns all the words on the way."""
        seen = set()
        for keys, name in stops:
            app.press(*keys.split())
            app.find(name)
            seen |= words(app)
        return seen

    def test_chinese_leaves_no_english(self):
        app = self.launch(locale="zh_CN", language="zh_CN")
        seen = self.tour(app, [
            ("space", "第 1 次碰撞：球 1 和 2"), ("Right", "确定连心线"),
            ("s", re.compile("^k 等于 分式，德尔塔 x 分之 德尔塔 y")), ("Right", "分解两球的速度"),
            ("y", "用斜率求投影"), ("Escape v Right", "求碰后的法向分量"), ("y", "一维碰撞公式"),
            ("Escape w", "质量比"), ("Escape Right Right", "检验动量和动能"), ("alt+3", "质量相等"),
            ("alt+2 Home p space", "揭晓"), ("Page_Down", "实际结果"), ("alt+1", "球 2 的质量"),
            ("ctrl+l", re.compile("牛顿摆"))])
        self.assertEqual({text for text in seen if re.search("[a-z]{3}", NOT_OURS.sub("", text))},
                         set())

    def test_decimal_commas_everywhere(self):
        app = self.launch(locale="de_DE")
        seen = self.tour(app, [
            ("space", "t = 0,600 s"), ("Right Right Right y n", "In Symbols"), ("Escape w", "18,4°"),
            ("Escape Right Right", "(1,3; −0,9)"), ("Left alt+3", "109,7°"),
            ("alt+2 Home p space", "Reveal"), ("alt+1", "Mass of ball 2")])
        self.assertLessEqual({"(−0,5; −1)", "−0,5", "1,8"}, seen)
        self.assertEqual({text for text in seen if re.search(r"\d\.\d|\(−?\d+, −?\d", text)}, set())

    def test_right_to_left_mirrors_only_the_controls(self):
        usual = self.launch()
        is_old = usual.accessible.gtk_version < (4, 12)
        mirrored = self.launch(**INVERTED) if is_old else self.launch(locale="ar_EG")

        def runs_rightwards(app, *names):
            places = [app.point(name)[0] for name in names]
            return places == sorted(places)

        def picture(app, name):
            x, y = map(round, app.point(name, 0, 0))
            _, _, width, height = app.find(name).extents
            pixels = app.still_pixels()
            return [pixels[3 * (row * app.size[0] + x):][:3 * width] for row in range(y, y + height)]

        def expect_same(*names):
            for name in names:
                self.assertTrue(picture(usual, name) == picture(mirrored, name), f"{name} differs")

        def press(*keys):
            usual.press(*keys)
            mirrored.press(*keys)

        self.assertTrue(runs_rightwards(usual, "Lessons", "Present"))
        self.assertTrue(runs_rightwards(mirrored, "Present", "Lessons"))
        expect_same("Figure")

        press("space")
        expect_same(re.compile("^d equals"), "(2.5, 0)", "t = 0.600 s")
        self.assertTrue(runs_rightwards(mirrored, "(2.5, 0)", "(7.5, 0)", "9.375"))

        press("Home", "p", "space")
        expect_same("Guess for ball 2, x")
        self.assertTrue(runs_rightwards(mirrored, "Guess for ball 2, x", "Guess for ball 2, y"))

        press("alt+1")
        self.assertTrue(runs_rightwards(mirrored, "x position of ball 2", "y position of ball 2"))
