"""Turns a value into a save's JSON data. It is plain, and tagged only where the annotation leaves the class open."""

import contextlib
import dataclasses
import enum
import json
import math
import reprlib
import typing
from collections import defaultdict, deque
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, Literal

from stepladder.content.codec.annotations import (
    BUILT_IN,
    COLLECTIONS,
    FACTORY,
    MAX_DEPTH,
    MAXLEN,
    SCALARS,
    TYPE,
    VALUE,
    Option,
    classes_of,
    field_default,
    implied_factory,
    is_named_tuple,
    is_record,
    options_for,
    options_of,
    saved_fields,
)
from stepladder.content.codec.compare import difference, same_factory
from stepladder.content.codec.decode import Decoder, Extras, Steps
from stepladder.content.files.validation import (
    SCALAR_NAMES,
    InvalidValue,
    check_scalar,
)
from stepladder.core.errors import StepladderError

_MAX_INT_BITS = 14_000  # Python turns no more than 4300 digits into text


class _TooDeep(InvalidValue):
    """Trying a union's other members can't mend this."""


class Encoder:
    """Encodes one value. `extras` are the unknown fields to write back, by the id of their record."""

    def __init__(self, extras: dict[int, Extras], *, tag_all: bool = False) -> None:
        self._extras = extras
        self._tag_all = tag_all

    def encode(self, value: Any, hint: Any, path: Steps = (), default: Any = None) -> Any:
        """Return the data, or raise InvalidValue. `default` is that of the field that holds the value."""
        if len(path) > MAX_DEPTH:
            error = _TooDeep(f"nested more than {MAX_DEPTH} deep; does it contain itself?")
            error.path = path[:3]
            raise error
        options, errors = options_of(hint), []
        for option in options_for(type(value), options):
            try:
                return self._unambiguous(value, option, options, hint, path, default)
            except _TooDeep:
                raise
            except InvalidValue as failure:
                errors.append(failure)
        worst = max(errors, key=lambda failure: len(failure.path)) if errors else _not_allowed(value, options)
        worst.path = worst.path or path
        raise worst

    def _unambiguous(
        self, value: Any, option: Option, options: list[Option], hint: Any, path: Steps, default: Any
    ) -> Any:
        """Return the plainest form that loads as the value: untagged, tagged, or tagged all the way down."""
        kind = type(value)
        data, details = self._contents(value, option, path, default)
        is_open = sum(each.kind is not type(None) for each in options) > 1
        is_json = kind in SCALARS and data is value
        in_pairs = isinstance(value, dict) and isinstance(data, list)
        implied = is_json or kind is option.kind or option.kind is Literal or typing.is_typeddict(option.kind)
        implied |= option.kind is Any and kind in (list, dict)
        # A record in a union is always tagged, so that it survives a change to the union or to its members' fields.
        plain = implied and not (
            details or in_pairs or (is_open and is_record(kind)) or (self._tag_all and not is_json)
        )
        if plain and not (is_open or option.kind is Literal):
            return data
        if plain and _loads_as(value, data, hint, default):
            return data
        tag = next(name for name, each in classes_of(options).items() if each is kind)
        inline = dataclasses.is_dataclass(kind)
        tagged = {TYPE: tag, **data} if inline else {TYPE: tag, **details, VALUE: data}
        if self._tag_all or len(options_for(kind, options)) == 1 or _loads_as(value, tagged, hint, default):
            return tagged
        return Encoder(self._extras, tag_all=True)._unambiguous(value, option, options, hint, path, default)

    def _contents(self, value: Any, option: Option, path: Steps, default: Any) -> tuple[Any, dict[str, Any]]:
        """Return the value's untagged data, and anything else that only a tag can hold."""
        if option.kind is Literal and not any(type(each) is type(value) and each == value for each in option.arguments):
            raise InvalidValue(f"expected one of {', '.join(map(repr, option.arguments))}, found {value!r}")
        if isinstance(value, enum.Enum):
            return value.value if isinstance(value, enum.Flag) else value.name, {}
        if type(value) in SCALARS:
            return _scalar(value, option), {}
        if isinstance(value, PurePath):
            return value.as_posix(), {}
        if is_record(type(value)):
            return self._record(value, option, path), {}
        if isinstance(value, dict):
            return self._mapping(value, option, path), _factory(value, option, default)
        if not isinstance(value, COLLECTIONS):
            raise _not_allowed(value, [])
        if (hints := option.item_hints(len(value))) is None:
            raise InvalidValue(f"expected {len(option.arguments or option.field_hints())} items, found {len(value)}")
        items = [self.encode(item, hints[index], (*path, f"[{index}]")) for index, item in enumerate(value)]
        details = {MAXLEN: value.maxlen} if isinstance(value, deque) and value.maxlen is not None else {}
        return sorted(items, key=json.dumps) if isinstance(value, set | frozenset) else items, details

    def _record(self, value: Any, option: Option, path: Steps) -> Any:
        kind, hints, data = type(value), option.field_hints(), {}
        for name, item in saved_fields(value).items():
            default = field_default(kind, name) if isinstance(item, defaultdict) else None
            try:
                data[name] = self.encode(item, hints[name], (*path, f".{name}"), default)
            except InvalidValue:
                # __post_init__ may make an init=False field again. If not, the check of the round trip says so.
                if is_named_tuple(kind) or kind.__dataclass_fields__[name].init:
                    raise
        data |= self._extras.get(id(value), {})
        return list(data.values()) if is_named_tuple(kind) else data

    def _mapping(self, value: dict[Any, Any], option: Option, path: Steps) -> Any:
        """Return a JSON object if every key survives as text, and otherwise a list of [key, value] pairs."""
        key_hint, value_hint = option.entry_hints()
        fields = {}
        if typing.is_typeddict(option.kind):
            key_hint, value_hint, fields = str, Any, option.field_hints()
        pairs, table = [], {}
        for key, item in value.items():
            written = self.encode(key, key_hint, (*path, "'s key"))
            data = self.encode(item, fields.get(key, value_hint), (*path, f"[{reprlib.repr(key)}]"))
            pairs.append([written, data])
            text = written if isinstance(written, str) else json.dumps(written)
            with contextlib.suppress(InvalidValue):
                if text != TYPE and (key_hint is str or _identical(key, Decoder().key(text, key_hint))):
                    table[text] = data
        return table if len(table) == len(pairs) else pairs


def _scalar(value: Any, option: Option) -> Any:
    if type(value) is int and value.bit_length() > _MAX_INT_BITS:
        raise InvalidValue("a number of more than 4200 digits can't be saved; cap it")
    if type(value) is not float:
        return value
    if math.isnan(value):
        raise InvalidValue("NaN can't be saved, since it equals nothing; use None for a missing number")
    if option.kind is int:
        return check_scalar(int, value)
    return value if math.isfinite(value) else str(value)


def _factory(value: Any, option: Option, default: Any) -> dict[str, Any]:
    """Return the entry that names a defaultdict's factory, unless loading would choose that one anyway."""
    value_hint = option.entry_hints()[1]
    if not isinstance(value, defaultdict) or same_factory(value.default_factory, implied_factory(value_hint, default)):
        return {}
    for name, factory in {"None": None, **classes_of(options_of(value_hint))}.items():
        if factory is value.default_factory:
            return {FACTORY: name}
    raise InvalidValue(
        "this defaultdict's function can't be saved; use a class, as in defaultdict(int), "
        "or make the field's default a defaultdict with the same function"
    )


def _loads_as(value: Any, data: Any, hint: Any, default: Any) -> bool:
    try:
        return _identical(value, Decoder().decode(data, hint, (), default))
    except InvalidValue:
        return False


def _identical(value: Any, loaded: Any) -> bool:
    return difference(value, loaded) is None and difference(loaded, value) is None


def _not_allowed(value: Any, options: list[Option]) -> InvalidValue:
    kind = type(value)
    name = kind.__name__
    if not (kind in BUILT_IN.values() or is_record(kind) or isinstance(value, (enum.Enum, dict, *COLLECTIONS))):
        return InvalidValue(f"a {name} can't be saved; use numbers, text, enums, lists, dicts or dataclasses")
    named = [each.kind for each in options if each.kind not in (Any, Literal)]
    wanted = " or ".join(SCALAR_NAMES.get(each, f"a {each.__name__}") for each in named)
    union = " | ".join("None" if each is type(None) else each.__name__ for each in (*named, kind))
    found = f"expected {wanted}, found" if wanted else "the annotation doesn't name the class of"
    shown = SCALAR_NAMES.get(kind, f"a {name}")
    return InvalidValue(f"{found} {shown}; change the value, or annotate it as {union}")


def to_data(value: object, *, place: str = "") -> Any:
    """Convert `value` to JSON-compatible data, which `from_data` turns back into an equal value."""
    if place.count(".") + place.count("[") > MAX_DEPTH:
        raise StepladderError(f"{place[:60]}...: nested more than {MAX_DEPTH} deep; does it contain itself?")
    if isinstance(value, enum.Enum):
        return value.value if isinstance(value, enum.Flag) else value.name
    if isinstance(value, float) and not math.isfinite(value):
        if math.isnan(value):
            raise StepladderError(f"{place or 'the value'} is NaN, which can't be stored")
        return str(value)
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, PurePath):
        return value.as_posix()
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        place = place or type(value).__name__
        names = [field.name for field in dataclasses.fields(value) if field.init]
        return {name: to_data(getattr(value, name), place=f"{place}.{name}") for name in names}
    if isinstance(value, Mapping):
        return {_key_text(key, place): to_data(item, place=f"{place}.{key}") for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        items = [to_data(item, place=f"{place}[{index}]") for index, item in enumerate(value)]
        return sorted(items, key=json.dumps) if isinstance(value, set | frozenset) else items
    raise StepladderError(
        f"{place or 'the value'} is a {type(value).__name__}, which can't be stored; "
        "use numbers, text, enums, lists, dicts or dataclasses"
    )


def _key_text(key: object, place: str) -> str:
    plain = to_data(key, place=place)
    return plain if isinstance(plain, str) else json.dumps(plain)
