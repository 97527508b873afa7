"""An isolated X server, window manager, message bus and home directory."""

import contextlib
import importlib.util
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from touch_screen import XORG_CONFIG, TouchScreen

BUILD_DIRECTORY = Path(os.environ.get("GRIDWAVE_BUILD_DIR",
                                      Path(__file__).parent / "../../_build")).resolve()
BOUNDS_MODULE_DIRECTORY = BUILD_DIRECTORY / "tests/window/module"  # Built for GTK >= 4.10.
SNAPSHOT_LIBRARY = BUILD_DIRECTORY / "tests/window/libaccessible-snapshot.so"

TIMEOUT_SECONDS = float(os.environ.get("GRIDWAVE_TEST_TIMEOUT", 20))  # Of each wait.

REGISTRY_PROGRAM = shutil.which("at-spi2-registryd",
                                path="/usr/libexec:/usr/lib:/usr/lib/at-spi2-core")

# No service directories, so that nothing of the user's, such as a portal, is started.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={directory}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""

# No bindings, so that every key and click goes straight to the program: on a busy machine, a click
# that Openbox grabs and replays can be lost. No frames, which mislead xdotool.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse/>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""

GTK_CONFIG = "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\ngtk-font-name=Cantarell 11\n"

# Loading the software GLX driver is most of an X server's start-up time.
X_SERVER_OPTIONS = ("-displayfd", "1", "-noreset", "-nolisten", "tcp", "-extension", "GLX")

# The rest of the user's environment could change what the window does.
INHERITED_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "XDG_DATA_DIRS", "G_SLICE", "ASAN_OPTIONS",
                       "LSAN_OPTIONS", "UBSAN_OPTIONS")


def list_missing_tools():
    programs = ("Xvfb", "Xorg", "dbus-daemon", "openbox", "xdotool", "import", "setxkbmap")
    missing = [program for program in programs if not shutil.which(program)]
    if not REGISTRY_PROGRAM:
        missing.append("at-spi2-registryd")
    if not importlib.util.find_spec("gi"):
        missing.append("PyGObject")
    return missing


class VirtualDisplay(contextlib.ExitStack):
    """Closing it stops every process that it started and removes its files."""

    def open(self, width, height, has_touch_screen=False):
        """A touch screen has touch_screen.SCREEN_SIZE, whatever width and height are."""
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="gridwave-")))
        self.env = {name: os.environ[name] for name in INHERITED_VARIABLES if name in os.environ}
        self.env.update(HOME=str(self.home), XDG_RUNTIME_DIR=str(self.home), LANG="C.UTF-8")
        self._write_config("gtk-4.0/settings.ini", GTK_CONFIG)

        # One bus serves as both the session's and the accessibility bus.
        config = self._write_config("bus.xml", BUS_CONFIG.format(directory=self.home))
        self.bus_address = self._start_server("dbus-daemon", "--print-address", "--config-file",
                                              config)
        self.env.update(DBUS_SESSION_BUS_ADDRESS=self.bus_address,
                        AT_SPI_BUS_ADDRESS=self.bus_address)
        self.start_process(REGISTRY_PROGRAM)

        self.touch_screen = None
        if has_touch_screen:
            display_number = self._start_xorg()
        else:
            display_number = self._start_server("Xvfb", *X_SERVER_OPTIONS, "-screen", "0",
                                                f"{width}x{height}x24")
        self.env["DISPLAY"] = f":{display_number}"
        # Openbox crashes when a window closes if it runs with G_SLICE=always-malloc.
        self._start_server("env", "-u", "G_SLICE", "-u", "MALLOC_PERTURB_",
                           "openbox", "--config-file",
                           self._write_config("openbox.xml", OPENBOX_CONFIG), "--startup",
                           "echo ready")

    def start_process(self, *command, env=None, output=subprocess.DEVNULL,
                      errors=subprocess.DEVNULL):
        process = self.enter_context(subprocess.Popen(
            command, env=self.env | (env or {}), cwd=self.home, text=True,
            stdin=subprocess.DEVNULL, stdout=output, stderr=errors))
        self.callback(process.terminate)
        return process

    def run_command(self, *command, check=True):
        """Runs `command` to completion, and returns its standard output."""
        return subprocess.run([str(argument) for argument in command], env=self.env, check=check,
                              capture_output=True, text=True, timeout=TIMEOUT_SECONDS).stdout

    def _start_xorg(self):
        """Starts an X server with a touch screen, and returns its display number."""
        socket_path = self.home / "touch.socket"
        config = self._write_config("xorg/xorg.conf", XORG_CONFIG.format(socket_path=socket_path))
        server = self.start_process("Xorg", *X_SERVER_OPTIONS, "-config", config, "-configdir",
                                    config.parent / "none", "-logfile", self.home / ".xorg.log",
                                    output=subprocess.PIPE,
                                    env={"DBUS_SYSTEM_BUS_ADDRESS": self.bus_address})
        self.touch_screen = TouchScreen(socket_path, TIMEOUT_SECONDS)
        self.callback(self.touch_screen.close)
        return server.stdout.readline().strip()

    def _start_server(self, *command):
        """Starts a server, and returns the line that it prints when ready."""
        line = self.start_process(*command, output=subprocess.PIPE).stdout.readline().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start")
        return line

    def _write_config(self, name, text):
        path = self.home / ".config" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path
