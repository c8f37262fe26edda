"""Culls sprites and turns them into quads. This is the renderer's hot loop, so the wheel compiles it."""

from collections.abc import Callable, Sequence
from typing import Any, Final, final

from stepladder.components.animation import Animation
from stepladder.components.motion import Position
from stepladder.components.sprite import Sprite, fit_scale
from stepladder.core.colors import color_numbers
from stepladder.core.world import World
from stepladder.shell.render.inheritance import NOTHING, Inherited
from stepladder.shell.render.quads import pack_color, pack_transform
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.z_buckets import ZBucket, ZBuckets

_SPARE_STATES: Final = 256


@final
class SheetFrames:
    """A sheet with its overlays: the regions of each frame drawn so far, and the largest frame's size."""

    __slots__ = ("height", "names", "regions", "white", "width")

    def __init__(self, sprite_cache: SpriteCache, names: tuple[str, ...], white: bool) -> None:
        self.names = names
        self.white = white
        self.regions: dict[object, list[bytes]] = {}
        frames = [frame for name in names for frame in sprite_cache.sheet(name).frames]
        self.width = float(max([frame.width for frame in frames]))
        self.height = float(max([frame.height for frame in frames]))


@final
class DrawState:
    """A sprite's cached style and bounds, with a copy of the Sprite fields that they came from, to detect changes."""

    __slots__ = (
        "anchor_x",
        "anchor_y",
        "angle",
        "bottom_offset",
        "bucket",
        "cull_radius",
        "fit",
        "flash",
        "flip_x",
        "flip_y",
        "frames",
        "image",
        "opacity",
        "overlays",
        "packed_color",
        "scale_x",
        "scale_y",
        "shared",
        "style",
        "tint",
        "z",
    )  # fmt: skip

    def __init__(self, sprite: Sprite, frames: SheetFrames, bucket: ZBucket, z: float, opacity: float) -> None:
        self.shared = False  # if so, it never changes
        self.image = sprite.image
        self.overlays: Sequence[str] = sprite.overlays[:]
        self.z = z
        self.flash: object = sprite.flash
        self.frames = frames
        self.bucket = bucket
        self.tint: Sequence[int] = ()
        self.opacity = 0.0
        self.packed_color = b""
        self.update_style(sprite, opacity)

    def has_sheet_of(self, sprite: Sprite, z: float) -> bool:
        return (
            sprite.image == self.image
            and z == self.z
            and sprite.flash is self.flash
            and sprite.overlays == self.overlays
        )

    def fits(self, sprite: Sprite, z: float, opacity: float) -> bool:
        return (
            sprite.image == self.image
            and z == self.z
            and sprite.flash is self.flash
            and (sprite.overlays is self.overlays or sprite.overlays == self.overlays)
            and sprite.flip_x is self.flip_x
            and sprite.flip_y is self.flip_y
            and sprite.angle == self.angle
            and sprite.scale_x == self.scale_x
            and sprite.scale_y == self.scale_y
            and sprite.fit == self.fit
            and opacity == self.opacity
            and sprite.anchor_x == self.anchor_x
            and sprite.anchor_y == self.anchor_y
            and (sprite.tint is self.tint or sprite.tint == self.tint)
        )

    def update_style(self, sprite: Sprite, opacity: float) -> None:
        if opacity != self.opacity or sprite.tint != self.tint:
            self.tint = sprite.tint[:]
            self.opacity = opacity
            tint: Sequence[int] = color_numbers(sprite.tint)
            if sprite.flash:
                tint = [255, 255, 255, *tint[3:]]
            self.packed_color = pack_color(tint, opacity, False)
        self.anchor_x: float = sprite.anchor_x
        self.anchor_y: float = sprite.anchor_y
        self.scale_x: float = sprite.scale_x
        self.scale_y: float = sprite.scale_y
        self.angle: float = sprite.angle
        self.flip_x: object = sprite.flip_x
        self.flip_y: object = sprite.flip_y
        self.fit: float = sprite.fit
        fitted = fit_scale(sprite.fit, self.frames.width, self.frames.height)
        scale_x = (-sprite.scale_x if sprite.flip_x else sprite.scale_x) * fitted
        scale_y = (-sprite.scale_y if sprite.flip_y else sprite.scale_y) * fitted
        self.style: bytes = (
            pack_transform(scale_x, scale_y, sprite.angle, sprite.anchor_x, sprite.anchor_y) + self.packed_color
        )
        width, height = self.frames.width * scale_x, self.frames.height * scale_y
        extent_x, extent_y = (
            abs(width) * (0.5 + abs(self.anchor_x - 0.5)),
            abs(height) * (0.5 + abs(self.anchor_y - 0.5)),
        )
        self.cull_radius: float = extent_x + extent_y + 1.0
        self.bottom_offset: float = (height if height < 0.0 else 0.0) - height * self.anchor_y


@final
class DrawStates:
    """Caches each entity's DrawState between frames."""

    def __init__(self, sprite_cache: SpriteCache, buckets: ZBuckets, world: Callable[[], World | None]) -> None:
        self._world = world
        self.sprite_cache = sprite_cache
        self.buckets = buckets
        self.by_entity: dict[object, DrawState] = {}
        self._shared: dict[object, DrawState] = {}
        self._frames: dict[tuple[tuple[str, ...], bool], SheetFrames] = {}
        self._generation = buckets.generation

    def begin(self, entities: list[Any]) -> None:
        """Start a frame with these entities. Clear the cache if it is stale, and now and then drop the despawned."""
        states = self.by_entity
        if self._generation != self.buckets.generation:
            self._generation = self.buckets.generation
            states.clear()
            self._shared.clear()
        elif len(states) > 1.25 * len(entities) + _SPARE_STATES:
            self.by_entity = {entity: states[entity] for entity in entities if entity in states}

    def refit(self, entity: Any, sprite: Sprite, z: float, opacity: float) -> DrawState:
        """The state of a sprite that is new or has changed. A crowd that looks alike shares one, which stays cached."""
        state = self.by_entity.get(entity)
        if state is not None and not state.shared and state.has_sheet_of(sprite, z):
            state.update_style(sprite, opacity)
            return state
        look = (sprite.image, bool(sprite.flip_x), bool(sprite.flash))
        state = self._shared.get(look)
        if state is None:
            state = self._shared[look] = self._new_state(sprite, z, opacity)
            state.shared = True
        elif not state.fits(sprite, z, opacity):
            state = self._new_state(sprite, z, opacity)
        self.by_entity[entity] = state
        return state

    def _new_state(self, sprite: Sprite, z: float, opacity: float) -> DrawState:
        names = (sprite.image, *sprite.overlays)
        white = bool(sprite.flash)
        frames = self._frames.get((names, white))
        if frames is None:
            frames = self._frames[names, white] = SheetFrames(self.sprite_cache, names, white)
        return DrawState(sprite, frames, self.buckets.at(z), z, opacity)

    def bottom_offset(self, entity: int, sprite: Sprite) -> float:
        """How far above its anchor a sprite's bottom edge is, whether or not it is in view."""
        state = self.by_entity.get(entity)
        z, opacity = (sprite.z, sprite.opacity) if state is None else (state.z, state.opacity)
        if state is None or not state.fits(sprite, z, opacity):
            state = self.refit(entity, sprite, z, opacity)
        return state.bottom_offset

    def new_regions(self, entity: int, sprite: Sprite, frames: SheetFrames) -> list[bytes]:
        """An animated sprite whose image has just been swapped has the old sheet's frame number until the next tick."""
        frame = int(sprite.frame)
        if frame >= len(self.sprite_cache.sheet(sprite.image).frames) and self._awaits_frame(entity, sprite):
            frame = 0
        regions = frames.regions[frame] = self.sprite_cache.template(frames.names, frame, frames.white)[1:]
        return regions

    def _awaits_frame(self, entity: int, sprite: Sprite) -> bool:
        world = self._world() if entity > 0 else None
        animation = None if world is None else world.find(entity, Animation)
        return animation is not None and animation.sheet not in ("", sprite.image)


def add_sprites(
    columns: Any,
    states: DrawStates,
    alpha: float,
    left: float,
    bottom: float,
    right: float,
    top: float,
    sort_by_position: bool,
    bottoms: dict[int, float],
    hidden: set[int],
    heirs: dict[int, Inherited],
) -> None:
    """Add each sprite in view to its ZBucket, interpolated by `alpha` between its last two positions.

    `columns` are sparse, of entities, Positions and Sprites. `bottoms` has the y by which some entities are sorted, in
    place of their own.
    """
    cached = states.by_entity
    entities: list[Any] = columns[0]
    positions: list[Position | None] = columns[1]
    sprites: list[Sprite] = columns[2]
    any_hidden, any_bottoms, any_heirs = bool(hidden), bool(bottoms), bool(heirs)
    state: DrawState | None = None
    for entity, position, sprite in zip(entities, positions, sprites):
        if position is None or not sprite.visible or (any_hidden and entity in hidden):
            continue
        z, opacity = sprite.z, sprite.opacity
        if any_heirs:
            inherited = heirs.get(entity, NOTHING)
            z, opacity = z + inherited.z, opacity * inherited.opacity
        if state is None or not state.shared or not state.fits(sprite, z, opacity):  # in a crowd, the last one's fits
            state = cached.get(entity)
            if state is None or not state.fits(sprite, z, opacity):
                if not sprite.image:
                    continue
                state = states.refit(entity, sprite, z, opacity)
        x = position.previous_x
        x += (position.x - x) * alpha + sprite.offset_x
        y = position.previous_y
        y += (position.y - y) * alpha + sprite.offset_y
        # Most visible sprites have their anchor in view, which is the cheaper test.
        if not (x > left and x < right and y > bottom and y < top):
            cull_radius = state.cull_radius
            if not (
                x > left - cull_radius
                and x < right + cull_radius
                and y > bottom - cull_radius
                and y < top + cull_radius
            ):
                continue
        regions = state.frames.regions.get(sprite.frame)
        if regions is None:
            regions = states.new_regions(entity, sprite, state.frames)
        if any_bottoms and entity in bottoms:
            foot = bottoms[entity]
        else:
            foot = y - sprite.offset_y if sort_by_position else y + state.bottom_offset
        state.bucket.place(x, y, state.style, regions, foot, entity)
