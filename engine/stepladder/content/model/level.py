"""The level model: what every reader produces, whichever editor the file came from.

Everything is in pixels, y up, with the origin at the level's bottom left. Only a rectangle inside an
image counts from the image's top left, as image tools do.

On an isometric map those are the pixels of its square grid. What is only drawn is in the pixels of its picture: an
object's `picture`, an image layer, a layer's offset and the parallax origin. See `Projection`.
"""

from array import array
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import ceil, floor
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from stepladder.components.projection import Projection
from stepladder.content.images.image_file import ImageFile, Rect
from stepladder.content.model.shapes import EditorShape
from stepladder.content.model.terrain_set import TerrainSet
from stepladder.content.model.tile_art import TileLook
from stepladder.core.state_types import Static

# A cell is a key of `Level.tiles` (0 for none) with these bits on top. They apply to the image in this
# order: the diagonal swaps the image's x and y (its top left corner stays), then FLIP_X, then FLIP_Y.
FLIP_X = 0x8000_0000
FLIP_Y = 0x4000_0000
FLIP_DIAGONAL = 0x2000_0000
ROTATE_120 = 0x1000_0000  # on a hexagonal map, where FLIP_DIAGONAL is a turn of 60 degrees
TILE_MASK = 0x0FFF_FFFF


class Color(NamedTuple):
    """A colour, each part from 0 to 255."""

    red: int
    green: int
    blue: int
    alpha: int = 255


class Point(NamedTuple):
    """A position in the level, in pixels."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class ObjectRef:
    """A property that refers to another object by id. In LDtk it may be in another `level`."""

    id: int | str
    level: str = ""


@dataclass(frozen=True, slots=True)
class FileRef:
    """A file property: `text` as the editor saved it, and the resolved `path`."""

    text: str
    path: Path


class EnumNumber(int):
    """A Tiled enum that was saved as a number: an index or, with multiple choices, a bit for each.

    `names` holds what was chosen, or None without the Tiled project that defines the enum.
    """

    names: tuple[str, ...] | None = None


# None is a colour, reference or LDtk field left unset. A dict is a class property; an enum is its str or int.
Value: TypeAlias = (
    "bool | int | float | str | Color | Point | ObjectRef | FileRef | list[Value] | dict[str, Value] | None"
)
Properties: TypeAlias = dict[str, Value]

WHITE = Color(255, 255, 255)


@dataclass(frozen=True, slots=True, kw_only=True)
class TileShape:
    """A collision shape drawn on a tile, in pixels from the bottom left of the tile as it is drawn."""

    shape: EditorShape
    name: str = ""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Tile:
    """One tile of a tileset.

    In a cell it is drawn `width` by `height`, its bottom left at the cell's bottom left plus `offset`.
    A diagonal flip swaps that width and height and keeps the bottom left.
    """

    id: int  # as the editor shows it: from 0 in each tileset
    tileset: str
    image: ImageFile
    rect: Rect  # if the image has shrunk, the part outside it is transparent
    width: float
    height: float
    offset: tuple[float, float] = (0.0, 0.0)
    class_name: str = ""
    properties: Properties = field(default_factory=dict)  # an LDtk enum tag is a property that is True
    shapes: tuple[TileShape, ...] = ()
    animation: tuple[tuple[int, float], ...] = ()  # (key of Level.tiles, seconds) for each frame


@dataclass(frozen=True, slots=True)
class PlacedTile:
    """A tile stored outside the grid, because it is stacked on another, unaligned or translucent."""

    cell: int
    x: float  # its bottom left, in level pixels
    y: float
    opacity: float = 1.0


@dataclass(frozen=True, slots=True, kw_only=True)
class Text:
    """A text object's string and style."""

    text: str
    font: str = "sans-serif"
    size: float = 16.0  # pixels
    color: Color = Color(0, 0, 0)  # noqa: RUF009
    wrap: bool = False
    bold: bool = False
    italic: bool = False
    align: str = "left"  # left, center, right or justify
    vertical_align: str = "top"  # top, center or bottom


@dataclass(frozen=True, slots=True, kw_only=True)
class LevelObject:
    """A Tiled object or an LDtk entity. Its template's and its tile's class and properties are merged in."""

    id: int | str  # LDtk's iid; 0 in Tiled files too old to have ids
    shape: EditorShape  # in level pixels, with its layer's offset added
    place: str  # for messages, such as 'object 12 "door"'
    name: str = ""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    cell: int = 0  # its tile with flip bits, stretched over `picture or shape`; 0 for none
    picture: EditorShape | None = None  # where the tile is drawn, when that isn't the object's own box
    text: Text | None = None
    visible: bool = True
    opacity: float = 1.0
    color: Color | None = None  # LDtk's colour for the entity
    tags: tuple[str, ...] = ()


@dataclass(slots=True, kw_only=True, eq=False)
class Layer:
    """Base class of all layers. Values inherited from enclosing groups are already applied."""

    name: str
    groups: tuple[str, ...] = ()  # the names of the enclosing groups, outermost first
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    visible: bool = True
    opacity: float = 1.0
    tint: Color = WHITE
    parallax: tuple[float, float] = (1.0, 1.0)  # 1 moves with the level, 0 stays on the screen
    offset: tuple[float, float] = (0.0, 0.0)  # positions include it, except the cells of a projected map
    blend: str = "normal"  # Tiled's blend mode

    @property
    def place(self) -> str:
        """The layer's name in error messages."""
        return f'layer "{"/".join((*self.groups, self.name))}"'


@dataclass(slots=True, kw_only=True, eq=False)
class GridLayer(Layer):
    """A layer of cells: `cells[row * columns + column]`, where row 0 is at the bottom."""

    columns: int
    rows: int
    cell_width: int
    cell_height: int
    cells: "array[int]"
    x: float = 0.0  # the grid's bottom left, in level pixels
    y: float = 0.0
    first_cell: tuple[int, int] = (0, 0)  # the editor's number for the top left cell

    def at(self, column: int, row: int) -> int:
        """A cell's value; 0 outside the grid."""
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return self.cells[row * self.columns + column] if inside else 0

    def place_of(self, column: int, row: int) -> str:
        """A cell's name in error messages, with the editor's coordinates."""
        left, top = self.first_cell
        return f"{self.place}, cell ({left + column}, {top + self.rows - 1 - row})"


@dataclass(slots=True, kw_only=True, eq=False)
class TileLayer(GridLayer):
    """Cells of tiles, drawn in the level's `render_order`, and then the `extras` in their order."""

    extras: tuple[PlacedTile, ...] = ()


@dataclass(slots=True, kw_only=True, eq=False)
class ValueLayer(GridLayer):
    """An LDtk IntGrid layer. If it has auto-tiles, it is hidden and they follow as a TileLayer of the same name."""

    names: Mapping[int, str] = field(default_factory=dict)  # "" for a value with no name
    group_names: Mapping[int, str] = field(default_factory=dict)
    colors: Mapping[int, Color] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True, eq=False)
class TextLayer(GridLayer):
    """A text level. A cell is `ord(character)`, and 0 for a space or past the end of a short line."""

    def place_of(self, column: int, row: int) -> str:
        left, top = self.first_cell
        return f"line {top + self.rows - 1 - row}, column {left + column}"


@dataclass(slots=True, kw_only=True, eq=False)
class ObjectLayer(Layer):
    """Objects in the file's order."""

    objects: tuple[LevelObject, ...] = ()
    draw_order: tuple[int, ...] = ()  # indices into `objects`, back to front


@dataclass(slots=True, kw_only=True, eq=False)
class ImageLayer(Layer):
    """The `rect` of one image, stretched over a box. `image` is None if none was chosen in the editor."""

    image: ImageFile | None = None
    rect: Rect = (0, 0, 0, 0)
    x: float = 0.0  # the box's bottom left, in level pixels
    y: float = 0.0
    width: float = 0.0
    height: float = 0.0
    repeat_x: bool = False
    repeat_y: bool = False


@dataclass(frozen=True, slots=True)
class Neighbour:
    """A level that touches this one in an LDtk or Tiled world."""

    name: str
    side: str  # north, south, east, west, northeast (and so on), above, below or overlap
    x: float  # its bottom left, in this level's pixels
    y: float
    width: int = field(default=0, compare=False)
    height: int = field(default=0, compare=False)


@dataclass(slots=True, kw_only=True, eq=False, repr=False)
class Level(Static):
    """A level as its file describes it. Treat it as read-only: worlds and snapshots share it."""

    name: str
    file: str  # for messages
    format: Literal["text", "tiled", "ldtk"]
    width: int  # pixels
    height: int
    tile_width: int
    tile_height: int
    layers: tuple[Layer, ...]  # back to front
    tiles: Mapping[int, Tile] = field(default_factory=dict)  # in a Tiled map the keys are its global ids
    terrain_sets: tuple[TerrainSet, ...] = ()
    tile_art: Mapping[str, TileLook] = field(default_factory=dict)  # of a text level, by terrain kind
    number: int = 0  # of a generated level: which of its run's levels it is, from 1
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    background: Color | None = None
    projection: Projection | None = None  # None is orthogonal
    render_order: str = "right-down"  # Tiled's terms: "down" starts with the top row
    parallax_origin: tuple[float, float] = (0.0, 0.0)  # layers line up when the view is centred here
    world: str = ""  # the LDtk or Tiled world's name, and this level's bottom left and depth in it
    world_position: tuple[float, float] = (0.0, 0.0)
    world_depth: int = 0
    neighbours: tuple[Neighbour, ...] = ()
    files: tuple[Path, ...] = ()  # its own file, then every file that it depends on
    warnings: tuple[str, ...] = ()  # non-fatal errors, each as "file: place: cause"

    @property
    def isometric(self) -> Projection | None:
        """The projection, if the world's points differ from the picture's."""
        return self.projection if self.projection and self.projection.is_isometric else None

    @property
    def staggered(self) -> Projection | None:
        """The projection, if the cells are staggered diamonds or hexagons, and so no square grid."""
        return self.projection if self.projection and not self.projection.is_isometric else None

    def picture_bounds(self) -> tuple[int, int, int, int]:
        """Left, bottom, right and top of its picture. A projected map's includes its layers' offsets, as in Tiled."""
        if self.projection is None:
            return 0, 0, self.width, self.height
        width, height = self.projection.size
        xs, ys = zip((0.0, 0.0), *(layer.offset for layer in self.layers), strict=True)
        return floor(min(xs)), floor(min(ys)), width + ceil(max(xs)), height + ceil(max(ys))

    def objects(self) -> Iterator[LevelObject]:
        """Every object, layer by layer."""
        for layer in self.layers:
            if isinstance(layer, ObjectLayer):
                yield from layer.objects

    def __repr__(self) -> str:
        return f"<Level {self.name!r}, {self.width}x{self.height} px>"
