"""The drawing API: Canvas for scenes, and WorldCanvas for plugins. The shell implements them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from stepladder.components.rendering import WHITE, Align, VerticalAlign
from stepladder.components.sprite import Color

if TYPE_CHECKING:
    from stepladder.components.motion import Position
    from stepladder.components.sprite import Sprite
    from stepladder.core.world import World
    from stepladder.scenes.light_patch import LightPatch


Point: TypeAlias = tuple[float, float]
Patch: TypeAlias = tuple[Point, Point, Point, Point, bool]


class Painter(Protocol):
    """What both a Canvas and a WorldCanvas draw: text, sprites and shapes. Later calls draw over earlier ones."""

    def text(
        self,
        text: str,
        x: float,
        y: float,
        *,
        color: Color = WHITE,
        align: Align = "left",
        valign: VerticalAlign = "bottom",
        scale: float = 1.0,
        width: float = 0.0,
        font: str = "",
        outline: Color | None = None,
    ) -> None:
        """Draw text with the aligned point of its box at (x, y). The options are those of `Text`."""

    def measure(self, text: str, *, scale: float = 1.0, width: float = 0.0, font: str = "") -> tuple[float, float]:
        """The width and height of the box that `text` would fill. A built-in line is 12 pixels high."""

    def sprite(
        self,
        image: str,
        x: float,
        y: float,
        *,
        frame: int = 0,
        scale: float = 1.0,
        angle: float = 0.0,
        flip_x: bool = False,
        tint: Color = WHITE,
    ) -> None:
        """Draw one frame of a sheet or image, centred on (x, y) and rotated clockwise by `angle` degrees."""

    def panel(
        self,
        image: str,
        left: float,
        bottom: float,
        width: float,
        height: float,
        *,
        frame: int = 0,
        border: int | Sequence[int] | None = None,
        scale: float = 1.0,
        tint: Color = WHITE,
    ) -> None:
        """Fill a rectangle with a nine-slice panel: its corners keep their size, times `scale`, and the rest stretches.

        `border` is in the frame's pixels: one number, or left, top, right and bottom. By default it is the one that
        the sheet gives, or else a third of the frame.
        """

    def rect(
        self, left: float, bottom: float, width: float, height: float, color: Color, *, outline: float = 0.0
    ) -> None:
        """Fill a rectangle, or with `outline` draw a line of that thickness just inside it."""

    def line(self, x1: float, y1: float, x2: float, y2: float, color: Color, *, width: float = 1.0) -> None:
        """Draw a straight line, `width` pixels thick."""

    def cells(
        self,
        rows: Iterable[Iterable[Any]],
        colors: Mapping[Any, Color],
        left: float,
        bottom: float,
        *,
        size: float | tuple[float, float] = 1.0,
    ) -> None:
        """Draw an array as a picture, with its first row at the bottom. `size` is a cell's, or its width and height.

        `colors` has the colour for each value. A value that it lacks is left clear.
        """


class Canvas(Painter, Protocol):
    """Draws one frame, in virtual pixels with the origin at the bottom left."""

    @property
    def width(self) -> int:
        """The virtual resolution's width, whatever the window's size."""

    @property
    def height(self) -> int:
        """The virtual resolution's height."""

    def world(
        self,
        world: "World",
        alpha: float = 1.0,
        *,
        extras: Iterable[tuple["Sprite", float, float]] = (),
        player: int = 0,
    ) -> None:
        """Draw a world through its camera, `alpha` of the way from the previous tick to the latest.

        `extras` are (sprite, x, y) in world pixels, drawn among its entities but not part of it, such as a ghost.
        Given a `player`, that player's view fills the canvas.
        """

    def shade(self, file: str, **values: Any) -> None:
        """Put all that has been drawn so far through a shader, with these values for its uniforms."""

    def viewports(self, world: "World") -> dict[int, tuple[float, float, float, float]]:
        """The left, bottom, width and height of each player's view, as last drawn. A shared view is player 0's."""

    def to_screen(self, world: "World", x: float, y: float, *, player: int = 0) -> tuple[float, float]:
        """Convert world coordinates to canvas coordinates, using the camera as it was last drawn.

        On a split screen that is `player`'s camera, or by default the one that shows the point best.
        """

    def to_world(self, world: "World", x: float, y: float) -> tuple[float, float]:
        """Convert canvas coordinates to world coordinates, using the camera as it was last drawn."""

    def direct(self, world: "World | None" = None) -> AbstractContextManager[None]:
        """Inside `with canvas.direct():`, Arcade's own drawing calls draw on the canvas, in virtual pixels.

        Given a world, they are in that world's pixels and go through its camera: on a split screen, the first.

        Arcade's GUI works here too: make and `enable` its `UIManager` on the first draw, and it is laid out, and
        clicked, in virtual pixels.
        """


class WorldCanvas(Painter, Protocol):
    """Draws in one view of a world, among its sprites: see `App.add_drawing`. Points are in the world's pixels.

    On an isometric map they are in those of its picture, which `project` and `position` give.
    """

    @property
    def view(self) -> tuple[float, float, float, float]:
        """The left, bottom, width and height of what the camera shows."""

    @property
    def seconds(self) -> float:
        """The game time that is drawn, which lies between two ticks."""

    @property
    def is_dark(self) -> bool:
        """Whether the ambient light is less than white, so that lights show."""

    @property
    def hidden(self) -> Collection[int]:
        """The entities that are not drawn, as those in fog are not."""

    def project(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the world is drawn."""

    def interpolate(self, position: "Position") -> tuple[float, float]:
        """Where a Position is in the world at `seconds`."""

    def position(self, entity: int, offset_x: float = 0.0, offset_y: float = 0.0) -> tuple[float, float]:
        """Where an entity is drawn, plus an offset that is mirrored with its Sprite."""

    def ambient(self, color: Color, *, bands: int = 6) -> None:
        """Set the light where no other reaches, as `Ambient` does."""

    def light(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        *,
        intensity: float = 1.0,
        glow: float = 0.0,
        patches: "Iterable[Patch | LightPatch] | None" = None,
    ) -> None:
        """Shine a round light on all below z 1000, as a `Light` does.

        With `patches`, it reaches only those: each is four corners in the world, and whether it fades to the last two.
        """
