"""An exception as the few lines that the debugger shows: the game's own file and line, and then the error."""

import traceback
from pathlib import Path

from stepladder.core.attribute_hints import add_attribute_hint
from stepladder.core.errors import StepladderError
from stepladder.core.own_files import is_the_games


def describe_error(error: BaseException) -> str:
    if isinstance(error, SyntaxError) and error.filename:
        place = _place(error.filename, error.lineno, error.text)
        return "\n".join([*place, f"{type(error).__name__}: {error.msg}"])
    if isinstance(error, Exception):
        add_attribute_hint(error)
    frames = [each for each in traceback.extract_tb(error.__traceback__) if is_the_games(each.filename)]
    place = _place(frames[-1].filename, frames[-1].lineno, frames[-1].line) if frames else []
    message = str(error) if isinstance(error, StepladderError) else f"{type(error).__name__}: {error}"
    return "\n".join([*place, message, *getattr(error, "__notes__", ())])


def files_in(error: BaseException) -> list[Path]:
    """The game's source files that an error has passed through, of which one may never have been imported whole."""
    names = [each.filename for each in traceback.extract_tb(error.__traceback__)]
    names += [error.filename or ""] if isinstance(error, SyntaxError) else []
    return [Path(name) for name in names if is_the_games(name)]


def short_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def _place(file: str, number: int | None, line: str | None) -> list[str]:
    return [f"{short_path(Path(file))}, line {number}", *[f"    {(line or '').strip()}"] * bool(line)]
