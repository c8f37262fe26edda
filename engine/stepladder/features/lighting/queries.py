"""Asks how brightly a point or a box is lit."""

from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.features.lighting.brightness import level_in_box
from stepladder.runtime.spatial_queries import check_box


def is_lit(
    world: World,
    x: float,
    y: float,
    width: float = 0.0,
    height: float = 0.0,
    *,
    light: int | None = None,
    threshold: float = 0.125,
) -> bool:
    """Whether a Light shines on a point, or on any part of a box centred on it. `light` asks about one entity's alone.

    `threshold` is the least `light_level` that counts. The default is the faintest that always shows in the picture.
    """
    if not 0 < threshold <= 1:
        raise StepladderError(f"is_lit: threshold is {threshold}; it must be above 0 and at most 1")
    check_box("is_lit", x, y, width, height, None)
    least = float(threshold)
    return level_in_box(world, float(x), float(y), float(width), float(height), light, least) >= least


def light_level(
    world: World, x: float, y: float, width: float = 0.0, height: float = 0.0, *, light: int | None = None
) -> float:
    """The brightness, from 0 to 1, of the strongest Light at a point, or at the best-lit part of a box centred on it.

    `light` asks about one entity's alone. Flicker, colour and the Ambient light are left out.

    Where lights overlap, or two lit faces meet at a corner, the picture is brighter than this.
    """
    check_box("light_level", x, y, width, height, None)
    return level_in_box(world, float(x), float(y), float(width), float(height), light, 0.0)
