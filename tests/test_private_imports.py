"""Ruff finds private attributes that are used from outside, but not private names imported within one package."""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent


def private_imports(source):
    imports = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom))
    ours = (node for node in imports if node.level or node.module.startswith(("stepladder", "lanternfall")))
    return [each.name for node in ours for each in node.names if each.name[0] == "_" and each.name[-2:] != "__"]


def test_no_file_imports_anothers_private_name():
    assert private_imports("from stepladder.core.world import World, _worlds") == ["_worlds"]
    files = [*ROOT.glob("engine/**/*.py"), *ROOT.glob("game/**/*.py")]
    assert {file.name: names for file in files if (names := private_imports(file.read_bytes()))} == {}
