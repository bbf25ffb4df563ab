"""solve: each kind of problem, and what is said of those with two answers, or none."""

from carom_cli import GERMAN, CliTest


class SolveTest(CliTest):
    def solve(self, options):
        (solution,) = self.json(f"solve {options}")["solutions"]
        return solution

    def assert_finds(self, options, **wanted):
        solution = self.solve(options)
        for key, value in wanted.items():
            if value is None:
                self.assertIsNone(solution[key])
            else:
                self.assert_near(solution[key], value, 1e-6)
        return solution

    def assert_notes(self, options, words):
        self.assertIn(words, " ".join(self.solve(options)["notes"]))

    def assert_says(self, options, words):
        self.assertIn(words, " ".join(step["text"] for step in self.solve(options)["steps"]))

    def steps(self, options):
        return [step["id"] for step in self.solve(options)["steps"]]


class Kinds(SolveTest):
    def test_junction(self):
        self.assert_finds("--stick --m1 1500 --m2 2500 --v1 25 --v2 0,20",
                          after=[[9.375, 12.5]] * 2, energy_lost=480468.75, parting_speed=0,
                          deflections=[53.130102, 36.869898], restitution=None, force=None)

    def test_ballistic_pendulum(self):
        options = "--stick --m1 10g --m2 2 --v1 ? --rise 5cm"
        self.assert_finds(options, before=[[198.979848, 0], [0, 0]])
        self.assertEqual(self.steps(options), ["given", "swing-up", "stick", "more", "check"])

    def test_recoil(self):
        self.assert_finds("--explode --m1 25g --m2 2.5 --v1 0 --v1-after 500",
                          after=[[500, 0], [-5, 0]], energy_lost=-3156.25)

    def test_three_pieces(self):
        self.assert_finds("--explode --m1 1 --m2 1 --m3 2 --v1-after 4 --v2-after 0,6",
                          after=[[4, 0], [0, 6], [-2, -3]], impulse=None)

    def test_one_body(self):
        self.assert_finds("--m1 75 --v1 20 --stopping-distance 1cm", force=1.5e6,
                          contact_time=0.001)
        self.assert_finds("--m1 ? --v1 0 --v1-after 45 --force 540N --contact-time 5ms",
                          masses=[0.06])
        self.assert_finds("--m1 2 --v1 0 --impulse 6", after=[[3, 0]])

    def test_bounce_needs_no_mass(self):
        solution = self.assert_finds("--m2 wall --fall 2 --rise 1.125", restitution=0.75)
        self.assertEqual(solution["masses"], [None])

    def test_two_directions_are_worked_by_momentum(self):
        options = "--m1 1 --m2 1 --v1 5 --v1-after ?@30 --v2-after ?@-45"
        self.assertEqual(self.steps(options)[:3], ["given", "momentum", "solve"])

    def test_turning_back_stays_on_the_line(self):
        problem = "--m1 2 --m2 3 --v1 4 --v2 -1 -e 1/2 --deflection1"
        self.assertIn("one line", self.solve(f"{problem} 180")["steps"][0]["text"])
        self.assert_fails(1, ["--deflection1", "must be more than 0°"], f"solve {problem} 0")

    def test_normal_as_a_vector(self):
        self.assert_finds("--m1 1 --m2 wall --v1 8,2 --normal 1,-1 -e 1/3", after=[[4, 6]])

    def test_shared_velocity_may_be_given_for_either(self):
        self.assert_finds("--stick --m1 1 --m2 ? --v1 6 --v2-after 2", masses=[1, 2])
        self.assert_fails(1, ["--v2-after"], "solve --stick --m1 1 --m2 ? --v1 6 --v1-after 3 "
                                             "--v2-after 2")

    def test_options_that_do_not_apply(self):
        self.assert_fails(2, ["--m3"], "solve --m1 1 --m2 1 --m3 1 --v1 1")
        self.assert_fails(2, ["--restitution"], "solve --stick --m1 1 --m2 1 --v1 1 -e 0.5")
        self.assert_fails(2, ["--explode"], "solve --stick --explode --m1 1 --m2 1 --v1 1")
        self.assert_fails(1, ["--impulse"], "solve --m1 1 --m2 1 --v1 1 --impulse 0")
        self.assert_fails(1, ["only the size"], "solve --m1 1 --m2 1 --v1 1 --impulse -1")


class ShortForm(SolveTest):
    def test_a_fall_is_downwards(self):
        self.assert_finds("--stick --m1 1 --m2 3 --fall 5 --gravity 10", after=[[0, -2.5]] * 2)
        self.assert_finds("--m2 wall --v1 36km/h --fall ? --gravity 10 -e 1/2",
                          before=[[0, -10]], after=[[0, 5]], fall=5)

    def test_a_fall_keeps_the_level_part(self):
        self.assert_finds("--m2 wall --normal -90 --v1 3,? --fall 5 --gravity 10 -e 1/2 --rise ?",
                          before=[[3, -10]], after=[[3, 5]], rise=1.25)

    def test_what_falls_lands_on_top(self):
        self.assert_finds("--m1 1 --m2 1 --fall 5 --gravity 10 -e 1", after=[[0, 0], [0, -10]])

    def test_the_body_that_rises_is_the_one_with_no_velocity(self):
        self.assert_finds("--m1 10g --m2 1 --v1 400 --v2 0 --v1-after 200 --rise ? --gravity 10",
                          rise=0.2)

    def test_a_wall_stops_a_body(self):
        self.assert_finds("--m1 75 --m2 wall --v1 20 --stopping-distance 0.1", force=150000)
        self.assert_finds("--stick --m1 1 --m2 wall --v1 3,4", after=[[0, 0]], impulse=5)

    def test_a_doubtful_comma_goes_by_the_others(self):
        self.assert_finds("--stick --m1 1 --m2 1 --v1 1,200 --v2 3,4", after=[[2, 102]] * 2)
        self.assert_fails(1, ["--v1", "comma"], "solve --stick --m1 1 --m2 1 --v1 1,200 --v2 (3,4)")

    def test_crush(self):
        self.assert_finds("--stick --m1 2 --m2 2 --v1 4 --crush 0.5 --force ?", force=16,
                          stopping_distance=0.5)

    def test_two_readings_are_refused_with_both(self):
        for words, options in ((["--fall", "drop", "swing"], "--stick --v2 3 --fall 1"),
                               (["--rise", "Which body"], "--v1 3 -e 1 --rise ?"),
                               (["--crush", "problem file"], "--stick --v1 3 --stopping-distance 1")):
            self.assert_fails(1, words, f"solve --m1 1 --m2 1 {options}")


class Letters(SolveTest):
    SPHERES = "--m1 3m --m2 4m --v1 2u --v2 -u -e e --v1-after a --v2-after b"

    def test_an_answer_in_letters(self):
        solution = self.assert_finds(f"{self.SPHERES} --find b", restitution=None)
        self.assertEqual(solution["after"], [None, None])
        self.assertEqual(eval(solution["found"]["b"], {"u": 7, "e": 0.5}), 6.5)

    def test_every_relation_counts(self):
        solution = self.solve(f"{self.SPHERES} --find b,a --find e --where e>1/4 --where e<1/2")
        self.assertEqual(list(solution["found"])[:2], ["b", "a"])
        self.assertEqual(solution["ranges"],
                         {"e": [{"from": "1/4", "to": "1/2", "includes": [False, False]}]})

    def test_a_refusal_names_its_option(self):
        for option in "--find 2", "--where e<", "--m1 1/0":
            self.assert_fails(1, [option.split()[0]], f"solve {self.SPHERES} {option}")


class Assumptions(SolveTest):
    def test_are_said(self):
        for words in ("start at rest", "elastic"):
            self.assert_notes("--m1 1 --m2 1 --v1 4", words)
        self.assert_notes("--m1 1 --m2 1 --v1 4,1 --v2 0,2", "x axis")

    def test_an_unsigned_push_is_explained(self):
        options = "--m1 2 --v1 3 --force 10 --contact-time 2"
        self.assert_finds(options, after=[[-7, 0]])
        self.assertIn("taken to act against the motion", self.text(f"solve {options}"))
        self.assertEqual(self.assert_finds("--m1 2 --v1 3 --impulse +20", after=[[13, 0]])["notes"], [])

    def test_a_wall_is_met_square_on(self):
        self.assert_finds("--m1 1 --m2 wall --v1 8,-6 -e 0.5", after=[[-4, 3]])

    def test_are_made_only_where_needed(self):
        solution = self.assert_finds("--m1 2 --m2 1 --v1 3 --v2 -2 --impulse 5", restitution=0.5)
        self.assertNotIn("taken", solution["steps"][0]["text"])

    def test_ball_1_is_on_the_right_if_they_would_not_close(self):
        self.assert_finds("--m1 1 --m2 1 --v1 1 --v2 2", after=[[2, 0], [1, 0]], normal=180)

    def test_a_wall_is_on_the_side_that_makes_a_bounce(self):
        self.assert_finds("--m1 1 --m2 wall --v1 ? --v1-after 2 --impulse 6", before=[[-4, 0]])

    def test_an_unknown_is_never_assumed(self):
        self.assert_fails(1, ["too few", "would be enough: Velocity of ball 1 after"],
                          "solve --m1 2 --m2 3 --v1 3 -e ?")
        self.assert_fails(1, ["too few"], "solve --m1 2 --m2 3 --v1 3 --v2 ?")


class Roots(SolveTest):
    def test_two_answers(self):
        problem = "solve --m1 3 --m2 1 --v1 4 -e 1 --v1-after ?@10"
        self.assertEqual(len(self.json(problem)["solutions"]), 2)
        self.assertIn("answer 2 of 2", self.text(problem))

    def test_a_speed_of_zero_is_dropped(self):
        self.assert_finds("--m1 1 --m2 1 --v1 6 -e 1 --v1-after ?@30",
                          after=[[4.5, 2.598076], [1.5, -2.598076]])

    def test_passing_through_is_dropped(self):
        self.assert_says("--m1 2 --m2 2 --v1 4 --energy-lost 37.5%", "goes through the other")

    def test_a_mirror_image_is_one_answer(self):
        self.assert_says("--m1 1 --m2 2 --v1 6 -e 1 --deflection1 60", "mirror image")


class Oddities(SolveTest):
    def test_energy_gained(self):
        self.assert_notes("--m1 1 --m2 1 --v1 1 --v1-after -3", "energy is gained")

    def test_bullet_through_a_block(self):
        self.assert_notes("--m1 10g --m2 2 --v1 400 --v1-after 100", "goes through")

    def test_a_rebound_without_its_sign(self):
        answer = self.solve("--m1 0.5 --m2 wall --v1 4 --v1-after 3")["answer"]
        self.assertRegex(answer, "^Check the sign.* as −3 m/s. Impulse: 0.5 N·s. "
                                 "Energy lost: 1.75 J.$")

    def test_bounds(self):
        for bound, options in (("19.47°", "--m1 3 --m2 1 --v1 4 -e 1 --v1-after ?@40"),
                               ("between 0° and 90°",
                                "--m1 1 --m2 1 --v1 4 -e 1 --v1-after ?@90"),
                               ("between 0° and 11.58°",
                                "--m1 1 --m2 2 --v1 4 --v1-after ?@-20 --v2-after ?@-30"),
                               ("8 J at most", "--m1 2 --m2 2 --v1 4 --energy-lost 9"),
                               ("between 2 m/s and 4 m/s",
                                "--m1 3 --m2 1 --v1 4 --v2 0 -e 1 --v1-after 1@?"),
                               ("between 90° and 126.9°",
                                "--m1 1 --m2 wall --v1 3,4 --normal 0 --v1-after ?@-120")):
            self.assert_fails(1, [bound], f"solve {options}")

    def test_a_direction_is_held_to_the_other_facts(self):
        self.assert_fails(1, ["break"], "solve --m1 1 --m2 wall --v1 -1,2.5 --v1-after ?,6 "
                                        "--rise 10 --parting-speed 0")

    def test_a_given_speed_is_no_answer(self):
        self.assert_fails(1, ["too few"], "solve --m1 10 --v1 6@?")

    def test_measurements(self):
        measured = "--m1 2 --m2 2 --v1 4 --v2 0 --v1-after 1.1 --v2-after"
        self.assert_notes(f"{measured} 3", "2.4 %")
        self.assert_fails(1, ["momentum"], f"solve {measured} 3.2")
        self.assert_fails(1, ["restitution"], f"solve {measured} 2.9 -e 0.6")


class Writing(SolveTest):
    def test_fractions(self):
        text = self.text("solve --m1 2 --m2 3 --v1 3 --v2 -1 -e 1/3")
        self.assertIn("e = 1/3", text)
        self.assertIn("17/15 ≈ 1.133 m/s", text)

    def test_a_wall_that_is_found_has_an_exact_restitution(self):
        problem = "solve --m1 0.5 --m2 wall --v1 7i+2j --v1-after i+6j"
        for options in ("", " -e ?"):
            self.assertIn("= 9/17 ≈ 0.5294", self.text(problem + options))

    def test_fractions_and_decimals_are_not_mixed(self):
        junction = self.text("solve --stick --m1 1500 --m2 2500 --v1 25 --v2 0,20")
        self.assertIn("= 9.375 m/s", junction)
        self.assertNotIn("75/8", junction)
        text = self.text("solve --m1 2 --m2 3 --v1 3 --v2 -1 -e 1/3 --more")
        self.assertNotRegex(text, r"1\.133 [−+)]|[−+×] \(?1\.133")

    def test_units(self):
        text = self.text("solve --stick --m1 1amu --m2 ? --v1 90mi/h --v1-after 18mi/h")
        for words in ("90 mi/h = 40.2336 m/s", "6.642 × 10⁻²⁷ kg"):
            self.assertIn(words, text)

    def test_no_root_of_a_square(self):
        self.assertNotIn("√", self.text("solve --m1 1 --v1 3,4 --v1-after -3,4"))

    def test_equations_keep_their_signs_and_powers(self):
        steps = self.solve("--m1 2e-27 --m2 wall --v1 4,3 -e 1/2 --v1-after ?@180")["steps"]
        self.assertIn("|v'|^2 + 2|v'| - 12.5 = 0", [line["symbols"] for line in steps[1]["lines"]])
        self.assertIn("10^-27", steps[0]["lines"][0]["symbols"])

    def test_text_ends_at_the_answer(self):
        problem = "--stick --m1 1 --m2 2 --v1 3"
        check = self.solve(problem)["steps"][-1]
        self.assertEqual(check["role"], "check")
        self.assertNotIn(check["title"], self.text(f"solve {problem}"))
        self.assertIn(check["title"], self.text(f"solve {problem} --more"))

    def test_six_steps(self):
        problem = "solve --m1 1 --m2 1 --v1 6 -e 1 --v1-after ?@30"
        self.assertNotIn("Slope method", self.text(problem))
        self.assertIn("Slope method", self.text(f"{problem} --method both"))
        self.assertEqual(list(self.json(problem)["methods"]), ["vector", "slope"])

    def test_json_is_the_same_in_every_locale(self):
        problem = "solve --stick --m1 1.5 --m2 2.25 --v1 3.5 --contact-time 0.02"
        self.assertEqual(self.json(problem, env=GERMAN), self.json(problem))

    def test_latex_compiles(self):
        self.typeset("solve --m1 2 --m2 1 --v1 5 -e 1/2 --deflection1 15 --contact-time 2ms")
        self.typeset("solve --explode --m1 2 --m2 3 --energy-released 60")
        self.typeset("solve --stick --m1 0.01 --m2 2 --v1 300 --rise ?")

    def test_latex_in_letters_compiles(self):
        oblique = {"format": 3, "problem": {
            "bodies": [{"mass": "m_1", "velocity": "u@α"}, {"mass": "km_1", "velocity": 0}],
            "stages": [{"kind": "bounce", "bodies": [1, 2], "restitution": "1/2", "normal": 0},
                       {"kind": "slide", "bodies": [2], "friction": "μ", "distance": "?"}],
            "where": ["0 < α < 90"]}}
        for source in "lesson:three-spheres", "lesson:general-law", "-":
            text = self.typeset(f"solve {source} --more", oblique)
            self.assertIn("momentum", text.lower())
            self.assertNotIn("[U+", text)
