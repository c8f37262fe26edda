"""Follows the steps of a maneuver to their end, and describes the state that they have led to."""

from collections.abc import Hashable, Iterable, Iterator

from stepladder.analysis.facts import vitality_of
from stepladder.analysis.lifts import is_fixture, is_lift
from stepladder.analysis.playtest.branching import Attempt
from stepladder.analysis.playtest.cell_mask import CellRange, mask_of
from stepladder.analysis.playtest.lasting_state import INTERRUPTED, Flags, LastingState
from stepladder.analysis.playtest.maneuvers import MAX_AIR_TIME
from stepladder.analysis.playtest.states import Ending, Outcome, Place, State
from stepladder.analysis.playtest.watched_run import Step, WatchedRun
from stepladder.analysis.solver.guidance import guide_with_input, position_of
from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.motion import Gravity, Position
from stepladder.components.platformer import Platformer
from stepladder.components.rules import GameOver, LevelCompleted, Lives, Player
from stepladder.components.terrain import Terrain
from stepladder.core.world import World
from stepladder.runtime.hero import has_won
from stepladder.runtime.plugin import app_of
from stepladder.runtime.spatial_queries import hits_solid

_MAX_RESPAWN_TIME = 10.0  # seconds
_WALL_GRACE = 0.25  # seconds that the physics has to free a hero from a wall
_LOWEST_ROW = -6  # a hero that falls out of a level has usually died by here
_MARGIN = 1.0  # pixels: the hero touches what is this near, and a solid fills no cell that it only grazes


class Observer:
    """With `follow_exits`, an exit leads on to its level; otherwise it wins."""

    def __init__(self, run: WatchedRun, follow_exits: bool) -> None:
        self._run, self._follow_exits = run, follow_exits
        self._lasting: dict[tuple[str, int], LastingState] = {}

    def attempt(self, steps: Iterable[Step], flags: Flags, *, steers: bool = True) -> Attempt:
        """Yield these steps, and go on through a death or a change of level until the hero can act again."""
        run, played = self._run, list[Step]()
        world, goal = run.world, run.game.goal
        track = [(run.room, run.x, run.y)]  # the hero's room and position at first, and after each step
        cell, size = self._run.cell, world.find(run.hero, Collider)
        reach_x, reach_y = (size.width / 2 + _MARGIN, size.height / 2 + _MARGIN) if size else (_MARGIN, _MARGIN)

        def play_all(source: Iterable[Step], *, within_world: bool = False) -> Iterator[Step]:
            for step in source:
                played.append(step)
                yield step
                track.append((run.room, run.x, run.y))
                if run.crash or run.died or run.completed or run.rewinding or not run.hero or run.is_past_fence:
                    return
                if (within_world and run.world is not world) or (goal.reached and has_won(run, goal)):
                    return

        yield from play_all(steps, within_world=steers)
        if steers and run.world is not world and not (run.crash or run.died):  # it has crossed into another room
            yield from play_all(played[-1] for _ in range(run.ticks_in(MAX_AIR_TIME)) if not run.grounded)
        if not (run.crash or run.died or run.completed) and run.hero and self._is_wall(run.x, run.y):
            yield from play_all([()] * run.ticks_in(_WALL_GRACE))
        exit_to, died = None, run.died
        reached = not run.crash and has_won(run, goal)
        won = reached and (goal.reached is not None or run.finished or not self._follow_exits)
        if run.completed and not run.crash:
            exit_to = next((event.to for event in run.world.events(LevelCompleted)), "")
            won = won or run.finished or not self._follow_exits
            if not won:
                yield from play_all([()])
        elif died:
            for _ in range(run.ticks_in(_MAX_RESPAWN_TIME)):
                if run.crash or not self._is_dead() or run.world.events(GameOver):
                    break
                yield from play_all([()])
        ending = "won" if won else self._ending()
        triggers = frozenset(
            each for each in run.entered if run.world.exists(each) and not _is_scenery(run.world, each)
        )
        swept = mask_of({self._cells(x, y, reach_x, reach_y) for room, x, y in track if room == track[0][0]}, *cell)
        if ending:
            x, y = run.x, run.y
            while ending == "in a wall" and track[1:] and track[-1][0] == run.room and self._is_wall(*track[-1][1:]):
                _, x, y = track.pop()  # back to where it got in
            state = State(Place(run.room, int(x // run.tile_width), int(y // run.tile_height)), flags, x, y)
        else:
            state = self.observe(flags, respawned=died)
        return Outcome(tuple(played), state, None, ending, died, exit_to, triggers, run.crash, swept=swept)

    def _is_dead(self) -> bool:
        player = self._run.world.find(self._run.hero, Player)
        return player is not None and player.dead

    def _ending(self) -> Ending:
        run = self._run
        if run.crash:
            return "crashed"
        if not run.hero or run.rewinding or self._is_dead():
            return "game over"
        terrain, (column, row) = run.world.resource(Terrain), self._run.cell
        falls = run.world.has(run.hero, Gravity)
        beyond = not 0 <= column < terrain.columns or row < 0 or (row >= terrain.rows and not falls)
        if run.is_past_fence or (beyond and terrain.columns and (run.grounded or row < _LOWEST_ROW)):
            return "outside"
        return "in a wall" if self._is_wall(run.x, run.y) else ""

    def _is_wall(self, x: float, y: float) -> bool:
        run = self._run
        body = run.world.find(run.hero, Body)
        mask = body.mask if body else ()
        if run.world.has(run.hero, Solid):  # it would find itself
            mask = [layer for layer in ("terrain",) if mask is None or layer in mask]
        return hits_solid(run.world, x, y, mask=mask)

    def _cells(self, x: float, y: float, reach_x: float, reach_y: float) -> CellRange:
        width, height = self._run.tile_width, self._run.tile_height
        left, right = int((x - reach_x) // width), int((x + reach_x) // width)
        return left, int((y - reach_y) // height), right, int((y + reach_y) // height)

    def observe(self, earlier: Flags, *, respawned: bool = False) -> State:
        """Describe the present state. `earlier` supplies the flags of the other rooms that the run remembers."""
        run = self._run
        world, room = run.world, run.room
        origin = run.origin
        seed = origin.stream(run.seed, run.game.level(room).name)
        if (room, seed) not in self._lasting:
            self._lasting[room, seed] = LastingState(run.game, room, seed, run.guides)
        lasting = self._lasting[room, seed]
        run.sightings.touched.update((room, entity) for entity in lasting.pickups_gone(world, origin))
        remembered = run.level_progress.saved_levels
        flags = lasting.read(world, origin).union(
            flag
            for flag in earlier
            if flag == INTERRUPTED
            or (flag[0].level != room and flag[0].level in remembered and flag[0].kind != "checkpoint")
        )
        moves, terrain = world.find(run.hero, Platformer), world.resource(Terrain)
        abilities = moves and (
            moves.jump_height,
            moves.run_speed,
            moves.air_jumps,
            moves.dashes,
            moves.wall_jump_height,
        )
        filled = (
            self._cells(at.x, at.y, max(size.width / 2 - _MARGIN, 0), max(size.height / 2 - _MARGIN, 0))
            for entity, (at, size, _) in world.query(Position, Collider, Solid)
            if entity != run.hero and size.layer != "edge" and is_fixture(world, entity)
        )
        solids = mask_of(filled, *self._run.cell)
        place = Place(room, *self._run.cell, "respawned" if respawned else self._stance())
        surroundings = abilities, terrain.grid.state_digest()
        vitality = vitality_of(world, run.hero)
        cast = lasting.cast(world, origin) + " guided" * (guide_with_input(run.guides, world) is not None)
        has_lives = world.has(run.hero, Lives)
        return State(place, flags, run.x, run.y, surroundings, solids, has_lives, vitality, cast, seed)

    def _stance(self) -> Hashable:
        run = self._run
        if guide := guide_with_input(run.guides, run.world):
            return position_of(guide, run.world)
        body = run.world.find(run.hero, Body)
        if not run.grounded:
            return "airborne"
        if body and body.floor_entity and is_lift(run.world, body.floor_entity):
            return "riding", body.floor_speed_x > 0, body.floor_speed_y > 0
        return ""


def _is_scenery(world: World, entity: int) -> bool:
    """Whether touching this trigger does the same whatever the flags are."""
    roles = app_of(world).components.roles_of(map(type, world.components(entity)))
    return "collectible" in roles or "checkpoint" in roles
