"""Drives the real window on a private desktop. See docs/testing.md."""

from .accessible import Node
from .case import WindowTest
from .desktop import Desktop
from .monkey import Monkey
from .program import Carom

__all__ = ["Carom", "Desktop", "Monkey", "Node", "WindowTest"]
