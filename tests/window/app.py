"""Drives the program on a virtual display, with X key and pointer events."""

import contextlib
import json
import re
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

from virtual_display import (BOUNDS_MODULE_DIRECTORY, BUILD_DIRECTORY, SNAPSHOT_LIBRARY,
                             TIMEOUT_SECONDS, VirtualDisplay)
from accessibility_events import AccessibilityEventMonitor
from widget import Rect, Widget, WidgetNotFoundError, connect_to_bus
from x11 import XConnection

ENVIRONMENT = {
    "ADW_DISABLE_PORTAL": "1",
    "GDK_BACKEND": "x11",
    "GDK_DEBUG": "gl-disable",
    "GDK_DISABLE": "gl,vulkan",
    "GIO_EXTRA_MODULES": str(BOUNDS_MODULE_DIRECTORY),
    "GIO_USE_VFS": "local",
    "GRIDWAVE_LOCALE_DIR": str(BUILD_DIRECTORY / "po"),
    "GSETTINGS_BACKEND": "memory",
    "GSETTINGS_SCHEMA_DIR": str(BUILD_DIRECTORY / "data"),
    "GSK_RENDERER": "cairo",
    "G_DEBUG": "fatal-warnings",
}

MAX_POLL_INTERVAL_SECONDS = 0.1

# Leak allowances. The leaking frames have no symbols, so no LeakSanitizer suppression matches them.

# A bare GTK 4.8 program leaks 820 bytes per GtkFileChooserNative that opens a file, and 1576 per
# one that saves a file. Selecting a directory leaks about 1700.
CHOOSER_LEAK_BYTES = 2048

# A bare GTK 4.8 program leaks 804 bytes per read of another process's X11 selection. A drop leaks
# up to as much.
TRANSFER_LEAK_BYTES = 1024

# A bare GTK 4.8 GtkTextView leaks a 48-byte font description whenever it lays out preedit text.
COMPOSITION_LEAK_BYTES = 768

# GLib leaks its first quark table, by design, when it needs more than 2048 quarks.
QUARK_TABLE_BYTES = 16384

# One block of exactly this size is reported intermittently, and never with full stack unwinding
# enabled, so its owner is unknown.
UNKNOWN_LEAK_BYTES = 120


class App:
    """A context manager. On exit it quits the program, and fails on a warning or an error status.

    Path objects in `arguments` are made absolute. The working directory is `home`, which is empty.
    A variable whose value in `env` is None is unset.
    """

    def __init__(self, *arguments, screen=(1366, 768), dark=False, env=None,
                 program=BUILD_DIRECTORY / "src/gridwave", has_touch_screen=False):
        self._command = [argument.resolve() if isinstance(argument, Path) else argument
                         for argument in (program, *arguments)]
        self._screen = screen
        self._has_touch_screen = has_touch_screen
        self._leak_allowance_bytes = 0
        scheme = "prefer-dark" if dark else "prefer-light"
        env = ENVIRONMENT | {"ADW_DEBUG_COLOR_SCHEME": scheme} | (env or {})
        self._env = {name: value for name, value in env.items() if value is not None}

    def __enter__(self):
        with VirtualDisplay() as self._display:
            self._display.open(*self._screen, self._has_touch_screen)
            self.touch_screen = self._display.touch_screen
            self.home = self._display.home
            self._x11 = XConnection(self._display.env["DISPLAY"])
            self._display.callback(self._x11.close)
            bus = connect_to_bus(self._display.bus_address)
            self._display.callback(bus.close_sync)
            self._registry = Widget(bus)
            self._process = None
            self.wait_until(lambda: self._registry.role, "the accessibility registry")

            self._log = self.home / ".output"
            self._start_program()
            self._cleanup = self._display.pop_all()
        return self

    def _start_program(self):
        env = dict(self._env)
        if SNAPSHOT_LIBRARY.exists():
            # By default AddressSanitizer aborts unless it is the first library.
            env.update(LD_PRELOAD=str(SNAPSHOT_LIBRARY), ASAN_OPTIONS=(
                f"verify_asan_link_order=0:{self._display.env.get('ASAN_OPTIONS', '')}"))
        with self._log.open("a") as log:
            self._process = self._display.start_process(*self._command, env=env, output=log,
                                                        errors=log)
        self._display.callback(self._process.kill)  # A hung program ignores SIGTERM.
        # Of several windows that open together, any may get the input focus.
        self.wait_until(
            lambda: (title := self._x11.get_focused_title())
            and title in [window.name for window in self.list_windows()],
            "a window to have the input focus")

    def __exit__(self, failure, *_):
        with self._cleanup:
            if not failure:
                self.quit()
            elif failure is WidgetNotFoundError:
                raise AssertionError(f"A widget was not found.\n{self._format_report()}")

    # Queries

    def list_windows(self):
        """The windows and dialogs, oldest first."""
        return [window for program in self._registry.list_all_children()
                for window in program.iterate_visible_children()]

    @property
    def window(self):
        """The newest window or dialog. Its name is its title."""
        windows = self.list_windows()
        if not windows:
            raise WidgetNotFoundError("there is no window")
        return windows[-1]

    def find_widget(self, role, name=None, within=None):
        """Waits for a widget in the newest window. print(app.window.format_tree()) lists them."""
        return self.wait_until(
            lambda: next((within or self.window).iterate_matches(role, name), None),
            f"a {role} named {name!r}" if name else f"a {role}")

    def get_screen_rect(self, widget):
        """Returns the content box of `widget` in screen coordinates."""
        def find_stable_rect():
            rect = self._find_screen_rect(widget)
            self._wait_for_frame(widget)
            return rect == self._find_screen_rect(widget) and rect

        return self.wait_until(find_stable_rect, "the widget to have a stable screen position")

    def create_event_monitor(self):
        """Returns an AccessibilityEventMonitor, which records events from now on."""
        bus = connect_to_bus(self._display.bus_address)
        self._cleanup.callback(bus.close_sync)
        self._registry.register_event_listener()
        return AccessibilityEventMonitor(self, bus)

    def save_screenshot(self, path):
        """Saves the screen as a PNG once two consecutive captures are equal, or after five."""
        path, previous = Path(path), None
        for _ in range(5):
            self._display.run_command("import", "-silent", "-window", "root", "-strip",
                                      f"png24:{path}")
            if previous == (previous := path.read_bytes()):
                break

    def list_libraries(self):
        maps = Path(f"/proc/{self._process.pid}/maps").read_text()
        return set(re.findall(r"/(lib[^/]*?)\.so", maps))

    def count_wakeups(self):
        """Returns the total number of context switches of the program's threads."""
        tasks = Path(f"/proc/{self._process.pid}/task")
        while True:
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):  # A thread exited.
                return sum(int(count) for status in list(tasks.glob("*/status"))
                           for count in re.findall(r"ctxt_switches:\s+(\d+)", status.read_text()))

    # Waiting

    def wait_until(self, condition, description):
        """Polls until condition() is true, and returns its value."""
        return self._poll(condition, bool, description)

    def wait_until_equal(self, read, expected):
        """Polls until read() returns `expected`."""
        self._poll(read, lambda value: value == expected, repr(expected))

    def wait_for_text(self, text, within=None):
        """Waits for a label that contains `text`, and returns its full text."""
        return self.wait_until(
            lambda: next((label for label in (within or self.window).iterate_labels()
                          if text in label), None),
            f"a label with {text!r}")

    def wait_for_window(self, title):
        self.wait_until_equal(lambda: self.window.name, title)

    def wait_for_chooser(self):
        self._leak_allowance_bytes += CHOOSER_LEAK_BYTES
        return self.wait_until(
            lambda: [window for window in self.list_windows()[1:]
                     if any(widget.name == "GtkFileChooserWidget" or widget.role == "tree grid"
                            for widget in window.iterate_descendants())],
            "a file chooser")[0]

    # Input. A target is a Widget, or an (x, y) point in screen coordinates.

    def press_keys(self, *keys):
        """Presses keys by their X names, such as "Right", "space" or "ctrl+s"."""
        self._wait_for_focus()
        self._run_xdotool("key", *keys)

    def press_keys_in_one_frame(self, *keys):
        """Delivers all of `keys` before the program's next frame."""
        self._wait_for_focus()
        self._process.send_signal(signal.SIGSTOP)
        self._run_xdotool("key", *keys)
        self._process.send_signal(signal.SIGCONT)

    def start_composition(self, *keys):
        """Starts composing a code point in GTK's built-in input method, and presses `keys`."""
        self._leak_allowance_bytes += COMPOSITION_LEAK_BYTES
        self.press_keys("ctrl+shift+u", *keys)

    def type_text(self, text):
        self._wait_for_focus()
        self._run_xdotool("type", "--", text)

    def move_pointer(self, target):
        self._run_xdotool(*self._get_move_command(target))

    def click(self, target, button=1):
        self._run_xdotool(*self._get_move_command(target), "mousedown", button, "mouseup", button)

    @contextlib.contextmanager
    def hold_button(self, target, button=1):
        """Presses `button` at `target`, and releases it when the block ends."""
        self._run_xdotool(*self._get_move_command(target), "mousedown", button)
        yield
        self._run_xdotool("mouseup", button)

    @contextlib.contextmanager
    def hold_key(self, key):
        self._wait_for_focus()
        self._run_xdotool("keydown", key)
        yield
        self._run_xdotool("keyup", key)

    def drag_in_one_frame(self, start, *targets):
        """Delivers the whole drag before the program's next frame, so GTK merges its motions."""
        moves = [word for target in targets for word in self._get_move_command(target)]
        self._process.send_signal(signal.SIGSTOP)
        self._run_xdotool(*self._get_move_command(start), "mousedown", 1, *moves, "mouseup", 1)
        self._process.send_signal(signal.SIGCONT)

    def drag(self, start, *targets, button=1):
        moves = self._get_move_command(targets[0])
        for target in targets[1:]:
            # GTK merges motions that arrive together, unless another event comes between.
            moves += ["key", "Shift_L", *self._get_move_command(target)]
        self._run_xdotool(*self._get_move_command(start), "mousedown", button, *moves, "mouseup",
                          button)

    def choose_file(self, path):
        """Enters `path`, relative to `home`, in the file chooser and accepts it."""
        chooser = self.wait_for_chooser()
        self.press_keys("ctrl+l")
        # Typing would race with the chooser's own completion.
        self.find_widget("text box", within=chooser).set_text(str(self.home / path))
        self.wait_until(
            lambda: any("sensitive" in button.states and button.get_labels() in (["Open"], ["Save"])
                        for button in chooser.find_widgets("button")),
            "the chooser to accept the path")
        title = chooser.name
        self.press_keys("Return")
        self.wait_until(lambda: not self._is_open(chooser) or self.window.name != title,
                        "the chooser to close, or to ask about replacing")

    def drop_data(self, kind, path, extra_formats=None):
        """Drags a "file" or an "image" from another program onto the window.
        extra_formats maps further MIME types to the text that is offered in each."""
        title = self.window.name
        x, y = self.get_screen_rect(self.window).get_point(0.2, 0.5)
        window = next(window for window, window_title, _ in self._x11.iterate_surfaces()
                      if window_title == title)
        self._start_transfer_source(kind, path, extra_formats, window, x, y)

    def copy_data(self, kind, path, extra_formats=None):
        """Copies a "file" or an "image" in another program. extra_formats is as for drop_data()."""
        self._start_transfer_source(kind, path, extra_formats)

    def _start_transfer_source(self, kind, path, extra_formats, *drop_target):
        self._leak_allowance_bytes += TRANSFER_LEAK_BYTES
        with self._display:
            source = self._display.start_process(
                sys.executable, "-B", Path(__file__).with_name("transfer_source.py").resolve(),
                kind, path, json.dumps(extra_formats or {}), *map(str, drop_target),
                output=subprocess.PIPE)
            self._cleanup.push(self._display.pop_all())
        self.wait_until(lambda: select.select([source.stdout], [], [], 0)[0],
                        "the transfer source to set the clipboard or complete the drop")
        if not source.stdout.readline():
            raise AssertionError(f"transfer_source.py failed for the {kind} {path}")

    def start_second_instance(self, *arguments):
        """Starts the program a second time, which forwards `arguments` to the first."""
        self.run_command(self._command[0], *arguments)

    def run_command(self, *command):
        """Runs `command` to completion, with the program's display and environment."""
        self._display.run_command("env", *(f"{name}={value}" for name, value in self._env.items()),
                                  *command)

    def restart(self, signal_number):
        """Sends `signal_number` to the program, and restarts it in the same home directory."""
        self._process.send_signal(signal_number)
        self.start_after_exit()

    def start_after_exit(self):
        """Waits for the program to exit, and starts it again in the same home."""
        self._process.wait(TIMEOUT_SECONDS)
        self._process = None
        self.wait_until(lambda: not self._registry.list_all_children(), "the program to unregister")
        with self._display:
            self._start_program()
            self._cleanup.push(self._display.pop_all())

    def quit(self):
        """Closes each window, discarding changes, and checks the exit status and the log."""
        with contextlib.suppress(WidgetNotFoundError):
            for window in reversed(self.list_windows()):
                self._close_window(window)
        self.wait_for_exit()

    def has_exited(self):
        return self._process.poll() is not None

    def wait_for_exit(self):
        self.wait_until(self.has_exited, "the program to exit")
        leak = re.search(r"SUMMARY: AddressSanitizer: (\d+) byte\(s\) leaked", self._read_output())
        succeeded = self._is_within_leak_allowance(int(
            leak[1])) if leak else self._process.returncode == 0
        if not succeeded or re.search("WARNING|CRITICAL", self._read_output()):
            raise AssertionError(
                f"The program failed, leaked or logged a warning.\n{self._format_report()}")

    def _is_within_leak_allowance(self, leaked):
        return any(0 <= leaked - table - unknown <= self._leak_allowance_bytes
                   for table in (0, QUARK_TABLE_BYTES) for unknown in (0, UNKNOWN_LEAK_BYTES))

    def _close_window(self, window):
        window.request_close()
        while True:
            self.wait_until(
                lambda: not self._is_open(window) or self.window.find_widgets("button", "Discard"),
                "the window to close, or to offer Discard")
            if not self._is_open(window):
                return
            dialog = self.window
            self.click(self.find_widget("button", "Discard"))
            self.wait_until(lambda dialog=dialog: not self._is_open(dialog), "the dialog to close")

    @staticmethod
    def _is_open(window):
        try:
            return window.is_showing
        except WidgetNotFoundError:
            return False

    def _poll(self, read, predicate, description):
        start_time = time.monotonic()
        while True:
            has_exited = self._process and self._process.poll() is not None
            try:
                if predicate(value := read()):
                    return value
            except WidgetNotFoundError as error:
                value = error
            elapsed_seconds = time.monotonic() - start_time
            if has_exited or elapsed_seconds > TIMEOUT_SECONDS:
                raise AssertionError(f"Timed out waiting for {description}\nLast value: {value!r}\n"
                                     f"{self._format_report()}")
            time.sleep(min(0.01 + elapsed_seconds / 4, MAX_POLL_INTERVAL_SECONDS))

    def _read_output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    def _format_report(self):
        if not self._process:
            return "The program was not started."
        state = f"Exit status: {self._process.poll()}"
        with contextlib.suppress(WidgetNotFoundError):
            state = f"In the window {self.window.name!r}:\n{self.window.format_tree('  ')}"
        return f"{state}\nProgram output:\n{self._read_output()}"

    def _wait_for_focus(self):
        self.wait_until(lambda: self._x11.get_focused_title() == self.window.name,
                        "the newest window to have the input focus")
        self._wait_for_frame(self._registry.list_all_children()[0])

    def _wait_for_frame(self, widget):
        """Waits until the process of `widget` has handled its X events and run a frame."""
        widget.poll_frames(is_request=True)
        self.wait_until(lambda: not widget.poll_frames(is_request=False), "a frame")

    def _find_screen_rect(self, widget):
        """Adds the position of `widget` in its window or popover to that of the X window."""
        surface = widget
        while surface.parent.parent is not self._registry:
            is_content, surface = surface.name == "GtkPopoverContent", surface.parent
            if is_content:
                break
        inner, frame = widget.extents, surface.extents
        is_window = surface.parent.parent is self._registry
        for _, title, geometry in self._x11.iterate_surfaces():
            outer = Rect(*geometry)
            if title == surface.name if is_window else outer[2:] == frame[2:]:
                return inner._replace(
                    x=outer.x + (outer.width - frame.width) // 2 + inner.x - frame.x,
                    y=outer.y + (outer.height - frame.height) // 2 + inner.y - frame.y)
        return None

    def _get_move_command(self, target):
        x, y = self.get_screen_rect(target).get_point() if isinstance(target, Widget) else target
        return ["mousemove", round(x), round(y)]

    def _run_xdotool(self, *arguments):
        return self._display.run_command("xdotool", *arguments)
