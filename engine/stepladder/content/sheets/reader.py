"""Opens a sheet of any kind, by its suffix."""

from pathlib import Path

from stepladder.content.images import IMAGE_SUFFIXES, ImageFile
from stepladder.content.sheets.aseprite import read_aseprite_sheet
from stepladder.content.sheets.grid import read_grid_sheet, whole_frame
from stepladder.content.sheets.sheet import Sheet
from stepladder.content.sources import Sources

# A description comes before the picture that it describes, which often has the same name.
SHEET_SUFFIXES = (".toml", ".json", *IMAGE_SUFFIXES)


def read_sheet(path: Path) -> Sheet:
    if path.suffix.lower() == ".toml":
        return read_grid_sheet(path)
    if path.suffix.lower() == ".json":
        return read_aseprite_sheet(path)
    return Sheet(frames=(whole_frame(ImageFile(path), Sources(path)),), files=(path,))
