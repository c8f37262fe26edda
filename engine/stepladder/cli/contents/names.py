"""Finds the file names in a game's code and data. In a name that is put together, "*" stands for an unknown part."""

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import islice, product
from pathlib import Path

from stepladder.cli.contents.kinds import text_of

_MOST_CHOICES = 16  # for one expression, whose variables may each have several values
_LONGEST = 260
_JOINS = ("Path", "PurePath", "join", "joinpath", "str", "fspath", "abspath", "resolve", "absolute")
_LISTINGS = ("iterdir", "listdir", "scandir", "walk")
_QUOTED = re.compile(r'"([^"\n]+)"|>([^<>\n]+)<')
_TOML = re.compile(r"""#.*|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'""")


def names_in_code(trees: Mapping[Path, ast.Module]) -> Iterator[tuple[Path, str]]:
    """Yield each string of these modules, with its module. Docstrings and comments name nothing."""
    variables: dict[str, list[ast.expr]] = {}
    for node in (node for tree in trees.values() for node in ast.walk(tree)):
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
                variables.setdefault(_last_name(target), []).append(node.value)
    for file, tree in trees.items():
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        nodes = (
            node for node in ast.walk(tree) if isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp | ast.Call)
        )
        wanted = (node for node in nodes if not (isinstance(node, ast.Constant) and node in docstrings))
        yield from ((file, name) for name in {name for node in wanted for name in patterns_of(node, variables)})


def names_in_data(file: Path) -> set[str]:
    """The strings in a data file or, if its format has no quotes, its lines, cells and words."""
    suffix, text = file.suffix.lower(), text_of(file)
    if suffix in (".po", ".replay"):
        return set()
    found = {first or second for first, second in (_TOML if suffix == ".toml" else _QUOTED).findall(text)}
    if suffix in (".atlas", ".yarn", ".csv", ".txt", ".fnt"):
        found.update(re.split(r"[\n,;:=]", text), re.split(r"[\s<>:]", text))
    return {name.replace("\\\\", "/").replace("\\/", "/") for name in found if len(name) < _LONGEST}


def patterns_of(node: ast.expr, variables: Mapping[str, list[ast.expr]], depth: int = 2) -> list[str]:
    """The texts or paths that an expression may give. Variables are followed to this `depth`."""

    def joined(parts: list[ast.expr], separator: str) -> list[str]:
        choices = product(*(patterns_of(part, variables, depth) for part in parts))
        return [separator.join(choice) for choice in islice(choices, _MOST_CHOICES)]

    if isinstance(node, ast.Constant) and isinstance(node.value, str) and len(node.value) < _LONGEST:
        return [node.value]
    if isinstance(node, ast.JoinedStr):
        return joined(node.values, "")
    if isinstance(node, ast.FormattedValue):
        return patterns_of(node.value, variables, depth)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Div):
        return joined([node.left, node.right], "/" * isinstance(node.op, ast.Div))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        return [re.sub(r"%(\(\w+\))?\d*[sdi]", "*", each) for each in patterns_of(node.left, variables, depth)]
    if isinstance(node, ast.Name | ast.Attribute) and depth:
        values = variables.get(_last_name(node), [])[:_MOST_CHOICES]
        return list(
            dict.fromkeys(["*", *(text for each in values for text in patterns_of(each, variables, depth - 1))])
        )
    if isinstance(node, ast.Call):
        name, owner = _last_name(node.func), [node.func.value] if isinstance(node.func, ast.Attribute) else []
        if name == "format":
            return [re.sub(r"\{[^{}]*\}", "*", each) for each in joined(owner, "")]
        if name in (*_JOINS, "glob", "iglob"):
            return joined([*owner, *node.args], "/")
        if name == "rglob":
            return joined([*owner, ast.Constant("**"), *node.args], "/")
        if name in _LISTINGS:
            return joined([*owner, *node.args[:1], ast.Constant("**/*.*" if name == "walk" else "*.*")], "/")
    return ["*"]


def _last_name(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")
