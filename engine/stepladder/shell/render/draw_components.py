"""Draws the Shape, Text and Emitter components, and a level's text objects. Sprites are in sprites.py."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from math import ceil, floor
from typing import TypeVar

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.rendering import Emitter, Shape, Text
from stepladder.components.sprite import Sprite
from stepladder.content.model.level import LevelObject
from stepladder.core.translation import localize
from stepladder.core.world import World
from stepladder.shell.render import quads
from stepladder.shell.render.particles import ParticlePools
from stepladder.shell.render.passes import View
from stepladder.shell.render.shapes import shape_template
from stepladder.shell.render.text_layout import TextLayout, TextSpec
from stepladder.shell.render.z_buckets import ZBuckets

T = TypeVar("T")

_DEFAULT_SIZE = 16.0


@dataclass(slots=True)
class FrameContext:
    """The world, time and view of the frame being drawn. `density` is framebuffer pixels per world pixel."""

    world: World
    alpha: float
    seconds: float
    view: View
    density: float
    smooth: bool
    isometric: Projection | None = None
    player: int = 0
    bottoms: dict[int, float] = field(default_factory=dict)
    """The y by which each entity in a sorting group is sorted, in place of its own."""
    hidden: Collection[int] = ()

    def shown(self, rows: Sequence[tuple[int, T]]) -> Sequence[tuple[int, T]]:
        """A query's rows, without those of the entities that a plugin hides."""
        return [row for row in rows if row[0] not in self.hidden] if self.hidden else rows

    def shows(self, for_player: int) -> bool:
        """Whether what is meant for one player belongs in this view. 0 is everyone, for either."""
        return not self.player or for_player in (0, self.player)

    def project(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the world is drawn."""
        return self.isometric.to_picture(x, y) if self.isometric else (x, y)

    def interpolate(self, position: Position) -> tuple[float, float]:
        """Where an entity is drawn."""
        return self.project(*self.between_ticks(position))

    def between_ticks(self, position: Position) -> tuple[float, float]:
        x, y = position.previous_x, position.previous_y
        return x + (position.x - x) * self.alpha, y + (position.y - y) * self.alpha

    def offset_position(
        self, entity: int, position: Position, offset_x: float, offset_y: float
    ) -> tuple[float, float, bool]:
        """Return the interpolated position plus an offset that mirrors with the sprite's `flip_x`, and that flag."""
        x, y = self.interpolate(position)
        sprite = self.world.find(entity, Sprite)
        mirrored = sprite is not None and sprite.flip_x
        return x - offset_x if mirrored else x + offset_x, y + offset_y, mirrored


def add_shapes(context: FrameContext, buckets: ZBuckets, white: bytes) -> None:
    """Add the quads of each Shape in view. `white` is the atlas region of one white pixel."""
    oversampling = ceil(context.density) if context.smooth else 1
    for entity, (position, shape) in context.shown(context.world.query(Position, Shape)):
        width, height = size_of(context.world, entity, shape)
        x, y = context.interpolate(position)
        if context.view.overlaps(x, y, (width + height) / 2 + 1):
            color = (255, 255, 255, *shape.color[3:]) if shape.flash else tuple(shape.color)
            template = shape_template(white, shape.kind, width, height, color, shape.outline, shape.angle, oversampling)
            bottom = context.bottoms.get(entity, y if context.isometric else y - height / 2)
            buckets.at(shape.z).add(quads.pack_position(x, y).join(template), bottom)


def size_of(world: World, entity: int, shape: Shape) -> tuple[float, float]:
    if shape.width and shape.height:
        return shape.width, shape.height
    collider = world.find(entity, Collider)
    width = shape.width or (collider.width if collider else _DEFAULT_SIZE)
    return width, shape.height or (collider.height if collider else width)


def add_texts(context: FrameContext, buckets: ZBuckets, text_layout: TextLayout) -> None:
    """Add the texts that are in the world and in view."""
    for entity, (position, text) in context.shown(context.world.query(Position, Text)):
        if text.hud or not context.shows(text.for_player):
            continue
        x, y = context.interpolate(position)
        x, y, spec = x + text.offset_x, y + text.offset_y, _spec_of(text)
        if context.view.overlaps(x, y, max(text_layout.measure(spec)) + 2 * text.scale):
            letters = text_layout.to_quads(spec, x, y, text.color, text.outline, context.density)
            buckets.at(text.z).add(letters, context.bottoms.get(entity, y))


def hud_texts(
    context: FrameContext, text_layout: TextLayout, density: float, shows: Callable[[int], bool]
) -> list[bytes]:
    """Return the quads of the HUD texts whose `for_player` passes the test `shows`."""
    rows = [row for _, row in context.world.query(Position, Text) if row[1].hud and shows(row[1].for_player)]
    hud = []
    for position, text in sorted(rows, key=lambda row: row[1].z):
        x, y = context.between_ticks(position)
        x, y = x + text.offset_x, y + text.offset_y
        hud.append(text_layout.to_quads(_spec_of(text), x, y, text.color, text.outline, density))
    return hud


def _spec_of(text: Text) -> TextSpec:
    return TextSpec(localize(str(text.text)), text.font, text.scale, text.width, text.align, text.valign)


def add_labels(
    context: FrameContext, buckets: ZBuckets, text_layout: TextLayout, labels: list[tuple[float, LevelObject]]
) -> None:
    """Add a level's text objects, unrotated and in the game's default font."""
    for z, label in labels:
        box, text = label.picture or label.shape, label.text
        if text is None or not context.view.overlaps(box.x, box.y, box.width + box.height):
            continue
        scale = text.size / text_layout.font("").line_height
        scale = scale if context.smooth else max(round(scale), 1)
        offset_x = {"center": 0.0, "right": 0.5}.get(text.align, -0.5)
        offset_y = {"center": 0.0, "bottom": -0.5}.get(text.vertical_align, 0.5)
        align = text.align if offset_x >= 0 else "left"
        valign = text.vertical_align if offset_y <= 0 else "top"
        spec = TextSpec(localize(text.text), "", scale, box.width if text.wrap else 0.0, align, valign)
        x, y = box.x + offset_x * box.width, box.y + offset_y * box.height
        buckets.at(z).add(text_layout.to_quads(spec, x, y, text.color, None, context.density), y)


def emit_particles(context: FrameContext, views: list[View], pools: ParticlePools, since: float) -> None:
    """Spawn the particles that emitters in or near any of the views have emitted after the time `since`."""
    now = context.seconds
    for entity, (position, emitter) in context.shown(context.world.query(Position, Emitter)):
        rate = emitter.rate
        if not (rate > 0 and emitter.effect):
            continue
        pool = pools.pool_for(emitter.effect)
        # Each emitter has its own phase, so that a row of torches doesn't emit in sync.
        phase = entity * 0.618034 % 1.0
        latest = floor(now * rate + phase)
        if latest <= since * rate + phase or not any(
            view.overlaps(*context.project(position.x, position.y), pool.cull_radius + view.width / 2) for view in views
        ):
            continue
        first = floor(max(since, now - max(pool.effect.life)) * rate + phase) + 1
        x, y, mirrored = context.offset_position(entity, position, emitter.offset_x, emitter.offset_y)
        direction = 180.0 - pool.effect.direction if mirrored else pool.effect.direction
        pools.add(pool, ((number - phase) / rate for number in range(first, latest + 1)), x, y, direction)
