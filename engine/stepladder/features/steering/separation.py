"""Separation: soft circles that push each other apart, found by sort and sweep in horizontal bands."""

from bisect import bisect_left
from math import floor, sqrt
from operator import attrgetter
from typing import Any, Final, final

from stepladder.components.collision import Collider
from stepladder.components.control import own_movers
from stepladder.components.motion import Gravity, Position
from stepladder.core.columns import holders_of, sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.features.steering.components import Separation
from stepladder.systems.physics.boxes import INFINITY

_STIFFNESS: Final = 0.3  # the share of an overlap by which each of a pair moves in a tick; much more would shake
_BRAKING: Final = 3.0  # one stops when its overlaps add up to a third of its width, so no crowd crushes its middle
_HARDEST_BRAKING: Final = 1.0  # radii a tick for a whole overlap; with more, a fast crowd would shake
_MOST_NEIGHBOURS: Final = 6  # in a band. More are sampled, so that a heap on one spot takes linear time
_BAND_LENGTH: Final = 16_777_216.0  # pixels; the bands are laid end to end, so that one number sorts by both axes
_BY_KEY: Final[Any] = attrgetter("key")


@final
class _Circle:
    """One of the crowd, where it began the tick. `crush` is the sum of its overlaps, each from 0 to 1."""

    __slots__ = ("crush", "is_fixed", "key", "number", "push_x", "push_y", "radius", "step_x", "step_y", "x", "y")

    def __init__(self, number: int) -> None:
        self.number = number
        self.x = 0.0
        self.y = 0.0
        self.step_x = 0.0  # how far it means to go on this tick
        self.step_y = 0.0
        self.radius = 0.0
        self.is_fixed = False
        self.key = INFINITY
        self.push_x = 0.0
        self.push_y = 0.0
        self.crush = 0.0


_END: Final = _Circle(0)  # a sentinel, after every other
_pool: Final[list[_Circle]] = []  # filled afresh on each tick, and only one world ticks at a time


@only_with(Separation)
class SeparationSystem(System):
    """Moves each entity with Separation away from the others. Collision comes later, so walls stop a Body."""

    phase = "integration"

    def process(self, tick: Tick) -> None:
        if tick.is_instant:
            return
        world = tick.world
        columns: Any = sparse_columns(world, Position, Collider, Separation)
        on_course = {entity for kind in own_movers() for entity in holders_of(world, kind)}
        _measure_and_push(columns, on_course)
        _move(columns, holders_of(world, Separation) & holders_of(world, Gravity), tick.dt)


def _measure_and_push(columns: Any, on_course: set[Any]) -> None:
    positions: list[Position | None] = columns[1]
    colliders: list[Collider] = columns[2]
    separations: list[Separation] = columns[3]
    for number in range(len(_pool), len(positions)):
        _pool.append(_Circle(number))
    count, smallest, largest, all_give_way = 0, INFINITY, 0.0, not on_course
    for row, position in enumerate(positions):
        if position is None:
            continue
        separation = separations[row]
        radius = separation.radius
        if radius == 0.0:
            collider = colliders[row]
            radius = (collider.width if collider.width > collider.height else collider.height) * 0.5
        if not smallest <= radius <= largest:
            validate(columns[0][row], separation)
            validate(columns[0][row], colliders[row])
            smallest, largest = min(smallest, radius), max(largest, radius)
        circle = _pool[count]
        circle.x, circle.y, circle.radius = position.previous_x, position.previous_y, radius
        circle.step_x, circle.step_y = position.x - circle.x, position.y - circle.y
        circle.is_fixed = separation.speed == 0.0 or not (all_give_way or columns[0][row] not in on_course)
        circle.push_x = circle.push_y = circle.crush = 0.0
        count += 1
    if count > 1:
        _push_apart(_pool[:count], smallest, largest)


def _push_apart(circles: list[_Circle], smallest: float, largest: float) -> None:
    """Those of about the smallest size set the bands' height. The rest are looked up in those, and then go again."""
    limit = max(2.0 * smallest, 1.0)
    larger: list[_Circle] = []
    if largest > limit:
        larger = [circle for circle in circles if circle.radius > limit]
        circles = [circle for circle in circles if circle.radius <= limit]
    size = 2.0 * max(max([circle.radius for circle in circles]) if larger else largest, 0.5)
    scale = 1.0 / size
    for circle in circles:
        circle.key = floor(circle.y * scale) * _BAND_LENGTH + circle.x
    circles.sort(key=_BY_KEY)
    circles.append(_END)
    _sweep(circles, size)
    if larger:
        keys = [circle.key for circle in circles]
        for circle in larger:
            _push_smaller(circle, circles, keys, size)
        _push_apart(larger, min([circle.radius for circle in larger]), largest)


def _sweep(circles: list[_Circle], size: float) -> None:
    """Each meets those that follow it in its own band, and those beside it in the band above."""
    end = first_above = end_above = 0
    for index in range(len(circles) - 1):
        circle = circles[index]
        limit = circle.key + size
        while circles[end].key < limit:
            end += 1
        limit += _BAND_LENGTH
        while circles[end_above].key < limit:
            end_above += 1
        limit -= 2.0 * size
        while circles[first_above].key < limit:
            first_above += 1
        if end > index + 1:
            _push(circle, circles, index + 1, end, _MOST_NEIGHBOURS)
        if end_above > first_above:
            _push(circle, circles, first_above, end_above, _MOST_NEIGHBOURS)


def _push_smaller(circle: _Circle, circles: list[_Circle], keys: list[float], size: float) -> None:
    reach = circle.radius + size * 0.5
    scale = 1.0 / size
    last_band = floor((circle.y + reach) * scale)
    start = bisect_left(keys, (floor((circle.y - reach) * scale) - 0.5) * _BAND_LENGTH)
    while circles[start] is not _END and (band := floor(circles[start].y * scale)) <= last_band:
        middle = band * _BAND_LENGTH + circle.x
        first, end = bisect_left(keys, middle - reach, start), bisect_left(keys, middle + reach, start)
        _push(circle, circles, first, end, _MOST_NEIGHBOURS * (1 + floor(reach * scale)))
        start = max(bisect_left(keys, (band + 0.5) * _BAND_LENGTH, start), start + 1)


def _push(circle: _Circle, others: list[_Circle], index: int, end: int, most: int) -> None:
    """Push a circle and each of `others[index:end]` apart; or an even sample of those, if there are over `most`."""
    stride = 1
    if end - index > most:
        stride = (end - index) // most + 1
        index += circle.number % stride
    while index < end:
        other = others[index]
        index += stride
        dx, dy, reach = other.x - circle.x, other.y - circle.y, circle.radius + other.radius
        square = dx * dx + dy * dy
        if square < reach * reach:
            distance = sqrt(square)
            overlap = 1.0 - distance / reach
            if distance == 0.0:  # any way will do, if it is not the same for all
                seed = float(circle.number + 7 * other.number + 1)
                dx, dy, distance = seed * 0.754877 % 1.0 - 0.5, seed * 0.569841 % 1.0 - 0.5, 0.5
            scale = overlap * reach / distance
            dx *= scale
            dy *= scale
            # Whichever heads more straight at the other gives way, or a crowd would jam in a doorway.
            blame = (circle.step_x + other.step_x) * dx + (circle.step_y + other.step_y) * dy
            if blame >= 0.0 or other.is_fixed:
                circle.push_x -= dx
                circle.push_y -= dy
                circle.crush += overlap
            if blame <= 0.0 or circle.is_fixed:
                other.push_x += dx
                other.push_y += dy
                other.crush += overlap


def _move(columns: Any, falling: set[Any], dt: float) -> None:
    entities: list[Any] = columns[0]
    positions: list[Position | None] = columns[1]
    separations: list[Separation] = columns[3]
    count, none_fall = 0, not falling
    for row, position in enumerate(positions):
        if position is None:
            continue
        circle = _pool[count]
        count += 1
        if circle.crush == 0.0 or circle.is_fixed:
            continue
        most = separations[row].speed * dt
        if not most > 0.0:
            validate(entities[row], separations[row])
            continue
        dx, dy = circle.push_x * _STIFFNESS, circle.push_y * _STIFFNESS
        if dx * dx + dy * dy > most * most:
            scale = most / sqrt(dx * dx + dy * dy)
            dx, dy = dx * scale, dy * scale
        step, hardest = abs(circle.step_x) + abs(circle.step_y), circle.radius * _HARDEST_BRAKING
        pace = 1.0 - circle.crush * (_BRAKING if step * _BRAKING <= hardest else hardest / step)
        if pace < 0.0:
            pace = 0.0
        position.x = circle.x + circle.step_x * pace + dx
        if none_fall or entities[row] not in falling:
            position.y = circle.y + circle.step_y * pace + dy
