#!/usr/bin/python3
"""Times Carom and an empty libadwaita window from launch to first frame, in turns.

Usage: launch.py FIRST_FRAME_MODULE EMPTY_WINDOW CAROM    Fails if Carom misses the goal.
"""

import os
import statistics
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "window"))
from harness import Desktop

GOAL = 1.5
TURNS = 15
RENDERERS = {"default": {}, "cairo": {"GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable"}}


def time_launch(program: str, environment: dict[str, str]) -> float:
    """In milliseconds."""
    began = time.monotonic_ns() / 1000
    painted = int(subprocess.check_output([program], env=environment, timeout=60))
    return (painted - began) / 1000


def main(module: str, *programs: str) -> int:
    met = True
    print(f"{'renderer':>8} {'empty, ms':>10} {'Carom, ms':>10} {'ratio':>6}")
    with closing(Desktop(1920, 1080)) as desktop:
        for renderer, choice in RENDERERS.items():
            environment = desktop.environment | choice | {
                "LD_PRELOAD": module, "GSETTINGS_BACKEND": "memory", "ADW_DISABLE_PORTAL": "1"}
            turns = [[time_launch(program, environment) for program in programs]
                     for _ in range(1 + TURNS)][1:]  # The first turn fills the caches.
            empty, carom = map(statistics.median, zip(*turns))
            print(f"{renderer:>8} {empty:10.0f} {carom:10.0f} {carom / empty:6.2f}", flush=True)
            met &= carom / empty <= GOAL
    return not met


if __name__ == "__main__":
    sys.exit(main(*map(os.path.abspath, sys.argv[1:])))
