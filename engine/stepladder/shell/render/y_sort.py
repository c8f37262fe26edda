"""Sorts what is drawn at one z from the highest bottom edge to the lowest."""

from math import inf
from operator import attrgetter
from typing import Any, Final, final

from stepladder.core.is_compiled import COMPILED

# Interpreted, the library's sort is the quicker for any number.
_CROWD: Final[float] = 256.0 if COMPILED else inf
_STEPS_EACH: Final = 6  # a bucket sort that needs more than this has met a heap, and would take its square
_BY_BOTTOM: Final[Any] = attrgetter("bottom")


@final
class Drawn:
    """One thing to draw: a quad for each of `regions` or, if that is None, `style` as whole instance data."""

    __slots__ = ("bottom", "entity", "next", "number", "regions", "style", "x", "y")

    def __init__(self, number: int) -> None:
        self.number = number  # its place in the list that is sorted
        self.next = -1  # the number of the next in its bucket
        self.entity = 0  # only a sprite's is given
        self.x = 0.0
        self.y = 0.0
        self.bottom = 0.0
        self.style = b""
        self.regions: list[bytes] | None = None


def back_to_front(items: list[Drawn], count: int) -> list[Drawn]:
    """The first `count` items, back to front. Those that are level stay in order."""
    ordered = bucket_sorted(items, count) if count > _CROWD else None
    return sorted(items[:count], key=_BY_BOTTOM, reverse=True) if ordered is None else ordered


def bucket_sorted(items: list[Drawn], count: int) -> list[Drawn] | None:
    """A bucket sort, which takes linear time; or None if the items are too unevenly spread for one."""
    low, high = inf, -inf
    for index in range(0, count, 16):  # the few that this misses go in the first bucket or the last
        bottom = items[index].bottom
        low, high = bottom if bottom < low else low, bottom if bottom > high else high
    if not 1e-9 < high - low < inf:
        return None
    scale, last = count / (high - low), float(count)
    none: list[Drawn | None] = [None]
    firsts = none * (count + 1)
    steps = _STEPS_EACH * count
    for index in range(count - 1, -1, -1):
        item = items[index]
        place = (high - item.bottom) * scale
        bucket = int(place if 0.0 < place < last else last if place >= last else 0.0)
        before = firsts[bucket]
        if before is None or not before.bottom > item.bottom:
            item.next = -1 if before is None else before.number
            firsts[bucket] = item
            continue
        while before.next >= 0 and items[before.next].bottom > item.bottom:
            before = items[before.next]
            steps -= 1
        if steps < 0:
            return None
        item.next, before.next = before.next, index
    ordered: list[Drawn] = []
    for first in firsts:
        if first is not None:
            ordered.append(first)
            while first.next >= 0:
                first = items[first.next]
                ordered.append(first)
    return ordered
