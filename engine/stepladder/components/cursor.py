"""A game's own mouse cursor."""

from dataclasses import dataclass
from typing import final


@final
@dataclass(frozen=True, slots=True)
class MouseCursor:
    """One `frame` of the sheet or picture `image`, for the setting `cursor` or for `stage.cursor`.

    The anchor is the point that clicks: 0, 1 is the top left, as for an arrow, and 0.5, 0.5 suits a crosshair.

    In `game.toml` it is a table: `cursor = { image = "sprites/sight", anchor_x = 0.5, anchor_y = 0.5 }`. It is hidden
    while a pad or a finger is in use.
    """

    image: str
    anchor_x: float = 0.0
    anchor_y: float = 1.0
    frame: int = 0
    scale: float = 1.0
