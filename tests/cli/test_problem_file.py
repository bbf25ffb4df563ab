"""The commands, given a file that holds a problem."""

import json
from pathlib import Path

from carom_cli import CliTest

FIXTURES = Path(__file__).parent.parent / "scene/fixtures"
PENDULUM = (FIXTURES / "format-2-problem.carom").read_text()
SPHERES = (FIXTURES / "format-3-problem.carom").read_text()


def problem(**facts):
    return json.dumps({"format": 2, "problem": facts})


class ProblemFile(CliTest):
    def test_its_working_is_the_problems_own(self):
        self.assertRegex(self.text("explain -", PENDULUM), "Answer\n.*Bullet.* 199 m/s")
        self.text("handout - -o handout.pdf", PENDULUM)
        self.text("render - -o slide.pdf", PENDULUM)
        for name in "handout.pdf", "slide.pdf":
            for words in "Block & <i>", "199 m/s":
                self.assertIn(words, self.read_pdf(name))

    def test_a_handout_asks_the_question_under_one_heading(self):
        given = {"format": 3, "problem": {
            "statement": "How fast is the wreck?",
            "bodies": [{"mass": 3, "velocity": 2}, {"mass": 1, "velocity": 0}],
            "stages": [{"kind": "stick", "bodies": [1, 2], "after": [{"velocity": "?"}]}]}}
        for form in "short", "blanks":
            self.text(f"handout - --form {form} -o out.pdf", json.dumps(given))
            text = self.read_pdf("out.pdf")
            self.assertIn("How fast is the wreck?", text)
            self.assertEqual(text.count("Find the velocity after"), 2, "the heading and the footer")

    def test_other_commands_play_it(self):
        out = self.json("impact - --contact-time 1ms", PENDULUM)
        self.assert_near(out["common_velocity"], (2 * 9.8 * 0.05) ** 0.5)

    def test_what_cannot_be_done_is_explained(self):
        self.assert_fails(1, ["two bodies"], "run -", problem(kind="one-body", m1=1, v1=2, **{"v1-after": 0}))
        self.assert_fails(1, ["Mass of Ball 1"], "explain -", problem(m1="3 k"))
        self.assert_fails(1, ["“mass” is unknown"], "explain -", problem(mass=3))


class Solve(CliTest):
    def solve(self, text):
        (solution,) = self.json("solve -", text)["solutions"]
        return solution

    def test_stages_and_letters(self):
        solution = self.solve(SPHERES)
        self.assertEqual(eval(solution["found"]["b"], {"u": 7, "e": 0.5}), 6.5)
        self.assertEqual(solution["ranges"]["e"][0]["to"], "2/5")
        text = self.text("solve -", SPHERES)
        self.assertIn("Two spheres and a wall", text)
        self.assertNotIn("Ask first", text)

    def test_the_keys_are_those_of_the_first_impact(self):
        solution = self.solve(json.dumps({"format": 3, "problem": {
            "gravity": 10, "bodies": [{"mass": 3}, {"mass": 1}],
            "stages": [{"kind": "fall", "bodies": [1], "height": 5}, {"kind": "stick", "bodies": [1, 2]},
                       {"kind": "push", "bodies": [2], "distance": 0.5, "force": "?"}]}}))
        self.assert_near([solution["before"], solution["after"]], [[[0, -10], [0, 0]], [[0, -7.5]] * 2])
        self.assertEqual((solution["fall"], solution["force"]), (5, None))

    def test_format_2_keeps_its_meaning(self):
        for facts, key, value in (
                (dict(m1=1, m2=1, v1=1, v2=2), "after", [[2, 0], [1, 0]]),
                (dict(m1=1, m2=1, v1="(3; 4)"), "after", [[0, 4], [3, 0]]),
                (dict(kind="stick", m1=1, m2=1, v2=-2, fall=5, gravity=10), "after", [[4, 0]] * 2),
                (dict(m1=3, m2=1, v1=4, restitution=1, rise="?", gravity=10), "rise", 0.2),
                ({"kind": "stick", "m1": 2, "m2": 2, "v1": 4, "stopping-distance": 0.5}, "force", 16)):
            self.assert_near(self.solve(problem(**facts))[key], value)

    def test_what_does_not_suit_it(self):
        self.assert_fails(1, ["explain"], "solve lesson:opening")
        self.assert_fails(2, ["--m1"], "solve - --m1 2", SPHERES)
        self.assert_fails(1, ["standard input", "Mass of Q"], "solve -", SPHERES.replace("4m", "4 bananas"))
