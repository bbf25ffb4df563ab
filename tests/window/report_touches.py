"""A window that fills the screen, and prints a line of JSON for each touch and swipe that it gets."""
import json

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import GLib, Gtk


def report(*facts):
    print(json.dumps(facts), flush=True)


Gtk.init()
window = Gtk.Window(title="Touches", decorated=False, fullscreened=True)
drag = Gtk.GestureDrag(touch_only=True)
drag.connect("drag-begin", lambda _, x, y: report("from", x, y))
drag.connect("drag-end", lambda _, x, y: report("by", x, y))
swipe = Gtk.GestureSwipe(touch_only=True)
swipe.connect("swipe", lambda _, x, y: report("velocity", x, y))
window.add_controller(drag)
window.add_controller(swipe)
window.present()
GLib.MainLoop().run()
