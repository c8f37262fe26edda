"""A font's letters as text layout needs them: their advances, and their quads at each place in a text."""

import unicodedata
from collections.abc import Callable
from typing import Any, Final, final

from stepladder.content.images.line_breaking import wrapped
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.glyph_images import glyph_quads

_MAX_PLACES: Final = 1024  # at which one letter's quads are kept

_category: Final[Callable[[str], str]] = unicodedata.category


@final
class _Placed:
    """A letter's quads at one place in a text."""

    __slots__ = ("fill", "outline")

    def __init__(self, fill: list[bytes], outline: list[bytes]) -> None:
        self.fill = fill
        self.outline = outline


@final
class _Letter:
    __slots__ = ("advances", "placed")

    def __init__(self) -> None:
        self.advances: dict[str, float] = {}  # by the character that follows
        self.placed: dict[int, _Placed] = {}  # by a number that stands for the place and the look


@final
class Typeface:
    """A Font, with caches. Lengths are in its own pixels."""

    def __init__(self, font: Any, atlas: Atlas) -> None:
        self.line_height = float(font.line_height)
        self.descent = float(font.descent)
        self._font = font
        self._atlas = atlas
        self._letters: dict[str, _Letter] = {}
        self._glyphs: dict[tuple[str, int], Any] = {}

    def lines(self, text: str, width: float) -> list[str]:
        """Split a text at its newlines, then word-wrap it to a width, unless that is 0."""
        if text.isprintable() and text.isascii():
            lines = [text]
        else:
            lines = [_printable(line) for line in (text + "\n").splitlines()]
        return [part for line in lines for part in wrapped(line, width, self.width_of)] if width > 0.0 else lines

    def width_of(self, line: str) -> float:
        width, following = 0.0, ""
        for character in reversed(line):
            width += self._advance(self._letter(character), character, following)
            following = character
        return width

    def add_line(
        self,
        fill: list[bytes],
        outline: list[bytes] | None,
        line: str,
        pen: float,
        baseline: float,
        oversampling: int,
        unit: int,
    ) -> None:
        """Add the quads of a line's letters, and perhaps of their outlines, as part of a picture `unit` texels wide."""
        y, texels = int(baseline) * oversampling, float(oversampling)
        row = (((y * 512 + oversampling) * 256 + unit) * 2 + (outline is not None)) * 0x1000000
        letter, before = None, ""
        for character in line:
            if letter is not None:
                pen += self._advance(letter, before, character)
            letter, before = self._letter(character), character
            x = int(pen * texels)
            if x != pen * texels:
                x = round(pen * texels)
            placed = letter.placed.get(row + x)
            if placed is None:
                if len(letter.placed) > _MAX_PLACES:
                    letter.placed.clear()
                placed = letter.placed[row + x] = self._place(character, x, y, oversampling, unit, outline is not None)
            for quad in placed.fill:
                fill.append(quad)
            if outline is not None:
                for quad in placed.outline:
                    outline.append(quad)

    def _letter(self, character: str) -> _Letter:
        letter = self._letters.get(character)
        if letter is None:
            letter = self._letters[character] = _Letter()
        return letter

    def _advance(self, letter: _Letter, character: str, following: str) -> float:
        advance = letter.advances.get(following)
        if advance is None:
            advance = letter.advances[following] = float(self._font.advance(character, following))
        return advance

    def _place(self, character: str, x: int, y: int, oversampling: int, unit: int, outlined: bool) -> _Placed:
        glyph = self._glyphs.get((character, oversampling))
        if glyph is None:
            glyph = self._glyphs[character, oversampling] = self._font.glyph(character, oversampling)
        outline = glyph_quads(self._atlas, glyph, x, y, oversampling, unit) if outlined else []
        return _Placed(glyph_quads(self._atlas, glyph, x, y, 0, unit), outline)


def _printable(line: str) -> str:
    composed = unicodedata.normalize("NFC", line.expandtabs(4))
    return "".join([each for each in composed if _category(each) not in ("Cc", "Cf", "Cs")])
