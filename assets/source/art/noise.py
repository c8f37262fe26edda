"""Repeatable randomness that depends on the place alone, so that one edit never reshuffles the rest."""

from __future__ import annotations

import zlib
from functools import lru_cache
from math import floor

_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


@lru_cache(maxsize=4096)
def chance(*key: int | str) -> float:
    """A number from 0 up to 1 for each key."""
    value = zlib.crc32(repr(key).encode())
    value = (value ^ value >> 16) * 0x45D9F3B & 0xFFFFFFFF
    value = (value ^ value >> 16) * 0x45D9F3B & 0xFFFFFFFF
    return (value ^ value >> 16) / 2**32


def hills(x: float, count: int, seed: str) -> float:
    """A smooth line from 0 to 1 with a knot at each whole x. It repeats after `count` knots."""
    left = floor(x)
    return _blend(chance(seed, left % count), chance(seed, (left + 1) % count), x - left)


def clouds(x: float, y: float, seed: str) -> float:
    """A smooth field from 0 to 1 with a knot at each whole x and y."""
    left, top = floor(x), floor(y)
    upper = _blend(chance(seed, left, top), chance(seed, left + 1, top), x - left)
    lower = _blend(chance(seed, left, top + 1), chance(seed, left + 1, top + 1), x - left)
    return _blend(upper, lower, y - top)


def banded(ramp: str, share: float, x: int, y: int, blur: float = 0.35) -> str:
    """The colour `share` of the way along a ramp: flat bands, dithered over `blur` of a band where they meet."""
    step = share * len(ramp) + (_BAYER[y % 4 * 4 + x % 4] / 15 - 0.5) * blur
    return ramp[max(0, min(len(ramp) - 1, floor(step)))]


def streak(x: int, y: int) -> float:
    """Up to 6 px up or down, in long level wisps that break up a gradient's bands. It repeats every 512 px."""
    return (hills(x / 32 + y * 7.3, 16, "streak") - 0.5) * 7 + (y % 2 - 0.5) * 5


def _blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)
