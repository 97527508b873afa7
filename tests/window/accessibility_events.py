"""Monitors the AT-SPI focus and description events that a screen reader receives."""

from gi.repository import Gio, GLib

from widget import Widget


class AccessibilityEventMonitor:
    """Like Orca, it records a description change only if the widget has the focus."""

    def __init__(self, app, bus):
        self._app = app
        self._focus = None
        self._focus_change_count = 0
        self._announcements = []
        self._bus = bus
        self._bus.signal_subscribe(None, "org.a11y.atspi.Event.Object", None, None, None,
                                   Gio.DBusSignalFlags.NONE, self._on_event)
        focused = [
            widget for widget in app.window.iterate_descendants() if "focused" in widget.states
        ]
        self._focus = focused[-1].address if focused else None

    @property
    def focus(self):
        self._dispatch_pending_events()
        return Widget(self._bus, self._focus)

    def move_focus(self, key):
        """Presses a key that moves the focus, and returns the widget that gets it."""
        previous_count = self._dispatch_pending_events()
        self._app.press_keys(key)
        self._app.wait_until(lambda: self._dispatch_pending_events() > previous_count,
                             f"{key} to move the focus")
        # GTK needs allocations, and so a frame, to find the next widget in the focus chain.
        self._app.wait_until(lambda: self.focus.extents.width > 0, "the focus to be laid out")
        return self.focus

    def iterate_focus_chain(self):
        """Yields each widget that Tab reaches, until the focus wraps."""
        first = self.move_focus("Tab")
        yield first
        for _ in range(100):
            if (widget := self.move_focus("Tab")).address == first.address:
                return
            yield widget
        raise AssertionError(f"The focus chain did not wrap to {first.name!r}")

    def focus_widget(self, name, key="Tab"):
        visited_names = []
        while not self.move_focus(key).name.startswith(name):
            visited_names.append(self.focus.name)
            assert len(visited_names) < 60, f"{key} did not reach {name!r}, only {visited_names}"

    def wait_for_announcement(self, text):
        """Waits for a new announcement that contains `text`, and returns it."""
        def was_announced():
            self._dispatch_pending_events()
            return text in "".join(self._announcements[-1:])

        try:
            self._app.wait_until(was_announced, f"an announcement with {text!r}")
        except AssertionError as error:
            raise AssertionError(
                f"No announcement with {text!r} in {self._announcements}") from error
        announcement, self._announcements = self._announcements[-1], []
        return announcement

    def _dispatch_pending_events(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return self._focus_change_count

    def _on_event(self, _bus, sender, path, _interface, member, arguments):
        detail, is_set, _, value = arguments.unpack()[:4]
        if (member, detail, is_set) == ("StateChanged", "focused", 1):
            self._focus = sender, path
            self._focus_change_count += 1
        elif detail == "accessible-description" and value and (sender, path) == self._focus:
            self._announcements.append(value)
