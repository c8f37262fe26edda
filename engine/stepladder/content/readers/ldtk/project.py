"""Indexes an LDtk project: its definitions, its levels and their positions in the world.

Where two worlds have a level of one name, an exit's `to` looks in its own world first.
"""

from collections import Counter
from dataclasses import dataclass

from stepladder.content.model.level import Neighbour
from stepladder.content.readers.table import Table

_SIDES = {
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
    "ne": "northeast",
    "nw": "northwest",
    "se": "southeast",
    "sw": "southwest",
    ">": "above",
    "<": "below",
    "o": "overlap",
}


@dataclass(frozen=True, slots=True)
class LevelEntry:
    """A level's entry in the project. Its `name` is "World/Level" if two worlds have a level of that name."""

    name: str
    world: str
    table: Table
    x: float  # its bottom left in the world, y up
    y: float

    @property
    def full_name(self) -> str:
        """As in "World/Level". LDtk calls a project's only world "World"."""
        return f"{self.world or 'World'}/{self.table.text('identifier')}"


class Project:
    def __init__(self, document: Table) -> None:
        self.document = document
        definitions = document.child("defs")
        self.layers, self.entities, self.tilesets = (
            {each.integer("uid"): each for each in definitions.children(key)}
            for key in ("layers", "entities", "tilesets")
        )
        worlds = [document, *document.children("worlds")]
        uses = Counter(level.text("identifier") for world in worlds for level in world.children("levels"))
        self.entries = [entry for world in worlds for entry in _entries(world, uses)]
        if not self.entries:
            raise document.error("the project has no levels")
        self._by_id = {entry.table.text(key, ""): entry for entry in self.entries for key in ("uid", "iid")}

    def level_name(self, iid: str) -> str:
        """The name of the level with this iid, or the iid if the project has none."""
        return self._by_id[iid].name if iid in self._by_id else iid

    def neighbours(self, entry: LevelEntry, table: Table) -> tuple[Neighbour, ...]:
        found = []
        for each in table.children("__neighbours"):
            if other := self._by_id.get(each.text("levelIid", "") or each.text("levelUid")):
                side = each.text("dir")
                place = other.x - entry.x, other.y - entry.y, other.table.integer("pxWid"), other.table.integer("pxHei")
                found.append(Neighbour(other.name, _SIDES.get(side, side), *place))
        return tuple(found)


def _entries(world: Table, uses: Counter[str]) -> list[LevelEntry]:
    world_name, layout = world.text("identifier", ""), world.text("worldLayout", "")
    entries = []
    offset = 0
    for level in world.children("levels"):
        name = level.text("identifier")
        name = f"{world_name}/{name}" if uses[name] > 1 and world_name else name
        level = level.at(f'level "{name}"')
        width, height = level.integer("pxWid", least=1), level.integer("pxHei", least=1)
        left, top = level.integer("worldX", 0), level.integer("worldY", 0)
        # A linear layout stores no positions: its levels simply follow one another.
        if layout == "LinearHorizontal":
            left, top, offset = offset, 0, offset + width
        elif layout == "LinearVertical":
            left, top, offset = 0, offset, offset + height
        entries.append(LevelEntry(name, world_name, level, left, -top - height))
    return entries
