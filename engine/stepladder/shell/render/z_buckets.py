"""Groups a frame's quads into buckets by z, and y-sorts the buckets that need it."""

from functools import partial
from typing import Any, Final, final

from stepladder.shell.render.bytes_writer import BytesWriter, write_f32_le

_MAX_UNUSED: Final = 256


class PlacedQuads:
    """Quads that share a position and a style. It is kept from frame to frame, so that drawing allocates nothing."""

    __slots__ = ("regions", "style", "x", "y")

    def __init__(self) -> None:
        self.x = 0.0
        self.y = 0.0
        self.style = b""
        self.regions: list[bytes] = []


@final
class ZBucket:
    """The instance data drawn at one z. If it is `y_sorted`, `bottoms` holds the bottom edge of each of `parts`."""

    __slots__ = ("bottoms", "parts", "y_sorted")

    def __init__(self, y_sorted: bool) -> None:
        self.y_sorted = y_sorted
        self.parts: list[bytes | PlacedQuads] = []
        self.bottoms: list[float] = []

    def add(self, part: bytes | PlacedQuads, bottom: float) -> None:
        self.parts.append(part)
        if self.y_sorted:
            self.bottoms.append(bottom)

    def extend(self, groups: list[tuple[float, bytes]]) -> None:
        self.parts += [group[1] for group in groups]
        if self.y_sorted:
            self.bottoms += [group[0] for group in groups]

    def in_order(self) -> list[bytes | PlacedQuads]:
        """The parts from back to front. Ask once a frame, when all has been added."""
        if self.y_sorted:
            next_bottom: Any = partial(next, iter(self.bottoms))  # a sort asks for each key once, in order
            self.parts.sort(key=next_bottom, reverse=True)
        return self.parts


def instance_data(parts: list[bytes | PlacedQuads]) -> list[bytes]:
    data: list[bytes] = []
    run = BytesWriter()
    is_open = False
    for part in parts:
        if isinstance(part, PlacedQuads):
            is_open = True
            for region in part.regions:
                write_f32_le(run, part.x)
                write_f32_le(run, part.y)
                run.write(part.style)
                run.write(region)
        elif is_open:
            run.write(part)
        else:
            data.append(part)
    return [*data, run.getvalue()] if is_open else data


@final
class ZBuckets:
    """A ZBucket for each z. Buckets are reused from frame to frame, until `generation` changes."""

    def __init__(self) -> None:
        self.by_z: dict[float, ZBucket] = {}
        self.generation = 0
        self._y_sorted: frozenset[float] = frozenset()

    def begin(self, y_sorted: frozenset[float]) -> None:
        """Empty the buckets for a new frame. `y_sorted` holds the z values to sort by y."""
        unused = 0
        for bucket in self.by_z.values():
            unused += not bucket.parts
            bucket.parts.clear()
            bucket.bottoms.clear()
        if y_sorted != self._y_sorted or unused > _MAX_UNUSED:
            self._y_sorted = y_sorted
            self.by_z.clear()
            self.generation += 1

    def at(self, z: float) -> ZBucket:
        bucket = self.by_z.get(z)
        if bucket is None:
            bucket = self.by_z[z] = ZBucket(z in self._y_sorted)
        return bucket
