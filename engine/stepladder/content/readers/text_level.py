"""Reads an ASCII-art level into a grid of characters. The game's legend gives them their meaning later."""

import unicodedata
from array import array
from dataclasses import replace
from pathlib import Path

from stepladder.content.files.size_limits import MAX_LAYER_CELLS
from stepladder.content.model.level import Level, TextLayer
from stepladder.core.errors import ContentError

CELL_SIZE = 16

# Word processors and web pages turn spaces into no-break spaces.
_SPACES = str.maketrans({" ": "\0", "\u00a0": "\0"})


def read_text_level(text: str, *, path: Path | None = None, file: str = "<text level>") -> Level:
    """The level drawn in `text`, which came from the file at `path`, if any. Otherwise messages call it `file`.

    Blank lines before and after it are dropped, and short lines are padded with empty cells. A string in code is
    also dedented; in a file, indentation is empty cells.
    """
    file = str(path or file)
    text = unicodedata.normalize("NFC", text.removeprefix("\ufeff")).replace("\r\n", "\n").replace("\r", "\n")
    body = text.rstrip()
    if not body:
        raise ContentError(file, "", 'the level is empty; draw one, such as "@.E" above "###"')
    start = body.rfind("\n", 0, len(body) - len(body.lstrip())) + 1
    first_line = body.count("\n", 0, start) + 1
    _check_size(1, body.count("\n", start) + 1, file)
    lines = [line.rstrip() for line in body[start:].split("\n")]
    indent = 0 if path else _shared_indent(lines)
    columns = max(map(len, lines)) - indent
    _check_size(columns, len(lines), file)
    for number, line in enumerate(lines, first_line):
        if (tab := line.find("\t", indent)) >= 0:
            cause = 'a tab could be any number of cells wide; use spaces or "."'
            raise ContentError(file, f"line {number}, column {tab + 1}", cause)
    cells = array("I")
    for line in reversed(lines):
        cells.extend(map(ord, line[indent:].translate(_SPACES).ljust(columns, "\0")))
    layer = TextLayer(
        name="text",
        columns=columns,
        rows=len(lines),
        cell_width=CELL_SIZE,
        cell_height=CELL_SIZE,
        cells=cells,
        first_cell=(indent + 1, first_line),
    )
    return Level(
        name=path.stem if path else "level",
        file=file,
        format="text",
        width=columns * CELL_SIZE,
        height=len(lines) * CELL_SIZE,
        tile_width=CELL_SIZE,
        tile_height=CELL_SIZE,
        layers=(layer,),
        files=(path,) if path else (),
    )


def with_tile_size(level: Level, size: int) -> Level:
    """A copy of a text level, with tiles of `size` pixels."""
    layers = [replace(each, cell_width=size, cell_height=size) for each in level.layers if isinstance(each, TextLayer)]
    width, height = (layers[0].columns * size, layers[0].rows * size) if layers else (level.width, level.height)
    return replace(level, width=width, height=height, tile_width=size, tile_height=size, layers=tuple(layers))


def _shared_indent(lines: list[str]) -> int:
    """The length of the leading white space that all lines share. A tab never matches a space."""
    margins = [line.removesuffix(line.lstrip()).replace("\u00a0", " ") for line in lines if line]
    first, last = min(margins), max(margins)
    return next((index for index, blank in enumerate(first) if blank != last[index]), len(first))


def _check_size(columns: int, rows: int, file: str) -> None:
    if columns * rows > MAX_LAYER_CELLS:
        raise ContentError(file, "", f"it has {columns}x{rows} cells, and the limit is {MAX_LAYER_CELLS:,}")
