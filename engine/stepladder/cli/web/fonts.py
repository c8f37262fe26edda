"""Rasterises a game's font files at build time. Without antialiasing, a browser would not get the same pixels.

It takes the sizes that the game's code and data name, for Latin-1 and every character in those files.
"""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from stepladder.content.readers.bitmap_font import DEFAULT_SIZE
from stepladder.shell.render.fonts import MAX_SIZE, NO_CHARACTER, FileFont
from stepladder.shell.web.glyphs import Face, family_of

_LATIN_1 = "".join(map(chr, range(256)))
_MOST_KERNED = 256  # characters, lowest first; the pairs are its square


def bake_font(file: Path, text: str) -> Iterator[Face]:
    """Yield the font at each size that the game's `text` names, with Latin-1 and every character in that text."""
    data = file.read_bytes()
    named = re.findall(rf"""(?:{re.escape(file.stem)}(?:\.\w+)?|[}}"']):(\d{{1,3}})["'<]""", text, re.IGNORECASE)
    sizes = {DEFAULT_SIZE, *map(int, named)} if file.stem.casefold() in text.casefold() else set()
    used = "".join(set(text + _LATIN_1))
    characters = sorted(each for each in {*used, *used.upper(), *used.lower()} if each.isprintable())
    faces: dict[int, Face] = {}
    for size in sorted(sizes & set(range(1, MAX_SIZE + 1))):
        try:
            font = FileFont(data, size, False, falls_back=False)
        except OSError:
            return  # the game's `check` reports a font that it uses and can't open
        font.has("H")  # which compares glyphs at a larger size, so that one is needed too
        for oversampling in list(font.faces):
            face = faces.setdefault(size * oversampling, Face(family_of(data), size * oversampling))
            for character in {*characters, NO_CHARACTER} - face.glyphs.keys():
                mask, left, below = font.glyph(character, oversampling)
                face.glyphs[character] = (left, -below - mask.height, left + mask.width, -below), mask.tobytes()
        face, measured = faces[size], font.face(1)
        face.metrics = measured.getmetrics()
        face.advances = {each: measured.getlength(each, "1") for each in characters}
        for first, second in product(characters[:_MOST_KERNED], repeat=2):
            if kerning := measured.getlength(first + second, "1") - face.advances[first] - face.advances[second]:
                face.kerning[first + second] = kerning
    yield from faces.values()
