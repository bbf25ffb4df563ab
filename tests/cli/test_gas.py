import json
import math

from carom_cli import GERMAN, CliTest


class Gas(CliTest):
    def test_equal_balls_cover_the_fraction(self):
        for options, count, fraction in (("--balls 1e3", 1000, 0.3), ("--balls 1", 1, 0.3),
                                         ("--balls 50 --fraction 1/2", 50, 0.5)):
            text = self.text(f"gas {options}")
            gas = json.loads(text)
            [radius] = {ball["radius"] for ball in gas["balls"]}
            area = gas["table"]["width"] * gas["table"]["height"]
            self.assertEqual(len(gas["balls"]), count)
            self.assert_near(count * math.pi * radius**2 / area, fraction)

            out = self.json("run - --summary", text)
            self.assertGreater(out["ball_collisions"] + out["wall_collisions"], count)
            squares = [math.hypot(*ball["velocity"]) ** 2 for ball in out["balls"]]
            self.assert_near(sum(squares), count, 1e-6)

    def test_a_seed_repeats_in_any_locale(self):
        seven = self.text("gas --balls 20 --seed 7")
        self.assertEqual(self.text("gas --balls 20 --seed 7", env=GERMAN), seven)
        self.assertNotEqual(self.text("gas --balls 20 --seed 8"), seven)

    def test_refusals(self):
        self.assert_fails(2, ["--balls"], "gas")
        for option in ("--balls=0", "--balls=100001", "--fraction=0", "--fraction=0.95",
                       "--seed=-1"):
            self.assert_fails(1, [option.split("=")[0]], f"gas --balls 100 {option}")
