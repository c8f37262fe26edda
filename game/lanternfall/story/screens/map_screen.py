"""The map of the rooms that have been found."""

from dataclasses import dataclass

from lanternfall.components.hero import Tally
from lanternfall.screens.painter import Painter
from lanternfall.story.components import Bearer, Journey
from lanternfall.story.game import STORY
from lanternfall.story.systems.journey import room_of
from stepladder import Canvas, Game, Pickup, Position, Scene, Terrain, TileMap, World, tr

_CENTRE, _SIZE = (192, 110), (376, 144)  # of the space for the map, in pixels
_MAX_ZOOM = 3  # pixels a tile
_GEM = (160, 232, 255)


@dataclass(frozen=True, slots=True)
class MapRoom:
    """A room's top left corner and its size, in tiles, and how many gems it starts with."""

    at: tuple[int, int]
    size: tuple[int, int]
    gems: int


@dataclass(frozen=True, slots=True)
class _File:
    rooms: dict[str, MapRoom]


def rooms_of(game: Game) -> dict[str, MapRoom]:
    """Every room, by name, from assets/story/map.toml."""
    return game.assets.data("map", _File).rooms


def gem_count(gems: int) -> str:
    """So many gems, out of all that there are."""
    return f"{gems}/{sum(room.gems for room in rooms_of(STORY).values())}"


def room_title(world: World) -> str:
    """What the player knows a world's room as."""
    return tr(str(world.resource(TileMap).level.properties.get("title", "")))


class MapScreen(Scene):
    """Shows the rooms found, where the hero and the gems are, and the flames that gems unlock. Any press closes it."""

    touch_controls = ()

    def __init__(self, world: World) -> None:
        self._world, self._elapsed = world, 0.0

    def on_enter(self) -> None:
        """Zoom in on the rooms found. If they are too many even so, keep the hero's room in view."""
        rooms, here = rooms_of(self.stage.game), room_of(self._world)
        self._found = {name: rooms[name] for name in (*self._world.resource(Journey).rooms, here) if name in rooms}
        left, top, right, bottom = _bounds(self._found or rooms)
        self._zoom = zoom = max(min(_SIZE[0] // (right - left), _SIZE[1] // (bottom - top), _MAX_ZOOM), 1)
        self._shown = self._found if zoom > 1 else rooms
        whole, own = _bounds(self._shown or rooms), _bounds({here: rooms[here]} if here in rooms else rooms)
        x, y = (_middle(whole[axis::2], sum(own[axis::2]) // 2, _SIZE[axis] // zoom) for axis in (0, 1))
        self._left, self._top = _CENTRE[0] - x * zoom, _CENTRE[1] + y * zoom

    def on_press(self, name: str) -> bool:
        self.stage.pop()
        return True

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    def draw(self, canvas: Canvas) -> None:
        painter, here = Painter(canvas, self.stage), room_of(self._world)
        colors, zoom = painter.style.colors, self._zoom
        painter.fill_screen(colors.ink)
        for name, room in self._shown.items():
            (left, bottom), width, height = self._corner_of(room), room.size[0] * zoom, room.size[1] * zoom
            if name not in self._found:
                painter.faded(0.12).box(left + 1, bottom + 1, width - 2, height - 2, colors.key)
                continue
            x, y = left + width / 2, bottom + height / 2
            painter.faded(1 if name == here else 0.7).picture(f"map/{name}", x, y, scale=zoom)
            if name not in self._world.resource(Journey).cleared:
                _draw_frame(painter, x, y, width - 2, height - 2)
        if here in self._found:
            self._draw_marks(painter, self._found[here])
        for bottom in (0, _CENTRE[1] + _SIZE[1] // 2):
            painter.box(0, bottom, canvas.width, _CENTRE[1] - _SIZE[1] // 2, colors.ink)
        painter.text(room_title(self._world), canvas.width // 2, canvas.height - 8, colors.bright, align="center")
        painter.divider(canvas.width // 2, canvas.height - 26, 80)
        self._draw_legend(painter)

    def _corner_of(self, room: MapRoom) -> tuple[int, int]:
        """Where a room's bottom left corner is drawn."""
        return self._left + room.at[0] * self._zoom, self._top - (room.at[1] + room.size[1]) * self._zoom

    def _draw_marks(self, painter: Painter, room: MapRoom) -> None:
        (left, bottom), scale = self._corner_of(room), self._zoom / self._world.resource(Terrain).tile_width
        for kind, draw in ((Pickup, _draw_gem), (Bearer, self._draw_hero)):
            for _, (_, at) in self._world.query(kind, Position):
                draw(painter, left + at.x * scale // 1, bottom + at.y * scale // 1)

    def _draw_hero(self, painter: Painter, x: float, y: float) -> None:
        painter.box(x - 3, y - 3, 7, 7, painter.style.colors.ink)
        painter.box(x - 2, y - 2, 5, 5, painter.style.colors.bright if self._elapsed % 0.6 < 0.3 else (255, 255, 255))

    def _draw_legend(self, painter: Painter) -> None:
        muted, canvas = painter.style.theme.muted, painter.canvas
        marks = (12, 32, self._draw_hero, tr("You")), (60, 32, _draw_gem, tr("Gem in this room"))
        for x, y, draw, label in (*marks, (12, 18, _draw_frame, tr("Room with gems left"))):
            draw(painter, x, y - 7)
            painter.text(label, x + 8, y, muted)
        close = tr("Tap the screen") if self.stage.uses_touch else "{map} " + tr("Close")
        painter.prompt(close, canvas.width - 6, canvas.height - 5, muted, align=1)
        painter.icon("gem", 172, 12)
        painter.text(gem_count(self._world.resource(Tally).gems), 181, 18)
        painter.text(tr("Lantern colours"), 326, 32, muted, align="center")
        for _, (bearer,) in self._world.query(Bearer):
            for index, flame in enumerate(bearer.flames[1:], 1):
                x, earned = 248 + 36 * index, index <= bearer.flame
                painter.icon("lantern" if earned else "lantern_unlit", x, 12)
                painter.text(str(flame.gems), x + 8, 18, flame.color if earned else muted)


def _bounds(rooms: dict[str, MapRoom]) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of the box round these rooms, in tiles."""
    columns = [room.at[0] + side * room.size[0] for room in rooms.values() for side in (0, 1)]
    rows = [room.at[1] + side * room.size[1] for room in rooms.values() for side in (0, 1)]
    return min(columns), min(rows), max(columns), max(rows)


def _middle(span: tuple[int, ...], wanted: int, view: int) -> int:
    """The middle of a view onto a span: as near to `wanted` as it can be without leaving any of itself empty."""
    slack = max(span[1] - span[0] - view, 0) // 2
    return min(max(wanted, sum(span) // 2 - slack), sum(span) // 2 + slack)


def _draw_frame(painter: Painter, x: float, y: float, width: int = 8, height: int = 6) -> None:
    for side in (0, 1):
        painter.faded(0.6).box(x - width / 2, y - height / 2 + side * (height - 1), width, 1, _GEM)
        painter.faded(0.6).box(x - width / 2 + side * (width - 1), y - height / 2, 1, height, _GEM)


def _draw_gem(painter: Painter, x: float, y: float) -> None:
    painter.box(x - 2, y - 2, 5, 5, painter.style.colors.ink)
    painter.star(x, y, 1, _GEM)
