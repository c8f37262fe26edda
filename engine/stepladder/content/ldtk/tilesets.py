"""Numbers the pieces of LDtk's tilesets that a level uses, as keys of `Level.tiles`."""

import json

from stepladder.content.images import ImageFile, Rect
from stepladder.content.level import Properties, Tile
from stepladder.content.limits import MAX_IMAGE_SIDE, MAX_TILES
from stepladder.content.record import Record
from stepladder.content.sources import Sources


class Tilesets:
    def __init__(self, sources: Sources) -> None:
        self.tiles: dict[int, Tile] = {}
        self._sources = sources
        self._keys: dict[tuple[int, Rect], int] = {}
        self._images: dict[int, ImageFile | None] = {}
        self._notes: dict[int, dict[int, Properties]] = {}

    def key(self, tileset: Record, rect: Rect) -> int:
        """0 if the tileset has no image, as with LDtk's own icons, which are not saved with a project."""
        uid = tileset.integer("uid")
        if (uid, rect) not in self._keys:
            self._keys[uid, rect] = self._add(tileset.at(f'tileset "{tileset.text("identifier", "")}"'), uid, rect)
        return self._keys[uid, rect]

    def _add(self, tileset: Record, uid: int, rect: Rect) -> int:
        if uid not in self._images:
            self._images[uid] = None
            self._notes[uid] = _notes_by_tile(tileset)
            if path := tileset.text("relPath", ""):
                with self._sources.problems.collecting():
                    file = ImageFile(self._sources.find(tileset, path, "image"))
                    self._sources.size(file)
                    self._images[uid] = file
        image = self._images[uid]
        if image is None:
            return 0
        if len(self.tiles) >= MAX_TILES or not all(0 <= side <= MAX_IMAGE_SIDE for side in rect):
            raise tileset.error(f"a tile at {rect[0]}, {rect[1]} of {rect[2]}x{rect[3]} pixels is past the limits")
        padding = tileset.integer("padding", 0, least=0)
        pitch = tileset.integer("tileGridSize", least=1) + tileset.integer("spacing", 0, least=0)
        columns = tileset.integer("__cWid", -((2 * padding - self._sources.size(image)[0]) // pitch))
        number = (rect[1] - padding) // pitch * columns + (rect[0] - padding) // pitch
        self.tiles[len(self.tiles) + 1] = Tile(
            id=number,
            tileset=tileset.text("identifier", ""),
            image=image,
            rect=rect,
            width=rect[2],
            height=rect[3],
            properties=self._notes[uid].get(number, {}),
        )
        return len(self.tiles)


def _notes_by_tile(tileset: Record) -> dict[int, Properties]:
    """Enum tags become true properties. Custom data is the property `data`, or its own keys if it is a JSON table."""
    notes: dict[int, Properties] = {}
    for tag in tileset.children("enumTags"):
        for number in tag.items("tileIds"):
            if isinstance(number, int):
                notes.setdefault(number, {})[tag.text("enumValueId")] = True
    for custom in tileset.children("customData"):
        text = custom.text("data", "")
        try:
            table = json.loads(text)
        except (ValueError, RecursionError):
            table = None
        flat = isinstance(table, dict) and not any(isinstance(value, dict | list) for value in table.values())
        notes.setdefault(custom.integer("tileId"), {}).update(table if flat else {"data": text})
    return notes
