"""Renders a whole level to one image, as its editor shows it.

An isometric, staggered or hexagonal map has the size and the pixels of `tmxrasterizer` 1.8.2, with its margins for
layer offsets. As there, the render order has no effect on these maps, and a hexagonal map's tiles turn by 60°. Odd
sizes round as they do in current Tiled, so hexagons 37 high with sides of 19 are 28 apart. An infinite isometric map is
shown whole, where 1.8.2 cuts part of it off.
"""

from collections.abc import Collection, Sequence

from PIL import Image

from stepladder.components.sprite import Color
from stepladder.components.terrain import Terrain
from stepladder.content.assets import Assets
from stepladder.content.model.level import Layer, Level
from stepladder.core.errors import ContentError, did_you_mean
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.context import hidden_window
from stepladder.shell.render.layer_renderers import LayerRenderer, renderer_for
from stepladder.shell.render.passes import Fill, Quads, View
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.terrain_renderer import SKY, TerrainRenderer

MAX_PIXELS = 1 << 29

_CHUNK_SIZE = 1024
_TRANSPARENT = (0, 0, 0, 0)


def draw_level(
    level: Level,
    assets: Assets,
    *,
    hidden: Collection[str] = (),
    background: Color | None = None,
    terrain: Terrain | None = None,
    from_above: bool = False,
) -> Image.Image:
    """Render the level at 1:1 in RGBA, without the `hidden` layers or groups.

    Give `terrain` to draw placeholder tiles for a level that has no art.
    """
    left, bottom, right, top = level.picture_bounds()
    width, height = right - left, top - bottom
    if not 0 < width * height <= MAX_PIXELS:
        size = f"{width}x{height} pixels"
        raise ContentError(level.file, "", f"its picture would be {size}; it can have from 1 to {MAX_PIXELS:,}")
    names = {name for layer in level.layers for name in _names(layer)}
    for name in hidden:
        if name not in names:
            hint = did_you_mean(name, names) or f"; its layers are {', '.join(sorted(names))}"
            raise ContentError(level.file, "", f'there is no layer "{name}" to hide{hint}')
    sprite_cache = SpriteCache(assets, Atlas())
    shown = [layer for layer in level.layers if layer.visible and _names(layer).isdisjoint(hidden)]
    renderers = [renderer for layer in shown if (renderer := renderer_for(level, layer, sprite_cache, ()))]
    if terrain is not None and shown:
        renderers.append(
            TerrainRenderer(
                terrain.grid, sprite_cache, level.tile_art, from_above=from_above, with_floor=background is None
            )
        )
    color = background or level.background or (_TRANSPARENT if terrain is None else SKY)
    return _render_in_chunks(renderers, sprite_cache.atlas, (left, top), (width, height), color)


def _names(layer: Layer) -> set[str]:
    return {layer.name, *layer.groups, "/".join((*layer.groups, layer.name))}


def _render_in_chunks(
    renderers: Sequence[LayerRenderer],
    atlas: Atlas,
    top_left: tuple[int, int],
    size: tuple[int, int],
    background: Color,
) -> Image.Image:
    """Render in chunks, so that no texture has to be as large as the level."""
    window = hidden_window()
    from stepladder.shell.render.arcade_gpu import ArcadeGpu
    from stepladder.shell.render.gl_backend import GLBackend, RenderTarget

    gpu = ArcadeGpu(window)
    width, height = size
    image = Image.new("RGBA", size)
    backend, target = (
        GLBackend(gpu, atlas, smooth=False),
        RenderTarget(gpu, (min(width, _CHUNK_SIZE), min(height, _CHUNK_SIZE))),
    )
    try:
        for top in range(0, height, _CHUNK_SIZE):
            for left in range(0, width, _CHUNK_SIZE):
                view = View(top_left[0] + left, top_left[1] - top - target.size[1], *target.size)
                parts = [data for renderer in renderers for _, data in renderer.visible_quads(view, 0.0)]
                backend.render([Fill(background), Quads(view, parts)], target)
                image.paste(target.read().convert("RGBA"), (left, top))
    finally:
        target.close()
        backend.close()
    return image
