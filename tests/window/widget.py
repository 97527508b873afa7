"""AT-SPI client for the program's widgets."""

import functools
from typing import NamedTuple

from gi.repository import Gio, GLib

from virtual_display import BOUNDS_MODULE_DIRECTORY, SNAPSHOT_LIBRARY, TIMEOUT_SECONDS

IS_RECENT_GTK = BOUNDS_MODULE_DIRECTORY.is_dir()  # Hidden widgets and tooltips then have size 0.
HAS_SNAPSHOT_LIBRARY = SNAPSHOT_LIBRARY.exists()
WINDOW_COORDINATES = 1  # GTK does not support screen coordinates.
RELATION_LABELLED_BY = 2
STATE_BITS = {
    "checked": 4,
    "expanded": 10,
    "focused": 12,
    "modal": 16,
    "pressed": 20,
    "selected": 23,
    "sensitive": 24
}

# The tests name roles as GTK 4.8 does.
GTK_4_8_ROLE_NAMES = {"generic": "group", "radio": "checkbox", "toggle button": "button"}


class WidgetNotFoundError(Exception):
    """The AT-SPI object, or its process, does not exist."""


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def get_point(self, x_fraction=0.5, y_fraction=0.5):
        """The point at these fractions of the width and the height."""
        return self.x + int(x_fraction * self.width), self.y + int(y_fraction * self.height)


def connect_to_bus(address):
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


# PyGObject converts variants in Python, which costs more than the D-Bus call itself.
@functools.cache
def pack_arguments(signature, arguments):
    return GLib.Variant(signature, arguments)


UNPACKED_REPLIES = {}


def unpack_reply(reply):
    """Returns the first value of `reply`, or None if it is empty. The caller must not modify it."""
    if reply.get_type_string() == "(s)":
        return reply.get_child_value(0).get_string()
    key = reply.get_type_string(), reply.get_data_as_bytes().get_data()
    if key not in UNPACKED_REPLIES:
        UNPACKED_REPLIES[key] = next(iter(reply.unpack()), None)
    return UNPACKED_REPLIES[key]


class Widget:
    """A proxy for one AT-SPI object. Each property is a D-Bus call, except the constant ones.

    A tree walk is one call to accessible-snapshot.c. If that is not built, it is several calls
    per object, with the same result.
    """

    def __init__(self, bus, address=("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root"),
                 parent=None):
        self._bus = bus
        self.address = address
        self.parent = parent
        self._children_by_address = {}
        self._last_center = None

    @functools.cached_property
    def role(self):
        role = self._call_method("Accessible.GetRoleName")
        return GTK_4_8_ROLE_NAMES.get(role, role)

    @property
    def name(self):
        name = self._get_property("Accessible", "Name")
        if name or self.role != "menu item":
            return name
        # Recent GTK names a menu item only through a label that is outside the tree.
        labels = dict(self._call_method("Accessible.GetRelationSet")).get(RELATION_LABELLED_BY, [])
        return " ".join(Widget(self._bus, label).text for label in labels)

    @property
    def description(self):
        return self._get_property("Accessible", "Description")

    @property
    def text(self):
        """The text of a label or a text box."""
        return self._call_method("Text.GetText", "(ii)", 0,
                                 self._get_property("Text", "CharacterCount"))

    @property
    def value(self):
        """The value of a slider or a spin button."""
        return self._get_property("Value", "CurrentValue")

    @property
    def states(self):
        bits = self._call_method("Accessible.GetState")[0]
        return {state for state, bit in STATE_BITS.items() if bits >> bit & 1}

    @property
    def extents(self):
        """The bounds in window coordinates. See also App.get_screen_rect()."""
        return Rect(*self._call_method("Component.GetExtents", "(u)", WINDOW_COORDINATES))

    @property
    def is_showing(self):
        if IS_RECENT_GTK:
            return self.extents.width > 0
        # A hidden stack page keeps its states and its size, but contains no point.
        if self._last_center and self._contains_point(self._last_center):
            return True
        self._last_center = self.extents.get_point()
        return self._contains_point(self._last_center)

    def list_all_children(self):
        self._children_by_address = {
            address: self._children_by_address.get(address) or Widget(self._bus, address, self)
            for address in self._call_method("Accessible.GetChildren")}
        return list(self._children_by_address.values())

    def iterate_visible_children(self):
        """Yields the children that are showing, except tooltips."""
        return (child for child in self.list_all_children()
                if child.is_showing and not child._is_tooltip)

    def iterate_descendants(self):
        return (widget for widget, _, _ in self._iterate_snapshot())

    def iterate_matches(self, role, name=None):
        """Yields the descendants with `role` and `name`, or if there are none, those with `role`
        whose first label is `name`. On recent GTK, the name of a drop-down or a menu button ends
        with the selected item."""
        candidates, has_match = [], False
        for widget, widget_name, _ in self._iterate_snapshot():
            if widget.role != role:
                continue
            if name is None or (widget_name or widget.name) == name:
                has_match = True
                yield widget
            else:
                candidates.append((widget, widget_name))
        if not has_match:
            for widget, widget_name in candidates:
                label = next(widget.iterate_labels(), None)
                if label and (label == name or widget_name == f"{name} {label}"):
                    yield widget

    def find_widgets(self, role, name=None):
        return list(self.iterate_matches(role, name))

    def iterate_labels(self):
        """Yields the text of each non-empty descendant label, even if scrolled out of view."""
        return (text for _, _, text in self._iterate_snapshot() if text)

    def get_labels(self):
        return list(self.iterate_labels())

    def format_tree(self, indent=""):
        """Returns the role and name of each descendant, as indented lines."""
        lines = []
        for child in self.iterate_visible_children():
            has_own_name = child.name and not child.name.startswith(("Gtk", "Adw"))
            if has_own_name or child.role not in ("group", "widget", "image"):
                lines += [
                    f"{indent}{child.role} {child.name!r}\n",
                    child.format_tree(indent + "  ")
                ]
            else:
                lines.append(child.format_tree(indent))
        return "".join(lines)

    def set_text(self, text):
        self._call_method("EditableText.SetTextContents", "(s)", text)

    def activate(self):
        """Invokes a button's default action, even behind a modal dialog."""
        self._call_method("Action.DoAction", "(i)", 0)

    def request_close(self):
        """Invokes a window's window.close action."""
        names = [action[0] for action in self._call_method("Action.GetActions")]
        self._call_method("Action.DoAction", "(i)", names.index("window.close"))

    def poll_frames(self, is_request):
        """Returns whether a window of this widget's process has yet to run a requested frame.
        With is_request, first requests one for each window."""
        return HAS_SNAPSHOT_LIBRARY and self._call_snapshot_method("PollFrames", "(b)", is_request)

    def register_event_listener(self):
        """Call on the registry. Recent GTK emits no events until a listener is registered."""
        registry = Widget(self._bus, (self.address[0], "/org/a11y/atspi/registry"))
        for kind in ("object:", "window:"):
            registry._call_method("Registry.RegisterEvent", "(sass)", kind, (), "")

    def _iterate_snapshot(self):
        """Yields (widget, name, label text) for each showing descendant, in preorder."""
        if not HAS_SNAPSHOT_LIBRARY:
            for child in self.iterate_visible_children():
                yield child, child.name, child.text if child.role == "label" else ""
                yield from child._iterate_snapshot()
            return
        bus_name, root_path = self.address
        records = self._call_snapshot_method("ListDescendants", "(sb)", root_path, IS_RECENT_GTK)
        widgets_by_path = {root_path: self}
        for record in records.split("\x1e")[:-1]:
            parent_path, path, role, name, text = record.split("\x1f")
            widget = Widget(self._bus, (bus_name, path), widgets_by_path[parent_path])
            widget.role = GTK_4_8_ROLE_NAMES.get(role, role)
            widgets_by_path[path] = widget
            yield widget, name, text

    @functools.cached_property
    def _is_tooltip(self):
        return not IS_RECENT_GTK and self.name == "GtkTooltipWindow"

    def _call_snapshot_method(self, method, signature, *arguments):
        return Widget(self._bus, (self.address[0], "/org/gridwave/Snapshot"))._call_method(
            method, signature, *arguments, prefix="org.gridwave.Snapshot.")

    def _contains_point(self, point):
        return self._call_method("Component.Contains", "(iiu)", *point, WINDOW_COORDINATES)

    def _get_property(self, interface, name):
        return self._call_method("Get", "(ss)", f"org.a11y.atspi.{interface}", name,
                                 prefix="org.freedesktop.DBus.Properties.")

    def _call_method(self, method, signature="()", *arguments, prefix="org.a11y.atspi."):
        interface, _, member = (prefix + method).rpartition(".")
        try:
            reply = self._bus.call_sync(*self.address, interface, member,
                                        pack_arguments(signature, arguments), None,
                                        Gio.DBusCallFlags.NONE, TIMEOUT_SECONDS * 1000, None)
        except GLib.Error as error:
            raise WidgetNotFoundError(error.message) from None
        return unpack_reply(reply)
