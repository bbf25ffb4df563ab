import json
import re
import shlex

from carom_cli import CliTest, ball, opening, scene

COMMANDS = ["run", "explain", "impact", "solve", "measure", "render", "compare", "handout", "page",
            "worksheet", "gas", "lessons"]


class Help(CliTest):
    def test_version(self):
        self.assertRegex(self.text("--version"), r"\Acarom-cli \d+\.\d+\.\d+\n\Z")

    def test_every_command_is_listed(self):
        self.assertEqual(re.findall(r"^  (\w+)  ", self.text("--help"), re.M), COMMANDS)

    def test_every_example_works(self):
        (self.folder / "carts.csv").write_text("u1,u2,v1,v2\n0.482,0,0.158,0.592\n")
        for command in ["", *COMMANDS]:
            example = self.text(f"{command} --help").partition("Example:")[2]
            words = shlex.split(re.split("[|>]", example)[0])
            self.assertEqual(words[0], "carom-cli")
            self.assertIn(command, ("", words[1]))
            self.text(words[1:])


class BadUsage(CliTest):
    def test_status_two(self):
        for command, word in (("", "--help"), ("fly", "fly"), ("run", "scene"),
                              (["run", ""], "scene"), ("run a b", "“b”"),
                              ("run - --untl 1", "--untl"),
                              ("run - --until", "--until"), ("run - --format xml", "csv"),
                              ("run - --engine fast", "look-ahead"), ("lessons all", "all"),
                              ("explain - --format csv", "latex"),
                              ("solve --m1 1 --v1 1 -e 1", "--m2")):
            self.assertEqual(self.assert_fails(2, [word], command).stdout, "")


class BadInput(CliTest):
    def test_values(self):
        for options in ("--until -1", "--until nan", "--until 1e999", "--until 3kg", "--until=",
                        "--collisions 1.5", "--collisions -1", "--fps 0", "--digits 9"):
            self.assert_fails(1, [re.split("[ =]", options)[0]], f"run lesson:opening {options}")

    def test_an_error_names_file_place_and_cause(self):
        light = scene(ball((1, 1)), ball((3, 3), mass=0))
        (self.folder / "light.carom").write_text(json.dumps(light))
        (self.folder / "cut.carom").write_text('{\n"table":\n')
        self.assert_fails(1, ["light.carom", "ball 2", "mass"], "run light.carom")
        self.assert_fails(1, ["cut.carom", "line 3"], "run cut.carom")
        self.assert_fails(1, ["absent.carom"], "run absent.carom")
        self.assert_fails(1, ["standard input", "velocty"], "run -",
                          scene(ball((1, 1), velocty=(1, 0))))
        self.assert_fails(1, ["lesson:snooker", "opening", "cradle"], "run lesson:snooker")

    def test_an_error_is_one_line_whatever_was_typed(self):
        self.assert_fails(1, ["two lines"], ["run", "two\nlines"])
        self.assert_fails(1, ["caf"], ["run", b"caf\xe9"])
        self.assert_fails(1, ["--until"], ["run", "lesson:opening", "--until", b"\xff"])

    def test_files_with_awkward_names(self):
        for name in ("斜碰 1.carom", "-x.carom", "http:a.carom"):
            (self.folder / name).write_text(json.dumps(opening()))
            self.assertIn("0.6", self.text(["run", "--", name], env={"LC_ALL": "C"}))


class FailedWrites(CliTest):
    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            for command in ("--version", "--help", "run --help", "lessons", "run lesson:opening",
                            "run lesson:gas --format json", "explain lesson:opening",
                            "compare lesson:opening", "gas --balls 1000"):
                self.assert_fails(1, ["standard output", "no space"], command, stdout=full)


class Lessons(CliTest):
    def test_each_is_listed_and_runs(self):
        lessons = dict(line.split("\t") for line in self.text("lessons").splitlines())
        self.assertEqual(len(lessons), 28)
        self.assertEqual(next(iter(lessons.items())), ("opening", "Heavy meets light"))
        for name in lessons:
            out = self.json(f"run lesson:{name} --until 1.5 --summary")
            self.assertGreater(out["ball_collisions"] + out["wall_collisions"], 0)
