"""Parses any Tiled file. XML is converted to the structure of Tiled's JSON, so that one reader serves both."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

from stepladder.content.files.read import decode_text, parse_xml, read_bytes, text_start
from stepladder.content.files.size_limits import MAX_NESTING
from stepladder.content.readers.table import Table
from stepladder.content.readers.tile_data import parse_level_json
from stepladder.core.errors import ContentError

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects", "wangtile": "wangtiles"}
_SINGLE = ("tileoffset", "grid", "transformations")
# Room for groups and class properties that are both nested to the limit, which is enforced where they are read.
_MAX_DEPTH = 4 * MAX_NESTING


def open_document(path: Path) -> Table:
    return parse_document(read_bytes(path), path)


def parse_document(data: bytes, path: Path) -> Table:
    """Return a file's root table. XML or JSON is detected from the content, not the suffix."""
    if not text_start(data).startswith("<"):
        return parse_level_json(decode_text(data, path), path)
    root = parse_xml(data, path, _TreeBuilder(path))
    return Table({**_table(root), "type": root.tag}, path)


class _TreeBuilder(TreeBuilder):
    """Limits nesting, and collapses layer data saved as one `<tile>` per cell into CSV text, to save memory."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._open: list[Element] = []
        self._skipped = 0

    def start(self, tag: str, attributes: dict[Any, Any], /) -> Element:
        if len(self._open) + self._skipped > _MAX_DEPTH:
            raise ContentError(self._path, "", f"it is nested too deeply; the limit is {MAX_NESTING} levels")
        if self._skipped or (tag == "tile" and self._open and self._open[-1].tag in ("data", "chunk")):
            self._skipped += 1
            self.data(attributes.get("gid", "0") + ",")
        else:
            self._open.append(super().start(tag, attributes))
        return self._open[-1]

    def end(self, tag: str, /) -> Element:
        if self._skipped:
            self._skipped -= 1
            return self._open[-1]
        self._open.pop()
        return super().end(tag)


def _table(element: Element) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for child in element:
        tag = child.tag
        if tag == "properties":
            table.setdefault("properties", []).extend(_properties(child))
        elif element.tag == "template" or tag in _SINGLE or (element.tag, tag) == ("tile", "objectgroup"):
            table[tag] = _table(child)
        elif tag in _LAYER_TYPES:
            table.setdefault("layers", []).append({**_table(child), "type": _LAYER_TYPES[tag]})
        elif tag in _LISTS:
            table.setdefault(_LISTS[tag], []).append(_table(child))
        elif tag == "wangsets":
            table[tag] = [_table(each) for each in child]
        elif tag == "image":
            table.update(_image(child))
        elif tag == "data":
            table.update(_data(child))
        elif tag == "animation":
            table[tag] = [frame.attrib for frame in child.findall("frame")]
        elif tag in ("polygon", "polyline"):
            points = (point.partition(",") for point in child.get("points", "").split())
            table[tag] = [{"x": x, "y": y} for x, _, y in points]
        elif tag == "text":
            table[tag] = {**child.attrib, "text": child.text or ""}
        elif tag in ("ellipse", "point", "capsule"):
            table[tag] = True
    return {**element.attrib, **table}


def _image(element: Element) -> dict[str, Any]:
    return {
        "image": element.get("source"),
        "imagedata": element.findtext("data"),
        "imagewidth": element.get("width"),
        "transparentcolor": element.get("trans"),
    }


def _data(element: Element) -> dict[str, Any]:
    chunks = [{**chunk.attrib, "data": chunk.text or ""} for chunk in element.findall("chunk")]
    return {
        "encoding": element.get("encoding"),
        "compression": element.get("compression"),
        "data": element.text or "",
        "chunks": chunks or None,
    }


def _properties(element: Element) -> list[dict[str, Any]]:
    return [_property(child) for child in element.findall("property")]


def _property(element: Element) -> dict[str, Any]:
    table: dict[str, Any] = {"value": element.text or "", **element.attrib}
    if table.get("type") == "class":
        members = element.find("properties")
        table.update(value=None, properties=[] if members is None else _properties(members))
    elif table.get("type") == "list":
        table["value"] = [_property(item) for item in element.findall("item")]
    return table
