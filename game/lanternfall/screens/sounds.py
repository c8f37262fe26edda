"""The music, and the sounds that depend on more than one event. The others are `[sounds]` in game.toml."""

from lanternfall.features.escape.lost_light import LostLight
from lanternfall.features.feel.event_effects import cue_of
from lanternfall.features.machines.circuits import Switch
from stepladder import Player, PlayMusic, PlaySound, Pose, Stage, World

_BY_CUE = {"LandedHard": "thud", "Stomped": "stomp"}
_WHILE = {"wall_slide": ("slide", 0.14), "push": ("push", 0.18), "rewind": ("rewind", 0.13)}  # and every so often
_GEM_RUN = 1.2  # seconds; gems that are taken this soon after each other climb the scale
_GEM_SCALE = (1.0, 1.122, 1.26, 1.498, 1.682)


class LevelSounds:
    """Listens to one world."""

    def __init__(self, stage: Stage, world: World, music: str) -> None:
        self._audio, self._world, self._music = stage.audio, world, music
        self._repeat_delay, self._gem_streak, self._last_gem = 0.0, 0, -_GEM_RUN
        world.subscribe(object, self._on_event, once=True)

    def update(self, seconds: float, *, rewinding: bool) -> None:
        """Update the music and repeating sounds. They follow the world's state, so they stay right after a rewind."""
        escaping = any(switch.on for _, (_, switch) in self._world.query(LostLight, Switch))
        if (music := "escape" if escaping else self._music) != self._audio.music:
            self._audio.play(PlayMusic(music))
        self._repeat_delay -= seconds
        for _, (_, pose) in self._world.query(Player, Pose):
            if self._repeat_delay <= 0 and (sound := _WHILE.get("rewind" if rewinding else pose.state)):
                name, self._repeat_delay = sound
                self._audio.play(PlaySound(name, variation=0.08))

    def _on_event(self, event: object) -> None:
        cue, now = cue_of(self._world, event), self._world.tick.elapsed
        if cue in _BY_CUE:
            self._audio.play(PlaySound(_BY_CUE[cue], variation=0.04))
        elif cue == "gem":
            self._gem_streak = self._gem_streak + 1 if 0 <= now - self._last_gem < _GEM_RUN else 0
            self._last_gem = now
            self._audio.play(PlaySound("gem", pitch=_GEM_SCALE[: self._gem_streak + 1][-1]))
