# mypy: allow-untyped-calls
"""Keeps pyglet's audio going when Windows' output device goes away or a new one comes.

When the last device goes, pyglet's XAudio2 driver destroys its voices but leaves the players holding them, and when one
comes it wakes players that may be gone. This reaches private names, which tests/windows runs against the real driver.
"""

import contextlib
import sys
from collections.abc import Iterator
from typing import Any

import pyglet
from pyglet.media import Player, drivers
from pyglet.media.drivers.base import AbstractAudioPlayer, MediaEvent

from stepladder.scenes.audio import PITCH_RANGE


class DevicePlayer(Player):
    """A player that lets go of a voice that its driver has destroyed. `play` then asks the driver for a new one."""

    _output: Any = None
    _driver: Any = None

    @property
    def _audio_player(self) -> Any:
        return None if getattr(self._output, "_xa2_source_voice", True) is None else self._output

    @_audio_player.setter
    def _audio_player(self, output: Any) -> None:
        self._output, self._driver = output, drivers.get_audio_driver()

    @property
    def has_device(self) -> bool:
        return self._audio_player is not None and self._driver is drivers.get_audio_driver()


@contextlib.contextmanager
def buffering(seconds: float | None) -> Iterator[None]:
    """Players that start in this block read this far ahead, in place of pyglet's 0.9 seconds."""
    usual = AbstractAudioPlayer.audio_buffer_length
    AbstractAudioPlayer.audio_buffer_length = seconds or usual
    try:
        yield
    finally:
        AbstractAudioPlayer.audio_buffer_length = usual


def check_device() -> None:
    """Shut XAudio2 down if its device has gone, and start it if there is one. Call this first, and now and then."""
    if sys.platform == "win32":
        _leave_silent_driver()
    if (xaudio2 := getattr(drivers.get_audio_driver(), "_xa2_driver", None)) is None:
        return
    from pyglet.media.drivers.xaudio2.adaptation import XAudio2AudioPlayer

    XAudio2AudioPlayer.on_buffer_end = _on_buffer_end  # type: ignore[method-assign]
    xaudio2.max_frequency_ratio = PITCH_RANGE[1]  # pyglet's is 2
    pyglet.clock.unschedule(xaudio2._check_state)  # it is called from here, where a failure ends nothing
    try:
        xaudio2._check_state(0.0)
    except (OSError, ImportError):  # the new device isn't ready
        xaudio2._xaudio2 = None
    xaudio2._players.clear()
    if not xaudio2._xaudio2 and xaudio2.lock.locked():
        # Each mixing pass holds this lock. If the engine is shut down during one, the next would wait for it for ever.
        xaudio2.lock.release()


def _on_buffer_end(self: Any, buffer_context_ptr: int) -> None:
    """Takes the place of pyglet's, which waits for a lock that the feeding thread holds while it waits for the mixer.

    No lock is needed. This thread drops a buffer and then looks for the source's end, and the feeding thread does the
    two in the other order, so at least one of them sees both. A player ignores a second report of the end.
    """
    if buffers := self._audio_data_in_use:
        buffers.popleft()
    if not buffers and self._pyglet_source_exhausted:
        MediaEvent("on_eos").sync_dispatch_to_player(self.player)


def _leave_silent_driver() -> None:
    """pyglet picks a driver once, on import, and that is the silent one if the game starts with no device."""
    from pyglet.media.devices import get_audio_device_manager

    if type(drivers.get_audio_driver()).__name__ != "SilentDriver" or "xaudio2" not in pyglet.options.audio:
        return
    try:
        if (devices := get_audio_device_manager()) and devices.get_default_output():
            from pyglet.media.drivers import xaudio2

            drivers._audio_driver = xaudio2.create_audio_driver()
    except (OSError, ImportError):
        return
