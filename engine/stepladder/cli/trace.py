"""Opens a failed test's trace in the debugger, in the game of the Sandbox or the world that the test made."""

import contextlib
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from stepladder.cli.crash_report import describe
from stepladder.cli.play import debug_replay
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.replay.replay import Replay


class Played(Protocol):
    @property
    def game(self) -> Game: ...

    def make_replay(self) -> Replay: ...


def open_trace(file: Path, subjects: Sequence[Played]) -> str:
    """Return once the window is closed: with nothing, or with what went wrong."""
    try:
        trace = Replay.load(file)
        candidates = []
        for subject in subjects:
            with contextlib.suppress(Exception):  # it is not the one that left the trace
                candidates.append((subject.game, subject.make_replay()))
        if not candidates:
            return f"{file}: this test plays no Sandbox or world, so there is no game to open its trace in"
        game, again = max(candidates, key=lambda pair: _likeness(pair[1], trace))
        trace.classes = again.classes
        debug_replay(game, trace)
    except StepladderError as error:
        return describe(error)
    except Exception:  # the player has stepped into the crash
        return traceback.format_exc()
    return ""


def _likeness(replay: Replay, trace: Replay) -> tuple[bool, ...]:
    one, other = replay.recording, trace.recording
    return (
        one.header.game == other.header.game,
        one.header.systems == other.header.systems,
        one.header.level == other.header.level,
        one.checksum_rows == other.checksum_rows,
    )
