"""Reads one image file as a sheet: a single frame, or an animation with its timing.

An animation keeps the file's number of plays. As in browsers, a frame of 0.01 seconds or less lasts 0.1. As a tileset,
or as a TOML sheet's `image` or `images`, it is a still image.
"""

from pathlib import Path

from stepladder.components.clips import Clip
from stepladder.content.files.size_limits import MAX_TILES
from stepladder.content.images.animated_image import is_animated, read_animated_image
from stepladder.content.images.aseprite_file import ASEPRITE_SUFFIXES
from stepladder.content.images.image_file import ImageFile, image_size
from stepladder.content.readers.sheets.aseprite import read_aseprite_file
from stepladder.content.readers.sheets.sheet import Frame, Sheet

_AS_GOOD_AS_FOR_EVER = 1000  # plays; some editors write 65535 for an endless loop


def read_image_sheet(path: Path) -> Sheet:
    if path.suffix.lower() in ASEPRITE_SUFFIXES:
        return read_aseprite_file(path)
    width, height = image_size(ImageFile(path))
    rect = (0, 0, width, height)
    if not is_animated(path):
        return Sheet(frames=(Frame(ImageFile(path), rect, width, height),), files=(path,))
    animation = read_animated_image(path)
    numbers, plays = tuple(range(len(animation.seconds))), animation.plays
    if 0 < plays < _AS_GOOD_AS_FOR_EVER and plays * len(numbers) <= MAX_TILES:
        clip = Clip(numbers * plays, animation.seconds * plays, "once")
    else:
        clip = Clip(numbers, animation.seconds)
    frames = tuple(Frame(ImageFile(path, frame=number), rect, width, height) for number in numbers)
    return Sheet(frames=frames, clips={"default": clip}, files=(path,))
