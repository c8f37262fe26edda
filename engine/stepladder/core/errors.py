"""The errors that Stepladder raises for a mistake in a game's code or files."""

import os
from collections.abc import Iterable
from difflib import get_close_matches


class StepladderError(Exception):
    """A mistake in a game's code or files. The message says what was found and what would be right."""


class ContentError(StepladderError):
    """A file that can't be used. Reads `file: place: cause`; `place` is empty for the file as a whole."""

    def __init__(self, file: str | os.PathLike[str], place: str, cause: str) -> None:
        super().__init__(os.fspath(file), place, cause)
        self.file = os.fspath(file)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """The end of a message, such as `; did you mean "Bat"?`, or nothing when no option is close."""
    by_folded = {option.casefold(): option for option in sorted(options)}
    close = get_close_matches(word.casefold(), by_folded, n=1)
    return f'; did you mean "{by_folded[close[0]]}"?' if close else ""
