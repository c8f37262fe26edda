"""Marks the pictures that the engine's commands draw, so that they can be told from a maker's art."""

from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

MARK = "Drawn by Stepladder"
"""A PNG's `Software` text, and a GIF's comment."""

_HEADER_BYTES = 1024  # enough for a GIF's palette, which comes first


def encode_png(image: "Image") -> bytes:
    from PIL.PngImagePlugin import PngInfo

    encoded, info = BytesIO(), PngInfo()
    info.add_text("Software", MARK)
    image.save(encoded, "PNG", pnginfo=info)
    return encoded.getvalue()


def is_own_picture(path: Path) -> bool:
    if path.suffix.lower() not in (".png", ".gif") or not path.is_file():
        return False
    with path.open("rb") as file:
        return MARK.encode() in file.read(_HEADER_BYTES)
