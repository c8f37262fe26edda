"""A level's tiles as stamps: flipped, tinted and animated."""

from itertools import accumulate

from stepladder.components.sprite import Color
from stepladder.content.level import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TILE_MASK, Level, Tile
from stepladder.content.shapes import Shape, turn
from stepladder.shell.render import quads
from stepladder.shell.render.artwork import Artwork
from stepladder.shell.render.atlas import Picture
from stepladder.shell.render.tile_grid import TileArt


class Tiles:
    """The tiles of one level in one layer's colour."""

    def __init__(self, level: Level, artwork: Artwork, color: Color, additive: bool = False) -> None:
        self._level = level
        self._artwork = artwork
        self._color = color
        self._additive = additive
        self._in_cells: dict[tuple[int, float], TileArt] = {}

    def in_cell(self, cell: int, opacity: float = 1.0) -> TileArt:
        """A tile to be placed by the bottom left of its cell."""
        key = (cell, opacity)
        if key not in self._in_cells:
            frames, ends = self._frames(cell)
            stamps = []
            for tile in frames:
                width, height = (tile.height, tile.width) if cell & FLIP_DIAGONAL else (tile.width, tile.height)
                centre = tile.offset[0] + width / 2, tile.offset[1] + height / 2
                stamps.append(self._stamp(tile, cell, (width, height), centre, 0.0, opacity))
            self._in_cells[key] = TileArt(stamps, ends)
        return self._in_cells[key]

    def over(self, cell: int, box: Shape, opacity: float) -> tuple[TileArt, float, float]:
        """A tile stretched over a box, and its place: the corner if upright, which then lands on a pixel."""
        frames, ends = self._frames(cell)
        size = box.width, box.height
        centre = box.width / 2, box.height / 2
        x, y = box.x - centre[0], box.y - centre[1]
        if box.angle:
            # The shader rounds a place, so the fractions of a pixel go into the stamp, turned back by its angle.
            (x, right), (y, up), (cosine, sine) = divmod(box.x, 1.0), divmod(box.y, 1.0), turn(box.angle)
            centre = right * cosine - up * sine, right * sine + up * cosine
        stamps = [self._stamp(tile, cell, size, centre, box.angle, opacity) for tile in frames]
        return TileArt(stamps, ends), x, y

    def _frames(self, cell: int) -> tuple[list[Tile], list[float]]:
        tiles = self._level.tiles
        tile = tiles[cell & TILE_MASK]
        if not any(seconds > 0 for _, seconds in tile.animation):
            return [tiles[tile.animation[0][0]] if tile.animation else tile], []
        ends = list(accumulate(seconds for _, seconds in tile.animation))
        return [tiles[key] for key, _ in tile.animation], ends

    def _stamp(
        self,
        tile: Tile,
        cell: int,
        size: tuple[float, float],
        centre: tuple[float, float],
        angle: float,
        opacity: float,
    ) -> quads.Stamp:
        """The tile at a `size`, with its `centre` this far from its place, and then turned about the place."""
        picture = self._picture(tile)
        across = -size[0] if cell & FLIP_X else size[0]
        up = -size[1] if cell & FLIP_Y else size[1]
        if not (across and up and picture.pieces):
            return [b""]
        anchor = 0.5 - centre[0] / across, 0.5 - centre[1] / up
        if cell & FLIP_DIAGONAL:
            # Swapping x and y is a flip from top to bottom followed by a quarter turn clockwise.
            across, up, angle, anchor = up, -across, angle + 90.0, (1.0 - anchor[1], 1.0 - anchor[0])
        red, green, blue, alpha = (*self._color, 255)[:4]
        color = (red, green, blue, alpha * opacity)
        look = quads.style(color, across / picture.width, up / picture.height, angle, *anchor, self._additive)
        return quads.styled(look, picture.stamp())

    def _picture(self, tile: Tile) -> Picture:
        return self._artwork.atlas.part(self._artwork.assets.image(tile.image), tile.rect)


def overhang(level: Level, cell_width: float, cell_height: float) -> float:
    """The most pixels by which any of a level's tiles leaves a cell of this size."""
    boxes = {(tile.width, tile.height, tile.offset) for tile in level.tiles.values()}
    cell = min(cell_width, cell_height)
    return max(
        (max(0.0, max(width, height) - cell) + max(map(abs, offset)) for width, height, offset in boxes),
        default=0.0,
    )
