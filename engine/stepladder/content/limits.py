"""How large a game's files may be. Each limit is far above real use, and is checked before the work is done."""

MAX_FILE_BYTES = 64 << 20
MAX_LAYER_CELLS = 4096 * 4096
MAX_LEVEL_CELLS = 8 * MAX_LAYER_CELLS
MAX_NESTING = 64
MAX_IMAGE_SIDE = 16384
MAX_IMAGE_PIXELS = 8192 * 8192
MAX_TILES = 262_144  # in one level's tilesets, or frames in one sheet
