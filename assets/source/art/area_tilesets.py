"""The areas' tilesets. The level builder looks tiles up by name."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from art import lava
from art.indexed_image import IndexedImage
from art.pixel_grids import PixelGrids
from art.stone_patterns import Lattice, StonePattern, boulders, bricks
from art.terrain_tiles import MASKS, Rock, edge_tile, frieze, inner_tile, moss, slope_tile, wall_tile
from art.tileset import Tile, Tileset

ROCK_LATTICE = Lattice(5, 2)
WALL_LATTICE = Lattice(13, 5)
_SPIKE_BOXES = {
    "up": ((2, 9), (14, 16)),
    "down": ((2, 0), (14, 7)),
    "right": ((0, 2), (7, 14)),
    "left": ((9, 2), (16, 14)),
}


def area_tilesets(grids: PixelGrids) -> Iterator[Tileset]:
    rocks = {
        "mine": Rock(boulders(ROCK_LATTICE, "mine", 9.5, 6.5), "0abcd", moss("hGga", "mine")),
        "caverns": Rock(boulders(ROCK_LATTICE, "caverns", 7.5, 9, 0.35), "02345", moss("Xxwt", "caverns")),
        "ruins": Rock(bricks(ROCK_LATTICE, "ruins", 11), "02456", frieze, rough=False),
        "roots": Rock(boulders(ROCK_LATTICE, "roots", 14, 5), "0u456", moss("hGgt", "roots")),
    }
    walls = {
        "mine": (boulders(WALL_LATTICE, "mine wall", 15, 9), "123"),
        "caverns": (boulders(WALL_LATTICE, "cavern wall", 10, 15, 0.35), "tuu"),
        "ruins": (bricks(WALL_LATTICE, "ruin wall", 16), "tuv"),
        "roots": (boulders(WALL_LATTICE, "root wall", 20, 7), "012"),
    }
    for area, rock in rocks.items():
        terrain = _terrain(area, rock, grids)
        yield terrain
        scenery = {number: Tile(tile.picture) for number, tile in terrain.tiles.items()}
        yield Tileset(f"{area}_false", image=area, tiles=scenery, ids=terrain.ids)
        yield _back_walls(area, *walls[area])
    yield _lava()


def _terrain(area: str, rock: Rock, grids: PixelGrids) -> Tileset:
    tileset, variants = Tileset(area, "mixed"), range(ROCK_LATTICE.variants)
    fittings = "mine" if area == "roots" else area
    for variant, mask in product(variants, MASKS[:-1]):
        joins = [mask >> bit & 1 for bit in range(8)]
        tileset.add(f"edge {mask} {variant}", Tile(edge_tile(rock, mask, variant), "solid", terrain=joins))
    bare = replace(rock, cap=lambda x: "")
    for variant, mask in product(variants, (mask for mask in MASKS if not mask & 1)):
        tileset.add(f"bare {mask} {variant}", Tile(edge_tile(bare, mask, variant), "solid"))
    for variant, corners in product(variants, range(16)):
        inner, deep = (inner_tile(rock, colours, corners, variant) for colours in ("1" + rock.ramp[1], "01"))
        tileset.add(f"inner {corners} {variant}", Tile(inner, "solid", terrain=[int(corners == 15)] * 8))
        tileset.add(f"deep {corners} {variant}", Tile(deep, "solid"))
    for (kind, rising), variant in product((("slope_up", True), ("slope_down", False)), variants):
        outline = ((0, 16), (16 * rising, 0), (16, 16))
        tileset.add(f"{kind} {variant}", Tile(slope_tile(rock, rising, False, variant), kind, outline))
        tileset.add(f"under {kind} {variant}", Tile(slope_tile(rock, rising, True, variant), "solid"))
    for kind in ("one_way", "ladder", "rope"):
        sheet = grids.sheets[f"{fittings}_{kind}"]
        for part, clip in sheet.clips.items():
            for variant, frame in enumerate(clip.frames):
                tileset.add(f"{kind} {part} {variant}", Tile(sheet.frames[frame], kind))
    for variant, up in enumerate(grids.sheets["spikes"].frames):
        left = IndexedImage(16, 16, pixels={(y, x): colour for (x, y), colour in up.pixels.items()})
        pictures = {"up": up, "down": up.upside_down(), "left": left, "right": left.mirrored()}
        for way, box in _SPIKE_BOXES.items():
            tileset.add(f"spikes {way} {variant}", Tile(pictures[way], "hazard", box))
    for variant, buried_item in enumerate(grids.sheets[f"{fittings}_buried"].frames):
        picture = inner_tile(rock, "00", 0, 0)
        picture.paste(buried_item)
        tileset.add(f"buried {variant}", Tile(picture, "solid"))
    return tileset


def _back_walls(area: str, pattern: StonePattern, ramp: str) -> Tileset:
    tileset = Tileset(f"{area}_back", "corner")
    for variant, corners in product(range(WALL_LATTICE.variants), range(1, 16)):
        joins = [0, corners >> 1 & 1, 0, corners >> 3 & 1, 0, corners >> 2 & 1, 0, corners & 1]
        tileset.add(f"wall {corners} {variant}", Tile(wall_tile(pattern, ramp, corners, variant), terrain=joins))
    return tileset


def _lava() -> Tileset:
    tileset = Tileset("lava")
    tileset.add_stamp("lava", [lava.lava(48, frame) for frame in range(lava.FRAMES)], lava.SECONDS, "hazard")
    for name, number in tileset.ids.items():
        tileset.tiles[number].outline = ((0, 6 if name.endswith("0") else 0), (16, 16))
    return tileset
