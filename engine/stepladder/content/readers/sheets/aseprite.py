"""Reads a sprite sheet from an .aseprite file, or from the JSON that Aseprite and TexturePacker export.

TexturePacker's may be a hash, an array, or Phaser's list of `textures`, and may have several pages and PixiJS's
`animations`. All its frames are also the clip `default`. If the image is no longer at its saved path, the file of that
name beside the JSON is used.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from stepladder.components.clips import Clip
from stepladder.components.slices import SliceKey, SpriteSlice
from stepladder.content.files.read import read_json
from stepladder.content.images.aseprite_file import ASEPRITE_SUFFIXES, open_aseprite
from stepladder.content.images.image_file import ImageFile, Rect
from stepladder.content.readers.context import ReadContext
from stepladder.content.readers.sheets.frame_names import clips_from_names, natural_order, split_number
from stepladder.content.readers.sheets.parts import renumbered
from stepladder.content.readers.sheets.regions import Region, checked_frames, page_image, pivots
from stepladder.content.readers.sheets.sheet import Frame, Sheet
from stepladder.content.readers.sheets.tags import clips_from_tags
from stepladder.content.readers.table import Table


def read_aseprite_file(path: Path) -> Sheet:
    file = open_aseprite(path)
    width, height = file.size
    numbers = range(len(file.durations))
    frames = tuple(Frame(ImageFile(path, frame=number), (0, 0, width, height), width, height) for number in numbers)
    seconds = [_seconds(duration) for duration in file.durations]
    clips, _ = clips_from_tags(Table({"frameTags": list(file.tags)}, path), [""] * len(frames), seconds)
    slices = _slices([Table(each, path) for each in file.slices], frames)
    return Sheet(frames=frames, clips=clips, slices=slices, files=(path,))


def read_aseprite_export(path: Path) -> Sheet:
    document, context = Table(read_json(path), path), ReadContext(path)
    meta = document.child("meta")
    pages = document.children("textures")  # Phaser's layout has a list of frames for each image
    regions: list[Region] = []
    for page in pages or [document]:
        if entries := _entries(page):
            holder = page if pages else meta
            image = page_image(holder, holder.text("image", ""), context, is_only_page=len(pages) < 2)
            first = len(regions)
            regions += [_region(each.at(f"frame {n}"), name, image) for n, (name, each) in enumerate(entries, first)]
    if not regions:
        raise document.error("it has no frames; a sheet in JSON should be Aseprite's or TexturePacker's export")
    frames = checked_frames(regions, context)
    seconds = [_seconds(region.table.number("duration", 100)) for region in regions]
    clips, sources = clips_from_tags(meta, [frame.name for frame in frames], seconds)
    is_aseprites = "duration" in regions[0].table or frames[0].name.endswith(ASEPRITE_SUFFIXES)
    if not (meta.items("frameTags") or (is_aseprites and "texturepacker" not in meta.text("app", ""))):
        clips |= clips_from_names(frames) if all(frame.name for frame in frames) else {}
        if isinstance(document.data.get("animations"), dict):
            clips |= _listed_clips(document.child("animations"), frames)
    slices = {name: renumbered(each, sources) for name, each in _slices(meta.children("slices"), frames).items()}
    return Sheet(frames=frames, clips=clips, slices=slices or pivots(regions), files=tuple(context.files))


def _entries(page: Table) -> list[tuple[str, Table]]:
    """Each frame's name and table, from a hash or an array."""
    if isinstance(stored := page.data.get("frames"), dict):
        names = list(stored)
        if all(name.endswith(ASEPRITE_SUFFIXES) for name in names) and len({split_number(n)[0] for n in names}) == 1:
            names.sort(key=natural_order)  # a formatter that sorts keys puts "hero 10" before "hero 2"
        return [(name, page.child("frames").child(name)) for name in names]
    return [(entry.text("filename", ""), entry) for entry in page.children("frames")]


def _listed_clips(animations: Table, frames: Sequence[Frame]) -> dict[str, Clip]:
    """TexturePacker's export for PixiJS lists each animation's frames by name."""
    numbers = {frame.name: number for number, frame in enumerate(frames)}
    found = {name: [numbers[n] for n in map(str, animations.items(name)) if n in numbers] for name in animations.data}
    return {name: Clip(tuple(each)) for name, each in found.items() if each}


def _seconds(milliseconds: float) -> float:
    return max(milliseconds, 1) / 1000


def _region(entry: Table, name: str, image: ImageFile) -> Region:
    box, trim, whole = entry.child("frame"), entry.child("spriteSourceSize"), entry.child("sourceSize")
    left, top, width, height = (box.integer(key, least=0) for key in "xywh")
    padding = width - trim.integer("w", width)  # Aseprite counts its inner padding in the frame alone
    if 0 < padding == height - trim.integer("h", height) and not padding % 2 and padding <= min(width, height):
        left, top, width, height = left + padding // 2, top + padding // 2, width - padding, height - padding
    rotated = entry.flag("rotated")
    rect = (left, top, height, width) if rotated else (left, top, width, height)
    x, y = trim.integer("x", 0), trim.integer("y", 0)
    size = max(whole.integer("w", 0), x + width, 1), max(whole.integer("h", 0), y + height, 1)
    # TexturePacker's JSON has the same layout, and may add a pivot, as a share of the size, and a panel's middle.
    pivot = _numbers(entry, "pivot", "xy") or _numbers(entry, "anchor", "xy")
    center = _numbers(entry, "scale9Borders", "xywh")
    middle = (int(center[0]), int(center[1]), int(center[2]), int(center[3])) if center else None
    frame = Frame(image, rect, *size, trim=(x, y), rotation=90 * rotated, name=name, center=middle)
    return Region(entry, frame, (pivot[0] * size[0], pivot[1] * size[1]) if pivot else None)


def _numbers(entry: Table, key: str, names: str) -> list[float]:
    stored = entry.data.get(key)
    complete = isinstance(stored, dict) and all(name in stored for name in names)
    return [entry.child(key).number(name) for name in names] if complete else []


def _slices(tables: list[Table], frames: Sequence[Frame]) -> dict[str, SpriteSlice]:
    """Of two slices with one name, the second is called "name 2"."""
    slices: dict[str, SpriteSlice] = {}
    seen: Counter[str] = Counter()
    for table in tables:
        name = table.text("name", "")
        seen[name] += 1
        keys = (_slice_key(key, frames) for key in table.at(f'slice "{name}"').children("keys"))
        unique = name if seen[name] == 1 else f"{name} {seen[name]}"
        slices.setdefault(unique, SpriteSlice(tuple(sorted(keys, key=lambda key: key.frame))))
    return slices


def _slice_key(key: Table, frames: Sequence[Frame]) -> SliceKey:
    number = key.integer("frame", 0)
    frame = frames[min(max(number, 0), len(frames) - 1)]
    pivot = (key.child("pivot").number("x"), key.child("pivot").number("y")) if "pivot" in key else None
    center = _rect(key.child("center")) if "center" in key else None
    return SliceKey(number, (frame.width, frame.height), *_rect(key.child("bounds")), pivot, center)


def _rect(table: Table) -> Rect:
    return table.integer("x"), table.integer("y"), max(table.integer("w"), 0), max(table.integer("h"), 0)
