"""Chooses which of a maker's files a build publishes: imported code, the engine's kinds, and what is named.

- Code is the modules that the game imports, which covers `import_module(f"bosses.{name}")`.
- The engine's kinds count in the assets folders, a plugin's too, and in the game's package. A .toml, .json, .xml or
  .txt file counts only if it holds settings, prefabs, a sheet, a font or a level.
- A name may be put together, as in `HERE / "data" / "words.txt"` and `DATA.glob("*.json")`.
- `--include` takes a file, or all in a folder but its code and what git ignores. Only it takes a file whose name starts
  with a dot.

A file that git ignores, one that is linked from outside the project, and a player's save go in only if the game or
`--include` names them. A .gitignore counts even with no repository. If the engine finds an ignored file by itself, a
level or a language is left out, and anything else stops the build. Each file keeps its place relative to the code, and
may be at most one folder above the one that holds the package or the script.
"""

import ast
import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from stepladder.cli.contents.entry_point import LIBRARY_FOLDERS, EntryPoint
from stepladder.cli.contents.git_ignore import GitIgnore
from stepladder.cli.contents.imports import GameImports, follow_imports
from stepladder.cli.contents.kinds import CODE_SUFFIXES, is_engines_kind, is_players_save
from stepladder.cli.contents.list_game_files import GameListing
from stepladder.cli.contents.name_index import NameIndex
from stepladder.cli.contents.names import names_in_code, names_in_data
from stepladder.cli.contents.walk import walk
from stepladder.content.files.paths import RESOURCES, locate
from stepladder.content.files.stock import STOCK
from stepladder.core.errors import ContentError

_IGNORED = "git ignores them"
_LINKED = "they are linked from outside the project"
_SAVES = "they are a player's saves"
_NOT_IMPORTED = "nothing imports them"
_UNNAMED = "the game doesn't name them"
_MODULE_SUFFIXES = (".py", ".so", ".pyd")
_NOT_FOR_PLAYERS = ("tests", "dist", "build")


@dataclass(frozen=True)
class Contents:
    """What a build takes of the game's and its plugins' files. Every path is absolute."""

    imports: GameImports
    files: list[Path]
    """All but the imported modules."""
    folders: list[Path]
    """The assets folders, which must exist even if they are empty."""
    resources: list[Path]
    """Those of Arcade's files that the levels read."""
    left_out: dict[Path, str]
    """With the reason for each."""
    ignored: list[Path]
    """Those that are taken although git ignores them, since they are named."""


def choose_contents(entry: EntryPoint, game: GameListing, include: Iterable[Path] = ()) -> Contents:
    arcade = locate(RESOURCES + "images").parent.parent.resolve()

    def own(paths: Iterable[Path]) -> list[Path]:
        engines = (STOCK.resolve().parent, arcade)
        return [path for path in paths if not any(path.resolve().is_relative_to(each) for each in engines)]

    imports = follow_imports(entry, game.modules)
    roots, read = own(game.roots), [file for file in own(game.files) if file.is_file()]
    chooser = _Chooser(entry, game, roots, read)
    chooser.follow_names(imports.trees)
    for path in include:
        chooser.include(Path(os.path.abspath(path)))  # noqa: PTH100 (a link keeps its own place)
    chooser.check_nothing_needed_is_ignored()
    files = sorted(chooser.taken - imports.trees.keys())
    resources = [file.resolve() for file in game.files if file.resolve().is_relative_to(arcade)]
    unused = (file for file in chooser.found if file not in chooser.taken and file not in imports.trees)
    left_out = {file: chooser.reason_against(file) or _UNNAMED for file in unused if not _is_librarys(file, entry)}
    ignored = [file for file in (*imports.modules, *files) if chooser.is_ignored(file)]
    return Contents(imports, files, roots, resources, left_out, ignored)


def _is_librarys(file: Path, entry: EntryPoint) -> bool:
    """Whether it goes along with a library: that is its code, and all that its makers chose to install."""
    package = entry.library_of(file)
    return package is not None and (file.suffix in _MODULE_SUFFIXES or package.parent.name in LIBRARY_FOLDERS)


class _Chooser:
    def __init__(self, entry: EntryPoint, game: GameListing, roots: list[Path], read: list[Path]) -> None:
        self._entry, self._game, self._read = entry, game, read
        self._libraries = {package for path in (*roots, *read) if (package := entry.library_of(path))}
        self._open_folders = [*(root for root in roots if root not in game.shared), *[entry.path] * entry.is_package]
        self._homes = [folder.resolve() for folder in (entry.working_folder, *roots, *self._libraries)]
        self._git = GitIgnore(entry.main_file, [entry.code_folder, *roots])
        self._library_git = {each: GitIgnore(each / "__init__.py", [each]) for each in self._libraries}
        searched = [entry.code_folder, *roots, *self._libraries]
        self.found = dict.fromkeys([*(file for folder in searched for file in walk(folder)), *read])
        self.taken: set[Path] = set()
        self._is_engines = cache(lambda file: is_engines_kind(file, game.legend))
        self._assets = [*roots, *self._open_folders, *self._libraries]
        other_games = [file.parent for file in self.found if file.name == "game.toml"]
        bases = [*roots, *other_games, *self._libraries, entry.code_folder, entry.root, entry.working_folder]
        self._index = NameIndex(self.found, bases, self._may_omit_suffix)

    def follow_names(self, trees: dict[Path, ast.Module]) -> None:
        """Take what needs no naming, then what the code names, then what those files name, and so on."""
        trees = trees | {file: tree for file in self.found if (tree := self._library_module(file))}
        new = {file for file in self._read if not self.is_ignored(file)}
        new |= {file for file in self.found if self._needs_no_name(file)}
        names = list(names_in_code(trees))
        seen: set[tuple[Path, str]] = set()
        while names or new:
            self.taken |= new
            names += [(file, name) for file in new for name in names_in_data(file)]
            fresh = {(file.parent, name) for file, name in names} - seen
            seen |= fresh
            named = {
                file
                for folder, name in fresh
                for file, exact in self._index.add(name, folder)
                if file not in self.taken and self._may_be_named(file, name, exact=exact)
            }
            new = named | {file for file in self._index.completed() - self.taken if self._may_be_named(file, "*")}
            names = []

    def include(self, path: Path) -> None:
        """Including a folder doesn't name what git ignores in it, or what is linked into it."""
        for file in walk(path):
            is_foreign = not file.resolve().is_relative_to(path.resolve()) and self._is_linked(file)
            is_private = self.is_ignored(file) and not self.is_ignored(path)
            if file == path or not (is_foreign or is_private or file.suffix in CODE_SUFFIXES):
                self.taken.add(file)
            else:
                self.found[file] = None

    def check_nothing_needed_is_ignored(self) -> None:
        """The engine finds some files by itself. A game can do without one of its levels or languages, but no other."""
        spare = self._game.levels if self.taken.intersection(self._game.levels) else ()
        for file in self._read:
            if not (file in self.taken or file.suffix.lower() == ".po" or self._is_only_for(file, spare)):
                fix = "publish it with --include, or move it out of the game's folders"
                raise ContentError(file, "", f"the game reads it, but git ignores it and nothing names it; {fix}")

    def reason_against(self, file: Path) -> str:
        """Why a file must be named exactly to go in, if it must."""
        if self.is_ignored(file):
            return _IGNORED
        if self._is_linked(file):
            return _LINKED
        if file.suffix in CODE_SUFFIXES:
            return _NOT_IMPORTED
        return _SAVES if is_players_save(file) else ""

    def is_ignored(self, file: Path) -> bool:
        return file in next((git for each, git in self._library_git.items() if file.is_relative_to(each)), self._git)

    def _is_only_for(self, file: Path, levels: Iterable[Path]) -> bool:
        """Whether it is one of these levels, or is named by one that is left out."""
        names = (name for level in levels if level not in self.taken for name in names_in_data(level))
        return file in levels or any(name.endswith(file.name) for name in names)

    def _may_omit_suffix(self, file: Path) -> bool:
        is_an_asset = any(file.is_relative_to(folder) for folder in self._assets)
        return is_an_asset and (file.suffix.lower() == ".toml" or self._is_engines(file))

    def _is_linked(self, file: Path) -> bool:
        real = file.resolve()
        return not any(real.is_relative_to(home) for home in self._homes)

    def _needs_no_name(self, file: Path) -> bool:
        inside = [file.relative_to(folder).parts for folder in self._open_folders if file.is_relative_to(folder)]
        if not any(parts[0] not in _NOT_FOR_PLAYERS for parts in inside):
            return False
        return self._is_engines(file) and not self.reason_against(file)

    def _may_be_named(self, file: Path, name: str, *, exact: bool = False) -> bool:
        in_reach = file in self.found or file.is_relative_to(self._entry.root.parent)
        if not in_reach or file.suffix in CODE_SUFFIXES or ("*" in name and is_players_save(file)):
            return False
        return exact or not self.reason_against(file)

    def _library_module(self, file: Path) -> ast.Module | None:
        if file.suffix != ".py" or not any(file.is_relative_to(each) for each in self._libraries):
            return None
        try:
            return ast.parse(file.read_bytes())
        except (SyntaxError, ValueError):
            return None
