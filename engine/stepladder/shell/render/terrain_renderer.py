"""Draws the collision grid for levels that have no tiles: with their `tile_art`, or else with placeholders."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from stepladder.components.rendering import WHITE
from stepladder.components.terrain import AIR, Grid, Part, TileKind
from stepladder.content.assets import Assets
from stepladder.content.files.stock import STOCK
from stepladder.content.model.tile_art import TileArt, TileLook
from stepladder.content.readers.sheets.reader import SHEET_SUFFIXES
from stepladder.shell.render import quads
from stepladder.shell.render.atlas import AtlasImage
from stepladder.shell.render.autotiles import SIDES, frame_for
from stepladder.shell.render.passes import View
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.tile_grid import TileFrames, TileGrid
from stepladder.shell.render.top_down_tiles import DOWN, LEFT, RIGHT, UP, floor_tile, wall_tile

SKY = (142, 197, 232)
STOCK_FOLDER = STOCK / "assets"

_SHEET = "stock/tiles"
# Frames 0 to 15 are solid tiles, indexed by the bitmask of the sides that have a solid neighbour.
_FRAME_OF_ROLE = {"one_way": 16, "ladder": 17, "rope": 18, "hazard": 21}
_RISING, _FALLING, _UNDER_RISING, _UNDER_FALLING = 19, 20, 22, 23


class _Look(NamedTuple):
    """A cell's kind, by index; its frame of that kind's art, or else of the placeholders; and that of the floor."""

    kind: int
    frame: int
    floor: int


@cache
def _stock_assets() -> Assets:
    return Assets(STOCK_FOLDER)


class TerrainRenderer:
    """Draws a Terrain's grid. `art` is by the name of a kind."""

    def __init__(
        self,
        grid: Grid,
        sprite_cache: SpriteCache,
        art: Mapping[str, TileLook],
        *,
        from_above: bool = False,
        with_floor: bool = False,
    ) -> None:
        found = sprite_cache.assets.find(_SHEET, SHEET_SUFFIXES)
        self._sprite_cache = sprite_cache if found else SpriteCache(_stock_assets(), sprite_cache.atlas)
        self._art, self._art_cache = art, sprite_cache
        self._art_frames = {
            each: each.frames or range(len(sprite_cache.sheet(each.image).frames))
            for each in art.values()
            if isinstance(each, TileArt)
        }
        self.from_above = from_above
        # A game's own stock/tiles sheet is used in both side-on and top-down levels.
        self._top_down_walls = from_above and found in (None, _stock_assets().find(_SHEET, SHEET_SUFFIXES))
        self._with_floor = with_floor and self._top_down_walls and AIR.name not in art
        self.set_grid(grid)

    def set_grid(self, grid: Grid) -> None:
        """Switch to this version of the terrain, and drop the cached tiles."""
        self.grid = grid
        self._ids: dict[_Look, int] = {}
        self._cell_frames = [TileFrames([[b""]])]
        self._art_of_kind = [self._art.get(kind.name) for kind in grid.kinds]
        self._solids = [next((part for part in kind.parts if part.role == "solid"), None) for kind in grid.kinds]
        self._tiles = TileGrid(
            columns=grid.columns,
            rows=len(grid.rows),
            cell_width=grid.tile_width,
            cell_height=grid.tile_height,
            read=self._read,
            frames=self._cell_frames.__getitem__,
            overhang=grid.tile_height,
        )

    def visible_quads(self, view: View, seconds: float) -> list[tuple[float, bytes]]:
        return self._tiles.visible_quads(view, seconds)

    def _read(self, row: int, first: int, end: int) -> list[int]:
        kinds, draws_all = self.grid.kinds, self._with_floor or self._art
        return [
            self._cell_id(kind, column, row) if draws_all or kinds[kind].parts else 0
            for column, kind in enumerate(self.grid.rows[row][first:end], first)
        ]

    def _cell_id(self, kind: int, column: int, row: int) -> int:
        art, floor = self._art_of_kind[kind], self._art.get(AIR.name)
        look = _Look(
            kind,
            self._art_frame(art, column, row) if art else self._autotile_frame(column, row),
            self._art_frame(floor, column, row) if floor else 0,
        )
        if look not in self._ids:
            self._ids[look] = len(self._cell_frames)
            self._cell_frames.append(TileFrames([[b"", *self._quads(look)]]))
        return self._ids[look]

    def _art_frame(self, art: TileLook, column: int, row: int) -> int:
        if not isinstance(art, TileArt):
            return 0
        frames = self._art_frames[art]
        return frames[frame_for(len(frames), column, row, partial(self._joins, art))]

    def _joins(self, art: TileArt, column: int, row: int) -> bool:
        """A picture runs on into the same one, and out of the level. That of "solid" also runs on under a slope."""
        if not (0 <= column < self.grid.columns and 0 <= row < len(self.grid.rows)):
            return True
        part = self._solid(column, row)
        is_slope = part is not None and part.top_right is not None
        return self._art_of_kind[self.grid.rows[row][column]] == art or (is_slope and art == self._art.get("solid"))

    def _autotile_frame(self, column: int, row: int) -> int:
        above = self._solid(column, row + 1)
        if (
            not self._top_down_walls
            and above is not None
            and above.top_right is not None
            and above.top_right != above.top
        ):
            return _UNDER_RISING if above.top_right > above.top else _UNDER_FALLING
        return sum(1 << bit for bit, (x, y) in enumerate(SIDES) if self._solid(column + x, row + y) is not None)

    def _solid(self, column: int, row: int) -> Part | None:
        grid = self.grid
        if 0 <= column < grid.columns and 0 <= row < len(grid.rows):
            return self._solids[grid.rows[row][column]]
        return _OUT_OF_BOUNDS

    def _quads(self, look: _Look) -> Iterator[bytes]:
        kind, art, floor = self.grid.kinds[look.kind], self._art_of_kind[look.kind], self._art.get(AIR.name)
        if floor:
            yield from self._art_quads(floor, look.floor)
        elif self._with_floor:
            sides = 0 if art else look.frame & UP
            stone = self._sprite_cache.atlas.get_or_add(floor_tile, sides, partial(floor_tile, sides))
            scale = self.grid.tile_width / stone.width, self.grid.tile_height / stone.height
            yield from quads.with_style(quads.pack_style(WHITE, *scale, 0.0, 0.0, 0.0), stone.template())[1:]
        if art is None:
            yield from self._placeholder(kind, look.frame)
        elif kind.name != AIR.name:
            yield from self._art_quads(art, look.frame)

    def _art_quads(self, art: TileLook, frame: int) -> list[bytes]:
        """A colour fills the cell, and a frame is as wide as it."""
        if not isinstance(art, TileArt):
            style = quads.pack_style(art, self.grid.tile_width, self.grid.tile_height, 0.0, 0.0, 0.0)
            return [style + self._art_cache.white]
        image = self._art_cache.frame_image(art.image, frame)
        scale = self.grid.tile_width / image.width
        return quads.with_style(quads.pack_style(WHITE, scale, scale, 0.0, 0.0, 0.0), image.template())[1:]

    def _placeholder(self, kind: TileKind, solid_frame: int) -> Iterator[bytes]:
        for part in kind.parts:
            color = (170, 225, 255) if part.friction < 0.5 else WHITE
            for frame, left, bottom, right, top in _boxes(part, solid_frame):
                if right > left and top > bottom:
                    image = self._frame_image(frame)
                    scale_x = (right - left) * self.grid.tile_width / image.width
                    scale_y = (top - bottom) * self.grid.tile_height / image.height
                    anchor = -left / (right - left), -bottom / (top - bottom)
                    yield from quads.with_style(
                        quads.pack_style(color, scale_x, scale_y, 0.0, *anchor), image.template()
                    )[1:]

    def _frame_image(self, frame: int) -> AtlasImage:
        if self._top_down_walls and frame <= UP + RIGHT + DOWN + LEFT:
            return self._sprite_cache.atlas.get_or_add(wall_tile, frame, partial(wall_tile, frame))
        return self._sprite_cache.frame_image(_SHEET, frame)


_OUT_OF_BOUNDS = Part()


def _boxes(part: Part, solid_frame: int) -> Iterator[tuple[int, float, float, float, float]]:
    """Yield the frames that draw a part, each with its left, bottom, right and top as fractions of the cell."""
    if part.top_right is not None and part.top_right != part.top:
        low, high = sorted((part.top, part.top_right))
        yield UP + RIGHT + DOWN + LEFT, part.left, part.bottom, part.right, low
        yield _RISING if part.top_right > part.top else _FALLING, part.left, low, part.right, high
    elif part.role == "solid":
        yield solid_frame, part.left, part.bottom, part.right, part.top
    elif part.role == "one_way":
        yield _FRAME_OF_ROLE[part.role], part.left, part.top - 1.0, part.right, part.top
    else:
        yield _FRAME_OF_ROLE[part.role], 0.0, 0.0, 1.0, 1.0
