"""Reads AngelCode's BMFont format, as text, XML or binary, into glyph metrics. It holds no pixels.

A page may be the region of that name in an atlas, in the font's folder or the one above.
"""

import re
import struct
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import TreeBuilder

from stepladder.content.files.paths import find_file, listing
from stepladder.content.files.read import decode_text, parse_xml, read_bytes, text_start
from stepladder.content.images.image_file import ImageFile, Rect
from stepladder.content.readers.context import ReadContext, base_name
from stepladder.content.readers.sheets.frame_names import without_suffix
from stepladder.content.readers.sheets.reader import read_sheet
from stepladder.content.readers.sheets.regions import page_image
from stepladder.content.readers.table import Table
from stepladder.core.errors import ContentError

BITMAP_FONT_SUFFIXES = (".fnt", ".xml")
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", *BITMAP_FONT_SUFFIXES)  # in search order
DEFAULT_SIZE = 16  # pixels, of a font whose name gives none
MAX_RECORDS = 524_288  # characters and kerning pairs
MAX_METRIC = 2048  # pixels, for any size, offset or advance

_ATLAS_SUFFIXES = (".atlas", ".atlas.txt", ".json", ".xml")
_FIELD = re.compile(r'(?<!\w)(\w+)\s*=\s*(?:"([^"]*)"|(\S*))')
_CHANNELS = {1: "B", 2: "G", 4: "R", 8: "A"}
_MISSING_IDS = (-1, 0xFFFFFFFF)
_BINARY_PAGES = 3
_BINARY_BLOCKS = {
    1: ("info", "<h", "size"),
    2: ("common", "<HH", "lineHeight base"),
    4: ("char", "<I4H3h2B", "id x y width height xoffset yoffset xadvance page chnl"),
    5: ("kerning", "<IIh", "first second amount"),
}


@dataclass(frozen=True, slots=True)
class BitmapGlyph:
    """A character's place on a page. The offset is from the pen, at the top of the line, to its top left."""

    image: ImageFile
    rect: Rect
    offset: tuple[int, int]
    advance: int
    channel: str  # "R", "G", "B" or "A" if the page packs different glyphs into each; or else ""


@dataclass(frozen=True, slots=True)
class BitmapFontFile:
    """A font's metrics in pixels. `glyphs[""]`, if there is one, stands for any character that the font lacks."""

    size: int
    line_height: int
    base: int  # from the top of a line down to the baseline
    glyphs: Mapping[str, BitmapGlyph]
    kerning: Mapping[str, int]  # by pair of characters
    files: tuple[Path, ...]


def split_font_name(name: str) -> tuple[str, int | None]:
    """Split "file:size" into its parts. The size is None if it is left out."""
    file, _, size = name.rpartition(":")
    return (file, int(size)) if size.isascii() and size.isdigit() else (name, None)


def read_bitmap_font(path: Path) -> BitmapFontFile:
    context = ReadContext(path)
    records: dict[str, list[Table]] = {tag: [] for tag in ("info", "common", "page", "char", "kerning")}
    for count, (tag, table) in enumerate(_records(path)):
        if count > MAX_RECORDS:
            raise table.error(f"it has more than {MAX_RECORDS:,} characters and kerning pairs, which is the limit")
        records.setdefault(tag, []).append(table)
    for tag in ("common", "page", "char"):
        if not records[tag]:
            raise ContentError(path, "", f'it has no "{tag}" entry, so it is not a BMFont file, or it is cut off')
    _check_count(records)
    pages = {
        page.integer("id", 0): _page(page, context, is_only_page=len(records["page"]) == 1) for page in records["page"]
    }
    common = records["common"][0]
    line_height = _metric(common, "lineHeight", least=1)
    glyphs = {_character(char, "id"): _glyph(char, pages, context) for char in records["char"]}
    kerning = {
        pair: _metric(table, "amount")
        for table in records["kerning"]
        if len(pair := _character(table, "first") + _character(table, "second")) == 2
    }
    # A negative size means that the exporter matched the characters' height, not the line's.
    size = abs(round(records["info"][0].number("size", 0))) if records["info"] else 0
    base = _metric(common, "base", line_height)
    return BitmapFontFile(size or line_height, line_height, base, glyphs, kerning, tuple(context.files))


def _page(page: Table, context: ReadContext, *, is_only_page: bool) -> ImageFile:
    """A page is an image file or, as in a libGDX skin, the region of that name in an atlas nearby."""
    saved, folder = page.text("file"), page.file.parent
    name = without_suffix(base_name(saved))
    if not any(find_file(each, folder) for each in (saved, base_name(saved))):
        nearby = (each / file for each in (folder, folder.parent) for file in listing(each))
        for atlas in (file for file in nearby if file.name.lower().endswith(_ATLAS_SUFFIXES)):
            with suppress(ContentError):  # it may be any other file
                for frame in read_sheet(atlas).frames:
                    if without_suffix(base_name(frame.name)) == name:
                        context.files |= dict.fromkeys((atlas, frame.image.path))
                        return replace(frame.image, part=frame.part)
    return page_image(page, saved, context, is_only_page=is_only_page)


def _check_count(records: Mapping[str, list[Table]]) -> None:
    """A file that is cut off between two lines has fewer entries in its last section than its header says."""
    tag = "kerning" if "kernings" in records else "char"
    for header in records.get(f"{tag}s", ()):
        if (found := len(records[tag])) < (count := header.integer("count", 0)):
            raise header.error(f'the file is cut off: it has {found} of {count} "{tag}" entries; or correct the count')


def _glyph(char: Table, pages: Mapping[int, ImageFile], context: ReadContext) -> BitmapGlyph:
    if (page := char.integer("page", 0)) not in pages:
        raise char.error(f"it is on page {page}, and the pages are {', '.join(map(str, pages))}")
    left, top = char.integer("x", least=0), char.integer("y", least=0)
    width, height = _metric(char, "width", least=0), _metric(char, "height", least=0)
    page_width, page_height = context.size(pages[page])
    if width and height and (left + width > page_width or top + height > page_height):
        where = f'"{pages[page].path.name}", which is {page_width}x{page_height}'
        raise char.error(f"it reaches outside {where}; export the font again")
    rect = (left, top, width, height) if width and height else (0, 0, 0, 0)
    offset = (_metric(char, "xoffset", 0), _metric(char, "yoffset", 0))
    return BitmapGlyph(pages[page], rect, offset, _metric(char, "xadvance"), _CHANNELS.get(char.integer("chnl", 0), ""))


def _metric(table: Table, key: str, default: int | None = None, *, least: int = -MAX_METRIC) -> int:
    value = round(table.number(key, default))
    if not least <= value <= MAX_METRIC:
        raise table.invalid(key, f"a number from {least} to {MAX_METRIC}")
    return value


def _character(table: Table, key: str) -> str:
    code = table.integer(key)
    if code in _MISSING_IDS:
        return ""
    if not 0 <= code <= sys.maxunicode:
        raise table.invalid(key, "a Unicode character's number")
    return chr(code)


def _records(path: Path) -> Iterator[tuple[str, Table]]:
    """Yield each entry's tag and fields. The three layouts give the same ones."""
    data = read_bytes(path)
    if data.startswith(b"BMF"):
        yield from _binary_records(data, path)
    elif text_start(data).startswith("<"):
        for element in parse_xml(data, path, TreeBuilder()).iter():
            yield element.tag, Table(element.attrib, path, f"{element.tag} {element.get('id', '')}".strip())
    else:
        for number, line in enumerate(decode_text(data, path).split("\n"), 1):
            if words := line.split(maxsplit=1):
                fields: dict[str, str] = {}
                for key, quoted, bare in _FIELD.findall(line):
                    fields.setdefault(key, quoted or bare)
                yield words[0], Table(fields, path, f"line {number}")


def _binary_records(data: bytes, path: Path) -> Iterator[tuple[str, Table]]:
    if data[3:4] != b"\3":
        raise ContentError(path, "byte 3", "only version 3 of the binary layout is read; export the font as text")
    offset = 4
    while offset < len(data):
        place = f"byte {offset}"
        try:
            kind, length = struct.unpack_from("<BI", data, offset)
            (body,) = struct.unpack_from(f"{length}s", data, offset + 5)
            if kind == _BINARY_PAGES:
                for page, name in enumerate(body.rstrip(b"\0").split(b"\0")):
                    yield "page", Table({"id": page, "file": name.decode(errors="replace")}, path, place)
            elif kind in _BINARY_BLOCKS:
                tag, layout, names = _BINARY_BLOCKS[kind]
                rows = struct.iter_unpack(layout, body) if kind > _BINARY_PAGES else [struct.unpack_from(layout, body)]
                for row in rows:
                    yield tag, Table(dict(zip(names.split(), row, strict=True)), path, f"{place}, {tag} {row[0]}")
        except struct.error:
            raise ContentError(path, place, "this font is damaged or cut off") from None
        offset += 5 + length
