"""Message: a text to translate."""

from collections.abc import Callable, Iterable
from typing import NamedTuple


class Message(NamedTuple):
    """A text to translate, with the `line` of `file` that it is on, or 0. `note` is for the translator.

    `check` is given a translation, and yields its mistakes.
    """

    text: str
    file: str = ""
    line: int = 0
    plural: str = ""
    context: str = ""
    note: str = ""
    check: Callable[[str], Iterable[str]] | None = None


def has_words(text: str) -> bool:
    return any(each.isalpha() for each in text)
