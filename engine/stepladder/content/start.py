"""Finds somewhere to start, in a level that doesn't say."""

from math import ceil

from stepladder.components.terrain import Terrain

_ROOMY = 300  # cells: an open area this large is the level proper, and no sealed pocket


def find_start(terrain: Terrain, hero_size: float, *, topdown: bool) -> tuple[float, float] | None:
    """Where a hero's feet can go, in pixels: on a floor near the bottom left or, top-down, near the middle."""
    rows, columns = terrain.grid.rows, terrain.columns
    roles = [{part.role for part in kind.parts} for kind in terrain.grid.kinds]
    free = [not each & {"solid", "hazard"} for each in roles]
    floor = [bool(each & {"solid", "one_way"}) and "hazard" not in each for each in roles]
    wide, tall = ceil(hero_size / terrain.tile_width), ceil(hero_size / terrain.tile_height)

    def is_free(column: int, row: int) -> bool:
        return 0 <= column < columns and 0 <= row < len(rows) and free[rows[row][column]]

    def area(start: tuple[int, int]) -> list[tuple[int, int]]:
        found, seen = [start], {start}
        for column, row in found:
            for near in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
                if near not in seen and is_free(*near) and len(found) < _ROOMY:
                    seen.add(near)
                    found.append(near)
        return found

    if topdown:
        stride = max(1, columns // 128, len(rows) // 128)
        spots = [(c, r) for r in range(0, len(rows), stride) for c in range(0, columns, stride)]
        spots.sort(key=lambda spot: abs(2 * spot[0] + 1 - columns) + abs(2 * spot[1] + 1 - len(rows)))
    else:
        spots = [
            (column, row)
            for row in range(1, len(rows))
            for column, (under, here) in enumerate(zip(rows[row - 1], rows[row], strict=True))
            if floor[under] and free[here]
        ]
        spots.sort(key=lambda spot: abs(spot[0] - 1) + 2 * spot[1])
    best, most = None, 0
    tried: set[tuple[int, int]] = set()
    for column, row in spots:
        fits = all(is_free(column + across, row + up) for across in range(wide) for up in range(tall))
        if fits and (column, row) not in tried:
            cells = area((column, row))
            tried.update(cells)
            if len(cells) > most:
                best, most = ((column + wide / 2) * terrain.tile_width, row * terrain.tile_height), len(cells)
            if most >= _ROOMY:
                break
    return best
