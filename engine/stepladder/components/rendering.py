"""What is drawn besides sprites: shapes, text and particles."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isfinite
from typing import Literal, TypeAlias, final, get_args

from stepladder.components.motion import Position
from stepladder.components.sprite import Color
from stepladder.core.colors import color_fields, color_numbers
from stepladder.core.requirements import requires
from stepladder.core.validators import finite, not_negative
from stepladder.math.polygons import convex_parts

Align: TypeAlias = Literal["left", "center", "right"]
VerticalAlign: TypeAlias = Literal["top", "center", "bottom"]
ShapeKind: TypeAlias = Literal["rectangle", "ellipse", "triangle", "polygon"]

SHAPE_KINDS = get_args(ShapeKind)
WHITE: Color = (255, 255, 255)


def check_color(name: str, color: object) -> None:
    parts = color if isinstance(color, tuple | list) else ()
    if len(parts) not in (3, 4) or not all(isinstance(part, int | float) and 0 <= part <= 255 for part in parts):
        raise ValueError(f"{name} is {color!r}; it must be three or four numbers from 0 to 255, as in (255, 128, 0)")


@final
@color_fields("color")
@dataclass(slots=True)
class Shape:
    """A plain shape centred on the entity's Position. A rectangle with no size takes its Collider's outline.

    A triangle points up until its `angle` turns it, and a polygon may be concave.
    """

    width: float = 0.0
    """Pixels. 0 takes the width of the entity's Collider, or 16 without one."""
    height: float = 0.0
    """Pixels. 0 takes the height of the entity's Collider, or the width without one."""
    color: Color = WHITE
    kind: ShapeKind = "rectangle"
    outline: float = 0.0
    """Thickness in pixels of a hollow shape's line. 0 fills the shape."""
    angle: float = 0.0
    """Degrees, clockwise."""
    z: float = 0.0
    """Drawing order, shared with sprites: higher is in front."""
    opacity: float = 1.0
    """From 0 to 1."""
    points: Sequence[tuple[float, float]] = ()
    """A polygon's corners, in pixels from the Position. With none, it takes those of the entity's Collider."""
    flash: bool = field(default=False, init=False, repr=False)
    """While set, it is white."""

    def __validate__(self) -> None:
        not_negative("width", self.width)
        not_negative("height", self.height)
        finite("opacity", self.opacity)
        if self.points:
            if self.kind != "polygon":
                raise ValueError(f'it has points, but its kind is "{self.kind}"; write kind="polygon"')
            convex_parts(self.points)
        check_color("color", self.color)


@final
@color_fields("color", "outline")
@dataclass(slots=True)
class Text:
    """Text at the entity's Position: in the world, or with `hud` on the screen.

    A character that a font lacks comes from one of the system's fonts, or is shown as a box. A TrueType font with no
    size has 16. A BMFont may be text, XML or binary. Its glyphs keep their colours, which `color` multiplies, and on an
    opaque grey page, brightness is taken as alpha. Distance-field fonts are not supported.
    """

    text: str = ""
    color: Color = WHITE
    align: Align = "center"
    valign: VerticalAlign = "center"
    scale: float = 1.0
    """Size as a multiple of the font's own. Whole numbers keep a pixel font even."""
    width: float = 0.0
    """Pixels at which lines wrap. 0 breaks them only at newlines."""
    font: str = ""
    """A font file among the assets with its size in pixels, like "fonts/title.ttf:16". Empty is built in."""
    outline: Color | None = None
    """The colour of a line around the letters, which keeps them readable on any background."""
    offset_x: float = 0.0
    offset_y: float = 0.0
    """Pixels from the Position."""
    hud: bool = False
    """Whether Position counts from the screen's bottom left. HUD text is over everything, and unlit."""
    z: float = 1000.0
    """Drawing order, shared with sprites. From 1000 up, things are drawn over the darkness."""
    for_player: int = 0
    """The player in whose view alone it shows; with `hud`, from that view's bottom left. 0 is everyone."""
    angle: float = 0.0
    """Degrees, clockwise, about the point that it is aligned to."""
    opacity: float = 1.0
    """From 0 to 1."""

    def __validate__(self) -> None:
        finite("angle", self.angle)
        finite("opacity", self.opacity)
        not_negative("scale", self.scale)
        check_color("color", self.color)
        if self.outline is not None:
            check_color("outline", self.outline)


@final
@dataclass(slots=True)
class YSort:
    """A resource: at each of these `z`, whatever is lower on the screen is drawn in front.

    Without it, z 0 is sorted in a world that has a TopDown entity.

    Whatever is Attached is sorted with its parent, as one picture.
    """

    z: tuple[float, ...] = (0.0,)


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Particles:
    """One particle effect: a table in `particles.toml`. Each particle gets random values from the ranges.

    Particles don't use the world's random numbers. They move by its clock, so they stand still in a pause or a
    hit-stop.
    """

    count: int = 12
    """Particles in one Burst."""
    life: tuple[float, float] = (0.3, 0.6)
    """Least and most seconds."""
    speed: tuple[float, float] = (20.0, 60.0)
    """Least and most pixels a second at birth."""
    direction: float = 90.0
    """Degrees: 0 is right and 90 is up."""
    spread: float = 360.0
    """The width in degrees of the fan around `direction`."""
    area: tuple[float, float] = (0.0, 0.0)
    """Width and height in pixels of the box in which they are born."""
    gravity: float = 0.0
    """Pixels a second squared, downwards. Negative for smoke."""
    drag: float = 0.0
    """How fast they slow down, per second. At 3, a third of a second takes away two thirds of the speed."""
    size: tuple[float, float] = (2.0, 1.0)
    """Pixels across at birth and at death; with an `image`, multiples of its size."""
    colors: tuple[Color, ...] = (WHITE,)
    """Passed through in order over a particle's life. End on a transparent one to fade out."""
    image: str = ""
    """A sheet whose frames play once over a particle's life. Empty draws squares."""
    spin: float = 0.0
    """The most degrees a second, either way."""
    additive: bool = False
    """Whether they brighten what is behind them, as sparks do."""
    z: float = 10.0
    """Drawing order, shared with sprites. From 1000 up, they shine in the dark."""

    def __post_init__(self) -> None:
        for name in ("life", "speed", "size", "area"):
            pair = getattr(self, name)
            if not isinstance(pair, tuple | list) or len(pair) != 2 or not all(map(isfinite, pair)):
                raise ValueError(f"{name} is {pair!r}; it must be two finite numbers")
            object.__setattr__(self, name, tuple(pair))
        if not min(self.life) > 0:
            raise ValueError(f"life is {list(self.life)}; both must be above 0 seconds")
        for name in ("count", "drag", "direction", "spread", "gravity", "spin", "z"):
            value = getattr(self, name)
            if not isfinite(value):
                raise ValueError(f"{name} is {value}; it must be a finite number")
            if value < 0 and name in ("count", "drag"):
                raise ValueError(f"{name} is {value}; it must be 0 or more")
        if not self.colors:
            raise ValueError("colors is empty; it must be a list of one or more colours")
        given: object = self.colors
        colors = [color_numbers(color) for color in ((given,) if isinstance(given, str) else self.colors)]
        for color in colors:
            check_color("one of colors", color)
        # With no list inside, an effect is a value: it can be hashed, and can't change behind a snapshot's back.
        object.__setattr__(self, "colors", tuple(tuple(color) for color in colors))


@final
@dataclass(slots=True)
class Emitter:
    """A steady stream of particles from the entity's Position."""

    effect: str | Particles = ""
    """The name of a table in `particles.toml`, or the effect itself."""
    rate: float = 10.0
    """Particles a second. 0 turns it off."""
    offset_x: float = 0.0
    offset_y: float = 0.0
    """Pixels from the Position, mirrored with the entity's Sprite."""
    angle: float = 0.0
    """Degrees, clockwise, by which the offset and each new particle's place, direction and image are turned."""
    opacity: float = 1.0
    """From 0 to 1, for its live particles too."""
    z: float = 0.0
    """Added to the effect's own z."""

    def __validate__(self) -> None:
        not_negative("rate", self.rate)
        finite("angle", self.angle)
        finite("opacity", self.opacity)
        finite("z", self.z)


@final
@dataclass(frozen=True, slots=True)
class Burst:
    """An event: throw one puff of particles from a point in the world."""

    effect: str | Particles
    """The name of a table in `particles.toml`, or the effect itself."""
    x: float
    y: float
    direction: float | None = None
    """Degrees, in place of the effect's own."""


requires(Position)(Shape)
requires(Position)(Text)
requires(Position)(Emitter)
