"""Lava: a rolling surface over slow veins, in frames that loop and join side to side."""

from __future__ import annotations

from art.grids import Clip, Sheet
from art.masonry import Lattice, boulders
from art.noise import banded, hills
from art.picture import Picture

FRAMES = 8
SECONDS = 0.13
WIDTH = 64
_CRUST = boulders(Lattice(4, 0), "lava", 13, 6)
_SWAY = (0, 1, 2, 2, 1, 0, -1, -1)


def lava(height: int, frame: int) -> Picture:
    """A strip whose surface is about 4 px below its top. From 32 px down it repeats every 16 px."""
    picture = Picture(WIDTH, height)
    for x in range(WIDTH):
        swell = hills((x + frame * 4) / 8, 4, "swell") + hills((x - frame * 8) / 16, 4, "roll")
        surface = round(2 + swell * 2)
        for y in range(surface, height):
            spot = _CRUST.at(x + _SWAY[(frame + y // 2) % FRAMES], y)
            plate = banded("oRrr" if spot.luck < 0.7 else "ooRR", (y - surface) / 34, x, y, 0.3)
            colour = plate if not spot.joint else {"o": "y", "R": "o", "r": "R"}[plate]
            picture.put(x, y, "7YYy"[y - surface] if y - surface < 4 else colour)
    return picture


def flood_sheet() -> Sheet:
    """Lava that rises, as a sprite: as tall as the screen, and made to be set side by side."""
    sheet = Sheet(WIDTH * 2, 224, clips={"idle": Clip([SECONDS], frames=list(range(FRAMES)))})
    for frame in range(FRAMES):
        strip, picture = lava(sheet.height, frame), Picture(sheet.width, sheet.height)
        picture.paste(strip)
        picture.paste(strip, WIDTH)
        sheet.frames.append(picture)
    return sheet
