"""Says where each data file goes in a standalone build: the game's, the stock art and the licences."""

import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from stepladder.cli.contents.choose import Contents
from stepladder.cli.contents.entry_point import EntryPoint
from stepladder.cli.contents.kinds import text_of
from stepladder.cli.contents.output_folder import CONTENTS_FOLDER
from stepladder.cli.contents.walk import walk
from stepladder.content.files.paths import RESOURCES, locate
from stepladder.content.files.stock import STOCK


def collect_data_files(entry: EntryPoint, contents: Contents) -> dict[Path, Path]:
    """Map each path in the build to its source file."""
    files = {destination_of(file, entry): file for file in contents.files}
    if contents.resources or any(RESOURCES in text_of(file) for file in (*contents.imports.modules, *contents.files)):
        arcade = locate(RESOURCES + "images").parent.resolve()
        files |= {
            Path(CONTENTS_FOLDER, "arcade/resources/assets", file.relative_to(arcade)): file for file in walk(arcade)
        }
    files |= {Path(CONTENTS_FOLDER, "stepladder/stock", file.relative_to(STOCK)): file for file in walk(STOCK)}
    return files | dict(_licences())


def destination_of(path: Path, entry: EntryPoint) -> Path:
    """Each file keeps its position relative to the code, so that a path made from `__file__` still finds it."""
    if package := entry.library_of(path):
        return CONTENTS_FOLDER / path.relative_to(package.parent)
    if path.is_relative_to(entry.root):
        return CONTENTS_FOLDER / path.relative_to(entry.root)
    return entry.place_of(path)


def _licences() -> Iterator[tuple[Path, Path]]:
    """Yield (destination, source) for the licences of the engine and all its dependencies, to ship with them."""
    names = ["stepladder", "arcade"]
    for name in names:
        try:
            package = metadata.distribution(name)
        except metadata.PackageNotFoundError:  # needed only on another platform
            continue
        yield from licence_files(name)
        for requirement in package.requires or ():
            needed = re.split(r"[^\w.-]", requirement)[0].lower().replace("_", "-")
            if "extra" not in requirement.partition(";")[2] and needed not in names:
                names.append(needed)


def licence_files(name: str) -> Iterator[tuple[Path, Path]]:
    """Yield (destination, source) for the licences of one installed package."""
    package = metadata.distribution(name)
    dist_info = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    licences = [file for file in dist_info if re.match("licen[cs]e|copying|notice", file.name, re.IGNORECASE)]
    for file in licences or [file for file in dist_info if file.name == "METADATA"]:  # Arcade's is in METADATA
        yield Path("licences", name, file.name), Path(str(file.locate()))
