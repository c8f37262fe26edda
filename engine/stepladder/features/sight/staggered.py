"""Field of view on staggered diamonds and on hexagons. As on squares, if one open cell sees another, that sees it."""

from collections.abc import Callable, Iterator
from math import floor

from stepladder.components.projection import Projection
from stepladder.features.sight.shadowcasting import Cell, cast

_Blocks = Callable[[int, int], bool]


def cast_staggered(shape: Projection, column: int, row: int, radius: float, blocks: _Blocks) -> Iterator[Cell]:
    """Yield the cells that are seen from one, as `cast` does. Diamonds are a square grid that is turned."""
    flip = -1 if shape.stagger_x else 1  # so that a hexagon's other two neighbours are at (1, 1) and (-1, -1)

    def cell(x: int, y: int) -> Cell:
        return shape.along_diagonals(column, row, x, flip * y)

    def blocks_step(x: int, y: int) -> bool:
        return blocks(*cell(x, y))

    if shape.orientation == "hexagonal":
        seen = _hexagons_seen(min(floor(radius), shape.columns + shape.rows), blocks_step)
    else:
        seen = cast(0, 0, radius, blocks_step)
    return (cell(x, y) for x, y in seen)


def _hexagons_seen(radius: int, blocks: _Blocks) -> Iterator[Cell]:
    """Those with a clear line to them. A line that runs along an edge may pass on either side of it."""
    for x in range(-radius, radius + 1):
        for y in range(max(x, 0) - radius, min(x, 0) + radius + 1):
            steps = max(abs(x), abs(y), abs(x - y))
            if any(not any(blocks(*_on_line(x, y, at, steps, side)) for at in range(1, steps)) for side in (1, -1)):
                yield x, y


def _on_line(x: int, y: int, at: int, steps: int, side: int) -> Cell:
    """Cube rounding, in whole numbers. The line is nudged to one `side`, by too little to do more than break ties."""
    unit = 16 * steps
    exact = (16 * x * at + side, -16 * y * at + 2 * side, 16 * (y - x) * at - 3 * side)
    rounded = [(each + unit // 2) // unit for each in exact]
    worst = max(range(3), key=lambda axis: abs(rounded[axis] * unit - exact[axis]))
    rounded[worst] -= sum(rounded)
    return rounded[0], -rounded[1]
