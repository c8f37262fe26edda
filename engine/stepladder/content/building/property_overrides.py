"""Overrides a prefab's component fields with a level object's custom properties.

A reference to an object with no prefab makes that a bare Position, and a reference into another level is 0. On one of
the game's own prefabs, an unused property is a warning.
"""

import typing
from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.rules import Exit
from stepladder.components.sprite import Sprite
from stepladder.content.building.diagnostics import Diagnostics
from stepladder.content.building.enum_properties import chosen_members, item_hint, without_none
from stepladder.content.building.naming_conventions import normalize_name
from stepladder.content.codec.annotations import field_types
from stepladder.content.codec.decode import from_data
from stepladder.content.files.validation import unknown_name
from stepladder.content.model.level import FileRef, LevelObject, ObjectRef, Value
from stepladder.content.prefabs.definitions import component_named
from stepladder.content.prefabs.loader import with_required
from stepladder.content.prefabs.prefab import ComponentData, Prefab, merged
from stepladder.core.errors import ContentError, did_you_mean
from stepladder.core.registry import ComponentRegistry, is_stock

_TYPO_SIMILARITY = 0.8
_LOOKS = ("angle", "opacity", "z")  # all that is drawn has these, and alone they mean those of its picture


class PropertyOverrides:
    """Applies overrides. `entity_of` resolves an object reference, and file paths are made relative to `root`."""

    def __init__(
        self,
        registry: ComponentRegistry,
        entity_of: Callable[[ObjectRef, str], int],
        root: Path,
        diagnostics: Diagnostics,
    ) -> None:
        self._components = components = registry.by_name
        self._visual = registry.with_role("visual")
        self._by_normalized_name = {normalize_name(name): kind for name, kind in components.items()}
        self._entity_of = entity_of
        self._root = root
        self._diagnostics = diagnostics

    def apply(self, prefab: Prefab, item: LevelObject, properties: Mapping[str, Value]) -> ComponentData:
        """Return the prefab's component data with these properties applied."""
        component_data = prefab.component_data
        for name, value in properties.items():
            place = f'{item.place}: property "{name}"'
            if value is None:
                continue
            with self._diagnostics.collecting():
                for kind, field, given in self._targets(prefab, name, value, place):
                    if (kind, field) == (Exit, "at") and isinstance(given, ObjectRef):  # it names the level too
                        data = {"at": str(given.id)} | ({"to": given.level} if given.level else {})
                    else:
                        data = {field: self._value(kind, field, given, place)} if given is not None else {}
                    component_data = merged(component_data, {kind: data})
        return with_required(component_data)

    def matching_fields(self, prefab: Prefab, name: str) -> list[tuple[type, str]]:
        """The fields that an unqualified name may mean. The game's own components come first, and visual ones last."""
        found = [
            (kind, field)
            for kind in prefab.component_data
            for field in field_types(kind)
            if normalize_name(field) == normalize_name(name) and kind is not Position
        ]
        own = [each for each in found if not is_stock(each[0])]
        found = own or [each for each in found if each[0] not in self._visual] or found
        if normalize_name(name) in _LOOKS:
            return next(([each] for kind in (Sprite, Shape) for each in found if each[0] is kind), found)
        return found

    def _targets(self, prefab: Prefab, name: str, value: Value, place: str) -> list[tuple[type, str, Value]]:
        """The (component, field, value) assignments that one property makes."""
        file = self._diagnostics.file
        if "." in name:
            component, _, field = name.partition(".")
            kind = self._by_normalized_name.get(normalize_name(component)) or component_named(
                component, self._components, file, place
            )
            return [(kind, self._field_of(kind, field, place), value)]
        if owners := self.matching_fields(prefab, name):
            if len(owners) > 1:
                choices = " or ".join(f'"{kind.__name__}.{field}"' for kind, field in owners)
                raise ContentError(file, place, f"it could be several fields; name it {choices}")
            return [(*owners[0], value)]
        whole = self._by_normalized_name.get(normalize_name(name))
        if isinstance(value, dict) and whole and _is_meant(whole, value):
            return [(whole, "", None), *((whole, self._field_of(whole, key, place), value[key]) for key in value)]
        component, _, field = name.partition("_")  # LDtk allows no dot in a field's name
        if component in self._components and field and _is_meant(self._components[component], [field]):
            kind = self._components[component]
            return [(kind, self._field_of(kind, field, place), value)]
        self._report_unused(prefab, name, place)
        return []

    def _field_of(self, kind: type, name: str, place: str) -> str:
        for field in field_types(kind):
            if normalize_name(field) == normalize_name(name):
                return field
        raise ContentError(
            self._diagnostics.file, place, unknown_name(f"{kind.__name__} field", name, field_types(kind))
        )

    def _report_unused(self, prefab: Prefab, name: str, place: str) -> None:
        fields = [field for kind in prefab.component_data if kind not in self._visual for field in field_types(kind)]
        cause = f'no component of the prefab "{prefab.name}" has a field "{name}"{did_you_mean(name, fields)}'
        if get_close_matches(name.casefold(), fields, cutoff=_TYPO_SIMILARITY):
            self._diagnostics.error_or_warning(place, cause)
        elif not prefab.stock:
            self._diagnostics.warn(place, cause)

    def _value(self, kind: type, field: str, value: Value, place: str) -> Any:
        hint = field_types(kind)[field]
        data = self._to_data(value, hint, place)
        if isinstance(data, dict) and is_dataclass(hint):  # perhaps only some of its fields
            return data
        return from_data(hint, data, file=self._diagnostics.file, place=place, from_text=True)

    def _to_data(self, value: Value, hint: Any, place: str) -> Any:
        hint = without_none(hint)
        value = chosen_members(value, hint, self._diagnostics.file, place)
        if isinstance(value, ObjectRef):
            if not _may_hold_entity(hint):
                cause = "it refers to an object, and so its field must be an int, to hold the entity"
                raise ContentError(self._diagnostics.file, place, cause)
            return self._entity_of(value, place)
        if isinstance(value, FileRef):
            path = value.path.absolute()
            return path.relative_to(self._root).as_posix() if path.is_relative_to(self._root) else value.text
        if isinstance(value, list):
            return [self._to_data(each, item_hint(hint) or hint, place) for each in value if each is not None]
        if isinstance(value, dict):
            hints = field_types(hint) if isinstance(hint, type) and is_dataclass(hint) else {}
            given = {key: each for key, each in value.items() if each is not None}
            return {key: self._to_data(each, hints.get(key, Any), place) for key, each in given.items()}
        return value


def _is_meant(kind: type, names: Iterable[str]) -> bool:
    """A property may be named like a component by chance. It means that only if it names its fields too, or nearly."""
    fields = [*map(normalize_name, field_types(kind))]
    return all(get_close_matches(normalize_name(name), fields, cutoff=_TYPO_SIMILARITY) for name in names)


def _may_hold_entity(hint: Any) -> bool:
    arguments = typing.get_args(hint)
    plain = getattr(hint, "__supertype__", hint) in (int, Any, object, list, tuple)
    return plain or any(map(_may_hold_entity, arguments))
