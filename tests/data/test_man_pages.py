"""The man pages name the commands, options and choices that --help does."""

import os
import re
import subprocess
import unittest
from pathlib import Path

BUILD = Path(os.environ.get("CAROM_BUILD") or Path(__file__).parents[2] / "build")


def read_page(program):
    return (Path(__file__).parents[2] / f"data/man/{program}.1").read_text().replace("\\-", "-")


def read_help(program, *command):
    return subprocess.check_output([BUILD / program, *command, "--help"], encoding="utf-8")


def options(text):
    return set(re.findall(r"--[a-z][\w-]*", text))


class ManPages(unittest.TestCase):
    def test_window(self):
        # GLib adds the options that show its own help.
        own = {name for name in options(read_help("carom")) if not name.startswith("--help-")}
        self.assertEqual(options(read_page("carom")), own)

    def test_commands(self):
        page = read_page("carom-cli")
        sections = dict(re.findall(r"(?ms)^\.SS (\w+)(.*?)(?=^\.S[SH])", page))
        listing = read_help("carom-cli")
        self.assertEqual(list(sections), re.findall(r"(?m)^  ([a-z]+)  +[A-Z]", listing))
        for command, section in sections.items():
            with self.subTest(command):
                usage = read_help("carom-cli", command)
                self.assertEqual(options(section), options(usage))
                for choices in re.findall(r"(?m)^ +(\S+(?: \| \S+)+)$", usage):
                    self.assertIn(f'" {choices.replace(" ", "")}"', page)
