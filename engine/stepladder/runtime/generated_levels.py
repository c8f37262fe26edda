"""Levels that a function makes, and the keys that stand for them.

"cave" is the function, and "cave#3" is the function at the number 3. Neither is a level until it has a seed. The key
of a level that has been made is a heading and then its whole text, so it can be built again without the function.

Exits, `level_settings` and saved games know a function by its name, and a lambda as "generated". The playtester ends a
run where one generated level leads to another.
"""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any, NamedTuple, TypeAlias

from stepladder.core.digest import digest
from stepladder.core.errors import ContentError, StepladderError

LevelFunction: TypeAlias = Callable[[Random, int], str]

_HEADING = re.compile(r"(\w+)#([0-9]+), seed (-?[0-9]+)\n")
_REQUEST = re.compile(r"(\w+)(?:#([1-9][0-9]{0,8}))?")


class Generated(NamedTuple):
    """What a function has made: the run's `number`-th level."""

    name: str
    number: int
    seed: int
    text: str

    @property
    def key(self) -> str:
        return f"{self.name}#{self.number}, seed {self.seed}\n{self.text}"

    @property
    def file(self) -> str:
        """What messages call it."""
        return f"<{self.name}#{self.number}, seed {self.seed}>"


def generated_from(key: str) -> Generated | None:
    """What a key holds, if it is that of a level that a function has made."""
    found = _HEADING.match(key)
    return found and Generated(found[1], int(found[2]), int(found[3]), key[found.end() :])


def listed_name(key: str) -> str:
    """A generated level's function. Any other key stays as it is."""
    return found[1] if (found := _HEADING.match(key)) else key


def requested(key: str, functions: Mapping[str, LevelFunction]) -> tuple[str, int] | None:
    """The function that a key names, and the number that it gives, or 0."""
    found = _REQUEST.fullmatch(key) if functions else None
    return (found[1], int(found[2] or 0)) if found and found[1] in functions else None


def generate(name: str, function: LevelFunction, seed: int, number: int) -> Generated:
    """The function's random numbers are its own, so the level's setups and systems don't repeat them."""
    made = Generated(name, number, int(seed), "")
    try:
        text = function(Random(int(digest(("level", made.seed, number)), 16)), number)
    except Exception as error:
        error.add_note(f"while making the level {made.file}")
        raise
    if not isinstance(text, str):
        fix = 'join its rows with "\\n".join(rows)' if isinstance(text, Iterable) else "return the level's text"
        raise ContentError(made.file, "", f"the function gave {type(text).__name__}, and not a text level; {fix}")
    return made._replace(text=text)


def name_functions(settings: dict[str, Any]) -> tuple[dict[str, Any], dict[str, LevelFunction]]:
    """A Game's keywords with a name in place of each function among the levels, and the functions by those names."""
    levels = [settings["levels"]] if callable(settings.get("levels")) else settings.get("levels")
    if not isinstance(levels, list | tuple):
        return settings, {}
    listed: list[Any] = []
    functions: dict[str, LevelFunction] = {}
    for level in levels:
        if callable(level) and level not in functions.values():
            _check_signature(level)
            name = first = _name_of(level)
            while name in functions:
                name = f"{first}_{int(name.removeprefix(first)[1:] or 1) + 1}"
            functions[name] = level
        listed.append(next((name for name, each in functions.items() if each == level), level))
    return settings | {"levels": listed}, functions


def _name_of(function: Any) -> str:
    named = getattr(function, "func", function)  # of a functools.partial
    name: str = getattr(named, "__name__", type(named).__name__)
    return name if re.fullmatch(r"\w+", name) else "generated"


def _check_signature(function: Callable[..., object]) -> None:
    try:
        inspect.signature(function).bind(None, 1)
    except (TypeError, ValueError):
        shape = f"def {_name_of(function)}(random, number): ..."
        raise StepladderError(f"a level's function takes a Random and the level's number; write {shape}") from None
