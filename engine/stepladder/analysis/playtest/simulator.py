"""Does the playtester's simulating, in a worker process or in the main one.

A job's result depends on the job alone, and not on which jobs came before it. So the number of workers changes nothing.
"""

import time
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace

from stepladder.analysis.facts import vitality_of
from stepladder.analysis.playtest.cell_mask import CellRange, mask_of
from stepladder.analysis.playtest.difficulty import press_windows
from stepladder.analysis.playtest.jobs import Expand, Job, Result, Solve
from stepladder.analysis.playtest.lasting_state import INTERRUPTED, Flags, LastingState
from stepladder.analysis.playtest.maneuvers import INTERRUPTIONS, MAX_AIR_TIME, Maneuver, maneuvers_for, perform
from stepladder.analysis.playtest.states import Ending, Outcome, Path, Place, State
from stepladder.analysis.playtest.watched_run import Sightings, Step, WatchedRun, menu_events_of
from stepladder.analysis.solver.guidance import guide_with_input, position_of
from stepladder.analysis.solver.search import Search
from stepladder.analysis.solver.simplify import Frame, Simplifier
from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.motion import Gravity, Position
from stepladder.components.platformer import Platformer
from stepladder.components.rules import GameOver, LevelCompleted, Lives, Player
from stepladder.components.terrain import Terrain
from stepladder.components.waypoints import Waypoints
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.hero import has_lost, has_won
from stepladder.runtime.playthrough import PlaythroughSnapshot
from stepladder.runtime.plugin import app_of
from stepladder.systems.physics.spatial_queries import is_blocked

_MAX_SNAPSHOTS = 3000
_MAX_RESPAWN_TIME = 10.0  # seconds
_WALL_GRACE = 0.25  # seconds that the physics has to free a hero from a wall
_LOWEST_ROW = -6  # a hero that falls out of a level has usually died by here
_MARGIN = 1.0  # pixels: the hero touches what is this near, and a solid fills no cell that it only grazes
_ROUTE_BUDGET_FACTOR = 50  # a level with a route is a long one, and worth the solver's time


class Simulator:
    """Runs jobs in one game. With `follow_exits`, an exit leads on to its level; otherwise it wins."""

    def __init__(self, game: Game, level: str, seed: int, follow_exits: bool) -> None:
        self._run = WatchedRun(game, level, seed)
        self._follow_exits = follow_exits
        self._start = self._run.snapshot()
        self._snapshots: OrderedDict[int, PlaythroughSnapshot] = OrderedDict()
        self._lasting: dict[tuple[str, int], LastingState] = {}

    def close(self) -> None:
        self._run.close()

    def first_state(self) -> State:
        self._run.restore(self._start)
        if not self._run.hero:
            raise StepladderError(
                "this level has no hero for the playtester to steer: no entity has Player or Controls"
            )
        return self._observe(frozenset())

    def do(self, job: Job, seconds: float) -> Result:
        """Run a job, giving up after `seconds` of real time."""
        deadline, run = time.monotonic() + seconds, self._run
        if seconds <= 0:
            return Result(cut_short=True)
        self._go_to(job.path)
        result = Result()
        run.sightings = result.sightings
        if isinstance(job, Expand):
            self._expand(job, result)
        elif isinstance(job, Solve):
            self._solve(job, result, deadline)
        else:
            goal = run.game.goal
            start = run.snapshot()
            frames = Simplifier(run, goal, list(job.frames)).simplified(
                lambda: time.monotonic() > deadline - seconds / 2
            )
            run.restore(start)
            result.presses = list(press_windows(run, frames, lambda: time.monotonic() > deadline))
            result.sightings, result.cut_short = Sightings(ticks=run.sightings.ticks), time.monotonic() > deadline
        run.sightings = Sightings()
        return result

    def _go_to(self, path: Path) -> None:
        """Restore the last state on the path that has a snapshot, and play the rest."""
        run, snapshots = self._run, self._snapshots
        known = next((index for index in reversed(range(len(path))) if path[index][0] in snapshots), -1)
        run.restore(snapshots[path[known][0]] if known >= 0 else self._start)
        if known >= 0:
            snapshots.move_to_end(path[known][0])
        for number, steps in path[known + 1 :]:
            for step in steps:
                run.play(step)
            snapshots[number] = run.snapshot()
            if len(snapshots) > _MAX_SNAPSHOTS:
                snapshots.popitem(last=False)

    def _expand(self, job: Expand, result: Result) -> None:
        run = self._run
        origin, world = run.snapshot(), run.world
        maneuvers = maneuvers_for(run, job.wait)
        is_guided = guide_with_input(run.guides, world) is not None
        if job.use_menu or is_guided:
            maneuvers += [Maneuver("menu", amount=index) for index in range(len(menu_events_of(run)))]
        acts = job.acts
        for maneuver in maneuvers:
            is_wanted = maneuver.kind == "wait" or (acts if maneuver.kind == "act" else not job.to_undo)
            if is_wanted and maneuver not in job.skip:
                run.restore(origin)
                if run.world is not world:  # a snapshot is quicker to restore in the world that took it
                    origin, world = run.snapshot(), run.world
                interrupts = is_guided and maneuver.kind in INTERRUPTIONS
                outcome = self._play(perform(run, maneuver), job.flags | {INTERRUPTED} if interrupts else job.flags)
                outcome.maneuver, outcome.interrupts = maneuver, interrupts
                result.chains.append([outcome])
                acts = acts and not (job.to_undo and job.to_undo.isdisjoint(outcome.state.flags))

    def _solve(self, job: Solve, result: Result, deadline: float) -> None:
        run = self._run
        origin, room, own_goal = run.snapshot(), run.room, run.game.goal
        # Plain keys come first, since their presses can be measured. The rest is sticks, the pointer and events.
        for known in ([tuple(each) for each in job.known], job.known) if job.known else ():
            result.chains.append(chain := list(self._follow(known, job.flags)))
            result.known_failed = not (chain[-1].ending == "won" or chain[-1].exit_to is not None)
            if not result.known_failed:
                return
            run.restore(origin)
        safe_places = {place for place, _ in job.safe}
        crashes: dict[object, list[Frame]] = {}

        def has_succeeded() -> bool:
            if run.crash:
                return False
            if job.room is not None:
                return run.room == job.room
            if job.things:
                return run.room == room and not job.things.isdisjoint(map(run.origin.number_alone, run.entered))
            if has_won(run, own_goal):
                return True
            if not run.hero or Place(run.room, *self._cell()) not in safe_places or not run.grounded:
                return False
            state = self._observe(job.flags)
            return (state.place, frozenset(f for f in state.flags if f[0] not in job.ignored)) in job.safe

        def is_lost() -> bool:
            if run.crash and run.crash.site not in crashes:
                crashes[run.crash.site] = self._frames_since(origin.ticks)
            return bool(run.crash) or has_lost(run)

        goal = own_goal if job.follow_route else replace(own_goal, waypoints=())
        search = Search(run, goal, job.targets, has_succeeded, is_lost)
        budget = job.budget * (_ROUTE_BUDGET_FACTOR if search.stops else 1)
        while not (search.found or search.ticks >= budget or result.cut_short) and search.advance():
            result.cut_short = time.monotonic() > deadline
        found = [[f for node in search.found.path_from_root() for f in node.frames()]] if search.found else []
        result.cut_short = result.cut_short and not found
        for frames in (*found, *crashes.values()):
            run.restore(origin)
            result.chains.append(list(self._follow(frames, job.flags)))

    def _frames_since(self, tick: int) -> list[Frame]:
        """The input after `tick`, up to and including that of the tick that crashed."""
        changes = {change.tick: tuple(change.actions) for change in self._run.input_log.changes()}
        frames: list[Frame] = [()]
        for each in range(1, self._run.ticks + 2):
            frames.append(changes.get(each, frames[-1]))
        return frames[tick + 1 :]

    def _follow(self, frames: Sequence[Step], flags: Flags) -> Iterator[Outcome]:
        """Play given frames, with an outcome for each cell that the hero stands in."""
        run, remaining = self._run, list(reversed(frames))

        def until_next_cell() -> Iterator[Step]:
            start = self._cell()
            while remaining:
                yield remaining.pop()
                if self._cell() != start and run.grounded:
                    return
            yield from (() for _ in range(run.ticks_in(MAX_AIR_TIME)) if not run.grounded)

        while remaining:
            outcome = self._play(until_next_cell(), flags, steers=False)
            flags = outcome.state.flags
            yield outcome
            if outcome.ending or outcome.died or outcome.exit_to is not None:
                return

    def _play(self, steps: Iterable[Step], flags: Flags, *, steers: bool = True) -> Outcome:
        """Play steps, and go on through a death or a change of level until the hero can act again."""
        run, played = self._run, list[Step]()
        world, goal = run.world, run.game.goal
        track = [(run.room, run.x, run.y)]  # the hero's room and position at first, and after each step
        cell, size = self._cell(), world.find(run.hero, Collider)
        reach_x, reach_y = (size.width / 2 + _MARGIN, size.height / 2 + _MARGIN) if size else (_MARGIN, _MARGIN)

        def play_all(source: Iterable[Step], *, within_world: bool = False) -> None:
            for step in source:
                played.append(step)
                run.play(step)
                track.append((run.room, run.x, run.y))
                if run.crash or run.died or run.completed or run.rewinding or not run.hero or run.is_past_fence:
                    return
                if (within_world and run.world is not world) or (goal.reached and has_won(run, goal)):
                    return

        play_all(steps, within_world=steers)
        if steers and run.world is not world and not (run.crash or run.died):  # it has crossed into another room
            play_all(played[-1] for _ in range(run.ticks_in(MAX_AIR_TIME)) if not run.grounded)
        if not (run.crash or run.died or run.completed) and run.hero and self._is_wall(run.x, run.y):
            play_all([()] * run.ticks_in(_WALL_GRACE))
        exit_to, died = None, run.died
        reached = not run.crash and has_won(run, goal)
        won = reached and (goal.reached is not None or run.finished or not self._follow_exits)
        if run.completed and not run.crash:
            exit_to = next((event.to for event in run.world.events(LevelCompleted)), "")
            won = won or run.finished or not self._follow_exits
            if not won:
                play_all([()])
        elif died:
            for _ in range(run.ticks_in(_MAX_RESPAWN_TIME)):
                if run.crash or not self._is_dead() or run.world.events(GameOver):
                    break
                play_all([()])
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
            state = self._observe(flags, respawned=died)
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
        terrain, (column, row) = run.world.resource(Terrain), self._cell()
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
        return is_blocked(run.world, x, y, mask=mask)

    def _cell(self) -> tuple[int, int]:
        run = self._run
        return int(run.x // run.tile_width), int(run.y // run.tile_height)

    def _cells(self, x: float, y: float, reach_x: float, reach_y: float) -> CellRange:
        width, height = self._run.tile_width, self._run.tile_height
        left, right = int((x - reach_x) // width), int((x + reach_x) // width)
        return left, int((y - reach_y) // height), right, int((y + reach_y) // height)

    def _observe(self, earlier: Flags, *, respawned: bool = False) -> State:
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
            for entity, (at, size, _) in world.query(Position, Collider, Solid, without=(Waypoints,))
            if entity != run.hero and size.layer != "edge"
        )
        solids = mask_of(filled, *self._cell())
        place = Place(room, *self._cell(), "respawned" if respawned else self._stance())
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
        if body and body.floor_entity and run.world.has(body.floor_entity, Waypoints):
            return "riding", body.floor_speed_x > 0, body.floor_speed_y > 0
        return ""


def _is_scenery(world: World, entity: int) -> bool:
    """Whether touching this trigger does the same whatever the flags are."""
    roles = app_of(world).components.roles_of(map(type, world.components(entity)))
    return "collectible" in roles or "checkpoint" in roles
