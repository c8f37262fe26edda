"""Writes an animated GIF a frame at a time, so that a long run needs no more memory than a short one."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from PIL import GifImagePlugin, Image, ImageChops

from stepladder.content.saves import write_atomically

FRAME_SECONDS = 0.04  # a GIF counts in hundredths, and browsers slow down anything much shorter
_LONGEST_FRAME = 600_000  # milliseconds


def write_gif(frames: Iterable[Image.Image], path: Path, scale: int = 1) -> None:
    """RGB frames of one size, FRAME_SECONDS apart, enlarged by a whole `scale`. Each has its own palette."""
    encoded = BytesIO()
    for patch, (left, top), milliseconds in _patches(frames):
        few = patch.getcolors(256) is not None
        method = Image.Quantize.MAXCOVERAGE if few else Image.Quantize.MEDIANCUT
        indexed = patch.quantize(256, method, dither=Image.Dither.NONE)
        indexed = indexed.resize((patch.width * scale, patch.height * scale), Image.Resampling.NEAREST)
        if not encoded.tell():
            encoded.writelines(GifImagePlugin.getheader(indexed.copy(), info={"loop": 0})[0])
        at = (left * scale, top * scale)
        encoded.writelines(GifImagePlugin.getdata(indexed, at, duration=milliseconds, include_color_table=True))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, encoded.getvalue() + b";")


def _patches(frames: Iterable[Image.Image]) -> Iterator[tuple[Image.Image, tuple[int, int], int]]:
    """The part of each frame that has changed, where it goes, and for how many milliseconds nothing else does."""
    step = round(FRAME_SECONDS * 1000)
    last, box, shown = None, (0, 0, 0, 0), 0
    for frame in frames:
        changed = (0, 0, *frame.size) if last is None else ImageChops.difference(frame, last).getbbox()
        if changed:
            if last is not None:
                yield last.crop(box), box[:2], shown
            last, box, shown = frame, changed, 0
        shown = min(shown + step, _LONGEST_FRAME)
    if last is not None:
        yield last.crop(box), box[:2], shown
