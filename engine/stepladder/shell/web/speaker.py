"""Audio output in the browser, which `page/audio.js` decodes and plays.

Files in a `music` folder, and others over 300 kB (3 MB for WAV), are streamed. A browser that can't decode Ogg, as
Safari can't before 18.4, loads a decoder of 100 kB, and decodes music whole. The audio session is "playback", so that
an iPhone's silent switch doesn't mute it. Neither has been tried on a real iPhone.
"""

from pathlib import Path

from stepladder.shell.web.host import host


class WebVoice:
    def __init__(self, path: Path, volume: float, pitch: float, loop: bool, pan: float) -> None:
        self._voice = host().startSound(str(path.resolve()), volume, pitch, loop, pan)

    @property
    def finished(self) -> bool:
        return bool(self._voice.finished)

    def set_volume(self, volume: float) -> None:
        self._voice.setVolume(volume)

    def set_pan(self, pan: float) -> None:
        self._voice.setPan(pan)

    def pause(self) -> None:
        self._voice.pause()

    def resume(self) -> None:
        self._voice.resume()

    def stop(self) -> None:
        self._voice.stop()


class WebSpeaker:
    def start(self, path: Path, *, volume: float, pitch: float, loop: bool, pan: float = 0.0) -> WebVoice:
        return WebVoice(path, volume, pitch, loop, pan)
