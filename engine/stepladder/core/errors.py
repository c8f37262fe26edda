"""The errors that Stepladder raises for a mistake in a game's code or files."""

import os
from collections.abc import Iterable

from stepladder.core.spelling import closest


class StepladderError(Exception):
    """A mistake in a game's code or files. The message says what was found and what would be right."""

    def __init__(self, *args: object) -> None:
        super().__init__(*args)
        # Gymnasium raises another process's error again as `type(error)(error)`, so every subclass must take that.
        if len(args) == 1 and isinstance(original := args[0], type(self)):
            self.args = original.args
            vars(self).update(vars(original))


class ContentError(StepladderError):
    """A file that can't be used. Reads `file: place: cause`; `place` is empty for the file as a whole."""

    def __init__(self, file: "str | os.PathLike[str] | ContentError", place: str = "", cause: str = "") -> None:
        if isinstance(file, ContentError):
            super().__init__(file)
            return
        super().__init__(os.fspath(file), place, cause)
        self.file = os.fspath(file)
        self.place = place
        self.cause = cause

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)


def did_you_mean(word: str, options: Iterable[str]) -> str:
    """The end of a message, such as `; did you mean "Bat"?`, or nothing when no option is like the word."""
    return f'; did you mean "{found}"?' if (found := closest(word, options)) else ""
