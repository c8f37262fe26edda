"""Gives birth to the particles of each Emitter."""

from math import floor, inf
from typing import Final, final

from stepladder.components.motion import Position
from stepladder.components.rendering import Emitter
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.inheritance import turned
from stepladder.shell.render.particles import ParticlePools, Source

_SPARE_SOURCES: Final = 256


@final
class Emitters:
    """One world's emitters, each with the Source that its particles follow."""

    def __init__(self, pools: ParticlePools) -> None:
        self._pools = pools
        self._sources: dict[int, Source] = {}
        self._seconds = -inf

    def emit(self, views: list[FrameContext]) -> None:
        """Spawn the particles that emitters in or near any of the views have emitted since the last frame."""
        context, pools = views[0], self._pools
        since, now = self._seconds, context.seconds
        self._seconds = now
        if now < since:
            pools.rewind(now)
        rows = context.world.store.query(Position, Emitter)
        if len(self._sources) > 2 * len(rows) + _SPARE_SOURCES:
            self._sources = {entity: self._sources[entity] for entity, _ in rows if entity in self._sources}
        for entity, (position, emitter) in context.shown(rows):
            source, inherited = self._sources.get(entity), context.inherited_by(entity)
            if source is None:
                source = self._sources[entity] = Source(0.0, 0.0, 0.0)
            source.opacity, source.z = float(emitter.opacity) * inherited.opacity, float(emitter.z) + inherited.z
            rate = float(emitter.rate)
            if not (rate > 0.0 and emitter.effect):
                continue
            # Each emitter has its own phase, so that a row of torches doesn't emit in sync.
            phase = float(entity) * 0.618034 % 1.0
            latest = floor(now * rate + phase)
            if latest <= since * rate + phase:
                continue
            pool = pools.pool_for(emitter.effect)
            x, y = context.interpolate(position)
            if not _is_near(views, x, y, pool.cull_radius):
                continue
            offset_x, source.direction = float(emitter.offset_x), float(pool.effect.direction)
            if context.is_mirrored(entity):
                offset_x, source.direction = -offset_x, 180.0 - source.direction
            source.angle = float(emitter.angle) + inherited.angle
            offset_x, offset_y = turned(offset_x, float(emitter.offset_y), source.angle)
            source.x, source.y = x + offset_x, y + offset_y
            first = floor(max(since, now - pool.longest_life) * rate + phase) + 1
            end = min(latest + 1, first + pools.room())
            pools.add(pool, [(number - phase) / rate for number in range(first, end)], source)


def _is_near(views: list[FrameContext], x: float, y: float, reach: float) -> bool:
    return any(view.is_in_view(x, y, reach + (view.right - view.left) / 2.0) for view in views)
