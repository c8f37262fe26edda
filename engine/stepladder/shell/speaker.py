"""Audio output: miniaudio decodes sound files, so no ffmpeg is needed, and pyglet plays them."""

import contextlib
import sys
import threading
import time
import weakref
from array import array
from collections.abc import Callable, Iterator
from importlib import import_module
from math import cos, pi
from pathlib import Path

from pyglet.media import Player
from pyglet.media.codecs.base import AudioData, AudioFormat, Source

from stepladder.core.errors import ContentError
from stepladder.shell.audio_device import DevicePlayer, buffering, check_device
from stepladder.shell.pyglet_private import MemorySource

RATE = 44_100
FORMAT = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
DEVICE_CHECK_SECONDS = 0.5
_MIN_BYTES = FORMAT.bytes_per_second // 2  # PulseAudio never starts a sound much shorter than this
_PANNED_BUFFER_SECONDS = 0.2  # a pan is mixed into the samples, so it is heard only after what has been read ahead
_TAIL_SECONDS = 0.25  # left for the device to play out what it has buffered


def preload_decoder() -> None:
    """Import miniaudio on a background thread. It is slow, and would delay the first frame or the first sound."""
    threading.Thread(target=import_module, args=("miniaudio",)).start()


def decode(path: Path) -> Iterator[bytes]:
    """Yield a file's samples in `FORMAT`, one block at a time."""
    import miniaudio  # type: ignore[import-untyped]

    try:
        for block in miniaudio.stream_memory(path.read_bytes(), nchannels=2, sample_rate=RATE):
            yield block.tobytes()
    except OSError as error:
        raise ContentError(path, "", f"can't be read: {error.strerror}") from None
    except miniaudio.DecodeError:
        raise ContentError(path, "", "can't be decoded; save it as WAV, Ogg Vorbis, MP3 or FLAC") from None


def panned(samples: bytes, pan: float) -> bytes:
    """Turn the far channel down, as a balance control does. pyglet itself pans only mono sounds, on some drivers."""
    if not pan:
        return samples
    values, far, gain = array("h", samples), int(pan < 0), cos(pan * pi / 2)
    values[far::2] = array("h", [int(value * gain) for value in values[far::2]])
    return values.tobytes()


class Effect(MemorySource):
    """A pyglet source for a fully decoded sound effect. Only one player may use it."""

    def __init__(self, samples: bytes) -> None:
        super().__init__(samples.ljust(_MIN_BYTES, b"\0"), FORMAT)
        self.seconds = len(samples) / FORMAT.bytes_per_second
        self.pan = 0.0
        self.buffer_seconds: float | None = None

    def get_audio_data(self, num_bytes: float, compensation_time: float = 0.0) -> AudioData | None:
        data = super().get_audio_data(num_bytes, compensation_time)
        return AudioData(panned(bytes(data.data), self.pan), data.length) if data and self.pan else data


class Loop(Source):
    """A pyglet source that streams a file in a gapless loop. pyglet's own looping pauses at the loop point."""

    seconds = float("inf")
    pan = 0.0
    buffer_seconds: float | None = None

    def __init__(self, path: Path) -> None:
        self.audio_format = FORMAT  # type: ignore[assignment]
        self._path = path
        self._blocks = decode(path)
        self._buffer = bytearray(next(self._blocks, b""))  # a bad file fails here, not on the audio thread

    def is_precise(self) -> bool:
        return True

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        while len(self._buffer) < num_bytes:
            block = self._next_block()
            if not block:
                return None
            self._buffer += block
        data = panned(bytes(self._buffer[:num_bytes]), self.pan)
        del self._buffer[:num_bytes]
        return AudioData(data, len(data))

    def _next_block(self) -> bytes:
        try:
            if block := next(self._blocks, b""):
                return block
            self._blocks = decode(self._path)
            return next(self._blocks, b"")
        except ContentError as error:  # An exception here would end the thread that feeds every voice.
            print(error, file=sys.stderr)
            return b""


class PygletVoice:
    """One playing sound. If its device fails, an effect ends, and a loop is silent until `reconnect` finds another."""

    def __init__(self, source: Effect | Loop, volume: float, pitch: float, report: Callable[[Exception | None], None]):
        self._source, self._volume, self._pitch, self._report = source, volume, pitch, report
        self._player: DevicePlayer | None = None
        self._end_time = time.monotonic() + source.seconds / pitch + _TAIL_SECONDS
        self._paused_at: float | None = None
        self._stopped = False
        self._connect()

    @property
    def finished(self) -> bool:
        if self._stopped or (self._player is not None and self._player.source is None):
            return True
        if isinstance(self._source, Loop):
            return False
        now = time.monotonic() if self._paused_at is None else self._paused_at
        return self._player is None or not self._player.has_device or now > self._end_time

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._with_player(lambda player: setattr(player, "volume", volume))

    def set_pan(self, pan: float) -> None:
        """It is heard once the driver has played what it has buffered."""
        self._source.pan = pan

    def pause(self) -> None:
        if self._paused_at is None:
            self._paused_at = time.monotonic()
            self._with_player(lambda player: player.pause())

    def resume(self) -> None:
        if self._paused_at is not None:
            self._end_time += time.monotonic() - self._paused_at
            self._paused_at = None
            self._with_player(lambda player: player.play())

    def stop(self) -> None:
        self._stopped = True
        self._disconnect()

    def reconnect(self) -> None:
        """If this is a loop that has lost its device, go on with it on the present one."""
        if not (self.finished or self._paused_at is not None or (self._player and self._player.has_device)):
            self._disconnect()
            self._connect()

    def _connect(self) -> None:
        def start(player: Player) -> None:
            player.volume, player.pitch = self._volume, self._pitch
            player.queue(self._source)
            with buffering(self._source.buffer_seconds):
                player.play()
            self._report(None)

        self._player = DevicePlayer()
        self._with_player(start)

    def _disconnect(self) -> None:
        player, self._player = self._player, None
        if player is not None:
            for step in (player.pause, player.delete):
                with contextlib.suppress(Exception):  # a device that has failed may fail at this too
                    step()

    def _with_player(self, action: Callable[[Player], None]) -> None:
        if self._player is not None:
            try:
                action(self._player)
            except Exception as error:  # Each driver has exceptions of its own.
                self._disconnect()
                self._report(error)


class PygletSpeaker:
    """Plays sounds through pyglet. While there is no working audio device the game is silent."""

    def __init__(self) -> None:
        self._effects: dict[Path, tuple[float, bytes]] = {}
        self._loops: weakref.WeakSet[PygletVoice] = weakref.WeakSet()
        self._device_failed = False
        check_device()

    def start(self, path: Path, *, volume: float, pitch: float, loop: bool, pan: float | None = None) -> PygletVoice:
        source = Loop(path) if loop else Effect(self._samples(path))
        source.pan = pan or 0.0
        if loop and pan is not None:  # and not music, which never moves
            source.buffer_seconds = _PANNED_BUFFER_SECONDS
        voice = PygletVoice(source, volume, pitch, self._report)
        if loop:
            self._loops.add(voice)
        return voice

    def follow_device(self) -> None:
        """Notice a device that has gone or come, and move the music to it. Call this every `DEVICE_CHECK_SECONDS`."""
        check_device()
        for voice in list(self._loops):
            voice.reconnect()

    def _report(self, error: Exception | None) -> None:
        """Note a failure of the device or, with None, that it works. Each outage is reported once."""
        if error is not None and not self._device_failed:
            print(f"The audio device failed ({error}); playing on without sound.", file=sys.stderr)
        self._device_failed = error is not None

    def _samples(self, path: Path) -> bytes:
        """Return a file's decoded samples, cached until the file is modified."""
        try:
            modified = path.stat().st_mtime
        except OSError:
            modified = self._effects.get(path, (0.0,))[0]
        if path not in self._effects or self._effects[path][0] != modified:
            self._effects[path] = (modified, b"".join(decode(path)))
        return self._effects[path][1]
