"""Cuts each landmark into a tileset of its own, so that a room loads only the one that it shows."""

from __future__ import annotations

from itertools import product

from art.landmarks.caverns import CAVERNS
from art.landmarks.mine import MINE
from art.landmarks.pen import Pen
from art.landmarks.roots import ROOTS
from art.landmarks.ruins import RUINS
from art.stone_patterns import TILE
from art.tileset import Tile, Tileset

LANDMARKS = MINE | CAVERNS | RUINS | ROOTS


def landmark_tileset(name: str) -> Tileset:
    """Its tiles are called `body column row` and `glow column row`. A frame that comes again is stored once."""
    landmark, tileset = LANDMARKS[name], Tileset(name)
    pens = [Pen(landmark.columns * TILE, landmark.rows * TILE) for _ in range(landmark.frames)]
    for frame, pen in enumerate(pens):
        landmark.draw(pen, frame / landmark.frames)
    for part, frames in (("body", [pen.body for pen in pens]), ("glow", [pen.glow for pen in pens])):
        for row, column in product(range(landmark.rows), range(landmark.columns)):
            pictures = [frame.crop(column * TILE, row * TILE, TILE, TILE) for frame in frames]
            if not any(picture.pixels for picture in pictures):
                continue
            first = tileset.ids[f"{part} {column} {row}"] = len(tileset.tiles)
            distinct = [picture for frame, picture in enumerate(pictures) if picture not in pictures[:frame]]
            tileset.tiles |= {first + number: Tile(picture) for number, picture in enumerate(distinct)}
            if len(distinct) > 1:
                milliseconds = round(landmark.seconds * 1000)
                tileset.tiles[first].frames = [(first + distinct.index(each), milliseconds) for each in pictures]
    return tileset
