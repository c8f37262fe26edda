"""Suggests a name among the engine's or Arcade's own files, whose folders a game's maker can't easily look in."""

from collections.abc import Iterable
from itertools import groupby
from posixpath import split, splitext

from stepladder.core.spelling import closest

_MAX_LISTED = 30


def built_in_suggestion(name: str, names: Iterable[str]) -> str:
    """The end of a message: the closest name in the same folder, or else what is in it. Nothing if it is empty."""
    folder, file = split(name)
    # The folder and the suffix are left out of the comparison, or every name would seem close.
    by_stem = {splitext(split(each)[1])[0]: each for each in sorted(names) if split(each)[0] == folder}
    if close := closest(splitext(file)[0], by_stem):
        return f'; did you mean "{by_stem[close]}"?'
    series = [list(group) for _, group in groupby(by_stem, lambda stem: stem.rstrip("0123456789"))]
    listed = [f"{each[0]} to {each[-1]}" if len(each) > 2 else ", ".join(each) for each in series]
    more = ", and more" * (len(listed) > _MAX_LISTED)
    return f"; {folder}/ has {', '.join(listed[:_MAX_LISTED])}{more}" if listed else ""
