"""Parses and checks prefabs as they are written, in TOML or in code."""

import copy
import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stepladder.content.codec.annotations import field_types
from stepladder.content.codec.decode import from_data
from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.read import check_version, read_toml
from stepladder.content.files.size_limits import MAX_NESTING
from stepladder.content.prefabs.advice import misplaced_field, not_a_table, unknown_component
from stepladder.content.prefabs.prefab import Anchor, ComponentData
from stepladder.content.prefabs.prefab_set import PrefabSet
from stepladder.core.errors import ContentError
from stepladder.core.given_fields import given_fields
from stepladder.core.merging import merge_alike
from stepladder.core.registry import is_stock
from stepladder.core.requirements import bare_numbers, constructor_hint

VERSION = 1


@dataclass(frozen=True, slots=True)
class Definition:
    """A prefab as written, before inheritance is resolved."""

    name: str
    file: str
    component_data: ComponentData
    extends: tuple[str, ...] | None = None
    without: tuple[type, ...] = ()
    anchor: Anchor | None = None
    children: tuple[str, ...] | None = None
    inline: tuple["Definition", ...] = ()  # the children that are written out in place


_stock_definitions: dict[Path, dict[str, Definition]] = {}


def add_definitions(
    found: dict[str, Definition],
    sources: Mapping[str, Any],
    file: str,
    components: Mapping[str, type],
    errors: ErrorList,
) -> None:
    for name, source in sources.items():
        with errors.collecting():
            if name in found:
                raise ContentError(file, name, f"it is already defined in {found[name].file}")
            definitions = [_parse_definition(name, source, file, components, errors)]
            for definition in definitions:
                found[definition.name] = definition
                definitions += definition.inline


def definitions_of(added: PrefabSet, errors: ErrorList) -> dict[str, Definition]:
    source, found = added.source, dict[str, Definition]()
    if not isinstance(source, Path):
        add_definitions(found, source, f"{type(added.plugin).__name__}.add_prefabs(...)", added.components, errors)
    elif not is_stock(added.plugin):
        add_definitions(found, read_tables(source), str(source), added.components, errors)
    else:  # the engine's files don't change, and every game reads them
        found = _stock_definitions.setdefault(source, found)
        add_definitions(found, {} if found else read_tables(source), "stock prefabs", added.components, errors)
    return found


def read_tables(file: Path) -> dict[str, Any]:
    data = read_toml(file)
    check_version(data, VERSION, file)
    return {name: table for name, table in data.items() if name != "version"}


def _parse_definition(
    name: str, source: Any, file: str, components: Mapping[str, type], errors: ErrorList
) -> Definition:
    in_code = file.endswith("...)")
    if in_code and isinstance(source, list | tuple):
        parts = merge_alike(0, [copy.copy(each) if hasattr(each, "__merge__") else each for each in source])
        return Definition(name, file, {type(each): _fields_of(each, file, name) for each in parts})
    if not isinstance(source, Mapping):
        shape = "a list of components" if in_code else f"a table, headed [{name}]"
        raise ContentError(file, name, f"a prefab is {shape}")
    options: dict[str, Any] = {}
    component_data: ComponentData = {}
    for key, value in source.items():
        place = f"{name}.{key}"
        with errors.collecting():
            if key == "anchor":
                options[key] = from_data(Anchor, value, file=file, place=place)  # type: ignore[arg-type]
            elif key == "children" and key not in components:
                options |= _parse_children(value, place, file, components, errors)
            elif key in ("extends", "without"):
                listed = [value] if isinstance(value, str) else value
                names = from_data(tuple[str, ...], listed, file=file, place=place)
                kinds = (component_named(each, components, file, place) for each in names)
                options[key] = names if key == "extends" else tuple(kinds)
            else:
                if key not in components:
                    cause = unknown_component(str(key), components, value, near=source.keys())
                    raise ContentError(file, name, cause)
                kind = components[key]
                data = _fields_of(value, file, name) if isinstance(value, kind) else value
                component_data[kind] = _valid_fields(kind, data, file, place, components, errors)
    return Definition(name, file, component_data, **options)


def _parse_children(
    value: Any, place: str, file: str, components: Mapping[str, type], errors: ErrorList
) -> dict[str, Any]:
    """Each child is a prefab's name, or a prefab written in place, which is named after that place."""
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple):
        example = '["Sword", { extends = "Shield", Attached.offset_x = -6 }]'
        raise ContentError(file, place, f"expected a list of prefabs' names or tables, as in {example}")
    if place.count(".children") > MAX_NESTING:
        raise ContentError(file, place.partition(".")[0], f"children are nested more than {MAX_NESTING} deep")
    names = [item if isinstance(item, str) else f"{place}[{index}]" for index, item in enumerate(items)]
    written = [(name, item) for name, item in zip(names, items, strict=True) if not isinstance(item, str)]
    inline = [_parse_definition(name, item, file, components, errors) for name, item in written]
    return {"children": tuple(names), "inline": tuple(inline)}


def component_named(name: str, components: Mapping[str, type], file: str, place: str) -> type:
    if name not in components:
        raise ContentError(file, place, unknown_component(name, components))
    return components[name]


def _fields_of(component: Any, file: str, prefab: str) -> dict[str, Any]:
    """The fields of a component instance that its constructor was given."""
    if isinstance(component, type):
        cause = f"{component.__name__} is a class, and an instance is needed; write {constructor_hint(component)}"
        raise ContentError(file, prefab, cause)
    if not dataclasses.is_dataclass(component):
        cause = bare_numbers(component) or f"{component!r} is not a component; it must be a dataclass"
        raise ContentError(file, prefab, cause)
    return given_fields(component)


def _valid_fields(
    kind: type, data: Any, file: str, place: str, components: Mapping[str, type], errors: ErrorList
) -> dict[str, Any]:
    """The fields in `data` that pass validation. The rest are added to `errors`."""
    if not isinstance(data, Mapping):
        raise ContentError(file, place, not_a_table(kind, data))
    hints = field_types(kind)
    valid = {}
    for name, value in data.items():
        with errors.collecting():
            if name not in hints:
                raise ContentError(file, place, misplaced_field(kind, str(name), components))
            if not (isinstance(value, Mapping) and dataclasses.is_dataclass(hints[name])):  # may be partial
                from_data(hints[name], value, file=file, place=f"{place}.{name}")
            valid[name] = value
    return valid
