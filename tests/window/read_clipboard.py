"""Writes the clipboard's content of one media type to standard output, as another program sees it."""
import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk

Gtk.init()
loop = GLib.MainLoop()
clipboard = Gdk.Display.get_default().get_clipboard()
content = Gio.MemoryOutputStream.new_resizable()


def on_read(_, result):
    stream, _ = clipboard.read_finish(result)
    content.splice_async(stream, Gio.OutputStreamSpliceFlags.CLOSE_TARGET, 0, None,
                         lambda *_: loop.quit())


def read_when_offered():
    if not clipboard.get_formats().contain_mime_type(sys.argv[1]):
        return GLib.SOURCE_CONTINUE
    clipboard.read_async([sys.argv[1]], 0, None, on_read)
    return GLib.SOURCE_REMOVE


GLib.timeout_add(50, read_when_offered)
GLib.timeout_add_seconds(20, loop.quit)
loop.run()
sys.stdout.buffer.write(content.steal_as_bytes().get_data())
