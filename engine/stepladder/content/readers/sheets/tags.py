"""Converts Aseprite's tags to animation clips.

A tag with a repeat count plays that many times and stops, and each direction of a ping-pong counts as one play.
"""

from collections.abc import Sequence

from stepladder.components.clips import Clip
from stepladder.content.files.size_limits import MAX_TILES
from stepladder.content.images.aseprite_file import DIRECTIONS
from stepladder.content.readers.sheets.tag_frames import locate_tags
from stepladder.content.readers.table import Table


def clips_from_tags(meta: Table, names: Sequence[str], seconds: Sequence[float]) -> tuple[dict[str, Clip], list[int]]:
    """Make a clip for each of `meta`'s tags. With none, all frames form the clip "default".

    `names` are the frames' names. Also returns the number that each frame has in its sprite.
    """
    tags = [tag.at(f'tag "{tag.text("name")}"') for tag in meta.children("frameTags")]
    located, sources = locate_tags(tags, names, meta)
    clips: dict[str, Clip] = {}
    for tag, sprite, frames in located:
        name = tag.text("name")
        clips.setdefault(f"{sprite}/{name}" if name in clips and sprite else name, _clip(tag, frames, seconds))
    if not clips and len(seconds) > 1:
        clips["default"] = Clip(tuple(range(len(seconds))), tuple(seconds))
    return clips, sources


def _clip(tag: Table, frames: list[int], seconds: Sequence[float]) -> Clip:
    direction, plays = tag.choice("direction", DIRECTIONS, "forward"), tag.integer("repeat", 0, least=0)
    if direction.endswith("reverse"):
        frames.reverse()
    is_pingpong = direction.startswith("pingpong") and len(frames) > 1
    if plays * len(frames) > MAX_TILES:
        raise tag.error(f"it repeats for {plays * len(frames):,} frames, and the limit is {MAX_TILES:,}")
    steps = list(frames)
    for _ in range(1, plays):
        if is_pingpong:  # each direction counts as one repeat, and the end frame is not shown twice
            frames.reverse()
        steps += frames[is_pingpong:]
    durations = tuple(seconds[frame] for frame in steps)
    return Clip(tuple(steps), durations, "once" if plays else "pingpong" if is_pingpong else "loop")
