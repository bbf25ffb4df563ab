"""The base class of window tests."""

import unittest
from typing import Any

from .program import BUILD, Carom


class WindowTest(unittest.TestCase):
    maxDiff = None

    def launch(self, *arguments: object, **options: Any) -> Carom:
        """Starts Carom. When the test ends, it fails if the program crashed or warned."""
        app = self.enterContext(Carom(*arguments, **options))
        self.addCleanup(self.keep_last_screen, app)
        return app

    def keep_last_screen(self, app: Carom) -> None:
        app.desktop.save_screen(BUILD / "screenshots" / f"{self.id()}.png")
