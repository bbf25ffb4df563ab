"""A real XInput touch screen: Xorg's inputtest driver, which takes its events from a socket.

The messages are those of xf86-input-inputtest-protocol.h.
"""

import socket
import struct
import time
from pathlib import Path
from string import Template

CLIENT_VERSION, WAIT_FOR_SYNC, TOUCH = 0, 1, 6
BEGIN, UPDATE, END = 18, 19, 20  # as XInput numbers them
AXIS_MAX = 0xFFFF
# The touch's number and phase, then a mask of the axes given, and the first two of 128 values.
TOUCH_EVENT = struct.Struct("=II4xB11xdd1008x")


class TouchScreen:
    def __init__(self, folder: Path, width: int, height: int) -> None:
        self.folder, self.width, self.height = folder, width, height
        self.socket = socket.socket(socket.AF_UNIX)
        self.touches = 0

    def server_command(self) -> list[object]:
        """The Xorg on the path may run a wrapper, which admits only users at the console."""
        config = self.folder / "xorg.conf"
        config.write_text(Template(Path(__file__).with_name("touch-screen.conf").read_text())
                          .substitute(width=self.width, height=self.height,
                                      socket=self.folder / "touch"))
        return ["/usr/lib/xorg/Xorg", "-config", config, "-configdir", self.folder,
                "-logfile", self.folder / "xorg.log", "-novtswitch", "-sharevts"]

    def connect(self) -> None:
        """The server does not finish starting until this is done."""
        deadline = time.monotonic() + 60
        while self.socket.connect_ex(str(self.folder / "touch")):
            if time.monotonic() > deadline:
                raise RuntimeError("Xorg made no touch screen; build-aux/test installs its drivers")
            time.sleep(0.05)
        self.socket.settimeout(120)
        self.send(CLIENT_VERSION, struct.pack("=HH", 1, 1))
        self.receive()

    def close(self) -> None:
        self.socket.close()

    def touch(self, phase: int, x: float, y: float) -> None:
        """Returns once the server has delivered the event."""
        self.touches += phase == BEGIN
        self.send(TOUCH, TOUCH_EVENT.pack(self.touches, phase, 0b11, x / self.width * AXIS_MAX,
                                          y / self.height * AXIS_MAX))
        self.send(WAIT_FOR_SYNC)
        self.receive()

    def send(self, kind: int, body: bytes = b"") -> None:
        self.socket.sendall(struct.pack("=II", 8 + len(body), kind) + body)

    def receive(self) -> None:
        if not self.socket.recv(64):
            raise RuntimeError("The touch screen has gone")
