"""Serializes typed values as JSON data. It is plain, and tagged only where the annotation leaves the class open."""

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
    Options,
    classes_of,
    field_default,
    field_types,
    implied_factory,
    is_named_tuple,
    is_record,
    options_for,
    options_of,
    saved_fields,
)
from stepladder.content.codec.compare import difference, same_factory
from stepladder.content.codec.decode import Decoder, Extras, Steps
from stepladder.content.codec.policy import LENIENT, Policy
from stepladder.content.files.validation import SCALAR_NAMES, InvalidValue, check_scalar
from stepladder.core.errors import ContentError

_MAX_INT_BITS = 14_000  # Python turns no more than 4300 digits into text


class _TooDeep(InvalidValue):
    """Trying a union's other members can't mend this."""


def to_data(
    value: object, kind: type | None = None, policy: Policy = LENIENT, extras: Mapping[int, Extras] | None = None
) -> Any:
    """Convert `value` to JSON data, or raise a ContentError that names the field.

    The lenient policy writes it as a person would, with no tags, whatever its annotations are. The others write what
    loads as the same classes, as a `kind`. `extras` are unknown fields to write back, by their record's id.
    """
    kind = kind or type(value)
    try:
        return _Encoder(policy, extras or {}).encode(value, options_of(kind))
    except InvalidValue as error:
        raise ContentError("", "", error.describe(kind.__name__)) from None


class _Encoder:
    def __init__(self, policy: Policy, extras: Mapping[int, Extras], *, tag_all: bool = False) -> None:
        self._policy = policy
        self._extras = extras
        self._tag_all = tag_all

    def encode(self, value: Any, options: Options, path: Steps = (), default: Any = None) -> Any:
        """Return the data, or raise InvalidValue. `default` is that of the field that holds the value."""
        if len(path) > MAX_DEPTH:
            raise _TooDeep(f"nested more than {MAX_DEPTH} deep; does it contain itself?", path=path[:3])
        errors, by_hand = [], self._policy.by_hand
        for option in options_of(type(value)) if by_hand else options_for(type(value), options):
            try:
                if by_hand:
                    return self._contents(value, option, path)
                return self._unambiguous(value, option, options, path, default)
            except _TooDeep:
                raise
            except InvalidValue as failure:
                errors.append(failure)
        worst = max(errors, key=lambda failure: len(failure.path)) if errors else self._not_allowed(value, options)
        worst.path = worst.path or path
        raise worst

    def _unambiguous(self, value: Any, option: Option, options: Options, path: Steps, default: Any) -> Any:
        """Return the plainest form that loads as the value: untagged, tagged, or tagged all the way down."""
        kind = type(value)
        data, details = self._contents(value, option, path), self._details(value, option, default)
        is_open = len(options) > 1 and sum(each.kind is not type(None) for each in options) > 1
        is_json = kind in SCALARS and data is value
        in_pairs = isinstance(value, dict) and isinstance(data, list)
        implied = is_json or kind is option.kind or option.kind is Literal or typing.is_typeddict(option.kind)
        implied |= option.kind is Any and kind in (list, dict)
        # A record in a union is always tagged, so that it survives a change to the union or to its members' fields.
        plain = implied and not (
            details or in_pairs or (is_open and is_record(kind)) or (self._tag_all and not is_json)
        )
        is_certain = self._policy.exact and not is_open and option.kind is not Literal
        if plain and (is_certain or self._loads_as(value, data, options, default)):
            return data
        tag = next(name for name, each in classes_of(options).items() if each is kind)
        tagged = {TYPE: tag, **data} if dataclasses.is_dataclass(kind) else {TYPE: tag, **details, VALUE: data}
        if self._tag_all or len(options_for(kind, options)) == 1 or self._loads_as(value, tagged, options, default):
            return tagged
        return _Encoder(self._policy, self._extras, tag_all=True).encode(value, options, path, default)

    def _contents(self, value: Any, option: Option, path: Steps) -> Any:
        """Return the value's untagged data."""
        if option.kind is Literal and not any(type(each) is type(value) and each == value for each in option.arguments):
            raise InvalidValue(f"expected one of {', '.join(map(repr, option.arguments))}, found {value!r}")
        if isinstance(value, enum.Enum):
            return value.value if isinstance(value, enum.Flag) else value.name
        if type(value) in SCALARS or (self._policy.by_hand and isinstance(value, SCALARS)):
            return self._scalar(value, option)
        if isinstance(value, PurePath):
            return value.as_posix()
        if is_record(type(value)):
            return self._record(value, option, path)
        if isinstance(value, Mapping if self._policy.by_hand else dict):
            return self._mapping(value, option, path)
        if not isinstance(value, COLLECTIONS):
            raise self._not_allowed(value, ())
        if len(wanted := option.items(len(value))) != len(value):
            raise InvalidValue(f"expected {len(wanted)} items, found {len(value)}")
        items = [self.encode(item, wanted[index], (*path, f"[{index}]")) for index, item in enumerate(value)]
        return sorted(items, key=json.dumps) if isinstance(value, set | frozenset) else items

    def _scalar(self, value: Any, option: Option) -> Any:
        if isinstance(value, int) and value.bit_length() > _MAX_INT_BITS:
            raise InvalidValue(f"a number of more than 4200 digits can't be {self._policy.verb}; cap it")
        if not isinstance(value, float):
            return value
        if math.isnan(value):
            fix = "use None for a missing number"
            raise InvalidValue(f"NaN can't be {self._policy.verb}, since it equals nothing; {fix}")
        if option.kind is int:
            return check_scalar(int, value)
        return value if math.isfinite(value) else str(value)

    def _record(self, value: Any, option: Option, path: Steps) -> Any:
        kind, arguments, data = type(value), field_types(option.kind), {}
        for name, item in saved_fields(value).items():
            if name in arguments or not self._policy.by_hand:
                default = field_default(kind, name) if isinstance(item, defaultdict) else None
                try:
                    data[name] = self.encode(item, option.fields[name], (*path, f".{name}"), default)
                except InvalidValue:
                    # __post_init__ may make an init=False field again. If not, the check of the round trip says so.
                    if name in arguments:
                        raise
        data |= self._extras.get(id(value), {})
        return list(data.values()) if is_named_tuple(kind) else data

    def _mapping(self, value: Mapping[Any, Any], option: Option, path: Steps) -> Any:
        """Return a JSON object if every key survives as text, and otherwise a list of [key, value] pairs."""
        keys, values = option.entry
        are_text = len(keys) == 1 and keys[0].kind is str
        pairs, table = [], {}
        for key, item in value.items():
            written = self.encode(key, keys, (*path, "'s key"))
            data = self.encode(item, option.fields.get(key, values), (*path, f"[{reprlib.repr(key)}]"))
            pairs.append([written, data])
            text = written if isinstance(written, str) else json.dumps(written)
            with contextlib.suppress(InvalidValue):
                if self._policy.by_hand or (
                    text != TYPE and (are_text or _identical(key, Decoder(self._policy).key(text, keys)))
                ):
                    table[text] = data
        return table if len(table) == len(pairs) else pairs

    def _details(self, value: Any, option: Option, default: Any) -> dict[str, Any]:
        """Return what only a tag can hold: a deque's limit, or a factory that loading would not choose anyway."""
        if isinstance(value, deque) and value.maxlen is not None:
            return {MAXLEN: value.maxlen}
        if not isinstance(value, defaultdict):
            return {}
        if same_factory(value.default_factory, implied_factory(option.entry[1], default)):
            return {}
        for name, factory in {"None": None, **classes_of(option.entry[1])}.items():
            if factory is value.default_factory:
                return {FACTORY: name}
        raise InvalidValue(
            f"this defaultdict's function can't be {self._policy.verb}; use a class, as in defaultdict(int), "
            "or make the field's default a defaultdict with the same function"
        )

    def _loads_as(self, value: Any, data: Any, options: Options, default: Any) -> bool:
        try:
            return _identical(value, Decoder(self._policy).decode(data, options, (), default))
        except InvalidValue:
            return False

    def _not_allowed(self, value: Any, options: Options) -> InvalidValue:
        kind = type(value)
        name = kind.__name__
        if not (kind in BUILT_IN.values() or is_record(kind) or isinstance(value, (enum.Enum, dict, *COLLECTIONS))):
            fix = "use numbers, text, enums, lists, dicts or dataclasses"
            return InvalidValue(f"a {name} can't be {self._policy.verb}; {fix}")
        named = [each.kind for each in options if each.kind not in (Any, Literal)]
        wanted = " or ".join(SCALAR_NAMES.get(each, f"a {each.__name__}") for each in named)
        union = " | ".join("None" if each is type(None) else each.__name__ for each in (*named, kind))
        found = f"expected {wanted}, found" if wanted else "the annotation doesn't name the class of"
        shown = SCALAR_NAMES.get(kind, f"a {name}")
        return InvalidValue(f"{found} {shown}; change the value, or annotate it as {union}")


def _identical(value: Any, loaded: Any) -> bool:
    return difference(value, loaded) is None and difference(loaded, value) is None
