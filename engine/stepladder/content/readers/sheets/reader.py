"""Picks the sprite sheet reader for a file by its suffix."""

from pathlib import Path

from stepladder.content.files.paths import find_file
from stepladder.content.images.aseprite_file import ASEPRITE_SUFFIXES
from stepladder.content.images.image_file import IMAGE_SUFFIXES
from stepladder.content.readers.sheets.aseprite import read_aseprite_export
from stepladder.content.readers.sheets.folder import is_folder, read_folder
from stepladder.content.readers.sheets.image_sheet import read_image_sheet
from stepladder.content.readers.sheets.libgdx_atlas import is_libgdx_atlas, read_libgdx_atlas
from stepladder.content.readers.sheets.sheet import Sheet
from stepladder.content.readers.sheets.toml_sheet import read_toml_sheet
from stepladder.content.readers.sheets.xml_atlas import is_xml_atlas, read_xml_atlas

# In search order: hero.toml or hero.json is preferred to the hero.png that it describes.
SHEET_SUFFIXES = tuple(dict.fromkeys((".toml", ".json", *ASEPRITE_SUFFIXES, *IMAGE_SUFFIXES, ".xml", ".atlas")))

_READERS = {
    ".toml": read_toml_sheet,
    ".json": read_aseprite_export,
    ".xml": read_xml_atlas,
    ".atlas": read_libgdx_atlas,
}


def read_sheet(path: Path, name: str = "") -> Sheet:
    """Read a file or a folder. If `name`, which found it, left out an image's suffix, an atlas beside it is read."""
    if is_folder(path):
        return read_folder(path)
    if path.name.lower().endswith(".atlas.txt"):  # as Spine exports for Unity
        return read_libgdx_atlas(path)
    suffix = path.suffix.lower()
    if suffix in _READERS:
        return _READERS[suffix](path)
    if name and not name.lower().endswith(suffix) and suffix not in ASEPRITE_SUFFIXES:
        # Other kinds of file have these suffixes too, and must not hide the image.
        for other, is_atlas in ((".xml", is_xml_atlas), (".atlas", is_libgdx_atlas)):
            if (atlas := find_file(path.stem + other, path.parent)) and is_atlas(atlas):
                return _READERS[other](atlas)
    return read_image_sheet(path)
