"""Simplifies a solution by removing needless inputs, such as extra jumps and steps back and forth."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple

from stepladder.analysis.solver.moves import movement_state_of
from stepladder.components.motion import Position
from stepladder.components.terrain import Terrain
from stepladder.runtime.goal import Goal
from stepladder.runtime.hero import has_lost, has_won, hero_of
from stepladder.runtime.playthrough import Playthrough

Frame = tuple[str, ...]

_TICK_BUDGET_FACTOR = 15  # simulate at most this many times the solution's length
_MAX_CHANGES_REPLACED = 6  # changes of input that one shortcut may replace
_MAX_DEVIATION = 2.0  # tiles from the original path at which an edit is abandoned


class _HeroState(NamedTuple):
    x: float
    y: float
    grounded: bool


class Simplifier:
    """Makes one greedy pass over a solution. An edit is kept only if the run still wins, with simpler input."""

    def __init__(self, run: Playthrough, goal: Goal, frames: list[Frame]) -> None:
        self._run = run
        self._goal = goal
        self._frames = frames
        self._tile_size = run.world.resource(Terrain).tile_height
        self._ticks_left = _TICK_BUDGET_FACTOR * max(len(frames), 1000)
        start = run.snapshot()
        self._path = [self._hero_state(), *map(self._step, frames)]  # before each frame, and after the last
        run.restore(start)

    def simplified(self, out_of_time: Callable[[], bool]) -> list[Frame]:
        at = 0
        while at < len(self._frames) and self._ticks_left > 0 and not out_of_time():
            changing = at == 0 or self._frames[at] != self._frames[at - 1]
            if not (changing and self._path[at].grounded and self._improve(at)):
                self._step(self._frames[at])
                at += 1
        return self._frames

    def _improve(self, at: int) -> bool:
        here = self._run.snapshot()
        for edit, resume in self._edits(at):
            better = self._try_edit(at, edit, resume)
            self._run.restore(here)
            if better:
                return True
        return False

    def _edits(self, at: int) -> Iterator[tuple[Iterator[Frame], int]]:
        """Yield simpler inputs to try from frame `at`, each with the frame at which the original inputs resume."""
        frames, path = self._frames, self._path
        changes = [tick for tick in range(at + 1, len(frames)) if frames[tick] != frames[tick - 1]][
            :_MAX_CHANGES_REPLACED
        ]
        if "jump" in frames[at]:
            end = next((tick for tick in changes if "jump" not in frames[tick]), len(frames))
            yield (tuple(name for name in frame if name != "jump") for frame in frames[at:end]), end
        for end in changes:
            held = {name for frame in frames[at:end] for name in frame}
            if len(held) > 1 and path[end].grounded and abs(path[end].y - path[at].y) < self._tile_size / 2:
                yield self._walk_to(path[end].x, end - at, keep_timing=False), end
                if not held & {"jump", "up", "down"} or abs(path[end].x - path[at].x) < 2 * self._tile_size:
                    yield self._walk_to(path[end].x, end - at, keep_timing=True), end

    def _walk_to(self, x: float, ticks: int, *, keep_timing: bool) -> Iterator[Frame]:
        """Yield inputs that walk to `x`. With `keep_timing`, then wait out `ticks`, to keep later timings."""
        direction = 1 if x > self._hero_state().x else -1
        for _ in range(ticks):
            if (x - self._hero_state().x) * direction > self._tile_size / (5 if keep_timing else 16):
                yield ("right",) if direction > 0 else ("left",)
            elif keep_timing:
                yield ()
            else:
                return

    def _try_edit(self, at: int, edit: Iterator[Frame], resume: int) -> bool:
        """Play an edit and the remaining inputs, and keep the edit if that wins with simpler input."""
        frames, path = self._frames[:at], self._path[: at + 1]
        edited = ((frame, None) for frame in edit)
        for frame, original in chain(edited, zip(self._frames[resume:], self._path[resume + 1 :], strict=True)):
            frames.append(frame)
            path.append(now := self._step(frame))
            if has_won(self._run, self._goal):
                return self._accept(frames, path)
            if has_lost(self._run) or (
                original and max(abs(original.x - now.x), abs(original.y - now.y)) > _MAX_DEVIATION * self._tile_size
            ):
                return False
        return False

    def _accept(self, frames: list[Frame], path: list[_HeroState]) -> bool:
        if _input_cost(frames) >= _input_cost(self._frames):
            return False
        self._frames, self._path = frames, path
        return True

    def _step(self, frame: Frame) -> _HeroState:
        self._run.step(frame)
        self._ticks_left -= 1
        return self._hero_state()

    def _hero_state(self) -> _HeroState:
        world = self._run.world
        hero = hero_of(world)
        at = world.find(hero, Position) or Position()
        return _HeroState(at.x, at.y, movement_state_of(world, hero).grounded)


def _input_cost(frames: list[Frame]) -> tuple[int, int]:
    """Return the sort key for simplicity: the number of key presses, and then the number of ticks."""
    presses = [name for before, now in zip([(), *frames], frames, strict=False) for name in now if name not in before]
    return len(presses), len(frames)
