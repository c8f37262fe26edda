"""An LDtk project: its definitions, and where its levels lie."""

from dataclasses import dataclass
from pathlib import Path

from stepladder.content.cells import quote_cell_lists
from stepladder.content.files import parse_json, read_text
from stepladder.content.level import Neighbour
from stepladder.content.record import Record
from stepladder.core.errors import ContentError, did_you_mean

_SIDES = {
    **{"n": "north", "s": "south", "e": "east", "w": "west", "<": "below", ">": "above", "o": "overlap"},
    **{"ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest"},
}


def open_json(path: Path) -> Record:
    return Record(parse_json(quote_cell_lists(read_text(path)), path), path)


def is_project(document: Record) -> bool:
    return "defs" in document and ("levels" in document or "worlds" in document)


@dataclass(frozen=True, slots=True)
class Entry:
    """A level as the project lists it. `left` and `bottom` are in its world, y up."""

    name: str
    record: Record
    world: str
    left: float
    bottom: float
    width: int
    height: int


class Project:
    def __init__(self, document: Record) -> None:
        self.document = document
        self._definitions = {
            kind: {each.integer("uid"): each for each in document.child("defs").children(kind)}
            for kind in ("layers", "entities", "tilesets")
        }
        self.entries: dict[str, Entry] = {}
        self._by_id: dict[str, Entry] = {}
        for world in [document, *document.children("worlds")]:
            self._list_world(world)
        if not self.entries:
            raise document.error("the project has no levels")

    def definition(self, kind: str, user: Record, key: str) -> Record:
        """The layer, entity or tileset definition whose uid `user` holds under `key`."""
        uid = user.integer(key)
        if uid not in self._definitions[kind]:
            raise user.error(f'"{key}" is {uid}, which is not among the project\'s {kind}')
        return self._definitions[kind][uid]

    def entry(self, name: str | None) -> Entry:
        if name is None:
            return next(iter(self.entries.values()))
        by_folded = {each.casefold(): entry for each, entry in self.entries.items()}
        entry = self.entries.get(name) or by_folded.get(name.casefold())
        if entry is None:
            hint = did_you_mean(name, self.entries) or f"; its levels are {', '.join(list(self.entries)[:20])}"
            raise ContentError(self.document.file, "", f'there is no level "{name}"{hint}')
        return entry

    def name_of(self, level_id: str) -> str:
        return self._by_id[level_id].name if level_id in self._by_id else ""

    def neighbours(self, entry: Entry) -> tuple[Neighbour, ...]:
        found = []
        for record in entry.record.children("__neighbours"):
            other = self._by_id.get(record.text("levelIid", record.text("levelUid", "")))
            if other is not None:
                side = _SIDES[record.choice("dir", list(_SIDES))]
                found.append(Neighbour(other.name, side, other.left - entry.left, other.bottom - entry.bottom))
        return tuple(found)

    def _list_world(self, world: Record) -> None:
        world_name, layout = world.text("identifier", ""), world.text("worldLayout", "Free")
        along = 0  # linear layouts store no positions: each level follows the last
        for record in world.children("levels"):
            name = record.text("identifier")
            if name in self.entries:
                name = f"{world_name}/{name}"
            record = record.at(f'level "{name}"')
            width, height = record.integer("pxWid", least=1), record.integer("pxHei", least=1)
            left, top = record.number("worldX", 0), record.number("worldY", 0)
            if layout == "LinearHorizontal":
                left, top, along = along, 0, along + width
            elif layout == "LinearVertical":
                left, top, along = 0, along, along + height
            entry = self.entries[name] = Entry(name, record, world_name, left, -top - height, width, height)
            self._by_id |= {record.text(key): entry for key in ("uid", "iid") if key in record}
