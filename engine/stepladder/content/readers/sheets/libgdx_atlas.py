"""Reads a libGDX .atlas file, which Spine writes too, in its old layout (xy, size) or its new one (bounds).

A line with no colon is a name: of a page if it follows a blank line, or else of a region. Its fields follow it.

A region `walk` with index 2 is called `walk_2`. The format has no end mark, so a file whose last line isn't ended is
taken to be cut off.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from stepladder.content.files.read import read_text, text_start
from stepladder.content.images.image_file import IMAGE_SUFFIXES, ImageFile
from stepladder.content.readers.context import ReadContext
from stepladder.content.readers.sheets.regions import Region, atlas_sheet, check_frame_count, page_image
from stepladder.content.readers.sheets.sheet import Frame, Sheet
from stepladder.content.readers.table import Table
from stepladder.core.errors import ContentError

_DEGREES_CLOCKWISE = {"false": 0, "0": 0, "true": 270, "90": 270, "180": 180, "270": 90}


def is_libgdx_atlas(path: Path) -> bool:
    with path.open("rb") as file:
        lines = text_start(file.read(4096)).splitlines()
    return any(line.strip().lower().endswith(IMAGE_SUFFIXES) and ":" not in line for line in lines)


def read_libgdx_atlas(path: Path) -> Sheet:
    context, text = ReadContext(path), read_text(path)
    blocks = list(_blocks(text, path))
    pages = sum(is_page for _, is_page, _ in blocks)
    regions: list[Region] = []
    image = ImageFile(path)  # replaced at once, since the first block is always a page
    for name, is_page, table in blocks:
        if is_page:
            image = page_image(table, name, context, is_only_page=pages == 1)
            image = replace(image, premultiplied=table.flag("pma"))
        else:
            regions.append(Region(table, _frame(name, table, image)))
    if not regions:
        raise ContentError(path, "", "it has no frames; expected an image's name, and then the regions on it")
    if blocks[-1][1]:
        raise blocks[-1][2].error("the file is cut off: this page has no regions; export it again")
    _check_last_region(regions, text.rpartition("\n")[2], context)
    return atlas_sheet(regions, context)


def _check_last_region(regions: list[Region], unended_line: str, context: ReadContext) -> None:
    """The format has no end mark, so look for the signs of a cut: missing fields, or a number that may lack digits."""
    *others, (table, frame, _) = regions
    if "xy" in table:  # in the old layout, every region has the same fields
        is_numbered = any(each.frame.name.rpartition("_")[0] == frame.name for each in others)
        for key in ("orig", "offset", *["index"] * is_numbered):
            if key not in table and others and all(key in each.table for each in others):
                raise table.error(f'the file is cut off: "{key}" is missing; export it again')
    key, _, value = (part.strip() for part in unended_line.partition(":"))
    if key in ("bounds", "size"):
        axis = 0 if frame.rotation % 180 else 1
        is_doubtful = frame.rect[axis] + 10 * frame.rect[2 + axis] <= context.size(frame.image)[axis]
    elif key in ("offsets", "orig"):
        is_doubtful = frame.trim[1] < 0
    elif key == "index":
        is_doubtful = any(each.frame.name == frame.name for each in others)
    else:
        is_doubtful = key == "split" and 10 * _integers(table, key, 4)[3] in range(1, frame.height)
    if is_doubtful:
        raise table.error(f'the file seems cut off at "{key}: {value}"; export it again, or end that line')


def _blocks(text: str, path: Path) -> Iterator[tuple[str, bool, Table]]:
    """Yield each name, whether it is a page's, and its fields, which are filled in as later lines are read."""
    fields: dict[str, str] = {}
    after_blank, regions = True, 0
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        key, colon, value = line.partition(":")
        if colon:
            fields[key.strip()] = value.strip()
        elif line:
            fields = {}
            table = Table(fields, path, f'line {number}, {"page" if after_blank else "region"} "{line[:60]}"')
            regions += not after_blank
            check_frame_count(regions, table)
            yield line, after_blank, table
        after_blank = not line or (after_blank and bool(colon))


def _frame(name: str, table: Table, image: ImageFile) -> Frame:
    if "bounds" in table:
        left, top, width, height = _integers(table, "bounds", 4)
    else:
        left, top, width, height = *_integers(table, "xy", 2), *_integers(table, "size", 2)
    if min(left, top, width, height) < 0:
        raise table.error("its position and size can't be negative")
    if "offsets" in table:
        x, y, whole_width, whole_height = _integers(table, "offsets", 4)
    else:
        x, y = _integers(table, "offset", 2) if "offset" in table else (0, 0)
        whole_width, whole_height = _integers(table, "orig", 2) if "orig" in table else (0, 0)
    whole_width, whole_height = max(whole_width or width, 1), max(whole_height or height, 1)
    rotation = _DEGREES_CLOCKWISE[table.choice("rotate", tuple(_DEGREES_CLOCKWISE), "false")]
    rect = (left, top, height, width) if rotation % 180 else (left, top, width, height)
    center = None
    if "split" in table:
        from_left, from_right, from_top, from_bottom = _integers(table, "split", 4)
        center = (from_left, from_top, whole_width - from_left - from_right, whole_height - from_top - from_bottom)
    index = table.integer("index", -1)
    trim = (x, whole_height - height - y)  # the file measures it from the bottom
    return Frame(
        image, rect, whole_width, whole_height, trim, rotation, f"{name}_{index}" if index >= 0 else name, center
    )


def _integers(table: Table, key: str, count: int) -> list[int]:
    parts = table.text(key, "").split(",")
    if len(parts) != count:
        raise table.invalid(key, f"{count} whole numbers with commas between them")
    return [Table({key: part}, table.file, table.place).integer(key) for part in parts]
