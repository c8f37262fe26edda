"""Where a line of text may break: at spaces, and between Chinese and Japanese characters (kinsoku shori)."""

import unicodedata
from collections.abc import Callable

_NEVER_FIRST = frozenset(
    "!%),.:;?]}…‥’”»、。，．・：；？！％）］｝〉》」』】〕〗〙〟｠｡｣､･〜～ー゛゜ゝゞヽヾ々〻"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ"
)
_NEVER_LAST = frozenset("([{‘“«（［｛〈《「『【〔〖〘〝｟｢￥＄")


def unbreakable_runs(text: str) -> list[str]:
    """Split text at every place where a line may break. Spaces stay at the start of the run that follows them."""
    runs = [""]
    for character in text:
        if runs[-1].strip(" ") and _may_break(runs[-1][-1], character):
            runs.append("")
        runs[-1] += character
    return runs if text else []


def wrapped(text: str, width: float, width_of: Callable[[str], float]) -> list[str]:
    """Wrap where a line may break. A word is split only when it is too long for a line of its own."""
    lines, line = [], ""
    for word in unbreakable_runs(text.rstrip(" ")):
        if width_of(line + word) <= width:
            line += word
            continue
        if line:
            lines.append(line)
            line, word = "", word.lstrip(" ")
            if width_of(word) <= width:
                line = word
                continue
        for character in word:
            if line and width_of(line + character) > width:
                lines.append(line)
                line = ""
            line += character
    lines.append(line)
    return lines


def _may_break(before: str, after: str) -> bool:
    if after == " ":
        return True
    if after in _NEVER_FIRST or before in _NEVER_LAST or unicodedata.combining(after):
        return False
    return _is_ideographic(before) or _is_ideographic(after)


def _is_ideographic(character: str) -> bool:
    """Whether it is of a script that is written without spaces. Korean is as wide, but has them."""
    return unicodedata.east_asian_width(character) in "WF" and not "\uac00" <= character <= "\ud7a3"
