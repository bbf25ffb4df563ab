"""carom-cli in Simplified Chinese: the words change, and the numbers do not."""

import re
import shutil
import subprocess
import unittest

from carom_cli import CHINESE, GERMAN, CliTest, ball, scene

# Cairo 1.16 leaks as it embeds a Chinese font. test_pages.py checks the same exports for leaks.
CHINESE_PDF = CHINESE | {"ASAN_OPTIONS": "detect_leaks=0"}

# What may stay in Latin letters: functions, units and the program's name.
NOT_ENGLISH = {"sin", "cos", "tan", "Carom"}
PROBLEM = "solve --m1 2 --m2 1 --v1 3,1 --normal 0 -e 0.5 --method vector"


def english_in(text):
    return set(re.findall(r"[A-Z]?[a-z]{3,}", text)) - NOT_ENGLISH


def formulas_in(text):
    return [line for line in text.splitlines() if line.startswith("    ") and "=" in line]


def has_ctex():
    return shutil.which("xelatex") and subprocess.run(["kpsewhich", "ctex.sty"],
                                                      capture_output=True).returncode == 0


class Words(CliTest):
    def test_every_lesson_is_worked_in_chinese(self):
        for row in self.text("lessons", env=CHINESE).splitlines():
            lesson, title = row.split("\t")
            with self.subTest(lesson):
                command = f"explain lesson:{lesson} --walls --method both"
                text = self.text(command, env=CHINESE)
                self.assertEqual(text.splitlines()[0], title)
                self.assertEqual(english_in(text), set())
                self.assertEqual(len(formulas_in(text)), len(formulas_in(self.text(command))))

    def test_tables_and_problems(self):
        for command in ("run lesson:opening", "compare lesson:opening", PROBLEM,
                        "solve --m1 2 --m2 wall --v1 3,1 --v1-after -2,1"):
            self.assertEqual(english_in(self.text(command, env=CHINESE)), set(), command)

    def test_the_formulas_are_the_same_but_for_the_school_books_letters(self):
        command = "explain lesson:opening --method both"
        english = re.sub(r"J(?=[₁₂]| =)", "I", self.text(command)).replace("E", "Eₖ")
        self.assertEqual(formulas_in(self.text(command, env=CHINESE)), formulas_in(english))

    def test_chinese_names_have_no_spaces_round_them(self):
        text = self.text("explain lesson:bullet", env=CHINESE)
        self.assertIn("子弹和木块", text)
        self.assertNotRegex(text, "[一-鿿] [一-鿿]")

    def test_help_and_errors(self):
        self.assertIn("球 1 的质量", self.text("solve --help", env=CHINESE))
        self.assert_fails(1, ["球 2：质量必须大于零"], "run -",
                          scene(ball((2, 5)), ball((5, 5), mass=0)), env=CHINESE)


class Exports(CliTest):
    def test_handout(self):
        self.text("handout lesson:opening --method both --form full -o out.pdf", env=CHINESE_PDF)
        text = self.read_pdf("out.pdf")
        self.assertIn("确定连心线", text)
        self.assertEqual(english_in(text), set())

    def test_every_story_keeps_its_numbers(self):
        def read(env):
            self.text("worksheet --kind all --problems 20 --seed 3 -o out.html", env=env)
            statements = re.findall(r'class="statement">(.*?)</p>', (self.folder / "out.html").read_text())
            self.assertNotIn("{", "".join(statements))
            return [sorted(re.findall(r"([\d.]+)\)?\xa0", statement)) for statement in statements]

        english = read({})
        self.assertGreater(sum(map(len, english)), 40)
        self.assertEqual(read(CHINESE_PDF), english)
        self.text("worksheet --kind all --problems 10 --seed 3 -o out.pdf", env=CHINESE_PDF)
        self.assertEqual(english_in(self.read_pdf("out.pdf").replace("Carom", "")) - {"evy"}, set())  # e times v_y

    def test_markdown(self):
        text = self.text(f"{PROBLEM} --format markdown", env=CHINESE)
        self.assertIn("沿**连心线**方向", text)
        self.assertIn(r"E _ {\text{损}}", text)

    def test_latex_names_its_engine(self):
        first = "% !TeX program = xelatex\n"
        self.assertTrue(self.text(f"{PROBLEM} --format latex", env=CHINESE).startswith(first))
        self.assertNotIn(first, self.text(f"{PROBLEM} --format latex"))

    @unittest.skipUnless(has_ctex(), "XeLaTeX and ctex are not installed")
    def test_latex_compiles(self):
        (self.folder / "out.tex").write_text(self.text(f"{PROBLEM} --format latex", env=CHINESE))
        done = subprocess.run(["xelatex", "-halt-on-error", "-interaction=nonstopmode", "out"],
                              cwd=self.folder, capture_output=True, errors="replace")
        self.assertEqual(done.returncode, 0, done.stdout[-2000:])
        self.assertIn("确定连心线", self.read_pdf("out.pdf"))

    def test_a_mass_is_parted_from_the_number_before_it(self):
        for env, label in ((CHINESE_PDF, "球1，3kg"), (GERMAN, "Ball1;3kg")):
            self.text("render lesson:opening --step contact -o out.pdf", env=env)
            self.assertIn(label, re.sub(r"\s", "", self.read_pdf("out.pdf")))
