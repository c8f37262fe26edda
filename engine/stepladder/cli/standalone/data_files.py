"""Chooses the data files that a build includes (assets, stock art and licences), and where each one goes."""

import os
import re
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from stepladder.cli.standalone.entry_point import EntryPoint
from stepladder.content.files.paths import RESOURCES, locate
from stepladder.content.files.stock import STOCK
from stepladder.core.errors import ContentError

CONTENTS_FOLDER = "_internal"
"""PyInstaller's contents directory. In a build, it takes the place of the game's import root."""

BUILD_MARKER = Path(CONTENTS_FOLDER, "stepladder-build.txt")
"""A file that marks a folder as a build, which the next build may replace."""

_CODE_SUFFIXES = (".py", ".pyw")
_DATA_SUFFIXES = (".toml", ".json", ".txt", ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".ldtk", ".replay")
_TEXT_SUFFIXES = (*_CODE_SUFFIXES, *_DATA_SUFFIXES)


def collect_data_files(entry: EntryPoint, paths: Iterable[Path]) -> dict[Path, Path]:
    """Map each path in the build to its source file. `paths` are the files and folders that the game needs.

    Each file keeps its position relative to the code, so that a path made from `__file__` still finds it.
    """
    arcade = locate(RESOURCES + "images").parent.resolve()
    wanted = [Path(os.path.normpath(path)) for path in paths]
    game_paths = [
        path for path in wanted if not any(path.resolve().is_relative_to(p) for p in (STOCK.resolve(), arcade))
    ]
    files = {}
    for path in [*game_paths, *[entry.path] * entry.is_package]:
        for file in walk(path):
            if file.suffix not in _CODE_SUFFIXES or file == path:
                files[_destination(file, entry)] = file
    code = [file for file in walk(entry.code_folder) if file.suffix in _CODE_SUFFIXES]
    if any(path.resolve().is_relative_to(arcade) for path in wanted) or _mentions_arcade_resources(
        [*code, *files.values()]
    ):
        files |= {
            Path(CONTENTS_FOLDER, "arcade/resources/assets", file.relative_to(arcade)): file for file in walk(arcade)
        }
    files |= {Path(CONTENTS_FOLDER, "stepladder/stock", file.relative_to(STOCK)): file for file in walk(STOCK)}
    return files | dict(_licences())


def walk(path: Path) -> Iterator[Path]:
    """Yield the files at or under a path, skipping hidden files, caches, virtual environments and earlier builds."""
    if path.is_file():
        yield path
    elif path.is_dir() and not (path / "pyvenv.cfg").exists() and not (path / BUILD_MARKER).exists():
        for child in sorted(path.iterdir()):
            loops = child.is_symlink() and path.resolve().is_relative_to(child.resolve())
            if not (child.name.startswith(".") or child.name == "__pycache__" or loops):
                yield from walk(child)


def path_in_library(file: Path, entry: EntryPoint) -> Path | None:
    """The path from its import root of a file in a package other than the game's, such as a plugin's art."""
    packages = [folder for folder in (file, *file.parents) if (folder / "__init__.py").is_file()]
    if not packages or packages[-1].parent == entry.root or entry.root.is_relative_to(packages[-1]):
        return None
    return file.relative_to(packages[-1].parent)


def _destination(file: Path, entry: EntryPoint) -> Path:
    if in_library := path_in_library(file, entry):
        return CONTENTS_FOLDER / in_library
    for folder, destination in ((entry.root, Path(CONTENTS_FOLDER)), (entry.root.parent, Path())):
        if file.is_relative_to(folder):
            return destination / file.relative_to(folder)
    raise ContentError(
        file, "", f"it is too far from the game's code to be taken along; move it into {entry.working_folder}"
    )


def _mentions_arcade_resources(files: Iterable[Path]) -> bool:
    """Whether any of these files mentions `:resources:`, so that Arcade's own art and sounds may be needed."""
    texts = (file.read_bytes().replace(b"\0", b"") for file in files if file.suffix.lower() in _TEXT_SUFFIXES)
    return any(RESOURCES.encode() in text for text in texts)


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
