"""Finds the name that a wrong one was probably meant to be."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from math import ceil

_WORD = re.compile(r"\d+|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_CANDIDATES = 20


def closest(word: str, options: Iterable[str]) -> str:
    """The option that is most like a word, or "" if none is like it."""
    by_folded = {option.casefold(): option for option in sorted(options)}
    ranked = (by_folded[each] for each in get_close_matches(word.casefold(), by_folded, _CANDIDATES, cutoff=0.5))
    return next((option for option in ranked if _are_alike(word, option)), "")


def _are_alike(first: str, second: str) -> bool:
    """Whether two names differ by a slip or two, an ending, whole words, or the order of their words.

    Words that both have at either end don't count, or every file in one folder would be like every other.
    """
    ours, theirs = ([word.casefold() for word in _WORD.findall(name)] for name in (first, second))
    words = len(ours)
    for end in (0, -1):
        while ours and theirs and ours[end] == theirs[end]:
            del ours[end], theirs[end]
    one, other, shared = "".join(ours), "".join(theirs), len(ours) < words
    if sorted(ours) == sorted(theirs) or (shared and not (one and other)):
        return True
    shorter, longer = sorted((len(one), len(other)))
    stem = max(3, ceil(0.8 * shorter))
    if shorter >= stem and one[:stem] == other[:stem]:
        return True
    return _edit_distance(one, other) <= max((longer + 1) // 4, shared or longer > 1)


def _edit_distance(one: str, other: str) -> int:
    """Damerau-Levenshtein: how many letters must be added, dropped, changed, or swapped with the next."""
    rows = [list(range(len(other) + 1))]
    for i, letter in enumerate(one, 1):
        row = [i]
        for j, wanted in enumerate(other, 1):
            row.append(min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != wanted)))
            if i > 1 and j > 1 and (letter, one[i - 2]) == (other[j - 2], wanted):
                row[j] = min(row[j], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]
