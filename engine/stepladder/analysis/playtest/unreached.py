"""Finds the pickups, checkpoints and exits that the hero never touched, and sends the solver after them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from math import hypot

from stepladder.analysis.playtest.explorer import Explorer
from stepladder.analysis.playtest.graph import Node
from stepladder.analysis.playtest.intended import is_intended
from stepladder.analysis.playtest.jobs import Solve
from stepladder.analysis.solver.nav_grid import Box, box_of
from stepladder.components.collision import Collider, Trigger
from stepladder.components.motion import Position
from stepladder.components.rules import Exit
from stepladder.components.terrain import Terrain, fills_cell
from stepladder.runtime.game import Game

SOLVER_TICKS = 4000  # from each of a few starting points
_GOAL_TICKS = 20000
LONG_GOAL_TICKS = 200_000  # a fight or a puzzle may stand between the hero and an exit that it can touch
_GROUP_RADIUS = 3  # tiles
_THOROUGH_NODES = 16
_KINDS = {"exit": "exit", "checkpoint": "checkpoint", "collectible": "pickup"}  # by role

Cell = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Thing:
    """Something that a level places for the hero to touch."""

    level: str
    entity: int
    kind: str
    x: float
    y: float
    box: Box
    intended: bool
    leads_to: str  # of an exit


Group = tuple[Thing, ...]
"""Things that are out of reach for one reason. An exit comes first."""


class Unreached:
    """Lists what the explorer has not touched, in the levels that it has entered."""

    def __init__(self, explorer: Explorer, game: Game, seed: int, levels: set[str] | None) -> None:
        self._explorer, self._game, self._seed, self._levels = explorer, game, seed, levels
        self._contents: dict[tuple[str, int], tuple[Terrain, list[Thing]]] = {}
        self._searched: set[Thing] = set()
        self._widened: set[Thing] = set()
        self.goal_searched = self.goal_searched_long = False
        self.rooms_searched: set[str] = set()

    def things_in(self, level: str) -> list[Thing]:
        return self._contents_of(level)[1]

    def _contents_of(self, level: str) -> tuple[Terrain, list[Thing]]:
        entrance = self._explorer.entrances.get(level)
        seed = entrance.state.seed if entrance else self._seed
        if (level, seed) not in self._contents:
            with self._game.load(level, seed=seed) as world:
                marked = self._game.level(level)
                things = [
                    Thing(
                        level,
                        entity,
                        name,
                        at.x,
                        at.y,
                        box_of(at, size),
                        is_intended(marked, "unreached", at.x, at.y),
                        part.to if isinstance(part, Exit) else "",
                    )
                    for role, name in _KINDS.items()
                    for kind in self._game.app.components.with_role(role)
                    for entity, (at, size, _, part) in world.query(Position, Collider, Trigger, kind)
                ]
                self._contents[level, seed] = world.resource(Terrain), things
        return self._contents[level, seed]

    def is_confirmed(self, group: Group) -> bool:
        return group[0].intended or all(thing in self._searched for thing in group)

    def suspects(self) -> list[Group]:
        levels = [level for level in self._explorer.entrances if self._levels is None or level in self._levels]
        return [group for level in levels for group in self._groups_in(level)]

    def check(self, groups: list[Group], deadline: float) -> None:
        """Try every maneuver from the states nearest to each group, and then the solver from a few of them."""
        explorer = self._explorer
        nearest = {group: self._nearest(group[0]) for group in groups}
        fresh = [group for group in groups if group[0] not in self._widened]
        untried = {node: None for group in fresh for node in nearest[group][:_THOROUGH_NODES] if not node.thorough}
        if not explorer.expand_thoroughly(untried, deadline):
            return
        self._widened.update(group[0] for group in fresh)
        for attempt in range(4):
            if explorer.has_novel_states:
                return  # explore what has turned up first
            groups = [g for g in groups if all((t.level, t.entity) not in explorer.touched for t in g)]
            starts = [(g, node) for g in groups for node in self._starts(g[0], nearest[g])[attempt : attempt + 1]]
            jobs = [
                Solve(
                    n.trail.path(), n.state.flags, SOLVER_TICKS, tuple(t.box for t in g), frozenset(t.entity for t in g)
                )
                for g, n in starts
            ]
            results = explorer.run([node for _, node in starts], jobs, deadline)
            if any(result.cut_short for result in results):
                return
        self._searched |= {t for g in groups if all((t.level, t.entity) not in explorer.touched for t in g) for t in g}

    def search_for_goal(self, deadline: float, *, long: bool = False) -> None:
        """Give the solver longer to win, from the start of each level that nothing has got out of."""
        explorer = self._explorer
        starts = [node for level, node in explorer.entrances.items() if level not in explorer.solutions]
        ticks = LONG_GOAL_TICKS if long else _GOAL_TICKS
        jobs = [Solve(node.trail.path(), node.state.flags, ticks // len(starts)) for node in starts]
        if not any(result.cut_short for result in explorer.run(starts, jobs, deadline)):
            self.goal_searched, self.goal_searched_long = True, long

    def search_for_rooms(self, rooms: list[str], deadline: float) -> None:
        """Send the solver towards each of these rooms from the rooms next to it."""
        explorer, content = self._explorer, self._game.content
        starts, jobs = [], []
        for level in explorer.entrances:
            for key, area in content.rooms_near(level).items():
                if (room := content.levels.identity(key)) in rooms:
                    nodes = [node for node in explorer.nodes if node.state.place.level == level]
                    node = min(nodes, key=lambda n: (area.distance_to(n.state.x, n.state.y), -len(n.state.flags)))
                    starts.append(node)
                    box = (area.left, area.bottom, area.right, area.top)
                    jobs.append(Solve(node.trail.path(), node.state.flags, 2 * SOLVER_TICKS, (box,), room=room))
        if not any(result.cut_short for result in explorer.run(starts, jobs, deadline)):
            self.rooms_searched.update(rooms)

    def unfold(self, deadline: float) -> None:
        """Expand some of the states that were folded, first those nearest to what is out of reach."""
        near = (node for group in self.suspects()[:1] for node in self._nearest(group[0]))
        self._explorer.unfold(chain(near, self._explorer.nodes), deadline)

    def _nearest(self, thing: Thing) -> list[Node]:
        nodes = [node for node in self._explorer.nodes if node.state.place.level == thing.level]
        return sorted(nodes, key=lambda node: hypot(node.state.x - thing.x, node.state.y - thing.y))

    def _starts(self, thing: Thing, nearest: list[Node]) -> list[Node]:
        """The nearest state, the nearest with the most done, the nearest from above, and the level's first."""
        most_done = max(nearest, key=lambda node: len(node.state.flags))
        above = next((node for node in nearest if node.state.y >= thing.box[1]), nearest[0])
        return list(dict.fromkeys((nearest[0], most_done, above, self._explorer.entrances[thing.level])))

    def _groups_in(self, level: str) -> Iterator[Group]:
        left = [thing for thing in self.things_in(level) if (level, thing.entity) not in self._explorer.touched]
        terrain = self._contents_of(level)[0]
        visited = {(x // 2, y // 2) for x, y in self._explorer.coverage[level].visited}
        while left:
            group = [left.pop(0)]
            region, sealed = _unvisited_region(terrain, terrain.cell_at(group[0].x, group[0].y), visited)
            for thing in group:
                joining = [
                    other
                    for other in left
                    if other.intended == thing.intended
                    and terrain.cell_at(other.x, other.y) in region
                    and (
                        sealed
                        or group[0].kind == "exit"
                        or hypot(other.x - thing.x, other.y - thing.y) <= _GROUP_RADIUS * terrain.tile_width
                    )
                ]
                left = [other for other in left if other not in joining]
                group += joining
            yield tuple(group)


def _unvisited_region(terrain: Terrain, start: Cell, visited: set[Cell]) -> tuple[set[Cell], bool]:
    """Flood-fill the open cells that the hero was never in. Also returns whether walls alone surround them."""
    region, queue, sealed = {start}, [start], True
    for column, row in queue:
        for cell in ((column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)):
            if cell in region or not (0 <= cell[0] < terrain.columns and 0 <= cell[1] < terrain.rows):
                continue
            if cell in visited:
                sealed = False
            elif not any(map(fills_cell, terrain.get(*cell).parts)):
                region.add(cell)
                queue.append(cell)
    return region, sealed
