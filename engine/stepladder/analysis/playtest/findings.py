"""Turns what the explorer saw into findings, one for each cause, with replays."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from stepladder.analysis.playtest import traps, unreached
from stepladder.analysis.playtest.explorer import Explorer
from stepladder.analysis.playtest.graph import Trail
from stepladder.analysis.playtest.report import Finding, Kind
from stepladder.analysis.playtest.states import Place, State
from stepladder.analysis.playtest.watched_run import send_menu_event
from stepladder.analysis.shrink import shrink
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay

_BY_TILE = "it tried each tile that the hero can stand on, and again after each lasting change, such as an opened door"
_SHRINK_TICKS = 10_000  # simulated for each crash, to cut its replay down
_ESCAPE_RADIUS = 3  # tiles: escapes this near to one another have one cause


def level_name(game: Game, level: str) -> str:
    """A level's name for people. Its key may be a whole text level."""
    return game.level(level).name or "level"


class FindingWriter:
    """Makes the findings of one playtest."""

    def __init__(self, game: Game, level: str, seed: int, explorer: Explorer) -> None:
        self._game, self._level, self._seed, self._explorer = game, level, seed, explorer

    def crashes_and_escapes(self) -> Iterator[Finding]:
        endings = sorted(self._explorer.endings, key=lambda pair: pair[0].ticks)
        sites = set()
        for trail, outcome in endings:
            if outcome.crash and outcome.crash.site not in sites:
                sites.add(outcome.crash.site)
                finding = self._at(outcome.state, "crash", outcome.crash.message, trail)
                yield replace(finding, traceback=outcome.crash.traceback)
        for ending, where in (("in a wall", "inside a wall"), ("outside", "outside the level")):
            firsts = {
                outcome.state.place: (trail, outcome)
                for trail, outcome in reversed(endings)
                if outcome.ending == ending
            }
            left = sorted(firsts, key=lambda place: firsts[place][0].ticks)
            while left:
                group = [left.pop(0)]
                for place in group:
                    group += [other for other in left if _are_close(place, other)]
                    left = [other for other in left if not _are_close(place, other)]
                trail, outcome = firsts[group[0]]
                yield self._at(outcome.state, "escaped", f"the hero can get {where}", trail)

    def of_trap(self, trap: traps.Trap, *, confirmed: bool) -> Finding:
        finding = self._at(trap.entry.state, trap.kind, trap.message, trap.entry.trail)
        return replace(finding, exhausted=confirmed, resolution=_resolution(confirmed, traps.SOLVER_TICKS))

    def of_group(self, group: unreached.Group, *, confirmed: bool) -> Finding:
        first, others = group[0], Counter(thing.kind for thing in group[1:])
        more = " and ".join(
            f"{count} {'more ' * (kind == first.kind)}{kind}{'s' * (count > 1)}" for kind, count in others.items()
        )
        message = f"the hero never touched this {first.kind}" + f", nor {more} near it" * bool(more)
        return self.unreached(first.level, first.x, first.y, message, confirmed=confirmed)

    def unreached(self, level: str, x: float, y: float, message: str, *, confirmed: bool) -> Finding:
        return Finding(
            kind="unreached",
            level=level,
            x=x,
            y=y,
            message=message,
            exhausted=confirmed and self._explorer.is_exhausted,
            resolution=_resolution(confirmed, unreached.SOLVER_TICKS),
        )

    def of_rooms(self, rooms: list[str], *, confirmed: bool) -> Iterator[Finding]:
        """Yield a finding for each group of joined rooms among those that were never entered."""
        content, left = self._game.content, list(rooms)
        while left:
            group = [left.pop(0)]
            for room in group:
                near = {content.levels.identity(key) for key in content.rooms_near(room)}
                group += [other for other in left if other in near]
                left = [other for other in left if other not in near]
            level, names = self._game.level(group[0]), ", ".join(level_name(self._game, room) for room in group)
            message = f"the hero never entered {names}"
            yield self.unreached(group[0], level.width / 2, level.height / 2, message, confirmed=confirmed)

    def _at(self, state: State, kind: Kind, message: str, trail: Trail) -> Finding:
        return Finding(
            kind=kind,
            level=state.place.level,
            x=state.x,
            y=state.y,
            message=message,
            exhausted=self._explorer.is_exhausted,
            resolution=_BY_TILE,
            replay=self._record(trail, crashes=kind == "crash"),
        )

    def _record(self, trail: Trail, *, crashes: bool) -> Replay | None:
        """Play a run again from the start, without snapshots. None if a crash comes or goes on the way."""
        with Playthrough(self._game, self._level, self._seed) as run:
            run.start_checksums()
            try:
                for step in trail.all_steps():
                    run.step(send_menu_event(run, step))
            except Exception as error:
                return self._shrunk(Replay.of_crash(run, error)) if crashes else None
            return None if crashes else Replay.of(run)

    def _shrunk(self, crash: Replay) -> Replay:
        try:
            return shrink(self._game, crash, ticks=_SHRINK_TICKS).replay
        except StepladderError:  # it crashes on some runs and not on others
            return crash


def _resolution(confirmed: bool, solver_ticks: int) -> str:
    finer = f". Then it tried finer moves, with more places, speeds and timings, for at least {solver_ticks:,} ticks"
    return _BY_TILE + finer * confirmed


def _are_close(one: Place, other: Place) -> bool:
    return one.level == other.level and max(abs(one.column - other.column), abs(one.row - other.row)) <= _ESCAPE_RADIUS
