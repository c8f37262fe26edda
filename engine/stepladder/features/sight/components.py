"""Sight, the Fog that it lifts, and the markers for what blocks it and what is remembered."""

from dataclasses import dataclass, field
from typing import final

from stepladder.components.motion import Position
from stepladder.components.rendering import check_color
from stepladder.components.sprite import Color
from stepladder.core.colors import color_fields
from stepladder.core.requirements import requires
from stepladder.core.validators import fraction, not_negative


@final
@requires(Position)
@dataclass(slots=True)
class Sight:
    """Lifts the Fog from the cells in its field of view, out to `radius` cells. All Sights share what they see.

    Solid terrain blocks it, but for the kinds that are named in `see_through`, such as deep water.
    """

    radius: float = 8.0
    see_through: tuple[str, ...] = ()

    def __validate__(self) -> None:
        not_negative("radius", self.radius)
        if isinstance(self.see_through, str):
            raise ValueError(f'see_through takes a list; write see_through=["{self.see_through}"]')


@final
@requires(Position)
@dataclass(slots=True)
class Opaque:
    """While `enabled`, the cell that this entity is in blocks Sight, as a closed door does."""

    enabled: bool = True


@final
@requires(Position)
@dataclass(slots=True)
class Landmark:
    """Once its cell is explored, this entity is drawn even out of sight, as stairs are."""


@final
@color_fields("color")
@dataclass(slots=True)
class Fog:
    """A resource: which cells are in sight, and which ever were. A world with a Sight gets one on its first tick.

    `color` covers the cells that were never seen and, with the opacity `dimming`, those that are remembered.

    All players share it, and it is drawn at z 900. On staggered and hexagonal maps, its cells are the TileMap's.
    """

    color: Color = (8, 6, 16)
    dimming: float = 0.6
    # A number for each row, with a bit for each column. Snapshots share them.
    visible: tuple[int, ...] = field(default=(), init=False, repr=False)
    explored: tuple[int, ...] = field(default=(), init=False, repr=False)

    def __post_init__(self) -> None:
        check_color("color", self.color)
        fraction("dimming", self.dimming)

    def is_visible(self, column: int, row: int) -> bool:
        """Whether a cell was in sight on the latest tick."""
        return has_cell(self.visible, column, row)

    def is_explored(self, column: int, row: int) -> bool:
        """Whether a cell has ever been in sight."""
        return has_cell(self.explored, column, row)

    def explore(self, column: int, row: int) -> None:
        """Remember a cell without seeing it, as a magic map does."""
        if column >= 0 and row >= 0:
            rows = [*self.explored, *[0] * (row + 1 - len(self.explored))]
            rows[row] |= 1 << column
            self.explored = tuple(rows)


def has_cell(rows: tuple[int, ...], column: int, row: int) -> bool:
    return column >= 0 and 0 <= row < len(rows) and rows[row] >> column & 1 == 1
