"""Follows imports in the source to find every module of a game and its plugins, whether or not it has run yet."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from stepladder.runtime.game import Game
from stepladder.runtime.game_source import strings_in

_LIBRARY_FOLDERS = {"site-packages", "dist-packages", "libraries"}  # the last is a web build's
_IMPORT_FUNCTIONS = ("import_module", "__import__")


def game_modules(game: Game) -> dict[str, ast.Module]:
    """Each module, parsed, by its path from where it is imported. Empty for a built game, which has no source."""
    starts = [root_and_file(name) for name in defining_modules(game)]
    if not all(file.suffix in (".py", ".pyw") and file.is_file() for _, file in starts):
        return {}
    own = {root for root, _ in starts if root.name not in _LIBRARY_FOLDERS}
    packages = {file.relative_to(root).parts[0].removesuffix(".py"): root for root, file in starts}
    beside = (Path(entry).absolute() for entry in sys.path)  # such as a game's lib/, but not its virtual environment
    roots = [*sorted(own), *(each for each in beside if each.parent in own and each.name not in _LIBRARY_FOLDERS)]
    queue = [*starts, *_launchers(game)]
    trees: dict[str, ast.Module] = {}
    for root, file in queue:  # which grows
        if (path := file.relative_to(root)).as_posix() in trees:
            continue
        try:
            trees[path.as_posix()] = tree = ast.parse(file.read_bytes())
        except (SyntaxError, ValueError):  # it can't be imported either
            continue
        for name in (".".join(path.parent.parts), *_imports(tree, root, path.parent.parts)):
            top = name.partition(".")[0]
            places = [packages[top]] if top in packages else [root] * (root in own) + roots
            if top != "stepladder" and all(map(str.isidentifier, name.split("."))):
                found = ([(place, each) for each in imported_files(name, place)] for place in places)
                queue += next(filter(None, found), [])
    return trees


def defining_modules(game: Game) -> list[str]:
    app = game.app
    owners = (*map(type, (*app.plugins, *app.systems)), *app.components.roles, *app.events.values(), *app.setups)
    names = {game.module, *(getattr(owner, "__module__", None) or "" for owner in (*owners, *app.late_setups))}
    return sorted(name for name in names if name in sys.modules and _is_own(name))


def _is_own(name: str) -> bool:
    """Whether a loaded module is neither the engine's nor Python's. A game may have a `copy.py` of its own."""
    top, (root, file) = name.partition(".")[0], root_and_file(name)
    if top in sys.stdlib_module_names:
        return file.is_file() and root != root_and_file("ast")[0]
    return top != "stepladder"


def script_names(game: Game) -> set[str]:
    """The names of the files that make the game and that started it. Nothing need import those, so they may change."""
    return {root_and_file(name)[1].name for name in (game.module, "__main__")}


def root_and_file(name: str) -> tuple[Path, Path]:
    """The folder from which a loaded module's outermost package is imported, and the module's file."""
    module = sys.modules.get(name)
    file = Path(getattr(module, "__file__", None) or "unknown").absolute()
    package = getattr(module, "__package__", None)
    return file.parents[min(package.count(".") + 1 if package else 0, len(file.parents) - 1)], file


def _launchers(game: Game) -> list[tuple[Path, Path]]:
    """The script beside the game that started it, which may have given it arguments, or else its `__main__.py`."""
    if game.module not in defining_modules(game):
        return []
    (root, file), (_, script) = root_and_file(game.module), root_and_file("__main__")
    if script.parent != root or script.suffix not in (".py", ".pyw") or script.name.startswith("test_"):
        script = root / file.relative_to(root).parts[0] / "__main__.py"
    return [(root, script)] if script.is_file() else []


def imported_names(node: ast.AST, package: tuple[str, ...]) -> list[str]:
    """The full names that a statement imports. The last part of one may be a function or a class."""
    if isinstance(node, ast.ImportFrom):
        parents = package[: len(package) - node.level + 1] if node.level else ()
        return [".".join(filter(None, (*parents, node.module, alias.name))) for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def _imports(tree: ast.Module, root: Path, package: tuple[str, ...]) -> Iterator[str]:
    """The full names that a module may import."""
    nodes: list[ast.AST] = [tree]
    for node in nodes:  # which grows
        for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
        nodes += node.orelse if isinstance(node, ast.If) and for_types else ast.iter_child_nodes(node)
        yield from imported_names(node, package)
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).endswith(_IMPORT_FUNCTIONS):
            yield from _named_at_run_time(node.args[0], tree, root, package)


def _named_at_run_time(name: ast.expr, tree: ast.Module, root: Path, package: tuple[str, ...]) -> Iterator[str]:
    """What `import_module` may be given. For f"bosses.{name}" it is that package, apart from its scripts and tests."""
    start = next(strings_in(ast.walk(name)), "")
    start = ".".join((*package, start.lstrip("."))) if start.startswith(".") or not start else start
    if isinstance(name, ast.Constant):
        yield start
    elif start:
        folder, _, stem = start.rpartition(".")
        for file in sorted(root.joinpath(*folder.split(".")).glob(f"{stem}*.py")):
            if not file.name.startswith("test_") and b"__main__" not in file.read_bytes():
                yield f"{folder}.{file.stem}".lstrip(".")
    else:
        yield from strings_in(ast.walk(tree))


def imported_files(name: str, root: Path) -> list[Path]:
    """The files under `root` that importing a name runs."""
    parts = name.split(".")
    paths = [root.joinpath(*parts[: count + 1]) for count in range(len(parts)) if name]
    return [file for path in paths for file in (path / "__init__.py", path.with_suffix(".py")) if file.is_file()]
