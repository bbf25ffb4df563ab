#!/usr/bin/env python3
"""Keeps the translations in step with the sources.

update   brings the catalogue of each language in LINGUAS up to date, or starts it
check    fails on a missing, untranslated, fuzzy or malformed string in any of them
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

PO = Path(__file__).resolve().parent
ROOT = PO.parent
SOURCES = ("src/**/*.[ch]", "ui/**/*.ui", "data/*.in")
LESSON_KEYS = ("title", "aim", "question", "point", "name")
PROBLEM_KEYS = ("title", "statement")
KEYWORDS = ("_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3", "g_dpgettext2:2c,3")
# Strings given to these are checked as formats even where xgettext would not guess so.
FORMATS = ("_:1:pass-c-format", "N_:1:pass-c-format", "C_:2:pass-c-format",
           "g_strdup_printf:1:c-format", "g_string_append_printf:2:c-format",
           "g_set_error:4:c-format", "g_print:1:c-format", "g_printerr:1:c-format")


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=ROOT, check=True)


def lesson_strings(lesson: Path) -> str:
    """A lesson's words as C, which xgettext reads; it has no reader for JSON."""
    found: list[tuple[str, object]] = []
    json.loads(lesson.read_bytes(), object_pairs_hook=found.extend)
    keys = PROBLEM_KEYS if lesson.parent.name == "problems" else LESSON_KEYS
    return "".join(f"/* Translators: The {key} of a lesson. */\n/* xgettext:no-c-format */\n"
                   f"N_({json.dumps(text, ensure_ascii=False)});\n"
                   for key, text in found if key in keys and text)


def extract(scratch: Path) -> Path:
    files = [path.relative_to(ROOT) for pattern in SOURCES for path in sorted(ROOT.glob(pattern))]
    template = scratch / "carom.pot"
    xgettext = ["xgettext", "--from-code=UTF-8", "--add-comments=Translators:", "--force-po",
                "--add-location=file", "--package-name=carom", f"--output={template}",
                "--copyright-holder=The Carom contributors",
                *(f"--keyword={keyword}" for keyword in KEYWORDS),
                *(f"--flag={flag}" for flag in FORMATS)]
    run(*xgettext, *files)

    for lesson in sorted(ROOT.glob("data/lessons/**/*.carom")):
        name = lesson.relative_to(ROOT)
        (scratch / name).parent.mkdir(parents=True, exist_ok=True)
        (scratch / name).write_text(lesson_strings(lesson), encoding="utf-8")
        run(*xgettext, "--join-existing", "--language=C", f"--directory={scratch}", name)
    return template


def update(catalogue: Path, template: Path) -> None:
    if not catalogue.exists():
        run("msginit", "--no-translator", f"--locale={catalogue.stem}.UTF-8", "-i", template,
            "-o", catalogue)
    run("msgmerge", "--quiet", "--update", "--backup=none", "--previous", "--add-location=file",
        catalogue, template)
    run("msgattrib", "--no-obsolete", "-o", catalogue, catalogue)
    run("msgfmt", "--statistics", "-o", "/dev/null", catalogue)


def check(catalogue: Path, template: Path) -> None:
    run("msgcmp", "--no-fuzzy-matching", catalogue, template)
    # The sources say which strings are formats, whatever the catalogue's own flags say.
    merged = template.with_name(catalogue.name)
    run("msgmerge", "--quiet", "--no-fuzzy-matching", "-o", merged, catalogue, template)
    run("msgcmp", merged, template)
    run("msgfmt", "--check", "-o", "/dev/null", merged)


def main() -> None:
    action = {("update",): update, ("check",): check}.get(tuple(sys.argv[1:]))
    if action is None:
        sys.exit(__doc__)
    lines = (PO / "LINGUAS").read_text(encoding="utf-8").splitlines()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            template = extract(Path(scratch))
            for language in (word for line in lines for word in line.partition("#")[0].split()):
                action(PO / f"{language}.po", template)
        except subprocess.CalledProcessError as error:
            sys.exit(f"{error.cmd[0]} failed; see Translations in docs/testing.md")


if __name__ == "__main__":
    main()
