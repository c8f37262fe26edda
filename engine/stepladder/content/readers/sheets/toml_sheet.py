"""Reads a sprite sheet defined in TOML. Its frames come from a grid, a list of images or another sheet."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from stepladder.components.clips import Clip
from stepladder.content.files.error_list import ContentErrors, each_error
from stepladder.content.files.paths import find_file, listing, locate, similar_file
from stepladder.content.files.read import check_version, read_toml
from stepladder.content.files.size_limits import MAX_TILES
from stepladder.content.files.validation import wrong_type
from stepladder.content.images.image_file import IMAGE_SUFFIXES, ImageFile
from stepladder.content.readers.context import ReadContext, base_name
from stepladder.content.readers.sheets.aseprite import read_aseprite_export, read_aseprite_file
from stepladder.content.readers.sheets.folder import is_folder, read_folder
from stepladder.content.readers.sheets.frame_names import clips_from_names, natural_order
from stepladder.content.readers.sheets.image_sheet import read_image_sheet
from stepladder.content.readers.sheets.libgdx_atlas import read_libgdx_atlas
from stepladder.content.readers.sheets.sheet import Frame, Sheet
from stepladder.content.readers.sheets.xml_atlas import read_xml_atlas
from stepladder.content.readers.table import Table
from stepladder.core.errors import ContentError, StepladderError

_VERSION = 1
_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:[-\u2013]\s*(\d{1,9})\s*)?")
_GRID_KEYS = ("image", "frame_size", "margin", "spacing")
_SOURCE_KEYS = ("aseprite", "atlas", "folder", "animation", "images")


def read_toml_sheet(path: Path) -> Sheet:
    table = read_toml(path)
    check_version(table, _VERSION, path)
    document, context = Table(table, path), ReadContext(path)
    document.allow_only("version", *_GRID_KEYS, *_SOURCE_KEYS, "clips")
    frame_keys = [key for key in (*_SOURCE_KEYS, *_GRID_KEYS) if key in document]
    if len(frame_keys) > 1 and frame_keys[0] not in _GRID_KEYS:
        raise document.error(f'"{frame_keys[0]}" and "{frame_keys[1]}" are two ways to give the frames; keep one')
    tables = document.child("clips").data
    clips_have_images = any(isinstance(each, dict) and "images" in each for each in tables.values())
    base = Sheet(frames=()) if clips_have_images and not frame_keys else _base_sheet(document, context)
    context.files.update(dict.fromkeys(base.files))
    frames, clips = list(base.frames), dict(base.clips)
    for name in tables:
        with context.errors.collecting():
            clip = Table(tables[name], path, f"clips.{name}")
            clip.allow_only("frames", "images", "duration", "mode", "events")
            if "images" in clip:
                if "frames" in clip:
                    raise clip.error('"frames" and "images" are two ways to give the frames; keep one')
                first = len(frames)
                frames += _frames_from_images(clip, context)
                clips[name] = Clip(tuple(range(first, len(frames))))
            clips[name] = _clip(clip, clips.get(name), len(frames))
    try:
        context.errors.raise_if_any()
    except ContentError as error:
        if frame_keys == ["frame_size"] and error.cause.startswith("there is no frame"):
            raise _with_whole_picture_hint(error, frames[0]) from None
        raise
    return replace(base, frames=tuple(frames), clips=clips, files=tuple(context.files))


def _with_whole_picture_hint(error: ContentError, frame: Frame) -> ContentError:
    """A picture that was saved over a sheet's has too few frames for its clips."""
    first, *rest = each_error(error)
    fix = f'name it with its suffix, as in Sprite = {{ image = "{frame.image.path.parent.name}/{frame.image.path.name}"'
    hint = f". If {frame.image.path.name} is one whole picture, {fix}, fit = {max(frame.width, frame.height)} }}"
    first = ContentError(first.file, first.place, first.cause + hint)
    return ContentErrors([first, *rest]) if rest else first


def _base_sheet(document: Table, context: ReadContext) -> Sheet:
    """The frames, and any clips and slices that come with them."""
    if "aseprite" in document:
        source = context.find(document, document.text("aseprite"), "Aseprite file")
        return read_aseprite_export(source) if source.suffix.lower() == ".json" else read_aseprite_file(source)
    if "atlas" in document:
        source = context.find(document, document.text("atlas"), "atlas")
        if source.suffix.lower() == ".json":
            sheet = read_aseprite_export(source)
            return replace(sheet, clips={**clips_from_names(sheet.frames), **sheet.clips})
        return read_xml_atlas(source) if source.suffix.lower() == ".xml" else read_libgdx_atlas(source)
    if "folder" in document:
        folder = locate(document.text("folder"), document.file.parent)
        if not is_folder(folder):
            raise document.error(f'the folder "{document.text("folder")}" is missing{similar_file(folder)}')
        return read_folder(folder)
    if "animation" in document:
        return read_image_sheet(context.find(document, document.text("animation"), "animated image"))
    frames = _frames_from_images(document, context) if "images" in document else _grid_frames(document, context)
    return Sheet(frames=tuple(frames))


def _grid_frames(document: Table, context: ReadContext) -> list[Frame]:
    image = ImageFile(context.find(document, document.text("image", "") or _default_image_name(document.file), "image"))
    whole_width, whole_height = context.size(image)
    size = document.data.get("frame_size")
    size = size if isinstance(size, list) else [size, size]
    if len(size) != 2 or not all(type(side) is int and side > 0 for side in size):
        raise document.invalid("frame_size", "a width and a height in pixels, such as [16, 16]")
    width, height = size
    margin, spacing = document.integer("margin", 0, least=0), document.integer("spacing", 0, least=0)
    lefts = range(margin, whole_width - width + 1, width + spacing)
    tops = range(margin, whole_height - height + 1, height + spacing)
    if not (lefts and tops):
        raise document.error(f"the image is {whole_width}x{whole_height}, too small for one {width}x{height} frame")
    if len(lefts) * len(tops) > MAX_TILES:
        raise document.error(f"it has {len(lefts) * len(tops):,} frames, and the limit is {MAX_TILES:,}")
    return [Frame(image, (left, top, width, height), width, height) for top in tops for left in lefts]


def _default_image_name(path: Path) -> str:
    names = [path.stem + suffix for suffix in IMAGE_SUFFIXES]
    if found := next((name for name in names if find_file(name, path.parent)), None):
        return found
    others = ", ".join(f'"{key}"' for key in _SOURCE_KEYS)
    raise ContentError(path, "", f'the image "{names[0]}" is missing; name one with "image", or use one of {others}')


def _frames_from_images(document: Table, context: ReadContext) -> list[Frame]:
    stored = document.data["images"]
    patterns = [stored] if isinstance(stored, str) else document.items("images")
    if not patterns or not all(isinstance(pattern, str) for pattern in patterns):
        raise document.invalid("images", 'a list of file names, such as ["idle.png", "walk_*.png"]')
    frames = []
    table = document.at(f"{document.place}.images".lstrip("."))
    for pattern in patterns:
        with context.errors.collecting():
            for name in _glob_images(table, pattern) if "*" in pattern else [pattern]:
                image = ImageFile(context.find(table, name, "image"))
                width, height = context.size(image)
                frames.append(Frame(image, (0, 0, width, height), width, height, name=name))
    context.errors.raise_if_any()
    return frames


def _glob_images(table: Table, pattern: str) -> list[str]:
    """The images that match a pattern with `*`, in natural order: walk2 comes before walk10."""
    wanted = base_name(pattern)
    folder = pattern.removesuffix(wanted)
    wanted = wanted.lower().replace("[", "[[]")
    names = [name for name in listing(locate(folder, table.file.parent)) if not name.startswith(".")]
    names = [name for name in names if name.lower().endswith(IMAGE_SUFFIXES) and fnmatchcase(name.lower(), wanted)]
    if not names:
        raise table.error(f'no image matches "{pattern}"')
    names.sort(key=natural_order)
    return [folder + name for name in names]


def _clip(table: Table, tag: Clip | None, count: int) -> Clip:
    if tag and "frames" not in table:
        frames, durations, mode = tag.frames, tag.durations, tag.mode
    else:
        frames, durations, mode = _frame_numbers(table, count), 0.1, "loop"
    if isinstance(table.data.get("duration"), list):
        each = (Table({"duration": seconds}, table.file, table.place) for seconds in table.items("duration"))
        durations = tuple(entry.number("duration") for entry in each)
    elif "duration" in table:
        durations = table.number("duration")
    chosen: Any = table.choice("mode", ("loop", "once", "pingpong"), mode)
    try:
        return Clip(frames, durations, chosen, _events(table.child("events")))
    except ContentError:
        raise
    except StepladderError as error:
        raise table.error(str(error)) from None


def _frame_numbers(table: Table, count: int) -> tuple[int, ...]:
    stored = table.data.get("frames")
    numbers: list[int] = []
    for part in stored if isinstance(stored, list) and stored else str(stored).split(","):
        match = _RANGE.fullmatch(str(part))
        if not match:
            raise table.invalid("frames", 'frame numbers, such as [0, 1, 2] or "0-2"')
        first, last = int(match[1]), int(match[2] or match[1])
        if max(first, last) >= count:
            raise table.error(f"there is no frame {max(first, last)}; the sheet's frames are 0 to {count - 1}")
        numbers += range(first, last + 1) if first <= last else range(first, last - 1, -1)
        if len(numbers) > MAX_TILES:
            raise table.error(f"it has more than {MAX_TILES:,} frames, which is the limit")
    return tuple(numbers)


def _events(table: Table) -> Mapping[int, str]:
    for step in table.data:
        if not (step.isdecimal() and len(step) < 10):
            raise table.error(wrong_type('a step of the clip, as in { 1 = "footstep" }', step).cause)
    return {int(step): table.text(step) for step in table.data}
