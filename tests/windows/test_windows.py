"""Tries what build-aux/windows left in CAROM_WINDOWS, under Wine. build-aux/test runs this.

It needs the unit tests in build-windows/, and the Linux carom-cli in build/ to compare with."""

import json
import os
import re
import shutil
import struct
import unittest
import zipfile
from pathlib import Path

from wine import Wine, wait_until, windows_path
from scenes import write_run  # wine.py has put its folder on the path.

ROOT = Path(__file__).resolve().parents[2]
MADE = Path(os.environ["CAROM_WINDOWS"]).resolve()
SCREEN = 2976, 1780  # room for the window at 200 %
CHINESE = {"LC_ALL": "zh_CN.UTF-8"}
# Wine speaks for itself, and GTK warns that Wine cannot name a monitor, make a window transparent,
# or find the file that a dialog should start at.
WINE_LACKS = "^wine: |device node property|DwmEnableBlurBehindWindow|Can't create shell item"
TOOLS = 929, 731  # where that menu is
UNSAVED = "AppData/Local/carom/unsaved"
SETTINGS_KEY = r"HKCU\Software\GSettings\org\carom\Carom"
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Carom"
SCENE = json.dumps({
    "title": "Sent from home",
    "table": {"width": 6, "height": 4},
    "balls": [{"mass": 3, "radius": 0.3, "position": [1, 1.8], "velocity": [2.5, 0]},
              {"mass": 1, "radius": 0.2, "position": [3.2, 2.7], "velocity": [-0.5, -1]}]})

IN_LETTERS = json.dumps({"format": 3, "title": "In letters", "problem": {
    "bodies": [{"name": "P", "mass": "3m", "velocity": "2u"}, {"name": "Q", "mass": "4m", "velocity": "-u"}],
    "stages": [{"kind": "bounce", "bodies": [1, 2], "restitution": "e", "after": [{}, {"velocity": "b"}]},
               {"kind": "wall", "bodies": [2], "restitution": "1/2"},
               {"kind": "bounce", "bodies": [1, 2]}],
    "find": ["b", "e"]}})


def setUpModule():
    global wine, programs, lessons
    wine = Wine(*SCREEN)
    unittest.addModuleCleanup(wine.close)
    # As a teacher would unpack it on a stick.
    with zipfile.ZipFile(MADE / "carom-portable.zip") as archive:
        archive.extractall(wine.drive / "我的 U 盘")
    programs = wine.drive / "我的 U 盘/Carom/bin"
    lessons = wine.drive / "物理 lessons"
    lessons.mkdir()


def cli(*arguments, **options):
    return wine.wine(programs / "carom-cli.exe", *arguments, **options)


def linux_cli(*arguments, **options):
    return wine.run(ROOT / "build/carom-cli", *arguments, **options)


def write_scene(name):
    (lessons / name).write_text(SCENE)
    return lessons / name


def count_balls(path):
    return len(json.loads(path.read_text())["balls"])


class Package(unittest.TestCase):
    def test_is_small(self):
        for name in "carom-setup.exe", "carom-portable.zip":
            self.assertLess((MADE / name).stat().st_size, 25e6)

    def test_only_the_command_line_program_opens_a_console(self):
        for name, subsystem in ("carom.exe", 2), ("carom-cli.exe", 3):
            program = (programs / name).read_bytes()
            header, = struct.unpack_from("<I", program, 0x3C)
            self.assertEqual(struct.unpack_from("<H", program, header + 0x5C), (subsystem,))

    def test_every_library_has_its_licence_and_source(self):
        licences = programs.parent / "licences"
        table = (ROOT / "build-aux/mingw/libraries.sh").read_text()
        for name in re.findall(r"(?m)^library (\S+)", table) + ["lmodern"]:
            self.assertTrue(any((licences / name).iterdir()), name)
            self.assertRegex((licences / "sources.txt").read_text(), rf"(?m)^{name} \d")
            if name != "lmodern":
                self.assertTrue(any(MADE.glob(f"carom-library-sources/{name}_*.orig.tar.*")), name)


class CommandLine(unittest.TestCase):
    def test_every_lesson_runs_as_on_linux(self):
        names = [line.split("\t")[0] for line in linux_cli("lessons").decode().splitlines()]
        scenes = [path.stem for path in (ROOT / "data/lessons").glob("*.carom")]
        self.assertLessEqual(set(scenes), set(names))
        for name in scenes:
            with self.subTest(name):
                command = "run", f"lesson:{name}", "--format", "json"
                self.assertEqual(cli(*command).stdout, linux_cli(*command))

    def assert_as_on_linux(self, command, path, *options):
        """Returns the text."""
        for form in "json", "text":
            printed = cli(command, windows_path(path), *options, "--format", form).stdout.decode()
            self.assertEqual(printed, linux_cli(command, path, *options, "--format", form).decode())
        return printed

    def test_solves_in_letters_as_on_linux(self):
        (lessons / "字母.carom").write_text(IN_LETTERS)
        self.assertIn("(9e + 2)", self.assert_as_on_linux("solve", lessons / "字母.carom"))
        for path in (ROOT / "data/lessons/problems").glob("*.carom"):
            with self.subTest(path.name):
                self.assert_as_on_linux("solve", Path(shutil.copy(path, lessons)), "--more")

    def test_measures_a_lab_file_as_on_linux(self):
        path = write_run(lessons)
        for encoding in "utf-8", "utf-16":
            with self.subTest(encoding):
                path.write_text(path.read_text(), encoding, newline="\r\n")
                text = self.assert_as_on_linux("measure", path, "--m1", "500g", "--m2", "0.25")
                self.assertIn("Momentum was kept", text)

    def test_explains_standard_input_in_utf8(self):
        self.assertEqual(cli("explain", "-", input=SCENE.encode()).stdout,
                         linux_cli("explain", write_scene("plain.carom")))

    def test_names_a_missing_file_in_utf8(self):
        done = cli("run", "没有 this.carom", check=False)
        self.assertEqual(done.returncode, 1)
        self.assertIn("没有 this.carom", done.stderr.decode())

    def test_speaks_the_language_of_the_system(self):
        # Wine takes its language from LC_ALL, which the program must not see.
        done = wine.wine("cmd", "/c", "set LC_ALL=&carom-cli explain lesson:opening",
                         cwd=programs, environment=CHINESE)
        self.assertIn("连心线", done.stdout.decode())

    def test_writes_a_chinese_handout_with_the_maths_font(self):
        handout = lessons / "讲义 1.pdf"
        cli("handout", windows_path(write_scene("碰撞 1.carom")), "-o", windows_path(handout),
            environment=CHINESE)
        self.assertIn("连心线", wine.run("pdftotext", handout, "-").decode())
        self.assertIn(b"LatinModernMath", wine.run("pdffonts", handout))

    def test_writes_a_web_page_with_the_maths_font(self):
        page = lessons / "回家 1.html"
        cli("page", "lesson:opening", "-o", windows_path(page))
        self.assertIn("@font-face", page.read_text())
        self.assertLess(page.stat().st_size, 1e6)


class Units(unittest.TestCase):
    """Has a test for each unit test program, which runs beside the DLLs that are shipped."""

    def run_program(self, built):
        program = shutil.copy(built, programs)
        self.addCleanup(os.remove, program)
        # Wine kills a program that has ended and is slow to leave, so a small one passes on its status.
        done = wine.wine("cmd", "/c", "call", windows_path(program),
                         environment={"PANGOCAIRO_BACKEND": "fc"})
        self.assertRegex(done.stdout, rb"(?m)^ok ")


for target in json.loads((ROOT / "build-windows/meson-info/intro-targets.json").read_text()):
    if target["name"].startswith("test-"):
        setattr(Units, target["name"].replace("-", "_"),
                lambda self, built=target["filename"][0]: self.run_program(built))


class WindowCase(unittest.TestCase):
    """Wine has no accessibility bus to read, so these go by keys, titles and files."""

    def setUp(self):
        shutil.rmtree(wine.profile / UNSAVED, ignore_errors=True)

    def launch(self, *arguments, title="— Carom$", environment=None, program=None, first=False,
               form="markdown"):
        wine.wine("reg", "delete", SETTINGS_KEY, "/f", check=False)
        if not first:
            wine.set_value(SETTINGS_KEY, "maximized", 0, "REG_DWORD")
        wine.set_value(SETTINGS_KEY, "lesson-form", form)
        self.log = wine.home / "carom.log"
        with self.log.open("wb") as log:
            self.process = wine.start("wine", program or programs / "carom.exe", *arguments, stdout=log,
                                      stderr=log, env=wine.environment | (environment or {}))
        self.addCleanup(self.kill, self.process)
        self.addCleanup(self.screenshot, self.id().split(".")[-1])
        self.window = wine.focus(title)

    def kill(self, process):
        process.kill()
        process.wait()
        wait_until(lambda: not wine.windows("— Carom$"), "the window to go")

    def quit(self):
        wine.press("ctrl+q")
        self.assertEqual(self.process.wait(60), 0)
        self.assertFalse([line for line in self.log.read_text().splitlines()
                          if line and not re.search(WINE_LACKS, line)])

    def screenshot(self, name):
        if wine.windows("— Carom$"):
            wine.settle()
            wine.save_window(self.window, MADE / "screenshots" / f"{name}.png")

    def choose_file(self, dialog, path):
        wine.focus(dialog)
        wine.press("Home", "shift+End")
        wine.type(windows_path(path))
        wine.press("Return")
        wait_until(lambda: not wine.windows(dialog), "the dialog to close")
        wine.focus("— Carom$")

    def export(self, name):
        """In the form that was given to launch()."""
        wine.press("ctrl+e")
        wine.focus("^Hand Out$")
        wine.press("alt+s")
        self.choose_file("^Export$", wine.drive / name)
        wait_until((wine.drive / name).exists, name)
        return wine.drive / name

    def copy(self, mnemonic, form):
        self.addCleanup(wine.empty_clipboard)
        self.launch("--lesson", "opening")
        wine.press("ctrl+Right")
        before = wine.popups()

        def open_tools():  # The button is not there until the working is.
            wine.click(self.window, *TOOLS)
            wine.settle()
            return wine.popups() != before
        wait_until(open_tools, "the menu")
        wine.press(mnemonic)
        return wait_until(lambda: wine.read_clipboard(form), form)


class Window(WindowCase):
    def test_first_opens_maximised_and_keeps_its_settings(self):
        self.launch(first=True)
        wait_until(lambda: wine.geometry(self.window) == (0, 0, *SCREEN), "the whole screen")
        wine.press("s")
        self.quit()
        self.assertIn("slope", wine.read_key(SETTINGS_KEY))

    def test_lowers_a_scale_that_leaves_no_room(self):
        self.addCleanup(wine.set_scale, 100)
        wine.set_scale(300)
        self.launch()
        self.assertAlmostEqual(wine.geometry(self.window)[2] / 1366, 2, delta=0.2)

    def test_plays_a_lesson_and_exports_it(self):
        self.launch("--lesson", "opening", form="pdf")
        wine.press("space")
        wine.settle()
        wine.press(*5 * ["Right"])
        page = self.export("the step.pdf")
        self.assertIn("Check momentum and energy", wine.run("pdftotext", page, "-").decode())
        self.assertIn(b"LatinModernMath", wine.run("pdffonts", page))
        self.quit()

    def test_copies_a_table(self):
        page = self.copy("t", "HTML Format")
        start, end = (int(page.split(key)[1][:10]) for key in (b"StartFragment:", b"EndFragment:"))
        self.assertRegex(page[start:end].decode(), r"\A<meta .*<td>.*</table>\Z")

    def test_copies_a_bitmap(self):
        bitmap = self.copy("c", "DIB")
        header, width, height = struct.unpack_from("<3i", bitmap)
        self.assertEqual((width, height), (1440, 1080))
        self.assertGreaterEqual(len(bitmap), header + 4 * width * height)

    def test_enlarges_text_at_150_percent(self):
        self.addCleanup(wine.set_scale, 100)
        widths = []
        for scale in 100, 150:
            wine.set_scale(scale)
            self.launch()
            before = wine.popups()
            wine.press("F10")
            wine.settle()
            (menu,) = wait_until(lambda: set(wine.popups()) - set(before), "the menu")
            widths.append(menu[2])
            wine.press("Escape", "ctrl+Right")
            self.screenshot(f"step-en-{scale}")
            self.quit()
        self.assertGreater(widths[1], 1.2 * widths[0])

    def test_holds_the_screen_on_only_in_present(self):
        def states():  # Wine has no screen saver, but it logs what it is asked.
            return re.findall(r"SetThreadExecutionState \((0x\w+)", self.log.read_text())
        self.launch("--lesson", "opening", environment={"WINEDEBUG": "-all,warn+ntdll"})
        wine.press("F5")
        wait_until(states, "a request")
        self.assertEqual(states(), ["0x80000003"])
        wine.settle()
        wine.press("Escape")
        wait_until(lambda: states() == ["0x80000003", "0x80000000"], "its end")

    def test_presents_a_lesson_with_a_clicker(self):
        self.launch("--lesson", "opening")
        wine.press("F5")
        wait_until(lambda: wine.geometry(self.window) == (0, 0, *SCREEN), "the whole screen")

        def go_on():
            wine.press("Page_Down")
            wine.settle()
            return wine.windows("^The right angle")
        wait_until(go_on, "the next lesson")
        self.quit()

    def test_works_a_typed_problem(self):
        self.launch()
        wine.press("ctrl+b")
        wine.settle()
        wine.click(self.window, 258, 173)  # the bullet's mass
        wine.press("ctrl+a")
        wine.type("20 g")
        wine.press("Return")
        wine.settle()
        wine.press("Right")
        self.screenshot("problem")
        # 2.02 kg leave at √(2 × 9.8 × 0.05) m/s, with the momentum that 0.02 kg brought.
        self.assertIn("99.98", self.export("the problem.md").read_text())
        wine.press("ctrl+s")
        self.choose_file("^Save Problem$", wine.drive / "the problem")
        wait_until((wine.drive / "the problem.carom").exists, "the file")
        self.quit()

    def test_opens_a_problem_in_letters_and_a_lab_file(self):
        (lessons / "letters.carom").write_text(IN_LETTERS)
        self.launch(windows_path(lessons / "letters.carom"), title="^In letters")
        self.assertIn("9e+2", self.export("letters.md").read_text().replace(" ", ""))
        self.screenshot("letters")
        self.quit()
        self.launch(windows_path(write_run(lessons)), form="csv")
        self.assertIn(",0.6,", self.export("trials.csv").read_text())

    def test_saves_and_opens_through_the_dialogs(self):
        self.launch(windows_path(write_scene("第一课 a.carom")), title="^Sent from home")
        wine.press("alt+1", "Insert", "ctrl+shift+s")
        self.choose_file("^Save Scene$", wine.drive / "a copy")
        wait_until((wine.drive / "a copy.carom").exists, "the file")
        self.assertEqual(count_balls(wine.drive / "a copy.carom"), 3)
        (wine.drive / "other.carom").write_text(SCENE.replace("Sent from home", "Another"))
        wine.press("ctrl+o")
        self.choose_file("^Open Scene$", wine.drive / "other.carom")
        wine.focus("^Another")
        self.quit()

    def test_recovers_after_a_kill(self):
        scene = write_scene("第二课 b.carom")
        unsaved = wine.profile / UNSAVED
        self.launch(windows_path(scene), title="^Sent from home")
        wine.press("alt+1", "Insert")
        wait_until(lambda: list(unsaved.glob("*.carom")), "a recovery copy")
        self.kill(self.process)
        self.launch(title="^• Sent from home")
        wine.press("ctrl+s")
        wait_until(lambda: count_balls(scene) == 3, "the save")
        self.quit()
        self.assertEqual(list(unsaved.iterdir()), [])

    def test_survives_printing_with_no_printer(self):
        self.launch("--lesson", "opening")
        wine.press("ctrl+Right", "ctrl+p")
        wine.focus("^Print$")
        wine.press("Return")
        wait_until(lambda: not wine.windows("^Print$"), "the message to close")
        wine.focus("— Carom$")
        self.quit()

    def test_takes_pictures_to_look_at(self):
        self.addCleanup(wine.set_scale, 100)
        for scale in 100, 200:
            wine.set_scale(scale)
            for language, environment in ("en", {}), ("zh", CHINESE):
                self.launch("--lesson", "opening", environment=environment)
                self.assertAlmostEqual(wine.geometry(self.window)[2] / 1366, scale // 100, delta=0.2)
                for view, keys in ("step", ["ctrl+Right"] + 3 * ["Right"]), ("set-up", ["alt+1"]):
                    wine.press(*keys)
                    self.screenshot(f"{view}-{language}-{scale}")
                self.quit()


class Installer(WindowCase):
    def test_installs_opens_a_scene_and_uninstalls(self):
        folder = wine.drive / "课堂 software/Carom"
        entries = wine.profile / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        # The installer takes the rest of its command line for the folder, with no quotes.
        install = MADE / "carom-setup.exe", "/S", "/D=C:\\课堂", "software\\Carom"
        wine.wine(*install)
        self.assertEqual({path.relative_to(folder) for path in folder.rglob("*")},
                         {path.relative_to(MADE / "Carom") for path in (MADE / "Carom").rglob("*")}
                         | {Path("uninstall.exe")})
        self.assertTrue((entries / "Carom.lnk").exists())
        self.assertIn("uninstall.exe", wine.read_key(UNINSTALL_KEY))

        # Wine 8 reads file types only from the machine's part of the registry.
        for key in ".carom", "Carom.Scene":
            wine.wine("reg", "copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s", "/f")
        self.launch("/wait", windows_path(write_scene("第三课 c.carom")), program="start",
                    title="^Sent from home")
        self.assertNotEqual(wine.wine(*install, check=False).returncode, 0)
        self.quit()

        (folder / "mine.carom").write_text(SCENE)
        wine.wine(*install)
        wine.wine(folder / "uninstall.exe", "/S")
        wait_until(lambda: not wine.read_key(UNINSTALL_KEY), "the uninstaller")
        self.assertEqual(list(folder.iterdir()), [folder / "mine.carom"])
        self.assertFalse((entries / "Carom.lnk").exists())
        for key in ".carom", "Carom.Scene":
            self.assertEqual(wine.read_key(rf"HKCU\Software\Classes\{key}"), "")
