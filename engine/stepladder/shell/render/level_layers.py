"""A level's layers during play: their z order relative to sprites, parallax, and changed tiles."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, partial
from typing import NamedTuple

from stepladder.components.sprite import Color
from stepladder.content.building.retiling import refitted
from stepladder.content.building.tile_images import TileImages
from stepladder.content.building.tilemap import TileMap
from stepladder.content.codec.decode import from_data
from stepladder.content.model.level import TILE_MASK, Layer, Level, LevelObject, ObjectLayer, TileLayer
from stepladder.core.errors import ContentError
from stepladder.shell.render.layer_renderers import GridRenderer, LayerRenderer, renderer_for
from stepladder.shell.render.passes import View, round_to_pixel
from stepladder.shell.render.projected_layers import ProjectedGridRenderer
from stepladder.shell.render.sprite_cache import SpriteCache

BEHIND = -100.0
IN_FRONT = 100.0

_FLAT_HEIGHT = 1.1  # cells: a tile no taller than this lies on the ground

_PLAYER_WORDS = frozenset({"player", "hero", "spawn", "start"})
_FRONT_WORDS = frozenset({"foreground", "front", "fg", "above", "overhead"})
_WORDS = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


class VisibleLayer(NamedTuple):
    """A layer that has something to draw, with its index, z and renderer."""

    number: int
    layer: Layer
    z: float
    renderer: LayerRenderer


class LevelLayers:
    """The renderers for a level's visible layers, with its text objects and ambient light."""

    def __init__(
        self,
        level: Level,
        sprite_cache: SpriteCache,
        spawned: Collection[object],
        is_solid: Callable[[int, int], bool] = lambda _layer, _cell: False,
    ) -> None:
        """`is_solid` takes a layer's index and a cell's value."""
        self.level = level
        self.spawned = spawned
        self.visible: list[VisibleLayer] = []
        self.labels: list[tuple[float, LevelObject]] = []
        self.y_sorted: frozenset[float] = frozenset()
        self.ambient = _ambient(level)
        self._changes: Mapping[tuple[int, int, int], int | None] = {}
        self._fitted: dict[tuple[int, int, int], int] = {}
        self._images, self._is_solid = TileImages(sprite_cache.assets), is_solid
        self._floor = next((each for each in level.layers if isinstance(each, TileLayer) and each.visible), None)
        for number, (layer, z) in enumerate(zip(level.layers, _layer_z_values(level), strict=True)):
            if layer.properties.get("y_sort") is True:
                self.y_sorted |= {z}
            if not layer.visible:
                continue
            for depth, shows in self._depths(number, layer, z):
                if renderer := renderer_for(level, layer, sprite_cache, spawned, shows):
                    self.visible.append(VisibleLayer(number, layer, depth, renderer))
            if isinstance(layer, ObjectLayer):
                self.labels += [
                    (z, each) for each in layer.objects if each.text and each.visible and each.id not in spawned
                ]

    def shows(self, tile_map: TileMap) -> bool:
        return self.level is tile_map.level and self.spawned == tile_map.spawned

    def set_changes(self, changes: Mapping[tuple[int, int, int], int | None]) -> None:
        """Override tiles by (layer, column, row). None removes a tile. The map's terrain sets fit them together."""
        if changes == self._changes:
            return
        altered = {place for place, _ in self._changes.items() ^ changes.items()}
        for place, tile in refitted(self.level, changes, altered).items():
            layer = self.level.layers[place[0]]
            self._fitted[place] = tile
            if isinstance(layer, TileLayer) and tile == layer.at(*place[1:]) and place not in changes:
                del self._fitted[place]
        self._changes, changes = dict(changes), {**changes, **self._fitted}
        for shown in self.visible:
            if isinstance(shown.renderer, GridRenderer | ProjectedGridRenderer):
                shown.renderer.set_changes(
                    {
                        (column, row): cell or 0
                        for (number, column, row), cell in changes.items()
                        if number == shown.number
                    }
                )

    def parallax_view(self, layer: Layer, view: View, *, snap: bool) -> View:
        """Return the view with a layer's parallax applied.

        As in Tiled, layers line up when the view is centred on the parallax origin.
        """
        if layer.parallax == (1.0, 1.0):
            return view
        origin_x, origin_y = self.level.parallax_origin
        left = view.left - (1 - layer.parallax[0]) * (view.left + view.width / 2 - origin_x)
        bottom = view.bottom - (1 - layer.parallax[1]) * (view.bottom + view.height / 2 - origin_y)
        if snap:
            left, bottom = round_to_pixel(left), round_to_pixel(bottom)
        return View(left, bottom, view.width, view.height)

    def _depths(self, number: int, layer: Layer, z: float) -> list[tuple[float, Callable[[int], bool]]]:
        """Each z at which a layer is drawn, with a test for the cells that are drawn there.

        On a projected map, what stands up is sorted among the sprites, unless its layer says where it goes.
        """
        is_placed = z >= 0 or {"z", "y_sort"} & layer.properties.keys() or layer.parallax != (1.0, 1.0)
        if self.level.projection is None or is_placed or not isinstance(layer, ObjectLayer | TileLayer):
            return [(z, bool)]
        if isinstance(layer, ObjectLayer):
            return [(0.0, bool)]
        stands = cache(partial(self._stands, number, layer))
        return [(z, lambda cell: not stands(cell)), (0.0, stands)]

    def _stands(self, number: int, layer: TileLayer, cell: int) -> bool:
        """Whether a tile's picture rises above its cell. A floor's may too, so on the lowest layer it must be solid."""
        assert self.level.projection
        tile = self.level.tiles[cell & TILE_MASK]
        top = self._images.opaque_bounds(tile)[3] + tile.offset[1] + layer.offset[1]
        rises = top > self.level.projection.tile_height * _FLAT_HEIGHT
        return self._is_solid(number, cell) if layer is self._floor and rises else rises


def _layer_z_values(level: Level) -> Iterator[float]:
    """Yield each layer's z.

    Sprites, at z 0, are level with the object layer that holds the player, and behind any layer with a name like
    "foreground".
    """
    layers = level.layers
    step = min(1.0, 90 / max(len(layers), 1))
    player_layer = next((number for number, layer in enumerate(layers) if _contains_player(layer)), len(layers))
    if level.projection:
        player_layer = len(layers)
    front = next((number for number, layer in enumerate(layers) if _is_named_front(layer)), len(layers))
    front = min(front, player_layer + 1)
    for number, layer in enumerate(layers):
        z = layer.properties.get("z")
        if z is not None:
            yield from_data(float, z, file=level.file, place=f"{layer.place}, property z", from_text=True)
        elif layer.properties.get("y_sort") is True or number == player_layer < front:
            yield 0.0
        else:
            yield BEHIND + number * step if number < front else IN_FRONT + (number - front) * step


def _contains_player(layer: Layer) -> bool:
    return isinstance(layer, ObjectLayer) and any(
        words and words - {"point"} <= _PLAYER_WORDS and words != {"point"}
        for each in layer.objects
        for words in [_words(each.class_name or each.name)]
    )


def _is_named_front(layer: Layer) -> bool:
    return not _FRONT_WORDS.isdisjoint(_words(" ".join((*layer.groups, layer.name))))


def _words(name: str) -> set[str]:
    return {word.lower() for word in _WORDS.findall(name)}


def _ambient(level: Level) -> Color | None:
    value = next((value for name, value in level.properties.items() if name.lower() == "ambient"), None)
    if value is None or value == "":
        return None
    if isinstance(value, str):
        return from_data(tuple[int, int, int, int], value, file=level.file, place="property ambient")[:3]
    if not isinstance(value, tuple) or len(value) < 3:
        raise ContentError(level.file, "property ambient", f'it is {value!r}; it must be a colour, such as "#303050"')
    red, green, blue = map(int, value[:3])
    return red, green, blue
