"""A level's audio: a cue for each event, attenuated with distance, and the music."""

import math

from lanternfall.events import Happening
from lanternfall.features.escape.lost_light import LostLight
from lanternfall.features.feel.event_effects import cue_of
from lanternfall.features.machines.circuits import Switch
from lanternfall.screens.style import style_of
from stepladder import (
    Collected,
    Damaged,
    Player,
    PlayMusic,
    PlaySound,
    Pose,
    Position,
    ProjectileStopped,
    Stage,
    World,
)


def play_cue(stage: Stage, cue_name: str, *, volume: float = 1.0, pitch: float = 1.0) -> None:
    """Play the cue of this name from screens.toml, if there is one."""
    cue = style_of(stage.game).sound.cues.get(cue_name)
    if cue is not None and (volume > 0 or cue.everywhere):
        volume = 1.0 if cue.everywhere else volume
        stage.audio.play(PlaySound(cue.name, volume=volume, pitch=cue.pitch * pitch, variation=cue.variation))


class LevelSounds:
    """Subscribes to one world's events and plays their cues."""

    def __init__(self, stage: Stage, world: World, music: str) -> None:
        self._stage = stage
        self._world = world
        self._music = music
        self._repeat_delay = 0.0
        self._gem_streak = 0  # in a row
        self._last_gem = -math.inf
        world.subscribe(object, self._on_event, once=True)

    def update(self, seconds: float, *, rewinding: bool) -> None:
        """Update the music and repeating sounds. They follow the world's state, so they stay right after a rewind."""
        sound = style_of(self._stage.game).sound
        escaping = any(switch.on for _, (_, switch) in self._world.query(LostLight, Switch))
        music = sound.escape if escaping else self._music
        if music != self._stage.audio.music:
            self._stage.audio.play(PlayMusic(music))
        self._repeat_delay -= seconds
        for _, (_, pose) in self._world.query(Player, Pose):
            doing = "rewind" if rewinding else pose.state
            if self._repeat_delay <= 0 and doing in sound.cues:
                self._repeat_delay = sound.cues[doing].every
                play_cue(self._stage, doing)

    def _on_event(self, event: object) -> None:
        name, volume = cue_of(self._world, event), 1.0
        if isinstance(event, Happening | Collected | Damaged | ProjectileStopped):
            volume = self._volume_at(event.x, event.y)
        elif at := self._world.find(getattr(event, "entity", 0), Position):
            volume = self._volume_at(at.x, at.y)
        pitch = self._next_gem_pitch() if name == "gem" else 1.0
        play_cue(self._stage, name, volume=volume, pitch=pitch)

    def _volume_at(self, x: float, y: float) -> float:
        sound = style_of(self._stage.game).sound
        distance = min(
            (math.hypot(at.x - x, at.y - y) for _, (_, at) in self._world.query(Player, Position)), default=0
        )
        return min(1.0, (sound.far - distance) / max(sound.far - sound.near, 1))

    def _next_gem_pitch(self) -> float:
        sound, now = style_of(self._stage.game).sound, self._world.tick.elapsed
        self._gem_streak = self._gem_streak + 1 if 0 <= now - self._last_gem < sound.gem_run else 0
        self._last_gem = now
        return (1.0, *sound.gem_scale[: self._gem_streak + 1])[-1]
