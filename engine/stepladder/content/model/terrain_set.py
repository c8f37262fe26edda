"""TerrainSet: one of Tiled's Wang sets, which says what colour each tile has at its edges and corners."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

WangId: TypeAlias = tuple[int, ...]
"""Eight colours, clockwise from the top edge: top, top right, right and so on. 0 is none."""


@dataclass(frozen=True, slots=True, eq=False)
class TerrainSet:
    """`colors` has each tile, by key, with every flip. `choices` are those that may be placed, the likeliest first.

    `points` are the places in a WangId that the set uses: the edges, the corners or both.
    """

    colors: Mapping[int, WangId]
    choices: tuple[int, ...]
    points: tuple[int, ...]
