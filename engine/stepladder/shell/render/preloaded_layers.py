"""Turns a level's layers and pictures into quads before it is shown."""

from collections.abc import Iterator
from itertools import islice, product

from stepladder.components.sprite import Sprite
from stepladder.content.building.tilemap import TileMap
from stepladder.content.model.level import ImageLayer
from stepladder.core.world import World
from stepladder.shell.render.level_layers import LevelLayers
from stepladder.shell.render.passes import View
from stepladder.shell.render.sprite_cache import SpriteCache

_MAX_LEVELS = 8
_STRIP = (512, 32)  # the width and height in pixels of what is made in one step
_MAX_STRIPS = 256  # a larger level's others are made as they come into view


class PreloadedLayers:
    """The layers of the few levels that may be shown next."""

    def __init__(self, sprite_cache: SpriteCache) -> None:
        self._sprite_cache = sprite_cache
        self._ready: list[LevelLayers] = []

    def take(self, tile_map: TileMap) -> LevelLayers:
        """A level's layers, for one renderer alone. They are made now, unless they are ready."""
        for layers in self._ready:
            # A world's first room is read twice, with and without its name, but has only one set of layers.
            if layers.level.layers is tile_map.level.layers and layers.spawned == tile_map.spawned:
                self._ready.remove(layers)
                layers.level = tile_map.level
                return layers
        is_solid = tile_map.build_info().collision.is_solid if tile_map.is_built else lambda _layer, _cell: False
        return LevelLayers(tile_map.level, self._sprite_cache, tile_map.spawned, is_solid)

    def preload(self, world: World) -> Iterator[None]:
        """Make a world's layers and sprites ready, pausing after each short piece of work."""
        tile_map = world.resource(TileMap)
        pictures = {(each.image, int(each.frame)) for _, (each,) in world.query(Sprite) if each.image and each.visible}
        for image, frame in sorted(pictures):
            self._sprite_cache.sheet(image)
            yield
            self._sprite_cache.template((image,), frame)
            yield
        for layer in tile_map.level.layers:
            if isinstance(layer, ImageLayer) and layer.visible and layer.image and layer.width and layer.height:
                backdrop = self._sprite_cache.assets.image(layer.image)
                yield
                self._sprite_cache.atlas.sub_image(backdrop, layer.rect)
                yield
        layers = self.take(tile_map)
        self._ready = [*self._ready, layers][-_MAX_LEVELS:]
        corners = product(range(0, int(layers.level.width), _STRIP[0]), range(0, int(layers.level.height), _STRIP[1]))
        for (left, bottom), shown in product(islice(corners, _MAX_STRIPS), layers.visible):
            yield
            shown.renderer.visible_quads(View(left, bottom, *_STRIP), 0.0)
