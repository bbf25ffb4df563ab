"""Carom on a private desktop, with the hands and eyes of a user."""

from __future__ import annotations

import os
import re
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from subprocess import CalledProcessError
from typing import TypeVar

from gi.repository import GLib

from .accessible import Name, Node, Tree
from .desktop import Desktop
from .touch import BEGIN, END, UPDATE

BUILD = Path(os.environ.get("CAROM_BUILD") or Path(__file__).resolve().parents[3] / "build").resolve()
PROGRAM = os.environ.get("CAROM_PROGRAM") or BUILD / "carom"
LEAK_CHECK = os.environ.get("CAROM_LEAK_CHECK")
PRELOADS = [*filter(None, [LEAK_CHECK]), *map(str, BUILD.glob("tests/window/libtrue-bounds.so"))]
PATIENCE = float(os.environ.get("CAROM_PATIENCE", "60"))
FAULT = re.compile(r"(WARNING|CRITICAL|ERROR) \*\*|Sanitizer|runtime error:")
FILE_CHOOSER = re.compile("^(GtkFileChooserWidget|Grid View)$")  # in old GTK, and in new

T = TypeVar("T")
Point = tuple[float, float]
Target = Name | Node | Point


def path_between(start: Point, end: Point, steps: int) -> list[Point]:
    return [(start[0] + (end[0] - start[0]) * step / steps,
             start[1] + (end[1] - start[1]) * step / steps) for step in range(1, steps + 1)]


class Carom:
    """A context manager. Leaving it raises if the program crashed, warned or was reported."""

    def __init__(self, *arguments: object, size: tuple[int, int] = (1366, 768), scale: int = 1,
                 maximise: bool = True, dark: bool = False, high_contrast: bool = False,
                 text_scale: float = 1, animations: bool = False, locale: str = "C",
                 language: str = "", touch: bool = False,
                 environment: dict[str, str] | None = None) -> None:
        self.size, self.scale, self.maximise, self.has_touch = size, scale, maximise, touch
        self.may_quit = False
        with ExitStack() as self.cleanup:
            self.desktop = Desktop(size[0] * scale, size[1] * scale, touch)
            self.cleanup.callback(self.desktop.close)
            self.home = self.desktop.home
            self.log = self.home / ".run" / "log"
            self.accessible = Tree(self.desktop.bus_address)
            self.cleanup.callback(self.accessible.close)

            settings = self.home / ".config" / "gtk-4.0" / "settings.ini"
            settings.parent.mkdir(parents=True)
            settings.write_text(
                "[Settings]\ngtk-font-name=Cantarell 11\ngtk-cursor-blink=0\n"
                "gtk-recent-files-max-age=-1\n"  # GTK 4.8 leaks whenever it drops old entries.
                "gtk-print-backends=file\ngtk-print-preview-command=true\n"  # Nothing gets to paper.
                f"gtk-enable-animations={animations:d}\n")
            # X's own resource wins over GTK's setting.
            self.desktop.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s",
                             "-set", "RESOURCE_MANAGER", f"Xft.dpi: {round(96 * text_scale)}")
            # Without a compositor GTK draws a thick frame that no desktop shows.
            settings.with_name("gtk.css").write_text(
                "window.solid-csd.maximized { padding: 0; border: none; box-shadow: none; }")
            self.environment = self.desktop.environment | {
                "G_DEBUG": "fatal-warnings", "G_SLICE": "always-malloc",
                "GDK_BACKEND": "x11", "GSK_RENDERER": "cairo",
                "GDK_DEBUG": "gl-disable", "GDK_DISABLE": "gl",  # for old GTK, and for new
                "GDK_SCALE": str(scale), "GSETTINGS_BACKEND": "keyfile", "GIO_USE_VFS": "local",
                "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
                "ADW_DEBUG_HIGH_CONTRAST": f"{high_contrast:d}", "ADW_DISABLE_PORTAL": "1",
                "LOCPATH": str(BUILD / "tests" / "locales"), "LC_ALL": f"{locale}.UTF-8",
                "LANGUAGE": language,
            } | (environment or {})
            self.start(*arguments)
            self.cleanup = self.cleanup.pop_all()

    def __enter__(self) -> Carom:
        return self

    def __exit__(self, *_: object) -> None:
        with self.cleanup:
            self.tree()  # Lets the program deal with the last input.
            self.check_health()
            if LEAK_CHECK and self.should_run:
                self.process.send_signal(signal.SIGUSR1)
                self.wait_for_exit()

    # Starting and stopping

    def start(self, *arguments: object) -> None:
        """Starts the program, again after kill() or quit(), and waits for its window."""
        preload = ["env", "LD_PRELOAD=" + ":".join(PRELOADS),
                   "ASAN_OPTIONS=verify_asan_link_order=0:" + os.environ.get("ASAN_OPTIONS", "")]
        with self.log.open("a") as log:
            self.process = self.desktop.start(*preload, PROGRAM, *arguments, env=self.environment,
                                              stdout=log, stderr=log)
        self.should_run = True
        self.wait_until(self.accessible.attach, "the program")
        self.wait_for_keyboard()
        if self.maximise and len(self.windows()) == 1:
            self.press("super+F12")
            self.wait_until(lambda: self.windows()[0].extents[2] >= self.size[0],
                            "the window to fill the screen")

    def kill(self) -> None:
        """Ends the program as a power cut would."""
        self.check_health()
        self.should_run = False
        self.process.kill()
        self.process.wait()

    def restart(self, *arguments: object) -> None:
        self.kill()
        self.start(*arguments)

    def quit(self) -> None:
        self.press("ctrl+q")
        self.wait_for_exit()

    def wait_for_exit(self) -> None:
        self.should_run = False
        self.wait_until(lambda: self.process.poll() is not None, "the program to exit")
        self.check_health()
        assert self.process.returncode == 0, f"exit status {self.process.returncode}"

    def check_health(self) -> None:
        status = self.process.poll()
        died = self.should_run and status is not None and not (self.may_quit and status == 0)
        if FAULT.search(self.output()):
            time.sleep(1)  # A report may be half written.
        elif not died:
            return
        raise AssertionError(f"The program failed (status {self.process.poll()}):\n{self.output()}")

    def output(self) -> str:
        return self.log.read_text(errors="replace")

    # Looking

    def tree(self) -> Node:
        return self.accessible.read()

    def windows(self) -> list[Node]:
        """The windows, oldest first. Their contents are left out, which makes this quick."""
        return self.accessible.windows()

    def wait_until(self, condition: Callable[[], T], what: str = "a condition") -> T:
        """Returns the condition's first true value."""
        deadline = time.monotonic() + PATIENCE
        while True:
            self.check_health()
            try:
                if result := condition():
                    return result
            except (GLib.Error, CalledProcessError):
                pass  # A widget or a window went away between two calls.
            if time.monotonic() > deadline:
                raise AssertionError(f"Gave up waiting for {what}. On screen:\n{self.tree().dump()}")
            time.sleep(0.1)

    def find(self, name: Name | None = None, role: str | None = None,
             state: str | None = None) -> Node:
        """Waits for a match. Of several, prefers the newest window's, then one that takes focus."""
        nodes = self.wait_until(lambda: self.tree().find_all(name, role, state),
                                f"name {name!r}, role {role!r}, state {state!r}")
        return max(nodes, key=lambda node: (not node.window.is_behind, "focusable" in node.states))

    def wait_for_keyboard(self) -> None:
        self.wait_until(lambda: any(map(self.window_origin, self.windows()[-1:])),
                        "the newest window to take the keyboard")

    def front_window(self) -> Node:
        """Waits until the newest window or dialog has the keyboard."""
        self.wait_for_keyboard()
        return self.tree().children[-1]

    def wait_gone(self, name: Name | None = None, role: str | None = None,
                  state: str | None = None) -> None:
        self.wait_until(lambda: not self.tree().find_all(name, role, state),
                        f"name {name!r}, role {role!r}, state {state!r} to go")

    def wait_text(self, name: Name, text: str) -> None:
        self.wait_until(lambda: self.find(name).text == text, f"{name!r} to hold {text!r}")

    def wait_announced(self, words: str) -> None:
        """Waits until a screen reader is told something with these words, which takes GTK 4.14."""
        def is_announced() -> bool:
            self.tree()
            return any(words in message for message in self.accessible.announcements)

        self.wait_until(is_announced, f"{words!r} to be announced")

    def still_pixels(self) -> bytes:
        """The screen once it has stopped changing, or as it is if it plays on."""
        latest = b""
        for _ in range(10):
            self.tree()
            previous, latest = latest, self.desktop.pixels()
            if previous == latest:
                break
            time.sleep(0.2)
        return latest

    def screenshot(self, path: Path | str) -> None:
        self.still_pixels()
        self.desktop.save_screen(Path(path).resolve())

    def point(self, target: Target, across: float = 0.5, down: float = 0.5) -> Point:
        """Where on the screen a widget is, at these fractions of its width and height."""
        if isinstance(target, tuple):
            return target
        sighting: tuple[Node, Point] | None = None

        def settled() -> Point | None:
            nonlocal sighting
            earlier, sighting = sighting, None
            if earlier and self.place(earlier[0], across, down) == earlier[1] and \
                    (earlier[0] is target or not earlier[0].has_moved):
                return earlier[1]
            node = target if isinstance(target, Node) else self.find(target, state="sensitive")
            if point := self.place(node, across, down):
                sighting = node, point
            return None

        return self.wait_until(settled, f"{target!r} to stand still in the front window")

    def place(self, node: Node, across: float, down: float) -> Point | None:
        """As point(), but at once: None unless the node is in a popover or the front window."""
        x, y, width, height = node.extents
        origin = self.popup_origin(node, self.desktop.popups()) or self.window_origin(node.window)
        return origin and (origin[0] + x + across * width, origin[1] + y + down * height)

    def popup_origin(self, node: Node, popups: list[tuple[int, ...]]) -> Point | None:
        """GTK reports a popover's size, but not where it is. X knows both."""
        for left, top, *size in ([n / self.scale for n in popup] for popup in popups):
            for ancestor in node.ancestors():
                if ancestor.extents and list(ancestor.extents[2:]) == size:
                    return left - ancestor.extents[0], top - ancestor.extents[1]
        return None

    def window_origin(self, window: Node) -> Point | None:
        """Where the window is, if it has the keyboard. Its extents leave out an even frame."""
        left, top, width, height = (n / self.scale for n in self.desktop.active_window())
        frame = (width - window.extents[2]) / 2
        is_same = 0 <= frame == (height - window.extents[3]) / 2
        return (left + frame, top + frame) if is_same else None

    # Acting

    def press(self, *keys: str) -> None:
        """Keys as xdotool names them: "space", "Right", "ctrl+shift+s"."""
        self.desktop.xdotool("key", *keys)

    def type(self, text: str) -> None:
        for plain, other in re.findall(r"([\0-\x7f]+)|(.)", text):
            if plain:
                self.desktop.xdotool("type", "--", plain)
            else:  # xdotool would remap a key, too briefly for a busy program.
                self.press("ctrl+shift+u", *f"{ord(other):x}", "space")

    def hover(self, target: Target) -> None:
        x, y = self.point(target)
        self.desktop.xdotool("mousemove", round(x * self.scale), round(y * self.scale))

    def click(self, target: Target, button: int = 1, times: int = 1) -> None:
        """Buttons 4 and 5 turn the wheel up and down."""
        self.hover(target)
        self.desktop.xdotool("click", "--repeat", times, "--delay", 30, button)

    def drag(self, start: Target, end: Target, release: bool = True) -> None:
        first, last = self.point(start), self.point(end)
        self.hover(first)
        self.desktop.xdotool("mousedown", 1)
        for point in path_between(first, last, 4):
            self.hover(point)
            self.tree()  # GTK merges the motions that it finds waiting.
        if release:
            self.release()

    def release(self) -> None:
        self.desktop.xdotool("mouseup", 1)

    def touch(self, phase: int, point: Point) -> None:
        self.desktop.touch_screen.touch(phase, point[0] * self.scale, point[1] * self.scale)

    def tap(self, target: Target, hold: float = 0) -> None:
        """Holding for a second makes a long press."""
        point = self.point(target)
        self.touch(BEGIN, point)
        time.sleep(hold)
        self.touch(END, point)

    def swipe(self, start: Target, end: Target) -> None:
        """A flick of a tenth of a second, which leaves the screen still moving."""
        first, last = self.point(start), self.point(end)
        self.touch(BEGIN, first)
        for point in path_between(first, last, 10):
            time.sleep(0.01)
            self.touch(UPDATE, point)
        self.touch(END, last)

    def touch_drag(self, start: Target, end: Target, release: bool = True) -> None:
        """A slow drag, which comes to rest before the finger lifts."""
        first, self.finger = self.point(start), self.point(end)
        self.touch(BEGIN, first)
        for point in path_between(first, self.finger, 4):
            self.touch(UPDATE, point)
            self.tree()  # GTK merges the motions that it finds waiting.
        time.sleep(0.2)
        self.touch(UPDATE, self.finger)
        if release:
            self.lift()

    def lift(self) -> None:
        self.touch(END, self.finger)

    def fill(self, name: Name, text: str) -> None:
        """Types over a field's text, and leaves it unconfirmed."""
        self.click(self.find(name, state="editable"))
        self.press("ctrl+a", "BackSpace")
        self.type(text)

    def tab_to(self, name: Name) -> None:
        """Reaches a control by keyboard alone."""
        tree = self.tree()
        for _ in range(200):
            goal = [inner for node in tree.find_all(name) if node.role not in ("frame", "dialog")
                    for inner in node.walk()]
            if any("focused" in node.states for node in goal):
                return
            elsewhere = {node.path for node in tree.walk() if node not in goal}
            if self.accessible.focus_after(lambda: self.press("Tab")) not in elsewhere:
                tree = self.tree()
        raise AssertionError(f"Tab does not reach {name!r}")

    def choose_file(self, path: Path | str) -> None:
        """Answers the file chooser that is opening, to open or to save."""
        chooser = self.find(FILE_CHOOSER).window.path
        self.wait_for_keyboard()
        self.press("ctrl+l")
        field = self.wait_until(lambda: next((node for node in self.tree().children[-1].walk()
                                              if {"editable", "focused"} <= node.states), None),
                                "the field for the path")
        field.text = str(path)  # Typing would race with the chooser's completion.
        self.still_pixels()
        self.press("Return")
        self.wait_until(lambda: all(window.path != chooser for window in self.windows()),
                        "the chooser to close")
        if not self.may_quit:  # Saving can be the last thing that the program does.
            self.wait_for_keyboard()
