"""The WorldCanvas on which plugins draw one view of one frame."""

from collections.abc import Iterable

from stepladder.components.motion import Position
from stepladder.components.sprite import Color
from stepladder.core.colors import color_numbers
from stepladder.scenes.canvas import Patch
from stepladder.scenes.light_patch import LightPatch
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.lights import pack_light, pack_patches
from stepladder.shell.render.passes import Lighting
from stepladder.shell.render.quad_painter import QuadPainter
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.text_layout import TextLayout
from stepladder.shell.render.z_buckets import ZBuckets

_BANDS = 6


class ViewCanvas(QuadPainter):
    """Implements `WorldCanvas`. Quads go into the bucket at `z`, and lights into the pass `lighting`."""

    def __init__(
        self, context: FrameContext, buckets: ZBuckets, sprites: SpriteCache, text: TextLayout, ambient: Color
    ) -> None:
        self.z = 0.0
        self.view: tuple[float, float, float, float] = context.view
        self.seconds, self.hidden = context.seconds, context.hidden
        self.lighting = Lighting(context.view, ambient, _BANDS, [])
        self._context, self._buckets, self._sprite_cache, self._text_layout = context, buckets, sprites, text

    @property
    def is_dark(self) -> bool:
        return min(self.lighting.ambient[:3]) < 255

    def project(self, x: float, y: float) -> tuple[float, float]:
        return self._context.project(float(x), float(y))

    def interpolate(self, position: Position) -> tuple[float, float]:
        return self._context.between_ticks(position)

    def position(self, entity: int, offset_x: float = 0.0, offset_y: float = 0.0) -> tuple[float, float]:
        context = self._context
        x, y = context.interpolate(context.world.get(entity, Position))
        return x - offset_x if offset_x and context.is_mirrored(entity) else x + offset_x, y + offset_y

    def ambient(self, color: Color, *, bands: int = _BANDS) -> None:
        self.lighting.ambient, self.lighting.bands = color_numbers(color), bands

    def light(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        *,
        intensity: float = 1.0,
        glow: float = 0.0,
        patches: Iterable[Patch | LightPatch] | None = None,
    ) -> None:
        packed = pack_light(x, y, radius, *color_numbers(color)[:3], intensity, glow)
        isometric = self._context.isometric
        if patches is None:
            x0, y0, x1, y1 = float(x - radius - 1), float(y - radius - 1), float(x + radius + 1), float(y + radius + 1)
            patches, isometric = [LightPatch(x0, y0, x1, y0, x0, y1, x1, y1, False)], None
        if instances := pack_patches(packed, patches, isometric.to_picture if isometric else None):
            self.lighting.lights.append(instances)

    def _density(self) -> float:
        return self._context.density

    def _add(self, data: bytes, bottom: float) -> None:
        self._buckets.at(self.z).add(data, bottom)
