"""Prints an error in a game's code: how to see it again, then the game's own lines, and last the error itself."""

import os
import sys
import traceback
from pathlib import Path
from types import TracebackType

from stepladder.core.attribute_hints import add_attribute_hint
from stepladder.core.errors import StepladderError
from stepladder.core.own_files import is_the_games

FULL_TRACEBACK_VARIABLE = "STEPLADDER_FULL_TRACEBACK"


class Preface(str):
    """An exception's note that is printed before the error, and not after it."""

    __slots__ = ()


def describe(error: StepladderError) -> str:
    """Return an engine error's message, with the game's line and the notes, and no traceback."""
    preface, notes = _split_notes(error)
    return "\n".join((*preface, str(error), *game_location(error), *notes))


def shorten_if_uncaught(error: Exception) -> None:
    """Have Python print the short report if nothing catches the error. A game's own `sys.excepthook` is left alone."""
    add_attribute_hint(error)
    if sys.excepthook is sys.__excepthook__ and not os.environ.get(FULL_TRACEBACK_VARIABLE):
        sys.excepthook = print_short_report


def game_location(error: BaseException) -> list[str]:
    """Return the innermost line of the game's own code in the error's traceback, or an empty list."""
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if is_the_games(frame.filename):
            return [f"at {Path(frame.filename)}, line {frame.lineno}: {frame.line}"]
    return []


def print_short_report(kind: type[BaseException], error: BaseException, _: TracebackType | None) -> None:
    """Python's own hook does the printing, since before 3.12 nothing else suggests a name for a NameError."""
    preface, error.__notes__ = _split_notes(error)
    if preface and sys.stderr is not None:
        print(*preface, sep="\n", file=sys.stderr)
    seen: set[int] = set()
    link: BaseException | None = error
    while link is not None and id(link) not in seen:
        seen.add(id(link))
        link.__traceback__ = _without_engine_frames(link.__traceback__)
        link = link.__cause__ or link.__context__
    sys.__excepthook__(kind, error, error.__traceback__)


def _split_notes(error: BaseException) -> tuple[list[str], list[str]]:
    """Return the lines that go before the error, ending in an empty one, and those that go after it."""
    notes: list[str] = getattr(error, "__notes__", [])
    preface: list[str] = [note for note in notes if isinstance(note, Preface)]
    return [*preface, ""] if preface else [], [note for note in notes if not isinstance(note, Preface)]


def _without_engine_frames(trace: TracebackType | None) -> TracebackType | None:
    """Keep the game's frames, and whatever the last of them called."""
    entries = []
    while trace is not None:
        entries.append(trace)
        trace = trace.tb_next
    short, past_the_game = None, False
    for entry in reversed(entries):
        is_own = is_the_games(entry.tb_frame.f_code.co_filename)
        if is_own or not past_the_game:
            short = TracebackType(short, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
        past_the_game |= is_own
    return short
