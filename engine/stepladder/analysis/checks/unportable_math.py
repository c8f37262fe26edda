"""Finds where a game's systems use maths whose last bits vary between platforms, by reading their source."""

import ast
import inspect
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from types import FunctionType, ModuleType

_REPLACEMENTS = {
    **{name: name for name in ("sin", "cos", "tan", "atan2", "exp", "log", "pow")},
    **dict.fromkeys(("asin", "acos", "atan", "arcsin", "arccos", "arctan", "arctan2"), "atan2"),
    **dict.fromkeys(("sinh", "cosh", "tanh", "expm1", "erf", "erfc", "gamma"), "exp"),
    **dict.fromkeys(("log2", "log10", "log1p", "asinh", "acosh", "atanh", "lgamma"), "log"),
    **dict.fromkeys(("cbrt", "exp2", "power"), "pow"),
    "hypot": "length",
    "dist": "distance",
}
_LIBRARIES = ("math", "cmath", "numpy")


@lru_cache(maxsize=256)
def unportable_math(system: type) -> tuple[str, ...]:
    """Warnings for a system's methods, and for the game's own functions and methods that they name."""
    package = system.__module__.partition(".")[0]
    functions = [method for _, method in _methods(system) if _is_games_own(method, package)]
    classes: dict[type, None] = {}
    attributes: set[str] = set()
    warnings: dict[str, None] = {}
    for function in functions:  # which grows
        named: list[object] = []
        for line, node, value in _expressions(function):
            if found := _unportable(node, value):
                warnings[
                    f"{Path(function.__code__.co_filename).name}: line {line}: the system {system.__name__} uses "
                    f"{found[0]}, whose last bits vary between machines, so a replay may not work on another; "
                    f"use stepladder.math.{found[1]}"
                ] = None
            if isinstance(node, ast.Attribute):
                attributes.add(node.attr)
            if isinstance(value, type):
                classes[value] = None
            named.append(value)
        named += [method for kind in classes for name, method in _methods(kind) if name in attributes]
        for value in named:
            if isinstance(value, FunctionType) and value not in functions and _is_games_own(value, package):
                functions.append(value)
    return tuple(warnings)


def _methods(kind: type) -> Iterator[tuple[str, FunctionType]]:
    for base in kind.__mro__:
        for name, member in vars(base).items():
            function = member.fget if isinstance(member, property) else member
            function = function.__func__ if isinstance(function, staticmethod | classmethod) else function
            if isinstance(function, FunctionType) and isinstance(function := inspect.unwrap(function), FunctionType):
                yield name, function


def _is_games_own(function: FunctionType, package: str) -> bool:
    home = (function.__module__ or "").partition(".")[0]
    if home in ("stepladder", "esper"):
        return False
    installed = home in sys.stdlib_module_names or "site-packages" in function.__code__.co_filename
    return home == package or not installed


def _expressions(function: FunctionType) -> Iterator[tuple[int, ast.expr, object]]:
    """Each expression in a function, with its line and, if it is a name from outside the function, its value."""
    try:
        lines, first_line = inspect.getsourcelines(function)
        source = "".join(lines)
        indented = source[0].isspace()
        tree = ast.parse("if True:\n" * indented + source)
        closure = inspect.getclosurevars(function).nonlocals
    except (OSError, SyntaxError, ValueError):  # a standalone build has no source, and nor has a generated method
        return
    names = {name: value for name, value in function.__globals__.items() if name not in function.__code__.co_varnames}
    names |= closure
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {each.asname or each.name: sys.modules.get(each.name) for each in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = sys.modules.get(node.module or "")
            names |= {each.asname or each.name: getattr(module, each.name, None) for each in node.names}
    for node in ast.walk(tree):
        if isinstance(node, ast.expr):
            yield first_line + node.lineno - 1 - indented, node, _value_of(node, names)


def _value_of(node: ast.expr, names: dict[str, object]) -> object:
    if isinstance(node, ast.Name):
        return names.get(node.id)
    if isinstance(node, ast.Attribute) and isinstance(owner := _value_of(node.value, names), ModuleType):
        return vars(owner).get(node.attr)
    return None


def _unportable(node: ast.expr, value: object) -> tuple[str, str] | None:
    """What an expression uses, and the portable function to use instead."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow):
        # Whole numbers have exact powers, and the source shows a type only where it has a literal.
        sides = (node.left, node.right.operand if isinstance(node.right, ast.UnaryOp) else node.right)
        if any(isinstance(side, ast.Constant) and isinstance(side.value, float) for side in sides):
            return "** on a float", "pow"
    if callable(value):
        for library in _LIBRARIES:
            members = vars(sys.modules[library]) if sys.modules.get(library) else {}
            for name, replacement in _REPLACEMENTS.items():
                if members.get(name) is value:
                    return f"{library}.{name}", replacement
    return None
