"""Positional sound: how loud a place in the world is from the cameras, and on which side."""

from math import hypot
from typing import NamedTuple

from stepladder.components.motion import Position
from stepladder.components.sound import PlaySound, SoundEmitter
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.runtime.viewpoint import isometric_view
from stepladder.scenes.camera.screen import HeadlessCamera

_DEFAULT_RANGE = 1.5  # widths of the view
_MAX_PAN = 0.8  # a sound in one ear alone is tiring in headphones


class Heard(NamedTuple):
    """A sound's share of its volume, from 0 to 1, and its pan, from -1 at the left to 1 at the right."""

    gain: float = 1.0
    pan: float = 0.0


class Listener:
    """Hears from the centre of each view of a world. The view that hears a sound best decides."""

    def __init__(self) -> None:
        self._camera = HeadlessCamera()

    def hear(self, world: World, size: tuple[int, int], player: int, sounds: list[PlaySound]) -> list[Heard]:
        self._camera.follow(world, size, player)
        views, isometric, heard = self._camera.views(), isometric_view(world), []
        for sound in sounds:
            assert sound.x is not None and sound.y is not None
            x, y = isometric.to_picture(sound.x, sound.y) if isometric else (sound.x, sound.y)
            options = []
            for view in views:
                across, up = x - view.left - view.width / 2, y - view.bottom - view.height / 2
                gain = 1 - hypot(across, up) / (sound.max_distance or _DEFAULT_RANGE * view.width)
                options.append(Heard(max(gain, 0.0), min(max(across / view.width, -_MAX_PAN), _MAX_PAN)))
            heard.append(max(options))
        return heard


def emitted_sounds(world: World) -> list[PlaySound]:
    """A loop for each of the world's SoundEmitters that is on."""
    sounds = []
    for entity, (at, emitter) in world.query(Position, SoundEmitter):
        validate(entity, emitter)
        if emitter.sound and emitter.volume > 0:
            volume, bus, reach = emitter.volume, emitter.bus, emitter.max_distance
            sounds.append(
                PlaySound(emitter.sound, volume=volume, bus=bus, loop=True, x=at.x, y=at.y, max_distance=reach)
            )
    return sounds
