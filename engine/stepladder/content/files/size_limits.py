"""Size limits for a game's files. Each is far above real use, and is checked before memory is allocated.

Some formats have more of their own. The docstring of Assets lists them all.
"""

from pathlib import Path

from stepladder.core.errors import ContentError

MAX_FILE_BYTES = 64 << 20
MAX_LAYER_CELLS = 4096 * 4096
MAX_LEVEL_CELLS = 8 * MAX_LAYER_CELLS
MAX_NESTING = 64
MAX_IMAGE_SIDE = 16384
MAX_IMAGE_PIXELS = 8192 * 8192
MAX_TILES = 262_144  # in one level's tilesets, or frames in one sheet


def check_image_size(width: int, height: int, file: Path) -> None:
    if max(width, height) > MAX_IMAGE_SIDE or width * height > MAX_IMAGE_PIXELS:
        raise image_too_large(file, f"{width}x{height} pixels")


def image_too_large(file: Path, size: str) -> ContentError:
    limit = f"{MAX_IMAGE_SIDE} pixels a side and {MAX_IMAGE_PIXELS:,} in all"
    return ContentError(file, "", f"the image is {size}, and the limit is {limit}")
