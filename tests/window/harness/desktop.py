"""A private desktop: an X server, a window manager, a message bus and a home folder."""

import os
import re
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from .touch import TouchScreen

HERE = Path(__file__).resolve().parent
INHERITED = ("PATH", "XDG_DATA_DIRS", "FONTCONFIG_PATH", "ASAN_OPTIONS", "LSAN_OPTIONS",
             "UBSAN_OPTIONS")
X_OPTIONS = ("-displayfd", "1", "-nolisten", "tcp", "-noreset", "-dpi", "96", "-r")


class Desktop:
    def __init__(self, width: int, height: int, touch: bool = False) -> None:
        with ExitStack() as self.cleanup:
            self.home = Path(self.cleanup.enter_context(
                tempfile.TemporaryDirectory(prefix="carom-", ignore_cleanup_errors=True)))
            (self.home / ".run").mkdir(mode=0o700)
            self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
            self.environment |= {"HOME": str(self.home), "LC_ALL": "C.UTF-8",
                                 "XDG_RUNTIME_DIR": str(self.home / ".run")}

            if touch:
                self.touch_screen = TouchScreen(self.home / ".run", width, height)
                self.cleanup.callback(self.touch_screen.close)
                display = self.start_service(*self.touch_screen.server_command(), *X_OPTIONS,
                                             meanwhile=self.touch_screen.connect)
            else:
                display = self.start_service("Xvfb", "-screen", "0", f"{width}x{height}x24",
                                             *X_OPTIONS)
            self.environment["DISPLAY"] = ":" + display
            self.bus_address = f"unix:path={self.home}/.run/bus"
            self.environment |= {"DBUS_SESSION_BUS_ADDRESS": self.bus_address,
                                 "AT_SPI_BUS_ADDRESS": self.bus_address}
            self.start_service("dbus-daemon", "--config-file", HERE / "bus.conf", "--print-address")
            self.start_service("openbox", "--config-file", HERE / "openbox.xml",
                               "--startup", "echo ready")
            # Out of the way, so that nothing starts hovered.
            self.xdotool("mousemove", width, height)
            self.cleanup = self.cleanup.pop_all()

    def close(self) -> None:
        self.cleanup.close()

    def start(self, *command: object, **options: Any) -> subprocess.Popen:
        """Starts a process that ends with the desktop, or with this script if that is killed."""
        options.setdefault("env", self.environment)
        process = self.cleanup.enter_context(subprocess.Popen(
            ["setpriv", "--pdeathsig", "TERM", *map(str, command)],
            cwd=self.home, stdin=subprocess.DEVNULL, **options))
        self.cleanup.callback(process.terminate)
        return process

    def start_service(self, *command: object, meanwhile: Callable[[], None] = lambda: None) -> str:
        """Returns the line that the service prints once it is ready."""
        service = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        meanwhile()
        line = service.stdout.readline().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start; build-aux/test installs it")
        return line

    def run(self, *command: object, check: bool = True) -> bytes:
        return subprocess.run(list(map(str, command)), env=self.environment, check=check,
                              capture_output=True, timeout=120).stdout

    def xdotool(self, *arguments: object) -> str:
        return self.run("xdotool", *arguments).decode().strip()

    def geometry(self, window: str) -> tuple[int, ...]:
        """The x, y, width and height of an X window on the screen."""
        report = self.run("xwininfo", "-id", window).decode()
        return tuple(int(re.search(rf"{field}: *(-?\d+)", report)[1])
                     for field in ("upper-left X", "upper-left Y", "Width", "Height"))

    def active_window(self) -> tuple[int, ...]:
        return self.geometry(self.xdotool("getwindowfocus"))

    def popups(self) -> list[tuple[int, ...]]:
        """Menus and popovers: the windows that the window manager has not framed."""
        found = self.run("xdotool", "search", "--onlyvisible", "--maxdepth", 1, "--class", ".",
                         check=False)
        return [self.geometry(window) for window in found.decode().split()]

    def pixels(self) -> bytes:
        """The whole screen: red, green and blue bytes, row by row."""
        return self.run("import", "-silent", "-window", "root", "-depth", "8", "rgb:-")

    def save_screen(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.run("import", "-silent", "-window", "root", "-strip", f"png24:{path}")
