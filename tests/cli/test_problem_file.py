"""The commands, given a file that holds a problem."""

import json
from pathlib import Path

from carom_cli import CliTest

PENDULUM = (Path(__file__).parent.parent / "scene/fixtures/format-2-problem.carom").read_text()


def problem(**facts):
    return json.dumps({"format": 2, "problem": facts})


class ProblemFile(CliTest):
    def test_its_working_is_the_problems_own(self):
        self.assertIn("of Bullet is 199 m/s", self.text("explain -", PENDULUM))
        self.text("handout - -o handout.pdf", PENDULUM)
        self.text("render - -o slide.pdf", PENDULUM)
        for name in "handout.pdf", "slide.pdf":
            for words in "Block & <i>", "199 m/s":
                self.assertIn(words, self.read_pdf(name))

    def test_other_commands_play_it(self):
        out = self.json("impact - --contact-time 1ms", PENDULUM)
        self.assert_near(out["common_velocity"], (2 * 9.8 * 0.05) ** 0.5)

    def test_what_cannot_be_done_is_explained(self):
        self.assert_fails(1, ["two bodies"], "run -", problem(kind="one-body", m1=1, v1=2, **{"v1-after": 0}))
        self.assert_fails(1, ["Mass of Ball 1"], "explain -", problem(m1="3 k"))
        self.assert_fails(1, ["“mass” is unknown"], "explain -", problem(mass=3))
