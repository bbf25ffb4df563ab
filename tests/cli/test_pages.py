"""render, handout and worksheet."""

import re
import struct
import subprocess
from xml.etree import ElementTree

from carom_cli import AWKWARD, LANES, CliTest, opening


class Render(CliTest):
    def render(self, options="", name="out.png"):
        self.assertEqual(self.text(f"render lesson:opening -o {name} {options}"), "")
        return (self.folder / name).read_bytes()

    def test_size(self):
        for options, size in (("", (1366, 768)), ("--size 640x480", (640, 480)),
                              ("--size 300×500", (300, 500))):
            self.assertEqual(struct.unpack(">2I", self.render(options)[16:24]), size)

    def test_the_ending_chooses_the_format(self):
        self.assertTrue(ElementTree.fromstring(self.render(name="out.SVG")).tag.endswith("svg"))
        self.render("--step split", "out.pdf")
        self.assertIn("Split each velocity", self.read_pdf("out.pdf"))

    def test_each_option_changes_the_picture(self):
        options = ["", "--step contact", "--step axes", "--step split", "--step exchange",
                   "--step check", "--method slope", "--notation u-v", "--digits 2", "--dark",
                   "--figure-only", "--collision 2", "--collision 2 --walls",
                   "--engine overlap --fps 7"]
        pictures = {self.render(f"--size 683x384 {option}") for option in options}
        self.assertEqual(len(pictures), len(options))

    def test_refusals_write_nothing(self):
        self.assert_fails(2, ["--output"], "render lesson:opening")
        self.assert_fails(2, ["out.gif"], "render lesson:opening -o out.gif")
        self.assert_fails(2, ["recombine"], "render lesson:opening -o out.png --step 3")
        for size in ("0x0", "800", "800x600x2", "99999x600", "800.5x600"):
            self.assert_fails(1, ["--size"], f"render lesson:opening -o out.png --size {size}")
        self.assert_fails(1, ["no collision"], "render - -o out.png", LANES)
        self.assert_fails(1, ["exchange"], "render lesson:one-hits-two -o out.png --step split")
        self.assertEqual(list(self.folder.iterdir()), [])


class Handout(CliTest):
    def test_the_whole_working_is_text(self):
        self.text("handout - -o out.pdf", opening("=1+1", title=AWKWARD))
        text = self.read_pdf("out.pdf")
        for words in (AWKWARD, "=1+1", "They touch", "Check momentum and energy", "4.5"):
            self.assertIn(words, text)

    def test_a_crowd_has_givens(self):
        self.text("handout lesson:one-hits-two --form full -o out.pdf")
        top = self.read_pdf("out.pdf").partition("Several contacts")[0]
        self.assertEqual(top.count("kg"), 3)


class Worksheet(CliTest):
    def sheet(self, options):
        self.text(f"worksheet -o out.pdf --problems 2 {options}")
        return self.read_pdf("out.pdf")

    def test_a_seed_repeats_a_sheet(self):
        self.assertEqual(self.sheet("--seed 7"), self.sheet("--seed 7"))
        self.assertNotEqual(self.sheet("--seed 7"), self.sheet("--seed 8"))

    def test_without_a_seed_sheets_are_fresh(self):
        self.assertGreater(len({self.sheet("") for _ in range(3)}), 1)

    def test_kinds(self):
        self.assertIn("wall", self.sheet("--seed 1 --kind wall"))
        self.assertNotIn("wall", self.sheet("--seed 1 --kind head-on"))
        self.assertIn("restitution", self.sheet("--seed 1 --kind restitution"))

    def test_a_head_on_key_is_in_one_dimension(self):
        text = self.sheet("--seed 7 --kind head-on").replace("\xa0", " ")
        # 2 kg at 8 m/s meets 4 kg at 1 m/s.
        for words in "Ball 1 moves at 4 m/s to the left", "Ball 2 moves at 5 m/s to the right", "Momentum is conserved":
            self.assertIn(words, text)
        self.assertNotIn("cos", text)

    def test_exact_data_stay_exact(self):
        for kind in ("oblique", "restitution", "wall"):
            # Only the angle of a 3-4-5 triangle is rounded, and no line uses it.
            self.assertNotRegex(self.sheet(f"--seed 7 --kind {kind}"), r"≈(?! −?(36\.87|53\.13)°)")

    def test_the_key_is_not_counted_in_the_foot(self):
        self.assertRegex(self.sheet("--seed 7"), r"(?s)Page 1 of 1\b.*Answers and working.*Key to Collisions")

    def test_several_kinds_come_in_turn(self):
        text = self.sheet("--seed 4 --kind recoil,sticking")
        self.assertRegex(text, r"(?s)railway wagon.*cannon.*sheet 4 · Carom [\d.]+ · Sticking · Recoil")
        self.assertEqual(self.sheet("--seed 4 --kind head-on,oblique,restitution,wall"), self.sheet("--seed 4"))
        for kinds in ("recoil,spin", "recoil,", "''"):
            self.assert_fails(2, ["--kind"], f"worksheet -o out.pdf --kind {kinds}")

    def test_a_class_set_with_its_key_apart(self):
        questions = self.sheet("--seed 7 --kind force --sheets 3 --key key.pdf")
        key = self.read_pdf("key.pdf")
        self.assertNotIn("Answer", questions)
        self.assertEqual((questions.count("Name"), key.count("Answers and working")), (3, 3))
        for seed in (7, 8, 9):
            self.assertIn(self.sheet(f"--seed {seed} --kind force --key one.pdf"), questions)
            self.assertIn(self.read_pdf("one.pdf"), key)

    def test_even_the_shortest_sheets_of_a_set_differ(self):
        self.text("worksheet -o out.pdf --key key.pdf --kind head-on --problems 1 --seed 1 --sheets 40")
        statements = re.findall(r"(?s)Ball 1, of.*?Find", self.read_pdf("out.pdf").replace("\xa0", " "))
        self.assertEqual(len(set(statements)), 40)

    def test_own_problems_and_scenes(self):
        problem = {"format": 3, "problem": {"statement": "Two <carts> meet.", "stages": [{"kind": "stick", "bodies": [1, 2]}],
                                            "bodies": [{"mass": 1, "velocity": 6}, {"mass": 2, "velocity": 0}]}}
        self.text("worksheet - lesson:opening -o out.pdf --key key.pdf", problem)
        self.assertRegex(self.read_pdf("out.pdf"), "(?s)Two <carts> meet.*Ball 1, of mass 3")
        self.assertNotIn("Problem 3", self.read_pdf("out.pdf"))
        self.assertRegex(self.read_pdf("key.pdf"), r"(?s)\b2.m/s.*\(3.1, 1.7\)")
        self.text("worksheet - -o out.pdf --problems 1 --kind recoil", problem)
        self.assertIn("Problem 2", self.read_pdf("out.pdf"))
        problem["problem"]["statement"] = "A cart at 5 m/s hits another."
        self.assert_fails(1, ["problem 1", "5 m/s", "key"], "worksheet - -o out.pdf", problem)
        del problem["problem"]["bodies"][0]["mass"]
        problem["problem"]["bodies"][0]["velocity"] = "1/0"
        self.assert_fails(1, ["Problem 1 has no answer"], "worksheet - -o out.pdf", problem)

    def test_the_key_needs_a_pdf_of_its_own(self):
        self.assert_fails(1, ["different names"], "worksheet -o out.pdf --key ./out.pdf")
        self.assert_fails(2, ["key.txt", ".pdf"], "worksheet -o out.pdf --key key.txt")

    def test_too_many_problems(self):
        self.assert_fails(1, ["2000"], "worksheet -o out.pdf --problems 200 --sheets 11")
        self.assert_fails(1, ["--problems", "200"], "worksheet -o out.pdf --problems 201")


class Files(CliTest):
    BOOKLETS = ["handout lesson:swap", "worksheet --problems 1"]

    def test_paper(self):
        for command in self.BOOKLETS:
            for option, name in (("", b"(A4)"), ("--paper letter", b"(letter)")):
                self.text(f"{command} -o out.pdf {option}")
                self.assertIn(name, subprocess.check_output(["pdfinfo", self.folder / "out.pdf"]))

    def test_a_booklet_is_a_pdf(self):
        for command in self.BOOKLETS:
            self.assert_fails(2, ["out.png", ".pdf"], f"{command} -o out.png")

    def test_a_failed_write_names_the_file(self):
        for command in ["render lesson:opening", *self.BOOKLETS]:
            self.assert_fails(1, ["absent/out.pdf"], f"{command} -o absent/out.pdf")
