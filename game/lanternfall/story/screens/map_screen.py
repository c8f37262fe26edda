"""The map of the rooms that have been found."""

from dataclasses import dataclass

from lanternfall.components.hero import Tally
from lanternfall.screens.painter import Painter
from lanternfall.screens.sign_bubble import draw_keycap
from lanternfall.story.components import Bearer, Journey
from lanternfall.story.screens.words import words_of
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


def gem_count(game: Game, world: World) -> str:
    """The gems found, out of all that there are."""
    return f"{world.resource(Tally).gems}/{sum(room.gems for room in rooms_of(game).values())}"


def room_title(world: World) -> str:
    """What the player knows a world's room as."""
    return tr(str(world.resource(TileMap).level.properties.get("title", "")))


class MapScreen(Scene):
    """Shows the rooms found, where the hero and the gems are, and the flames that gems unlock. Any press closes it."""

    touch_controls = ()

    def __init__(self, world: World) -> None:
        self._world = world
        self._elapsed = 0.0

    def on_enter(self) -> None:
        """Zoom in on the rooms found, for as long as they fit."""
        rooms, found = rooms_of(self.stage.game), {*self._world.resource(Journey).rooms, room_of(self._world)}
        self._found = {name: room for name, room in rooms.items() if name in found}
        self._zoom = _zoom_for(self._found or rooms)
        self._shown = self._found if self._zoom > 1 else rooms
        left, top, right, bottom = _bounds(self._shown or rooms)
        self._left = _CENTRE[0] - (left + right) * self._zoom // 2
        self._top = _CENTRE[1] + (top + bottom) * self._zoom // 2

    def on_press(self, name: str) -> bool:
        self.stage.pop()
        return True

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    def draw(self, canvas: Canvas) -> None:
        painter, here = Painter(canvas, self.stage.game), room_of(self._world)
        colors, zoom = painter.style.colors, self._zoom
        painter.fill_screen(colors.ink)
        painter.text(room_title(self._world), canvas.width // 2, canvas.height - 8, colors.bright, align="center")
        painter.divider(canvas.width // 2, canvas.height - 26, 80)
        for name, room in self._shown.items():
            (left, bottom), width, height = self._corner_of(room), room.size[0] * zoom, room.size[1] * zoom
            if name not in self._found:
                painter.faded(0.12).box(left + 1, bottom + 1, width - 2, height - 2, colors.key)
                continue
            x, y = left + width / 2, bottom + height / 2
            painter.faded(1 if name == here else 0.7).picture(f"map/{name}", x, y, scale=zoom)
            if name != here and name not in self._world.resource(Journey).cleared:
                _draw_gem(painter, x, y)
        if here in self._found:
            self._draw_marks(painter, self._found[here])
        self._draw_legend(painter)
        self._draw_flames(painter)

    def _corner_of(self, room: MapRoom) -> tuple[int, int]:
        """Where a room's bottom left corner is drawn."""
        return self._left + room.at[0] * self._zoom, self._top - (room.at[1] + room.size[1]) * self._zoom

    def _draw_marks(self, painter: Painter, room: MapRoom) -> None:
        (left, bottom), scale = self._corner_of(room), self._zoom / self._world.resource(Terrain).tile_width
        for kind, draw in ((Pickup, _draw_gem), (Bearer, self._draw_hero)):
            for _, (_, at) in self._world.query(kind, Position):
                draw(painter, left + at.x * scale // 1, bottom + at.y * scale // 1)

    def _draw_hero(self, painter: Painter, x: float, y: float) -> None:
        colors = painter.style.colors
        for reach, color in ((3, colors.ink), (2, colors.bright if self._elapsed % 0.6 < 0.4 else colors.key_edge)):
            painter.box(x - reach + 1, y - reach + 1, 2 * reach - 1, 2 * reach - 1, color)

    def _draw_legend(self, painter: Painter) -> None:
        words, muted, canvas = words_of(self.stage.game), painter.style.theme.muted, painter.canvas
        for y, draw, label in ((32, self._draw_hero, words.you), (18, _draw_gem, words.gems_left)):
            draw(painter, 12, y - 7)
            painter.text(label, 20, y, muted)
        painter.text(words.close, canvas.width - 6, canvas.height - 5, muted, align="right")
        right = canvas.width - 9 - round(canvas.measure(words.close)[0])
        draw_keycap(painter, tr("Tap") if self.stage.uses_touch else self.stage.label("map"), right, canvas.height - 5)

    def _draw_flames(self, painter: Painter) -> None:
        muted = painter.style.theme.muted
        painter.icon("gem", 172, 12)
        painter.text(gem_count(self.stage.game, self._world), 181, 18)
        painter.text(words_of(self.stage.game).flames, 326, 32, muted, align="center")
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


def _zoom_for(rooms: dict[str, MapRoom]) -> int:
    """The most pixels a tile at which these rooms fit."""
    left, top, right, bottom = _bounds(rooms)
    return max(min(_SIZE[0] // (right - left), _SIZE[1] // (bottom - top), _MAX_ZOOM), 1)


def _draw_gem(painter: Painter, x: float, y: float) -> None:
    for reach, color in ((2, painter.style.colors.ink), (1, _GEM)):
        painter.box(x - reach, y - reach + 1, 2 * reach + 1, 2 * reach - 1, color)
        painter.box(x - reach + 1, y - reach, 2 * reach - 1, 2 * reach + 1, color)
