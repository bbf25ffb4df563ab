"""Stands in for the desktop's session manager, and writes what is inhibited to the file named."""

import sys
from pathlib import Path
from typing import Any

from gi.repository import Gio, GLib

NAME = "org.gnome.SessionManager"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="RegisterClient"><arg type="s"/><arg type="s"/><arg type="o" direction="out"/></method>
  <method name="Inhibit">
    <arg type="s"/><arg type="u"/><arg type="s"/><arg type="u"/><arg type="u" direction="out"/>
  </method>
  <method name="Uninhibit"><arg type="u"/></method>
</interface></node>"""


def answer(*call: Any) -> None:
    *_, method, arguments, invocation = call
    Path(sys.argv[1]).write_text(str(arguments[3] if method == "Inhibit" else 0))
    invocation.return_value({"RegisterClient": GLib.Variant("(o)", ["/client"]),
                             "Inhibit": GLib.Variant("(u)", [1])}.get(method))


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/gnome/SessionManager", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0],
                    answer)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE,
                               lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
