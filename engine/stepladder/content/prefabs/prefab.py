"""Prefabs (named entity templates), and the resource that holds them."""

import copy
import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from stepladder.components.collision import Collider
from stepladder.components.control import Controls
from stepladder.components.motion import Gravity
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
from stepladder.content.codec.annotations import TYPE, field_types
from stepladder.content.codec.decode import from_data
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.given_fields import given_fields
from stepladder.core.registry import ComponentRegistry
from stepladder.core.state_types import Static

ComponentData = dict[type, dict[str, Any]]
"""For each component class, the field values that differ from the defaults."""

Anchor = Literal["center", "bottom"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Prefab:
    """A prefab with its inheritance resolved."""

    name: str
    file: str = ""
    component_data: ComponentData = dataclasses.field(default_factory=dict)
    anchor: Anchor | None = None
    children: tuple[str, ...] = ()  # the names of the prefabs that are spawned attached to it
    roles: frozenset[str] = frozenset()  # those of its components
    guessable: bool = True  # whether a name in a map that is merely like its own may stand for it
    stock: bool = False  # built in, and not overridden by the game
    stock_sprite: bool = False  # its Sprite is a placeholder, which an object's tile image replaces

    @property
    def anchored_at_feet(self) -> bool:
        """Whether it is positioned by its bottom edge instead of its centre."""
        if self.anchor:
            return self.anchor == "bottom"
        return (Gravity in self.component_data and "projectile" not in self.roles) or self.is_hero

    @property
    def sprite_stands(self) -> bool:
        """Whether its Sprite's bottom is on its Collider's, unless the Sprite says otherwise."""
        return self.anchored_at_feet and "tumbling" not in self.roles

    @property
    def is_hero(self) -> bool:
        return Player in self.component_data or Controls in self.component_data


class ComponentTemplate:
    """A component's validated field values. `instantiate()` returns a new component."""

    def __init__(self, instance: Any) -> None:
        self.instance = instance
        kind: type = type(instance)
        self.fields = {name: getattr(instance, name) for name in field_types(kind)}
        self._arguments = given_fields(instance)
        self._mutable = {name: value for name, value in self._arguments.items() if copy.deepcopy(value) is not value}

    def instantiate(self) -> Any:
        arguments = {**self._arguments, **copy.deepcopy(self._mutable)} if self._mutable else self._arguments
        return type(self.instance)(**arguments)


def build_templates(
    component_data: ComponentData,
    *,
    sprite_stands: bool,
    file: str,
    place: str,
    cache: dict[tuple[type, str], ComponentTemplate] | None = None,
) -> dict[type, ComponentTemplate]:
    """Build a template for each component. If `sprite_stands`, the Sprite's bottom is aligned with the Collider's.

    `cache` shares templates between calls, since a level has many identical objects.
    """
    cache = {} if cache is None else cache
    templates: dict[type, ComponentTemplate] = {}
    for kind in sorted(component_data, key=lambda kind: kind is not Collider):
        data = component_data[kind]
        if kind is Sprite and sprite_stands and Collider in templates and not {"anchor_y", "offset_y"} & data.keys():
            data = {**data, "anchor_y": 0.0, "offset_y": -templates[Collider].instance.height / 2}
        key = (kind, repr(data))
        if key not in cache:
            cache[key] = ComponentTemplate(_validated_instance(kind, data, file, f"{place}: {kind.__name__}"))
        templates[kind] = cache[key]
    return templates


def _validated_instance(kind: type, data: Mapping[str, Any], file: str, place: str) -> Any:
    instance: Any = from_data(kind, data, file=file, place=place)
    try:
        if hasattr(instance, "__validate__"):
            instance.__validate__()
    except (ValueError, StepladderError) as error:
        raise ContentError(file, place, str(error)) from None
    return instance


def merged(base: Mapping[Any, Any], over: Mapping[Any, Any]) -> dict[Any, Any]:
    """Merge `over` into `base` recursively, and return a new dict. A table of another "$type" replaces the old one."""
    result = dict(base)
    for key, value in over.items():
        both = isinstance(value, Mapping) and isinstance(result.get(key), Mapping)
        alike = both and value.get(TYPE) in (None, result[key].get(TYPE))
        result[key] = merged(result[key], value) if alike else value
    return result


class Prefabs(Static):
    """Resource: a game's prefabs, sized for one level's tiles, and the component classes that data may name."""

    def __init__(self, prefabs: Iterable[Prefab], registry: ComponentRegistry, tile_size: float) -> None:
        self.by_name = {prefab.name: prefab for prefab in prefabs}
        self.registry = registry
        self.tile_size = tile_size
        self._templates: dict[tuple[str, tuple[type, ...]], dict[type, ComponentTemplate]] = {}

    def get(self, name: str) -> Prefab:
        if name not in self.by_name:
            raise StepladderError(unknown_name("prefab", name, self.by_name))
        return self.by_name[name]

    def check(self, name: str) -> None:
        """Raise if a prefab is invalid. Components with required fields left for each object to set are skipped."""
        prefab = self.get(name)
        component_data = {
            kind: data
            for kind, data in self._with_default_size(prefab).items()
            if _required_fields(kind) <= data.keys()
        }
        build_templates(component_data, sprite_stands=prefab.sprite_stands, file=prefab.file, place=name)

    def templates(self, name: str, without: tuple[type, ...]) -> Iterable[ComponentTemplate]:
        if (name, without) not in self._templates:
            prefab = self.get(name)
            component_data = {
                kind: data for kind, data in self._with_default_size(prefab).items() if kind not in without
            }
            stands = prefab.sprite_stands and "tumbling" not in self.registry.roles_of(without)
            self._templates[name, without] = build_templates(
                component_data, sprite_stands=stands, file=prefab.file, place=name
            )
        return self._templates[name, without].values()

    def _with_default_size(self, prefab: Prefab) -> ComponentData:
        component_data = dict(prefab.component_data)
        if Collider in component_data:
            component_data[Collider] = {"width": self.tile_size, "height": self.tile_size, **component_data[Collider]}
        return component_data


def _required_fields(kind: type) -> set[str]:
    return {
        f.name for f in dataclasses.fields(kind) if f.init and f.default is f.default_factory is dataclasses.MISSING
    }
