"""How a particle looks in each slice of its life."""

from typing import Final, final

from stepladder.components.rendering import Particles
from stepladder.shell.render.quads import pack_color, pack_transform
from stepladder.shell.render.sprite_cache import SpriteCache

KEYFRAMES: Final = 32

_MATRIX_BYTES: Final = 16
_MAX_CACHED: Final = 256


@final
class Keyframe:
    """A particle's quads: `upright` ones, which lack only a position, and ones that lack the matrix too."""

    __slots__ = ("after_matrix", "scale", "upright")

    def __init__(self, scale: float, upright: list[bytes]) -> None:
        self.scale = scale
        self.upright = upright
        self.after_matrix = [quad[_MATRIX_BYTES:] for quad in upright]


def keyframes_of(effect: Particles, sprite_cache: SpriteCache, smooth: bool, opacity: float) -> list[Keyframe]:
    cached, key = sprite_cache.keyframes, (effect, smooth, opacity)
    keyframes: list[Keyframe] | None = cached.get(key)
    if keyframes is None:
        if len(cached) > _MAX_CACHED:
            cached.clear()
        keyframes = cached[key] = _new_keyframes(effect, sprite_cache, smooth, opacity)
    return keyframes


def _new_keyframes(effect: Particles, sprite_cache: SpriteCache, smooth: bool, opacity: float) -> list[Keyframe]:
    keyframes = []
    first_size, last_size = float(effect.size[0]), float(effect.size[1])
    colors = [[float(part) for part in (*color, 255)[:4]] for color in effect.colors]
    for number in range(KEYFRAMES):
        progress = (number + 0.5) / KEYFRAMES
        scale = first_size + (last_size - first_size) * progress
        if image := effect.image:
            regions = sprite_cache.template((image,), int(progress * len(sprite_cache.sheet(image).frames)))
        else:
            regions = sprite_cache.atlas.white
            scale = scale if smooth else max(float(round(scale)), 1.0)
        color = pack_color(_sample_gradient(colors, progress), opacity, bool(effect.additive))
        style = pack_transform(scale, scale, 0.0, 0.5, 0.5) + color
        keyframes.append(Keyframe(scale, [style + region for region in regions[1:]]))
    return keyframes


def _sample_gradient(colors: list[list[float]], progress: float) -> list[float]:
    place = progress * (len(colors) - 1)
    start, end = colors[int(place)], colors[min(int(place) + 1, len(colors) - 1)]
    return [start[part] + (end[part] - start[part]) * (place % 1.0) for part in range(4)]
