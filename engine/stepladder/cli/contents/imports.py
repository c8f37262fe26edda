"""Follows a game's imports, to find its own modules, the libraries that it needs, and any use of Arcade."""

import ast
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from stepladder.cli.contents.entry_point import EntryPoint
from stepladder.cli.contents.git_ignore import GitIgnore
from stepladder.cli.contents.names import patterns_of
from stepladder.cli.contents.walk import walk
from stepladder.runtime.game_modules import imported_files, imported_names
from stepladder.runtime.game_source import strings_in

_IMPORT_FUNCTIONS = ("import_module", "__import__", "run_module")
_NO_ARCADE = "Arcade's own drawing and windows don't exist in the browser; draw on the Canvas"
_DESKTOP_ONLY = {
    "arcade": _NO_ARCADE,
    "pyglet": "pyglet doesn't exist in the browser; use the engine's scenes, input and sound",
    "PIL": "Pillow is compiled, so it can't go to the browser; keep the pictures in files",
    **dict.fromkeys(("tkinter", "turtle", "curses", "xmlrpc", "wsgiref", "dbm"), "the browser's Python lacks it"),
}


@dataclass
class GameImports:
    modules: list[Path] = field(default_factory=list)
    trees: dict[Path, ast.Module] = field(default_factory=dict)
    libraries: dict[str, str] = field(default_factory=dict)
    """Each top-level name from outside the game, the engine and the standard library, with a place that needs it."""
    problems: list[str] = field(default_factory=list)
    """Why the game can't run in a browser."""


def follow_imports(entry: EntryPoint, loaded: Iterable[Path] = ()) -> GameImports:
    """Read every module that the entry point can reach, and the game's own among those that it has `loaded`.

    An import that is allowed to fail is not a need, and nor is one in a module that the game only might import.
    """
    found = GameImports([entry.main_file, *(_files_of(entry.path.name, entry) if entry.is_package else [])])
    _follow(found, entry, certain=True)
    for file in loaded:
        is_own = file.is_relative_to(entry.root) and not entry.library_of(file)
        if is_own and (name := module_name(file, entry)).partition(".")[0] != "stepladder":
            found.modules += [each for each in _files_of(name, entry) if each not in found.modules]
    _follow(found, entry, certain=False)
    while more := [each for each in _imported_by_string(found, entry) if each not in found.modules]:
        found.modules += dict.fromkeys(more)
        _follow(found, entry, certain=False)
    return found


def module_name(file: Path, entry: EntryPoint) -> str:
    """The name by which one of the game's modules is imported; "" if it can't be."""
    parts = [*file.parent.relative_to(entry.root).parts, file.name.partition(".")[0]]
    return ".".join(parts).removesuffix(".__init__") if all(map(str.isidentifier, parts)) else ""


def _imported_by_string(found: GameImports, entry: EntryPoint) -> Iterator[Path]:
    """Yield the modules that fit what is given to `import_module` and the like. A guess never takes a script."""
    calls = (node for tree in found.trees.values() for node in ast.walk(tree) if isinstance(node, ast.Call))
    given = (call.args[0] for call in calls if call.args and ast.unparse(call.func).endswith(_IMPORT_FUNCTIONS))
    patterns = {pattern.lstrip(".") for node in given for pattern in patterns_of(node, {})}
    strings = {text for tree in found.trees.values() for text in strings_in(ast.walk(tree))}
    patterns |= {text for text in strings if entry.is_package and text.startswith(f"{entry.path.name}.")}
    if not patterns:
        return
    git = GitIgnore(entry.main_file, [entry.code_folder])
    for file in walk(entry.code_folder):
        name = module_name(file, entry) if file.suffix == ".py" else ""
        fitting = [each for each in patterns if fnmatchcase(name, each) or fnmatchcase(name, f"*.{each}")]
        if name and fitting:
            is_named = not strings.isdisjoint((name, file.stem, f".{file.stem}"))
            may_be = (entry.is_package or any(each.strip("*.") for each in fitting)) and "tests" not in name.split(".")
            if is_named or (may_be and file not in git and b"__main__" not in file.read_bytes()):
                yield from _files_of(name, entry)


def _follow(found: GameImports, entry: EntryPoint, *, certain: bool) -> None:
    for file in found.modules:  # which grows
        if file in found.trees:
            continue
        try:
            found.trees[file] = tree = ast.parse(file.read_bytes())
        except (SyntaxError, ValueError) as error:
            found.trees[file] = ast.Module([], [])
            found.problems.append(f"{file}: {error}")
            continue
        for node, optional in _statements(tree, optional=not certain):
            for name in imported_names(node, file.parent.relative_to(entry.root).parts):
                place, top = f"{file}, line {getattr(node, 'lineno', 0)}", name.partition(".")[0]
                if own := _files_of(name, entry) if top not in ("stepladder", "arcade") else []:
                    found.modules += [each for each in own if each not in found.modules]
                elif optional or (
                    (entry.root / top).is_dir() and _holds_code(entry.root / top) and top != "stepladder"
                ):
                    continue
                elif top in _DESKTOP_ONLY or name == "stepladder.Renderer":
                    found.problems.append(f"{place}: {_uses(tree, node, name)}: {_DESKTOP_ONLY.get(top, _NO_ARCADE)}")
                elif top != "stepladder" and top not in sys.stdlib_module_names:
                    found.libraries.setdefault(top, place)


def _statements(node: ast.AST, *, optional: bool) -> Iterator[tuple[ast.AST, bool]]:
    """Yield each import that can run, and whether an ImportError from it is caught."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        yield node, optional
    handlers = node.handlers if isinstance(node, ast.Try) else []
    caught = any(
        name in ast.unparse(each.type) for each in handlers if each.type for name in ("ImportError", "ModuleNotFound")
    )
    for_types = isinstance(node, ast.If) and ast.unparse(node.test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING")
    for child in ast.iter_child_nodes(node):
        in_body = (caught or for_types) and child in getattr(node, "body", ())
        if not (for_types and in_body):
            yield from _statements(child, optional=optional or in_body)


def _files_of(name: str, entry: EntryPoint) -> list[Path]:
    """The game's files that importing a name runs. A library that is installed beside the game is not the game's."""
    is_library = entry.is_installed and name.partition(".")[0] != entry.path.name
    return [] if is_library else imported_files(name, entry.root)


def _holds_code(folder: Path) -> bool:
    """Whether a folder is a package of the game's with no `__init__.py`."""
    return not (folder / "__init__.py").exists() and any(folder.glob("*.py"))


def _uses(tree: ast.AST, statement: ast.AST, name: str) -> str:
    """Name what a file takes from a module, such as "arcade.draw_line (line 12)"."""
    if not isinstance(statement, ast.Import):
        return name
    aliases = {alias.asname or name.partition(".")[0] for alias in statement.names if alias.name == name}
    uses = [
        f"{ast.unparse(node)} (line {node.lineno})"
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in aliases
    ]
    return ", ".join(uses[:5]) or name
