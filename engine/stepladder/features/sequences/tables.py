"""Reads steps that are written as tables: `{ spawn = "Bat", count = 3 }` is `spawn("Bat", count=3)`."""

import inspect
import tomllib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from stepladder.content.files.size_limits import MAX_NESTING
from stepladder.content.files.validation import describe, unknown_name
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.features.sequences import builders
from stepladder.features.sequences.components import Series, Step

_NAMES = "wait wait_for tween assign add remove play spawn despawn emit parallel race one_of repeat on"
_BUILDERS: dict[str, Callable[..., Step]] = {name: getattr(builders, name) for name in _NAMES.split()}
_EXAMPLE = '{ wait = 1 } or { spawn = "Bat" }'


def read_steps(given: object) -> Series:
    """Steps, tables and lists of them, as one series. Text, as in an editor's property, is a TOML list of tables."""
    if isinstance(given, str):
        try:
            given = tomllib.loads(f"steps = [{given}\n]")["steps"]
        except tomllib.TOMLDecodeError as error:
            raise StepladderError(f"steps: expected tables with commas between, such as {_EXAMPLE}: {error}") from None
        given = given[0] if len(given) == 1 and isinstance(given[0], list) else given
    return _series(given, "steps")


def _series(given: object, place: str) -> Series:
    if place.count("[") + place.count(".") > MAX_NESTING:
        raise StepladderError(f"steps are nested more than {MAX_NESTING} deep")
    if isinstance(given, Step):
        return (given,)
    if isinstance(given, Mapping):
        return (_step(given, place),)
    if isinstance(given, list | tuple | Iterator):
        return tuple(step for index, each in enumerate(given) for step in _series(each, f"{place}[{index}]"))
    if isinstance(given, str | int | float):
        raise StepladderError(f"{place}: expected a step, such as {_EXAMPLE}, found {describe(given)}")
    raise StepladderError(f"{place}: {builders.not_a_step(given)}")


def _step(table: Mapping[str, Any], place: str) -> Step:
    """The first key that names a step says which it is."""
    kind = next((key for key in table if key in _BUILDERS), None)
    if kind is None:
        cause = unknown_name("step", str(next(iter(table))), _BUILDERS) if table else f"expected {_EXAMPLE}"
        raise StepladderError(f"{place}: {cause}")
    first, options = table[kind], {str(key): value for key, value in table.items() if key != kind}
    arguments: tuple[object, ...] = (first,)
    if kind in ("parallel", "race", "one_of"):
        listed = first if isinstance(first, list | tuple) else [first]
        arguments = tuple(_series(each, f"{place}.{kind}[{index}]") for index, each in enumerate(listed))
    elif kind == "repeat":
        if isinstance(first, int):
            raise StepladderError(f"{place}: repeat takes its steps, as in {{ repeat = [...], times = 3 }}")
        arguments = _series(first, f"{place}.repeat")
    elif kind == "on":
        if "steps" not in options:
            raise StepladderError(f'{place}: on needs its steps, as in {{ on = "hero", steps = [...] }}')
        arguments += _series(options.pop("steps"), f"{place}.steps")
    elif kind == "despawn":
        if first is not True:
            raise StepladderError(f'{place}: write {{ despawn = true }}; to despawn another entity, put it in an "on"')
        arguments = ()
    try:
        if kind not in ("add", "emit", "wait_for"):
            _check_options(kind, options)
        return _BUILDERS[kind](*arguments, **options)
    except StepladderError as error:
        raise StepladderError(f"{place}: {error}") from None


def _check_options(kind: str, options: Mapping[str, Any]) -> None:
    parameters = [*inspect.signature(_BUILDERS[kind]).parameters.values()][1:]
    known = {each.name: each for each in parameters if each.kind is not each.VAR_POSITIONAL}
    for name in options:
        if name in _BUILDERS:
            raise StepladderError(f'"{kind}" and "{name}" are two steps; give each a table of its own')
        if name not in known:
            hint = did_you_mean(name, known) or f"; it takes {', '.join(known) or 'none'}"
            raise StepladderError(f'{kind}: unknown option "{name}"{hint}')
    for name, parameter in known.items():
        if parameter.default is parameter.empty and name not in options:
            raise StepladderError(f'{kind}: the option "{name}" is missing')
