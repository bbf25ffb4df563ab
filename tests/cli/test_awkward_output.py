"""Output with awkward names, with no fonts, in an awkward locale, and through Markdown's readers."""

import html
import re
import shutil
import subprocess
import unittest
from pathlib import Path
from xml.etree import ElementTree

from carom_cli import GERMAN, CliTest, opening

NO_FONTS = {"FONTCONFIG_FILE": str(Path(__file__).resolve().parents[1] / "draw" / "no-fonts.conf")}
WORKINGS = ["explain lesson:one-hits-two",
            "explain lesson:opening --method both --digits 8", "explain lesson:one-dimension",
            "solve --m1 1.37 --m2 2e9 --v1 3.1,2 --normal 17 -e 1/3 --method both"]


def named(text):
    return opening(text, text + "2", title=text, lesson={"aim": text, "question": text, "point": text})


class Names(CliTest):
    def test_a_name_is_one_line(self):
        for number, name in enumerate(("a b c", "a\r\n\nb\u2028c")):
            self.text(f"render - --step check -o {number}.png", opening(name, title=name))
        self.assertEqual((self.folder / "0.png").read_bytes(), (self.folder / "1.png").read_bytes())
        for form in ("text", "markdown", "latex"):
            self.assertEqual(self.text(f"explain - --format {form}", opening("a\n\nb", title="c\nd")),
                             self.text(f"explain - --format {form}", opening("a b", title="c d")))

    def test_what_loads_exports(self):
        for text in ("a\ufffe", "\ufdd0", "a\U0010ffff\x01"):
            for command in ("handout - -o out.pdf", "render - --step check -o out.pdf",
                            "render - --step check -o out.png", "render - --step check -o out.svg"):
                self.text(command, named(text))
            ElementTree.parse(self.folder / "out.svg")


class System(CliTest):
    def test_no_fonts(self):
        for command in ("render lesson:opening --step split -o out.png",
                        "handout lesson:opening -o out.pdf", "worksheet -o out.pdf"):
            self.assert_fails(1, ["font"], command, env=NO_FONTS)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_decimal_mark_of_two_bytes(self):
        command = "explain - --format json"
        self.assertEqual(self.text(command, opening(), {"LC_ALL": "ps_AF.UTF-8"}),
                         self.text(command, opening()))

    def test_a_doubtful_comma_or_point_is_refused(self):
        for velocity, env, mark in (("1,200m/s", None, "comma"), ("2,5", GERMAN, "comma"), ("1.200", GERMAN, "point")):
            self.assert_fails(1, [f"{mark} is ambiguous"], f"solve --m1 1 --m2 2 --v1 {velocity}", env=env)
        self.text("solve --m1 1 --m2 2 --v1 (1,200) --v2 0,5")


def displays_in(text):
    return [" ".join(maths.split()) for maths in re.findall(r"\$\$\n(.*?)\n\$\$", text, re.S)]


class Markdown(CliTest):
    def documents(self):
        for env in (None, GERMAN):
            for command in WORKINGS:
                markdown = self.text(f"{command} --format markdown", env=env)
                self.assertGreater(len(displays_in(markdown)), 3)
                yield markdown

    def convert(self, command, markdown):
        done = subprocess.run(command.split(), input=markdown, capture_output=True, encoding="utf-8")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    @unittest.skipUnless(shutil.which("cmark-gfm"), "needs cmark-gfm")
    def test_github_leaves_the_maths_alone(self):
        for markdown in self.documents():
            page = self.convert("cmark-gfm -e table -e strikethrough -e autolink", markdown)
            self.assertEqual(displays_in(html.unescape(page)), displays_in(markdown))

    @unittest.skipUnless(shutil.which("pandoc"), "needs Pandoc, to read the TeX")
    def test_pandoc_reads_the_maths(self):
        for markdown in self.documents():
            page = self.convert("pandoc --from markdown --to html --mathml", markdown)
            self.assertEqual(page.count("<math "), len(displays_in(markdown)))
