"""Drives a headless Chromium through its debugging pipe, with real keys and taps."""

import base64
import fcntl
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

PROGRAM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--disable-extensions",
         "--hide-scrollbars", "--remote-debugging-pipe"]
PHONE, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1366, 768)
KEY_CODES = {"Enter": 13, "ArrowLeft": 37, "ArrowRight": 39, "PageDown": 34, "PageUp": 33, " ": 32,
             "Escape": 27}


class Browser:
    def __init__(self, env=None):
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        their_input, commands = os.pipe()
        replies, their_output = os.pipe()

        def attach():
            ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (their_input, their_output)]
            for number, end in enumerate(ends, 3):
                os.dup2(end, number)

        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        self.process = subprocess.Popen(
            [PROGRAM, *FLAGS, *as_root, f"--user-data-dir={self.profile.name}", "about:blank"],
            env=os.environ | (env or {}), preexec_fn=attach, close_fds=False,
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(their_input)
        os.close(their_output)
        self.commands, self.replies = open(commands, "wb", 0), open(replies, "rb", 0)
        self.unread, self.count, self.session = b"", 0, None
        self.address, self.loaded, self.size, self.touch = None, False, DESKTOP, False
        self.faults = []  # Console messages, exceptions, dialogs and requests.
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in "Page", "Runtime", "Log", "Network":
            self.call(f"{domain}.enable")

    def close(self):
        self.commands.close()  # Chromium ends with its pipe.
        self.process.wait(60)
        self.replies.close()
        self.profile.cleanup()

    def receive(self):
        while b"\0" not in self.unread:
            more = self.replies.read(1 << 20)
            assert more, "Chromium has ended."
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        method, details = message.get("method"), message.get("params")
        if method == "Page.loadEventFired":
            self.loaded = True
        elif method == "Network.requestWillBeSent":
            address = details["request"]["url"]
            if address != self.address and not address.startswith("data:"):
                self.faults.append(address)
        elif method == "Page.javascriptDialogOpening":
            raise AssertionError(details)
        elif method in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.faults.append(details)
        return message

    def call(self, method, **params):
        self.count += 1
        session = {"sessionId": self.session} if self.session else {}
        self.commands.write(
            json.dumps({"id": self.count, "method": method, "params": params, **session}).encode() + b"\0")
        while (message := self.receive()).get("id") != self.count:
            pass
        assert "error" not in message, message
        return message["result"]

    def resize(self, size):
        self.size, self.touch = size, size != DESKTOP
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=1, mobile=self.touch)
        self.call("Emulation.setTouchEmulationEnabled", enabled=self.touch)

    def open(self, path, size=DESKTOP, dark=False, scripts=True):
        self.resize(size)
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.address, self.loaded = Path(path).resolve().as_uri(), False
        self.call("Page.navigate", url=self.address)
        while not self.loaded:
            self.receive()

    def reload(self):
        self.loaded = False
        self.call("Page.reload")
        while not self.loaded:
            self.receive()

    def run(self, script):
        reply = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in reply, (script, reply)
        return reply["result"].get("value")

    def wait_until(self, condition):
        self.run(f"""new Promise((done, fail) => {{
            const end = Date.now() + 120000;
            const look = () => {condition} ? done() : Date.now() > end ? fail() : setTimeout(look, 10);
            look();
        }})""")

    def go_back(self):
        """With the browser's own button, to another place in the page."""
        self.run("window.moved = new Promise(done => addEventListener('hashchange', () => done())); 0")
        history = self.call("Page.getNavigationHistory")
        self.call("Page.navigateToHistoryEntry", entryId=history["entries"][history["currentIndex"] - 1]["id"])
        self.run("window.moved")

    def text(self):
        """What is on show."""
        return self.run("document.querySelector('main').innerText")

    def press(self, key, code=None):
        for kind in "rawKeyDown", "keyUp":
            self.call("Input.dispatchKeyEvent", type=kind, key=key,
                      windowsVirtualKeyCode=code or KEY_CODES[key])

    def click(self, selector, words="", index=0):
        """On a phone, taps. It takes a visible element that matches and holds these words."""
        if selector == "#next":
            self.wait_until("!document.querySelector('.settling')")
        x, y = self.run(f"""{{
            const found = [...document.querySelectorAll({json.dumps(selector)})]
                .filter(one => one.checkVisibility() && one.textContent.includes({json.dumps(words)}))[{index}];
            found.scrollIntoView({{block: "center"}});
            const box = found.getBoundingClientRect();
            [box.x + box.width / 2, box.y + box.height / 2];
        }}""")
        self.tap(x, y)
        return x, y

    def tap(self, x, y):
        if self.touch:
            self.run("window.tapped = new Promise(done => addEventListener('click', () => done())); 0")
            self.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
            self.run("window.tapped")
        else:
            for kind in "mousePressed", "mouseReleased":
                self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, index, text):
        """Replaces what that visible field holds."""
        self.click(".answers input", index=index)
        self.run("document.activeElement.select()")
        self.call("Input.insertText", text=text)

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
