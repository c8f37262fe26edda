"""A replay's field codes as one short string. `field_codes.py` says what they are."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from stepladder.core.errors import ContentError
from stepladder.runtime.saved_games.packing import is_whole, pack, unpack

_BYTES, _BYTES_A_CHECKSUM = 6000, 100  # the most that a file spends on them
_SAME = 0  # in place of a text that is as it was at the tick before


def pack_codes(codes: Mapping[int, Mapping[str, str]]) -> str:
    """Those of every checksum or, if that takes too much room, of every second one, or third, and of the last."""
    ticks, room, every = sorted(codes), _BYTES + _BYTES_A_CHECKSUM * len(codes), 1
    while len(packed := _pack(codes, sorted({*ticks[::every], ticks[-1]}))) > room and every < len(ticks):
        every = max(every + 1, every * len(packed) // room)
    return packed


def unpack_codes(packed: Any, file: str) -> dict[int, dict[str, str]]:
    match unpack(packed, file) if is_whole(packed) else None:
        case [list(ticks), dict(columns)] if all(type(tick) is int for tick in ticks):
            codes: dict[int, dict[str, str]] = {tick: {} for tick in ticks}
            for name, column in columns.items():
                text = None
                for tick, item in zip(ticks, column if isinstance(column, list) else (), strict=False):
                    if isinstance(text := text if item == _SAME else item, str):
                        codes[tick][name] = text
            return codes
    raise ContentError(file, "fields", "it is damaged; the replay plays and verifies without that line")


def _pack(codes: Mapping[int, Mapping[str, str]], ticks: list[int]) -> str:
    """One field's codes lie together through time, where they compress best."""
    names = sorted({name for tick in ticks for name in codes[tick]})
    columns = {name: [None, *(codes[tick].get(name) for tick in ticks)] for name in names}
    return pack([ticks, {name: [_SAME if a == b else b for a, b in pairwise(each)] for name, each in columns.items()}])
