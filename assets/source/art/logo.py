"""The game's name in gilt letters, whose last four tumble down after a lantern."""

from __future__ import annotations

from art.grids import Grids
from art.picture import CLEAR, Picture

_GILT = "77YYYYYYYYyYyyyyyyyoyooo"
_EMBER = "YYyyyyyyyyoyoooooooRoRRR"


def logo(parts: Grids) -> Picture:
    face, x = Picture(256, 52), 5
    for place, letter in enumerate("LANTERNFALL"):
        shape, fallen = _doubled(parts.drawings[letter]), max(0, place - 6)
        ramp = _EMBER if fallen else _GILT
        filled = Picture(shape.width, shape.height, pixels={(px, py): ramp[py] for px, py in shape.pixels})
        filled = filled.rim_lit([(1, 0), (0, 1)], "Yyo", "yoR").rim_lit([(0, -1)], "yoR", "YYy")
        face.paste(filled, x, 4 + fallen * (fallen + 3) // 2)
        x += max(px for px, _ in shape.pixels) + (1 if letter in "LF" and place < 9 else 3)
    picture, side = Picture(face.width, face.height), face.recoloured("7YyoR", "rrrrr")
    for drop in (3, 2, 1):
        picture.paste(side.recoloured("r", "m") if drop == 3 else side, 0, drop)
    picture.paste(face)
    for link in range(0, 14, 3):
        picture.box(x + 9, link + 3, 2, 2, "d")
    picture.paste(whole(parts.drawings["lantern_half"]), x + 1, 17)
    return picture.outlined("0").outlined("0").crop(0, 0, x + 24, 48)


def whole(half: Picture) -> Picture:
    """A symmetrical thing from its left half."""
    picture = Picture(half.width * 2, half.height)
    picture.paste(half)
    picture.paste(half.mirrored(), half.width)
    return picture


def _doubled(small: Picture) -> Picture:
    """Twice the size, with the steps of its diagonals filled in."""
    big = Picture(small.width * 2, small.height * 2)
    for x, y in big.places():
        sx, sy, dx, dy = x // 2, y // 2, x % 2 * 2 - 1, y % 2 * 2 - 1
        if small.get(sx, sy) != CLEAR or CLEAR not in (small.get(sx + dx, sy), small.get(sx, sy + dy)):
            big.put(x, y, "7")
    return big
