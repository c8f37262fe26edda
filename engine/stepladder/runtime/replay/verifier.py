"""Compares a run with a replay's checksums as it plays, and says what a difference means."""

import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from stepladder.core.errors import StepladderError
from stepladder.core.version import __version__
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.content_hashes import changed_files, content_hashes
from stepladder.runtime.replay.file_format import Recording
from stepladder.runtime.replay.run_checksum import run_checksum, unused_stream_left_out


class ReplayMismatch(StepladderError):
    """A replay is not verified. `tick` is that of the first checksum that differs, or 0 if none can be compared."""

    tick: int = 0


class Verifier:
    """Call `check` after each tick, and `raise_unless_verified` at the end. A difference doesn't stop the run."""

    def __init__(self, recording: Recording, file: str, run: Playthrough) -> None:
        self._recording = recording
        self._file = file
        self._run = run
        self._comparable = recording.header.version > 1
        self._checksums = {row.tick: row.checksum for row in recording.checksum_rows}
        self._edited_range = _first_edited_range(recording)
        self._first_difference: tuple[int, str] | None = None
        self._places: list[str] = []  # sentences about the entities and fields that differed then
        self.check()

    @property
    def ended(self) -> bool:
        """Whether the run has reached the end of the replay, or of the game."""
        return self._run.finished or self._run.ticks >= self._recording.end.tick

    @property
    def differs_at(self) -> int | None:
        """The tick of the first checksum that has differed."""
        return None if self._first_difference is None else self._first_difference[0]

    def checksum(self) -> str:
        """The run's checksum now, as the replay's format has it."""
        run = self._run
        version = self._recording.header.version
        with (
            unused_stream_left_out(run.game, run.seed, run.level_progress, run.world) if version == 2 else nullcontext()
        ):
            return run_checksum(run.ticks, run.level_progress, run.world, version)

    @contextmanager
    def playing(self, game_command: Sequence[str] = ()) -> Iterator[None]:
        """Report an error that follows a difference as that difference: the recorded run never came that way."""
        try:
            yield
        except Exception as error:
            if self._first_difference is None:
                raise
            ending = f"It played to tick {self._run.ticks}, and then raised {type(error).__name__}: {error}"
            raise self._mismatch(ending, game_command) from error

    def check(self) -> None:
        run, end = self._run, self._recording.end
        if run.ticks == end.tick and end.outcome == "stopped":
            run.enter_next()  # it may have been recorded as the next level faded in
        if self._comparable and self._first_difference is None:
            self._first_difference = self._difference_now()
        if self._first_difference is not None and self._edited_range is None and not self._places:
            self._places = self._differing_fields()
            if self._places and run.ticks > self._first_difference[0]:
                self._places.insert(0, f"The file next holds its entities at tick {run.ticks}.")

    def raise_unless_verified(self, game_command: Sequence[str] = ()) -> None:
        """Raise ReplayMismatch unless the ticks so far are verified. `game_command` is what starts the game."""
        run = self._run
        if self._first_difference is not None or not self._comparable:
            won = "the game" if run.finished else "a level" if run.completed else ""
            ending = f"It played to tick {run.ticks} of {self._recording.end.tick}" + f", and won {won}" * bool(won)
            raise self._mismatch(f"{ending}.", game_command)

    def changes(self) -> list[str]:
        """Return a sentence for each known change since the recording: the game, the engine or the content."""
        header, run = self._recording.header, self._run
        notes = []
        if header.game != run.game.title:
            notes.append(f'It was recorded in "{header.game}", and this is "{run.game.title}".')
        if header.engine != __version__:
            notes.append(f"The engine's version has changed since it was recorded: {header.engine}, now {__version__}.")
        first = run.loaded_from.progress.level if run.loaded_from else run.first_level
        if names := changed_files(header.content, content_hashes(run.game, (first, *header.later_levels))):
            notes.append(f"The content has changed since it was recorded: {names}.")
        return notes

    def _differing_fields(self) -> list[str]:
        if (codes := self._recording.field_codes.get(self._run.ticks)) is None:
            is_old = not self._recording.field_codes
            return ["This file holds only checksums; one that is recorded now names the entity and the field."] * is_old
        from stepladder.runtime.replay.field_codes import describe_differences

        elsewhere = "Its entities and resources seem to agree, so an event, the time or a remembered level differs."
        try:
            return describe_differences(codes, self._run.world) or [elsewhere]
        except (ValueError, TypeError, AttributeError, IndexError):
            return ["The file's fields are damaged, so it can't say which entity differs."]

    def _difference_now(self) -> tuple[int, str] | None:
        run, end = self._run, self._recording.end
        if self._edited_range is not None and run.ticks >= self._edited_range[0]:
            since, tick = self._edited_range
            where = f"between ticks {since} and {tick}" if since < tick else "at its start"
            return tick, f"the checksum differs, because the file has been edited {where}"
        recorded = self._checksums.get(run.ticks)
        if recorded and recorded != (found := self.checksum()):
            earlier = [tick for tick in self._checksums if tick < run.ticks]
            since_when = f"; they last agreed at tick {earlier[-1]}" if earlier else ""
            return run.ticks, f"the checksum differs: {found}, not {recorded}{since_when}"
        if run.finished and run.ticks < end.tick:
            return run.ticks, f"the game has ended, though the replay goes on to tick {end.tick}"
        return None

    def _mismatch(self, ending: str, game_command: Sequence[str]) -> ReplayMismatch:
        name, notes = self._file or "the replay", self.changes()
        if self._first_difference is None:
            tick, summary = 0, f"{name}: it can't be verified, as its checksums are of replay format 1"
        else:
            tick, cause = self._first_difference
            summary = f"{name}: tick {tick}: {cause}"
            if not notes and self._edited_range is None:
                notes.append(
                    "The content and the engine's version are the same, so either the game's code has changed or it "
                    "is not deterministic; stepladder.testing.assert_deterministic tells which."
                )
        mismatch = ReplayMismatch("\n".join((summary, *self._places, ending, *notes, self._remedy(game_command))))
        mismatch.tick = tick
        return mismatch

    def _remedy(self, game_command: Sequence[str]) -> str:
        if not self._file:
            return "Its rerecord(game) records it again from its own input."
        run = self._run
        words = [*(game_command or ["GAME"]), "rerecord", self._file]
        if self._recording.saved_game is None and run.first_level != self._recording.header.level:
            words += ["--level", run.first_level]
        where = "" if game_command else ", where GAME is the command that starts the game"
        return f"To record it again from its own input{where}:\n    {shell_join(words)}"


def shell_join(words: Sequence[str]) -> str:
    """A command line as it is typed on this platform."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)


def _first_edited_range(recording: Recording) -> tuple[int, int] | None:
    """The first range of ticks whose running hash is wrong."""
    last_valid_tick = 0
    for row, expected in zip(recording.checksum_rows, recording.running_hashes(), strict=True):
        if row.running_hash != expected:
            return last_valid_tick, row.tick
        last_valid_tick = row.tick
    return None
