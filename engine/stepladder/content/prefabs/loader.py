"""Gathers the plugins' prefabs and a game's own, resolves their inheritance (`extends`) and scales their lengths."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from stepladder.components.animation import Animation, Pose
from stepladder.components.collision import Collider, Trigger
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
from stepladder.content.files.error_list import ErrorList
from stepladder.content.files.size_limits import MAX_NESTING
from stepladder.content.files.validation import unknown_name
from stepladder.content.prefabs.children import without_bad_children
from stepladder.content.prefabs.definitions import Definition, add_definitions, definitions_of, read_tables
from stepladder.content.prefabs.prefab import ComponentData, Prefab, Prefabs, merged
from stepladder.content.prefabs.prefab_set import PrefabSet, PrefabSource
from stepladder.core.errors import ContentError
from stepladder.core.registry import ComponentRegistry, is_stock
from stepladder.core.requirements import needs_of

IN_CODE = "Game(prefabs=...)"


class PrefabLibrary:
    """The prefabs that the plugins `added`, and then a game's own. Invalid parts are added to `errors` and skipped."""

    def __init__(
        self,
        added: Sequence[PrefabSet],
        files: Iterable[Path],
        in_code: Mapping[str, PrefabSource],
        registry: ComponentRegistry,
        errors: ErrorList,
    ) -> None:
        self._errors = errors
        self._registry = registry
        self._added = [(each, definitions_of(each, errors)) for each in added]
        self._definitions: dict[str, Definition] = {}
        unreadable = ErrorList()
        for file in files:
            with unreadable.collecting():
                add_definitions(self._definitions, read_tables(file), str(file), registry.by_name, errors)
        unreadable.raise_if_any()  # going on would report each prefab of that file as unknown, wherever it is used
        add_definitions(self._definitions, in_code, IN_CODE, registry.by_name, errors)

    def replaced(self) -> Iterator[tuple[str, str, str]]:
        """The name, file and plugin of each of the game's prefabs that takes a plugin's place without saying so."""
        for added, definitions in self._added:
            for name in () if added.base else definitions:
                if name in self._definitions and self._definitions[name].extends is None:
                    yield name, self._definitions[name].file, type(added.plugin).__name__

    def sized(self, mode: str, tile_size: float) -> Prefabs:
        """Resolve every prefab for a level in `mode`, whose tiles are `tile_size` pixels high."""
        known: dict[str, Prefab] = {}
        for added, definitions in self._added:
            if added.mode in (None, mode):
                known |= self._from_plugin(added, definitions, known, tile_size)
        resolved = self._resolve(self._definitions, known)
        prefabs = [*resolved.values(), *(prefab for name, prefab in known.items() if name not in resolved)]
        prefabs = [replace(each, roles=self._registry.roles_of(each.component_data)) for each in prefabs]
        prefabs = without_bad_children(prefabs, self._errors)
        stock = [each for each in known.values() if each.stock]
        result = Prefabs(_with_hero_layers(prefabs, stock), self._registry, tile_size)
        for prefab in prefabs:
            if not prefab.stock:
                with self._errors.collecting():
                    result.check(prefab.name)
        return result

    def _from_plugin(
        self, added: PrefabSet, definitions: Mapping[str, Definition], known: Mapping[str, Prefab], tile_size: float
    ) -> Iterator[tuple[str, Prefab]]:
        scale = tile_size / added.tile_size if added.tile_size else None
        stated = {
            name: replace(each, component_data=self._scaled(each.component_data, scale))
            for name, each in definitions.items()
        }
        stock = is_stock(added.plugin)
        for name, prefab in self._resolve(stated, known).items():
            defaults = {
                kind: _default_fields(kind, self._registry.lengths.get(kind, ())) for kind in prefab.component_data
            }
            data = merged(self._scaled(defaults, scale), prefab.component_data) if scale else prefab.component_data
            placeholder = prefab.stock_sprite or (stock and Sprite in data)
            yield (
                name,
                replace(prefab, component_data=data, guessable=added.base, stock=stock, stock_sprite=placeholder),
            )

    def _scaled(self, data: ComponentData, scale: float | None) -> ComponentData:
        lengths = self._registry.lengths if scale else {}
        return {
            kind: {
                name: _times(value, scale) if name in lengths.get(kind, ()) else value for name, value in fields.items()
            }
            for kind, fields in data.items()
        }

    def _resolve(self, definitions: Mapping[str, Definition], earlier: Mapping[str, Prefab]) -> dict[str, Prefab]:
        """Apply inheritance. One that has the name of an earlier base prefab extends that, unless it says otherwise."""
        done = {name: prefab for name, prefab in earlier.items() if name not in definitions}

        def resolve(name: str, chain: tuple[str, ...]) -> Prefab:
            if name not in done:
                definition = definitions[name]
                default = (name,) if name in earlier and earlier[name].guessable else ()
                bases = []
                for base in default if definition.extends is None else definition.extends:
                    with self._errors.collecting():
                        if base == name and name in earlier:
                            bases.append(earlier[name])
                        else:
                            _check_base(definition, base, (*chain, name), [*definitions, *earlier])
                            bases.append(resolve(base, (*chain, name)))
                done[name] = _inherit(definition, bases, self._errors)
            return done[name]

        return {name: resolve(name, ()) for name in definitions}


def _check_base(definition: Definition, base: str, chain: tuple[str, ...], known: Sequence[str]) -> None:
    if base not in known:
        cause = unknown_name("prefab", base, known)
    elif base in chain:
        cause = f"prefabs extend one another in a cycle: {' -> '.join(chain[chain.index(base) :])} -> {base}"
    elif len(chain) >= MAX_NESTING:
        cause = f"prefabs extend one another more than {MAX_NESTING} deep"
    else:
        return
    raise ContentError(definition.file, f"{definition.name}.extends", cause)


def _times(length: Any, scale: float | None) -> Any:
    """A length, or a list of points."""
    return type(length)(_times(each, scale) for each in length) if isinstance(length, list | tuple) else length * scale


def _default_fields(kind: type, names: Sequence[str]) -> dict[str, Any]:
    fields = dataclasses.fields(kind) if names else ()
    return {each.name: each.default for each in fields if each.name in names and isinstance(each.default, int | float)}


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
            prefab = replace(
                prefab, component_data=prefab.component_data | {Trigger: {"mask": sorted({*mask, *layers})}}
            )
        yield prefab


def _inherit(definition: Definition, bases: Sequence[Prefab], errors: ErrorList) -> Prefab:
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
