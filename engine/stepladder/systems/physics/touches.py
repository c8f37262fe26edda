"""Which colliders of one set touched which of another, at any moment of the tick."""

from typing import Any, Final, TypeAlias, final

from stepladder.components.collision import Collider
from stepladder.components.contact_events import Impact
from stepladder.components.motion import Position
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.systems.physics.boxes import INFINITY, SKIN, Box, time_of_entry
from stepladder.systems.physics.shapes import is_upright_box, span_of, sweep_shapes
from stepladder.systems.physics.spatial_hash import SpatialHash

Touch: TypeAlias = tuple[float, int, int, bool]
"""When in the tick, the entity of the first set, that of the second, and whether they still overlap."""

Run: TypeAlias = tuple[int, int]
"""The first of some adjacent rows of a query, and the row after the last. It may hold gaps."""

_CROWD: Final = 32  # rows, from which it pays to look each up as a point
_SIZES_SAMPLED: Final = 16
_NO_GROUPS: Final[dict[int, object]] = {}


@final
class Colliders:
    """Some runs of a query's sparse columns.

    Rows may be given `groups`, whose runs must then come together. Two of the same group never touch.
    """

    __slots__ = ("colliders", "count", "entities", "groups", "positions", "runs")

    def __init__(self, columns: Any, runs: list[Run]) -> None:
        """`columns` begin with the entities, their Positions and their Colliders."""
        self.entities: list[int] = columns[0]
        self.positions: list[Position | None] = columns[1]
        self.colliders: list[Collider] = columns[2]
        self.runs = runs
        self.count = count_of(runs)
        self.groups = _NO_GROUPS

    def swept_boxes(self, margin: float, stride: int = 1) -> list["SweptBox"]:
        """The box of each row, or of one row in every `stride`."""
        boxes: list[SweptBox] = []
        ahead = 0
        for start, end in self.runs:
            row = start + ahead
            while row < end:
                position = self.positions[row]
                if position is not None:
                    box = SweptBox(self.entities[row], position, self.colliders[row], margin)
                    box.group = self.groups.get(row) if self.groups else None
                    boxes.append(box)
                row += stride
            ahead = row - end
        return boxes


def count_of(runs: list[Run]) -> int:
    count = 0
    for start, end in runs:
        count += end - start
    return count


def all_colliders(columns: Any) -> Colliders:
    """Every row of some sparse columns."""
    return Colliders(columns, [(0, len(columns[0]))])


@final
class SweptBox(Box):
    """The box around all of a collider's movement on this tick, and a `margin` more."""

    __slots__ = ("collider", "group", "position")

    def __init__(self, entity: int, position: Position, collider: Collider, margin: float) -> None:
        width, height = collider.width, collider.height
        if not (width >= 0.0 and height >= 0.0 and width + height < INFINITY):
            validate(entity, collider)
        if not is_upright_box(collider):
            width = height = span_of(collider)
        wide = (width + abs(position.x - position.previous_x)) * 0.5 + margin
        high = (height + abs(position.y - position.previous_y)) * 0.5 + margin
        x, y = (position.x + position.previous_x) * 0.5, (position.y + position.previous_y) * 0.5
        super().__init__(x - wide, y - high, x + wide, y + high, entity)
        self.position = position
        self.collider = collider
        self.group: object = None


def add_touches(world: World, first: Colliders, second: Colliders, touches: list[Touch]) -> None:
    """Add each touch between two sets, in no particular order. Nothing touches itself."""
    if first.count and second.count:
        if first.count <= second.count:
            _find_touches(world, first, second, True, touches)
        else:
            _find_touches(world, second, first, False, touches)
        if impacts := world.events(Impact):
            _add_impacts(impacts, first, second, touches)


def _add_impacts(impacts: list[Impact], first: Colliders, second: Colliders, touches: list[Touch]) -> None:
    """Rigid bodies that hit each other need never overlap."""
    ours = {box.entity: box.group for box in first.swept_boxes(0.0)}
    theirs = {box.entity: box.group for box in second.swept_boxes(0.0)}
    known = {(entity, other) for _, entity, other, _ in touches}
    for impact in impacts:
        for pair in ((impact.entity, impact.other), (impact.other, impact.entity)):
            entity, other = pair
            is_new = entity in ours and other in theirs and pair not in known
            if is_new and (ours[entity] is None or ours[entity] != theirs[other]):
                touches.append((1.0, entity, other, True))


def _find_touches(world: World, few: Colliders, many: Colliders, few_are_first: bool, touches: list[Touch]) -> None:
    """The few go into a spatial hash, grown by the usual size of the many, so that most of those are one look-up."""
    usual = _usual_size(many)
    boxes = few.swept_boxes(usual * 0.5)
    left = bottom = INFINITY
    right = top = -INFINITY
    for box in boxes:
        left, right = box.left if box.left < left else left, box.right if box.right > right else right
        bottom, top = box.bottom if box.bottom < bottom else bottom, box.top if box.top > top else top
    cell_size = 0.5 if many.count > 16 * len(boxes) else 1.0 if many.count > 2 * len(boxes) else 2.0
    index = SpatialHash(boxes, cell_size, 1) if usual else SpatialHash(boxes)
    positions, colliders, groups = many.positions, many.colliders, many.groups
    for start, end in many.runs:
        for row in range(start, end):
            position = positions[row]
            if position is None:
                continue
            collider = colliders[row]
            width, height = collider.width, collider.height
            if not (width >= 0.0 and height >= 0.0):
                validate(many.entities[row], collider)
            if collider.angle is not None or collider.shape != "box":  # spares a call of `is_upright_box`
                width = height = span_of(collider)
            x = position.x
            dx = x - position.previous_x
            width += abs(dx)
            if x + width < left or x - width > right:
                continue
            y = position.y
            dy = y - position.previous_y
            height += abs(dy)
            if y + height < bottom or y - height > top:
                continue
            x, y = x - dx * 0.5, y - dy * 0.5
            if width <= usual and height <= usual:
                near = index.near(x, y)
                if groups and near and index.is_in_order and near[0].group == near[-1].group == groups[row]:
                    continue
                wide = high = 0.0
            else:
                if not width + height < INFINITY:
                    validate(many.entities[row], collider)
                wide = (width - usual) * 0.5 if width > usual else 0.0
                high = (height - usual) * 0.5 if height > usual else 0.0
                near = index.query(x - wide, y - high, x + wide, y + high, False)
            for box in near:
                if box.left <= x + wide and box.right >= x - wide and box.bottom <= y + high and box.top >= y - high:
                    if box.group is not None and box.group == groups.get(row):
                        continue
                    _confirm(world, box, many.entities[row], position, collider, few_are_first, touches)


def _usual_size(among: Colliders) -> float:
    """A length that the swept boxes of most of the smaller ones fit in, by a sample; or 0 if there are only a few."""
    boxes = among.swept_boxes(0.0, among.count // _SIZES_SAMPLED) if among.count >= _CROWD else []
    if not boxes:
        return 0.0
    sizes = sorted([max(box.right - box.left, box.top - box.bottom) for box in boxes])
    limit = 2.0 * sizes[len(sizes) // 4]
    return max([size for size in sizes if size <= limit], default=0.0) * 1.05


def _confirm(
    world: World, box: SweptBox, entity: int, at: Position, collider: Collider, box_is_first: bool, touches: list[Touch]
) -> None:
    """The narrow phase. The pair is taken in the sets' order, so that rounding can't depend on which set is smaller."""
    other, other_at, other_collider = box.entity, box.position, box.collider
    if other == entity:
        return
    if box_is_first:
        entity, at, collider, other, other_at, other_collider = other, other_at, other_collider, entity, at, collider
    if is_upright_box(collider) and is_upright_box(other_collider):
        reach_x = (collider.width + other_collider.width) * 0.5 - SKIN
        reach_y = (collider.height + other_collider.height) * 0.5 - SKIN
        from_x, to_x = at.previous_x - other_at.previous_x, at.x - other_at.x
        from_y, to_y = at.previous_y - other_at.previous_y, at.y - other_at.y
        still = abs(to_x) < reach_x and abs(to_y) < reach_y
        if abs(from_x) < reach_x and abs(from_y) < reach_y:
            when = 0.0
        else:
            when = time_of_entry(from_x, from_y, to_x - from_x, to_y - from_y, reach_x, reach_y)
    else:
        when, still = sweep_shapes(world, entity, at, collider, other, other_at, other_collider)
    if when != INFINITY:
        touches.append((when, entity, other, still))
