"""Exports a page with carom-cli, and uses it in Chromium. The tests of a class share one browser."""

import re
import sys
import unittest
from pathlib import Path

from browser import PROGRAM, Browser

sys.path.insert(0, str(Path(__file__).parents[1] / "cli"))
from carom_cli import CHINESE, GERMAN, JAM, ONE_MEETING, CliTest, ball, opening, scene  # noqa: E402

__all__ = ["CHINESE", "GERMAN", "JAM", "ONE_MEETING", "opening"]

UNTIDY = scene(ball((1, 1.77), (2.37, 0.13), 0.173, 0.31, name="Cue ball (white)"),
               ball((3.2, 2.4), (-0.53, -0.21), 0.2615, 0.27, name="Black eight"),
               width=6, height=4, restitution=0.83)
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


def squeezed(text):
    return re.sub(r"\s", "", text).replace("−", "-")


@unittest.skipUnless(PROGRAM, "Chromium is not installed")
class BrowserTest(CliTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        faults, self.browser.faults = self.browser.faults, []
        self.assertEqual(faults, [])

    def open(self, command, given="", env=None, **screen):
        """As a reader who has never opened a page before."""
        self.browser.run("try { localStorage.clear(); } catch (refusal) {}")
        self.opened = getattr(self, "opened", 0) + 1
        self.text(f"{command} -o {self.opened}.html", given, env)
        self.browser.open(self.folder / f"{self.opened}.html", **screen)

    def walk(self, *until):
        """Goes on until the button says one of these, or else to the last point. Returns the text of
        each frame on the way."""
        browser, texts = self.browser, []
        for _ in range(400):
            frame = browser.run(LOOK)
            self.assertLessEqual(frame["width"], browser.size[0])
            self.assertTrue(all(frame["pictures"]), frame["text"])
            self.assertEqual(frame["cut"], [])
            if frame["moving"]:
                self.assertGreaterEqual(frame["duration"], 1200)
                self.skip_motion()
                continue
            texts.append(frame["text"])
            if frame["next"] in (until or ("Try It", "Start Again")):
                return texts
            browser.click("#next") if browser.touch else browser.press("ArrowRight")
            if browser.run("document.querySelector('[data-reveal]').checkVisibility()"):
                browser.click("[data-reveal]")
        self.fail(f"The walk never came to “{until}”.")

    def skip_motion(self):
        """In one step, since the motion may end by itself at any time."""
        self.browser.run("""document.querySelector(".frame[data-duration]:not([hidden])")
                            && document.getElementById("next").click()""")

    def slide_to(self, share):
        """Pauses the motion there, and returns its words."""
        return self.browser.run(f"""{{
            const slider = current.querySelector(".playback input");
            slider.value = {share} * slider.max;
            slider.dispatchEvent(new Event("input"));
            current.textContent;
        }}""")

    def guess(self, *typed):
        for index, text in enumerate(typed):
            self.browser.type(index, text)
        self.browser.press("Enter")
        return self.browser.text()

    def assert_in_sight(self, selector):
        """Whole, and above the footer."""
        boxes = self.browser.run(f"""all({selector!r}).filter(one => one.checkVisibility()).map(one => {{
            const box = one.getBoundingClientRect();
            return box.top > -1 && box.bottom < getFooterTop() + 1;
        }})""")
        self.assertEqual(set(boxes), {True}, selector)
