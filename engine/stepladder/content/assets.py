"""The asset loader: finds a game's files by name, caches what it reads, and tracks which files were used."""

import os
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from stepladder.content.codec.decode import from_data
from stepladder.content.files.built_in_names import built_in_suggestion
from stepladder.content.files.paths import RESOURCES, PathLike, find_file, locate
from stepladder.content.files.read import check_version, read_toml
from stepladder.content.files.stock import STOCK
from stepladder.content.images.image_file import IMAGE_SUFFIXES, ImageFile, read_image
from stepladder.content.model.level import Level
from stepladder.content.readers.bitmap_font import (
    BITMAP_FONT_SUFFIXES,
    FONT_SUFFIXES,
    BitmapFontFile,
    read_bitmap_font,
    split_font_name,
)
from stepladder.content.readers.open_level import LEVEL_SUFFIXES, WORLD_SUFFIXES, LevelFile
from stepladder.content.readers.shader_file import SHADER_SUFFIXES, ShaderFile, read_shader
from stepladder.content.readers.sheets.folder import is_folder
from stepladder.content.readers.sheets.parts import part_of
from stepladder.content.readers.sheets.reader import SHEET_SUFFIXES, read_sheet
from stepladder.content.readers.sheets.sheet import Sheet
from stepladder.core.errors import ContentError, did_you_mean
from stepladder.core.state_types import Static

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")

_MAX_SUGGESTIONS = 2000
_STOCK_PREFIX = "stock/"


class Assets(Static):
    """A game's files, looked for in each of `roots` in turn. Needs no window.

    A name is a path from a root, and may leave out its suffix: "sprites/hero". An absolute path works too, and
    so does one of Arcade's `:resources:` names. What is returned is shared, so don't change it.

    A file that is over one of these limits is an error:

    - A level, sheet or settings file: 64 MB, nested 64 deep.
    - A level: 16,777,216 cells in a layer, 134,217,728 in all its layers, and 262,144 tiles in its tilesets.
    - An image: 16,384 pixels a side, and 67,108,864 in all. An animated one: 4,096 frames, and twice as many pixels as
      that in all of them.
    - A sheet: 262,144 frames. As a folder: 10,000 files and folders, 8 deep.
    - An Aseprite file: 1,048,576 tiles in a tilemap cel, and 2**30 pixels in all the layers of a frame.
    - A BMFont: 524,288 characters and kerning pairs, and 2,048 pixels for any size or offset.
    """

    fallback_font = ""  # the font for the characters that another lacks

    def __init__(self, *roots: PathLike) -> None:
        self.roots = tuple(locate(root).absolute() for root in roots)
        self._cache: dict[object, tuple[Any, tuple[Path, ...]]] = {}
        self._files: dict[Path, None] = {}
        self.made_at = time.time()
        """A file that is older than this is as it was read. :meta private:"""

    @property
    def files_read(self) -> tuple[Path, ...]:
        """Every file that has been found or read so far, as absolute paths."""
        return tuple(self._files)

    def find(self, name: PathLike, suffixes: Sequence[str] = ()) -> Path | None:
        """The file called `name`, as it stands or with one of `suffixes`; None if there is none."""
        text = os.fspath(name)
        for root in self.roots or (Path.cwd(),):
            for suffix in ("", *suffixes):
                if found := find_file(text + suffix, root):
                    self._files[found] = None
                    return found
        return None

    def path(self, name: PathLike, suffixes: Sequence[str] = ()) -> Path:
        """Like `find`, but a missing file is an error that suggests a name."""
        if found := self.find(name, suffixes):
            return found
        text = os.fspath(name)
        kinds = f" ({', '.join(suffixes)})" if suffixes and not Path(text).suffix else ""
        anchored = text.startswith(RESOURCES) or Path(text).is_absolute() or not self.roots
        where = "" if anchored else f" in {self.roots[0]}"
        if where and text.startswith(_STOCK_PREFIX):
            where = ""
        elif where and self.roots[0] == STOCK / "assets":
            where = '; for files of the game\'s own, name their folder with Game(assets="assets")'
        folder, _, rest = text.replace("\\", "/").removeprefix("./").partition("/")
        if rest and any(root.name.casefold() == folder.casefold() for root in self.roots):
            fix = f'; a name starts inside that folder, so leave out "{folder}/"'
            fix += f' and write "{rest}"' if self.find(rest, suffixes) else self._suggestion(rest, suffixes)
        else:
            fix = self._suggestion(text, suffixes)
        raise ContentError(text, "", f"there is no such file{kinds}{where}{fix}")

    def level(self, name: PathLike, inner: str | None = None) -> Level:
        """The level in a file. `inner` picks one of an LDtk project's levels."""
        return self.cached(
            ("level", name, inner), lambda: self._level_file(name).read(inner), lambda level: level.files
        )

    def sheet(self, name: PathLike) -> Sheet:
        """The sheet in a TOML or Aseprite file, an atlas, an image or a folder. Its `clips` and `slices` are public.

        A name such as "ui#button" gives one frame, slice or clip of the sheet "ui", as a sheet of its own.
        """
        return self.cached(("sheet", name), lambda: self._read_sheet(os.fspath(name)), lambda sheet: sheet.files)

    def _read_sheet(self, name: str) -> Sheet:
        if found := self._find_sheet(name):
            return read_sheet(found, name)
        if split := self._split_part(name):
            return part_of(self.sheet(split[0]), split[1])
        return read_sheet(self.path(name.partition("#")[0] or name, SHEET_SUFFIXES))

    def has_sheet(self, name: str) -> bool:
        """:meta private:"""
        return bool(self._find_sheet(name) or self._split_part(name))

    def _find_sheet(self, name: str) -> Path | None:
        """The file called `name`, or else the folder."""
        folders = (locate(name, root) for root in self.roots or (Path.cwd(),) if name.strip("./\\"))
        return self.find(name, SHEET_SUFFIXES) or next(filter(is_folder, folders), None)

    def _split_part(self, name: str) -> tuple[str, str] | None:
        """Split "sheet#part" at the first "#" that follows a sheet's name. Either may contain "#" too."""
        splits = ((name[:index], name[index + 1 :]) for index, character in enumerate(name) if character == "#")
        return next((split for split in splits if split[0] and self._find_sheet(split[0])), None)

    def bitmap_font(self, name: str) -> BitmapFontFile | None:
        """The metrics of the font called "file" or "file:size", or None unless it is a BMFont. :meta private:"""
        file, size = split_font_name(name)
        path = self.find(file, FONT_SUFFIXES) if file else None
        if path is None or path.suffix.lower() not in BITMAP_FONT_SUFFIXES:
            return None
        font = self.cached(("font", file), lambda: read_bitmap_font(path), lambda font: font.files)
        if size not in (None, font.size):
            cause = f'a bitmap font has one size, here {font.size}; leave out ":{size}", and give the text a scale'
            raise ContentError(path, "", cause)
        return font

    def shader(self, name: str) -> ShaderFile:
        """The fragment shader in a .glsl file. :meta private:"""
        return self.cached(
            ("shader", name), lambda: read_shader(self.path(name, SHADER_SUFFIXES)), lambda file: (file.path,)
        )

    def add_sheet(self, name: str, sheet: Sheet) -> None:
        """Register a sheet that was built in memory, under `name`. :meta private:"""
        self._cache["sheet", name] = (sheet, sheet.files)

    def image(self, name: PathLike | ImageFile) -> "Image":
        """A whole image, or a named frame or slice such as "ui#button", as a Pillow image in RGBA."""
        if isinstance(name, ImageFile):
            if slices := name.slices:
                source = replace(name, slices=None)
                return self.cached(name, lambda: slices.render(self.image(source)), lambda _: (name.path,))
            return self.cached(name, lambda: read_image(name), lambda _: (name.path,))
        text = os.fspath(name)
        if "#" in text and ("image", name) not in self._cache:
            is_part = ("frame", name, 0) in self._cache or (
                not self.find(text, IMAGE_SUFFIXES) and self._split_part(text)
            )
            if is_part:
                return self.frame(name)
        file = self.cached(
            ("image", name), lambda: ImageFile(self.path(name, IMAGE_SUFFIXES)), lambda file: (file.path,)
        )
        return self.image(file)

    def frame(self, name: PathLike, index: int = 0) -> "Image":
        """One frame of a sheet at its whole, untrimmed size, as a Pillow image in RGBA."""
        sheet = self.sheet(name)
        if not 0 <= index < len(sheet.frames):
            cause = f"there is no frame {index}; its frames are 0 to {len(sheet.frames) - 1}"
            raise ContentError(sheet.files[0], "", cause)
        frame = sheet.frames[index]
        return self.cached(("frame", name, index), lambda: frame.cut(self.image(frame.image)), lambda _: sheet.files)

    def data(self, name: PathLike, kind: type[T]) -> T:
        """A TOML file of the game's own as a `kind`, such as a dataclass, with every key and value checked.

        The file may begin with `version = 1`, which is left out of the value.
        """
        return self.cached(
            ("data", name, kind), lambda: self._read_data(name, kind), lambda _: (self.path(name, (".toml",)),)
        )

    def forget(self, path: PathLike) -> bool:
        """Drop everything cached from a file, so that it is read again. Returns whether anything was cached."""
        changed = Path(path).resolve()
        # A folder is among the files if it is a sheet, which a new file in it changes.
        same = {file for file in self._files if file.resolve() in (changed, changed.parent)}
        stale = [key for key, (_, files) in self._cache.items() if not same.isdisjoint(files)]
        for key in stale:
            del self._cache[key]
        return bool(stale)

    def _level_file(self, name: PathLike) -> LevelFile:
        """Open a level file.

        An LDtk project or a Tiled world is cached, so that entering a neighbouring level doesn't parse it again.
        """
        path = self.path(name, LEVEL_SUFFIXES)
        if path.suffix.lower() not in WORLD_SUFFIXES:
            return LevelFile(path)
        return self.cached(("project", path), lambda: LevelFile(path), lambda _: (path,))

    def keep_from(self, old: "Assets", changed: Collection[Path]) -> None:
        """Take over the levels and art of the same folders, unless one of them has changed. :meta private:"""
        kept = {
            key: entry
            for key, entry in old._cache.items()  # noqa: SLF001
            if isinstance(key, ImageFile) or (isinstance(key, tuple) and key[0] in ("level", "project", "sheet"))
        }
        if self.roots == old.roots and not any(file in changed for _, files in kept.values() for file in files):
            self._cache, self.made_at = kept | self._cache, old.made_at
            self._files.update(dict.fromkeys(file for _, files in kept.values() for file in files))

    def keys_read_from(self, changed: Collection[Path]) -> list[object]:
        """The keys of what was loaded from these files, unless its first file has gone. :meta private:"""
        loaded = self._cache.items()
        return [key for key, (_, files) in loaded if any(file in changed for file in files) and files[0].exists()]

    def cached(self, key: object, read: Callable[[], T], files_of: Callable[[T], Sequence[Path]]) -> T:
        """What `read` returns, kept until one of its files is forgotten. :meta private:"""
        if key not in self._cache:
            loaded = read()
            files = tuple(file.absolute() for file in files_of(loaded))
            self._files.update(dict.fromkeys(files))
            self._cache[key] = (loaded, files)
        value: T = self._cache[key][0]
        return value

    def _read_data(self, name: PathLike, kind: type[T]) -> T:
        path = self.path(name, (".toml",))
        table = read_toml(path)
        check_version(table, 1, path)
        value: T = from_data(kind, {key: each for key, each in table.items() if key != "version"}, file=str(path))
        return value

    def _suggestion(self, name: str, suffixes: Sequence[str]) -> str:
        roots, prefix = ((locate(RESOURCES),), RESOURCES) if name.startswith(RESOURCES) else (self.roots, "")
        names: list[str] = []
        for root in roots:
            for visited, (folder, inner, files) in enumerate(os.walk(root)):
                inner[:] = sorted(each for each in inner if not each.startswith("."))
                paths = (Path(folder, file).relative_to(root) for file in files)
                matching = (path for path in paths if not suffixes or path.suffix.lower() in suffixes)
                names += [(path if Path(name).suffix else path.with_suffix("")).as_posix() for path in matching]
                if suffixes == SHEET_SUFFIXES:
                    names += [Path(folder, each).relative_to(root).as_posix() for each in inner]
                if visited + len(names) > _MAX_SUGGESTIONS:
                    break
        in_other_folder = [each for each in names if each.endswith(f"/{name}")]
        if in_other_folder:
            return f'; did you mean "{in_other_folder[0]}"?'
        names = [prefix + each for each in names]
        if name.startswith((RESOURCES, _STOCK_PREFIX)) and (hint := built_in_suggestion(name, names)):
            return hint
        return did_you_mean(name, names)
