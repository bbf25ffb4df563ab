"""Runs carom-cli as a user would. CAROM_CLI names the program."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["CAROM_CLI"])
GERMAN = {"LC_ALL": "de_DE.UTF-8"}
CHINESE = {"LC_ALL": "zh_CN.UTF-8", "LANGUAGE": "zh_CN"}
AWKWARD = "<b>&%$_"


def ball(position, velocity=(0, 0), mass=1, radius=0.5, **more):
    return {"mass": mass, "radius": radius, "position": position, "velocity": velocity, **more}


def scene(*balls, width=10, height=10, walls=True, **more):
    return {"table": {"width": width, "height": height, "walls": walls}, "balls": balls, **more}


def opening(first=None, second=None, **more):
    names = [{"name": name} if name else {} for name in (first, second)]
    return scene(ball((1, 1.8), (2.5, 0), 3, 0.3, **names[0]),
                 ball((3.2, 2.7), (-0.5, -1), 1, 0.2, **names[1]), width=6, height=4, **more)


JAM = scene(ball((0.5, 5), (1, 0)), width=1)
# Fast, so that a frame-stepped engine makes its million wall hits in few frames.
LANES = scene(ball((2, 2), (200, 0)), ball((2, 7), (250, 0)))
ONE_MEETING = scene(ball((2, 5), (1, 0)), ball((5, 5)), walls=False)


class CliTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def call(self, command, given="", env=None, stdout=subprocess.PIPE):
        """`command` is split at spaces, unless it is a list; `given` is standard input."""
        words = command.split() if isinstance(command, str) else command
        return subprocess.run([PROGRAM, *words], cwd=self.folder, env=os.environ | (env or {}),
                              input=given if isinstance(given, str) else json.dumps(given),
                              stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8", timeout=120)

    def text(self, command, given="", env=None):
        done = self.call(command, given, env)
        self.assertEqual((done.returncode, done.stderr), (0, ""), command)
        return done.stdout

    def json(self, command, given="", env=None):
        return json.loads(self.text(f"{command} --format json", given, env))

    def read_pdf(self, name):
        return subprocess.check_output(["pdftotext", self.folder / name, "-"], encoding="utf-8")

    def typeset(self, command, given="", env=None):
        """Compiles the command's LaTeX, and returns the text on its pages."""
        if not shutil.which("pdflatex"):
            self.skipTest("pdflatex is not installed")
        (self.folder / "out.tex").write_text(self.text(f"{command} --format latex", given, env))
        done = subprocess.run(["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "out"],
                              cwd=self.folder, capture_output=True, errors="replace")
        self.assertEqual(done.returncode, 0, done.stdout[-2000:])
        return self.read_pdf("out.pdf")

    def assert_fails(self, status, words, command, given="", **more):
        done = self.call(command, given, **more)
        self.assertEqual(done.returncode, status, f"{command}: {done.stderr}")
        self.assertRegex(done.stderr, r"\Acarom-cli: [^\n]+\n\Z")
        for word in words:
            self.assertIn(word.lower(), done.stderr.lower())
        return done

    def assert_near(self, got, want, room=1e-9):
        if isinstance(want, (list, tuple)):
            for got_part, wanted_part in zip(got, want, strict=True):
                self.assert_near(got_part, wanted_part, room)
        else:
            self.assertAlmostEqual(got, want, delta=room)
