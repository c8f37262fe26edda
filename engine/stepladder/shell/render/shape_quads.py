"""Draws the Shape component."""

from math import ceil
from typing import Any, Final, final

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.quads import pack_color, pack_transform
from stepladder.shell.render.shapes import Figure, figure_of
from stepladder.shell.render.z_buckets import PlacedQuads, ZBuckets

_DEFAULT_SIZE: Final = 16.0
_SPARE_STATES: Final = 256


@final
class _DrawState:
    """One Shape's quads, with the values that they came from. Those that are objects are compared by identity."""

    __slots__ = (
        "angle", "bottom", "color", "flash", "height", "is_fixed", "kind", "opacity", "outline", "points", "quads",
        "radius", "width",
    )  # fmt: skip

    def __init__(self, shape: Shape, collider: Collider | None, opacity: float, oversampling: int) -> None:
        self.kind: object = shape.kind
        self.outline: object = shape.outline
        self.angle: object = shape.angle
        self.flash: object = shape.flash
        self.color: Any = shape.color
        self.opacity = opacity
        self.width: float = _width_of(shape, collider)
        self.height: float = _height_of(shape, collider, self.width)
        self.points: Any = _points_of(shape, collider)
        self.is_fixed = type(self.color) is tuple and type(self.points) is tuple  # a list could change unseen
        angle, points = float(shape.angle), tuple(map(tuple, self.points)) if self.points else ()
        figure: Figure = figure_of(
            shape.kind, self.width, self.height, points, shape.outline, angle % 90.0 != 0.0, oversampling
        )
        color = (255, 255, 255, *self.color[3:]) if shape.flash else self.color
        anchor = float(figure.anchor)
        transform = pack_transform(1.0, 1.0, angle if figure.turns else 0.0, anchor, anchor)
        self.quads = quads = PlacedQuads()
        quads.style, quads.regions = transform + pack_color(color, opacity, False), figure.regions
        self.radius = float(figure.radius)
        self.bottom = float(figure.bottom)

    def is_for(self, shape: Shape, collider: Collider | None, opacity: float) -> bool:
        return (
            self.is_fixed
            and shape.angle is self.angle
            and shape.color is self.color
            and shape.flash is self.flash
            and opacity == self.opacity
            and shape.kind is self.kind
            and shape.outline is self.outline
            and _width_of(shape, collider) == self.width
            and _height_of(shape, collider, self.width) == self.height
            and _points_of(shape, collider) is self.points
        )


@final
class ShapeQuads:
    """Turns one world's Shapes into quads, and keeps each one's until it changes."""

    def __init__(self) -> None:
        self._by_entity: dict[int, _DrawState] = {}
        self._oversampling = 1

    def add_shapes(self, context: FrameContext, buckets: ZBuckets) -> None:
        rows = context.world.store.query(Position, Shape)
        living: dict[Any, dict[type, Any]] = context.world.store.entities
        oversampling = ceil(context.density) if context.smooth else 1
        if oversampling != self._oversampling or len(self._by_entity) > 2 * len(rows) + _SPARE_STATES:
            self._oversampling = oversampling
            self._by_entity.clear()
        for entity, (position, shape) in context.shown(rows):
            inherited = context.inherited_by(entity)
            state = self._state_of(entity, shape, living[entity].get(Collider), inherited.opacity)
            x, y = context.interpolate(position)
            if context.is_in_view(x, y, state.radius):
                bottom = context.bottom_of(entity, y + state.bottom if context.isometric is None else y)
                quads = state.quads
                quads.x, quads.y = x, y
                buckets.at(float(shape.z) + inherited.z).add(quads, bottom)

    def bottom_offset(self, context: FrameContext, entity: int, shape: Shape) -> float:
        """How far above its Position a shape's bottom edge is, whether or not it is in view."""
        collider = context.world.find(entity, Collider)
        return self._state_of(entity, shape, collider, context.inherited_by(entity).opacity).bottom

    def _state_of(self, entity: int, shape: Shape, collider: Collider | None, inherited: float) -> _DrawState:
        state, opacity = self._by_entity.get(entity), float(shape.opacity) * inherited
        if state is None or not state.is_for(shape, collider, opacity):
            state = self._by_entity[entity] = _DrawState(shape, collider, opacity, self._oversampling)
        return state


def _width_of(shape: Shape, collider: Collider | None) -> float:
    width = float(shape.width)
    return width if width != 0.0 else _DEFAULT_SIZE if collider is None else float(collider.width)


def _height_of(shape: Shape, collider: Collider | None, width: float) -> float:
    height = float(shape.height)
    return height if height != 0.0 else width if collider is None else float(collider.height)


def _points_of(shape: Shape, collider: Collider | None) -> Any:
    points: object = shape.points
    return points if points or collider is None or shape.kind != "polygon" else collider.points
