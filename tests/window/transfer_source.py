"""A second process that is the source of a drop or the owner of the clipboard.

Usage: transfer_source.py file|image PATH EXTRA_FORMATS [WINDOW X Y]
EXTRA_FORMATS is a JSON object that maps further MIME types to the text offered in each.
With WINDOW, it drops the data on that X window at the screen position X, Y. Otherwise it takes the
clipboard. It then prints a line, and serves the data until it is terminated.

It implements XDND itself, because on a busy machine a GTK 4.8 drag source often starts with an
empty cache of toplevel windows, and then offers its drag to none of them.
"""

import ctypes
import json
import os
import sys
from ctypes import byref, c_int, c_long, c_ulong, c_void_p
from pathlib import Path

from x11 import XConnection

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33
CURRENT_TIME = 0
XDND_VERSION = 5
XDND_HAS_TYPE_LIST = 1
XDND_ACCEPTED = 1


class Event(ctypes.Structure):
    """An XEvent. In the three types used here, each field after `display` occupies a long."""
    _fields_ = [("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p),
                ("fields", c_long * 20)]


class TransferSource(XConnection):
    def __init__(self, data_by_mime_type):
        super().__init__(os.environ["DISPLAY"])
        self._window = self.call_xlib("XCreateSimpleWindow", self.root, 0, 0, 1, 1, 0, 0, 0)
        self._data_by_target = {self.intern_atom(mime_type): data
                                for mime_type, data in data_by_mime_type.items()}

    def own_selection(self, name):
        self.call_xlib("XSetSelectionOwner", self.intern_atom(name), self._window, CURRENT_TIME)
        self.call_xlib("XSync", False)

    def drop_on_window(self, window, x, y):
        """Returns once `window` has accepted the drag and has been sent the drop."""
        self.own_selection("XdndSelection")
        self._write_targets(self._window, self.intern_atom("XdndTypeList"))
        self._send_message(window, "XdndEnter", XDND_VERSION << 24 | XDND_HAS_TYPE_LIST)
        self._send_message(window, "XdndPosition", 0, x << 16 | y, CURRENT_TIME,
                           self.intern_atom("XdndActionCopy"))
        while True:
            _, message_type, _, _, flags = self.wait_for_message().fields[:5]
            if message_type == self.intern_atom("XdndStatus") and flags & XDND_ACCEPTED:
                break
        self._send_message(window, "XdndDrop", 0, CURRENT_TIME)
        self.call_xlib("XSync", False)

    def wait_for_message(self):
        """Serves selection requests until a client message arrives, and returns that."""
        event = Event()
        while event.type != CLIENT_MESSAGE:
            self.call_xlib("XNextEvent", byref(event))
            if event.type == SELECTION_REQUEST:
                self._serve_request(*event.fields[1:6])
        return event

    def _serve_request(self, requestor, selection, target, property_atom, timestamp):
        if target == self.intern_atom("TARGETS"):
            self._write_targets(requestor, property_atom)
        elif data := self._data_by_target.get(target):
            self.call_xlib("XChangeProperty", requestor, property_atom, target, 8, 0, data,
                           len(data))
        else:
            property_atom = 0
        self._send_event(SELECTION_NOTIFY, requestor, selection, target, property_atom, timestamp)

    def _write_targets(self, window, property_atom):
        targets = (c_long * len(self._data_by_target))(*self._data_by_target)
        self.call_xlib("XChangeProperty", window, property_atom, self.intern_atom("ATOM"), 32, 0,
                       targets, len(targets))

    def _send_message(self, window, name, *values):
        self._send_event(CLIENT_MESSAGE, window, self.intern_atom(name), 32, self._window, *values)

    def _send_event(self, event_type, window, *fields):
        event = Event(type=event_type, fields=(window, *fields))
        self.call_xlib("XSendEvent", window, False, 0, byref(event))


def main(kind, path, extra_formats, *drop_target):
    offers = {name: text.encode() for name, text in json.loads(extra_formats).items()}
    if kind == "file":
        offers["text/uri-list"] = f"{Path(path).absolute().as_uri()}\r\n".encode()
    else:
        offers["image/png"] = Path(path).read_bytes()
    source = TransferSource(offers)
    if drop_target:
        source.drop_on_window(*map(int, drop_target))
    else:
        source.own_selection("CLIPBOARD")
    print("ready", flush=True)
    while True:
        source.wait_for_message()


if __name__ == "__main__":
    main(*sys.argv[1:])
