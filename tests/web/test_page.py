"""A lesson's web page, and finding one's way in it."""

import json
import math
import re
from pathlib import Path

from browser import PHONE, SIDEWAYS, Browser
from browser_test import (CHINESE, CUT_OFF, GERMAN, JAM, ONE_MEETING, UNTIDY, BrowserTest, CliTest, ball,
                          opening, scene, squeezed)

ROOT = Path(__file__).parents[2]
HOSTILE = "</script><img src=x onerror=alert(1)>\"'&amp;{{title}}<n>"
REFERENCES = """[...document.documentElement.outerHTML.matchAll(/(?:href="|url\\()#([\\w-]+)/g)]
    .map(match => match[1]).filter(id => !document.getElementById(id))"""


def results(working):
    return [squeezed(line.get("fraction", line["result"])).replace("/", "")
            for step in working["steps"] for line in step["lines"]
            if "e" not in line.get("result", "e")]


class Export(CliTest):
    def test_the_opening_lesson_is_small_and_repeats(self):
        self.text("page lesson:opening -o a.html")
        self.text("page lesson:opening -o b.HTML")
        page = (self.folder / "a.html").read_bytes()
        self.assertIn(b"data-outcomes", page)
        self.assertLess(len(page), 1_000_000)
        self.assertLess(len(re.sub(rb'@font-face.*|data-outcomes="[^"]*', b"", page)), 700_000)
        self.assertLess(len(re.search(rb"@font-face.*", page)[0]), 100_000)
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


class InBrowser(BrowserTest):
    def assert_shows(self, working, texts):
        shown = squeezed("".join(texts))
        self.assertTrue(results(working))
        self.assertEqual([result for result in results(working) if result not in shown], [])

    def test_every_lesson_is_walked_to_its_point(self):
        lessons = sorted(path.stem for path in (ROOT / "data/lessons").glob("*.carom"))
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
        browser, glue = self.browser, 'current.querySelector("[data-span]").style.display'
        self.open("page lesson:bullet")
        point = self.walk()[-1]
        browser.click("button", "Watch Again")
        self.assertIn("Bullet: 0.02 kg", self.slide_to(0))
        self.assertEqual(browser.run(glue), "none")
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
        browser.run("all('.fold', current).forEach(fold => fold.open = true)")
        check = browser.text()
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
            self.browser.run("current.querySelector('.subject').scrollIntoView()")
            self.assert_in_sight(".side > svg")
            self.assertGreater(self.browser.run("current.querySelector('svg').clientWidth"), 290)
            self.assertEqual(self.browser.run("""[...current.querySelectorAll(".equation")].filter(
                one => one.lastChild.getBoundingClientRect().top >= one.firstChild.getBoundingClientRect().bottom)
                .map(one => one.textContent)"""), [])

    def test_stops_and_guesses_reach_every_part(self):
        self.open("page lesson:cradle --stops 5 --predict")
        self.assertIn("Part 1 of 2", self.browser.text())
        self.assertIn("The restitution is e = 1.", self.walk("Reveal")[-1])
        self.assertNotIn("without stopping", "".join(self.walk()))
        self.assertIn("Part 2 of 2", self.browser.text())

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
            const measure = (sign, family) => {
                pen.font = `40px ${family}`;
                const size = pen.measureText(sign);
                return [size.width, size.actualBoundingBoxRight, size.actualBoundingBoxAscent].join();
            };
            const written = [...document.querySelectorAll("math")].map(one => one.textContent).join("");
            return [...new Set(written + "√𝑣𝑚∮")].filter(
                sign => sign.trim() && measure(sign, "Carom Maths, monospace") === measure(sign, "monospace"));
        })()"""), ["∮"])
        heights = browser.run("""{
            current.insertAdjacentHTML("beforeend", `<math><mo>(</mo><msqrt><mspace height="6em"/></msqrt></math>`);
            [...current.lastChild.children].map(one => one.getBoundingClientRect().height);
        }""")
        self.assertGreater(heights[0], 0.9 * heights[1], "A bracket stretches.")
        self.assertEqual(browser.faults, [])

    def test_printing_gives_the_handout(self):
        self.open("page lesson:opening")
        self.walk("Axes")
        self.browser.call("Emulation.setEmulatedMedia", media="print")
        self.assertRegex(self.browser.text(), "(?s)Which pushes harder.*Split each.*move as one.*Neither")
        self.assertEqual(self.browser.text().count("Split each velocity"), 1)

    def test_printing_cuts_off_no_digit(self):
        self.open("page - --stops 1 --digits 6", UNTIDY)
        self.browser.resize((718, 1000))  # A4, less its margins
        self.browser.call("Emulation.setEmulatedMedia", media="print")
        self.assertEqual(self.browser.run("""all("math, table")
            .filter(one => one.getBoundingClientRect().right > 718.5).map(one => one.textContent)"""), [])

    def test_the_place_and_method_outlast_the_tab_and_back_stays_within(self):
        browser = self.browser
        self.open("page lesson:opening", size=PHONE)
        start = browser.text()
        self.walk("Axes")
        contact = browser.text()
        browser.click("button", "Slope Method")
        browser.go_back()
        self.assertEqual(browser.text(), contact)
        browser.go_back()
        self.assertEqual(browser.text(), start)
        self.walk("Axes")
        browser.click("button", "Slope Method")
        self.walk()
        point = browser.text()
        browser.open(self.folder / "1.html", size=PHONE)
        self.assertEqual(browser.text(), point)
        browser.click("#back")
        self.assertIn("Use the Vector Method", browser.text())

    def test_the_checks_long_account_is_folded(self):
        self.open("page lesson:opening", size=PHONE)
        self.walk("Play On")
        short = self.browser.text()
        self.browser.click(".fold summary")
        self.assertGreater(len(self.browser.text()), len(short) + 100)
        self.browser.wait_until(f"{CUT_OFF}.length === 0")

    def test_a_translated_page_still_works(self):
        self.open("page lesson:opening")
        self.walk("Axes")
        self.browser.run("""all("button").forEach(one => one.innerHTML = `<font><font>${one.textContent}</font></font>`)""")
        self.browser.click("font font", "Split")
        self.assertIn("Split each velocity", self.browser.text())

    def test_the_moving_balls_are_in_sight(self):
        for name, size in ("wagons", SIDEWAYS), ("masses", SIDEWAYS), ("masses", PHONE):
            self.open(f"page lesson:{name}", size=size)
            self.browser.run("nextButton.click(); stopPlaying()")
            self.assert_in_sight(".side > svg")

    def set_sliders(self, *labels):
        """Returns the table, and the tracks' corners."""
        return self.browser.run(f"""{{
            inputs(".settings input").forEach((slider, index) => {{
                slider.value = slider.dataset.labels.split("\\t").indexOf({json.dumps(labels)}[index]);
                slider.dispatchEvent(new Event("input"));
            }});
            if (all(".try-it .playback input")[0].value !== "0") throw "The balls do not replay.";
            [all(".try-it tr").slice(1).map(row => all("td", row).map(cell => cell.textContent.replace(/\\s/g, ""))),
             all(".try-it .ball").map(one => readRows(one.dataset.track))];
        }}""")

    def test_try_it(self):
        browser = self.browser
        self.open("page lesson:opening", size=PHONE)
        self.walk()
        browser.click("#next")
        self.assert_in_sight(".try-it svg, .try-it input, .try-it table")
        self.assertIn("(1.3,-0.9)", squeezed(browser.text()))
        browser.run("inputs('.settings input')[0].focus()")
        browser.press("ArrowLeft")
        browser.reload()
        self.assertIn("2 : 1", browser.text())

        table, tracks = self.set_sliders("1 : 1", "1", "0°")
        self.assertEqual(table[:2], [["(2.5,0)", "(−0.5,−1)"], ["(−0.5,−1)", "(2.5,0)"]])
        self.assertEqual((tracks[0][1][3:], tracks[1][1][3:]), (tracks[1][0][3:], tracks[0][0][3:]))
        table, _ = self.set_sliders("2 : 1", "stuck", "45°")
        self.assertEqual([row[-1] for row in table], ["(1.5,−0.3333)"] * 2 + ["(4.5,−1)", "3.542", "0"])

        rows = browser.run("readTable(current.dataset.outcomes)")
        self.assertEqual(len(rows), 8 * 12 * 12)
        self.assertEqual([row for row in rows if row[0] != row[1] or float(row[3]) > float(row[2])], [])

    def test_try_it_offers_only_what_can_change(self):
        offered = '[all(".settings span").map(one => one.textContent), all(".try-it table")[0].textContent]'
        for given, labels in ((ONE_MEETING, ["Mass ratio", "Restitution"]),
                              (scene(ball((2, 5), (3, 1)), view={"pause_at": "walls-too"}), ["Restitution", "Aim"]),
                              ((ROOT / "data/lessons/skaters.carom").read_text(), ["Mass ratio"])):
            self.open("page - --stops 1", given)
            self.assertEqual(self.browser.run(offered)[0], labels)
        self.open("page -", opening(**{"format": 3, "class": {"not_met": ["energy", "restitution"]}}))
        labels, table = self.browser.run(offered)
        self.assertEqual((labels, "energy" in table), (["Mass ratio", "Aim"], False))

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
        self.assertIn("open it in a web browser", text.splitlines()[0])
        self.assertFalse(self.browser.run(
            "[...document.querySelectorAll('button, input')].some(one => one.checkVisibility())"))
        self.assertLessEqual(self.browser.run("document.documentElement.scrollWidth"), PHONE[0])
        self.assertEqual(self.browser.run(CUT_OFF), [])

    def test_figures_follow_the_theme(self):
        look = """[document.documentElement, document.querySelector("#definitions [class]")]
            .map(one => getComputedStyle(one)).flatMap(style => [style.backgroundColor, style.fill])"""
        self.open("page lesson:swap")
        light = self.browser.run(look)
        self.open("page lesson:swap", dark=True)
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
        text = "".join(self.walk("Start Again"))
        for words in HOSTILE, "</script>\"><b>", "<img onerror>", "</script><img>":
            self.assertIn(words, text.replace("\u2060", ""))
        self.assertIn(HOSTILE, self.browser.run("document.title"))
        self.assertEqual(self.browser.run("document.querySelectorAll('script, img, n').length"), 1)

    def test_worked_problems(self):
        pendulum = {"kind": "stick", "name1": "Bullet", "m1": "10 g", "m2": "2 kg", "rise": "5 cm"}
        self.open("page -", {"format": 2, "problem": pendulum}, size=PHONE)
        self.assertRegex("".join(self.walk()), r"Bullet.{1,30} 199 m/s")
        oblique = {"m1": "3", "m2": "1", "v1": "2.5, 0", "v2": "-0.5, -1", "normal": "4, 3", "restitution": "1"}
        self.open("page -", {"format": 2, "problem": oblique})
        self.assertIn("(1.3,-0.9)", squeezed("".join(self.walk())))
        self.assert_fails(1, [], "page - -o a.html", {"format": 2, "problem": {"m1": "1"}})

    def watch(self):
        """Goes on to the motion, and returns how many different pictures it has."""
        self.walk("Watch It Happen")
        self.browser.click("#next")
        self.assert_in_sight(".watch svg")
        shown = '[...current.querySelectorAll("use")].filter(one => !one.style.display).map(one => one.href.baseVal)'
        pictures = set()
        for share in 0, 0.25, 0.5, 0.75, 1:
            self.slide_to(share)
            [picture] = self.browser.run(shown)
            pictures.add(picture)
        return len(pictures)

    def test_each_answer_to_a_problem_in_stages_is_played(self):
        def problem(bodies, *stages, **more):
            bodies = [{"mass": mass, "velocity": velocity} for mass, velocity in bodies]
            self.open("page -", {"format": 3, "problem": {"bodies": bodies, "stages": stages, **more}}, size=PHONE)

        problem([("10 g", "?"), (2, 0)], {"kind": "stick", "bodies": [1, 2]},
                {"kind": "swing-up", "bodies": [1], "height": "5 cm"})
        self.assertEqual(self.watch(), 5)
        self.browser.click("#back")
        self.browser.click("button", "What Follows")
        self.assertIn("Check", self.browser.text())

        problem([(1, 0), (2, 0), (3, 0)],
                {"kind": "explode", "bodies": [1, 2, 3], "after": [{"velocity": "(6, 0)"}, {"velocity": "(0, 3)"}]})
        self.assertGreaterEqual(self.watch(), 4)

        problem([("m", "u@α"), ("km", 0)], {"kind": "bounce", "bodies": [1, 2], "restitution": "1/2", "normal": 0,
                                            "after": [{"energy": "E"}, {"energy": "E"}]},
                where=["tan α = 2/3", "0 < α < 90"], find=["k"])
        self.assertEqual(self.watch(), 5)
        self.assertEqual(self.browser.run("nextButton.textContent"), "Next Answer")
        self.assertEqual(self.watch(), 5)

    def test_the_teachers_language(self):
        self.open("page lesson:swap", env=CHINESE, size=PHONE)
        self.assertEqual(self.browser.run("document.documentElement.lang"), "zh-Hans")
        self.assertNotRegex("".join(self.walk("从头再来")), "[a-z]{4}")
        self.open("page lesson:opening", env=GERMAN)
        self.assertIn("(1,3;-0,9)", squeezed("".join(self.walk())))
