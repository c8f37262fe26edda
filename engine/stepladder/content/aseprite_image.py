"""The first frame of an .aseprite file as a picture, since LDtk takes such files as tilesets.

Layers are laid over each other normally, whatever their blend mode. The layout is that of Aseprite's
"ase-file-specs": a 128-byte header, then frames made of chunks, all little-endian.
"""

import struct
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".aseprite", ".ase")

_MAGIC = 0xA5E0
_OLD_PALETTE, _LAYER, _CEL, _PALETTE = 0x0004, 0x2004, 0x2005, 0x2019
_VISIBLE, _BACKGROUND, _REFERENCE = 1, 8, 64
_RAW_CEL, _COMPRESSED_CEL = 0, 2
_MODES = {32: "RGBA", 16: "LA", 8: "P"}


def size_of(data: bytes) -> tuple[int, int]:
    """Like `flatten`, it raises ValueError for a damaged file."""
    if len(data) < 128 or struct.unpack_from("<H", data, 4)[0] != _MAGIC:
        raise ValueError("it is not an Aseprite file")
    width, height = struct.unpack_from("<HH", data, 8)
    return width, height


def flatten(data: bytes, most_pixels: int) -> "Image":
    try:
        return _flatten(data, most_pixels)
    except (struct.error, zlib.error, LookupError):
        raise ValueError("it is damaged or cut off") from None


def _flatten(data: bytes, most_pixels: int) -> "Image":
    from PIL import Image

    picture = Image.new("RGBA", size_of(data))
    depth, flags = struct.unpack_from("<HI", data, 12)
    palette = bytearray(1024)
    layers: list[tuple[bool, int, bool]] = []  # shown, opacity, background
    shown_at_depth: dict[int, bool] = {}
    cels: list[bytes] = []
    for kind, chunk in _chunks(data):
        if kind == _LAYER:
            bits, _, level, _, _, _, opacity = struct.unpack_from("<6HB", chunk)
            shown = bool(bits & _VISIBLE) and not bits & _REFERENCE and shown_at_depth.get(level - 1, True)
            shown_at_depth[level] = shown
            layers.append((shown, opacity if flags & 1 else 255, bool(bits & _BACKGROUND)))
        elif kind == _CEL:
            cels.append(chunk)
        elif kind == _PALETTE:
            _read_palette(chunk, palette)
        elif kind == _OLD_PALETTE and not any(palette):
            _read_old_palette(chunk, palette)
    for chunk in sorted(cels, key=lambda chunk: struct.unpack_from("<H", chunk)[0]):
        layer, x, y, cel_opacity, kind = struct.unpack_from("<HhhBH", chunk)
        shown, opacity, background = layers[layer]
        if not shown:
            continue
        if kind not in (_RAW_CEL, _COMPRESSED_CEL):
            raise ValueError("it has a tilemap layer; export it as a PNG")
        width, height = struct.unpack_from("<HH", chunk, 16)
        if width * height > most_pixels:
            raise ValueError("one of its layers is too large")
        length = width * height * depth // 8
        pixels = chunk[20:] if kind == _RAW_CEL else zlib.decompressobj().decompress(chunk[20:], max(length, 1))
        cel = Image.frombytes(_MODES[depth], (width, height), pixels)
        if cel.mode == "P":
            colors = palette.copy()
            if not background:
                colors[data[28] * 4 + 3] = 0
            cel.putpalette(colors, "RGBA")
        cel = cel.convert("RGBA").crop((-x, -y, picture.width - x, picture.height - y))
        cel.putalpha(cel.getchannel("A").point([alpha * opacity * cel_opacity // 255**2 for alpha in range(256)]))
        picture.alpha_composite(cel)
    return picture


def _chunks(data: bytes) -> Iterator[tuple[int, bytes]]:
    at, end = 128 + 16, 128 + struct.unpack_from("<I", data, 128)[0]
    while at < end:
        size, kind = struct.unpack_from("<IH", data, at)
        if size < 6 or at + size > len(data):
            raise ValueError("it is damaged or cut off")
        yield kind, data[at + 6 : at + size]
        at += size


def _read_palette(chunk: bytes, palette: bytearray) -> None:
    _, first, last = struct.unpack_from("<III", chunk)
    at = 20
    for index in range(first, min(last, 255) + 1):
        has_name, palette[index * 4 : index * 4 + 4] = struct.unpack_from("<H4s", chunk, at)
        at += 6 + (2 + struct.unpack_from("<H", chunk, at + 6)[0] if has_name & 1 else 0)


def _read_old_palette(chunk: bytes, palette: bytearray) -> None:
    at, index = 2, 0
    for _ in range(struct.unpack_from("<H", chunk)[0]):
        index, count, at = index + chunk[at], chunk[at + 1] or 256, at + 2
        for _ in range(min(count, 256 - index)):
            palette[index * 4 : index * 4 + 4] = struct.unpack_from("3s", chunk, at)[0] + b"\xff"
            index, at = index + 1, at + 3
