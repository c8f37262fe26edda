"""Images in the modes L, RGBA and RGBa. Rows and channels are moved as slices, since a loop over pixels is slow."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import TypeAlias

from PIL import ImageColor

from .resampling import bicubic_weights, nearest_indices

Box: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom
Ink: TypeAlias = str | int | Sequence[int]

Transpose = IntEnum("Transpose", "FLIP_LEFT_RIGHT FLIP_TOP_BOTTOM ROTATE_90 ROTATE_180 ROTATE_270 TRANSPOSE", start=0)
Resampling = IntEnum("Resampling", {"NEAREST": 0, "BICUBIC": 3})
Transform = IntEnum("Transform", {"EXTENT": 1})


class Image:
    def __init__(self, mode: str, size: tuple[int, int], data: bytes | bytearray) -> None:
        if mode not in ("L", "RGBA", "RGBa"):
            raise NotImplementedError(f"an image can't be in mode {mode} in the browser")
        self.mode = mode
        self.size = self.width, self.height = size
        self.samples = bytearray(data)
        self._depth = len(mode)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Image) and vars(self) == vars(other)

    def tobytes(self) -> bytes:
        return bytes(self.samples)

    def copy(self) -> "Image":
        return Image(self.mode, self.size, self.samples)

    def getpixel(self, point: tuple[int, int]) -> int | tuple[int, ...]:
        start = (range(self.height)[int(point[1])] * self.width + range(self.width)[int(point[0])]) * self._depth
        return self.samples[start] if self.mode == "L" else tuple(self.samples[start : start + 4])

    def crop(self, box: Sequence[float]) -> "Image":
        left, top, right, bottom = map(round, box)
        part = new(self.mode, (right - left, bottom - top))
        part.paste(self, (-left, -top))
        return part

    def paste(self, source: "Image", at: Sequence[int]) -> None:
        x, y = at[:2]
        left, depth = max(x, 0), self._depth
        length = (min(x + source.width, self.width) - left) * depth
        for row in range(max(y, 0), min(y + source.height, self.height) if length > 0 else 0):
            start, to = ((row - y) * source.width + left - x) * depth, (row * self.width + left) * depth
            self.samples[to : to + length] = source.samples[start : start + length]

    def transpose(self, method: int) -> "Image":
        if method == Transpose.FLIP_TOP_BOTTOM:
            return self.pick_rows(range(self.height - 1, -1, -1))
        if method == Transpose.TRANSPOSE:
            pixels = memoryview(self.samples).cast("B" if self.mode == "L" else "I")
            columns = b"".join(pixels[x :: self.width].tobytes() for x in range(self.width))
            return Image(self.mode, (self.height, self.width), columns)
        flip, swap = Transpose.FLIP_TOP_BOTTOM, Transpose.TRANSPOSE
        steps: dict[int, tuple[int, ...]] = {
            Transpose.FLIP_LEFT_RIGHT: (swap, flip, swap),
            Transpose.ROTATE_90: (swap, flip),
            Transpose.ROTATE_180: (swap, flip, swap, flip),
            Transpose.ROTATE_270: (flip, swap),
        }
        image = self
        for step in steps[method]:
            image = image.transpose(step)
        return image

    def rotate(self, angle: float, *, expand: bool) -> "Image":
        if angle % 90 or not expand:
            raise NotImplementedError("an image turns only by right angles in the browser")
        turns = int(angle // 90) % 4
        return self.transpose(Transpose.ROTATE_90 + turns - 1) if turns else self.copy()

    def transform(self, size: tuple[int, int], method: Transform, extent: Sequence[float]) -> "Image":
        left, top, right, bottom = extent
        rows = self.pick_rows(nearest_indices(top, bottom, size[1])).transpose(Transpose.TRANSPOSE)
        return rows.pick_rows(nearest_indices(left, right, size[0])).transpose(Transpose.TRANSPOSE)

    def resize(self, size: tuple[int, int], resample: int = Resampling.BICUBIC) -> "Image":
        if size == self.size:
            return self.copy()
        if resample == Resampling.NEAREST:
            return self.transform(size, Transform.EXTENT, (0, 0, *self.size))
        image = self.convert("RGBa") if self.mode == "RGBA" else self
        for length in size:
            image = image.transpose(Transpose.TRANSPOSE).blend_rows(length)
        return image.convert(self.mode)

    def getchannel(self, name: str) -> "Image":
        return Image("L", self.size, self.samples[self.mode.index(name) :: self._depth])

    def split(self) -> tuple["Image", ...]:
        return tuple(map(self.getchannel, self.mode))

    def putalpha(self, alpha: "Image") -> None:
        self.samples[3::4] = alpha.samples

    def point(self, table: Sequence[int]) -> "Image":
        return Image(self.mode, self.size, self.samples.translate(bytes(table)))

    def histogram(self) -> list[int]:
        return [band.samples.count(value) for band in self.split() for value in range(256)]

    def getextrema(self) -> tuple[int, int]:
        return min(self.samples), max(self.samples)

    def getbbox(self) -> Box | None:
        """The box of the pixels that are not wholly transparent or, in mode L, not 0."""
        rows = self.getchannel(self.mode[-1]).rows()
        filled = [y for y, row in enumerate(rows) if row.strip(b"\0")]
        if not filled:
            return None
        left = self.width - max(len(row.lstrip(b"\0")) for row in rows)
        return left, filled[0], max(len(row.rstrip(b"\0")) for row in rows), filled[-1] + 1

    def filter(self, kernel: "Filter") -> "Image":
        return kernel.apply(self)

    def convert(self, mode: str) -> "Image":
        result = Image(mode, self.size, self.samples)
        if mode == self.mode:
            return result
        if "L" in (mode, self.mode):
            raise NotImplementedError(f"an image can't be converted from {self.mode} to {mode} in the browser")
        alpha = self.samples[3::4]
        if mode == "RGBa" and not alpha.translate(None, b"\0\xff"):  # hard edges: alpha is a bit mask
            mask = int.from_bytes(alpha)
            for channel in range(3):
                result.samples[channel::4] = (int.from_bytes(self.samples[channel::4]) & mask).to_bytes(len(alpha))
            return result
        pairs, table = bytearray(2 * len(alpha)), _alpha_table(mode)
        pairs[1::2] = alpha
        for channel in range(3):
            pairs[::2] = self.samples[channel::4]
            result.samples[channel::4] = bytes(map(table.__getitem__, memoryview(pairs).cast("H")))
        return result

    def rows(self) -> list[bytearray]:
        length = self.width * self._depth
        return [self.samples[y * length : (y + 1) * length] for y in range(self.height)]

    def pick_rows(self, indices: Sequence[int]) -> "Image":
        rows, blank = self.rows(), bytes(self.width * self._depth)
        picked = b"".join([rows[y] if 0 <= y < self.height else blank for y in indices])
        return Image(self.mode, (self.width, len(indices)), picked)

    def blend_rows(self, height: int) -> "Image":
        rows, data = self.rows(), bytearray()
        for first, weights in bicubic_weights(self.height, height):
            for values in zip(*rows[first : first + len(weights)], strict=True):
                data.append(min(max(int(sum(map(float.__mul__, weights, values)) + 0.5), 0), 255))
        return Image(self.mode, (self.width, height), data)


class Filter:
    def apply(self, image: Image) -> Image:
        raise NotImplementedError


def new(mode: str, size: tuple[int, int], color: Ink = 0) -> Image:
    if isinstance(color, str):
        color = ImageColor.getrgb(color)
    pixel = color.to_bytes(len(mode), "little") if isinstance(color, int) else bytes((*color, 255)[: len(mode)])
    return Image(mode, size, pixel * (size[0] * size[1]))


def frombytes(mode: str, size: tuple[int, int], data: bytes) -> Image:
    return Image(mode, size, data)


@cache
def _alpha_table(mode: str) -> bytes:
    """The result of converting each value at each alpha, at the index `alpha * 256 + value`."""
    if mode == "RGBa":
        return bytes([(value * alpha + 127) // 255 for alpha in range(256) for value in range(256)])
    return bytes([min(255 * value // (alpha or 255), 255) for alpha in range(256) for value in range(256)])
