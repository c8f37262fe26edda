"""Selects the part of a sheet that follows "#" in a name such as "ui#button", as a sheet of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from stepladder.components.clips import Clip
from stepladder.components.slices import SliceKey, SpriteSlice
from stepladder.content.files.size_limits import check_image_size
from stepladder.content.files.validation import unknown_name
from stepladder.content.readers.sheets.frame_names import SEPARATORS, clips_from_names, without_suffix
from stepladder.content.readers.sheets.sheet import Frame, Sheet
from stepladder.core.errors import ContentError


def part_of(sheet: Sheet, name: str) -> Sheet:
    """The frame called `name`; or else that slice, that clip, or every clip whose name begins with that word."""
    names = [frame.name for frame in sheet.frames]
    for known in (names, [without_suffix(each) for each in names]) if name else ():
        if name in known:
            return _subset(sheet, [known.index(name)], {})
    if name in sheet.slices:
        return _cropped(sheet, name)
    clips = {**(clips_from_names(sheet.frames) if all(names) else {}), **sheet.clips}
    if name in clips:
        chosen = {name: clips[name]}
    else:
        rests = ((key[len(name) :], clip) for key, clip in clips.items() if key.startswith(name))
        chosen = {rest[1:]: clip for rest, clip in rests if len(rest) > 1 and rest[0] in SEPARATORS}
    if not chosen:
        options = dict.fromkeys(filter(None, (*map(without_suffix, names), *sheet.slices, *clips)))
        raise ContentError(sheet.files[0], "", unknown_name("frame, slice or clip", name, options))
    return _subset(sheet, list(dict.fromkeys(number for clip in chosen.values() for number in clip.frames)), chosen)


def renumbered(whole: SpriteSlice, numbers: Sequence[int]) -> SpriteSlice:
    """A slice for a sheet whose frames had these numbers."""
    if list(numbers) == list(range(len(numbers))):
        return whole
    keys = (replace(whole.at(old) or SliceKey(0, (0, 0)), frame=new) for new, old in enumerate(numbers))
    return SpriteSlice(tuple(keys))


def _subset(sheet: Sheet, numbers: Sequence[int], clips: Mapping[str, Clip]) -> Sheet:
    """These frames, numbered from 0."""
    new = {old: number for number, old in enumerate(numbers)}
    return Sheet(
        frames=tuple(sheet.frames[number] for number in numbers),
        clips={name: replace(clip, frames=tuple(new[old] for old in clip.frames)) for name, clip in clips.items()},
        slices={name: renumbered(whole, numbers) for name, whole in sheet.slices.items()},
        files=sheet.files,
    )


def _cropped(sheet: Sheet, name: str) -> Sheet:
    """Every frame, cropped to a slice. A frame that lacks the slice is one clear pixel."""
    frames, keys = [], []
    for number, frame in enumerate(sheet.frames):
        if key := sheet.slices[name].at(number):
            trim = (frame.trim[0] - key.left, frame.trim[1] - key.top)
            check_image_size(key.width + abs(trim[0]), key.height + abs(trim[1]), sheet.files[0])
            frames.append(replace(frame, width=key.width, height=key.height, trim=trim, center=key.center))
            keys.append(replace(key, frame=number, frame_size=(key.width, key.height), left=0, top=0))
        else:
            frames.append(Frame(frame.image, (0, 0, 0, 0), 1, 1))
            keys.append(SliceKey(number, (1, 1)))
    return Sheet(frames=tuple(frames), clips=sheet.clips, slices={name: SpriteSlice(tuple(keys))}, files=sheet.files)
