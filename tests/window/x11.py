"""A minimal Xlib client. A query through it costs far less than an xdotool process."""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

XLIB = ctypes.CDLL("libX11.so.6")
XLIB.XOpenDisplay.restype = c_void_p
IS_VIEWABLE = 2

# A window can be destroyed between two requests. The request then returns a failure status.
IGNORE_ERROR = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda _display, _error: 0)
XLIB.XSetErrorHandler(IGNORE_ERROR)


class WindowAttributes(ctypes.Structure):
    _fields_ = [("x", c_int), ("y", c_int), ("width", c_int), ("height", c_int),
                ("border_width", c_int), ("depth", c_int), ("visual", c_void_p), ("root", c_ulong),
                ("class_to_backing_store", c_int * 4), ("backing_planes_and_pixel", c_ulong * 2),
                ("save_under", c_int), ("colormap", c_ulong), ("map_installed", c_int),
                ("map_state", c_int), ("remaining_fields", c_long * 8)]


class XConnection:
    def __init__(self, display_name):
        self._display = c_void_p(XLIB.XOpenDisplay(display_name.encode()))
        if not self._display:
            raise RuntimeError(f"XOpenDisplay failed for {display_name}")
        self.root = self.call_xlib("XDefaultRootWindow")

    def close(self):
        self.call_xlib("XCloseDisplay")

    def call_xlib(self, function, *arguments):
        """Calls `function` with the display and `arguments`. Each int is passed as a long."""
        return getattr(XLIB, function)(self._display, *(
            c_long(argument) if isinstance(argument, int) else argument for argument in arguments))

    def intern_atom(self, name):
        return self.call_xlib("XInternAtom", name.encode(), False)

    def get_focused_title(self):
        """Returns the title of the toplevel window that has the input focus, or ""."""
        focus = c_ulong()
        self.call_xlib("XGetInputFocus", byref(focus), byref(c_int()))
        window = focus.value
        while window:
            if title := self._get_title(window):
                return title
            window, _ = self._query_tree(window)
        return ""

    def iterate_surfaces(self, parent=None):
        """Yields (window, title, (x, y, width, height)) for each viewable window with a title,
        in stacking order from the bottom."""
        _, children = self._query_tree(parent or self.root)
        for window in children:
            attributes, x, y = WindowAttributes(), c_int(), c_int()
            if (not self.call_xlib("XGetWindowAttributes", window, byref(attributes))
                    or attributes.map_state != IS_VIEWABLE):
                continue
            if not (title := self._get_title(window)):
                yield from self.iterate_surfaces(window)
            elif self.call_xlib("XTranslateCoordinates", window, self.root, 0, 0, byref(x),
                                byref(y), byref(c_ulong())):
                yield window, title, (x.value, y.value, attributes.width, attributes.height)

    def _get_title(self, window):
        data = c_char_p()
        self.call_xlib("XGetWindowProperty", window, self.intern_atom("_NET_WM_NAME"), 0, 1024,
                       False, 0, byref(c_ulong()), byref(c_int()), byref(c_ulong()),
                       byref(c_ulong()), byref(data))
        title = (data.value or b"").decode()
        XLIB.XFree(data)
        return title

    def _query_tree(self, window):
        """Returns the parent and the children of `window`, or (0, []) if it does not exist."""
        parent, children, child_count = c_ulong(), POINTER(c_ulong)(), c_uint()
        self.call_xlib("XQueryTree", window, byref(c_ulong()), byref(parent), byref(children),
                       byref(child_count))
        windows = children[:child_count.value]
        XLIB.XFree(children)
        return parent.value, windows
