"""The audio mixer: voice limit, pitch variation, music cross-fades and volume buses. The shell supplies the output."""

import math
import random
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from stepladder.components.sound import PlayMusic, PlaySound, StopSound
from stepladder.content.assets import Assets
from stepladder.content.files.paths import RESOURCES
from stepladder.core.errors import StepladderError
from stepladder.scenes.listener import Heard
from stepladder.scenes.preferences import MASTER, Preferences
from stepladder.scenes.scene import Scene

SUFFIXES = (".wav", ".ogg", ".mp3", ".flac")
PITCH_RANGE = (0.25, 4.0)  # what every audio driver accepts
_UNPLACED = Heard()


class Voice(Protocol):
    """A handle to one playing sound."""

    @property
    def finished(self) -> bool: ...
    def set_volume(self, volume: float) -> None: ...
    def set_pan(self, pan: float) -> None: ...
    def pause(self) -> None: ...
    def resume(self) -> None: ...
    def stop(self) -> None: ...


class Speaker(Protocol):
    """The audio output, implemented by the shell. A `pan` runs from -1, which is all to the left, to 1."""

    def start(self, path: Path, *, volume: float, pitch: float, loop: bool, pan: float = 0.0) -> Voice: ...


@dataclass(slots=True)
class _Playing:
    name: str
    voice: Voice
    bus: str
    volume: float
    fade_level: float = 1.0  # fade level, from 0 to 1
    fade_speed: float = 0.0  # change in fade level per second
    gain: float = 0.0  # the volume last sent to the voice
    loop: bool = False
    scene: Scene | None = None  # the scene that it pauses with
    number: int = 0  # how many effects were started before it
    paused: bool = False
    placed: PlaySound | None = None  # the request, if it has a place in the world
    heard: Heard = _UNPLACED


class SoundFiles:
    """Finds a game's sounds and music by name."""

    def __init__(self, roots: Sequence[Path]) -> None:
        self._assets = Assets(*roots)  # not the game's own Assets, to keep sounds out of a replay's content hashes
        self._paths: dict[tuple[str, str], Path] = {}

    def find(self, name: str, folder: str) -> Path:
        if (name, folder) not in self._paths:
            is_absolute = name.startswith(RESOURCES) or Path(name).is_absolute()
            candidates = [name] if is_absolute else [f"{folder}/{name}", f"sounds/{name}", name]
            found = next(filter(None, (self._assets.find(candidate, SUFFIXES) for candidate in candidates)), None)
            is_path = "/" in name or "\\" in name  # then an error quotes it as it was written
            self._paths[name, folder] = found or self._assets.path(name if is_path else candidates[0], SUFFIXES)
        return self._paths[name, folder]


class Audio:
    """A stage's audio mixer. With no window or no audio device it still checks sound names, but is silent.

    Effects pause while another scene covers the PlayScene, except for one that starts in the frame that opens that
    scene, such as a chest's chime. If the device fails or is unplugged, effects are skipped and the music stops; on
    Windows, the music carries on when there is a device again.

    A test can read `played`.
    """

    def __init__(
        self, files: Callable[[], SoundFiles], preferences: Preferences, voices: int, scenes: Sequence[Scene]
    ) -> None:
        self.played: deque[str] = deque(maxlen=256)
        """The names of the latest effects, oldest first, for tests."""
        self.music = ""
        """The name of the music track that is playing or fading in."""
        self.speaker: Speaker | None = None
        self._files = files
        self._preferences = preferences
        self._max_voices = voices
        self._effects: list[_Playing] = []
        self._tracks: list[_Playing] = []
        self._played_this_frame: dict[str, float] = {}  # by name, the share of its volume that distance left
        self._emitted: set[str] = set()  # the loops that SoundEmitters keep playing
        self._loops: dict[tuple[str, int], Scene | None] = {}  # by name and id(scene); kept with no speaker too
        self.started = 0  # how many effects have been started
        self._started_by_frame = 0  # how many effects were started before this frame
        self._scenes = scenes  # the stage's stack
        self._random = random.Random()  # separate from the world's generator, so that audio can't affect the simulation

    @property
    def looping(self) -> tuple[str, ...]:
        """The names of the effects that are looping, paused or not, in alphabetical order."""
        return tuple(sorted({name for name, _ in self._loops}))

    def play(self, request: PlaySound | PlayMusic | StopSound) -> None:
        """Play a sound or music, or stop a sound, as if a system had emitted the event."""
        if isinstance(request, PlaySound):
            self._play_effect(request)
        elif isinstance(request, PlayMusic):
            self._play_music(request)
        elif isinstance(request, StopSound):
            self._stop_effect(request.name)
        else:
            raise StepladderError(f"play takes an event: write play(PlaySound({request!r})), or PlayMusic")

    def _play_effect(self, sound: PlaySound) -> None:
        scene = next(reversed(self._scenes), None)
        placed = None if sound.x is None else sound
        if sound.loop and (sound.name, id(scene)) in self._loops:
            for playing in self._effects:
                if playing.loop and playing.name == sound.name and playing.scene is scene:
                    playing.volume, playing.placed = sound.volume, placed
            return
        path = self._files().find(sound.name, "sounds")
        heard = self._hear([placed])[0] if placed else _UNPLACED
        # A duplicate would only make the sound louder, but one from far away mustn't silence one that is near.
        if not sound.loop and heard.gain <= self._played_this_frame.get(sound.name, 0.0):
            return
        if not sound.loop and sound.name in self._played_this_frame:
            first = self._started_by_frame
            self._stop_where(lambda other: other.name == sound.name and other.number >= first and not other.loop)
        else:
            self.played.append(sound.name)
        self._played_this_frame[sound.name] = heard.gain
        gain = self._gain(sound.bus, sound.volume * heard.gain)
        if sound.loop:
            self._loops[sound.name, id(scene)] = scene
        # A muted loop is started all the same, since the player may turn it up.
        if self.speaker is None or (gain <= 0 and not sound.loop) or not self._free_a_voice(for_loop=sound.loop):
            return
        pitch = sound.pitch * (1 + self._random.uniform(-sound.variation, sound.variation))
        voice = self.speaker.start(path, volume=gain, pitch=_clamp(pitch, *PITCH_RANGE), loop=sound.loop, pan=heard.pan)
        playing = _Playing(sound.name, voice, sound.bus, sound.volume, gain=gain, loop=sound.loop, number=self.started)
        playing.placed, playing.heard = placed, heard
        if sound.loop or (scene is not None and scene.scene_runner.pauses_effects()):
            playing.scene = scene
        self._effects.append(playing)
        self.started += 1

    def _hear(self, sounds: list[PlaySound]) -> list[Heard]:
        """Ask the topmost scene that shows a world. With none, a sound's place makes no difference."""
        answers = (scene.scene_runner.hear(sounds) for scene in reversed(self._scenes))
        return next(filter(None, answers), [_UNPLACED] * len(sounds))

    def play_emitted(self, sounds: list[PlaySound]) -> None:
        """Keep the loudest of each name looping while it is in earshot, and stop those that no longer are.

        :meta private:
        """
        loudest: dict[str, tuple[float, PlaySound]] = {}
        for sound, heard in zip(sounds, self._hear(sounds) if sounds else [], strict=True):
            self._files().find(sound.name, "sounds")
            if sound.volume * heard.gain > loudest.get(sound.name, (0.0,))[0]:
                loudest[sound.name] = (sound.volume * heard.gain, sound)
        if gone := self._emitted - loudest.keys():
            self._stop_where(lambda playing: playing.loop and playing.name in gone)
            self._loops = {key: scene for key, scene in self._loops.items() if key[0] not in gone}
        self._emitted = set(loudest)
        for _, sound in loudest.values():
            self._play_effect(sound)

    def _follow_listener(self) -> None:
        """Pan and fade the loops as the camera moves. A short effect stays as it began."""
        for playing in self._effects:
            if playing.loop and not playing.paused:
                heard = self._hear([playing.placed])[0] if playing.placed else _UNPLACED
                if heard.pan != playing.heard.pan:
                    playing.voice.set_pan(heard.pan)
                playing.heard = heard

    def _free_a_voice(self, *, for_loop: bool) -> bool:
        """Stop the oldest effect if all voices are in use, and return whether one is free. Loops give way last."""
        sounding = [playing for playing in self._effects if not playing.paused]
        if len(sounding) < self._max_voices:
            return True
        oldest = min(sounding, key=lambda playing: playing.loop, default=None)
        if oldest is None or (oldest.loop and not for_loop):
            return False
        self._stop_where(lambda playing: playing is oldest)
        return True

    def _stop_effect(self, name: str) -> None:
        if name:
            self._files().find(name, "sounds")  # a misspelt name would leave its loop playing
        self._stop_where(lambda playing: name in ("", playing.name))
        self._loops = {key: scene for key, scene in self._loops.items() if name not in ("", key[0])}
        self._played_this_frame = {key: gain for key, gain in self._played_this_frame.items() if name not in ("", key)}

    def stop_scene(self, scene: Scene | None) -> None:
        """Stop a scene's loops and paused effects, as its level ends or it leaves. Its other effects play out.

        :meta private:
        """
        self._stop_where(lambda playing: playing.scene is scene and (playing.loop or playing.paused))
        self._loops = {key: other for key, other in self._loops.items() if other is not scene}

    def _stop_where(self, matches: Callable[[_Playing], bool]) -> None:
        for playing in filter(matches, self._effects):
            playing.voice.stop()
            if playing.loop:
                self._loops.pop((playing.name, id(playing.scene)), None)
        self._effects = [playing for playing in self._effects if not matches(playing)]

    def follow_scenes(self, started_before: int) -> None:
        """Pause, resume and stop effects after a change of scene.

        Effects numbered from `started_before` came with the change, as a chest's chime does with its message, and
        play out. So do those of a level that is over.

        :meta private:
        """
        scenes = self._scenes
        on_stage = {id(scene) for scene in scenes}
        for scene in [*(playing.scene for playing in self._effects), *self._loops.values()]:
            if scene is not None and id(scene) not in on_stage:
                self.stop_scene(scene)
        for playing in self._effects:
            if playing.scene is None or id(playing.scene) not in on_stage:
                continue
            covered = playing.scene is not scenes[-1]
            if covered and not playing.paused:
                if playing.loop or (playing.number < started_before and playing.scene.scene_runner.pauses_effects()):
                    playing.paused = True
                    playing.voice.pause()
                else:
                    playing.scene = None
            elif playing.paused and not covered:
                playing.paused = False
                playing.voice.resume()

    def _play_music(self, music: PlayMusic) -> None:
        path = self._files().find(music.name, "music") if music.name else None
        self.music = music.name
        if self.speaker is None:
            return
        if path and all(track.name != music.name for track in self._tracks):
            voice = self.speaker.start(path, volume=0.0, pitch=1.0, loop=True)
            self._tracks.append(_Playing(music.name, voice, "music", music.volume, fade_level=0.0))
        fade_speed = 1 / max(music.fade, 1e-6)
        for track in self._tracks:
            if track.name == music.name:
                track.fade_speed, track.volume = fade_speed, music.volume
            else:
                track.fade_speed = min(track.fade_speed, -fade_speed)

    def update(self, seconds: float) -> None:
        """Begin a frame: move the fades on, and follow the camera. :meta private:"""
        self._played_this_frame.clear()
        self._started_by_frame = self.started
        self._follow_listener()
        for group in (self._effects, self._tracks):
            for playing in list(group):
                playing.fade_level = _clamp(playing.fade_level + playing.fade_speed * seconds, 0.0, 1.0)
                if playing.voice.finished or (playing.fade_level == 0 and playing.fade_speed < 0):
                    playing.voice.stop()
                    group.remove(playing)
                    continue
                # The square root makes it an equal-power cross-fade.
                gain = self._gain(playing.bus, playing.volume * playing.heard.gain) * math.sqrt(playing.fade_level)
                if gain != playing.gain:
                    playing.gain = gain
                    playing.voice.set_volume(gain)

    def _gain(self, bus: str, volume: float) -> float:
        volumes = self._preferences.volumes
        setting = volumes.get(MASTER, 1.0) * (1.0 if bus == MASTER else volumes.get(bus, 1.0))
        return _clamp(volume * setting * setting, 0.0, 1.0)  # squared, so that a slider's steps sound even

    def close(self) -> None:
        """Stop all sound. :meta private:"""
        for playing in (*self._effects, *self._tracks):
            playing.voice.stop()
        self._effects, self._tracks, self._loops = [], [], {}


def _clamp(value: float, low: float, high: float) -> float:
    return min(high, max(low, value))
