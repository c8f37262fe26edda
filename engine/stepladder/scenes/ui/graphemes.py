"""Grapheme clusters, which are what a reader takes for one character, after Unicode's UAX #29.

Python has no table of the break properties, so they are worked out from general categories and a few ranges.
"""

import re
import unicodedata
from itertools import accumulate

# Each character stands as a letter for its class, and this is the standard's regular expression over those.
_CLUSTER = re.compile(r"rn|[rnc]|p*(?:L*(?:V+|AV*|B)T*|L+|T+|RR|E(?:[xk]*zE)*|C(?:[xz]*k[xzk]*C)+|[^rnc])[xkzs]*")
_RANGES = {
    "r": [(0x0D, 0x0D)],
    "n": [(0x0A, 0x0A)],
    "z": [(0x200D, 0x200D)],  # the zero-width joiner
    "k": [(code, code) for code in (0x94D, 0x9CD, 0xACD, 0xB4D, 0xC4D, 0xD4D)],  # viramas that form conjuncts
    "x": [(0x200C, 0x200C), (0xFF9E, 0xFF9F), (0x1F3FB, 0x1F3FF), (0xE0020, 0xE007F)],  # with skin tones and tags
    "s": [(0xE33, 0xE33), (0xEB3, 0xEB3)],  # Thai and Lao AM
    "p": [(0x600, 0x605), (0x6DD, 0x6DD), (0x70F, 0x70F), (0x890, 0x891), (0x8E2, 0x8E2), (0xD4E, 0xD4E)],
    "R": [(0x1F1E6, 0x1F1FF)],  # regional indicators: two are a flag
    "L": [(0x1100, 0x115F), (0xA960, 0xA97C)],  # Hangul jamo: leading, vowel and trailing
    "V": [(0x1160, 0x11A7), (0xD7B0, 0xD7C6)],
    "T": [(0x11A8, 0x11FF), (0xD7CB, 0xD7FB)],
    "C": [(block + 0x15, block + 0x39) for block in (0x900, 0x980, 0xA80, 0xB00, 0xC00, 0xD00)],  # their consonants
    "E": [(0x2190, 0x21FF), (0x2300, 0x23FF), (0x25A0, 0x27BF), (0x2B00, 0x2BFF), (0x1F000, 0x1FAFF)],  # pictographs
}
_CATEGORIES = {"Mn": "x", "Me": "x", "Mc": "s", "Cc": "c", "Cf": "c", "Zl": "c", "Zp": "c"}


def grapheme_boundaries(text: str) -> list[int]:
    """The indexes between clusters, from 0 to the text's length."""
    clusters = _CLUSTER.findall("".join(map(_class_of, text)))
    return list(accumulate(map(len, clusters), initial=0))


def _class_of(character: str) -> str:
    code = ord(character)
    if 0xAC00 <= code <= 0xD7A3:  # a Hangul syllable, without or with a trailing consonant
        return "B" if (code - 0xAC00) % 28 else "A"
    listed = (name for name, ranges in _RANGES.items() if any(first <= code <= last for first, last in ranges))
    return next(listed, _CATEGORIES.get(unicodedata.category(character), "."))
