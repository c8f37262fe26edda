"""Chooses the tiles of a sketch's terrain, false walls, lava and back walls."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from typing import Any

from art import lava
from art.area_tilesets import ROCK_LATTICE, WALL_LATTICE
from art.noise import hash_noise, value_noise_2d
from art.terrain_tiles import NEIGHBOURS, canonical_mask
from level_builder.sketch import Cell, Sketch
from stepladder.core.errors import ContentError, did_you_mean

Layer = dict[Cell, tuple[str, str]]
"""A tileset's name and a tile's name in each cell."""

LANDMARK_FOLDER = "landmarks"

_SLOPES = {"/": "slope_up", "\\": "slope_down"}
_BURIED_VARIANTS = 5
_SPIKE_VARIANTS = 4


def terrain_layer(sketch: Sketch) -> Layer:
    names = {cell: _rock(sketch, *cell, "#") or _ledge_ladder_or_spike(sketch, *cell) for cell in sketch.cells()}
    return {cell: (sketch.area, name) for cell, name in names.items() if name}


def secret_layer(sketch: Sketch) -> Layer:
    """Rock that hides each secret room, and the edges around it that would give it away."""
    return {
        (x, y): (f"{sketch.area}_false", name)
        for x, y in sketch.cells()
        if any(sketch.terrain(x + dx, y + dy) == "%" for dx, dy in (*NEIGHBOURS, (0, 0)))
        and (name := _rock(sketch, x, y, "#%"))
    }


def lava_layer(sketch: Sketch) -> Layer:
    layer = {}
    for x, y in sketch.cells():
        if sketch.terrain(x, y) == "~":
            depth = next((up for up in range(y + 1) if sketch.terrain(x, y - up - 1) not in "~#"), y + 2)
            column = x + lava.SKEW * max(0, depth - 2)  # the last row of tiles repeats, along the pattern's slant
            layer[x, y] = ("lava", f"lava {column % lava.COLUMNS} {min(depth, 2)}")
    return layer


def landmark_layer(sketch: Sketch, tilesets: Mapping[str, Any], part: str) -> Layer:
    """The `body` or the `glow` of the sketch's landmark. Rock hides both, though the glow is drawn over the terrain."""
    if sketch.landmark is None:
        return {}
    name, (left, top) = sketch.landmark.name, sketch.landmark.at
    if (sheet := f"{LANDMARK_FOLDER}/{name}") not in tilesets:
        known = [each.partition("/")[2] for each in tilesets if "/" in each]
        raise ContentError(sketch.file, "landmark.name", f'unknown landmark "{name}"{did_you_mean(name, known)}')
    layer = {
        (x, y): (sheet, tile)
        for x, y in sketch.cells()
        if (tile := f"{part} {x - left} {y - top}") in tilesets[sheet]["ids"]
        and (part == "body" or sketch.terrain(x, y) not in "#%/\\")
    }
    if part == "body" and all(sketch.terrain(*cell) == "#" for cell in layer):
        cause = f"none of it can be seen at {[left, top]}; give the column and row of its top left, in open air"
        raise ContentError(sketch.file, "landmark.at", cause)
    return layer


def wall_corners(sketch: Sketch) -> set[Cell]:
    """The grid points that the back wall covers: it clings to the rock, and opens where the cave is wide."""
    covered = set()
    for x, y in product(range(sketch.width + 1), range(sketch.height + 1)):
        touching = {sketch.terrain(x - dx, y - dy) for dx, dy in product((0, 1), repeat=2)}
        if all(sketch.terrain(x + dx, y + dy) == "#" for dx, dy in product(range(-2, 2), repeat=2)):
            continue
        nearby = [sketch.terrain(x + dx, y + dy) in "#%" for dx, dy in product(range(-3, 3), repeat=2)]
        cover = value_noise_2d(x / 8, y / 6, sketch.seed) * 0.7 + sum(nearby) / len(nearby) * 0.6
        if touching & {":", "%"} or ("," not in touching and cover > 1.25 * (1 - sketch.walls)):
            covered.add((x, y))
    return covered


def wall_layer(sketch: Sketch, covered: set[Cell]) -> Layer:
    layer = {}
    for x, y in sketch.cells():
        corners = sum(((x + bit % 2, y + bit // 2) in covered) << bit for bit in range(4))
        if corners and any(sketch.terrain(x + dx, y + dy) != "#" for dx, dy in (*NEIGHBOURS, (0, 0))):
            layer[x, y] = (f"{sketch.area}_back", f"wall {corners} {WALL_LATTICE.variant(x, y)}")
    return layer


def _rock(sketch: Sketch, x: int, y: int, solid: str) -> str:
    here, above, variant = sketch.terrain(x, y), sketch.terrain(x, y - 1), ROCK_LATTICE.variant(x, y)
    if here in _SLOPES:
        return f"{_SLOPES[here]} {variant}"
    if here not in solid:
        return ""
    joined = [sketch.terrain(x + dx, y + dy) in solid + "/\\" for dx, dy in NEIGHBOURS]
    if above in _SLOPES and all(joined[2:7:2]):
        return f"under {_SLOPES[above]} {variant}"
    if not all(joined):
        mask = canonical_mask(sum(joins << bit for bit, joins in enumerate(joined)))
        return f"bare {mask} {variant}" if above in "~^" else f"edge {mask} {variant}"
    points = [(x + bit % 2, y + bit // 2) for bit in range(4)]
    if corners := sum(_is_near_air(sketch, *point, 2) << bit for bit, point in enumerate(points)):
        return f"inner {corners} {variant}"
    for bit, (px, py) in enumerate(points):
        in_seam = value_noise_2d((px + py) / 5, py / 1.5, sketch.seed + " seams") > 0.66
        corners |= (in_seam or _is_near_air(sketch, px, py, 3)) << bit
    across, down = x // 5, y // 3  # one find at most in each patch, and unlike its neighbours'
    if not corners and x % 5 + y % 3 * 4 == int(hash_noise(sketch.seed, "buried", across, down) * 8) and x % 5 < 4:
        return f"buried {(across + down * 2) % _BURIED_VARIANTS}"
    return f"deep {corners} {variant}"


def _is_near_air(sketch: Sketch, x: int, y: int, cells: int) -> bool:
    """Whether a grid point has anything but rock within so many cells."""
    return any(sketch.terrain(x + dx, y + dy) not in "#%" for dx, dy in product(range(-cells, cells), repeat=2))


def _ledge_ladder_or_spike(sketch: Sketch, x: int, y: int) -> str:
    here, variant = sketch.terrain(x, y), int(hash_noise(sketch.seed, "fixture", x, y) < 0.3)
    up, right, down, left = (sketch.terrain(x + dx, y + dy) for dx, dy in NEIGHBOURS[::2])
    if here == "-":
        ends = {(True, True): "single", (True, False): "left", (False, True): "right"}
        part = ends.get((left not in "-#H", right not in "-#H"))
        part = "left_wall" if left == "#" else "right_wall" if right == "#" else part
        return f"one_way {part} 0" if part else f"one_way middle {variant}"
    if here == "H":
        return f"ladder middle {variant}" if up in "H#" else "ladder top 0"
    if here == "|":
        return "rope top 0" if up != "|" else "rope bottom 0" if down != "|" else f"rope middle {variant}"
    if here == "^":
        roots = (("up", down), ("down", up), ("right", left), ("left", right))
        way = next((way for way, root in roots if root == "#"), "up")
        return f"spikes {way} {int(hash_noise('spikes', x, y) * _SPIKE_VARIANTS)}"
    return ""
