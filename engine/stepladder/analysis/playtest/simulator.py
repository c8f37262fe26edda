"""Does the playtester's simulating, in a worker process or in the main one.

A job's result depends on the job alone, and not on which jobs came before it. So the number of workers changes nothing.
"""

import time
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from stepladder.analysis.playtest.branching import Attempt, play_out, play_together
from stepladder.analysis.playtest.difficulty import press_windows
from stepladder.analysis.playtest.jobs import Expand, Job, Result, Solve
from stepladder.analysis.playtest.lasting_state import INTERRUPTED, Flags
from stepladder.analysis.playtest.maneuvers import INTERRUPTIONS, MAX_AIR_TIME, Maneuver, maneuvers_for, perform
from stepladder.analysis.playtest.observer import Observer
from stepladder.analysis.playtest.states import Outcome, Path, Place, State
from stepladder.analysis.playtest.watched_run import Sightings, Step, WatchedRun, menu_events_of
from stepladder.analysis.solver.guidance import guide_with_input
from stepladder.analysis.solver.search import Search
from stepladder.analysis.solver.simplify import Frame, Simplifier
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.hero import has_lost, has_won
from stepladder.runtime.playthrough import PlaythroughSnapshot

_MAX_SNAPSHOTS = 3000
_ROUTE_BUDGET_FACTOR = 50  # a level with a route is a long one, and worth the solver's time


class Simulator:
    """Runs jobs in one game. With `follow_exits`, an exit leads on to its level; otherwise it wins."""

    def __init__(self, game: Game, level: str, seed: int, follow_exits: bool) -> None:
        self._run = WatchedRun(game, level, seed)
        self._observer = Observer(self._run, follow_exits)
        self._start = self._run.snapshot()
        self._snapshots: OrderedDict[int, PlaythroughSnapshot] = OrderedDict()

    def close(self) -> None:
        self._run.close()

    def first_state(self) -> State:
        self._run.restore(self._start)
        if not self._run.hero:
            raise StepladderError(
                "this level has no hero for the playtester to steer: no entity has Player or Controls"
            )
        return self._observer.observe(frozenset())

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
        run.go_home()
        maneuvers = maneuvers_for(run, job.wait)
        is_guided = guide_with_input(run.guides, run.world) is not None
        if job.use_menu or is_guided:
            maneuvers += [Maneuver("menu", amount=index) for index in range(len(menu_events_of(run)))]
        interruptions = {each for each in maneuvers if is_guided and each.kind in INTERRUPTIONS}
        attempts = {
            each: self._observer.attempt(
                perform(run, each), job.flags | {INTERRUPTED} if each in interruptions else job.flags
            )
            for each in maneuvers
            if job.wants(each)
        }
        outcomes = self._probe(attempts, job.to_undo) if job.to_undo else play_together(run, attempts)
        for maneuver, outcome in outcomes.items():
            outcome.maneuver, outcome.interrupts = maneuver, maneuver in interruptions
            result.chains.append([outcome])

    def _probe(self, attempts: dict[Maneuver, Attempt], to_undo: Flags) -> dict[Maneuver, Outcome]:
        run, outcomes = self._run, dict[Maneuver, Outcome]()
        origin = run.moment()
        for maneuver, attempt in attempts.items():
            if maneuver.kind == "wait" or not any(to_undo.isdisjoint(each.state.flags) for each in outcomes.values()):
                run.go_back_to(origin)
                outcomes[maneuver] = play_out(run, attempt)
        return outcomes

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
            if not run.hero or Place(run.room, *self._run.cell) not in safe_places or not run.grounded:
                return False
            state = self._observer.observe(job.flags)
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
            start = self._run.cell
            while remaining:
                yield remaining.pop()
                if self._run.cell != start and run.grounded:
                    return
            yield from (() for _ in range(run.ticks_in(MAX_AIR_TIME)) if not run.grounded)

        while remaining:
            outcome = play_out(run, self._observer.attempt(until_next_cell(), flags, steers=False))
            flags = outcome.state.flags
            yield outcome
            if outcome.ending or outcome.died or outcome.exit_to is not None:
                return
