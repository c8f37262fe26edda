"""The command that starts this game, for messages that say what to type next."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

_leading_arguments: list[str] = []


def note_arguments(args: Sequence[str] | None) -> None:
    """Note the arguments that the game kept for itself before it passed on `args`, as in `lanternfall story`."""
    kept = 0 if args is None else len(sys.argv) - len(args)
    _leading_arguments[:] = sys.argv[1:kept] if kept > 1 and sys.argv[kept:] == list(args or ()) else []


def launch_command() -> list[str]:
    """Return the command that started this process, without the arguments that were for the engine."""
    return [*_program(), *_leading_arguments]


def _program() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    script = Path(sys.argv[0])
    if script.suffix.lower() in ("", ".exe") and script.is_file():
        found = shutil.which(script.name)
        return [script.stem if found and script.samefile(found) else str(script)]
    return sys.orig_argv[: max(len(sys.orig_argv) - len(sys.argv) + 1, 1)]
