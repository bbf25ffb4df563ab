"""carom-cli measure."""

import csv

from carom_cli import CHINESE, GERMAN, CliTest

MASSES = "--m1 500g --m2 0.25"
GATES = "Run,m1 (g),m2 (g),u1,u2,v1,v2\n=1+1,512,255,0.482 ± 0.002,0,0.158,0.592\n"


def run(head: str = "t,x1,x2", row: str = "{t},{a},{b}", scale: float = 1, sign: int = 1) -> str:
    """A cart at 0.6 m/s hits one of half its mass at 1 s."""
    times = [frame / 50 for frame in range(100)]
    return "\n".join([head] + [
        row.format(t=t, a=scale * (t - 1) * (0.6 if t < 1 else 0.2),
                   b=sign * scale * (0.1 + max(t - 1, 0) * 0.8), force=0.2 + max(0, 1 - abs(t - 1) * 10) * 2)
        for t in times])


class Measure(CliTest):
    def assert_found(self, options: str, given: str) -> None:
        (trial,) = self.json(f"measure - {MASSES} {options}", given)["trials"]
        self.assert_near([trial["before"], trial["after"]], [[[0.6, 0], [0, 0]], [[0.2, 0], [0.8, 0]]])
        self.assert_near([trial["time"], trial["momentum_change"], trial["restitution"]], [1, 0, 1])
        self.assertEqual(trial["agreement"], "within")

    def test_positions(self):
        self.assert_found("", run())

    def test_what_is_unclear_names_its_option(self):
        for option, answer, given in [
                ("--flip", "2", run(sign=-1)),
                ("--columns", "when,red,3", run("when,red,blue")),
                ("--unit", "mm", run(scale=1000)),
                ("--fps", "50", run("x1,x2", "{a},{b}"))]:
            with self.subTest(option):
                self.assert_fails(1, [option], f"measure - {MASSES}", given)
                self.assert_found(f"{option} {answer}", given)

    def test_a_unit_holds_on_both_sides_of_the_uncertainty(self):
        def work(mass: str, velocity: str) -> object:
            return self.json(f"measure - --m1 {mass} --m2 1", f"u1;u2;v1;v2\n{velocity};0;0;-0.25\n")

        expected = work("0.512±0.001", "-0.48 ± 0.01")
        for mass, velocity in [("512±1克", "−48 ± 1 cm/s"), ("512克±1", "-48 ± 1 厘米/秒"),
                               ("+512±1g", "−48 cm/s ± 1"), ("5.12e2±1g", "-96/2 ± 1 cm/s"),
                               ("５１２±１ｇ", "-4.8e1 ± 1e0 cm/s")]:
            with self.subTest(mass):
                self.assertEqual(work(mass, velocity), expected)

    def test_only_a_summary_is_passed_over(self):
        names = ["Sumit", "Meana", "Mean", "Sum of all", "Totals", "平均值"]
        given = "Name,u1,u2,v1,v2\n" + "".join(f"{name},1,0,0,1\n" for name in names)
        self.assertEqual([trial["name"] for trial in self.json("measure -", given)["trials"]], names[:2])

    def test_refusals(self):
        self.assert_fails(1, ["no collision"], "measure -", run(row="{t},{t},1"))
        self.assert_fails(1, ["only one body"], f"measure - {MASSES}", run("t,x", "{t},{a}"))
        self.assert_fails(1, ["--m1", "above zero"], "measure - --m1 0", run())
        self.assert_fails(1, ["absent.csv"], "measure absent.csv")

    def test_a_force_is_set_against_the_change_of_momentum(self):
        given = run("Time (s),Force (N),Position (m)", "{t},{force},{a}")
        (trial,) = self.json("measure - --m1 0.5", given)["trials"]
        self.assert_near([trial["impulse"], trial["peak_force"], trial["impulse_excess"]], [0.2, 2, 0])

    def test_text_and_csv(self):
        self.assertIn("0.512 × 0.482 + 0.255 × 0 = 0.2468 ± 0.0010 kg·m/s", self.text("measure -", GATES))
        self.assertIn("0,2468 ± 0,0010", self.text("measure -", GATES, GERMAN))
        self.assertIn("动量减少了", self.text("measure -", GATES, CHINESE))
        (row,) = csv.DictReader(self.text("measure - --format csv", GATES, GERMAN).splitlines())
        self.assertEqual((row["name"], row["m1 (kg)"], row["impulse (N s)"]), ("'=1+1", "0.512", ""))
        self.assert_near(float(row["momentum change"]), -0.0605, 1e-4)

    def test_saved_measurements(self):
        bodies = [{"mass": 2, "before": [1, 0], "after": [0, 0]}, {"before": [0, 0], "after": [1, 0]}]
        saved = {"format": 3, "measurements": {"trials": [{"bodies": bodies}]}}
        self.assertEqual(self.json("measure -", saved)["trials"][0]["mass_ratio"], 1)
        self.assertEqual(self.json("measure - --m2 1", saved)["trials"][0]["momentum_change"], -0.5)
