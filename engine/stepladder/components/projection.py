"""The geometry of isometric, staggered and hexagonal maps."""

from dataclasses import dataclass
from math import floor
from typing import Literal, TypeAlias, final

from stepladder.core.state_types import Static

Orientation: TypeAlias = Literal["isometric", "staggered", "hexagonal"]
Cell: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[float, float, float, float]  # left, bottom, right, top

_HALF_ROOT_2 = 0.7071067811865476
_SLANTS = ((1, -1), (-1, -1), (-1, 1), (1, 1))


@final
@dataclass(frozen=True, slots=True)
class Projection(Static):
    """Resource, on a map that isn't orthogonal: where its cells and the world's points lie in the map's picture.

    An isometric world is a plain grid of squares, `tile_height` wide, and its picture is a linear map of it. A
    staggered or hexagonal world is its own picture. Cells count from the bottom left of the editor's table of them.

    In the picture, cells lie on a lattice of doubled coordinates: `slot` counts steps from the left and `line` steps
    from the top, and every other point is a cell.
    """

    orientation: Orientation
    columns: int
    rows: int
    tile_width: int
    tile_height: int
    side: int = 0  # the length of a hexagon's two sides that run along the stagger axis
    stagger_x: bool = False  # whether columns are shifted, and not rows
    shifted: int = 1  # whether the even (0) or odd (1) ones are, counting from the top left

    @property
    def is_isometric(self) -> bool:
        return self.orientation == "isometric"

    @property
    def step(self) -> tuple[float, float]:
        """Pixels between the lattice's slots, and between its lines."""
        if self.is_isometric:
            return self.tile_width / 2, self.tile_height / 2
        width, height = self.cell_size
        return ((width + self.side) // 2, height // 2) if self.stagger_x else (width // 2, (height + self.side) // 2)

    @property
    def lattice_size(self) -> tuple[int, int]:
        """The number of slots and of lines."""
        if self.is_isometric:
            return self.columns + self.rows - 1, self.columns + self.rows - 1
        return (self.columns, 2 * self.rows) if self.stagger_x else (2 * self.columns, self.rows)

    @property
    def size(self) -> tuple[int, int]:
        """The picture's width and height in pixels, as Tiled has them."""
        (step_x, step_y), (slots, lines) = self.step, self.lattice_size
        if self.is_isometric:
            return int((slots + 1) * step_x), int((lines + 1) * step_y)
        if self.stagger_x:
            return int((slots + 1) * step_x - self.side), int((lines + (slots > 1)) * step_y)
        return int((slots + (lines > 1)) * step_x), int((lines + 1) * step_y - self.side)

    @property
    def cell_size(self) -> tuple[int, int]:
        """The box around one cell in the picture. Tiled rounds a hexagon's or a staggered diamond's points inward."""
        width, height = self.tile_width, self.tile_height
        if self.is_isometric:
            return width, height
        side_x, side_y = (self.side, 0) if self.stagger_x else (0, self.side)
        return width - (width - side_x) % 2, height - (height - side_y) % 2

    def to_picture(self, x: float, y: float) -> tuple[float, float]:
        if not self.is_isometric:
            return x, y
        return (x + y) * self.tile_width / (2 * self.tile_height), (self.columns * self.tile_height + y - x) / 2

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        if not self.is_isometric:
            return x, y
        across, up = x * self.tile_height / self.tile_width, y - self.columns * self.tile_height / 2
        return across - up, across + up

    def box_in_picture(self, box: Box) -> Box:
        """The box around a box of the world."""
        left, bottom, right, top = box
        to = self.to_picture
        return to(left, bottom)[0], to(right, bottom)[1], to(right, top)[0], to(left, top)[1]

    def box_in_world(self, box: Box) -> Box:
        """The box around a box of the picture."""
        left, bottom, right, top = box
        to = self.to_world
        return to(left, top)[0], to(left, bottom)[1], to(right, bottom)[0], to(right, top)[1]

    def steer(self, right: float, up: float) -> tuple[float, float]:
        """Turn a direction on the screen into one in the world. Two keys at once give one of the grid's axes."""
        if not self.is_isometric:
            return right, up
        x, y = (right - up) * _HALF_ROOT_2, (right + up) * _HALF_ROOT_2
        longest = max(abs(x), abs(y), 1.0)
        return x / longest, y / longest

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        """The direction on the screen that `steer` turns into this one, at some length."""
        return (x + y, y - x) if self.is_isometric else (x, y)

    def to_lattice(self, column: int, row: int) -> Cell:
        """A cell's slot and line."""
        from_top = self.rows - 1 - row
        if self.is_isometric:
            return column + row, column + from_top
        if self.stagger_x:
            return column, 2 * from_top + (column % 2 == self.shifted)
        return 2 * column + (from_top % 2 == self.shifted), from_top

    def from_lattice(self, slot: int, line: int) -> Cell | None:
        """The cell at a point of the lattice, even outside the map. None if the point is between cells."""
        if self.is_isometric:
            column = (slot + line - self.rows + 1) // 2
            cell = column, slot - column
        elif self.stagger_x:
            cell = slot, self.rows - 1 - line // 2
        else:
            cell = slot // 2, self.rows - 1 - line
        return cell if self.to_lattice(*cell) == (slot, line) else None

    def along_diagonals(self, column: int, row: int, x: int, y: int) -> Cell:
        """The cell that is `x` steps down to the right from this one in the picture, and `y` steps up to the right."""
        slot, line = self.to_lattice(column, row)
        cell = self.from_lattice(slot + x + y, line + x - y)
        assert cell
        return cell

    def corner(self, slot: int, line: int) -> tuple[float, float]:
        """The bottom left of a cell's box in the picture."""
        step_x, step_y = self.step
        return slot * step_x, self.size[1] - self.cell_size[1] - line * step_y

    def center(self, column: int, row: int) -> tuple[float, float]:
        """A cell's middle in the picture."""
        (x, y), (width, height) = self.corner(*self.to_lattice(column, row)), self.cell_size
        return x + width / 2, y + height / 2

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell whose diamond or hexagon holds a point of the picture, even outside the map."""
        (step_x, step_y), (width, height) = self.step, self.cell_size
        slot, line = floor((x - width / 2) / step_x), floor((self.size[1] - height / 2 - y) / step_y)

        def distance(cell: Cell) -> float:  # 1 on the cell's outline
            center_x, center_y = self.center(*cell)
            across, along = abs(x - center_x) * 2 / width, abs(y - center_y) * 2 / height
            if self.stagger_x:
                across, along = along, across
            return max(across, along + across * (1 - self.side / (width if self.stagger_x else height)))

        around = (self.from_lattice(slot + right, line + down) for right in (0, 1) for down in (0, 1))
        return min(filter(None, around), key=distance)

    def neighbours(self, column: int, row: int, *, diagonal: bool) -> list[Cell]:
        """The cells that share an edge with this one, even outside the map; with `diagonal`, a diamond's corner too."""
        steps: tuple[Cell, ...] = ((2, 0), (-2, 0), (0, -2), (0, 2)) if diagonal else ()
        if self.orientation == "hexagonal":
            steps = ((0, -2), (0, 2)) if self.stagger_x else ((2, 0), (-2, 0))
        slot, line = self.to_lattice(column, row)
        return [cell for right, down in (*steps, *_SLANTS) if (cell := self.from_lattice(slot + right, line + down))]
