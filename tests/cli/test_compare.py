import json
import math

from carom_cli import AWKWARD, GERMAN, LANES, CliTest, opening


class Compare(CliTest):
    def sides(self, key, command, given=""):
        return [side[key] for side in self.json(f"compare {command}", given)["sides"]]

    def test_one_scene_is_set_against_equal_masses(self):
        self.assertEqual(self.sides("masses", "-", opening()), [[3, 1], [1, 1]])
        self.assert_near([[b["after"] for b in c["balls"]]
                          for c in self.sides("collision", "-", opening())],
                         [[[1.3, -0.9], [3.1, 1.7]], [[0.1, -1.8], [1.9, 0.8]]])

    def test_equal_masses_are_set_against_a_heavy_ball(self):
        self.assert_near(self.sides("angle", "lesson:right-angle"),
                         [90, math.degrees(math.atan(1.5))])
        self.assert_near(self.sides("energy_passed", "lesson:right-angle"), [0.64, 0.48])

    def test_what_to_vary(self):
        self.assertEqual(self.sides("restitution", "- --vary restitution", opening()), [1, 0.5])
        self.assertEqual(self.sides("title", "lesson:sticking"),
                         ["Exact engine", "Game engine that tests for overlap"])
        self.assertEqual(self.sides("title", "lesson:opening --vary engine --engine look-ahead"),
                         ["Game engine that looks a frame ahead", "Exact engine"])
        self.assert_fails(2, ["--vary"], "compare lesson:opening lesson:swap --vary masses")

    def test_two_scenes(self):
        (self.folder / "dead.carom").write_text(json.dumps(opening(restitution=0)))
        self.assert_near(self.sides("energy_lost", "- dead.carom", opening()), [0, 0.3375])
        self.assertEqual(self.sides("title", "- dead.carom", opening(title=AWKWARD)),
                         [AWKWARD, "Untitled scene"])

    def test_what_a_wall_lacks_is_null(self):
        self.assertEqual(self.sides("angle", "lesson:wall --walls"), [None, None])

    def test_an_error_names_the_side(self):
        self.assert_fails(1, ["standard input", "no collision"], "compare lesson:opening -", LANES)

    def test_text_marks_what_differs(self):
        text = self.text("compare lesson:masses")
        self.assertRegex(text, r"Mass of ball 1, kg +1 +≠  3\n")
        self.assertRegex(text, r"Mass of ball 2, kg +1 +1\n")
        self.assertRegex(text, r"Angle between the paths +90° +≠  56.3°\n")

    def test_sides_with_different_balls(self):
        self.assertRegex(self.text("compare lesson:opening lesson:one-hits-two"),
                         r"Ball 3 after, m/s +≠  \(1.5, −0.866\)\n")

    def test_documents(self):
        self.assertIn("56.3", self.text("compare lesson:masses --format markdown"))
        self.assertIn("56.3", self.typeset("compare lesson:masses"))

    def test_json_ignores_the_locale(self):
        command = "compare lesson:opening --vary restitution --format json"
        self.assertEqual(self.text(command, env=GERMAN), self.text(command))

    def test_a_name_that_only_one_side_has_keeps_to_one_row(self):
        scene = opening()
        scene["balls"][0]["name"] = "A"
        named = json.dumps(scene)
        self.assertRegex(self.text("compare -", named), r"Mass of A, kg +3 +≠ +1")
        self.assertRegex(self.text("compare - lesson:opening", named), r"Mass of ball 1, kg +3 +3")
        self.assertIn("vA", self.text("explain -", named))
        self.assertEqual(self.json("explain -", named)["methods"],
                         self.json("explain -", opening())["methods"])
