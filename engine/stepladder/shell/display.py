"""Whether there is a screen to open a window on. Asked before Arcade is imported, which fixes its choice."""

import ctypes
import os
import sys


def find_display() -> bool:
    """A DISPLAY that doesn't answer is unset here, so that drawing falls back to off-screen."""
    if os.environ.get("ARCADE_HEADLESS"):
        return False
    if sys.platform != "linux":
        return True
    if os.environ.get("DISPLAY") and not _x11_answers():
        del os.environ["DISPLAY"]
    return bool(os.environ.get("DISPLAY"))


def _x11_answers() -> bool:
    try:
        x11 = ctypes.CDLL("libX11.so.6")
    except OSError:
        return True  # opening the window will name the missing library
    x11.XOpenDisplay.restype = ctypes.c_void_p
    # The connection is left open: a server with no other client would reset when it closed.
    return bool(x11.XOpenDisplay(None))
