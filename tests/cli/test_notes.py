"""A teacher's notes go into nothing that is handed out."""

import json
import re
import subprocess

from carom_cli import CliTest, opening

LESSON = opening(title="Trolleys", lesson={"question": "Which wins?", "point": "Neither."})
PROBLEM = {"format": 2, "title": "Trolleys",
           "problem": {"kind": "stick", "m1": "1", "m2": "3", "v1": "4", "v2": "0"}}
WRITTEN = ["text", "latex", "markdown", "json"]


class Notes(CliTest):
    def make(self, command, document):
        """All that the command prints and writes."""
        (self.folder / "given.carom").write_text(json.dumps(document))
        printed = self.text(command.replace("FILE", "given.carom"))
        if command.endswith(".pdf"):
            facts = subprocess.check_output(["pdfinfo", self.folder / "out.pdf"], encoding="utf-8")
            return printed, self.read_pdf("out.pdf"), re.sub(r".*(Date|File size):.*", "", facts)
        return printed, (self.folder / command.split()[-1]).read_bytes() if " -o " in command else None

    def assert_notes_change_nothing(self, document, *commands):
        for command in commands:
            with self.subTest(command):
                self.assertTrue(self.make(command, document | {"notes": "The answer is 1.25 m/s."})
                                == self.make(command, document))

    def test_a_scene(self):
        self.assert_notes_change_nothing(
            LESSON, "page FILE -o out.html", "handout FILE -o out.pdf",
            *(f"render FILE -o out.{ending}" for ending in ("png", "svg", "pdf")),
            *(f"explain FILE --format {name}" for name in WRITTEN),
            *(f"compare FILE --vary masses --format {name}" for name in WRITTEN),
            *(f"run FILE --until 2 --format {name}" for name in ("table", "json", "csv")),
            *(f"impact FILE --format {name}" for name in ("text", "json", "csv")))

    def test_a_problem(self):
        self.assert_notes_change_nothing(
            PROBLEM, "worksheet FILE -o out.pdf", "worksheet FILE -o out.html",
            "page FILE -o out.html", "handout FILE -o out.pdf", "render FILE -o out.svg",
            *(f"explain FILE --format {name}" for name in WRITTEN))
