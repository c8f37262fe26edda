"""Groups a frame's quads into buckets by z, and y-sorts the buckets that need it."""

from typing import Final, final

from stepladder.shell.render.bytes_writer import BytesWriter, write_f32_le
from stepladder.shell.render.y_sort import Drawn, back_to_front

_MAX_UNUSED: Final = 256
_SPARE_ITEMS: Final = 64


@final
class ZBucket:
    """What is drawn at one z. Its `count` items are filled again in each frame, so that drawing allocates nothing."""

    __slots__ = ("_items", "count", "y_sorted")

    def __init__(self, y_sorted: bool) -> None:
        self.y_sorted = y_sorted
        self.count = 0
        self._items: list[Drawn] = []

    def place(
        self, x: float, y: float, style: bytes, regions: list[bytes] | None, bottom: float, entity: int = 0
    ) -> None:
        """Add a quad for each region. If the bucket is `y_sorted`, it is by `bottom`."""
        if self.count == len(self._items):
            self._items.append(Drawn(self.count))
        item = self._items[self.count]
        self.count += 1
        item.x, item.y, item.bottom = x, y, bottom
        item.style, item.regions, item.entity = style, regions, entity

    def add(self, data: bytes, bottom: float) -> None:
        self.place(0.0, 0.0, data, None, bottom)

    def extend(self, groups: list[tuple[float, bytes]]) -> None:
        for bottom, data in groups:
            self.place(0.0, 0.0, data, None, bottom)

    def in_order(self) -> list[Drawn]:
        """From back to front."""
        return back_to_front(self._items, self.count) if self.y_sorted else self._items[: self.count]

    def clear(self) -> None:
        del self._items[2 * self.count + _SPARE_ITEMS :]
        self.count = 0


def instance_data(items: list[Drawn]) -> list[bytes]:
    data: list[bytes] = []
    run = BytesWriter()
    is_open = False
    for item in items:
        regions = item.regions
        if regions is not None:
            is_open = True
            for region in regions:
                write_f32_le(run, item.x)
                write_f32_le(run, item.y)
                run.write(item.style)
                run.write(region)
        elif is_open:
            run.write(item.style)
        else:
            data.append(item.style)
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
            unused += not bucket.count
            bucket.clear()
        if y_sorted != self._y_sorted or unused > _MAX_UNUSED:
            self._y_sorted = y_sorted
            self.by_z.clear()
            self.generation += 1

    def at(self, z: float) -> ZBucket:
        bucket = self.by_z.get(z)
        if bucket is None:
            bucket = self.by_z[z] = ZBucket(z in self._y_sorted)
        return bucket
