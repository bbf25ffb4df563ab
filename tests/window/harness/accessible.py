"""The accessible tree, read over AT-SPI as a screen reader reads it.

The calls go straight to the bus: libatspi caches, and can serve only one desktop in a process.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, Gio, GLib

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
PROPERTIES = "org.freedesktop.DBus.Properties"
ACCESSIBLE = ATSPI + "Accessible"
NAME = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))
DESCRIPTION = GLib.Variant("(ss)", (ACCESSIBLE, "Description"))
IN_WINDOW = GLib.Variant("(u)", (Atspi.CoordType.WINDOW,))
TIMEOUT_MS = 120_000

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
        self.announcements: list[str] = []
        self.bus.signal_subscribe(None, ATSPI + "Event.Object", "Announcement", None, None, 0,
                                  lambda *signal: self.announcements.append(signal[-1][3]))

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
        return bool(programs) and bool(self.read().children)

    def call(self, path: str, interface: str, method: str, signature: str, *values: object) -> Any:
        return self.bus.call_sync(self.peer, path, interface, method,
                                  GLib.Variant(signature, values), None, 0, TIMEOUT_MS, None)[0]

    def read(self) -> Node:
        """What is laid out now. Calls overlap, or a playing window would answer one a frame."""
        root = Node(self, ROOT, None)
        self.request(root)
        while self.unanswered:
            GLib.MainContext.default().iteration(True)
        prune(root)
        return root

    def ask(self, node: Node, interface: str, method: str, arguments: GLib.Variant | None,
            take: Callable[[Any], None]) -> None:
        def answer(bus: Gio.DBusConnection, result: Gio.AsyncResult) -> None:
            self.unanswered -= 1
            try:
                take(bus.call_finish(result)[0])
            except GLib.Error:
                pass  # The widget has gone, or is a page, which has no extents.

        self.unanswered += 1
        self.bus.call(self.peer, node.path, interface, method, arguments, None, 0, TIMEOUT_MS, None,
                      answer)

    def request(self, node: Node) -> None:
        def take_children(children: list[tuple[str, str]]) -> None:
            # GTK 4.8 also lists a stack's other pages and closed revealers, which have no size.
            if node.extents is None or min(node.extents[2:]) > 0:
                node.children = [Node(self, path, node) for _, path in children]
                self.request_details(node)
                for child in node.children:
                    self.request(child)

        self.ask(node, ATSPI + "Component", "GetExtents", IN_WINDOW,
                 partial(setattr, node, "extents"))
        self.ask(node, ACCESSIBLE, "GetChildren", None, take_children)

    def request_details(self, node: Node) -> None:
        self.ask(node, PROPERTIES, "Get", NAME, partial(setattr, node, "name"))
        self.ask(node, PROPERTIES, "Get", DESCRIPTION, partial(setattr, node, "description"))
        self.ask(node, ACCESSIBLE, "GetState", None,
                 lambda words: setattr(node, "states", name_states(words[0] | words[1] << 32)))
        self.ask(node, ACCESSIBLE, "GetRole", None,
                 lambda role: setattr(node, "role", Atspi.role_get_name(role)))


@cache
def name_states(bits: int) -> frozenset[str]:
    return frozenset(Atspi.StateType(bit).value_nick
                     for bit in range(Atspi.StateType.LAST_DEFINED) if bits >> bit & 1)


def prune(node: Node) -> None:
    """Drops what has no size, or went away while it was read."""
    node.children = [child for child in node.children if child.role]
    for child in node.children:
        prune(child)
