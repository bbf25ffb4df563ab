"""A small window from which one file can be dragged, as from a file manager."""
import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk

Gtk.init()
uri = Gio.File.new_for_path(sys.argv[1]).get_uri()
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(f"{uri}\r\n".encode()))
window = Gtk.Window(title="Offer", decorated=False, default_width=100, default_height=100)
window.add_controller(Gtk.DragSource(content=content))
window.present()
GLib.MainLoop().run()
