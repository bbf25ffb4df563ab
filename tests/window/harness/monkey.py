"""A user who tries everything in no order. Its targets come from the accessible tree."""

import re
import string
from collections import Counter
from contextlib import suppress
from itertools import chain
from pathlib import Path
from random import Random
from subprocess import CalledProcessError

from gi.repository import GLib

from .accessible import Node
from .program import FILE_CHOOSER, Carom, Point

LESSON_KEYS = ["Right", "Right", "Right", "ctrl+Right", "ctrl+Right", "space", "Left", "Next"]
OTHER_KEYS = [
    *string.ascii_lowercase, *string.digits, *(f"F{n}" for n in range(1, 12)),
    *(f"ctrl+{key}" for key in [*string.ascii_lowercase, "Left", "plus", "minus", "0", "question"]),
    *(f"ctrl+shift+{key}" for key in "cczzs"), *(f"alt+{n}" for n in "1122334455"),
    *["Escape", "Tab", "Return", "Home", "ctrl+z"] * 4, "shift+Tab", "Up", "Down", "Prior", "End",
    "Delete", "BackSpace", "Menu", "period", "comma", "plus", "minus", "shift+F5", "shift+Left",
    "shift+Right"]
# None of these leads out of a folder, should one stray into a file chooser.
TEXTS = ["", "0", "1", "2", "3", "-2", "0.5", "0.25", "1,5", "1/3", "1/0", "45", "90", "200", "1e-9",
         "1e308", "-1e-320", "nan", "250 g", "36 km/h", "5@30", "(3, 4)", "?", "50%", "wall", "B",
         "<b>&amp;", "%s%n", "$\\frac{_^#", "球", "9" * 40, "m", "3m", "2u", "-u", "e", "k", "e < 1", "v > 0",
         "6i+2j", "u@theta", "3@?", "sqrt(2)", "m^99", "1/(e-e)", "0.48 +- 0.02"]
CONTAINERS = {"frame", "dialog", "scroll pane"}


def kind_of(node: Node) -> str:
    """Widgets that differ only in their numbers are one kind, as are all formulas."""
    return node.role if node.role == "math" else \
        f"{node.role} {re.sub(r'[−0-9.,]+', '#', node.name)[:60]}"


def is_control(node: Node) -> bool:
    return bool(node.extents) and "sensitive" in node.states and node.role not in CONTAINERS \
        and ("focusable" in node.states or "menu item" in node.role)


class Monkey:
    """The same seed makes the same choices from the same screens."""

    def __init__(self, app: Carom, seed: int) -> None:
        self.app, self.seed = app, seed
        app.may_quit = True
        self.uses: Counter[str] = Counter()
        self.shunned: set[str] = set()
        self.log: list[str] = []

    def shun_what_is_shown(self) -> None:
        """These controls then wait until the others have been used twice."""
        self.shunned = set(map(kind_of, filter(is_control, self.app.tree().walk())))

    def run(self, steps: int) -> None:
        for self.step in range(steps):
            # Each step has its own generator, so that one difference does not shift all the rest.
            self.random = Random(f"{self.seed} {self.step}")
            window = self.app.wait_until(self.window_in_use, "a window to answer")
            with suppress(GLib.Error, CalledProcessError):  # What was seen has gone meanwhile.
                self.act(window)
        self.app.wait_until(self.window_in_use, "a window to answer")

    def note(self, deed: str) -> None:
        self.log.append(f"{self.step}: {deed}")

    def window_in_use(self) -> Node | None:
        """Undoes quitting and minimising, which the monkey is free to do."""
        app = self.app
        windows = app.tree().children
        if app.process.poll() == 0:
            self.note("start again")
            app.start()
        elif window := next(filter(app.window_origin, reversed(windows)), None):
            return window
        else:
            listing = app.desktop.run("xprop", "-root", "_NET_CLIENT_LIST").decode()
            for newest in re.findall("0x[0-9a-f]+", listing)[-1:]:
                app.desktop.xdotool("windowactivate", newest)
        return None

    def act(self, window: Node) -> None:
        if window.find_all(FILE_CHOOSER):
            self.answer_chooser(window)
        elif window.find_all(role="page tab list") and window.find_all(role="tree table"):
            self.press("Escape")  # GTK's print dialog
        elif (luck := self.random.random()) < 0.15:
            self.press(*[self.random.choice(LESSON_KEYS)] * self.random.randint(1, 6))
        elif luck < 0.35 or not (node := self.choose_control(window, luck < 0.45)):
            self.press(self.random.choice(OTHER_KEYS))
        else:
            self.use(node)

    def press(self, *keys: str) -> None:
        self.note("press " + " ".join(keys))
        self.app.press(*keys)

    def answer_chooser(self, chooser: Node) -> None:
        """The chooser is GTK's, and shows the whole disk, so the monkey does not play in it."""
        names = [node.text for node in chooser.find_all(state="editable")]
        if suffix := next((Path(name).suffix for name in names if name), ""):
            paths = [self.app.home / f"step-{self.step}{suffix}"]
        else:
            paths = sorted([*self.app.home.glob("*.carom"), *self.app.home.glob("*.csv")])
        if paths and self.random.random() < 0.7:
            path = self.random.choice(paths)
            self.note(f"choose {path.name}")
            self.app.choose_file(path)
        else:
            self.press("Escape")

    def choose_control(self, window: Node, wants_picture: bool) -> Node | None:
        """One of the least used kind, and in the open menu if there is one."""
        def rank(node: Node) -> tuple[bool, float]:
            luck = Random(f"{self.seed} {self.step} {node.role} {node.name}").random()
            kind = kind_of(node)
            return (wants_picture and node.role != "image",
                    self.uses[kind] + 2 * (kind in self.shunned) + 1.5 * luck)

        controls = sorted(filter(is_control, window.walk()), key=rank)
        popups = self.app.desktop.popups()
        # A popover of fields stays open as they are used, so each is used only twice.
        in_menu = (node for node in controls if self.app.popup_origin(node, popups)
                   and not ("editable" in node.states and self.uses[kind_of(node)] > 1))
        # The tree also holds what is scrolled away, and in GTK 4.8 the views shown earlier.
        _, _, width, height = window.extents
        in_view = (node for node in controls if 0 <= node.extents[0] < width
                   and 0 <= node.extents[1] < height and not node.is_covered)
        return next(chain(in_menu, in_view), None)

    def spot(self, node: Node, spread: float) -> Point | None:
        """A random point, within this share of the node's size around its middle."""
        across, down = (0.5 + spread * (self.random.random() - 0.5) for _ in range(2))
        point = self.app.place(node, across, down)
        return point and tuple(min(max(n, 0), most - 1) for n, most in zip(point, self.app.size))

    def use(self, node: Node) -> None:
        app, luck = self.app, self.random.random()
        is_surface = node.role in ("image", "slider")
        start, end = self.spot(node, 0.9 if is_surface else 0.2), self.spot(node, 1.3)
        if not start or not end:
            return
        self.uses[kind_of(node)] += 1
        by_finger = app.has_touch and self.random.random() < 0.5
        where = f"{node.role} {node.name[:60]!r} at {start[0]:.0f}, {start[1]:.0f}"
        if luck < (0.5 if is_surface else 0.03):
            drag = self.random.choice([app.swipe, app.touch_drag]) if by_finger else app.drag
            self.note(f"{drag.__name__} {where} to {end[0]:.0f}, {end[1]:.0f}")
            drag(start, end)
        elif by_finger:
            self.note(f"tap {where}")
            app.tap(start)
        else:
            odd_clicks = [(1, 2), (3, 1), (4, 3), (5, 3)]  # double, right, wheel up, wheel down
            button, times = self.random.choice(odd_clicks) \
                if luck > (0.7 if is_surface else 0.92) else (1, 1)
            self.note(f"click {where}, button {button}, {times}×")
            app.click(start, button, times)
        if "editable" in node.states:
            text = self.random.choice(TEXTS)
            self.note(f"type {text!r}")
            app.press("ctrl+a", "BackSpace")
            app.type(text)
            self.press(self.random.choice(["Return", "Tab"]))
