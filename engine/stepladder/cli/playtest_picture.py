"""Draws a playtest on a plan of its level. It is a diagram of what collides, so it needs no art and no OpenGL."""

import textwrap

from PIL import Image, ImageDraw, ImageFont

from stepladder.analysis.playtest.findings import level_name
from stepladder.analysis.playtest.report import Coverage, PlaytestReport
from stepladder.analysis.playtest.summary import tightest
from stepladder.analysis.solver.nav_grid import Box, box_of
from stepladder.components.collision import Collider, Solid
from stepladder.components.control import Ladder
from stepladder.components.motion import Position
from stepladder.components.rules import Player
from stepladder.components.terrain import Terrain
from stepladder.content.images.made_pictures import encode_png
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import hero_of
from stepladder.runtime.plugin import app_of

_BACKGROUND, _AIR, _TEXT = "#14161f", "#222636", "#e8eaf2"
_VISITED, _DEATH, _TIGHT, _FINDING, _UNCONFIRMED = "#28604f", "#ff5a5a", "#ffb340", "#ff4fd8", "#9aa0b4"
_ROLES = {"solid": "#69708a", "one_way": "#949bb5", "ladder": "#a07d4e", "rope": "#a07d4e", "hazard": "#b23a3a"}
_ENTITIES = (
    (Player, "#ffffff", "start"),
    ("exit", "#5ee37a", "exit"),
    ("checkpoint", "#5ab8ff", "checkpoint"),
    ("collectible", "#ffe55c", "pickup"),
    ("harmful", _ROLES["hazard"], "hazard"),
    (Solid, "#c99a6b", "door, crate or lift"),
    (Ladder, _ROLES["ladder"], ""),
)
# In the picture's pixels.
_MARGIN, _LINE_HEIGHT, _MIN_WIDTH, _USUAL_SIZE, _MAX_SIZE, _MAX_TILE, _MIN_TILE = 28, 22, 960, 1800, 8000, 32, 10


def draw_playtest(game: Game, level: str, seed: int, report: PlaytestReport) -> bytes:
    """Return a PNG of where the hero went and died in one level, with its tight presses and its findings."""
    findings = [(number, each) for number, each in enumerate(report.findings, 1) if each.level == level]
    captions = [
        line
        for number, each in findings
        for line in textwrap.wrap(f"{number}. {each.kind}: {each.message}", 120, subsequent_indent="    ", max_lines=3)
    ]
    coverage = report.coverage.get(level, Coverage())
    with game.load(level, seed=seed) as world:
        plan = _Plan(world.resource(Terrain), len(captions))
        plan.draw_visits(coverage)
        plan.draw_terrain()
        plan.draw_entities(world)
    plan.draw_deaths(coverage)
    for press in tightest(game, report):
        if press.level == level:
            plan.mark(press.x, press.y, f"{press.action}: {press.ticks} tick{'s' * (press.ticks != 1)}", _TIGHT, 6)
    for label, others in (("?", report.unconfirmed), ("intended", report.intended)):
        for each in others:
            if each.level == level:
                plan.mark(each.x, each.y, label, _UNCONFIRMED, 10)
    for number, each in findings:
        plan.mark(each.x, each.y, f"{number}. {each.kind}", _FINDING, 15)
    count = f"{len(findings) or 'no'} finding{'s' * (len(findings) != 1)}"
    plan.write(f"{level_name(game, level)}: {count}" + " (the search was cut short)" * (not report.finished), captions)
    return encode_png(plan.image)


class _Plan:
    """A picture of one level, with a title above it, and a legend and `caption_lines` of text below."""

    def __init__(self, terrain: Terrain, caption_lines: int) -> None:
        self._terrain = terrain
        tiles = max(terrain.columns, terrain.rows, 1)
        self._scale = min(max(min(_USUAL_SIZE // tiles, _MAX_TILE), _MIN_TILE), _MAX_SIZE / tiles) / terrain.tile_width
        self._bottom = 2 * _MARGIN + round(terrain.height * self._scale)
        width = max(round(terrain.width * self._scale) + 2 * _MARGIN, _MIN_WIDTH)
        self.image = Image.new(
            "RGB", (width, self._bottom + 2 * _MARGIN + caption_lines * _LINE_HEIGHT + 8), _BACKGROUND
        )
        self._pen, self._font = ImageDraw.Draw(self.image), ImageFont.load_default(15)
        self._labels: list[Box] = []
        self._fill((0, 0, terrain.width, terrain.height), _AIR)

    def draw_visits(self, coverage: Coverage) -> None:
        width, height = self._terrain.tile_width / 2, self._terrain.tile_height / 2
        columns, rows = 2 * self._terrain.columns, 2 * self._terrain.rows
        for column, row in coverage.visited:
            if not (0 <= column < columns and 0 <= row < rows):
                continue
            left, bottom = max(column - 0.5, 0) * width, max(row - 0.5, 0) * height
            self._fill((left, bottom, min(column + 1.5, columns) * width, min(row + 1.5, rows) * height), _VISITED)

    def draw_terrain(self) -> None:
        terrain = self._terrain
        for row, indices in enumerate(terrain.grid.rows):
            for column, index in enumerate(indices):
                for part in terrain.grid.kinds[index].parts:
                    inset = 0.3 * (part.right - part.left) * (part.role in ("ladder", "rope"))
                    left, right = part.left + inset, part.right - inset
                    top_right = part.top if part.top_right is None else part.top_right
                    corners = ((left, part.bottom), (left, part.top), (right, top_right), (right, part.bottom))
                    points = [
                        self._point((column + x) * terrain.tile_width, (row + y) * terrain.tile_height)
                        for x, y in corners
                    ]
                    self._pen.polygon(points, _ROLES[part.role])

    def draw_entities(self, world: World) -> None:
        registry, hero = app_of(world).components, hero_of(world)
        for entity, (at, collider) in world.query(Position, Collider):
            traits = registry.traits(world, entity, hero)
            color = next((color for trait, color, _ in _ENTITIES if trait in traits), None)
            if color and collider.layer != "edge":
                self._fill(box_of(at, collider), color, _BACKGROUND)

    def draw_deaths(self, coverage: Coverage) -> None:
        terrain = self._terrain
        for column, row in {(column // 2, max(row // 2, -1)) for column, row in coverage.deaths}:
            self._cross(*self._point((column + 0.5) * terrain.tile_width, (row + 0.5) * terrain.tile_height))

    def mark(self, x: float, y: float, label: str, color: str, radius: int) -> None:
        """Circle a point, and label it above, or higher up if another label is there."""
        x, y = self._point(x, y)
        self._pen.ellipse((x - radius, y - radius, x + radius, y + radius), outline=color, width=3)
        width = self._pen.textlength(label, self._font) + 8
        left, top = min(max(x - width / 2, 0), self.image.width - width), y - radius - _LINE_HEIGHT - 4
        while any(left < r and x0 < left + width and abs(top - t) < _LINE_HEIGHT for x0, t, r, _ in self._labels):
            top -= _LINE_HEIGHT
        self._labels.append((left, top, left + width, top + _LINE_HEIGHT - 2))
        self._pen.line((x, y - radius, x, top + _LINE_HEIGHT - 2), color)
        self._pen.rectangle(self._labels[-1], _BACKGROUND, color)
        self._pen.text((left + 4, top + 1), label, color, self._font)

    def write(self, title: str, captions: list[str]) -> None:
        pen, x, y = self._pen, float(_MARGIN), self._bottom + _MARGIN
        pen.text((_MARGIN, 8), title, _TEXT, ImageFont.load_default(19))
        legend = [
            (_VISITED, "went"),
            (_DEATH, "died"),
            (_TIGHT, "tight press"),
            *(row[1:] for row in _ENTITIES if row[2]),
        ]
        for color, name in legend:
            if name == "died":
                self._cross(x + 6, y + 9)
            else:
                pen.rectangle((x, y + 3, x + 12, y + 15), color)
            pen.text((x + 18, y), name, _TEXT, self._font)
            x += pen.textlength(name, self._font) + 38
        for index, line in enumerate(captions, 1):
            pen.text((_MARGIN, y + 4 + index * _LINE_HEIGHT), line, _FINDING, self._font)

    def _cross(self, x: float, y: float) -> None:
        for side in (-4, 4):
            self._pen.line((x - 4, y - side, x + 4, y + side), _DEATH, 2)

    def _fill(self, box: Box, color: str, outline: str | None = None) -> None:
        self._pen.rectangle((self._point(box[0], box[3]), self._point(box[2], box[1])), color, outline)

    def _point(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the level is in the picture. One far outside the level is drawn in the margin."""
        reach = _MARGIN / 2 / self._scale
        x, y = min(max(x, -reach), self._terrain.width + reach), min(max(y, -reach), self._terrain.height + reach)
        return round(_MARGIN + x * self._scale), round(self._bottom - y * self._scale)
