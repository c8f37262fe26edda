"""Opens a sheet of any kind, by its suffix."""

from pathlib import Path

from stepladder.content.images import IMAGE_SUFFIXES, ImageFile, image_size
from stepladder.content.sheets.sheet import Frame, Sheet

# A description comes before the picture that it describes, which often has the same name.
SHEET_SUFFIXES = (".toml", ".json", ".aseprite", ".ase", *IMAGE_SUFFIXES)


def read_sheet(path: Path) -> Sheet:
    image = ImageFile(path)
    width, height = image_size(image)
    return Sheet(frames=(Frame(image, (0, 0, width, height), width, height),), files=(path,))
