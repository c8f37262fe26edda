"""Replay: a run stored as its level, seed and inputs, with checksums to verify that it still plays the same."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self, final

from stepladder.content.files.paths import PathLike
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.version import __version__
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.content_hashes import changed_files, content_hashes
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

_NO_DATE = "1970-01-01T00:00:00+00:00"


class ReplayMismatch(StepladderError):
    """A replay no longer plays as it was recorded. `tick` is that of the first checksum that differs."""

    tick: int = 0


@final
class Replay:
    """A recorded run. Make one with `record`, `of` or `load`."""

    def __init__(self, recording: Recording, name: str = "the replay", level_file: Path | None = None) -> None:
        self.recording = recording
        """The file's contents. :meta private:"""
        self.name = name
        """What messages call it: its path, if it was loaded. :meta private:"""
        self._level_file = level_file

    @classmethod
    def record(cls, game: Game, inputs: Iterable[InputFrame], *, level: PathLike | None = None, seed: int = 0) -> Self:
        """Play `inputs`, the actions held on each tick, until they or the game end, with a checksum each second."""
        with Playthrough(game, level, seed) as run:
            run._start_checksums()
            for actions in inputs:
                run.step(actions)
                if run.finished:
                    break
            return cls.of(run)

    @classmethod
    def of(cls, playthrough: Playthrough) -> Self:
        """Make a replay of a Playthrough's run so far. Ticks undone by `restore` are left out."""
        run = playthrough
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
        header = self.recording.header
        for tick, sent in self.recording.events.items():
            for data in sent:
                event_from_data(data, game.app.events, file=self.name, place=f"tick {tick}")
        if self.recording.saved_game is not None:
            from stepladder.runtime.saved_games.document import read_document

            game = self.with_recorded_settings(game)
            return Playthrough._resume(game, read_document(game, self.recording.saved_game, self.name)[0])
        try:
            return Playthrough(self.with_recorded_settings(game), header.level if level is None else level, header.seed)
        except ContentError as error:
            other = f' in "{header.game}"' * (header.game != game.title)
            error.add_note(f"{self.name} was recorded on that level{other}")
            raise

    def verify(self, game: Game, *, level: PathLike | None = None) -> None:
        """Play it at full speed, and raise ReplayMismatch at the first checksum that differs."""
        with self.start(game, level=level) as run:
            verifier = Verifier(self, run)
            for actions, dt in self.steps():
                run.step(actions, dt)
                verifier.check()

    def __repr__(self) -> str:
        return f"<Replay of {self.ticks} ticks, {self.recording.end.outcome}>"

    @classmethod
    def from_run(cls, run: Playthrough, end: End, checksum: str) -> Self:
        """Make a replay of `run` with the given ending and final checksum. :meta private:"""
        game, settings, first = run.game, run.game.settings, run.first_level
        saved_game = None
        if run._loaded_from:
            from stepladder.runtime.saved_games.document import write_document

            first, saved_game = run._loaded_from.progress.level, write_document(game, run._loaded_from)
            saved_game["saved_at"] = _NO_DATE  # so that the same run always gives the same file
        later = tuple(key for key in run._visited if key != first)
        header = Header(
            version=VERSION,
            engine=__version__,
            game=game.title,
            level=first,
            later_levels=later,
            mode=settings.mode,
            rate=settings.rate,
            seed=run.seed,
            content=content_hashes(game, (first, *later)),
        )
        changes = tuple(change for change in run._input_log.changes() if change.tick <= end.tick)
        rows = tuple(ChecksumRow(*row) for row in (run._input_log.checksums() | {end.tick: checksum}).items())
        listed = first in game.levels or first.rpartition("#")[0] in game.levels
        level_file = None if listed else next(iter(game.level(first).files), None)
        events = {tick: sent for tick, sent in run._input_log.events().items() if tick <= end.tick}
        return cls(
            Recording(header, changes, rows, end, events, saved_game).with_running_hashes(), level_file=level_file
        )

    def with_recorded_settings(self, game: Game) -> Game:
        """Return the game with the mode and the tick rate that the replay was recorded with. :meta private:"""
        header = self.recording.header
        if (game.settings.mode, game.settings.rate) != (header.mode, header.rate):
            game = game.with_settings(mode=header.mode, rate=header.rate)
        return game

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


class Verifier:
    """Compares a run with a replay's checksums. Call `check` after each tick."""

    def __init__(self, replay: Replay, run: Playthrough) -> None:
        self._replay = replay
        self._run = run
        recording = replay.recording
        self._checksums = {row.tick: row.checksum for row in recording.checksum_rows}
        self._edited_range: tuple[int, int] | None = None  # the first range of ticks with a wrong running hash
        last_valid_tick = 0
        for row, expected in zip(recording.checksum_rows, recording.running_hashes(), strict=True):
            if row.running_hash != expected:
                self._edited_range = (last_valid_tick, row.tick)
                break
            last_valid_tick = row.tick
        self.check()

    def check(self) -> None:
        """Raise ReplayMismatch if the run no longer matches the replay."""
        run, end = self._run, self._replay.recording.end
        if self._edited_range is not None and run.ticks >= self._edited_range[0]:
            since, tick = self._edited_range
            where = f"between ticks {since} and {tick}" if since < tick else "at its start"
            raise self._mismatch(tick, f"the checksum differs, because the file has been edited {where}")
        recorded = self._checksums.get(run.ticks)
        if run.ticks == end.tick and end.outcome == "stopped":
            run.enter_next()  # it may have been recorded as the next level faded in
        if recorded and recorded != (found := run.checksum()):
            earlier = [tick for tick in self._checksums if tick < run.ticks]
            since_when = f"; they last agreed at tick {earlier[-1]}" if earlier else ""
            raise self._mismatch(run.ticks, f"the checksum differs: {found}, not {recorded}{since_when}")
        if run.finished and run.ticks < end.tick:
            raise self._mismatch(run.ticks, f"the game has ended, though the replay goes on to tick {end.tick}")

    def differences(self) -> list[str]:
        """Return a sentence for each known change since the recording: the game, the engine or the content."""
        header, game = self._replay.recording.header, self._run.game
        notes = []
        if header.game != game.title:
            notes.append(f'It was recorded in "{header.game}", and this is "{game.title}".')
        if header.engine != __version__:
            notes.append(f"The engine's version has changed since it was recorded: {header.engine}, now {__version__}.")
        first = self._run._loaded_from.progress.level if self._run._loaded_from else self._run.first_level
        now = content_hashes(game, (first, *header.later_levels))
        if names := changed_files(header.content, now):
            notes.append(f"The content has changed since it was recorded: {names}.")
        return notes

    def _mismatch(self, tick: int, cause: str) -> ReplayMismatch:
        notes = self.differences()
        if not notes and self._edited_range is None:
            notes = [
                "The content and the engine's version are the same, so either the game's code has changed or it "
                "is not deterministic; stepladder.testing.assert_deterministic tells which."
            ]
        mismatch = ReplayMismatch("\n".join((f"{self._replay.name}: tick {tick}: {cause}", *notes)))
        mismatch.tick = tick
        return mismatch
