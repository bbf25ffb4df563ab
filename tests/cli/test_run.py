import csv
import io
import json
import math
import os
import pty
import subprocess
import unicodedata

from carom_cli import (AWKWARD, CHINESE, GERMAN, JAM, ONE_MEETING, PROGRAM, CliTest, ball, opening,
                       scene)


def width(text):
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


class Cushions(CliTest):
    def test_every_format_names_the_cushion(self):
        out = self.json("run lesson:corner --until 2")
        self.assertEqual([hit["contacts"][0]["b"] for hit in out["collisions"]], ["cushion 1", "cushion 2"])
        self.assertEqual((out["ball_collisions"], out["wall_collisions"]), (0, 2))
        self.assertIn(",cushion 2,", self.text("run lesson:corner --until 2 --format csv"))
        self.assertIn("Cushion 2", self.text("run lesson:corner --until 2"))

    def play_problem(self, bodies, stages):
        """The rounds of its scene, each as what it meets and the velocities after."""
        given = {"format": 3, "problem": {"bodies": bodies, "stages": stages}}
        return [(hit["contacts"][0]["b"], [round(part, 9) for one in hit["balls"] for part in one["after"]])
                for hit in self.json(f"run - --collisions {len(stages)}", given)["collisions"]]

    def test_a_problem_with_two_walls_is_a_scene(self):
        walls = [{"kind": "wall", "bodies": [1], "restitution": "1/2", "normal": normal} for normal in (-45, 45)]
        self.assertEqual(self.play_problem([{"mass": 1, "velocity": 3}], walls),
                         [("cushion 1", [0.75, 2.25]), ("cushion 2", [-1.5, 0])])

    def test_a_ball_comes_back_from_a_wall_to_meet_the_other_again(self):
        bounce = {"kind": "bounce", "bodies": [1, 2], "restitution": "1/2"}
        self.assertEqual(
            self.play_problem([{"mass": 1, "velocity": 4}, {"mass": 1, "velocity": 0}],
                              [bounce, {"kind": "wall", "bodies": [2], "restitution": "1/3"}, bounce]),
            [(2, [1, 0, 3, 0]), ("cushion 1", [-1, 0]), (2, [-0.5, 0, 0.5, 0])])

    def test_a_third_body_joins_in(self):
        self.assertEqual(
            self.play_problem([{"mass": 1, "velocity": 4}, {"mass": 1, "velocity": 0}, {"mass": 2, "velocity": -1}],
                              [{"kind": "stick", "bodies": [1, 2]},
                               {"kind": "bounce", "bodies": [1, 3], "restitution": 1}]),
            [(2, [2, 0, 2, 0]), (3, [-1, 0, 2, 0])])

    def test_a_hit_is_worked_with_its_angles(self):
        self.assertIn("β = tan⁻¹(e tan α) = tan⁻¹(0.5 × tan 45°) ≈ 26.57°",
                      self.text("explain lesson:slanted-cushion"))


class Bodies(CliTest):
    # The skaters part at 1 s, and the second then sticks to the third ball.
    SKATERS = scene(ball((4.5, 5), mass=60), ball((5.5, 5), mass=40), ball((8, 5), mass=20), stick=True,
                    explosions=[{"balls": [1, 2], "time": 1, "energy": 300}])

    def test_json(self):
        out = self.json("run - --until 2.5", self.SKATERS)
        explosion, sticking, wall = out["collisions"]
        self.assertEqual(explosion["contacts"], [
            {"a": 1, "b": 2, "normal": [1, 0], "impulse": 120, "law": "explode", "energy": 300}])
        self.assertEqual(sticking["contacts"][0]["law"], "stick")
        self.assertEqual(wall["riders"], [{"ball": 2, "carrier": 3, "position": [8.5, 5]}])
        self.assertEqual(out["joined"], [[2, 3]])
        self.assert_near([b["velocity"][0] for b in out["balls"]], [-2, -2, -2])

    def test_csv_and_table(self):
        rows = csv.DictReader(io.StringIO(self.text("run - --until 2.5 --format csv", self.SKATERS)))
        self.assertEqual([(row["restitution"], row["a mass (kg)"]) for row in rows],
                         [("explode", "60"), ("stick", "40"), ("1", "60")])
        table = self.text("run - --until 2.5", self.SKATERS)
        for words in ("Ball 2 (explosion)", "Ball 3 (sticking)", "Ball 3 and 1 other"):
            self.assertIn(words, table)

    def test_a_frame_stepped_engine_is_refused(self):
        for command in ("run - --engine overlap", "explain - --engine look-ahead", "compare - --vary engine"):
            self.assert_fails(1, ["stick", "exact engine"], command, opening(stick=True))
        self.assert_fails(1, ["stick", "exact engine"], "compare - --vary stick --engine overlap", opening())


class Json(CliTest):
    def test_opening_scene(self):
        out = self.json("run - --until 1", opening())
        self.assertEqual((out["time"], out["ball_collisions"], out["wall_collisions"]), (1, 1, 0))
        self.assert_near([b["position"] for b in out["balls"]], [[3.02, 1.44], [4.14, 2.78]])
        self.assert_near([b["velocity"] for b in out["balls"]], [[1.3, -0.9], [3.1, 1.7]])
        [collision] = out["collisions"]
        [contact] = collision["contacts"]
        self.assertIs(collision["settling"], False)
        self.assert_near([collision["time"], *contact.values()], [0.6, 1, 2, [0.8, 0.6], 4.5])
        self.assertEqual(list(contact), ["a", "b", "normal", "impulse"])
        first = collision["balls"][0]
        self.assert_near([first[key] for key in ("ball", "position", "before", "after")],
                         [1, [2.5, 1.8], [2.5, 0], [1.3, -0.9]])

    def test_a_corner_is_one_round_of_two_contacts(self):
        out = self.json("run - --collisions 2", scene(ball((5, 5), (1, 1))))
        self.assertEqual([{c["b"] for c in r["contacts"]} for r in out["collisions"]],
                         [{"right", "top"}, {"left", "bottom"}])
        self.assertEqual(out["wall_collisions"], 4)

    def test_doubles_are_short_and_exact(self):
        x, vx = 0.1 + 0.2 + 1, -1 / 3e7
        text = self.text("run - --until 0 --format json", scene(ball((x, 1.1), (vx, -0.0))))
        self.assertIn(f'"position": [{x!r}, 1.1], "velocity": [{vx!r}, 0]', text)

    def test_summary(self):
        whole = self.json("run - --until 30", opening())
        self.assertGreater(len(whole.pop("collisions")), 20)
        self.assertEqual(self.json("run - --until 30 --summary", opening()), whole)

    def test_the_locale_changes_nothing(self):
        for form in ("json", "csv", "csv --summary"):
            command = f"run - --until 2.5 --format {form}"
            for locale in (GERMAN, CHINESE, {"LC_ALL": "C"}):
                self.assertEqual(self.text(command, opening("甲"), locale),
                                 self.text(command, opening("甲")))


class Limits(CliTest):
    def test_ten_seconds_by_default(self):
        self.assertEqual(self.json("run lesson:opening")["time"], 10)

    def test_whichever_is_first(self):
        self.assert_near(self.json("run - --until 5 --collisions 1", opening())["time"], 0.6)
        self.assertEqual(self.json("run - --until 500ms --collisions 1", opening())["time"], 0.5)

    def test_a_count_alone_outlasts_ten_seconds(self):
        out = self.json("run - --collisions 1e2", opening())
        self.assertEqual(len(out["collisions"]), 100)
        self.assertEqual(out["time"], out["collisions"][-1]["time"])

    def test_a_count_that_is_never_reached(self):
        for engine in ("exact", "overlap", "look-ahead"):
            out = self.json(f"run - --collisions 5 --engine {engine}", ONE_MEETING)
            self.assertEqual(len(out["collisions"]), 1)
            self.assertTrue(all(map(math.isfinite, [out["time"], *out["balls"][1]["position"]])))

    def test_a_jam_names_the_whole_stuck_body(self):
        stuck = scene(ball((0.5, 5), (1, 0)), ball((1.5, 5)), width=2, stick=True)
        self.assert_fails(3, ["Body 1+2 is jammed"], "run -", stuck)

    def test_a_jam_still_gives_the_run_so_far(self):
        done = self.assert_fails(3, ["standard input", "jam"], "run - --format json", JAM)
        self.assertEqual({c["b"] for c in json.loads(done.stdout)["jam"]["contacts"]},
                         {"left", "right"})


class Engines(CliTest):
    def test_collisions_fall_on_frames(self):
        for options, fps in (("--engine overlap", 30), ("--engine look-ahead --fps 7", 7)):
            out = self.json(f"run - --until 20 {options}", opening())
            frames = [collision["time"] * fps for collision in out["collisions"]]
            self.assertGreater(len(frames), 10)
            self.assert_near(frames, [round(frame) for frame in frames])

    def test_the_scene_chooses_unless_an_option_does(self):
        game = opening(view={"engine": "overlap"})
        self.assertEqual(self.json("run -", game), self.json("run - --engine overlap", opening()))
        self.assertEqual(self.json("run - --engine exact", game), self.json("run -", opening()))


class Csv(CliTest):
    def rows(self, options, given):
        return list(csv.DictReader(io.StringIO(self.text(f"run - --format csv {options}", given))))

    def test_same_doubles_as_json(self):
        rows = self.rows("", opening())
        for row, collision in zip(rows, self.json("run -", opening())["collisions"], strict=True):
            self.assertNotIn(None, [*row, *row.values()])
            self.assertEqual(row["b"], str(collision["contacts"][0]["b"]))
            self.assertEqual(float(row["time (s)"]), collision["time"])
            self.assertEqual(float(row["impulse (N s)"]), collision["contacts"][0]["impulse"])
            for side, participant in zip("ab", collision["balls"]):
                self.assertEqual([float(row[f"{side} v{axis} after (m/s)"]) for axis in "xy"],
                                 participant["after"])

    def test_names_stay_text(self):
        for name, cell in (("=1+1", "'=1+1"), (" @A1", "' @A1"), ("-2", "'-2"), ("+2", "'+2"),
                           (AWKWARD, AWKWARD), ('a,"b"\nc', 'a,"b"\nc')):
            self.assertEqual(self.rows("--until 1", opening(None, name))[0]["b name"], cell)
            self.assertEqual(self.rows("--summary", opening(name))[0]["name"], cell)

    def test_a_summary_lists_the_balls(self):
        rows = self.rows("--until 1 --summary", opening())
        self.assert_near([float(row["vx (m/s)"]) for row in rows], [1.3, 3.1])


class Table(CliTest):
    def test_opening_scene(self):
        self.assertEqual(self.text("run - --until 1.55", opening()), """\
No.  Time, s  Ball    Before, m/s  After, m/s   Meets
  1      0.6  Ball 1  (2.5, 0)     (1.3, −0.9)  Ball 2
              Ball 2  (−0.5, −1)   (3.1, 1.7)   Ball 1
     1.53548  Ball 2  (3.1, 1.7)   (−3.1, 1.7)  Right wall

Ball    Position, m     Velocity, m/s
Ball 1  (3.735, 0.945)  (1.3, −0.9)
Ball 2  (5.755, 3.715)  (−3.1, 1.7)

Time at the end, s        1.55
Collisions between balls     1
Collisions with walls        1
""")

    def test_wide_characters_stay_aligned(self):
        text = self.text("run -", opening("小球甲", "B"), CHINESE)
        rows = text.split("\n\n")[0].splitlines()[1:]
        self.assertEqual(len({width(row[:row.index("(")]) for row in rows}), 1)

    def test_decimal_comma(self):
        self.assertIn("(1,3; −0,9)", self.text("run -", opening(), GERMAN))

    def test_a_name_cannot_drive_the_terminal(self):
        self.assertNotIn("\x1b", self.text("run -", opening("\x1b[2J")))


class LongRuns(CliTest):
    def start(self, options, **streams):
        process = subprocess.Popen([PROGRAM, "run", "lesson:opening", "--until", "1e15",
                                    *options.split()], **streams)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def test_output_streams_and_a_closed_pipe_ends_the_run(self):
        for form in ("table", "json", "csv"):
            process = self.start(f"--format {form}", stdout=subprocess.PIPE, stderr=subprocess.PIPE)
            self.assertEqual(len(process.stdout.read(100_000)), 100_000)
            process.stdout.close()
            self.assertEqual(process.wait(60), 1)
            self.assertIn(b"standard output", process.stderr.read())

    def test_progress_on_a_terminal(self):
        for engine in ("exact", "overlap"):
            screen, terminal = pty.openpty()
            self.addCleanup(os.close, screen)
            self.start(f"--summary --engine {engine}", stderr=terminal)
            os.close(terminal)
            self.assertIn(b"% done", os.read(screen, 1000))
