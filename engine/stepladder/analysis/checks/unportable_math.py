"""Finds where a game's systems use maths whose last bits vary between platforms, by reading their source.

It reads the systems, and the game's own functions and methods that they call. It warns of each unportable function from
`math`, `cmath` or NumPy, and of `**` and `pow`. A power such as `2 ** level` passes, as one side is a whole number and
nothing in it is plainly a float. Nothing is run, so a function that is stored in a variable is not followed.
"""

import ast
import sys
from functools import lru_cache
from pathlib import Path

from stepladder.analysis.own_code import expressions_in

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
    warnings = (
        f"{Path(function.__code__.co_filename).name}: line {line}: the system {system.__name__} uses "
        f"{found[0]}, whose last bits vary between machines, so a replay may not work on another; "
        f"use stepladder.math.{found[1]}"
        for function, line, node, value in expressions_in(system)
        if (found := _unportable(node, value, function.__globals__))
    )
    return tuple(dict.fromkeys(warnings))


def _is_float(node: ast.AST, names: dict[str, object]) -> bool:
    """Whether the source shows that a part of an expression is a float. Whole numbers have exact powers."""
    match node:
        case ast.Constant(value=float()) | ast.Div() | ast.Attribute(attr="dt" | "elapsed") | ast.Name(id="dt"):
            return True
    return isinstance(node, ast.Name) and isinstance(names.get(node.id), float)


def _is_whole(node: ast.expr, names: dict[str, object]) -> bool:
    """Whether an expression is an int literal, or a module's constant that is an int."""
    return isinstance(names.get(node.id) if isinstance(node, ast.Name) else getattr(node, "value", None), int)


def _unportable(node: ast.expr, value: object, names: dict[str, object]) -> tuple[str, str] | None:
    """What an expression uses, and the portable function to use instead."""
    match node:
        case ast.BinOp(base, ast.Pow(), power) | ast.Call(ast.Name("pow"), [base, power], []) if (
            isinstance(node, ast.BinOp) or "pow" not in names
        ):
            if any(_is_float(part, names) for part in ast.walk(node)):
                return "** on a float", "pow"
            if not (_is_whole(base, names) or _is_whole(power, names)):
                return "** on what may be a float", "pow"
    if callable(value):
        for library in _LIBRARIES:
            members = vars(sys.modules[library]) if sys.modules.get(library) else {}
            for name, replacement in _REPLACEMENTS.items():
                if members.get(name) is value:
                    return f"{library}.{name}", replacement
    return None
