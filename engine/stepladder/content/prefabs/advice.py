"""Words the errors for a prefab's line that is in the wrong place or has the wrong shape."""

import dataclasses
import json
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from stepladder.content.codec.annotations import field_types
from stepladder.content.files.validation import UNDER_HEADING, unknown_field
from stepladder.content.prefabs.optional_plugins import missing_plugin
from stepladder.core.errors import did_you_mean
from stepladder.core.loaded_classes import games_own_class
from stepladder.core.spelling import closest

_OPTIONS = ("extends", "without", "anchor", "children")
_LEGEND = "a text level's characters go in game.toml, under [legend]"
_MAX_OWNERS = 4


def unknown_component(name: str, components: Mapping[str, type], value: Any = None, near: Collection[str] = ()) -> str:
    """`value` is what was written after the name, and `near` names the components that the prefab is known to have."""
    unknown, register = f'unknown component "{name}"', f"Game(components=[{name}])"
    if kind := games_own_class(name):
        decorate = "" if dataclasses.is_dataclass(kind) else "put @dataclass above it, and "
        return f"{unknown}; the game defines that class but doesn't list it: {decorate}add it to {register}"
    if cause := missing_plugin(name):
        return cause
    if name == "legend" or (len(name) == 1 and isinstance(value, str)):
        return f"{unknown}; {_LEGEND}"
    if not isinstance(value, Mapping) and (owners := _owners(name, components)):
        owners = [owner for owner in owners if owner in near] or owners
        fix = f"write {owners[0]} = {{ {name} = {_as_toml(value)} }}"
        if owners[0] in near:
            fix = f"move it inside {owners[0]}'s braces: {fix.removeprefix('write ')}"
        return f'"{name}" is a field of {" and of ".join(owners[:_MAX_OWNERS])}, not a component; {fix}'
    known = [*components, *_OPTIONS]
    if get_close_matches(name.casefold(), [each.casefold() for each in known], cutoff=0.8):
        return unknown + did_you_mean(name, known)
    if name[:1].islower() and value is not None and not isinstance(value, Mapping):
        fields = {field: owner for owner, kind in components.items() for field in _fields(kind)}
        if close := closest(name, fields):
            return f"{unknown}; did you mean {fields[close]} = {{ {close} = {_as_toml(value)} }}?"
        return f"{unknown}; a field goes inside its component's braces, and a game's setting in game.toml"
    fix = f"if it is the game's own, register it with {register}"
    return f"{unknown}{hint} Or, {fix}" if (hint := did_you_mean(name, known)) else f"{unknown}; {fix}"


def misplaced_field(kind: type, name: str, components: Mapping[str, type]) -> str:
    """The error for a name in a component's table that is none of its fields."""
    if name in components or name in _OPTIONS:
        return f'"{name}" is not a field of {kind.__name__}, and belongs to the prefab itself; {UNDER_HEADING}'
    owners = [] if hasattr(kind, name) else _owners(name, components)
    elsewhere = f" ({owners[0]} has a field of that name)" if len(owners) == 1 else ""
    return unknown_field(kind, name, field_types(kind)) + elsewhere


def not_a_table(kind: type, value: Any) -> str:
    """The error for `Health = 3` or `Velocity = [1, 0]`."""
    values = value if isinstance(value, list | tuple) else [value]
    fix = f"for none, write {kind.__name__} = {{}}"
    if not isinstance(value, bool | None) and 0 < len(values) <= len(names := _fields(kind)):
        fields = ", ".join(f"{name} = {_as_toml(each)}" for name, each in zip(names, values, strict=False))
        fix = f"write {kind.__name__} = {{ {fields} }} or, {fix}"
    return f"expected a table of its fields; {fix}"


def _fields(kind: type) -> list[str]:
    return [field.name for field in dataclasses.fields(kind) if field.init] if dataclasses.is_dataclass(kind) else []


def _owners(field: str, components: Mapping[str, type]) -> list[str]:
    """The components that have this field, with the game's own first."""
    owners = [name for name, kind in components.items() if field in _fields(kind)]
    return sorted(owners, key=lambda name: components[name].__module__.startswith("stepladder."))


def _as_toml(value: Any) -> str:
    text = json.dumps(value) if isinstance(value, bool | int | float | str) else "..."
    return text if len(text) < 40 else "..."
