"""Reads the source of a game's system or function, and of the game's own functions and methods that it names."""

import ast
import inspect
import sys
from collections.abc import Iterator
from types import FunctionType, ModuleType


def expressions_in(code: object) -> Iterator[tuple[FunctionType, int, ast.expr, object]]:
    """Each expression that a class or a function may run, with its function, its line and, if known, its value."""
    package = str(getattr(code, "__module__", "")).partition(".")[0]
    starts = [method for _, method in _methods(code)] if isinstance(code, type) else [code]
    functions = [each for each in starts if isinstance(each, FunctionType) and _is_games_own(each, package)]
    classes: dict[type, None] = {}
    attributes: set[str] = set()
    for function in functions:  # which grows
        named: list[object] = []
        for line, node, value in _expressions(function):
            yield function, line, node, value
            if isinstance(node, ast.Attribute):
                attributes.add(node.attr)
            if isinstance(value, type):
                classes[value] = None
            named.append(value)
        named += [method for kind in classes for name, method in _methods(kind) if name in attributes]
        for value in named:
            if isinstance(value, FunctionType) and value not in functions and _is_games_own(value, package):
                functions.append(value)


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
        if isinstance(node, ast.AugAssign):  # `x **= y` holds `x ** y`
            yield first_line + node.lineno - 1 - indented, ast.BinOp(node.target, node.op, node.value), None
        elif isinstance(node, ast.expr):
            yield first_line + node.lineno - 1 - indented, node, _value_of(node, names)


def _value_of(node: ast.expr, names: dict[str, object]) -> object:
    if isinstance(node, ast.Name):
        return names.get(node.id)
    if isinstance(node, ast.Attribute) and isinstance(owner := _value_of(node.value, names), ModuleType):
        return vars(owner).get(node.attr)
    return None
