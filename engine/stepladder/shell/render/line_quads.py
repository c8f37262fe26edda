"""Draws the Line and Trail components."""

from math import sqrt
from typing import Any, Final, final

from stepladder.components.lines import Line, Trail
from stepladder.components.motion import Position
from stepladder.shell.render.bytes_writer import BytesWriter, write_f32_le
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.meshes import MITER_LIMIT, line_mesh, rungs_along, write_triangle
from stepladder.shell.render.quads import pack_color, pack_transform
from stepladder.shell.render.z_buckets import ZBuckets
from stepladder.systems.trails import ticks_in

_MAX_CACHED: Final = 2048
_SHADES: Final = 64  # steps from a trail's colour to that of its end
_UNTURNED: Final = pack_transform(1.0, 1.0, 0.0, 0.0, 0.0)


@final
class _Mesh:
    """A line's triangles, and how far they reach from its Position."""

    __slots__ = ("radius", "regions")

    def __init__(self, points: Any, width: float, closed: bool) -> None:
        self.regions = line_mesh(points, width, closed)
        squared = 0.0
        for point in points:
            x, y = float(point[0]), float(point[1])
            squared = max(squared, x * x + y * y)
        self.radius = sqrt(squared) + width + 1.0


@final
class LineQuads:
    """Turns one world's Lines and Trails into quads."""

    def __init__(self) -> None:
        self._meshes: dict[object, _Mesh] = {}
        self._shades: dict[object, list[bytes]] = {}

    def add_lines(self, context: FrameContext, buckets: ZBuckets) -> None:
        for entity, (position, line) in context.shown(context.world.store.query(Position, Line)):
            points, width, closed = tuple(map(tuple, line.points)), float(line.width), bool(line.closed)
            key: object = (points, width, closed)
            mesh = self._meshes.get(key)
            if mesh is None:
                line.__validate__()
                if len(self._meshes) > _MAX_CACHED:
                    self._meshes.clear()
                mesh = self._meshes[key] = _Mesh(points, width, closed)
            x, y = context.interpolate(position)
            if context.is_in_view(x, y, mesh.radius):
                inherited = context.inherited_by(entity)
                transform = pack_transform(1.0, 1.0, float(line.angle) + inherited.angle, 0.0, 0.0)
                style = transform + pack_color(line.color, float(line.opacity) * inherited.opacity, False)
                buckets.at(float(line.z) + inherited.z).place(x, y, style, mesh.regions, context.bottom_of(entity, y))

    def add_trails(self, context: FrameContext, buckets: ZBuckets) -> None:
        rows = context.world.store.query(Position, Trail)
        tick = context.world.tick
        dt: float = 1.0 / context.world.clock.rate if tick.is_instant else tick.dt
        for entity, (position, trail) in context.shown(rows):
            ticks = ticks_in(trail, dt)
            if ticks == 0 or len(trail.path) < 4:
                continue
            width, end_width = float(trail.width), float(trail.end_width)
            xs, ys = _drawn_path(context, position, trail.path, ticks)
            if _is_in_view(context, xs, ys, max(width, end_width)):
                inherited = context.inherited_by(entity)
                shades = self._shades_of(trail, float(trail.opacity) * inherited.opacity)
                quads = _ribbon(xs, ys, context.alpha, float(ticks), width, end_width, shades)
                buckets.at(float(trail.z) + inherited.z).add(quads, context.bottom_of(entity, ys[-1]))

    def _shades_of(self, trail: Trail, opacity: float) -> list[bytes]:
        """The styles from the entity's end to the far end."""
        start = (*trail.color, 255)[:4]
        end = (*start[:3], 0) if trail.end_color is None else (*trail.end_color, 255)[:4]
        key: object = (start, end, opacity)
        shades = self._shades.get(key)
        if shades is None:
            if len(self._shades) > _MAX_CACHED:
                self._shades.clear()
            first, last = [float(part) for part in start], [float(part) for part in end]
            shades = self._shades[key] = [
                _UNTURNED + pack_color(_mixed(first, last, step / _SHADES), opacity, False)
                for step in range(_SHADES + 1)
            ]
        return shades


def _mixed(first: list[float], last: list[float], share: float) -> list[float]:
    return [first[part] + (last[part] - first[part]) * share for part in range(4)]


def _drawn_path(context: FrameContext, position: Position, path: Any, ticks: int) -> tuple[list[float], list[float]]:
    """A path in the picture, oldest point first, with both its ends between two ticks."""
    values: list[float] = list(path[-2 * ticks - 4 :])
    if abs(values[-2] - position.x) + abs(values[-1] - position.y) > 1e-3:  # it has been moved since the tick
        return [], []
    values[-2], values[-1] = context.between_ticks(position)
    if len(values) == 2 * ticks + 4:
        values[0] += (values[2] - values[0]) * context.alpha
        values[1] += (values[3] - values[1]) * context.alpha
    xs, ys = values[0::2], values[1::2]
    if context.isometric is not None:
        for index in range(len(xs)):
            xs[index], ys[index] = context.project(xs[index], ys[index])
    return xs, ys


def _is_in_view(context: FrameContext, xs: list[float], ys: list[float], margin: float) -> bool:
    for index in range(1, len(xs)):
        x, y = xs[index], ys[index]
        if context.is_in_view(x, y, margin + abs(x - xs[index - 1]) + abs(y - ys[index - 1])):
            return True
    return False


def _ribbon(
    xs: list[float], ys: list[float], alpha: float, ticks: float, width: float, end_width: float, shades: list[bytes]
) -> bytes:
    writer, rungs = BytesWriter(), rungs_along(xs, ys, False, MITER_LIMIT)
    newest, age_before = len(xs) - 1, 0.0
    ax = ay = bx = by = 0.0
    for number, rung in enumerate(rungs):
        age = min(max((float(newest - rung.index) - 1.0 + alpha) / ticks, 0.0), 1.0)
        half = (width + (end_width - width) * age) / 2.0
        cx, cy = rung.x - rung.out_x * half, rung.y - rung.out_y * half
        dx, dy = rung.x + rung.out_x * half, rung.y + rung.out_y * half
        if number > 0:
            style = shades[int((age + age_before) * (_SHADES / 2) + 0.5)]
            _write_start(writer, style)
            write_triangle(writer, ax, ay, bx, by, cx, cy)
            _write_start(writer, style)
            write_triangle(writer, bx, by, cx, cy, dx, dy)
        ax, ay, bx, by, age_before = cx, cy, dx, dy, age
    return writer.getvalue()


def _write_start(writer: BytesWriter, style: bytes) -> None:
    write_f32_le(writer, 0.0)
    write_f32_le(writer, 0.0)
    writer.write(style)
