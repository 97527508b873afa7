"""A virtual touch screen. Xvfb has no touch device, so this uses Xorg's inputtest driver."""

import socket
import struct
import time

SCREEN_SIZE = (1024, 768)  # The default mode of the dummy video driver.

# Only the dummy video driver and the virtual device: Xorg must not open any real hardware.
XORG_CONFIG = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "device"
  Driver "dummy"
  VideoRam 32768
EndSection
Section "Screen"
  Identifier "screen"
  Device "device"
  DefaultDepth 24
  SubSection "Display"
    Virtual 1024 768
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "touch"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "SocketPath" "{socket_path}"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "touch"
EndSection
"""

# From xf86-input-inputtest-protocol.h and XI2.h.
PROTOCOL_VERSION = (1, 1)
EVENT_CLIENT_VERSION, EVENT_WAIT_FOR_SYNC, EVENT_TOUCH = 0, 1, 6
XI_TOUCH_BEGIN, XI_TOUCH_UPDATE, XI_TOUCH_END = 18, 19, 20
HEADER = struct.Struct("II")  # Length, type.
TOUCH = struct.Struct("III8s4xdd1008x")  # Id, type, and valuator data with only x and y set.
XY_VALUATOR_MASK = b"\x03"
AXIS_MAXIMUM = 0xFFFF


class TouchScreen:
    """A point is (x, y) in screen pixels, and touch_id is any integer that identifies a finger."""

    def __init__(self, socket_path, timeout):
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.settimeout(timeout)
        deadline = time.monotonic() + timeout
        while self._socket.connect_ex(str(socket_path)) != 0:
            if time.monotonic() > deadline:
                raise TimeoutError(f"Xorg did not listen on {socket_path} within {timeout} s")
            time.sleep(0.01)
        self._send_event(EVENT_CLIENT_VERSION, struct.pack("HH", *PROTOCOL_VERSION))
        self._receive_response()

    def close(self):
        self._socket.close()

    def begin_touch(self, touch_id, point):
        self._send_touch(XI_TOUCH_BEGIN, touch_id, point)

    def move_touch(self, touch_id, point):
        self._send_touch(XI_TOUCH_UPDATE, touch_id, point)

    def end_touch(self, touch_id, point):
        self._send_touch(XI_TOUCH_END, touch_id, point)

    def tap_at(self, point):
        self.begin_touch(1, point)
        self.end_touch(1, point)

    def _send_touch(self, touch_type, touch_id, point):
        """Returns once the X server has processed the event."""
        axes = [value * AXIS_MAXIMUM / size for value, size in zip(point, SCREEN_SIZE)]
        self._send_event(EVENT_TOUCH, TOUCH.pack(touch_id, touch_type, 0, XY_VALUATOR_MASK, *axes))
        self._send_event(EVENT_WAIT_FOR_SYNC)
        self._receive_response()

    def _send_event(self, event_type, payload=b""):
        self._socket.sendall(HEADER.pack(HEADER.size + len(payload), event_type) + payload)

    def _receive_response(self):
        length, _ = HEADER.unpack(self._socket.recv(HEADER.size, socket.MSG_WAITALL))
        if length > HEADER.size:
            self._socket.recv(length - HEADER.size, socket.MSG_WAITALL)
