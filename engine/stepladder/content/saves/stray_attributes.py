"""Finds data that a save would drop in silence, because it is kept in an attribute that is not a field."""

import copy
import dataclasses
import inspect
from typing import Any

from stepladder.content.codec.annotations import SCALARS
from stepladder.content.codec.compare import difference, paired_parts


def stray_attribute(saved: Any, loaded: Any, place: str) -> str | None:
    """Describe the first such attribute, at any depth, of a value whose fields all load as they were saved."""
    if type(saved) in SCALARS:
        return None
    if dataclasses.is_dataclass(saved):
        for name, value in getattr(saved, "__dict__", {}).items():
            if _needs_a_field(type(saved), name) and not _is_made_again(loaded, name, value):
                return describe_stray(type(saved), name, value, place)
    found = (stray_attribute(ours, theirs, place + step) for step, ours, theirs in paired_parts(saved, loaded))
    return next(filter(None, found), None)


def class_containers(kind: type) -> dict[str, Any]:
    """Copy the lists, dicts and sets that a dataclass has with no annotation. They change with no assignment."""
    own = vars(kind).items() if dataclasses.is_dataclass(kind) else ()
    return {
        name: copy.copy(each) for name, each in own if type(each) in (list, dict, set) and _needs_a_field(kind, name)
    }


def describe_stray(kind: type, name: str, value: Any, place: str) -> str:
    owner = next((each for each in kind.__mro__ if name in inspect.get_annotations(each)), None)
    if owner is not None:
        fix = f"put @dataclass above the class {owner.__name__}"
    else:
        fix = f"in the class {kind.__name__}, write {name}: {_declaration(getattr(kind, name, None), value)}"
    return f"{place}.{name} is not a field, so it would not be saved; {fix} (to leave it out, call it _{name})"


def _needs_a_field(kind: Any, name: str) -> bool:
    """False for a field, a private attribute, and one that a descriptor such as cached_property keeps."""
    is_managed = hasattr(inspect.getattr_static(kind, name, None), "__get__")
    return not (name in kind.__dataclass_fields__ or name.startswith("_") or is_managed)


def _is_made_again(loaded: Any, name: str, value: Any) -> bool:
    """Whether loading sets the attribute too. What __post_init__ works out from the fields may be more up to date."""
    return name in vars(loaded) and (hasattr(loaded, "__post_init__") or not difference(value, vars(loaded)[name]))


def _declaration(default: Any, value: Any) -> str:
    """The annotation and the default of a field that could hold the value."""
    hint = type(default if value is None else value).__name__
    if default is None:
        return f"{'float' if value is None else hint} | None = None"
    if type(default) in (list, dict, set) or dataclasses.is_dataclass(default):
        return f"{hint} = field(default_factory={hint})"
    return f"{hint} = {default!r}"
