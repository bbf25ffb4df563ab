"""`impact`, and `render --step impact`."""

import csv
import math

from carom_cli import CHINESE, GERMAN, ONE_MEETING, CliTest, ball, opening, scene

HEAD_ON = scene(ball((3, 5), (3, 0), 3, 0.4), ball((5, 5), (-2, 0), 2, 0.3), restitution=0.6)
WALL = scene(ball((5, 5), (-4, 3), 2), width=6, height=20, wall_restitution=0.5)
JUNCTION = scene(ball((2, 5), (3, 0), 1), ball((5, 1), (0, 4), 3), stick=True)
SKATERS = scene(ball((4, 5), mass=60), ball((5, 5), mass=40),
                explosions=[{"time": 1, "balls": [1, 2], "energy": 300}])


class Impact(CliTest):
    def assert_figures(self, out, **figures):
        for key, value in figures.items():
            self.assertAlmostEqual(out[key], value, delta=1e-9 * abs(value), msg=key)

    def test_a_bounce(self):
        out = self.json("impact - --contact-time 20ms", HEAD_ON)
        self.assert_figures(out, contact_time=0.02, impulse=9.6, mean_force=480, peak_time=0.0125,
                            peak_force=240 * math.pi, squash=0.125 / math.pi, common_velocity=1,
                            stored_energy=15)
        first, *_, last = out["samples"]
        self.assertGreaterEqual(len(out["samples"]), 100)
        self.assert_near([first["velocities"], last["velocities"]], [[3, -2], [-0.2, 2.8]])
        self.assert_near([last[key] for key in ("time", "force", "kinetic", "stored", "lost")],
                         [0.02, 0, 7.9, 0, 9.6])

    def test_a_longer_contact_has_the_same_area(self):
        for given in (HEAD_ON, opening(), WALL, JUNCTION, SKATERS):
            short, long = (self.json(f"impact - --walls --contact-time {time}", given)
                           for time in (0.01, 0.1))
            self.assert_figures(long, impulse=short["impulse"], peak_force=short["peak_force"] / 10)
            forces = [sample["force"] for sample in long["samples"]]
            area = (sum(forces) - (forces[0] + forces[-1]) / 2) * long["samples"][1]["time"]
            self.assertAlmostEqual(area / long["impulse"], 1, delta=1e-4)

    def test_a_wall_has_no_velocity(self):
        out = self.json("impact - --walls", WALL)
        self.assert_figures(out, impulse=12, common_velocity=0, stored_energy=16)
        self.assertEqual(out["direction"], [-1, 0])
        self.assert_near([out["samples"][i]["velocities"] for i in (0, -1)], [[4], [-2]])
        self.assert_figures(out["samples"][-1], kinetic=13, lost=12)

    def test_sticking_acts_along_the_relative_velocity(self):
        out = self.json("impact -", JUNCTION)
        self.assert_near(out["direction"], [0.6, -0.8])
        self.assert_figures(out, impulse=3.75, peak_time=out["contact_time"])
        self.assert_near(out["samples"][-1]["velocities"], [-1.95, -1.95])
        self.assert_figures(out["samples"][-1], stored=0, lost=9.375)

    def test_an_explosion_is_the_second_half(self):
        out = self.json("impact -", SKATERS)
        self.assert_figures(out, impulse=120, peak_time=0, stored_energy=300)
        self.assert_figures(out["samples"][0], force=out["peak_force"], kinetic=0, stored=300)
        self.assert_near(out["samples"][-1]["velocities"], [-2, 3])

    def test_a_stuck_body_has_its_whole_mass(self):
        train = scene(ball((1, 5), (3, 0)), ball((3, 5)), ball((7, 5)), stick=True)
        self.assert_figures(self.json("impact - --collision 2", train), impulse=1, common_velocity=1)

    def test_the_contact_time_suits_the_balls_unless_the_scene_has_one(self):
        self.assertEqual(self.json("impact -", HEAD_ON)["contact_time"], 0.02)
        airbag = HEAD_ON | {"view": {"contact_time": 0.15}}
        self.assertEqual(self.json("impact -", airbag)["contact_time"], 0.15)

    def test_csv_has_the_samples_in_every_locale(self):
        for given in (HEAD_ON, WALL):
            header, *rows = csv.reader(self.text("impact - --walls --format csv", given, GERMAN).splitlines())
            self.assertEqual(len(header), len(rows[0]))
            self.assertEqual([[float(cell) for cell in row] for row in rows],
                             [[s["time"], s["force"], *s["velocities"], s["kinetic"], s["stored"], s["lost"]]
                              for s in self.json("impact - --walls", given)["samples"]])

    def test_text(self):
        text = self.text("impact -", HEAD_ON)
        self.assertRegex(text, r"Mean force +480 N")
        self.assertRegex(text, r"Deepest +0.0125 +754 +1 +1 +2.5 +15 +0\n")
        self.assertIn("is a model", text)
        self.assertIn("冲量", self.text("impact -", HEAD_ON, CHINESE))

    def test_refusals_name_the_cause(self):
        for time in ("0", "-1", "1e99"):
            self.assert_fails(1, ["--contact-time", "from"], f"impact - --contact-time {time}", HEAD_ON)
        self.assert_fails(1, ["contact time"], "impact -", HEAD_ON | {"view": {"contact_time": -1}})
        self.assert_fails(1, ["exact engine"], "impact - --engine overlap", ONE_MEETING)
        three = scene(ball((1, 2), (3.8, 0)), ball((3, 2.5)), ball((3, 1.5)))
        self.assert_fails(1, ["several contacts"], "impact -", three)
        self.assert_fails(2, ["--step impact"], "render - -o a.png --contact-time 1", HEAD_ON)
        self.assert_fails(1, ["--moment"], "render - -o a.png --step impact --moment touch", SKATERS)

    def test_render(self):
        self.text("render - -o deep.pdf --step impact", HEAD_ON)
        for words in ("move as one", "area so far 6 N·s", "mean 480 N", "is a model"):
            self.assertIn(words, self.read_pdf("deep.pdf"))
        self.text("render - -o part.pdf --step impact --moment part --contact-time 0.1", HEAD_ON)
        for words in ("9.6 N·s", "mean 96 N", "lost 9.6 J"):
            self.assertIn(words, self.read_pdf("part.pdf"))
