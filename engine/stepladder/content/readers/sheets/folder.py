"""Reads a folder of images as a sheet, with a clip for each folder inside it: player/run/0.png.

Files count in natural order, so 2.png comes before 10.png. Images in the top folder become clips by their names, as in
an atlas. An animated image or an Aseprite file in the folder is a clip with its own timing.
"""

import os
from dataclasses import replace
from pathlib import Path

from stepladder.components.clips import Clip
from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.paths import listing
from stepladder.content.images.image_file import IMAGE_SUFFIXES
from stepladder.content.readers.sheets.frame_names import natural_order, split_number, without_suffix
from stepladder.content.readers.sheets.image_sheet import read_image_sheet
from stepladder.content.readers.sheets.regions import check_frame_count
from stepladder.content.readers.sheets.sheet import Frame, Sheet
from stepladder.content.readers.table import Table
from stepladder.core.errors import ContentError

MAX_ENTRIES = 10_000  # files and folders
MAX_DEPTH = 8


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on an over-long name)


def read_folder(root: Path) -> Sheet:
    folders, images = _contents(root)
    if not images:
        raise ContentError(root, "", "this folder has no images; a sheet's folder holds files such as run/0.png")
    frames: list[Frame] = []
    stills: dict[str, list[int]] = {}
    clips: dict[str, Clip] = {}
    errors = ErrorList()
    for path in images:
        with errors.collecting():
            sheet, first, name = read_image_sheet(path), len(frames), path.relative_to(root)
            frames += [replace(frame, name=name.as_posix()) for frame in sheet.frames]
            check_frame_count(len(frames), Table({}, root))
            if not sheet.clips:
                stills.setdefault("_".join(name.parent.parts) or split_number(path.name)[0], []).append(first)
            for tag, clip in sheet.clips.items():  # an animated image or an Aseprite file has its own timing
                parts = (*name.parent.parts, without_suffix(path.name), *[tag] * (tag != "default"))
                clips["_".join(parts)] = replace(clip, frames=tuple(first + number for number in clip.frames))
    errors.raise_if_any()
    clips |= {name: Clip(tuple(numbers)) for name, numbers in stills.items()}
    in_order = dict(sorted(clips.items(), key=lambda item: min(item[1].frames)))
    return Sheet(frames=tuple(frames), clips=in_order, files=(*folders, *images))


def _contents(root: Path) -> tuple[list[Path], list[Path]]:
    """The folders, starting with `root`, and the images, in natural order. Hidden ones are left out."""
    folders, images, entries = [root], [], 0
    for folder in folders:
        if len(folder.parts) - len(root.parts) > MAX_DEPTH:
            raise ContentError(root, "", f"its folders are nested more than {MAX_DEPTH} deep, which is the limit")
        names = [name for name in listing(folder) if not name.startswith(".") and name != "__MACOSX"]
        if (entries := entries + len(names)) > MAX_ENTRIES:
            raise ContentError(root, "", f"it holds more than {MAX_ENTRIES:,} files and folders, which is the limit")
        for name in sorted(names, key=lambda name: natural_order(without_suffix(name))):
            if is_folder(folder / name):
                folders.append(folder / name)
            elif name.lower().endswith(IMAGE_SUFFIXES):
                images.append(folder / name)
    return folders, images
