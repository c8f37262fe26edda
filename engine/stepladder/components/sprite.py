"""The Sprite component."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, final

from stepladder.components.field_types import ColorName, LooseBool, LooseInt
from stepladder.components.motion import Position
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE

Color: TypeAlias = Sequence[int] | ColorName
"""Red, green, blue and optionally alpha, each from 0 to 255. A name such as "gold", or "#rrggbb", works too."""

Names: TypeAlias = Sequence[str]


@final
@dataclass(slots=True)
class Sprite:
    """Draws one `frame` of the sheet or picture named `image`. Sprites with a higher `z` are in front.

    The picture's anchor (0, 0 is its bottom left; 1, 1 its top right) is put at the Position plus the offset in
    pixels, and it is flipped, scaled and turned about that anchor. `angle` is in degrees, clockwise as in Arcade.
    `tint` multiplies its colours, and `opacity` runs from 0 to 1. `overlays` name more sheets, which are drawn
    on top at the same frame, so that a body and its gear stay in step. While `flash` is set, it is all white.

    `fit` draws a picture of any size with its longer side that many pixels long, before `scale_x` and `scale_y`.
    0 keeps the picture's own size.

    It is drawn between the entity's last two positions. IntegrationSystem records the earlier one, so a world that is
    put together by hand needs that system if anything in it moves.
    """

    image: str = ""
    frame: "LooseInt" = 0
    z: float = 0.0
    offset_x: float = 0.0
    offset_y: float = 0.0
    anchor_x: float = 0.5
    anchor_y: float = 0.5
    scale_x: float = 1.0
    scale_y: float = 1.0
    angle: float = 0.0
    flip_x: "LooseBool" = False
    flip_y: "LooseBool" = False
    tint: "Color" = (255, 255, 255)
    opacity: float = 1.0
    visible: "LooseBool" = True
    overlays: "Names" = ()
    fit: float = 0.0
    flash: "LooseBool" = field(default=False, init=False, repr=False)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)


def fit_scale(fit: float, width: float, height: float) -> float:
    """What a Sprite's `fit` multiplies a frame of this size by."""
    return fit / max(width, height, 1.0) if fit > 0.0 else 1.0


requires(Position)(Sprite)


native_dataclasses(Sprite)
note_restated(Sprite)
