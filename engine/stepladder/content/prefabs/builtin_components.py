"""Lists the engine's components that prefabs and levels may name, and the fields that scale with tile size."""

from collections.abc import Iterable

from stepladder.components.animation import Animation, Pose
from stepladder.components.attachment import Attached
from stepladder.components.camera import Camera
from stepladder.components.collision import Body, Collider, Pushable, Solid, Surface, Trigger
from stepladder.components.control import Climber, Controls, Intent, Ladder, TopDown
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rendering import Emitter, Shape, Text
from stepladder.components.repeat import Repeat
from stepladder.components.rooms import ResetOnReturn
from stepladder.components.rules import Checkpoint, Exit, Hazard, Lives, Pickup, Player
from stepladder.components.sound import SoundEmitter
from stepladder.components.sprite import Sprite
from stepladder.components.timing import Lifetime, Timer, Tween
from stepladder.components.waypoints import Waypoints
from stepladder.core.released_names import PUBLIC_NAMES
from stepladder.features.combat.components import Damage, Health, Projectile, Stompable
from stepladder.features.dialogue.components import Talker
from stepladder.features.grid.components import GridMover
from stepladder.features.lighting.components import Light, LightOccluder
from stepladder.features.seek.components import Seek
from stepladder.features.slices.components import Pivot, SliceTrigger

STOCK_COMPONENTS: tuple[type, ...] = (
    *(Position, Velocity, Gravity, Collider, Body, Solid, Surface, Pushable, Trigger, Waypoints),
    *(Intent, Controls, Platformer, TopDown, Climber, Ladder, Seek),
    *(Player, Talker, Pickup, Hazard, Checkpoint, Exit, ResetOnReturn, Timer, Lifetime, Tween),
    *(Pivot, SliceTrigger),
    *(Sprite, Animation, Pose, Shape, Text, Light, Emitter, Camera),
    *(LightOccluder, Repeat, SoundEmitter, GridMover),
    *(Attached, Health, Damage, Stompable, Projectile, Lives),
)
_STOCK_NAMES = frozenset(kind.__name__ for kind in STOCK_COMPONENTS)

STOCK_TILE_SIZE = 16

# In a stock prefab, these fields are multiplied by the level's tile size over STOCK_TILE_SIZE.
SCALED_FIELDS: dict[type, tuple[str, ...]] = {
    Collider: ("width", "height"),
    Gravity: ("acceleration", "terminal"),
    Platformer: (
        *("run_speed", "jump_height", "max_fall_speed", "corner_correction"),
        *("air_jump_height", "wall_slide_speed", "wall_jump_height", "wall_jump_speed", "dash_distance"),
    ),
    TopDown: ("speed", "corner_correction"),
    Climber: ("speed",),
    Pushable: ("speed",),
    Surface: ("spring",),
    Waypoints: ("speed",),
    Sprite: ("scale_x", "scale_y"),
    Damage: ("knockback",),
}


def components_by_name(registered: Iterable[type], seen: Iterable[type]) -> dict[str, type]:
    """The classes that a game's data may name. Its own win over the stock ones.

    One that is only `seen`, as an instance in a prefab, doesn't replace a stock class of the first release.
    """
    own = {kind.__name__: kind for kind in registered}
    for kind in seen:
        if kind not in STOCK_COMPONENTS and not (kind.__name__ in PUBLIC_NAMES and kind.__name__ in _STOCK_NAMES):
            own.setdefault(kind.__name__, kind)
    return {kind.__name__: kind for kind in STOCK_COMPONENTS if kind.__name__ not in own} | own
