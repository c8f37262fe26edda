"""Maps a Tiled map's global tile ids (GIDs) to the tiles of its tilesets."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from pathlib import Path

from stepladder.content.files.size_limits import MAX_TILES
from stepladder.content.model.level import TILE_MASK, Tile
from stepladder.content.model.terrain_set import TerrainSet
from stepladder.content.readers.context import ReadContext
from stepladder.content.readers.table import Table
from stepladder.content.readers.tiled.documents import open_document
from stepladder.content.readers.tiled.properties import PropertyReader
from stepladder.content.readers.tiled.tileset import Tileset
from stepladder.core.errors import ContentError


@dataclass(frozen=True, slots=True)
class _TilesetEntry:
    first_gid: int
    tileset: Tileset | ContentError
    path: Path | None


TilesetCache = dict[tuple[Path, Path, tuple[int, int]], tuple[Tileset, dict[Path, None]]]
"""Tileset files that have been read, with the files that each names, by path, the map's folder and its tile size."""


class GidTable:
    """A map's `tiles` by GID. An unreadable tileset is an error if the map uses it, and otherwise a warning."""

    def __init__(
        self, document: Table, cell: tuple[int, int], context: ReadContext, reader: PropertyReader, cache: TilesetCache
    ) -> None:
        self._cache, self._folder = cache, document.file.parent
        self._cell, self._context, self._reader = cell, context, reader
        self._count = 0
        self.tiles: dict[int, Tile] = {}
        self.terrain_sets: list[TerrainSet] = []
        listed = (self._open(each, each.integer("firstgid", least=1)) for each in document.children("tilesets"))
        self._entries = sorted(listed, key=lambda entry: entry.first_gid)
        for index, entry in enumerate(self._entries, 1):
            self._add_tiles(entry, self._entries[index].first_gid if index < len(self._entries) else TILE_MASK + 1)
        self.listed = frozenset((0, *self.tiles))  # templates may bring more tiles later

    def check(self, cell: int, referrer: Table) -> None:
        """Raise if none of the map's own tilesets has a tile for `cell`."""
        key = cell & TILE_MASK
        if key not in self.listed:
            raise self._missing(key, referrer)

    def tileset_of(self, key: int) -> Tileset:
        """The tileset of a tile in `tiles`."""
        entry = self._entry_of(key)
        assert entry and isinstance(entry.tileset, Tileset)
        return entry.tileset

    def from_template(self, cell: int, reference: Table) -> int:
        """Translate a GID in an object template, which has its own tileset `reference`, to the map's GID."""
        path = self._context.find(reference, reference.text("source"), "tileset").resolve()
        number = (cell & TILE_MASK) - reference.integer("firstgid", 1)
        for entry in self._entries:
            if entry.path == path and self._entry_of(entry.first_gid + number) is entry:
                break
        else:
            end = max([*self.tiles, *(entry.first_gid for entry in self._entries), 0]) + 1
            entry = self._open(reference, end)
            self._entries.append(entry)
            self._add_tiles(entry, TILE_MASK + 1)
        key = entry.first_gid + number
        if number < 0 or key not in self.tiles:
            raise self._missing(key, reference)
        return key | (cell & ~TILE_MASK)

    def _open(self, reference: Table, first_gid: int) -> _TilesetEntry:
        path = None
        tileset: Tileset | ContentError
        try:
            if source := reference.text("source", ""):
                path = self._context.find(reference.at(""), source, "tileset")
                tileset = self._read_file(path, reference)
            else:
                tileset = Tileset(reference, self._cell, self._context, self._reader)
        except ContentError as error:
            tileset = error
        if isinstance(tileset, Tileset):
            self._count += len(tileset.tiles)
        for warning in tileset.broken.values() if isinstance(tileset, Tileset) else [tileset]:
            self._context.warn(warning)
        if self._count > MAX_TILES:
            raise reference.error(f"the map's tilesets have more than {MAX_TILES:,} tiles, which is the limit")
        return _TilesetEntry(first_gid, tileset, path.resolve() if path else None)

    def _read_file(self, path: Path, reference: Table) -> Tileset:
        key, context = (path, self._folder, self._cell), self._context
        if key not in self._cache:
            table = open_document(path)
            if table.text("type", "tileset") != "tileset":
                raise reference.error(f'"{reference.text("source")}" is not a tileset')
            earlier, context.files = context.files, {}
            try:
                self._cache[key] = Tileset(table, self._cell, context, self._reader), context.files
            finally:
                context.files = earlier | context.files
        tileset, files = self._cache[key]
        context.files |= files
        return tileset

    def _add_tiles(self, entry: _TilesetEntry, end: int) -> None:
        """Add a tileset's tiles up to GID `end`, so that one that has grown can't overlap the next tileset."""
        if isinstance(entry.tileset, ContentError):
            return
        tiles = {entry.first_gid + id: tile for id, tile in entry.tileset.tiles.items() if entry.first_gid + id < end}
        self.terrain_sets += entry.tileset.terrain_sets(entry.first_gid, end)
        for key, tile in tiles.items():
            if tile.animation:
                frames = ((entry.first_gid + id, seconds) for id, seconds in tile.animation)
                playable = tuple((frame, seconds) for frame, seconds in frames if frame in tiles and seconds > 0)
                tile = replace(tile, animation=playable)
            self.tiles[key] = tile

    def _entry_of(self, key: int) -> _TilesetEntry | None:
        index = bisect_right(self._entries, key, key=lambda entry: entry.first_gid)
        return self._entries[index - 1] if index else None

    def _missing(self, key: int, referrer: Table) -> ContentError:
        entry = self._entry_of(key)
        if entry is None:
            return referrer.error(f"unknown tile id {key}: it is in none of the map's tilesets")
        if isinstance(entry.tileset, ContentError):
            return entry.tileset
        number = key - entry.first_gid
        cause = f'unknown tile id {key}: tileset "{entry.tileset.name}" has no tile {number}'
        return entry.tileset.broken.get(number) or referrer.error(f"{cause}; erase or repaint it in Tiled")
