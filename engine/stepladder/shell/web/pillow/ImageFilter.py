"""Dilation, for the outlines of text."""

from functools import reduce

from .Image import Filter, Image
from .ImageChops import lighter


class MaxFilter(Filter):
    def __init__(self, size: int) -> None:
        self._shifts = range(-(size // 2), size // 2 + 1)

    def apply(self, image: Image) -> Image:
        width, height = image.size
        wide = reduce(lighter, (image.crop((x, 0, width + x, height)) for x in self._shifts))
        return reduce(lighter, (wide.crop((0, y, width, height + y)) for y in self._shifts))
