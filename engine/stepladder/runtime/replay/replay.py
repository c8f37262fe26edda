"""Replay: a run stored as its level, seed and inputs, with checksums to verify that it still plays the same."""

import copy
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Protocol, Self, final

import esper

from stepladder.content.files.paths import PathLike
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.version import __version__
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.content_hashes import content_hashes
from stepladder.runtime.replay.field_codes import field_codes
from stepladder.runtime.replay.file_format import (
    VERSION,
    ChecksumRow,
    End,
    Header,
    Outcome,
    Recording,
    read_recording,
    write_recording,
)
from stepladder.runtime.replay.input_log import InputChange
from stepladder.runtime.replay.sent_events import RecordedInput, event_from_data
from stepladder.runtime.replay.verifier import Verifier


class Replayable(Protocol):
    """What makes its own replay, as a Sandbox does."""

    def make_replay(self) -> "Replay": ...


@final
class Replay:
    """A recorded run. Make one with `record`, `of` or `load`."""

    def __init__(self, recording: Recording, file: str = "", level_file: Path | None = None) -> None:
        self.recording = recording
        """The file's contents. :meta private:"""
        self.name = file or "the replay"
        """What messages call it: its path, if it was loaded. :meta private:"""
        self.classes: tuple[type, ...] = ()
        """Those in its edits that the game may not declare. A file doesn't hold them. :meta private:"""
        self._file = file
        self._level_file = level_file

    @classmethod
    def record(
        cls, game: Game, inputs: Iterable[InputFrame], *, level: PathLike | None = None, seed: int = 0
    ) -> "Replay":
        """Play `inputs`, the actions held on each tick, until they or the game end, with a checksum each second."""
        with Playthrough(game, level, seed) as run:
            run.start_checksums()
            for actions in inputs:
                run.step(actions)
                if run.finished:
                    break
            return cls.of(run)

    @classmethod
    def of(cls, playthrough: "Playthrough | Replayable") -> "Replay":
        """Make a replay of a Playthrough's or a Sandbox's run so far. Ticks undone by `restore` are left out.

        If its last tick raised an error, the replay ends with that tick, and so raises it again.
        """
        run = playthrough
        if not isinstance(run, Playthrough):
            if not hasattr(run, "make_replay"):
                raise StepladderError(f"a replay is made of a Playthrough or a Sandbox, not of a {type(run).__name__}")
            return run.make_replay()
        if run.crashed_with:
            return cls.from_run(run, End(run.ticks + 1, "crashed", run.crashed_with), "")
        outcome: Outcome = "finished" if run.finished else "completed" if run.completed else "stopped"
        return cls.from_run(run, End(run.ticks, outcome), run.checksum())

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Read a replay file. One that is damaged, cut off or too new is a ContentError."""
        return cls(read_recording(path), os.fspath(path))

    def save(self, path: PathLike) -> None:
        """Write the replay, making folders as needed. The usual suffix is `.replay`."""
        write_recording(self.recording, Path(path), self._level_file)

    @property
    def level(self) -> str:
        """The level that it starts in, as `Game.load` takes it."""
        return self.recording.header.level

    @property
    def seed(self) -> int:
        """The seed of its random numbers."""
        return self.recording.header.seed

    @property
    def ticks(self) -> int:
        """Its length in ticks."""
        return self.recording.end.tick - self.recording.first_tick

    @property
    def seconds(self) -> float:
        """Its length in seconds."""
        step, total = 1 / self.recording.header.rate, 0.0
        for change, ticks in self._input_spans():
            total += ticks * (change.dt or step)
        return total

    @property
    def completed(self) -> bool:
        """Whether a level was won on its last tick."""
        return self.recording.end.outcome in ("completed", "finished")

    def inputs(self) -> Iterator[dict[str, float]]:
        """The actions held on each tick, as `Playthrough.step` and a PlayScene's `script` take them.

        Each also carries its tick's length and the events that were sent on it. A copy of it loses those.
        """
        return (actions for actions, _ in self.steps())

    def start(self, game: Game, *, level: PathLike | None = None) -> Playthrough:
        """A new Playthrough at the replay's start, with its mode and rate. `level` overrides the recorded level."""
        run = self._start_unedited(game, level)
        run.edits = dict(self.recording.edits)
        run.apply_edit()
        return run

    def _start_unedited(self, game: Game, level: PathLike | None) -> Playthrough:
        header = self.recording.header
        for tick, sent in self.recording.events.items():
            for data in sent:
                event_from_data(data, game.app.events, file=self.name, place=f"tick {tick}")
        if self.recording.saved_game is not None:
            from stepladder.runtime.saved_games.loading import read_document

            game = self.with_recorded_settings(game)
            return Playthrough.from_saved_state(game, read_document(game, self.recording.saved_game, self.name)[0])
        try:
            return Playthrough(self.with_recorded_settings(game), header.level if level is None else level, header.seed)
        except ContentError as error:
            other = f' in "{header.game}"' * (header.game != game.title)
            error.add_note(f"{self.name} was recorded on that level{other}")
            raise

    def verify(self, game: Game, *, level: PathLike | None = None) -> None:
        """Play it to its end at full speed. Raises ReplayMismatch if a checksum differs, or if it is of format 1."""
        with self.start(game, level=level) as run:
            verifier = self.verifier(run)
            with verifier.playing():
                for actions in self.inputs():
                    run.step(actions)
                    verifier.check()
            verifier.raise_unless_verified()

    def rerecord(self, game: Game, *, level: PathLike | None = None) -> "Replay":
        """Play its own input under today's rules, and return that run, with new checksums.

        The result may end otherwise: see its `completed` and `ticks`. An error in a tick is raised, unless this is
        the replay of a crash.
        """
        outcome = self.recording.end.outcome
        with self.start(game, level=level) as run:
            run.start_checksums()
            try:
                for actions in self.inputs():
                    run.step(actions)
            except Exception as error:
                if outcome != "crashed":
                    raise
                return self.of_crash(run, error)
            if outcome == "stopped":
                run.enter_next()  # it may have been recorded as the next level faded in
            return self.of(run)

    def __repr__(self) -> str:
        return f"<Replay of {self.ticks} ticks, {self.recording.end.outcome}>"

    @classmethod
    def from_run(cls, run: Playthrough, end: End, checksum: str) -> Self:
        """Make a replay of `run` with the given ending and final checksum. :meta private:"""
        if run.edited:
            raise StepladderError("this run was edited in the debugger, so its input doesn't make it; start it again")
        game, settings, first = run.game, run.game.settings, run.first_level
        saved_game = None
        if run.loaded_from:
            from stepladder.runtime.replay.edits import timeless_document

            first, saved_game = run.loaded_from.progress.level, timeless_document(game, run.loaded_from)
        later = tuple(key for key in run.visited_levels if key != first)
        header = Header(
            version=VERSION,
            engine=__version__,
            game=game.title,
            level=first,
            later_levels=later,
            mode=settings.mode,
            rate=settings.rate,
            seed=run.first_seed,
            content=content_hashes(game, (first, *later)),
            systems=None if game.chosen_systems is None else tuple(type(each).__name__ for each in game.chosen_systems),
        )
        changes = tuple(change for change in run.input_log.changes() if change.tick <= end.tick)
        rows = tuple(ChecksumRow(*row) for row in (run.input_log.checksums() | {end.tick: checksum}).items())
        listed = first in game.levels or first.rpartition("#")[0] in game.levels
        level_file = None if listed else next(iter(game.level(first).files), None)
        events = {tick: sent for tick, sent in run.input_log.events().items() if tick <= end.tick}
        edits = {tick: edit for tick, edit in run.edits.items() if tick <= run.ticks}
        codes = run.input_log.field_codes() | ({end.tick: field_codes(run.world)} if checksum else {})
        recording = Recording(header, changes, rows, end, events, saved_game, edits, codes)
        replay = cls(recording.with_running_hashes(), level_file=level_file)
        replay.classes = game.saved if edits else ()
        return replay

    def with_note(self, note: str) -> Self:
        """A copy whose end says what went wrong there, for the debugger to show. :meta private:"""
        replay = copy.copy(self)
        replay.recording = replace(self.recording, end=replace(self.recording.end, error=note))
        return replay

    @classmethod
    def of_crash(cls, run: Playthrough, error: BaseException) -> Self:
        """Make a replay up to the tick that raised `error`. :meta private:"""
        cause = f"{type(error).__name__} in {type(run.world.tick.system or run).__name__}"
        return cls.from_run(run, End(run.ticks + 1, "crashed", cause), "")

    def verifier(self, run: Playthrough) -> Verifier:
        """Begin to compare `run`, which is at the replay's start, with the checksums. :meta private:"""
        return Verifier(self.recording, self._file, run)

    def with_recorded_settings(self, game: Game) -> Game:
        """Return the game with the mode, the rate and the systems that the replay was recorded with. :meta private:"""
        header = self.recording.header
        if (game.settings.mode, game.settings.rate) != (header.mode, header.rate):
            game = game.with_settings(mode=header.mode, rate=header.rate)
        if missing := [kind for kind in self.classes if kind not in game.saved]:
            game = game.with_saved(missing)
        if header.systems is not None and game.chosen_systems is None:
            game = game.with_systems(self._named_systems(game, header.systems))
        return game

    def _named_systems(self, game: Game, names: tuple[str, ...]) -> list[esper.Processor]:
        systems = [system for system in game.app.systems if type(system).__name__ in names]
        if lacking := sorted(set(names) - {type(system).__name__ for system in systems}):
            cause = f"it was recorded in a Sandbox with {', '.join(lacking)}, which this game lacks"
            raise ContentError(self.name, "systems", f"{cause}; play it with that Sandbox's own game, box.game")
        return systems

    def _input_spans(self) -> Iterator[tuple[InputChange, int]]:
        """Yield each input change, and the number of ticks for which it lasts."""
        held, end = InputChange(self.recording.first_tick + 1, {}), self.recording.end.tick + 1
        for change in (*self.recording.changes, InputChange(end, {})):
            yield held, max(min(change.tick, end) - held.tick, 0)
            held = change

    def steps(self) -> Iterator[tuple[dict[str, float], float | None]]:
        """Yield the arguments of `Playthrough.step` for each tick. :meta private:"""
        for change, ticks in self._input_spans():
            for tick in range(change.tick, change.tick + ticks):
                yield RecordedInput(change.actions, self.recording.events.get(tick, ()), change.dt), change.dt
