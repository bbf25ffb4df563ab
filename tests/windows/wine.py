"""A private Windows: a fresh Wine prefix on a private desktop."""

import os
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "window"))
from harness import Desktop

CHINESE_FONT = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
LAYOUTS = r"HKLM\System\CurrentControlSet\Control\Keyboard Layouts"
PATIENCE = int(os.environ.get("CAROM_PATIENCE", 300))


def windows_path(path):
    return "C:" + str(path).partition("/drive_c")[2].replace("/", "\\")


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}")
        time.sleep(0.3)
    return result


class Wine(Desktop):
    def __init__(self, width, height):
        super().__init__(width, height)
        self.drive = self.home / "wine/drive_c"
        self.environment |= {
            "WINEPREFIX": str(self.home / "wine"), "WINEDEBUG": "-all", "LOCPATH": str(self.home),
            # Nothing offers to download Mono or Gecko, and a crash ends the program at once.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "LC_ALL": "en_US.UTF-8"}
        for name in "en_US", "zh_CN":
            self.run("localedef", "-i", name, "-f", "UTF-8", self.home / f"{name}.UTF-8")
        (self.home / "wine").mkdir()
        self.start("wineserver", "--foreground", "--persistent", stderr=subprocess.DEVNULL)
        # A server that is merely terminated leaves this prefix's services running.
        self.cleanup.callback(self.run, "wineserver", "--kill")
        self.wine("wineboot")
        self.profile = next(path for path in (self.drive / "users").iterdir() if path.name != "Public")
        self.wine("winecfg", "/v", "win10")

        os.symlink(CHINESE_FONT, self.drive / "windows/Fonts" / CHINESE_FONT.name)
        # Wine's own choice is an alias, where Windows names a real font.
        self.set_value(r"HKCU\Control Panel\Desktop\WindowMetrics", "MessageFont",
                       struct.pack("<l12xl8x64s", -12, 400, "DejaVu Sans".encode("utf-16-le")).hex(),
                       "REG_BINARY")
        subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", HERE / "keyboard-windows.c",
                        "-o", self.drive / "windows/system32/kbdus.dll"], check=True)
        subprocess.run(["x86_64-w64-mingw32-gcc", HERE / "clipboard-windows.c",
                        "-o", self.drive / "clipboard.exe"], check=True)
        for layout in "00000409", "00000804", "E0010804":
            self.set_value(rf"{LAYOUTS}\{layout}", "Layout File", "kbdus.dll")

    def wine(self, *command, check=True, environment=None, **options):
        """Runs a Windows program to its end."""
        options.setdefault("cwd", self.home)
        options.setdefault("input", b"")
        # Not pipes, which the services that Wine starts would inherit and keep open.
        with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            done = subprocess.run(["wine", *map(str, command)], stdout=output, stderr=errors,
                                  timeout=PATIENCE, env=self.environment | (environment or {}), **options)
            output.seek(0)
            errors.seek(0)
            done.stdout, done.stderr = output.read(), errors.read()
        if check and done.returncode != 0:
            said = (done.stdout[-3000:] + done.stderr).decode(errors="replace")
            raise AssertionError(f"{command} ended with {done.returncode}:\n{said}")
        return done

    def set_value(self, key, name, value, kind="REG_SZ"):
        self.wine("reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f")

    def read_key(self, key):
        """The values in a key of the registry and under it, or nothing if there is no such key."""
        found = self.wine("reg", "query", key, "/s", check=False)
        return found.stdout.decode(errors="replace") if found.returncode == 0 else ""

    def read_clipboard(self, form):
        """Nothing, if it is not there in that form."""
        return self.wine(self.drive / "clipboard.exe", form, check=False).stdout

    def empty_clipboard(self):
        """Under Wine, GTK warns of a clipboard that another program has filled."""
        self.wine(self.drive / "clipboard.exe")

    def set_scale(self, percent):
        self.set_value(r"HKCU\Control Panel\Desktop", "LogPixels", 96 * percent // 100, "REG_DWORD")

    def save_window(self, window, path):
        path.parent.mkdir(exist_ok=True)
        self.run("import", "-silent", "-window", "root", "-crop",
                 "{2}x{3}{0:+}{1:+}".format(*self.geometry(window)), "-strip", f"png24:{path}")

    def windows(self, title):
        return self.run("xdotool", "search", "--onlyvisible", "--name", title, check=False).split()

    def focus(self, title):
        """Waits for a window whose title matches, and gives it the keyboard."""
        window = wait_until(lambda: self.windows(title), f"the window {title}")[-1].decode()
        self.xdotool("windowfocus", "--sync", window)
        self.settle()
        return window

    def settle(self):
        """Waits until the screen shows something that it showed before, as it does round a caret."""
        seen = []

        def is_still():
            time.sleep(0.7)
            seen.append(hash(self.run("xwd", "-silent", "-root")))
            return seen[-1] in seen[:-1]
        wait_until(is_still, "a still screen")

    def press(self, *keys):
        self.xdotool("key", "--delay", 200, *keys)

    def click(self, window, x, y):
        self.xdotool("mousemove", "--window", window, x, y, "click", 1)

    def type(self, text):
        self.xdotool("type", "--delay", 40, text)
