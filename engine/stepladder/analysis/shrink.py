"""Cuts the replay of a crash down to the least input that still crashes in the same way, by delta debugging."""

import time
import traceback
from collections.abc import Callable, Iterator
from itertools import groupby
from math import inf
from typing import NamedTuple, TypeAlias

from stepladder.analysis.determinism import with_copied_systems
from stepladder.core.errors import StepladderError
from stepladder.core.input import RESTART_SEED, STILL_HELD
from stepladder.core.own_files import is_the_games
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough, PlaythroughSnapshot
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.sent_events import RecordedInput

Frames: TypeAlias = list[RecordedInput]
Edit: TypeAlias = Callable[[Frames], Frames]  # of a stretch of the input

_SNAPSHOT_EVERY = 64  # ticks
_PATIENCE = 120  # ticks by which a cut run may go on, with its last input, to come to the crash
_POINTER = ("pointer_x", "pointer_y")


class CrashSite(NamedTuple):
    """Two errors with the same site have one cause."""

    error: str
    system: str
    file: str
    line: int | None


class Shrunk(NamedTuple):
    replay: Replay
    error: Exception
    is_minimal: bool  # False if the search was cut short


def crash_site(error: BaseException, run: Playthrough) -> CrashSite:
    """Its line is the game's own last, since many mistakes end on one line of the engine or of a library."""
    frames, system = traceback.extract_tb(error.__traceback__), run.world.tick.system
    last = ([each for each in frames if is_the_games(each.filename)] or frames)[-1]
    return CrashSite(type(error).__name__, type(system).__name__ if system else "", last.filename, last.lineno)


def shrink(game: Game, replay: Replay, *, seconds: float = inf, ticks: float = inf, level: str | None = None) -> Shrunk:
    """Search until nothing more can be cut, or for `seconds`, or until `ticks` have been simulated."""
    deadline = time.monotonic() + seconds
    frames = [each for each in replay.inputs() if isinstance(each, RecordedInput)]
    fixed = max(replay.recording.edits, default=0) - replay.recording.first_tick  # a test's edits keep their ticks
    for from_snapshots in (True, False):  # a game that keeps state outside its world can only be played from the start
        search = _Search(
            lambda: replay.start(with_copied_systems(game), level=level),
            frames,
            max(fixed, 0),
            from_snapshots=from_snapshots,
        )
        if search.site is None:
            raise StepladderError(f"{replay.name} plays to its end with no crash, so there is nothing to shrink it to")
        is_minimal = search.minimize(lambda spent: spent > ticks or time.monotonic() > deadline)
        with search.start() as run:
            run.start_checksums()
            try:
                for frame in search.frames:
                    run.step(frame)
            except Exception as error:
                if crash_site(error, run) == search.site:
                    return Shrunk(Replay.of(run), error, is_minimal)
    raise StepladderError(f"{replay.name} crashes on some runs and not on others; see assert_deterministic")


class _Search:
    """`frames` always ends with the tick that crashes. The first `fixed` are left alone."""

    def __init__(self, start: Callable[[], Playthrough], frames: Frames, fixed: int, *, from_snapshots: bool) -> None:
        self.start, self._fixed, self._from_snapshots = start, fixed, from_snapshots
        self._run = start()
        self._snapshots: list[PlaythroughSnapshot] = []  # one for each `_SNAPSHOT_EVERY` of `frames`
        self._spent = 0
        self._is_over: Callable[[int], bool] = lambda spent: False
        self.frames: Frames = []
        self.site: CrashSite | None = None
        self._attempt(frames, 0)

    def minimize(self, is_over: Callable[[int], bool]) -> bool:
        """Returns whether it ended because no edit helps any more."""
        self._is_over = is_over
        before = None
        while before != (before := _cost(self.frames)):
            self._try_steady_inputs()
            for edit in self._simplifications():
                self._try_edit(edit, self._fixed, len(self.frames))
            self._try_in_chunks(_cut)
            for edit in (_cut, _merged, *self._simplifications()):
                self._try_in_spans(edit)
            for edit in self._simplifications():
                self._try_in_chunks(edit)
        self._run.close()
        return not is_over(self._spent)

    def _simplifications(self) -> Iterator[Edit]:
        names = sorted({name.removesuffix(STILL_HELD) for frame in self.frames for name in frame} - {*_POINTER})
        yield _let_go
        yield _without(*_POINTER)
        yield lambda frames: [RecordedInput(each, (), each.dt) for each in frames]
        yield from (_without(name, name + STILL_HELD) for name in names)
        yield lambda frames: [RecordedInput(each, each.events, None) for each in frames]
        yield lambda frames: [RecordedInput(_rounded(each), each.events, each.dt) for each in frames]
        yield lambda frames: [_pointing_as(frames[-1], each) for each in frames]
        most = max(len(frame.events) for frame in self.frames)
        yield from map(_without_event, range(most if most > 1 else 0))

    def _try_steady_inputs(self) -> None:
        """Most of a long run is wandering, so one action that is held from the start often gets there sooner."""
        for name in sorted({name for frame in self.frames for name in frame} - {*_POINTER, RESTART_SEED}):
            self._attempt([*self.frames[: self._fixed], *[RecordedInput({name: 1.0})] * len(self.frames)], self._fixed)

    def _try_in_chunks(self, edit: Edit) -> None:
        size = 1 << max(len(self.frames) - self._fixed - 1, 1).bit_length() - 1
        while size:
            at = self._fixed
            while at < len(self.frames) and not self._is_over(self._spent):
                length = len(self.frames)
                is_alike = edit is _cut and at >= self._fixed + size and _are_same(self.frames[at - size : at + size])
                if is_alike or not self._try_edit(edit, at, at + size) or len(self.frames) == length:
                    at += size
            size //= 2

    def _try_in_spans(self, edit: Edit) -> None:
        """Each stretch of the same input, and each with the next, since a step away and one back go together."""
        for count in (1, 2):
            index = 0
            while index + count < len(starts := self._span_starts()) and not self._is_over(self._spent):
                index += not self._try_edit(edit, starts[index], starts[index + count])

    def _span_starts(self) -> list[int]:
        starts = [self._fixed]
        for _, alike in groupby(self.frames[self._fixed :], key=_key):
            starts.append(starts[-1] + len(list(alike)))
        return starts

    def _try_edit(self, edit: Edit, start: int, end: int) -> bool:
        old = self.frames[start:end]
        if not old or list(map(_key, new := edit(old))) == list(map(_key, old)):
            return False
        return self._attempt([*self.frames[:start], *new, *self.frames[end:]], start)

    def _attempt(self, frames: Frames, same: int) -> bool:
        """Play `frames`, whose first `same` are as before, and keep them if they crash in the same way with less."""
        if not frames or self._is_over(self._spent):
            return False
        snapshots = self._snapshots[: same // _SNAPSHOT_EVERY + 1]
        if snapshots:
            self._run.restore(snapshots[-1])
            self._run.world.tick.system = None
        elif self.site is not None:
            self._run.close()
            self._run = self.start()
        run, first = self._run, max(len(snapshots) - 1, 0) * _SNAPSHOT_EVERY
        if self.site is not None and len(frames) < len(self.frames):  # the last input goes on for as long as it may
            more = min(len(self.frames) - len(frames), _PATIENCE)
            frames = [*frames, *[RecordedInput(frames[-1], (), frames[-1].dt)] * more]
        for at in range(first, len(frames)):
            if self._from_snapshots and at == len(snapshots) * _SNAPSHOT_EVERY:
                snapshots.append(run.snapshot())
            self._spent += 1
            try:
                run.step(frames[at])
            except Exception as error:
                site, kept = crash_site(error, run), frames[: at + 1]
                if not run.crashed_with and self.site is None:
                    raise  # the game refuses this input
                if self.site is not None and (site != self.site or _cost(kept) >= _cost(self.frames)):
                    return False
                self.site, self.frames, self._snapshots = site, kept, snapshots
                return True
            if run.finished:
                break
        return False


def _cost(frames: Frames) -> tuple[int, ...]:
    """Fewer ticks come first, then fewer changes of input, and then less that is held."""
    changes = sum(1 for _ in groupby(frames, key=_key))
    held = sum(len(frame) + len(frame.events) + (frame.dt is not None) for frame in frames)
    return len(frames), changes, held, sum(value != round(value) for frame in frames for value in frame.values())


def _key(frame: RecordedInput) -> tuple[object, ...]:
    return dict(frame), frame.events, frame.dt


def _are_same(frames: Frames) -> bool:
    return all(_key(each) == _key(frames[0]) for each in frames)


def _cut(frames: Frames) -> Frames:
    return []


def _let_go(frames: Frames) -> Frames:
    return [RecordedInput({})] * len(frames)


def _merged(frames: Frames) -> Frames:
    return [RecordedInput(frames[0], each.events, each.dt) for each in frames]


def _without(*names: str) -> Edit:
    def edit(frames: Frames) -> Frames:
        return [
            RecordedInput({k: v for k, v in each.items() if k not in names}, each.events, each.dt) for each in frames
        ]

    return edit


def _without_event(index: int) -> Edit:
    return lambda frames: [RecordedInput(f, (*f.events[:index], *f.events[index + 1 :]), f.dt) for f in frames]


def _rounded(frame: RecordedInput) -> dict[str, float]:
    whole = {name: float(round(value)) for name, value in frame.items() if not name.endswith(STILL_HELD)}
    return {name: value for name, value in whole.items() if value}


def _pointing_as(model: RecordedInput, frame: RecordedInput) -> RecordedInput:
    values = {name: value for name, value in frame.items() if name not in _POINTER}
    return RecordedInput(values | {name: model[name] for name in _POINTER if name in model}, frame.events, frame.dt)
