"""Finds and parses a game's own Python, for the checks and for gathering its messages."""

import ast
import contextlib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

from stepladder.runtime.game import Game


def code_folder(game: Game) -> Path | None:
    """The folder of the game's outermost package or, for a script, the folder that it is in."""
    file = getattr(sys.modules.get(game.module), "__file__", None)
    if file is None or game.module.startswith("stepladder."):
        return None
    folder = Path(file).absolute().parent
    while (folder / "__init__.py").exists() and (folder.parent / "__init__.py").exists():
        folder = folder.parent
    return folder


def parsed_modules(game: Game) -> Iterator[tuple[ModuleType, ast.Module]]:
    """The imported modules in the game's folder, apart from tests. Its other files may belong to other games."""
    folder = code_folder(game)
    for module in dict.fromkeys(each for each in list(sys.modules.values()) if type(each) is ModuleType):
        file = Path(vars(module).get("__file__") or "").absolute()
        if folder is None or file.suffix not in (".py", ".pyw") or not file.is_relative_to(folder):
            continue
        is_library = module.__name__.partition(".")[0] in ("stepladder", *sys.stdlib_module_names)
        if not (is_library or file.name.startswith("test_")) and "site-packages" not in file.relative_to(folder).parts:
            with contextlib.suppress(OSError, SyntaxError, ValueError):  # a built game has no source
                yield module, ast.parse(file.read_bytes())


def strings_in(nodes: Iterable[ast.AST]) -> Iterator[str]:
    return (node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str))
