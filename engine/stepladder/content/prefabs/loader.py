"""Loads prefab definitions from TOML and from code, and resolves their inheritance (`extends`)."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from stepladder.components.animation import Animation, Pose
from stepladder.components.collision import Collider, Trigger
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
from stepladder.content.codec.annotations import field_types
from stepladder.content.codec.decode import from_data
from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.read import check_version, read_toml
from stepladder.content.files.size_limits import MAX_NESTING
from stepladder.content.files.validation import unknown_name
from stepladder.content.prefabs.advice import misplaced_field, not_a_table, unknown_component
from stepladder.content.prefabs.builtin_components import (
    SCALED_FIELDS,
    STOCK_COMPONENTS,
    STOCK_TILE_SIZE,
    components_by_name,
)
from stepladder.content.prefabs.children import without_bad_children
from stepladder.content.prefabs.prefab import Anchor, ComponentData, Prefab, Prefabs, merged
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.released_names import PREFAB_NAMES
from stepladder.core.requirements import bare_numbers, constructor_hint, needs_of

VERSION = 1
STOCK = Path(__file__).parents[2] / "stock"
IN_CODE = "Game(prefabs=...)"

PrefabSource = Mapping[str, Any] | Sequence[object]
"""A prefab in code: a table as in a file, or a list of component instances."""


@dataclass(frozen=True, slots=True)
class _Definition:
    """A prefab as written, before inheritance is resolved."""

    name: str
    file: str
    component_data: ComponentData
    extends: tuple[str, ...] | None = None
    without: tuple[type, ...] = ()
    anchor: Anchor | None = None
    children: tuple[str, ...] | None = None
    inline: tuple["_Definition", ...] = ()  # the children that are written out in place


class PrefabLibrary:
    """A game's prefab definitions. Invalid parts are added to `errors` and skipped."""

    def __init__(
        self,
        files: Iterable[Path],
        in_code: Mapping[str, PrefabSource],
        components: Iterable[type],
        errors: ErrorList,
    ) -> None:
        self._errors = errors
        self.components = components_by_name(components, _classes_in(in_code.values()))
        self._definitions: dict[str, _Definition] = {}
        unreadable = ErrorList()
        for file in files:
            with unreadable.collecting():
                self._add(_tables(file), str(file))
        unreadable.raise_if_any()  # going on would report each prefab of that file as unknown, wherever it is used
        self._add(in_code, IN_CODE)

    def sized(self, mode: str, tile_size: float) -> Prefabs:
        """Resolve the game's prefabs and the stock ones, whose lengths are scaled for tiles of `tile_size` pixels."""
        stock = {
            definition.name: _scaled(definition, tile_size / STOCK_TILE_SIZE) for definition in _stock_definitions(mode)
        }
        done = {name: prefab for name, prefab in stock.items() if name not in self._definitions}

        def resolve(name: str, chain: tuple[str, ...]) -> Prefab:
            if name not in done:
                definition = self._definitions[name]
                default = (name,) if name in PREFAB_NAMES else ()
                bases = []
                for base in default if definition.extends is None else definition.extends:
                    with self._errors.collecting():
                        if base == name and name in stock:
                            bases.append(stock[name])
                        else:
                            self._check_base(definition, base, (*chain, name), stock)
                            bases.append(resolve(base, (*chain, name)))
                done[name] = _inherit(definition, bases, self._errors)
            return done[name]

        resolved = [resolve(name, ()) for name in {**self._definitions, **stock}]
        resolved = without_bad_children(resolved, self._errors)
        prefabs = Prefabs(_with_hero_layers(resolved, stock.values()), self.components, tile_size)
        for name in self._definitions:
            with self._errors.collecting():
                prefabs.check(name)
        return prefabs

    def _check_base(self, definition: _Definition, base: str, chain: tuple[str, ...], stock: Iterable[str]) -> None:
        known = [*self._definitions, *stock]
        if base not in known:
            cause = unknown_name("prefab", base, known)
        elif base in chain:
            cause = f"prefabs extend one another in a cycle: {' -> '.join(chain[chain.index(base) :])} -> {base}"
        elif len(chain) >= MAX_NESTING:
            cause = f"prefabs extend one another more than {MAX_NESTING} deep"
        else:
            return
        raise ContentError(definition.file, f"{definition.name}.extends", cause)

    def _add(self, sources: Mapping[str, Any], file: str) -> None:
        for name, source in sources.items():
            with self._errors.collecting():
                if name in self._definitions:
                    raise ContentError(file, name, f"it is already defined in {self._definitions[name].file}")
                definitions = [_parse_definition(name, source, file, self.components, self._errors)]
                for definition in definitions:
                    self._definitions[definition.name] = definition
                    definitions += definition.inline


def _classes_in(sources: Iterable[object]) -> Iterator[type]:
    """The classes of the instances in prefabs that are given as lists, children among them."""
    for source in sources:
        if isinstance(source, Sequence) and not isinstance(source, str):
            yield from map(type, source)
        elif isinstance(source, Mapping) and isinstance(children := source.get("children"), list | tuple):
            yield from _classes_in(children)


def check_component_classes(components: Iterable[object]) -> None:
    """Raise unless each is a dataclass type, since only those can be built from data."""
    for kind in components:
        if not isinstance(kind, type):
            name = type(kind).__name__
            raise StepladderError(f"components takes classes, not instances; write {name}, with no brackets")
        if not dataclasses.is_dataclass(kind):
            raise StepladderError(f"the component {kind.__name__} must be a dataclass; add @dataclass above it")


def with_required(component_data: ComponentData) -> ComponentData:
    """Add Position and every component that these require, with default values."""
    result = {Position: {}, **component_data}
    queue = list(result)
    for kind in queue:
        for needed in needs_of(kind):
            if needed not in result:
                result[needed] = {}
                queue.append(needed)
    return result


def _tables(file: Path) -> dict[str, Any]:
    data = read_toml(file)
    check_version(data, VERSION, file)
    return {name: table for name, table in data.items() if name != "version"}


@cache
def _stock_definitions(mode: str) -> list[_Definition]:
    components = {kind.__name__: kind for kind in STOCK_COMPONENTS}
    tables = _tables(STOCK / "prefabs.toml") | ({} if mode == "platformer" else _tables(STOCK / f"{mode}.toml"))
    errors = ErrorList()
    definitions = [
        _parse_definition(name, table, "stock prefabs", components, errors) for name, table in tables.items()
    ]
    errors.raise_if_any()
    return definitions


def _scaled(definition: _Definition, scale: float) -> Prefab:
    component_data = {kind: dict(data) for kind, data in with_required(definition.component_data).items()}
    for kind, data in component_data.items():
        for field in dataclasses.fields(kind):
            length = data.get(field.name, field.default)
            if field.name in SCALED_FIELDS.get(kind, ()) and length is not dataclasses.MISSING:
                data[field.name] = length * scale
    return Prefab(
        name=definition.name,
        file=definition.file,
        component_data=component_data,
        anchor=definition.anchor,
        stock=True,
        stock_sprite=Sprite in component_data,
    )


def _with_hero_layers(prefabs: Sequence[Prefab], stock: Iterable[Prefab]) -> Iterator[Prefab]:
    """Add every collision layer that a player prefab uses to the stock triggers' masks.

    The stock triggers test only those layers, which is much faster than testing all.
    """
    inherited = [each.component_data[Trigger].get("mask") for each in stock if Trigger in each.component_data]
    layers = {
        each.component_data[Collider].get("layer", "default") for each in prefabs if Player in each.component_data
    }
    for prefab in prefabs:
        mask = prefab.component_data.get(Trigger, {}).get("mask")
        if mask and any(mask is each for each in inherited):
            prefab = dataclasses.replace(
                prefab, component_data=prefab.component_data | {Trigger: {"mask": sorted({*mask, *layers})}}
            )
        yield prefab


def _inherit(definition: _Definition, bases: Sequence[Prefab], errors: ErrorList) -> Prefab:
    """Merge a definition over its base prefabs, and remove the components listed in `without`."""
    component_data: ComponentData = {}
    anchor, stock_sprite = None, False
    children: tuple[str, ...] = ()
    for base in bases:
        stock_sprite = base.stock_sprite if Sprite in base.component_data else stock_sprite
        component_data = merged(component_data, base.component_data)
        anchor, children = base.anchor or anchor, base.children or children
    without = set(definition.without)
    if stock_sprite and "image" in definition.component_data.get(Sprite, {}):
        component_data[Sprite] = {name: value for name, value in component_data[Sprite].items() if name == "z"}
        stock_sprite = False
    if Sprite in without or (
        stock_sprite and Shape in definition.component_data and Sprite not in definition.component_data
    ):
        without |= {Sprite, Animation, Pose}
        stock_sprite = False
    component_data = with_required(
        merged(
            {kind: component_data[kind] for kind in component_data if kind not in without}, definition.component_data
        )
    )
    for kind in component_data:
        for needed in needs_of(kind):
            if needed in definition.without and needed not in definition.component_data:
                cause = f"{kind.__name__} needs {needed.__name__}; leave out both or neither"
                errors.add(ContentError(definition.file, f"{definition.name}.without", cause))
    return Prefab(
        name=definition.name,
        file=definition.file,
        component_data=component_data,
        anchor=definition.anchor or anchor,
        children=children if definition.children is None else definition.children,
        stock_sprite=stock_sprite,
    )


def _parse_definition(
    name: str, source: Any, file: str, components: Mapping[str, type], errors: ErrorList
) -> _Definition:
    if file == IN_CODE and isinstance(source, list | tuple):
        return _Definition(name, file, {type(each): _fields_of(each, name) for each in source})
    if not isinstance(source, Mapping):
        shape = "a list of components" if file == IN_CODE else f"a table, headed [{name}]"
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
                data = _fields_of(value, name) if isinstance(value, kind) else value
                component_data[kind] = _valid_fields(kind, data, file, place, components, errors)
    return _Definition(name, file, component_data, **options)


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


def _fields_of(component: Any, prefab: str) -> dict[str, Any]:
    """The fields of a component instance that differ from their defaults."""
    if isinstance(component, type):
        cause = f"{component.__name__} is a class, and an instance is needed; write {constructor_hint(component)}"
        raise ContentError(IN_CODE, prefab, cause)
    if not dataclasses.is_dataclass(component):
        cause = bare_numbers(component) or f"{component!r} is not a component; it must be a dataclass"
        raise ContentError(IN_CODE, prefab, cause)
    fields = (field for field in dataclasses.fields(component) if field.init)
    return {f.name: getattr(component, f.name) for f in fields if getattr(component, f.name) != f.default}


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
