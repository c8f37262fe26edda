"""Tells a game's own source files from the engine's and the libraries', for tracebacks."""

import sysconfig
from pathlib import Path

_ENGINE = Path(__file__).parent.parent


def is_the_games(file: str) -> bool:
    """False for the engine, the standard library, an installed package and a compiled module (a relative path)."""
    others = (str(_ENGINE), *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")))
    return Path(file).is_absolute() and not any(map(Path(file).is_relative_to, others))
