"""The folders of src/ include and call one another only downwards. A subfolder counts as a folder."""

import os
import re
import subprocess
import unittest
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
BUILD = Path(os.environ.get("CAROM_BUILD", SOURCE.parent / "build"))


def read_rows():
    """Each layer's row, from the list in src/meson.build, which has a line for each."""
    listing = re.search(r"foreach layer : \[(.*?)\]", (SOURCE / "meson.build").read_text(), re.DOTALL)
    return {layer: row for row, line in enumerate(listing[1].splitlines())
            for layer in re.findall(r"'([\w-]+)'", line)}


def read_includes():
    """Pairs of a file and a header that it includes, as paths from src/."""
    return [(file.relative_to(SOURCE), Path(header)) for file in sorted(SOURCE.rglob("*.[ch]"))
            for header in re.findall(r'(?m)^\s*#\s*include "(.+)"', file.read_text(encoding="utf-8"))]


def read_symbols(layer: str, option: str) -> set[str]:
    """The global names that the layer's library defines, or those that it needs."""
    return set(subprocess.check_output(
        ["nm", "--extern-only", "--just-symbols", option, BUILD / "src" / f"lib{layer}.a"],
        text=True).split())


def find_circle(includes):
    """The includes that make up one circle of folders, or none."""
    uses = defaultdict(dict)
    for file, header in includes:
        if file.parent != header.parent:
            uses[file.parent][header.parent] = f"{file} includes {header}"
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return [uses[user][used] for used, user in pairwise(error.args[1])]
    return []


class Layers(unittest.TestCase):
    maxDiff = None

    def test_every_header_is_named_by_its_path_from_src(self):
        folders = {file.parent.relative_to(SOURCE) for file in SOURCE.rglob("*.[ch]")}
        self.assertEqual([f"{file} includes {header}" for file, header in read_includes()
                          if header.parent not in folders], [])

    def test_a_layer_includes_only_lower_ones(self):
        rows = read_rows()
        self.assertEqual(set(rows), {folder.name for folder in SOURCE.iterdir() if folder.is_dir()})
        self.assertEqual([f"{file} includes {header}" for file, header in read_includes()
                          if file.parts[0] != header.parts[0]
                          and rows[header.parts[0]] >= rows[file.parts[0]]], [])

    def test_a_layer_calls_only_lower_ones(self):
        rows = read_rows()
        homes = {name: layer for layer in rows for name in read_symbols(layer, "--defined-only")}
        calls = [(layer, name) for layer in rows
                 for name in sorted(read_symbols(layer, "--undefined-only"))
                 if homes.get(name, layer) != layer]
        self.assertGreater(len(calls), 100)
        self.assertEqual([f"{layer} calls {name} in {homes[name]}" for layer, name in calls
                          if rows[homes[name]] >= rows[layer]], [])

    def test_no_circle_joins_two_folders(self):
        self.assertEqual(find_circle(read_includes()), [])

    def test_a_circle_through_subfolders_would_be_found(self):
        includes = [(Path(file), Path(header)) for file, header in
                    [("a/x.c", "a/b/y.h"), ("a/b/y.c", "a/c/z.h"), ("a/c/z.c", "a/x.h")]]
        self.assertEqual(len(find_circle(includes)), 3)
        self.assertEqual(find_circle(includes[1:]), [])
