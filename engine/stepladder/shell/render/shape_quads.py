"""Draws the Shape component."""

from collections.abc import Callable
from math import ceil
from operator import attrgetter
from typing import Any, Final, final

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.core.columns import sparse_columns
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.quads import pack_color, pack_transform
from stepladder.shell.render.shapes import figure_of
from stepladder.shell.render.z_buckets import ZBuckets

_DEFAULT_SIZE: Final = 16.0
_SPARE_STATES: Final = 256

_fields_of: Final[Callable[[Shape], Any]] = attrgetter(
    "kind", "width", "height", "points", "outline", "angle", "color", "opacity", "flash", "z"
)
_outline_of: Final[Callable[[Collider], Any]] = attrgetter("width", "height", "points", "shape")


@final
class _DrawState:
    """A Shape's quads, with the `fields` that they came from, and those of its Collider if it `needs_collider`."""

    __slots__ = ("bottom", "fade", "fields", "needs_collider", "of_collider", "radius", "regions", "style", "z")

    def __init__(self, fields: Any, collider: Collider | None, fade: float, oversampling: int) -> None:
        kind, width, height, points, outline, angle, color, opacity, flash, z = fields
        self.fields: Any = fields if type(color) is type(points) is tuple else _copied(fields)
        self.fade = fade
        self.needs_collider: bool = not points and (kind == "polygon" or not width or not height)
        self.of_collider: Any = None
        if self.needs_collider and collider is not None:
            self.of_collider = collider_width, collider_height, corners, form = _outline_of(collider)
            if kind == "rectangle" and not width and not height:
                kind = "ellipse" if form == "circle" else "polygon" if corners else kind
            if type(corners) is not tuple:
                self.of_collider = _copied(self.of_collider)
            width, height, points = width or collider_width, height or collider_height, corners
        elif self.needs_collider:
            width = width or _DEFAULT_SIZE
            height = height or width
        points = tuple(map(tuple, points)) if points and kind == "polygon" else ()
        figure: Any = figure_of(kind, width, height, points, outline, angle % 90.0 != 0.0, oversampling)
        regions, anchor, radius, bottom, turns = figure
        color = (255, 255, 255, *color[3:]) if flash else color
        transform = pack_transform(1.0, 1.0, angle if turns else 0.0, anchor, anchor)
        self.style: bytes = transform + pack_color(color, opacity * fade, False)
        self.regions: list[bytes] = regions
        self.radius: float = radius
        self.bottom: float = bottom
        self.z: float = z

    def is_for(self, fields: Any, fade: float, living: dict[Any, dict[type, Any]], entity: object) -> bool:
        if fade != self.fade or fields != self.fields:
            return False
        collider = living[entity].get(Collider) if self.needs_collider else None
        return self.of_collider is None if collider is None else bool(self.of_collider == _outline_of(collider))


def _copied(values: Any) -> Any:
    """With copies of the lists among them, which could otherwise change unseen."""
    return tuple([[_copy(item) for item in each] if type(each) is list else each for each in values])


def _copy(item: Any) -> Any:
    return item[:] if type(item) is list else item


@final
class ShapeQuads:
    """Turns one world's Shapes into quads, and keeps each one's until it changes."""

    def __init__(self) -> None:
        self._by_entity: dict[object, _DrawState] = {}
        self._newest: _DrawState | None = None
        self._oversampling = 1

    def add_shapes(self, context: FrameContext, buckets: ZBuckets) -> None:
        columns: Any = sparse_columns(context.world, Position, Shape)
        entities: list[Any] = columns[0]
        positions: list[Position | None] = columns[1]
        shapes: list[Any] = columns[2]
        living: dict[Any, dict[type, Any]] = context.world.store.entities
        oversampling = ceil(context.density) if context.smooth else 1
        if oversampling != self._oversampling or len(self._by_entity) > 2 * len(entities) + _SPARE_STATES:
            self._oversampling, self._newest = oversampling, None
            self._by_entity.clear()
        hidden, is_flat, z, bucket = context.hidden, context.isometric is None, 0.0, buckets.at(0.0)
        for index, position in enumerate(positions):
            entity = entities[index]
            if position is None or (hidden and entity in hidden):
                continue
            inherited = context.inherited_by(entity)
            state = self._state_of(living, entity, shapes[index], inherited.opacity)
            x, y = context.between_ticks(position) if is_flat else context.interpolate(position)
            if context.is_in_view(x, y, state.radius):
                if state.z + inherited.z != z:
                    z = state.z + inherited.z
                    bucket = buckets.at(z)
                bottom = context.bottom_of(entity, y + state.bottom if is_flat else y)
                bucket.place(x, y, state.style, state.regions, bottom)

    def bottom_offset(self, context: FrameContext, entity: int, shape: Shape) -> float:
        """How far above its Position a shape's bottom edge is, whether or not it is in view."""
        return self._state_of(context.world.store.entities, entity, shape, context.inherited_by(entity).opacity).bottom

    def _state_of(self, living: dict[Any, dict[type, Any]], entity: object, shape: Shape, fade: float) -> _DrawState:
        state, fields = self._by_entity.get(entity), _fields_of(shape)
        if state is None or not state.is_for(fields, fade, living, entity):
            state = self._newest  # a crowd is mostly alike, and shares one
            if state is None or not state.is_for(fields, fade, living, entity):
                state = self._newest = _DrawState(fields, living[entity].get(Collider), fade, self._oversampling)
            self._by_entity[entity] = state
        return state
