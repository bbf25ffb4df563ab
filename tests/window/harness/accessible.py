"""The accessible tree, read over AT-SPI as a screen reader reads it.

The calls go straight to the bus: libatspi caches, and can serve only one desktop in a process.
"""

from __future__ import annotations

import math
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
PROPERTIES = "org.freedesktop.DBus.Properties"
ACCESSIBLE = ATSPI + "Accessible"
OF_ACCESSIBLE = GLib.Variant("(s)", (ACCESSIBLE,))
IN_WINDOW = GLib.Variant("(u)", (Atspi.CoordType.WINDOW,))
TIMEOUT_MS = 120_000
LONGEST_SIDE = 1_000_000

Name = str | re.Pattern


@dataclass(eq=False)
class Node:
    """A widget as it was when the tree was read; its text and value are read when asked for."""

    tree: Tree = field(repr=False)
    path: str = field(repr=False)
    parent: Node | None = field(repr=False)
    role: str = ""
    name: str = ""
    description: str = ""
    states: frozenset[str] = frozenset()
    extents: tuple[int, int, int, int] | None = None  # x, y, width, height in its window
    children: list[Node] = field(default_factory=list, repr=False)

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator[Node]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def find_all(self, name: Name | None = None, role: str | None = None,
                 state: str | None = None) -> list[Node]:
        """A name is the whole accessible name, or a compiled pattern to search it for."""
        def is_named(node: Node) -> bool:
            return bool(name.search(node.name)) if isinstance(name, re.Pattern) \
                else name in (None, node.name)

        return [node for node in self.walk()
                if is_named(node) and role in (None, node.role) and state in {None, *node.states}]

    def names(self) -> list[str]:
        """Every name from here down, in reading order."""
        return [node.name for node in self.walk() if node.name]

    def dump(self, indent: str = "") -> str:
        states = self.states - {"visible", "showing", "sensitive", "horizontal", "vertical"}
        line = f"{indent}{self.role} {self.name!r} {self.extents or ''} {' '.join(sorted(states))}\n"
        if self.role in ("panel", "filler") and not self.name:
            return "".join(child.dump(indent) for child in self.children)
        return line + "".join(child.dump(indent + "  ") for child in self.children)

    @property
    def window(self) -> Node:
        return self.parent.window if self.parent and self.parent.parent else self

    @property
    def is_behind(self) -> bool:
        """Of a window: whether a newer one is open."""
        return self.parent is None or self is not self.parent.children[-1]

    @property
    def has_moved(self) -> bool:
        """Since the tree was read."""
        return self.extents != self.tree.call(self.path, ATSPI + "Component", "GetExtents", "(u)",
                                              Atspi.CoordType.WINDOW)

    @property
    def is_covered(self) -> bool:
        """Whether a click on its middle would reach another widget of its window."""
        x, y, width, height = self.extents
        _, path = self.tree.call(self.window.path, ATSPI + "Component", "GetAccessibleAtPoint",
                                 "(iiu)", x + width // 2, y + height // 2, Atspi.CoordType.WINDOW)
        return any(node.path == path and self not in (node, *node.ancestors())
                   for node in self.window.walk())

    @property
    def text(self) -> str:
        length = self.read_property("Text", "CharacterCount")
        return self.tree.call(self.path, ATSPI + "Text", "GetText", "(ii)", 0, length)

    @text.setter
    def text(self, text: str) -> None:
        self.tree.call(self.path, ATSPI + "EditableText", "SetTextContents", "(s)", text)

    @property
    def value(self) -> float:
        return self.read_property("Value", "CurrentValue")

    def read_property(self, interface: str, name: str) -> Any:
        return self.tree.call(self.path, PROPERTIES, "Get", "(ss)", ATSPI + interface, name)


class Tree:
    def __init__(self, bus_address: str) -> None:
        self.bus = Gio.DBusConnection.new_for_address_sync(
            bus_address, Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION, None, None)
        self.peer = ""
        self.unanswered = 0
        self.roles: dict[str, str] = {}  # by path; a role never changes
        self.announcements: list[str] = []
        self.new_focus: str | None = None
        self.bus.signal_subscribe(None, ATSPI + "Event.Object", "Announcement", None, None, 0,
                                  lambda *signal: self.announcements.append(signal[-1][3]))
        self.bus.signal_subscribe(None, ATSPI + "Event.Object", "StateChanged", None, "focused", 0,
                                  self.note_focus)

    def note_focus(self, _bus: object, _peer: str, path: str, *signal: Any) -> None:
        if signal[-1][1]:
            self.new_focus = path

    @property
    def gtk_version(self) -> tuple[int, ...]:
        version = self.call(ROOT, PROPERTIES, "Get", "(ss)", ATSPI + "Application", "Version")
        return tuple(map(int, version.split(".")))

    def close(self) -> None:
        self.bus.close_sync(None)

    def attach(self) -> bool:
        """Finds the program on the bus, once it has announced itself."""
        self.peer = ATSPI + "Registry"
        programs = self.call(ROOT, ACCESSIBLE, "GetChildren", "()")
        if programs:
            self.peer = programs[-1][0]
        return bool(programs) and bool(self.windows())

    def call(self, path: str, interface: str, method: str, signature: str, *values: object) -> Any:
        return self.bus.call_sync(self.peer, path, interface, method,
                                  GLib.Variant(signature, values), None, 0, TIMEOUT_MS, None)[0]

    def read(self, depth: float = math.inf) -> Node:
        """What is laid out now. Calls overlap, or a playing window would answer one a frame."""
        root = Node(self, ROOT, None)
        self.request(root, depth)
        context = GLib.MainContext.default()
        while self.unanswered:
            context.iteration(True)
        prune(root)
        return root

    def windows(self) -> list[Node]:
        """The windows without their contents, oldest first."""
        return self.read(depth=1).children

    def focus_after(self, action: Callable[[], None]) -> str | None:
        """The path of the widget to which an action moves the focus, if it does so soon."""
        self.new_focus = None
        action()
        deadline = time.monotonic() + 0.5
        while self.new_focus is None and time.monotonic() < deadline:
            if not GLib.MainContext.default().iteration(False):
                time.sleep(0.005)
        self.windows()  # The focus may have been handed on.
        return self.new_focus

    def ask(self, node: Node, interface: str, method: str, arguments: GLib.Variant | None,
            take: Callable[[GLib.Variant], None]) -> None:
        """The answer is left packed, since PyGObject unpacks more slowly than GTK answers."""
        def answer(bus: Gio.DBusConnection, result: Gio.AsyncResult) -> None:
            self.unanswered -= 1
            try:
                reply = bus.call_finish(result)
            except GLib.Error:
                return  # The widget has gone, or is a page, which has no extents.
            take(reply.get_child_value(0))

        self.unanswered += 1
        self.bus.call(self.peer, node.path, interface, method, arguments, None, 0, TIMEOUT_MS, None,
                      answer)

    def request(self, node: Node, depth: float) -> None:
        """Answers come in the order of the calls."""
        def take_extents(extents: GLib.Variant) -> None:
            node.extents = tuple(extents.get_child_value(i).get_int32() for i in range(4))

        def take_properties(properties: GLib.Variant) -> None:
            # GTK 4.8 also lists a stack's other pages and closed revealers, which have no size.
            # GTK 4.22 gives those pages whatever size was in its memory.
            if node.extents and not all(0 < side < LONGEST_SIDE for side in node.extents[2:]):
                return
            node.name = properties.lookup_value("Name").get_string()
            node.description = properties.lookup_value("Description").get_string()
            self.ask(node, ACCESSIBLE, "GetState", None, take_states)
            if node.path not in self.roles:
                self.ask(node, ACCESSIBLE, "GetRole", None, take_role)
            if depth > 0 and properties.lookup_value("ChildCount").get_int32() > 0:
                self.ask(node, ACCESSIBLE, "GetChildren", None, take_children)

        def take_states(words: GLib.Variant) -> None:
            low, high = (words.get_child_value(i).get_uint32() for i in range(2))
            node.states = name_states(low | high << 32)
            node.role = self.roles.get(node.path, "")

        def take_role(role: GLib.Variant) -> None:
            node.role = self.roles[node.path] = Atspi.role_get_name(role.get_uint32())

        def take_children(children: GLib.Variant) -> None:
            node.children = [
                Node(self, children.get_child_value(i).get_child_value(1).get_string(), node)
                for i in range(children.n_children())]
            for child in node.children:
                self.request(child, depth - 1)

        self.ask(node, ATSPI + "Component", "GetExtents", IN_WINDOW, take_extents)
        self.ask(node, PROPERTIES, "GetAll", OF_ACCESSIBLE, take_properties)


@cache
def name_states(bits: int) -> frozenset[str]:
    return frozenset(Atspi.StateType(bit).value_nick
                     for bit in range(Atspi.StateType.LAST_DEFINED) if bits >> bit & 1)


def prune(node: Node) -> None:
    """Drops what has no size, or went away while it was read."""
    node.children = [child for child in node.children if child.role]
    for child in node.children:
        prune(child)
