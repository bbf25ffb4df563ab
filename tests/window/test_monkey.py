"""No order of keys, clicks, drags and typing makes the program crash, warn or hang.

CAROM_MONKEY_SEEDS lists the seeds, and CAROM_MONKEY_STEPS gives the length of each run.
"""

import os
import subprocess
from random import Random

from harness import Monkey, WindowTest
from harness.program import BUILD
from scenes import write_run

SEEDS = map(int, os.environ.get("CAROM_MONKEY_SEEDS", "0 1").split())
STEPS = int(os.environ.get("CAROM_MONKEY_STEPS", "100"))
DESKTOPS = [
    {},
    {"size": (1024, 768), "touch": True, "dark": True},
    {"size": (1920, 1080), "locale": "de_DE", "language": "en", "animations": True},
    {"size": (1024, 600), "locale": "zh_CN", "text_scale": 1.25},
]
# A link or a file that the program would open in another program opens nothing.
NO_OTHER_PROGRAMS = {"GIO_LAUNCH_DESKTOP": "/bin/true"}


def choose_lesson(seed):
    listing = subprocess.check_output([BUILD / "carom-cli", "lessons"], text=True)
    return Random(seed).choice([line.split("\t")[0] for line in listing.splitlines()])


def start_at_a_problem(app):
    app.restart("--lesson", "three-spheres")


def start_at_a_lab_file(app):
    app.restart(app.home / "carts.csv")


def start_at_a_cushion(app):
    app.restart("--lesson", "slanted-cushion")
    app.press("alt+1")


def start_at_hand_out(app):
    app.press("ctrl+e")
    app.wait_until(lambda: len(app.windows()) == 2, "Hand Out")


# None stays in the lesson. Five starts and four desktops, so twenty seeds in a row make every pair.
STARTS = [None, start_at_a_problem, start_at_a_lab_file, start_at_a_cushion, start_at_hand_out]


class RandomUse(WindowTest):
    def check_seed(self, seed):
        app = self.launch("--lesson", choose_lesson(seed), environment=NO_OTHER_PROGRAMS,
                          **DESKTOPS[seed % len(DESKTOPS)])
        write_run(app.home)
        monkey = Monkey(app, seed)
        if start := STARTS[seed % len(STARTS)]:
            monkey.shun_what_is_shown()  # or it would leave at once, by the header
            start(app)
        replay = (f"CAROM_MONKEY_SEEDS={seed} CAROM_MONKEY_STEPS={STEPS} "
                  "tests/tap.py tests/window/test_monkey.py")
        try:
            monkey.run(STEPS)
        except Exception as error:
            error.add_note("\n".join(["The last steps:", *monkey.log[-25:], f"To replay: {replay}"]))
            raise
        finally:
            log = BUILD / "screenshots" / f"{self.id()}.txt"
            log.parent.mkdir(exist_ok=True)
            log.write_text("\n".join([replay, *monkey.log, ""]))
        self.assertGreaterEqual(len(monkey.uses), min(STEPS // 5, 40), "The monkey got stuck.")


for each in SEEDS:
    setattr(RandomUse, f"test_seed_{each}", lambda self, seed=each: self.check_seed(seed))
