"""Encodes an animated GIF one frame at a time, so that the uncompressed frames are never all in memory."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from stepladder.content.images.made_pictures import MARK
from stepladder.content.saves import write_atomically

FRAME_SECONDS = 0.04  # a GIF counts in hundredths, and browsers slow down anything much shorter
_MAX_FRAME_MS = 600_000  # milliseconds


def write_gif(frames: Iterable[Image.Image], path: Path, scale: int = 1) -> None:
    """Write equal-sized RGB frames, FRAME_SECONDS apart and enlarged by `scale`. Each frame has its own palette."""
    encoded = BytesIO()
    for patch, (left, top), milliseconds in _changed_regions(frames):
        fits_palette = patch.getcolors(256) is not None
        method = Image.Quantize.MAXCOVERAGE if fits_palette else Image.Quantize.MEDIANCUT
        indexed = patch.quantize(256, method, dither=Image.Dither.NONE)
        indexed = indexed.resize((patch.width * scale, patch.height * scale), Image.Resampling.NEAREST)
        if not encoded.tell():
            encoded.writelines(GifImagePlugin.getheader(indexed.copy(), info={"loop": 0, "comment": MARK})[0])
        offset = (left * scale, top * scale)
        encoded.writelines(GifImagePlugin.getdata(indexed, offset, duration=milliseconds, include_color_table=True))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, encoded.getvalue() + b";")


def _changed_regions(frames: Iterable[Image.Image]) -> Iterator[tuple[Image.Image, tuple[int, int], int]]:
    """Delta-encode the frames: yield each changed rectangle, its top left corner and its duration in milliseconds."""
    step = round(FRAME_SECONDS * 1000)
    last, box, duration = None, (0, 0, 0, 0), 0
    for frame in frames:
        changed = (0, 0, *frame.size) if last is None else ImageChops.difference(frame, last).getbbox()
        if changed:
            if last is not None:
                yield last.crop(box), box[:2], duration
            last, box, duration = frame, changed, 0
        duration = min(duration + step, _MAX_FRAME_MS)
    if last is not None:
        yield last.crop(box), box[:2], duration
