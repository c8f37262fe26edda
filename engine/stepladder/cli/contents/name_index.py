"""Finds the files that a name from a game's code or data may stand for."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path, PurePosixPath

from stepladder.content.files.paths import find_file
from stepladder.content.images.image_file import IMAGE_SUFFIXES
from stepladder.core.errors import ContentError

_LONGEST = 255
_USUAL_FOLDERS = ("", "levels", "sounds", "music", "portraits")  # where the engine looks for a bare name


class NameIndex:
    """`files` are those to choose from, and `bases` the folders that a name may start from.

    `may_omit_suffix` says whether the engine would find a file by its name alone.
    """

    def __init__(self, files: Iterable[Path], bases: Iterable[Path], may_omit_suffix: Callable[[Path], bool]) -> None:
        self._bases, self._may_omit_suffix = list(dict.fromkeys(bases)), may_omit_suffix
        self._keys = {file: _key(file.as_posix()) for file in files}
        self._by_stem: dict[str, list[Path]] = {}
        self._by_folder: dict[str, list[Path]] = {}
        for file in self._keys:
            self._by_stem.setdefault(_key(file.stem), []).append(file)
            if file.suffix.lower() in IMAGE_SUFFIXES and may_omit_suffix(file):
                for folder in (folder for folder in file.parents[:3] if folder not in self._bases):
                    self._by_folder.setdefault(_key(folder.name), []).append(file)
        self._words: set[str] = set()
        self._vague: set[Path] = set()

    def add(self, name: str, folder: Path) -> Iterator[tuple[Path, bool]]:
        """Yield each file that a name written in `folder` may mean, and whether the name leads straight to it."""
        name = re.sub(r"(?<=.)#.*|:\d+$", "", name.strip().replace("\\", "/"))  # "ui#button", "font:12"
        name = re.sub(r"^(\*+/|\./)+", "", name)
        if not name.strip("./*") or name.startswith("/") or "\0" in name or "\n" in name or len(name) > _LONGEST:
            return
        if "*" in name:
            yield from self._fitting(name, folder)
            return
        bases, last = [folder, *self._bases], _key(name.rstrip("/").rpartition("/")[2])
        self._words.add(last)
        if re.search(r"\w\.\w+$", name):
            found = [file for base in bases if (file := _file_at(name, base))]
            yield from ((file, True) for file in found)
            alike = () if found else self._by_stem.get(last.rpartition(".")[0], ())
            yield from ((file, False) for file in alike if self._keys[file].endswith(f"/{_key(name)}"))
        files = [file for file in self._by_stem.get(last, ()) if self._may_omit_suffix(file)]
        if images := self._by_folder.get(last, []) or files:
            places = {
                _key(Path(os.path.normpath(b / each / name)).as_posix()) for b in bases for each in _USUAL_FOLDERS
            }
            for file in files:
                if (stem := self._keys[file].rpartition(".")[0]) in places or stem.endswith(f"/{_key(name)}"):
                    yield file, stem in places
            inside = tuple(f"{place}/" for place in places)  # a folder is a sheet
            yield from ((file, True) for file in images if self._keys[file].startswith(inside))

    def completed(self) -> set[Path]:
        """The files that fit a vague name such as f"{item}.json", and whose own name the game has too, or a number."""
        return {file for file in self._vague if {_key(file.stem), _key(file.name)} & self._words or file.stem.isdigit()}

    def _fitting(self, name: str, folder: Path) -> Iterator[tuple[Path, bool]]:
        path = PurePosixPath(_key(name))
        has_suffix, has_stem = "." in path.name, bool(re.search(r"[^\W_]{2}", path.stem))
        has_folder = bool(re.search(r"\w", str(path.parent)))
        if not (has_suffix or has_folder or re.match(r"\w{3}", path.name)):
            return
        parts = re.split(r"(\*\*/|\*+)", str(path))
        wanted = "".join("(.*/)?" if each == "**/" else "[^/]*" if "*" in each else re.escape(each) for each in parts)
        pattern = re.compile(f"/{wanted}$" if has_suffix else rf"/{wanted}\.\w+$")
        literal = max(parts[::2], key=len)
        files = [file for file, key in self._keys.items() if literal in key and pattern.search(key)]
        if has_suffix and re.fullmatch(r"\w[\w /-]*/[^/]*", name):  # it may be in a folder that was not listed
            bases = dict.fromkeys((folder, *self._bases))
            files += [file for base in bases for file in base.glob(re.sub(r"\*+", "*", name)) if _is_plain(file)]
        starts = {_key((base / each).as_posix()) for base in (folder, *self._bases) for each in _USUAL_FOLDERS if files}
        for file in files:
            if has_suffix or self._may_omit_suffix(file):
                if has_stem or (has_folder and file.parent not in self._bases):
                    found = pattern.search(_key(file.as_posix()))
                    yield file, has_stem and found is not None and found.string[: found.start()] in starts
                else:
                    self._vague.add(file)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace(" ", "_")


def _file_at(name: str, folder: Path) -> Path | None:
    try:
        file = find_file(name, folder)
    except ContentError:  # two files differ only in letter case
        return None
    return Path(os.path.normpath(file)) if file and _is_plain(file) else None


def _is_plain(file: Path) -> bool:
    return file.is_file() and not file.name.startswith(".")
