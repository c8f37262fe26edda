"""`playtest`: explores a game, checks each suspicion with a finer search, measures a solution, and reports."""

import contextlib
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import takewhile
from math import inf
from typing import get_args

from stepladder.analysis.playtest.explorer import Explorer
from stepladder.analysis.playtest.findings import FindingWriter, level_name
from stepladder.analysis.playtest.intended import is_intended
from stepladder.analysis.playtest.jobs import Measure
from stepladder.analysis.playtest.report import Finding, Kind, PlaytestReport, PressWindow
from stepladder.analysis.playtest.traps import Traps
from stepladder.analysis.playtest.unreached import Unreached
from stepladder.analysis.playtest.workers import Workers, core_count, silenced
from stepladder.content.files.paths import PathLike
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.sent_events import RecordedInput

DEFAULT_SECONDS = 120.0
_REPORT_EVERY = 0.2  # seconds
# The shares of the time limit by which each stage must end.
_EXPLORING, _MEASURING = 0.6, 0.72


def playtest(
    game: Game,
    level: PathLike | None = None,
    *,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    workers: int | None = None,
    solutions: Iterable[Replay] = (),
    progress: Callable[[float, str], object] | None = None,
) -> PlaytestReport:
    """Explore a level, or with None the whole game, for soft locks, crashes and things that are out of reach.

    It stops after `seconds` of real time. `workers` is the number of processes, by default one for each core.
    `solutions` are replays that each finish a level, to explore around and to measure in place of the solver's.
    A `seed` of 0 gives way to the first one's, or else to one that the game fixes.
    `progress` is called a few times a second with the share done, from 0 to 1, and a line of text. A playtest that
    finishes gives the same findings on every machine.

    Faults with one cause are one finding. In a game with no last exit and no Goal, a soft lock is a closed place with
    no way back to the start. A game that cloudpickle can't send to a worker, or a standalone build, runs on one core
    and says so. What the game prints is dropped.
    """
    if not isinstance(game, Game):
        raise StepladderError(f"the first argument is the Game, not {game!r}")
    if not 0 < seconds < inf:
        raise StepladderError(f"the playtester was given {seconds} seconds; it needs a finite time above 0")
    if workers is not None and workers < 1:
        raise StepladderError(f"the playtester was given {workers} workers; it needs 1 or more")
    started, first, levels = time.monotonic(), game.level_key(level), game.content.levels
    replays = list(solutions)
    seed = seed or (replays[0].seed if replays else game.settings.seed or 0)
    # What lies beyond a generated level is explored if a run gets there, but no run is expected to.
    listed = takewhile(lambda key: not levels.is_function(key), game.levels if level is None else ())
    keys = list(listed) or [levels.made(first, seed)]
    rooms = list(dict.fromkeys(levels.identity(room) for key in keys for room in levels.expand(key)))
    for room in rooms:  # so that a mistake in a level is an error now, and not a crash later
        game.content.level_template(room)
        is_intended(game.level(room), "", 0, 0)
    known = {levels.identity(levels.made(game.level_key(each.level), seed)): _recorded_inputs(each) for each in replays}
    follow_exits = level is None or len(rooms) > 1
    with contextlib.closing(Workers(workers or core_count(), game, first, seed, follow_exits)) as pool:
        session = _Session(game, first, seed, rooms, follow_exits, known, pool, started, seconds, progress)
        session.search()
    with silenced():
        return session.report()


def _recorded_inputs(replay: Replay) -> tuple[RecordedInput, ...]:
    return tuple(each for each in replay.inputs() if isinstance(each, RecordedInput))


class _Session:
    """One playtest. `rooms` are the levels that the hero should be able to enter."""

    def __init__(
        self,
        game: Game,
        first: str,
        seed: int,
        rooms: list[str],
        follow_exits: bool,
        known: dict[str, tuple[RecordedInput, ...]],
        pool: Workers,
        started: float,
        seconds: float,
        progress: Callable[[float, str], object] | None,
    ) -> None:
        self._game, self._rooms, self._progress = game, rooms, progress
        self._started, self._seconds, self._last_report = started, seconds, -inf
        self._stage = "exploring"
        self._notes = [pool.note] if pool.note else []
        self._explorer = explorer = Explorer(pool, self._show_progress, known)
        self._unreached = Unreached(explorer, game, seed, None if follow_exits else set(rooms))
        with silenced():
            exits = [thing for room in rooms for thing in self._unreached.things_in(room) if thing.kind == "exit"]
        # A world whose every exit leads to another of its rooms has no end.
        self._has_goal = bool(game.goal.reached) or any(not follow_exits or not each.leads_to for each in exits)
        self._has_goal |= bool(exits and game.content.levels.functions)
        self._traps = Traps(explorer, has_goal=self._has_goal, has_undo=game.settings.undo > 0)
        self._writer = FindingWriter(game, first, seed, explorer)
        self._presses: dict[str, list[PressWindow]] = {}
        self._cut_short = False

    def search(self) -> None:
        explorer, end = self._explorer, self._started + self._seconds
        explorer.explore(self._started + _EXPLORING * self._seconds)
        if not explorer.is_exhausted:  # there may be no time left at the end
            self._measure(self._started + _MEASURING * self._seconds)
        while (now := time.monotonic()) < end:
            self._stage = "checking suspects"
            if self._check_suspects(end):
                explorer.explore(now + (end - now) / 4)
            elif explorer.is_exhausted:
                self._measure(end)
                return
            else:
                self._stage = "exploring"
                explorer.explore(now + max((end - now) / 2, min(end - now, 1.0)))
        self._cut_short = True

    def _check_suspects(self, deadline: float) -> bool:
        """Run the next finer search, and return whether there was one to run."""
        explorer, unreached = self._explorer, self._unreached
        explored = not explorer.has_novel_states
        if explorer.healthier and self._health_may_matter(explored):
            explorer.revisit_healthier()
        elif explored and self._has_goal and not (explorer.goal_reached or unreached.goal_searched):
            unreached.search_for_goal(deadline)
        elif traps := [trap for trap in self._traps.suspects() if not self._traps.is_confirmed(trap)]:
            self._traps.check(traps, deadline)
        elif explored and (groups := [each for each in unreached.suspects() if not unreached.is_confirmed(each)]):
            unreached.check(groups, deadline)
        elif explored and (rooms := [room for room in self._missed_rooms() if room not in unreached.rooms_searched]):
            unreached.search_for_rooms(rooms, deadline)
        elif explored and not unreached.goal_searched_long and self._goal_is_missed_for_no_known_cause():
            unreached.search_for_goal(deadline, long=True)
        elif explored and self._is_anything_missed() and explorer.can_unfold(explorer.nodes):
            unreached.unfold(deadline)
        else:
            return False
        return True

    def _health_may_matter(self, explored: bool) -> bool:
        """Whether a hero with more health or lives might get further. If not, trying would only cost time."""
        explorer = self._explorer
        missed = (self._has_goal and not explorer.goal_reached) or self._unreached.suspects() or self._missed_rooms()
        return bool((explored and (explorer.died_weakened or missed)) or self._traps.suspects())

    def _is_anything_missed(self) -> bool:
        things = [group for group in self._unreached.suspects() if not group[0].intended]
        return bool(things or self._missed_rooms() or (self._has_goal and not self._explorer.goal_reached))

    def _goal_is_missed_for_no_known_cause(self) -> bool:
        """Whether nothing that is out of reach, and no crash or trap, explains why no run has won."""
        explorer = self._explorer
        if explorer.goal_reached or not self._has_goal or any(outcome.crash for _, outcome in explorer.endings):
            return False
        return not (self._unreached.suspects() or self._traps.suspects())

    def _missed_rooms(self) -> list[str]:
        if self._game.goal.reached:  # a run ends on meeting the Goal, which may be in the first room
            return []
        return [room for room in self._rooms if room not in self._explorer.entrances]

    def _measure(self, deadline: float) -> None:
        self._stage = "measuring presses"
        jobs = {}
        for level, (start, end) in self._explorer.solutions.items():
            steps = end.all_steps()[start.ticks :]
            keys = tuple(step for step in steps if isinstance(step, tuple))
            if level not in self._presses and len(keys) == len(steps):
                jobs[level] = Measure(start.path(), keys)
            elif level not in self._presses:
                self._presses[level] = []
                self._notes.append(f"The way through {level_name(self._game, level)} needs more than keys to measure.")
        results = self._explorer.run([None] * len(jobs), list(jobs.values()), deadline)
        for level, result in zip(jobs, results, strict=True):
            self._presses[level] = result.presses
            if result.cut_short:
                self._cut_short = True
                self._notes.append(f"There was no time to measure every press in {level_name(self._game, level)}.")

    def _show_progress(self) -> None:
        now, explorer = time.monotonic(), self._explorer
        if self._progress and now - self._last_report >= _REPORT_EVERY:
            self._last_report = now
            text = f"of the time; {self._stage}, {explorer.expanded:,} of {len(explorer.nodes):,} states tried"
            self._progress(min((now - self._started) / self._seconds, 0.99), text)

    def report(self) -> PlaytestReport:
        explorer, writer = self._explorer, self._writer
        found: list[Finding] = list(writer.crashes_and_escapes())
        unconfirmed: list[Finding] = []
        for trap in self._traps.suspects():
            confirmed = self._traps.is_confirmed(trap)
            (found if confirmed else unconfirmed).append(writer.of_trap(trap, confirmed=confirmed))
        # A crash or a trap on the only way forward is the one cause of all that lies beyond it.
        blocked = self._has_goal and not explorer.goal_reached and any(each.kind != "escaped" for each in found)
        for finding, confirmed in self._unreached_findings():
            (found if confirmed and not blocked else unconfirmed).append(finding)
        intended = [f for f in (*found, *unconfirmed) if is_intended(self._game.level(f.level), f.kind, f.x, f.y)]
        found.sort(key=lambda finding: get_args(Kind).index(finding.kind))
        presses = [press for each in self._presses.values() for press in each]
        return PlaytestReport(
            finished=explorer.is_exhausted and not self._cut_short,
            goal_reached=explorer.goal_reached,
            exit_missed=self._is_exit_missed(),
            findings=tuple(each for each in found if each not in intended),
            unconfirmed=tuple(each for each in unconfirmed if each not in intended),
            intended=tuple(intended),
            presses=tuple(sorted(presses, key=lambda press: press.ticks)),
            states=len(explorer.nodes),
            states_tried=sum(node.played for node in explorer.nodes),
            ticks=explorer.ticks,
            seconds=time.monotonic() - self._started,
            notes=(*self._notes, *self._limits()),
            coverage={level: explorer.coverage[level] for level in explorer.entrances},
        )

    def _is_exit_missed(self) -> bool:
        """Whether the goal, or an exit, was never reached, apart from those that are marked as intended."""
        unreached = self._unreached
        left = [thing for group in unreached.suspects() for thing in group]
        left += [thing for room in self._missed_rooms() for thing in unreached.things_in(room)]
        if any(thing.kind == "exit" and not thing.intended for thing in left):
            return True
        exits = [thing for room in self._rooms for thing in unreached.things_in(room) if thing.kind == "exit"]
        is_excused = bool(exits) and all(thing.intended for thing in exits) and not self._game.goal.reached
        return self._has_goal and not (self._explorer.goal_reached or is_excused)

    def _unreached_findings(self) -> list[tuple[Finding, bool]]:
        """Each finding, and whether it is confirmed."""
        explorer, unreached, writer = self._explorer, self._unreached, self._writer
        explored = not (explorer.has_novel_states or explorer.can_unfold(explorer.nodes))
        groups = unreached.suspects()
        rows = [(writer.of_group(g, confirmed=(sure := explored and unreached.is_confirmed(g))), sure) for g in groups]
        missed_exit = next((index for index, group in enumerate(groups) if group[0].kind == "exit"), None)
        rooms = self._missed_rooms()
        if missed_exit is None and self._has_goal and not explorer.goal_reached and not rooms:
            sure = explored and (unreached.goal_searched if groups else unreached.goal_searched_long)
            level = list(explorer.entrances)[-1]
            exits = [thing for thing in unreached.things_in(level) if thing.kind == "exit"]
            at = exits[0] if exits else explorer.entrances[level].state
            message = "the hero touched this exit, but it never opened" if exits else "the hero never reached the goal"
            message += ". If you can win, record that with --record FILE, and playtest with --solution FILE"
            if not groups or not sure:  # or else what is out of reach is the likely cause
                rows.append((writer.unreached(level, at.x, at.y, message, confirmed=sure), sure))
        if rooms and missed_exit is not None:
            finding, sure = rows[missed_exit]
            names = ", ".join(level_name(self._game, room) for room in rooms)
            rows[missed_exit] = replace(finding, message=f"{finding.message}, and never entered {names}"), sure
        else:
            sure = explored and unreached.rooms_searched.issuperset(rooms)
            rows += [(finding, sure) for finding in writer.of_rooms(rooms, confirmed=sure)]
        return rows

    def _limits(self) -> list[str]:
        explorer = self._explorer
        notes = [
            f"The solution given for {level_name(self._game, level)} didn't finish it without dying."
            for level in explorer.failed_solutions
        ]
        if not explorer.is_exhausted:
            left = len(explorer.nodes) - explorer.expanded
            notes.append(f"Time ran out with {left:,} of {len(explorer.nodes):,} states untried.")
        elif self._cut_short:
            notes.append("Every state was tried, but time ran out in the finer searches.")
        if not self._has_goal and not explorer.goal_reached:
            notes.append("There is no last Exit and no Goal, so a soft lock is a place with no way back to the start.")
        if made := next((level for level in map(self._game.level, explorer.entrances) if level.number), None):
            deeper = f'playtest "{made.name}#{made.number + 4}" for a later one'
            notes.append(f"This was {made.file}. A run ends where one generated level leads to another; {deeper}.")
        if self._game.settings.undo:
            notes.append("Moves can be undone, so no dead end counts as a soft lock.")
        if names := explorer.folded_flags:
            notes.append(f"There were too many states to try every combination of these: {', '.join(names)}.")
        if names := sorted({name.label for name in explorer.counters}):
            notes.append(f"These took too many values to tell states apart by: {', '.join(names)}.")
        return notes
