"""explain and solve."""

import math
import re

from carom_cli import (AWKWARD, GERMAN, JAM, LANES, ONE_MEETING, CliTest, ball, opening, scene)

STEPS = ["contact", "axes", "split", "exchange", "recombine", "check"]


class WorkingTest(CliTest):
    def assert_after(self, out, want, room=1e-9):
        self.assertEqual(list(out["methods"]), ["vector", "slope"])
        for method in out["methods"].values():
            self.assertEqual([step["id"] for step in method["steps"]], STEPS)
            self.assert_near(method["after"], want, room)


class Explain(WorkingTest):
    def test_opening_scene(self):
        out = self.json("explain -", opening())
        self.assert_after(out, [[1.3, -0.9], [3.1, 1.7]])
        split = out["methods"]["vector"]["steps"][2]
        self.assertEqual(split["lines"][0], {"symbols": "v1n = v1 · n", "result": "2",
                                             "numbers": "2.5*0.8 + 0*0.6", "unit": "m/s"})
        self.assertTrue(split["title"])
        self.assertNotIn("</", split["text"])

    def test_head_on_has_both_workings(self):
        book = scene(ball((3, 5), (3, 0), 3), ball((5, 5), (-2, 0), 2))
        out = self.json("explain -", book)
        self.assert_after(out, [[-1, 0], [4, 0]])
        self.assert_near(out["momentum"]["after"], [[-1, 0], [4, 0]])
        steps = out["momentum"]["steps"]
        self.assertEqual([step["id"] for step in steps], ["before", "momentum", "bounce", "solve", "check"])
        self.assertEqual(steps[1]["lines"][-1], {"symbols": "3v1' + 2v2' = 5", "number": 1})
        self.assertIn("Put (2) into (1)", self.text("explain -", book))
        self.assertIn("Split each velocity", self.text("explain - --method vector", book))
        asked = book | {"format": 2, "view": {"show": ["two-dimensions"]}}
        self.assertIn("Split each velocity", self.text("explain -", asked))
        self.assertNotIn("momentum", self.json("explain -", opening()))

    def test_a_sticking_has_no_methods(self):
        out = self.json("explain -", opening(format=2, stick=True))
        self.assertEqual(list(out), ["collision", "momentum"])
        self.assert_near(out["momentum"]["after"], [[1.75, -0.25]] * 2)

    def test_an_explosion_typesets(self):
        skaters = scene(ball((4.5, 5), mass=60), ball((5.5, 5), mass=40), format=2,
                        explosions=[{"time": 1, "balls": [1, 2], "energy": 300}])
        self.assertIn("Ball 2 moves at 3 m/s to the right", self.typeset("explain -", skaters))

    def test_one_method(self):
        for method in ("vector", "slope"):
            self.assertEqual(list(self.json(f"explain - --method {method}", opening())["methods"]),
                             [method])

    def test_collisions_count_only_where_balls_meet(self):
        rounds = self.json("run - --until 30", opening())["collisions"]
        meetings = [r for r in rounds if len(r["balls"]) == 2]
        self.assertNotEqual(meetings[2], rounds[2])
        for option, wanted in (("", meetings[2]), ("--walls", rounds[2])):
            out = self.json(f"explain - --collision 3 {option}", opening())
            self.assertEqual(out["collision"], wanted)
            self.assert_after(out, [b["after"] for b in wanted["balls"]])

    def test_several_contacts(self):
        out = self.json("explain lesson:one-hits-two")
        side = math.sqrt(3) / 2
        self.assert_near(out["methods"]["vector"]["after"], [[-0.5, 0], [1.5, side], [1.5, -side]])

    def test_no_such_collision(self):
        for engine in ("exact", "overlap"):
            for given in (LANES, scene(ball((5, 5))), scene(ball((5, 5), (1, 2)), walls=False)):
                self.assert_fails(1, ["no collision"], f"explain - --engine {engine}", given)
            self.assert_fails(1, ["no collision"], f"explain - --walls --engine {engine}",
                              scene(ball((5, 5))))
        self.assert_fails(1, ["no collision 4", "1"], "explain - --collision 4", ONE_MEETING)
        self.assert_fails(1, ["--collision"], "explain - --collision 0", opening())

    def test_a_jam(self):
        self.assert_fails(3, ["jam"], "explain -", JAM)

    def test_json_ignores_the_locale(self):
        command = "explain lesson:opening --collision 2 --format json"
        self.assertEqual(self.text(command, env=GERMAN), self.text(command))


class Writing(CliTest):
    def test_text(self):
        self.assertIn("(1.3, −0.9) m/s", self.text("explain -", opening()))
        self.assertIn("(1,3; −0,9) m/s", self.text("explain -", opening(), GERMAN))
        self.assertIn("(1.3, −0.9) m/s", self.text("explain -", opening(), {"LC_ALL": "C"}))

    def test_digits(self):
        problem = "solve --m1 1 --m2 2 --v1 1"
        self.assertIn("2/3 ≈ 0.6667 m/s", self.text(problem))
        self.assertIn("2/3 ≈ 0.66666667 m/s", self.text(f"{problem} --digits 8"))

    def test_the_scene_chooses_unless_an_option_does(self):
        chosen = opening(view={"method": "slope", "notation": "u-v"})
        plain = self.text("explain -", opening())
        self.assertNotEqual(self.text("explain -", chosen), plain)
        self.assertEqual(self.text("explain - --method vector --notation prime", chosen), plain)

    def test_markdown_keeps_a_title_as_text(self):
        markdown = self.text("explain - --format markdown", opening(title=AWKWARD))
        self.assertIn(AWKWARD, markdown.replace("\\", ""))
        self.assertNotIn("<b>", markdown)

    def test_latex_compiles(self):
        self.assertIn("<b>&%$", self.typeset("explain - --method both", opening(title=AWKWARD)))
        self.typeset("explain lesson:vertical-line --notation i-f", env=GERMAN)
        self.typeset("explain lesson:one-hits-two")
        self.typeset("solve --m1 1 --m2 wall --v1 8,2 --normal -45 -e 1/3 --method both")
        self.typeset("solve --m1 6.68e-27 --m2 3.3e-25 --v1 1.5e7 --v1-after 1.4e7@120")


class Solve(WorkingTest):
    def test_negative_values_after_a_space(self):
        self.assert_after(self.json("solve --m1 2 --m2 3 --v1 3,3 --v2 -5,2 -e 1/4"),
                          [[-3, 3], [-1, 2]])
        self.assert_after(self.json("solve --m1 1 --m2 1 --v1 -2 --normal -180"), [[0, 0], [-2, 0]])

    def test_every_spelling_of_a_short_option(self):
        for option in ("-e 0.5", "-e0.5", "-e=0.5", "--restitution 0.5"):
            self.assert_after(self.json(f"solve --m1 1 --m2 1 --v1 4 {option}"), [[1, 0], [3, 0]])

    def test_typed_numbers_in_any_locale(self):
        for locale in ({}, GERMAN, {"LC_ALL": "C"}):
            out = self.json("solve --m1 500g --m2 １ --v1 21.6km/h@0° --v2 −1.5 -e ０。５",
                            env=locale)
            self.assert_after(out, [[-1.5, 0], [2.25, 0]])

    def test_speed_and_angle_become_components(self):
        out = self.json("solve --m1 2 --m2 1 --v1 5@30 --v2 2@200 --normal 10")
        lines = out["methods"]["vector"]["steps"][0]["lines"]
        self.assertIn(("φ2", "200"), [(line["symbols"], line["result"]) for line in lines])
        self.assertIn(("5*(cos(30), sin(30))", "(4.33, 2.5)"),
                      [(line.get("numbers"), line["result"]) for line in lines])

    def test_a_slanted_wall(self):
        self.assert_after(self.json("solve --m1 1 --m2 wall --v1 8,2 --normal -45 -e 1/3"),
                          [[4, 6]])

    def test_the_angles_to_a_wall_from_either_side(self):
        """The parts are 4 m/s into the wall and 3 m/s along it."""
        for velocity in "4,3", "4,-3":
            for method in "vector", "slope":
                text = self.text(f"solve --m1 1 --m2 wall --v1 {velocity} --normal 0 -e 1/2 --method {method}")
                self.assertEqual(set(re.findall(r"([αβ]) = tan.*≈ ([\d.]+)°$", text, re.M)),
                                 {("α", "53.13"), ("β", "33.69")})

    def test_backwards(self):
        out = self.json("solve --m1 3 --m2 1 --v1 2.5 --v2 -0.5,-1 --v1-after 1.6,-0.675")
        self.assert_near([out["solutions"][0][key] for key in ("normal", "restitution")], [math.degrees(math.atan(0.75)), 0.5])
        self.assert_after(out, [[1.6, -0.675], [2.2, 1.025]])

    def test_no_such_collision(self):
        self.assert_fails(1, ["closing"], "solve --m1 1 --m2 1 --v1 1 --v2 2 --normal 0")
        self.assert_fails(1, ["pull"], "solve --m1 1 --m2 1 --v1 1 --v1-after 3")

    def test_bad_values_name_their_option(self):
        for option in ("--m1=0", "--m2=-1", "--m1=1 abc", "--m1=2,5", "--v1=1/0", "--v2=1,2,3",
                       "--v1=4e8", "--normal=3kg", "--restitution=1.1"):
            self.assert_fails(1, [option.split("=")[0]], [*"solve --m1 1 --m2 1 --v1 1".split(), option])

    def test_options_that_contradict(self):
        self.assert_fails(2, ["--m2"], "solve --m1 1 --v1 1 -e 1")
        self.assert_fails(2, ["--v2"], "solve --m1 1 --m2 wall --v1 1 --v2 -1")
