"""Web pages, exported by carom-cli and then used in Chromium. All tests share one browser."""

import json
import math
import re
import sys
import unittest
from pathlib import Path

from browser import DESKTOP, PHONE, PROGRAM, Browser

sys.path.insert(0, str(Path(__file__).parents[1] / "cli"))
from carom_cli import CHINESE, GERMAN, JAM, CliTest, ball, opening, scene  # noqa: E402

ROOT = Path(__file__).parents[2]
HOSTILE = "</script><img src=x onerror=alert(1)>\"'&amp;{{title}}<n>"
CUT_OFF = """[...document.querySelectorAll(".maths, .table")]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => box.textContent)"""
LOOK = """{
    const frame = document.querySelector(".frame:not([hidden])");
    ({text: frame.textContent, moving: "duration" in frame.dataset,
      next: document.getElementById("next").textContent,
      width: document.documentElement.scrollWidth, cut: %s,
      duration: Number(frame.dataset.duration || 0),
      pictures: [...frame.querySelectorAll("svg")].map(
          svg => svg.ariaLabel.length > 0 && svg.getBBox().width > 100)});
}""" % CUT_OFF
REFERENCES = """[...document.documentElement.outerHTML.matchAll(/(?:href="|url\\()#([\\w-]+)/g)]
    .map(match => match[1]).filter(id => !document.getElementById(id))"""


def squeezed(text):
    return re.sub(r"\s", "", text).replace("−", "-")


def results(working):
    return [squeezed(line.get("fraction", line["result"])).replace("/", "")
            for step in working["steps"] for line in step["lines"]
            if "e" not in line.get("result", "e")]


class Export(CliTest):
    def test_the_opening_lesson_is_small_and_repeats(self):
        self.text("page lesson:opening -o a.html")
        self.text("page lesson:opening -o b.HTML")
        page = (self.folder / "a.html").read_bytes()
        self.assertLess(len(page), 1_000_000)
        self.assertLess(len(re.sub(rb"@font-face.*", b"", page)), 700_000)
        self.assertEqual(page, (self.folder / "b.HTML").read_bytes())

    def test_it_says_when_no_guess_is_asked(self):
        self.assertIn("--predict asks nothing", self.call("page lesson:masses --predict -o a.html").stderr)

    def test_limits(self):
        self.assert_fails(1, ["500 balls", "501"], "page - -o a.html", self.text("gas --balls 501"))
        self.assert_fails(1, ["50000 collisions"], "page - -o a.html",
                          scene(ball((0.5, 0.5), (900, 0), radius=0.49), width=1, height=1))
        self.assert_fails(1, ["--stops", "12"], "page lesson:opening -o a.html --stops 13")
        self.assert_fails(2, ["30 scenes"], "page -o a.html" + " lesson:swap" * 31)
        self.assert_fails(2, [".html"], "page lesson:opening -o a.pdf")
        self.assert_fails(1, ["lesson:none"], "page lesson:swap lesson:none -o a.html")
        self.assert_fails(2, ["--sheets"], "worksheet -o a.html --sheets 2")
        self.assertEqual(list(self.folder.iterdir()), [])


@unittest.skipUnless(PROGRAM, "Chromium is not installed")
class InBrowser(CliTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        faults, self.browser.faults = self.browser.faults, []
        self.assertEqual(faults, [])

    def open(self, command, given="", env=None, **screen):
        self.opened = getattr(self, "opened", 0) + 1
        self.text(f"{command} -o {self.opened}.html", given, env)
        self.browser.open(self.folder / f"{self.opened}.html", **screen)

    def walk(self, until="Start Again"):
        """Goes on until the button says that, and returns the text of each frame on the way."""
        browser, texts = self.browser, []
        for _ in range(400):
            frame = browser.run(LOOK)
            self.assertLessEqual(frame["width"], (PHONE if browser.touch else DESKTOP)[0])
            self.assertTrue(all(frame["pictures"]), frame["text"])
            self.assertEqual(frame["cut"], [])
            if frame["moving"]:
                self.assertGreaterEqual(frame["duration"], 1200)
                self.skip_motion()
                continue
            texts.append(frame["text"])
            if frame["next"] == until:
                return texts
            browser.click("#next") if browser.touch else browser.press("ArrowRight")
        self.fail(f"The walk never came to “{until}”.")

    def skip_motion(self):
        """In one step, since the motion may end by itself at any time."""
        self.browser.run("""document.querySelector(".frame[data-duration]:not([hidden])")
                            && document.getElementById("next").click()""")

    def slide_to(self, share):
        """Pauses the motion there, and returns its words."""
        return self.browser.run(f"""{{
            const slider = current.querySelector("input");
            slider.value = {share} * slider.max;
            slider.dispatchEvent(new Event("input"));
            current.textContent;
        }}""")

    def assert_shows(self, working, texts):
        shown = squeezed("".join(texts))
        self.assertTrue(results(working))
        self.assertEqual([result for result in results(working) if result not in shown], [])

    def test_every_lesson_is_walked_to_its_point(self):
        lessons = [line.split("\t")[0] for line in self.text("lessons").splitlines()]
        self.assertGreater(len(lessons), 15)
        for number, name in enumerate(lessons):
            with self.subTest(name):
                lesson = json.loads((ROOT / f"data/lessons/{name}.carom").read_text())
                self.open(f"page lesson:{name}", size=PHONE, dark=number % 2)
                texts = self.walk()
                self.assertIn(lesson["lesson"]["question"], "".join(texts[:-1]))
                self.assertIn(lesson["lesson"]["point"], texts[-1])
                for part in lesson.get("lead_in", []):
                    self.assertIn(part["lesson"]["point"], "".join(texts))
                self.assertNotIn(lesson["lesson"]["point"], "".join(texts[:-1]))
                self.assertEqual(self.browser.run(REFERENCES), [])
                view = {"pause_at": "balls", "compare": "none"} | lesson["view"]
                if (view["pause_at"], view["compare"]) == ("balls", "none") and \
                        "centre-frame" not in view["show"]:
                    told = self.json(f"explain lesson:{name}")
                    self.assert_shows(told.get("momentum") or told["methods"]["vector"], texts)

    def test_either_method_with_proofs_and_the_impact(self):
        browser, told = self.browser, self.json("explain lesson:opening --method both")["methods"]
        self.open("page lesson:opening")
        self.assertIn("Collision 1: balls 1 and 2", browser.text())
        self.assert_shows(told["vector"], self.walk("Play On"))
        browser.click("button", "Slope Method")
        browser.click(".tabs button", "Contact")
        self.assert_shows(told["slope"], self.walk("Play On"))
        browser.click(".tabs button", "Exchange")
        step = browser.text()
        browser.click("button", "Why this formula?")
        self.assertNotEqual(browser.text(), step)
        self.assertEqual(browser.run("""[scrollY, new Set([...current.querySelectorAll(".section p")]
            .map(words => getComputedStyle(words).color)).size]"""), [0, 1])
        browser.press("ArrowLeft")
        self.assertEqual(browser.text(), step)
        browser.click(".tabs button", "Check")
        browser.click("button", "Inside the Impact")
        moments = self.walk("Play On")
        self.assertEqual(len(moments), 5)
        self.assertIn("move as one", moments[2])
        self.assertEqual(len(self.walk()), 2)

    def test_the_balls_move_to_where_they_touch(self):
        browser = self.browser
        self.open("page -", opening(view={"speed": 0.1}))
        browser.press("ArrowRight")
        browser.click(".playback button", "Pause")

        def gap(share):
            self.slide_to(share)
            (x1, y1, r1), (x2, y2, r2) = browser.run("""[...current.querySelectorAll(".ball")].map(one => [
                one.transform.baseVal[0].matrix.e, one.transform.baseVal[0].matrix.f,
                one.firstChild.r.baseVal.value])""")
            return 0.5 * math.hypot(x2 - x1, y2 - y1) / (r1 + r2)

        for share, metres in (0, math.hypot(2.2, 0.9)), (0.5, math.hypot(1.3, 0.6)), (1, 0.5):
            self.assertAlmostEqual(gap(share), metres, delta=0.02)
        browser.click(".playback button", "Play")
        browser.run("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        self.assertIn("The balls touch", browser.text())

    def test_watch_again_plays_the_whole_run(self):
        browser, glue = self.browser, 'current.querySelector("[data-span]").style.visibility'
        self.open("page lesson:bullet")
        point = self.walk()[-1]
        browser.click("button", "Watch Again")
        self.assertIn("Bullet: 0.02 kg", self.slide_to(0))
        self.assertEqual(browser.run(glue), "hidden")
        self.slide_to(1)
        self.assertEqual(browser.run(glue), "")
        self.assertEqual(self.walk(), [point])

    def test_collisions_are_counted_as_they_play(self):
        self.open("page lesson:pi")
        total = re.search(r"(\d+) in all", self.walk()[-1])[1]
        self.browser.click("button", "Watch Again")
        counts = [re.search(r"so far: (\d+)", self.slide_to(share))[1] for share in (0, 1)]
        self.assertEqual(counts, ["0", total])

    def test_paging_shows_all_of_a_step_and_a_reload_keeps_it(self):
        browser, more = self.browser, 'document.getElementById("more").checkVisibility()'
        self.open("page lesson:opening")
        self.walk("Play On")
        browser.click("button", "Slope Method")
        check = browser.text()
        browser.reload()
        self.assertEqual(browser.text(), check)
        for key, has_more in (" ", False), ("PageUp", True), ("PageDown", False):
            browser.press(key)
            browser.run("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            self.assertEqual((browser.text(), browser.run(more)), (check, has_more))
        browser.press("PageDown")
        self.assertNotEqual(browser.text(), check)

    def test_a_phone_has_both_sides_in_sight_and_whole_equations(self):
        self.open("page lesson:masses", size=PHONE)
        for button in "Axes", "Play On":
            self.walk(button)
            self.assertEqual(self.browser.run("""[...current.querySelectorAll(".side > svg")].map(
                svg => svg.getBoundingClientRect().bottom < nextButton.getBoundingClientRect().top)"""), [True] * 2)
            self.assertEqual(self.browser.run("""[...current.querySelectorAll(".equation")].filter(
                one => one.lastChild.getBoundingClientRect().top >= one.firstChild.getBoundingClientRect().bottom)
                .map(one => one.textContent)"""), [])

    def test_stops_and_guesses_reach_every_part(self):
        self.open("page lesson:cradle --stops 5 --predict")
        self.assertIn("Part 1 of 2", self.browser.text())
        self.assertIn("The restitution is e = 1.", self.walk("Reveal")[-1])
        self.assertNotIn("without stopping", "".join(self.walk()))
        self.assertIn("Part 2 of 2", self.browser.text())

    def test_a_guess_has_its_givens(self):
        for name, given in ("opening", r"e = 1\..*normal, \(0.8, 0.6\)"), ("skaters", r"released is [\d.]+ J"):
            self.open(f"page lesson:{name} --predict")
            self.assertRegex(self.walk("Reveal")[-1], f"(?s){given}")

    def test_a_reader_needs_no_maths_font(self):
        self.text("page lesson:opening -o a.html")
        (self.folder / "fonts.conf").write_text(
            "<fontconfig><include>/etc/fonts/fonts.conf</include><selectfont><rejectfont>"
            "<glob>*Math*</glob><glob>*math*</glob></rejectfont></selectfont></fontconfig>")
        browser = Browser({"FONTCONFIG_FILE": str(self.folder / "fonts.conf")})
        self.addCleanup(browser.close)
        browser.open(self.folder / "a.html")
        self.assertEqual(browser.run("""(async () => {
            await document.fonts.load("1em Carom Maths");
            const pen = document.createElement("canvas").getContext("2d");
            pen.font = "40px Carom Maths";
            const written = [...document.querySelectorAll("math")].map(one => one.textContent).join("");
            return [...new Set(written + "√𝑣𝑚∮")].filter(
                sign => sign.trim() && pen.measureText(sign).actualBoundingBoxRight <= 0);
        })()"""), ["∮"])
        self.assertEqual(browser.faults, [])

    def test_printing_gives_the_handout(self):
        self.open("page lesson:opening")
        self.walk("Axes")
        self.browser.call("Emulation.setEmulatedMedia", media="print")
        self.assertRegex(self.browser.text(), "(?s)Which pushes harder.*Split each.*move as one.*Neither")
        self.assertEqual(self.browser.text().count("Split each velocity"), 1)

    def guess(self, *typed):
        for index, text in enumerate(typed):
            self.browser.type(index, text)
        self.browser.press("Enter")
        return self.browser.text()

    def test_predict_first_asks_before_it_tells(self):
        """The heavy ball stops, and the light one rebounds at 4 m/s."""
        given = scene(ball((2, 5), (2, 0), 3), ball((6, 5), (-2, 0)), walls=False)
        self.open("page - --predict", given, size=PHONE)
        asked = self.walk("Reveal")[-1]
        self.assertNotRegex(asked, r"\b4\b")
        self.assertNotIn("what happens", self.guess("0"))
        self.assertIn("not one clear number", self.guess("0", "1,200"))
        for typed, verdict in ((("0", "4ms-1"), "Well predicted"), (("0", "4 m s⁻¹"), "Well predicted"),
                               (("−0,01", "８/２ m/s"), "Well predicted"),
                               (("0", "-4"), "Too low"), (("0.3", "4.3"), "Too high")):
            shown = self.guess(*typed)
            self.assertIn(verdict, shown)
            self.assertEqual("Well predicted" in shown, verdict == "Well predicted")
            self.browser.click("#back")
        self.assertRegex(self.guess("0.01", "4"), r"(?s)0.01\t✓ Near enough.*4\t✓ Right")

    def test_scenes_with_nothing_to_stop_at(self):
        for given, words in (JAM, "jam"), (scene(ball((2, 5))), "The end"):
            self.open("page -", given)
            self.assertIn("without stopping", self.browser.text())
            self.assertIn(words, self.walk()[-1])

    def test_several_scenes_have_contents(self):
        browser = self.browser
        self.open("page lesson:swap lesson:masses -", opening(title="Mine"), size=PHONE)
        self.assertEqual(browser.run("""{
            const ids = [...document.querySelectorAll("[id]")].map(one => one.id);
            ids.length - new Set(ids).size;
        }"""), 0)
        browser.click("a", "Mine")
        self.assertRegex(browser.text(), r"(?s)stops at.*Collision 1.*Collision 3.*later collisions")
        browser.click("#to-contents")
        browser.click("a", "unequal masses")
        self.assertRegex("".join(self.walk("Play On")), r"(?s)\(0.9,.−1.2\).*\(1.7,.−0.6\)")

    def test_without_scripts_it_is_a_handout(self):
        self.open("page lesson:opening", size=PHONE, scripts=False)
        text = self.browser.text()
        self.assertRegex(text, "(?s)Which pushes harder.*The balls touch.*Split each.*"
                               "Check momentum.*move as one.*Neither: each gets")
        self.assertEqual(text.count("Split each velocity"), 1)
        self.assertFalse(self.browser.run(
            "[...document.querySelectorAll('button, input')].some(one => one.checkVisibility())"))
        self.assertLessEqual(self.browser.run("document.documentElement.scrollWidth"), PHONE[0])
        self.assertEqual(self.browser.run(CUT_OFF), [])

    def test_figures_follow_the_theme(self):
        look = """[document.documentElement, document.querySelector("#definitions [class]")]
            .map(one => getComputedStyle(one)).flatMap(style => [style.backgroundColor, style.fill])"""
        self.open("page lesson:swap")
        light = self.browser.run(look)
        self.browser.open(self.folder / "1.html", dark=True)
        dark = self.browser.run(look)
        self.assertEqual((light[0], dark[0]), ("rgb(255, 255, 255)", "rgb(30, 30, 30)"))
        self.assertNotEqual(light[3], dark[3])

    def test_a_users_text_stays_text(self):
        words = dict.fromkeys(["aim", "question", "point"], HOSTILE)
        (self.folder / "a.carom").write_text(json.dumps(opening(
            "</script>\"><b>", "<img onerror>", title=HOSTILE, notes=HOSTILE, lesson=words,
            view={"predict": True})))
        problem = {"kind": "stick", "name1": "</script><img>", "m1": "1", "m2": "3", "v1": "4", "v2": "0"}
        self.open("page a.carom -", {"format": 2, "title": HOSTILE, "problem": problem},
                  size=PHONE)
        text = "".join(self.walk())
        for words in HOSTILE, "</script>\"><b>", "<img onerror>", "</script><img>":
            self.assertIn(words, text.replace("\u2060", ""))
        self.assertIn(HOSTILE, self.browser.run("document.title"))
        self.assertEqual(self.browser.run("document.querySelectorAll('script, img, n').length"), 1)

    def test_worked_problems(self):
        pendulum = {"kind": "stick", "name1": "Bullet", "m1": "10 g", "m2": "2 kg", "rise": "5 cm"}
        self.open("page -", {"format": 2, "problem": pendulum}, size=PHONE)
        self.assertIn("of Bullet is 199 m/s", "".join(self.walk()))
        oblique = {"m1": "3", "m2": "1", "v1": "2.5, 0", "v2": "-0.5, -1", "normal": "4, 3", "restitution": "1"}
        self.open("page -", {"format": 2, "problem": oblique})
        self.assertIn("(1.3,-0.9)", squeezed("".join(self.walk())))
        self.assert_fails(1, [], "page - -o a.html", {"format": 2, "problem": {"m1": "1"}})

    def test_practice(self):
        """What is marked right is what the key shows. Then one answer is spoilt in three ways."""
        browser = self.browser
        self.open("worksheet --kind all --seed 7")
        self.assertIn("not for tests", browser.text())
        for _ in range(8):
            self.assertNotIn("✓", browser.text())
            ranges = browser.run("""[...document.querySelectorAll(".frame:not([hidden]) input")]
                .map(field => field.dataset.ranges.split("\\t", 2).map(Number))""")
            answers = [round((low + high) / 2, 9) for low, high in ranges]
            marked = self.guess(*map(str, answers))
            self.assertIn("All correct", marked)
            key = squeezed(browser.run("""[...document.querySelectorAll(".frame:not([hidden]) .line")]
                .map(line => line.textContent).join()"""))
            for answer in answers:
                self.assertIn(f"{answer + 0:g}", key)
            browser.click("#back")
            largest = answers.index(max(answers, key=abs))
            for factor, verdict in (-1, "look at the sign"), (1.03, "Close"), (3, "Not this time"):
                browser.type(largest, str(factor * answers[largest]))
                marked = self.guess()
                self.assertIn(verdict, marked)
                self.assertNotIn("All correct", marked)
                browser.click("#back" if factor < 3 else "#next")
        self.assertIn("Problems right: 0 of 8", browser.text())
        browser.click(".tabs a", "8")
        self.assertIn("Problem 8 of 8", browser.text())
        self.guess(*map(str, answers))
        browser.click("#next")
        self.assertIn("Problems right: 1 of 8", browser.text())
        browser.click("#next")
        self.assertEqual(browser.run("[...document.querySelectorAll('input')].filter(one => one.value).length"), 0)

    def test_the_teachers_language(self):
        self.open("page lesson:swap", env=CHINESE, size=PHONE)
        self.assertEqual(self.browser.run("document.documentElement.lang"), "zh-Hans")
        self.assertNotRegex("".join(self.walk("从头再来")), "[a-z]{4}")
        self.open("page lesson:opening", env=GERMAN)
        self.assertIn("(1,3;-0,9)", squeezed("".join(self.walk())))
