"""What an Attached entity's pictures take from its parent's: opacity, z and angle."""

from math import cos, pi, sin
from typing import Any, Final, final

from stepladder.components.attachment import Attached
from stepladder.components.lines import Line, Trail
from stepladder.components.rendering import Emitter, Shape, Text
from stepladder.components.sprite import Sprite
from stepladder.core.world import World
from stepladder.systems.attachment import angle_of

_PICTURES: Final[tuple[Any, ...]] = (Sprite, Shape, Line, Text, Emitter, Trail)  # an entity's first is its picture


@final
class Inherited:
    """A factor for an entity's own opacity, and what to add to its own z and angle.

    A Sprite and a Shape ignore `angle`, since the simulation turns them.
    """

    __slots__ = ("angle", "opacity", "z")

    def __init__(self, opacity: float, z: float, angle: float) -> None:
        self.opacity = opacity
        self.z = z
        self.angle = angle


NOTHING: Final = Inherited(1.0, 0.0, 0.0)


def inheritance_in(world: World) -> dict[int, Inherited]:
    """What each entity inherits. Those that inherit nothing are left out."""
    living: dict[Any, dict[type, Any]] = world.store.entities
    found: dict[int, Inherited] = {}
    done: set[int] = set()
    for first, _ in world.store.query(Attached):
        chain: list[int] = []  # up to an ancestor that is done, or is not attached
        entity: int = first
        held = living.get(entity)
        while held is not None and Attached in held and entity not in done:
            done.add(entity)
            chain.append(entity)
            entity = held[Attached].parent
            held = living.get(entity)
        for child in reversed(chain):
            if held is not None:
                inherited = _from_parent(living, living[child], held, found.get(entity, NOTHING))
                if inherited is not NOTHING:
                    found[child] = inherited
            entity, held = child, living[child]
    return found


def _from_parent(
    living: dict[Any, dict[type, Any]], child: dict[type, Any], parent: dict[type, Any], passed: Inherited
) -> Inherited:
    attached: Attached = child[Attached]
    opacity, z, angle = passed.opacity, passed.z, 0.0
    for kind in _PICTURES:
        picture = parent.get(kind)
        if picture is not None:
            opacity *= float(picture.opacity)
            z += float(picture.z) if attached.relative_z else 0.0
            break
    if attached.turn and (Text in child or Line in child or Emitter in child):
        angle = angle_of(living, parent) + float(-attached.angle if attached.mirrored else attached.angle)
    opacity, z = opacity if attached.fade else 1.0, z if attached.relative_z else 0.0
    return NOTHING if opacity == 1.0 and z == 0.0 and angle == 0.0 else Inherited(opacity, z, angle)


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    """An offset, turned clockwise."""
    if degrees == 0.0:
        return x, y
    cosine, sine = cos(degrees * pi / 180.0), sin(degrees * pi / 180.0)
    return x * cosine + y * sine, y * cosine - x * sine
