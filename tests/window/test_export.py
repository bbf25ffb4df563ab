"""Hand Out and the clipboard."""
import csv
import json
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import WindowTest

HEADING = "Collision 1: =1+1 and ball 2"
STEP, FULL = "This step as PNG", "Every step, with its figure"
PAPER = "Students’ Paper"
SCENE = {
    "title": "<b>&%$_",
    "table": {"width": 6, "height": 4},
    "balls": [
        {"name": "=1+1", "mass": 3, "radius": 0.3, "position": [1, 1.8], "velocity": [2.5, 0]},
        {"mass": 1, "radius": 0.2, "position": [3.2, 2.7], "velocity": [-0.5, -1]},
    ],
}
PROBLEM = {"format": 3, "notes": "secret", "problem": {
    "bodies": [{"name": "Car", "mass": 1000, "velocity": 20}, {"name": "Van", "mass": 1500, "velocity": 0}],
    "stages": [{"kind": "stick", "bodies": [1, 2]}]}}


def pdf_text(path):
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], text=True)


def png_size(data):
    return struct.unpack(">II", data[16:24])


class Exporting(WindowTest):
    def open(self, scene=SCENE, **options):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name) / "scene.carom"
        path.write_text(json.dumps(scene))
        self.app = self.launch(str(path), **options)
        return self.app

    def stop_at_collision(self):
        self.app.press("space")
        self.app.find(HEADING)

    def hand_out(self, tab):
        self.app.click("Hand Out")
        self.app.front_window()
        self.app.click(self.app.find(tab, role="page tab"))

    def save(self, form, name):
        self.hand_out("This Lesson")
        self.app.click(form)
        self.app.click(re.compile("^Save( PDF)?…"))
        self.app.choose_file(self.app.home / name)

    def export(self, form, name, saved_as=None):
        self.save(form, name)
        path = self.app.home / (saved_as or name)
        self.app.wait_until(path.exists)
        self.app.front_window()
        return path

    def test_step_in_each_format(self):
        app = self.open()
        self.stop_at_collision()
        app.press("Right", "Right")
        app.find("Split each velocity")
        picture = self.export(STEP, "step", "step.png")
        self.assertEqual(png_size(picture.read_bytes()), (1920, 1080))
        self.assertIn("<svg", self.export(STEP, "step.svg").read_text())
        text = pdf_text(self.export(STEP, "step.pdf"))
        self.assertIn("Split each velocity", text)
        self.assertIn("=1+1", text)

    def test_the_working_is_of_the_next_collision(self):
        self.open()
        text = pdf_text(self.export(FULL, "handout.pdf"))
        self.assertTrue(text.startswith(f"<b>&%$_\n{HEADING}"), text)
        self.assertIn("(3.1, 1.7)", text)
        self.assertIn(r"\&\%\$\_", self.export("The working as LaTeX", "working.tex").read_text())
        markdown = self.export("The working as Markdown", "working.md").read_text()
        self.assertIn(HEADING, markdown)
        self.assertNotRegex(markdown, r"(?<!\\)<b>")

    def test_comparison_has_both_sides(self):
        app = self.open()
        self.stop_at_collision()
        app.click("Compare")
        text = pdf_text(self.export(STEP, "both.pdf"))
        self.assertEqual(text.count(HEADING), 2)
        self.assertRegex(text, "(?s)Unequal masses.*Equal masses")
        app.click("Recombine")
        app.find("Energy passed")
        text = pdf_text(self.export(STEP, "outcome.pdf"))
        self.assertRegex(text, "(?s)Equal impulses.*Energy passed.*two swap.*Energy passed")
        markdown = self.export("The working as Markdown", "both.md").read_text()
        self.assertIn("(3.1, 1.7)", markdown)
        self.assertIn("(1.9, 0.8)", markdown)
        pages = pdf_text(self.export(FULL, "handout.pdf")).split("\f")
        self.assertRegex(pages[0], r"(?s)Unequal masses.*\(3\.1, 1\.7\).*Equal masses.*\(1\.9, 0\.8\)")
        self.assertNotIn("?", pages[0])
        self.assertEqual("".join(pages[1:]).count("3. Split each velocity"), 2)

    def test_the_impact_is_exported_at_its_moment(self):
        app = self.open()
        self.stop_at_collision()
        app.press("i", "Right", "Right")
        app.find("For an instant they move as one")
        text = pdf_text(self.export(FULL, "handout.pdf"))
        for words in ("Inside the Impact", "move as one", "area so far"):
            self.assertEqual(text.count(words), 1, words)
        self.assertIn("move as one", self.export("The working as LaTeX", "working.tex").read_text())

    def test_what_if_is_exported_with_its_settings_and_plot(self):
        app = self.open()
        self.stop_at_collision()
        app.press("w")
        app.tab_to("Restitution")
        app.press("Home")
        app.find("(1.9, −0.45)")
        text = pdf_text(self.export(STEP, "tried.pdf"))
        self.assertRegex(text, r"(?s)3 : 1.*Restitution 0\s.*Normal part after, m/s")
        self.assertNotIn("?", text)

    def test_a_prediction_is_exported_with_its_question_and_verdict(self):
        app = self.open()
        self.stop_at_collision()
        app.press("p")
        app.fill("Guess for =1+1, x", "7.25")
        text = pdf_text(self.export(STEP, "question.pdf"))
        self.assertIn("What is each velocity after?", text)
        self.assertNotIn("They touch", text)
        app.click("Reveal")
        app.find("Your guess, m/s")
        text = pdf_text(self.export(STEP, "verdict.pdf"))
        self.assertRegex(text, r"(?s)Your guess.*\(7.25, 0\).*[Mm]omentum")
        self.assertNotIn("?", text)

    def test_a_proof_is_exported_as_far_as_it_has_gone(self):
        app = self.open()
        self.stop_at_collision()
        app.press("Right", "Right", "Right", "y", "Right")
        app.find("(2)")
        text = pdf_text(self.export(STEP, "proof.pdf"))
        self.assertIn("The collision is elastic", text)
        self.assertIn("(2)", text)
        self.assertNotIn("(3)", text)

    def test_nothing_to_work_out(self):
        app = self.open(SCENE | {"balls": [{"mass": 1, "radius": 0.2, "position": [1, 1]}]})
        app.press("ctrl+p")
        app.find(re.compile("There is no collision ahead"))

    def test_collisions_suit_the_users_spreadsheet(self):
        for locale, separator, point in (("C", ",", "."), ("de_DE", ";", ",")):
            ball = SCENE["balls"][0] | {"name": '=球 "1,5"; 2.5'}
            self.open(SCENE | {"balls": [ball, SCENE["balls"][1]]}, locale=locale)
            text = self.export("The collisions as CSV", "run.csv").read_text(encoding="utf-8")
            self.assertEqual(text[0], "\ufeff")
            rows = list(csv.DictReader(text[1:].splitlines(), delimiter=separator))
            self.assertEqual(rows[0]["a vx before (m/s)"], f"2{point}5")
            self.assertAlmostEqual(float(rows[0]["impulse (N s)"].replace(point, ".")), 4.5)
            self.assertEqual(rows[0]["a name"], "'" + ball["name"])
            self.assertGreater(float(rows[-1]["time (s)"].replace(point, ".")), 8)

    def test_failure_is_reported(self):
        app = self.open()
        kept = app.home / "kept.pdf"
        kept.write_text("old")
        for item, name, cause in ((STEP, "step.jpg", "must end in"),
                                  (FULL, "kept", "already exists")):
            self.save(item, name)
            app.find(re.compile(f".*{cause}"))
            app.press("Escape")
            app.wait_gone("Could Not Export")
            app.front_window()
        self.assertFalse((app.home / "step.jpg").exists())
        self.assertEqual(kept.read_text(), "old")

    def copy(self, item):
        self.app.wait_gone("Copied")
        self.app.click("Tools")
        self.app.click(item)
        self.app.find("Copied")

    def copied(self, item, media_type="text/plain;charset=utf-8"):
        self.copy(item)
        return self.app.desktop.run(sys.executable, Path(__file__).with_name("read_clipboard.py"),
                                    media_type)

    def test_clipboard(self):
        self.open()
        self.stop_at_collision()
        self.assertEqual(png_size(self.copied("Picture", "image/png")), (1440, 1080))
        self.assertIn("= 0.5 m", self.copied("Text").decode())
        self.assertIn(r"\sqrt", self.copied("LaTeX").decode())
        self.assertRegex(self.copied("MathML").decode(),
                         r"\A<math .*<msqrt>.*</mtable></math>\Z")
        rows = [row.split("\t") for row in self.copied("Table").decode().splitlines()]
        self.assertEqual(rows[2][:3], ["\u2060=1+1", "(2.5, 0)", "(1.3, −0.9)"])
        self.assertEqual(rows[4][-2:], ["10", "10"])
        self.assertIn("<td>(2.5, 0)</td>", self.copied("Table", "text/html").decode())
        page = self.copied("Table", "application/x.windows.html format")
        start, end = (int(page.split(key)[1][:10]) for key in (b"StartFragment:", b"EndFragment:"))
        self.assertRegex(page[start:end].decode(), r"\A<meta .*</table>\Z")
        size = subprocess.check_output(["identify", "-format", "%wx%h", "bmp:-"],
                                       input=self.copied("Picture", "image/bmp"))
        self.assertEqual(size, b"1440x1080")

    def test_copying_loses_no_memory(self):
        """Nothing pastes here, since GTK leaks then and the check is off."""
        self.open()
        self.stop_at_collision()
        for item in ("Picture", "Text", "Table"):
            self.copy(item)

    def test_web_page(self):
        self.open()
        page = self.export("A web page for students", "lesson.html").read_text()
        self.assertRegex(page, "(?s)This page stops at.*Split each velocity")

    def test_the_preview_is_of_the_pages_and_the_form_is_remembered(self):
        app = self.open()
        self.hand_out("This Lesson")
        app.find(re.compile("^Page 1 of [12]$"))
        app.click(FULL)
        count = int(app.find(re.compile(r"^[3-9] pages")).name.split()[0])
        app.press("Escape")
        app.front_window()
        app.press("ctrl+e")
        app.find(f"{count} pages")
        app.click("Save PDF…")
        app.choose_file(app.home / "full.pdf")
        app.wait_until((app.home / "full.pdf").exists)
        self.assertIn(f"Page {count} of {count}", pdf_text(app.home / "full.pdf"))

    def save_questions(self, part, name):
        self.app.front_window()
        self.app.click(part)
        self.app.click("Save…" if part == "Practice Page" else "Save PDF…")
        self.app.choose_file(self.app.home / name)
        self.app.wait_until((self.app.home / name).exists)
        return self.app.home / name

    def test_own_questions_become_a_sheet_a_key_and_a_practice_page(self):
        app = self.open()
        (app.home / "own.carom").write_text(json.dumps(PROBLEM))
        self.hand_out("Questions")
        app.click("Add This Collision")
        app.find("Statement of problem 1")
        app.click("Add from a File…")
        app.choose_file(app.home / "own.carom")
        app.front_window()
        self.assertIn("Van, of mass 1500", app.find("Statement of problem 2").text)
        app.fill("Statement of problem 2", "How fast is the <wreck>?")
        app.click("Move problem 2 up")
        paper = pdf_text(self.save_questions(PAPER, "sheet.pdf"))
        key = pdf_text(self.save_questions("Answer Key", "key.pdf"))
        page = self.save_questions("Practice Page", "practice.html").read_text()
        self.assertRegex(paper, r"(?s)Problem 1.*How fast is the <wreck>\?.*Problem 2.*=1\+1, of mass 3")
        self.assertNotIn("Problem 3", paper)
        self.assertNotIn("Answer", paper)
        self.assertIn("Key to Collisions", key)
        self.assertRegex(key, r"Problem 1\s[^.]*\b8.m/s")
        self.assertRegex(page, "(?s)How fast is the &lt;wreck.*Problem 2 of 2")
        self.assertNotIn("secret", paper + key + page)

        app.press("Escape")
        app.front_window()
        app.press("ctrl+q")
        app.find("“A sheet of questions” has changes that are not saved.")
        app.click("Cancel")
        app.wait_gone("Save Changes?")
        app.front_window()
        app.press("ctrl+e")
        app.find("Remove problem 2")
        app.front_window()
        app.tab_to("Save Sheet…")
        app.press("space")
        app.choose_file(app.home / "homework.carom")
        app.wait_until((app.home / "homework.carom").exists)
        app.kill()
        app.start(app.home / "homework.carom")
        app.find("Remove problem 2")
        app.find(re.compile(r"^\d+ page"))

    def test_a_rewritten_number_reaches_the_key_or_stops_the_sheet(self):
        app = self.open(PROBLEM)
        self.hand_out("This Problem")
        self.assertEqual(app.tree().find_all("The collisions as CSV"), [])
        app.click(app.find("Questions", role="page tab"))
        app.click("Add This Problem")
        app.fill("Statement of problem 1", "A car at 25 m/s hits a van.")
        app.find(re.compile("^The statement of problem 1 says “25 m/s”, but .* 20.m/s"))
        app.click("Work It with 25 m/s")
        app.find("1 page")
        self.assertRegex(pdf_text(self.save_questions("Answer Key", "key.pdf")), r"\b10.m/s")

    def test_a_table_and_a_web_page_have_previews(self):
        app = self.open(environment={"GIO_LAUNCH_DESKTOP": "/bin/true"})
        self.hand_out("This Lesson")
        app.click("The collisions as CSV")
        app.find("impulse (N s)")
        app.click("A web page for students")
        app.find(re.compile("^Page 1 of"))
        app.click("Try in a Browser")
        page = app.wait_until(lambda: next(app.home.rglob("preview.html"), None))
        self.assertIn("Split each velocity", page.read_text())

    def test_the_offer_to_recover_waits_for_the_dialog(self):
        app = self.open(PROBLEM)
        self.hand_out("Questions")
        app.click("Add This Problem")
        app.wait_until(lambda: any("Van" in path.read_text() for path in app.home.rglob("unsaved/*.carom")))
        app.kill()
        (app.home / "own.carom").write_text(json.dumps(PROBLEM))
        app.start(app.home / "own.carom")
        app.find("Recover")
        self.hand_out("This Problem")
        app.wait_gone("Recover")
        app.press("Escape")
        app.front_window()
        app.click("Recover")
        app.find("Remove problem 1")

    def test_class_set_of_ticked_kinds(self):
        app = self.open()
        self.hand_out("Questions")
        app.fill("Number of fresh problems", "2.5")
        app.find("“Number of fresh problems” must be a whole number from 0 to 200.")
        app.fill("Number of fresh problems", "1")
        for kind in ("Head-on", "Oblique", "With restitution", "Wall"):
            app.click(kind)
        app.find("Tick at least one kind of problem.")
        app.click("Recoil")
        app.fill("Sheet number", "42")
        app.fill("Different sheets, for a class set", "2")
        text = pdf_text(self.save_questions(PAPER, "set.pdf"))
        self.assertRegex(text, r"Recoil · sheet 43 · Carom \d")
        self.assertEqual((text.count("Name"), text.count("Answer")), (2, 0))

    def test_cancelling_leaves_no_file(self):
        app = self.open()
        self.hand_out("Questions")
        app.fill("Different sheets, for a class set", "100")
        app.click("Answer Key")
        app.click("Save PDF…")
        app.choose_file(app.home / "long.pdf")
        app.find("Progress of the export")
        app.press("Escape")
        app.find("Export cancelled")
        self.assertFalse((app.home / "long.pdf").exists())

    def open_print_dialog(self, form=None):
        self.app = app = self.launch()
        with (app.home / ".config" / "gtk-4.0" / "settings.ini").open("a") as settings:
            settings.write("gtk-print-backends=file\n")
        app.restart()
        if form:
            self.hand_out("This Lesson")
            app.click(form)
            app.press("Escape")
            app.front_window()
        app.press("ctrl+p")
        app.click("Print to File")
        return app

    def print_to_file(self):
        self.app.click(self.app.find("Print", role="push button"))
        path = self.app.wait_until(lambda: next(self.app.home.glob("*.pdf"), None), "the printed file")
        self.app.wait_until(lambda: path.read_bytes().endswith(b"%%EOF\n"))
        return path

    def test_print(self):
        self.open_print_dialog()
        self.assertRegex(pdf_text(self.print_to_file()),
                         r"(?s)pushes harder.*Collision 1: balls 1 and 2.*Before and after.*Page 1 of")

    def test_printing_again_keeps_the_paper_but_not_the_pages(self):
        app = self.open_print_dialog(FULL)
        app.click("Pages:")
        app.click(app.find(re.compile("^(GtkEntry|Pages:)$"), role="text"))
        app.type("2")
        app.click("Page Setup")
        app.click(app.find("Orientation:", role="combo box"))
        app.wait_until(app.desktop.popups, "the choices")
        app.press("Down", "Return")
        app.wait_until(lambda: not app.desktop.popups(), "the choices to close")
        first = self.print_to_file()
        self.assertNotIn("Page 1 of", pdf_text(first))
        first.unlink()
        app.front_window()
        app.press("ctrl+p")
        app.click("Print to File")
        second = self.print_to_file()
        self.assertRegex(pdf_text(second), r"(?s)Page 1 of.*Page 2 of")
        info = subprocess.check_output(["pdfinfo", second], text=True)
        width, height = re.search(r"Page size: +([\d.]+) x ([\d.]+)", info).groups()
        self.assertGreater(float(width), float(height))
