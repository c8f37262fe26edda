"""Aseprite's JSON export. Its tags become clips."""

import re
from itertools import groupby
from pathlib import Path

from stepladder.components.clips import Clip
from stepladder.content.files import find_file, read_json
from stepladder.content.images import ImageFile, check_image_size
from stepladder.content.limits import MAX_TILES
from stepladder.content.record import Record
from stepladder.content.sheets.sheet import Frame, Sheet
from stepladder.content.sources import Sources, base_name

UNTAGGED = "default"
"""The one clip of a sheet that has no tags."""

_DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
_FRAME_NUMBER = re.compile(r"[\s_:.\-]*\d*(\.(aseprite|ase|png))?$", re.IGNORECASE)

_Run = tuple[str, range]  # neighbouring frames whose names differ only in their number


def read_aseprite_sheet(path: Path) -> Sheet:
    document, sources = Record(read_json(path), path), Sources(path)
    named = _named_frames(document)
    meta = document.child("meta")
    image = _image_of(meta, sources)
    frames = tuple(_frame(record, image, sources) for _, record in named)
    seconds = [max(record.number("duration", 100), 1) / 1000 for _, record in named]
    tags = [tag.at(f'tag "{tag.text("name")}"') for tag in meta.children("frameTags")]
    clips = {} if tags else {UNTAGGED: Clip(tuple(range(len(frames))), tuple(seconds))}
    for tag, start in zip(tags, _starts(tags, _runs([name for name, _ in named])), strict=True):
        with sources.problems.collecting():
            name = wanted = tag.text("name")
            copies = 1
            while name in clips:
                copies += 1
                name = f"{wanted} {copies}"
            clips[name] = _clip(tag, start, seconds)
    sources.problems.raise_if_any()
    return Sheet(frames=frames, clips=clips, files=tuple(sources.files))


def _named_frames(document: Record) -> list[tuple[str, Record]]:
    stored = document.data.get("frames")
    if not stored or not isinstance(stored, dict | list):
        raise document.error('it has no "frames", so it is not a sheet that Aseprite exported')
    if len(stored) > MAX_TILES:
        raise document.error(f"it has {len(stored):,} frames, and the limit is {MAX_TILES:,}")
    if isinstance(stored, list):
        return [(record.text("filename", ""), record) for record in document.children("frames")]
    return [(name, Record(item, document.file, f'frame "{name}"')) for name, item in stored.items()]


def _image_of(meta: Record, sources: Sources) -> ImageFile:
    """The saved path is often that of the artist's computer, so the picture is looked for beside the sheet too."""
    beside = f"{meta.file.stem}.png"
    saved = meta.text("image", beside)
    name = next((each for each in (saved, base_name(saved), beside) if find_file(each, meta.file.parent)), saved)
    return ImageFile(sources.find(meta, name, "image"))


def _frame(record: Record, image: ImageFile, sources: Sources) -> Frame:
    box, inside, whole = record.child("frame"), record.child("spriteSourceSize"), record.child("sourceSize")
    left, top, width, height = (box.integer(key, least=0) for key in "xywh")
    rotated = record.flag("rotated")
    rect = (left, top, height, width) if rotated else (left, top, width, height)
    image_width, image_height = sources.size(image)
    if left + rect[2] > image_width or top + rect[3] > image_height:
        raise record.error(f"it lies outside the {image_width}x{image_height} image; export both files again")
    # Inner padding makes the stored box larger than its pixels, by the same amount on each side.
    pad_x, pad_y = (width - inside.integer("w", width)) // 2, (height - inside.integer("h", height)) // 2
    trim = (inside.integer("x", 0) - pad_x, inside.integer("y", 0) - pad_y)
    size = (whole.integer("w", max(width, 1), least=1), whole.integer("h", max(height, 1), least=1))
    check_image_size(size[0] + abs(trim[0]), size[1] + abs(trim[1]), record.file)
    return Frame(image, rect, *size, trim=trim, rotated=rotated)


def _runs(names: list[str]) -> list[_Run]:
    runs: list[_Run] = []
    start = 0
    for stem, group in groupby(_FRAME_NUMBER.sub("", name[-200:], count=1) for name in names):
        count = len(list(group))
        runs.append((stem, range(start, start + count)))
        start += count
    return runs


def _starts(tags: list[Record], runs: list[_Run]) -> list[int]:
    """Where each tag's own sprite starts. In a sheet of several sprites, every sprite counts its frames from 0."""
    starts = [_start_by_name(tag, runs) for tag in tags]
    if any(start is not None for start in starts) or len(runs) == 1:
        known = 0
        return [known := known if start is None else start for start in starts]
    # Nothing names the tags' sprites. Tags are listed sprite by sprite, each sprite's in order of first frame.
    guessed: list[int] = []
    sprite, last = 0, (-1, 0)
    for tag in tags:
        span = (tag.integer("from"), -tag.integer("to"))
        sprite += span[0] <= last[0] and (span[0] < last[0] or len(runs[sprite][1]) - 1 == -last[1])
        while sprite < len(runs) and -span[1] >= len(runs[sprite][1]):
            sprite += 1
        if sprite >= len(runs):
            return [0] * len(tags)
        guessed.append(runs[sprite][1].start)
        last = span
    return guessed


def _start_by_name(tag: Record, runs: list[_Run]) -> int | None:
    name, first = tag.text("name"), tag.integer("from", least=0)
    length = tag.integer("to", least=0) - first + 1
    if len(runs) == 1 or not name:
        return None
    for stem, frames in runs:
        if len(frames) == length and stem.endswith(name) and not stem.removesuffix(name)[-1:].isalnum():
            return frames.start - first
    for stem, frames in runs:
        if stem and name.startswith(stem) and not name.removeprefix(stem)[:1].isalnum() and name != stem:
            return frames.start
    return None


def _clip(tag: Record, start: int, seconds: list[float]) -> Clip:
    first, last = start + tag.integer("from", least=0), start + tag.integer("to", least=0)
    if not 0 <= first <= last < len(seconds):
        raise tag.error(f"it runs from frame {first} to {last}, and the sheet's are 0 to {len(seconds) - 1}")
    direction, plays = tag.choice("direction", _DIRECTIONS, "forward"), tag.integer("repeat", 0, least=0)
    leg = list(range(first, last + 1))
    if direction.endswith("reverse"):
        leg.reverse()
    if plays * len(leg) > MAX_TILES:
        raise tag.error(f"its repeats make {plays * len(leg):,} frames, and the limit is {MAX_TILES:,}")
    back_and_forth = direction.startswith("pingpong")
    frames = leg.copy()
    for _ in range(plays - 1):  # each leg of a ping-pong is one play
        if back_and_forth:
            leg.reverse()
        frames += leg[back_and_forth and len(leg) > 1 :]
    durations = tuple(seconds[frame] for frame in frames)
    return Clip(tuple(frames), durations, "once" if plays else "pingpong" if back_and_forth else "loop")
