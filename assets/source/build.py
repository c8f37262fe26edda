"""Rebuilds the art, levels and sound from their sources. The same sources always give the same result."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from art.area_tilesets import area_tilesets
from art.backdrops import backdrops
from art.ghost import ghost_sheet
from art.landmarks.tilesets import LANDMARKS, landmark_tileset
from art.lava import flood_sheet
from art.logo import logo
from art.palette import Palette
from art.pixel_grids import PixelGrids
from art.prop_tileset import props_tileset
from art.sheet_writer import write_sheet
from art.stock_cave import cave_sheets
from art.stock_tiles import tile_sheet
from art.template_art import template_pictures
from art.tileset import Tileset
from art.title_backdrop import title_backdrop
from level_builder.overwrite_guard import write_unless_edited
from level_builder.scenery_config import read_scenery
from level_builder.sketch import LEGEND_FILE, Sketch, read_sketch
from level_builder.tile_layers import LANDMARK_FOLDER
from level_builder.tmx_writer import map_text
from level_builder.world_writer import write_world
from stepladder.core.errors import StepladderError, did_you_mean

SOURCE = Path(__file__).resolve().parent
ASSETS = SOURCE.parent
STORY_SKETCHES = ASSETS / "story" / "source"
STOCK = ASSETS.parent / "engine" / "stepladder" / "stock" / "assets" / "stock"
TEMPLATES = ASSETS.parent / "engine" / "stepladder" / "templates"
TILE_INDEX = SOURCE / "tiles" / "index.json"
LANDMARK_INDEX = SOURCE / "tiles" / "landmarks.json"
PALETTE = Palette(SOURCE / "palette.gpl")


def build_stock(folder: Path = STOCK) -> None:
    palette = Palette(SOURCE / "stock" / "palette.gpl")
    grids = PixelGrids(SOURCE / "stock", palette)
    for name, sheet in {**grids.sheets, **cave_sheets(), "tiles": tile_sheet(grids)}.items():
        write_sheet(sheet, palette, folder, name)


def build_templates(folder: Path = TEMPLATES) -> None:
    palette = Palette(SOURCE / "stock" / "palette.gpl")
    for place, picture in template_pictures(PixelGrids(SOURCE / "stock", palette)):
        palette.save(picture, folder / place)


def build_sprites(folder: Path = ASSETS / "sprites") -> None:
    grids = PixelGrids(SOURCE / "pixels", PALETTE)
    for name, sheet in {**grids.sheets, "ghost": ghost_sheet(grids, PALETTE), "lava_flood": flood_sheet()}.items():
        write_sheet(sheet, PALETTE, folder, name)


def build_tiles() -> None:
    grids = PixelGrids(SOURCE / "tiles", PALETTE)
    tilesets = [*area_tilesets(grids), props_tileset(grids, read_scenery(SOURCE / "scenery.toml").props)]
    _write_tilesets(tilesets, "", TILE_INDEX)


def build_landmarks() -> None:
    _write_tilesets([landmark_tileset(name) for name in LANDMARKS], f"{LANDMARK_FOLDER}/", LANDMARK_INDEX)


def _write_tilesets(tilesets: Sequence[Tileset], prefix: str, index: Path) -> None:
    for tileset in tilesets:
        tileset.write(PALETTE, ASSETS / "tiles" / prefix)
    lines = (f'"{prefix}{each.name}": {json.dumps({"count": each.count, "ids": each.ids})}' for each in tilesets)
    index.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


def build_pictures() -> None:
    for name, picture in backdrops():
        PALETTE.save(picture, ASSETS / "backdrops" / f"{name}.png")
    parts, sprites = PixelGrids(SOURCE / "title", PALETTE), PixelGrids(SOURCE / "pixels", PALETTE)
    PALETTE.save(logo(parts), ASSETS / "pictures" / "logo.png")
    valleys = {
        "opening_lit": (True, False),
        "opening_dark": (False, False),
        "title": (False, True),
        "beacon": (True, True),
        "ending": (True, True),
    }
    for name, (lit, lantern) in valleys.items():
        valley = title_backdrop(parts, sprites, lit=lit, lantern=lantern, dawn=name == "ending")
        PALETTE.save(valley, ASSETS / "pictures" / f"{name}.png")


def build_levels(
    force: Sequence[str] = (), sketches: Path = SOURCE / "levels", folder: Path = ASSETS / "levels", art: str = ".."
) -> dict[str, Sketch]:
    """`art` is the way from `folder` to the folder that holds the tiles and backdrops."""
    scenery = read_scenery(SOURCE / "scenery.toml")
    index = json.loads(TILE_INDEX.read_bytes()) | json.loads(LANDMARK_INDEX.read_bytes())
    paths = {path.stem: path for path in sorted(sketches.glob("*.toml")) if path.name != LEGEND_FILE}
    for name in force:
        if name not in paths:
            raise StepladderError(f'no sketch is called "{name}"{did_you_mean(name, paths)}')
    read = {name: read_sketch(path, scenery) for name, path in paths.items()}
    for name, sketch in read.items():
        text = map_text(sketch, scenery, index, art, folder / f"{name}.tmx")
        if not write_unless_edited(folder / f"{name}.tmx", text, force=name in force):
            print(f"{name}.tmx was edited, so it is kept. To replace it from its sketch, add --force {name}")
    return read


def build_story(force: Sequence[str] = (), folder: Path = ASSETS / "story") -> None:
    rooms = build_levels(force, STORY_SKETCHES, folder / "levels", "../..")
    write_world(rooms, PALETTE, folder)


def build_sound() -> None:
    try:
        from synth.ogg_export import export_changed
    except ModuleNotFoundError as error:
        raise StepladderError(f'rebuilding the sound needs {error.name}: pip install -e ".[assets]"') from None
    export_changed(SOURCE / "sound", ASSETS)


def main() -> int:
    def force(step: str) -> list[str]:
        """The names to force, less those of the other step's sketches."""
        other = STORY_SKETCHES if step == "levels" else SOURCE / "levels"
        return [name for name in arguments.force if not (other / f"{name}.toml").exists()]

    steps: dict[str, Callable[[], object]] = {
        "stock": build_stock,
        "templates": build_templates,
        "sprites": build_sprites,
        "tiles": build_tiles,
        "landmarks": build_landmarks,
        "pictures": build_pictures,
        "levels": lambda: build_levels(force("levels")),
        "story": lambda: build_story(force("story")),
        "sound": build_sound,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(steps)}; all by default")
    parser.add_argument("--force", action="append", default=[], metavar="LEVEL", help="replace an edited map")
    arguments = parser.parse_args()
    for name in arguments.steps:
        if name not in steps:
            parser.error(f'unknown step "{name}"{did_you_mean(name, steps)}')
    try:
        for name, step in steps.items():
            if name in arguments.steps or not arguments.steps:
                step()
    except (StepladderError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
