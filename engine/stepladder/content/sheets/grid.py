"""Sheets described in TOML: one image cut into a grid, or a list of loose images."""

import re
from pathlib import Path

from stepladder.components.clips import Clip
from stepladder.content.files import check_version, find_file, locate, read_toml
from stepladder.content.images import IMAGE_SUFFIXES, ImageFile
from stepladder.content.limits import MAX_TILES
from stepladder.content.record import Record, shown
from stepladder.content.sheets.sheet import Frame, Sheet
from stepladder.content.sources import Sources
from stepladder.core.errors import StepladderError

VERSION = 1

_RANGE = re.compile(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?")


def read_grid_sheet(path: Path) -> Sheet:
    table = read_toml(path)
    check_version(table, VERSION, path)
    record, sources = Record(table, path), Sources(path)
    if "images" in record:
        record.allow_only("version", "images", "clips")
        frames = [whole_frame(ImageFile(file), sources) for file in _loose_images(record, sources)]
    else:
        record.allow_only("version", "image", "images", "frame_size", "margin", "spacing", "clips")
        frames = _grid_frames(record, sources)
    clips, described = {}, record.child("clips")
    for name in described.data:
        with sources.problems.collecting():
            clips[name] = _clip(Record(described.data[name], path, f"clips.{name}"), len(frames))
    sources.problems.raise_if_any()
    return Sheet(frames=tuple(frames), clips=clips, files=tuple(sources.files))


def whole_frame(image: ImageFile, sources: Sources) -> Frame:
    width, height = sources.size(image)
    return Frame(image, (0, 0, width, height), width, height)


def _loose_images(record: Record, sources: Sources) -> list[Path]:
    files: list[Path] = []
    names = record.data["images"]
    for name in [names] if isinstance(names, str) else record.items("images"):
        if not isinstance(name, str):
            raise record.error(f'"images" should list file names, not {shown(name)}')
        files += _matches(record, name, sources) if "*" in name else [sources.find(record, name, "image")]
    if not files:
        raise record.wrong("images", "a list of at least one file")
    return files


def _matches(record: Record, pattern: str, sources: Sources) -> list[Path]:
    """The images that fit a name with a `*`, with their numbers in order: walk2 comes before walk10."""
    folder_name, _, stem = pattern.replace("\\", "/").rpartition("/")
    folder = locate(folder_name, record.file.parent)
    fits = re.compile(".*".join(map(re.escape, stem.split("*"))), re.IGNORECASE).fullmatch
    entries = folder.iterdir() if folder.is_dir() else ()
    found = [entry for entry in entries if fits(entry.name) and entry.suffix.lower() in IMAGE_SUFFIXES]
    if not found:
        raise record.error(f'no image fits "{pattern}"')
    found.sort(key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(12), file.name.casefold()))
    sources.files.update(dict.fromkeys(found))
    return found


def _grid_frames(record: Record, sources: Sources) -> list[Frame]:
    stem = record.file.stem
    beside = next((stem + end for end in IMAGE_SUFFIXES if find_file(stem + end, record.file.parent)), f"{stem}.png")
    image = ImageFile(sources.find(record, record.text("image", beside), "image"))
    image_width, image_height = sources.size(image)
    size = record.pair("frame_size")
    if not all(side >= 1 and side.is_integer() for side in size):
        raise record.wrong("frame_size", "a width and a height in whole pixels")
    width, height = map(int, size)
    margin, spacing = record.integer("margin", 0, least=0), record.integer("spacing", 0, least=0)
    lefts = range(margin, image_width - width + 1, width + spacing)
    tops = range(margin, image_height - height + 1, height + spacing)
    if not 0 < len(lefts) * len(tops) <= MAX_TILES:
        cut = f"{width}x{height} frames cut the {image_width}x{image_height} image into {len(lefts) * len(tops):,}"
        raise record.error(f"{cut}; a sheet has from 1 to {MAX_TILES:,}")
    return [Frame(image, (left, top, width, height), width, height) for top in tops for left in lefts]


def _clip(record: Record, frame_count: int) -> Clip:
    record.allow_only("frames", "duration", "mode", "events")
    frames = _frame_numbers(record, frame_count)
    if isinstance(record.data.get("duration"), list):
        durations = [
            Record({"duration": each}, record.file, record.place).number("duration")
            for each in record.items("duration")
        ]
    else:
        durations = [record.number("duration", 0.1)] * len(frames)
    events = record.child("events")
    for step in events.data:
        if not (step.isdecimal() and len(step) < 10):
            raise events.error(f'"{step}" should be a step of the clip, from 0, as in events = {{ 1 = "step" }}')
    names = {int(step): events.text(step) for step in events.data}
    mode = record.choice("mode", ("loop", "once", "pingpong"), "loop")
    try:
        return Clip(frames, tuple(durations), mode, names)  # type: ignore[arg-type]
    except StepladderError as error:
        raise record.error(str(error)) from None


def _frame_numbers(record: Record, frame_count: int) -> tuple[int, ...]:
    """Frames from a list, or from text such as "0-3, 5"."""
    written = record.data.get("frames")
    numbers: list[int] = []
    for item in written if isinstance(written, list) else str(written).split(","):
        match = _RANGE.fullmatch(str(item))
        if not match:
            raise record.wrong("frames", 'frame numbers, such as [0, 1, 2] or "0-2"')
        first, last = int(match[1]), int(match[2] or match[1])
        if max(first, last) >= frame_count:
            raise record.error(f"there is no frame {max(first, last)}; the sheet's are 0 to {frame_count - 1}")
        numbers += range(first, last + 1) if first <= last else range(first, last - 1, -1)
        if len(numbers) > MAX_TILES:
            raise record.error(f"a clip has at most {MAX_TILES:,} frames")
    return tuple(numbers)
