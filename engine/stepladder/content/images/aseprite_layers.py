"""Flattens the layers of one frame of an Aseprite file into an image, as the editor's export does.

It takes RGB, greyscale and indexed colour, all the blend modes, tilemap layers, linked cels and z-indices. A group's
own opacity and blend mode count if the file was saved with groups composited separately.
"""

import struct
import zlib
from functools import cache
from typing import TYPE_CHECKING

from stepladder.content.files.size_limits import MAX_IMAGE_PIXELS, check_image_size
from stepladder.content.images.aseprite_file import COMPRESSED_CEL, RAW_CEL, TILEMAP_CEL, AsepriteFile, Cel, Layer
from stepladder.content.images.blend_modes import NON_SEPARABLE, blend
from stepladder.core.errors import ContentError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_TILEMAP_CELLS = 1024 * 1024
MAX_CEL_PIXELS = 16 * MAX_IMAGE_PIXELS  # in all the cels of one frame

_CELL_FORMATS = {8: "<B", 16: "<H", 32: "<I"}


def flatten(file: AsepriteFile, frame: int) -> "Image":
    """Composite the visible layers of one frame into an RGBA image."""
    if frame >= len(file.cels):
        raise ContentError(file.path, "", f"there is no frame {frame}; its frames are 0 to {len(file.cels) - 1}")
    with file.reading(f"frame {frame}"):
        if max(file.cels[frame], default=-1) >= len(file.layers):
            raise ValueError
    if file.composites_groups:
        layers = dict(enumerate(file.top_layers))
    else:
        layers = {index: index for index in file.cels[frame]}
    return _Compositor(file, frame).composite(layers)


class _Compositor:
    def __init__(self, file: AsepriteFile, frame: int) -> None:
        self._file = file
        self._frame = frame
        self._pixels_left = MAX_CEL_PIXELS

    def composite(self, layers: dict[int, int]) -> "Image":
        """Draw layers on a clear image. `layers` maps a place in the stack, which a z-index shifts, to a layer."""
        from PIL import Image

        file, cels = self._file, self._file.cels[self._frame]
        z_indices = {place: cels[index].z_index if index in cels else 0 for place, index in layers.items()}
        result = Image.new("RGBA", file.size)
        for place in sorted(layers, key=lambda place: (place + z_indices[place], z_indices[place])):
            index = layers[place]
            layer = file.layers[index]
            if layer.visible and layer.is_group and layer.children:
                self._count_pixels(*file.size)
                self._draw(result, self.composite(dict(enumerate(layer.children))), (0, 0), layer, 255)
            elif layer.visible and index in cels:
                with file.reading(self._place(layer)):
                    cel = file.cel(self._frame, index)
                    if cel.kind == TILEMAP_CEL:
                        self._draw(result, self._tilemap(cel, layer), (0, 0), layer, cel.opacity)
                    else:
                        self._draw(result, self._cel_image(cel, layer), (cel.x, cel.y), layer, cel.opacity)
        return result

    def _draw(self, result: "Image", part: "Image", at: tuple[int, int], layer: Layer, opacity: int) -> None:
        x, y = at
        box = (max(x, 0), max(y, 0), min(x + part.width, result.width), min(y + part.height, result.height))
        if box[0] >= box[2] or box[1] >= box[3]:
            return
        part = part.crop((box[0] - x, box[1] - y, box[2] - x, box[3] - y))
        if (scale := opacity * layer.opacity / 255**2) < 1:
            part.putalpha(part.getchannel("A").point([round(alpha * scale) for alpha in range(256)]))
        # Grey has no hue or saturation, so in a greyscale sprite the editor draws those modes as normal.
        mode = "normal" if self._file.mode == "LA" and layer.blend_mode in NON_SEPARABLE else layer.blend_mode
        result.paste(blend(result.crop(box), part, mode), box)

    def _cel_image(self, cel: Cel, layer: Layer) -> "Image":
        if cel.kind not in (RAW_CEL, COMPRESSED_CEL):
            raise ValueError
        width, height = struct.unpack_from("<HH", cel.data)
        check_image_size(width, height, self._file.path)
        self._count_pixels(width, height)
        length = width * height * len(self._file.mode)
        pixels = bytes(cel.data[4:]) if cel.kind == RAW_CEL else _inflate(cel.data[4:], length)
        return self._to_rgba(pixels, (width, height), layer)

    def _tilemap(self, cel: Cel, layer: Layer) -> "Image":
        """Draw a tilemap cel on a clear image of the sprite's size."""
        from PIL import Image

        file = self._file
        tileset = file.tilesets[-1 if layer.tileset is None else layer.tileset]
        columns, rows, bits, id_mask, flip_x, flip_y, flip_diagonal = struct.unpack_from("<3H4I", cel.data)
        width, height = tileset.width, tileset.height
        if tileset.data is None:
            raise self._error(layer, "its tileset is in another file; export the sprite as a sheet and use that")
        if columns * rows > MAX_TILEMAP_CELLS:
            raise self._error(layer, f"it has {columns * rows:,} tiles, and the limit is {MAX_TILEMAP_CELLS:,}")
        if (area := width * height * tileset.count) > MAX_IMAGE_PIXELS:
            raise self._error(layer, f"its tileset has {area:,} pixels, and the limit is {MAX_IMAGE_PIXELS:,}")
        self._count_pixels(*file.size)
        self._count_pixels(width, height * tileset.count)
        pixels = _inflate(tileset.data, area * len(file.mode))
        strip = self._to_rgba(pixels, (width, height * tileset.count), layer)

        @cache
        def tile(cell: int) -> "Image.Image | None":
            number = cell & id_mask
            if number >= tileset.count or (number == 0 and tileset.zero_is_empty):
                return None
            image = strip.crop((0, number * height, width, (number + 1) * height))
            if cell & flip_diagonal:
                image = image.transpose(Image.Transpose.TRANSPOSE).crop((0, 0, width, height))
            if cell & flip_x:
                image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
            return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if cell & flip_y else image

        result = Image.new("RGBA", file.size)
        cells = struct.iter_unpack(_CELL_FORMATS[bits], _inflate(cel.data[32:], columns * rows * bits // 8))
        for index, (cell,) in enumerate(cells):
            x, y = cel.x + index % columns * width, cel.y + index // columns * height
            if -width < x < result.width and -height < y < result.height and (image := tile(cell)):
                result.paste(image, (x, y))
        return result

    def _to_rgba(self, pixels: bytes, size: tuple[int, int], layer: Layer) -> "Image":
        from PIL import Image

        file = self._file
        image = Image.frombytes(file.mode, size, pixels)
        if file.mode == "P":
            palette = bytearray(file.palettes[self._frame])
            if not layer.is_background:
                palette[4 * file.transparent_index : 4 * file.transparent_index + 4] = bytes(4)
            image.putpalette(bytes(palette), "RGBA")
        return image.convert("RGBA")

    def _count_pixels(self, width: int, height: int) -> None:
        self._pixels_left -= width * height
        if self._pixels_left < 0:
            cause = f"its layers have more than {MAX_CEL_PIXELS:,} pixels, which is the limit"
            raise ContentError(self._file.path, f"frame {self._frame}", cause)

    def _place(self, layer: Layer) -> str:
        return f'frame {self._frame}, layer "{layer.name}"'

    def _error(self, layer: Layer, cause: str) -> ContentError:
        return ContentError(self._file.path, self._place(layer), cause)


def _inflate(data: memoryview, length: int) -> bytes:
    """Decompress exactly `length` bytes. One more is asked for, so that zlib reaches its checksum."""
    result = zlib.decompressobj().decompress(data, length + 1)
    if len(result) < length:
        raise ValueError
    return result[:length]
