"""Turns a save's JSON data into values, led by annotations. It notes the fields that it doesn't know."""

import collections.abc as abc
import contextlib
import copy
import dataclasses
import enum
import json
import os
import types
import typing
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from typing import Any, Literal, TypeVar

from stepladder.content.codec.annotations import (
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
    field_types,
    implied_factory,
    is_named_tuple,
    is_record,
    is_subclass,
    options_for,
    options_of,
)
from stepladder.content.files.validation import (
    SCALAR_NAMES,
    InvalidValue,
    check_choice,
    check_scalar,
    describe,
    unknown_field,
    unknown_name,
    wrong_type,
)
from stepladder.core.color_names import COLOR_NAMES
from stepladder.core.colors import parse_color
from stepladder.core.errors import ContentError, StepladderError, did_you_mean

Steps = tuple[str, ...]
Extras = dict[str, Any]  # a record's unknown fields, as JSON data; a named tuple's are keyed by position


class UnknownName(InvalidValue):
    """A class or an enum member that this build doesn't have, and that a newer one may have written."""


class Decoder:
    """Decodes the data of one file. In format 1 nothing is a tag.

    With `reset_bad_values`, a bad field or dict entry takes its default, and is listed in `resets`.
    """

    def __init__(self, *, tags: bool = True, reset_bad_values: bool = False) -> None:
        self.extras: dict[int, tuple[object, Extras]] = {}  # by the id of the record
        self.resets: list[str] = []
        self._tags = tags
        self._reset_bad_values = reset_bad_values
        self._strict = False  # unknown fields are errors, while the members of a union are tried

    def decode(self, data: Any, hint: Any, path: Steps = (), default: Any = None) -> Any:
        """Return the value, or raise InvalidValue. `default` is that of the field that holds it."""
        try:
            if len(path) > MAX_DEPTH:
                raise InvalidValue(f"nested more than {MAX_DEPTH} deep")
            options = options_of(hint)
            if self._tags and isinstance(data, dict) and TYPE in data:
                return self._tagged(data, options, path, default)
            # The data's own type goes first, so that `float | int` keeps 1 an int.
            options.sort(key=lambda option: option.kind is not type(data))
            options = [option for option in options if data is None or option.kind is not type(None)] or options
            return self._first_fit(options, lambda option: self._build(data, option.kind, option, path, default))
        except InvalidValue as error:
            error.path = error.path or path
            raise

    def key(self, text: str, hint: Any, path: Steps = ()) -> Any:
        """Decode a JSON object's key: the text itself if the annotation takes that, or else the JSON in it."""
        try:
            parsed = json.loads(text)
        except (ValueError, RecursionError):
            return self.decode(text, hint, path)
        if any(option.kind not in COLLECTIONS for option in options_of(hint)):
            with contextlib.suppress(InvalidValue):
                return self.decode(text, hint, path)
        return self.decode(parsed, hint, path)

    def _tagged(self, data: dict[str, Any], options: list[Option], path: Steps, default: Any) -> Any:
        kind = classes_of(options).get(str(data[TYPE]))
        if kind is None:
            raise UnknownName(f"unknown class {describe(data[TYPE])}")
        if not (allowed := options_for(kind, options)):
            raise InvalidValue(f"a {kind.__name__} can't stand here")
        inner = data[VALUE] if VALUE in data else {name: item for name, item in data.items() if name != TYPE}

        def build(option: Option) -> Any:
            if is_subclass(kind, dict) and isinstance(inner, list):
                value = self._mapping(inner, kind, option, path, default)
            else:
                value = self._build(inner, kind, option, path, default)
            if kind is deque:
                return _call(deque, value, data.get(MAXLEN))
            if kind is defaultdict and FACTORY in data:
                factories = {"None": None, **classes_of(options_of(option.entry_hints()[1]))}
                if str(data[FACTORY]) not in factories:
                    raise UnknownName(f"unknown class {describe(data[FACTORY])}")
                value.default_factory = factories[str(data[FACTORY])]
            return value

        return self._first_fit(allowed, build)

    def _first_fit(self, options: list[Option], build: Callable[[Option], Any]) -> Any:
        """Build the first option that fits, preferring one that knows all the fields."""
        if len(options) == 1:
            return build(options[0])
        outer = self._strict
        try:
            for self._strict in (True,) if outer else (True, False):
                errors = []
                for option in options:
                    try:
                        return build(option)
                    except InvalidValue as error:
                        errors.append(error)
        finally:
            self._strict = outer
        raise max(errors, key=lambda error: (isinstance(error, UnknownName), len(error.path)))

    def _build(self, data: Any, kind: Any, option: Option, path: Steps, default: Any) -> Any:
        if option.kind is Literal:
            return _literal(data, option.arguments, kind)
        if kind is Any:
            if not isinstance(data, list | dict):
                return data
            kind = type(data)
        if kind in SCALARS:
            return data if self._tags and kind is float and type(data) is int else check_scalar(kind, data)
        if is_record(kind):
            return self._record(data, option, path, default)
        if is_subclass(kind, dict):
            if not isinstance(data, dict):
                raise wrong_type("a table", data)
            return self._mapping(data, kind, option, path, default)
        if is_subclass(kind, COLLECTIONS):
            return self._collection(data, kind, option, path)
        if not is_subclass(kind, (enum.Enum, PurePath)) and not isinstance(data, kind):
            raise wrong_type(f"a {kind.__name__}", data)
        try:
            return from_data(kind, data)
        except ContentError as error:
            is_name = is_subclass(kind, enum.Enum) and type(data) is (int if issubclass(kind, enum.Flag) else str)
            raise (UnknownName if is_name else InvalidValue)(error.cause) from None

    def _collection(self, data: Any, kind: Any, option: Option, path: Steps) -> Any:
        if isinstance(data, str) and option.arguments[:1] == (int,) and data.startswith("#"):  # a colour
            data = _call(from_data, tuple[int, ...], data)
        if not isinstance(data, COLLECTIONS):
            raise wrong_type("a list", data)
        if (hints := option.item_hints(len(data))) is None:
            raise wrong_type(f"a list of {len(option.arguments or option.field_hints())}", data)
        known = len(self.extras)
        items = [self.decode(item, hints[index], (*path, f"[{index}]")) for index, item in enumerate(data)]
        return self._keeping_all(_call(kind, items), len(items), known)

    def _mapping(self, data: Any, kind: Any, option: Option, path: Steps, default: Any) -> Any:
        """Build a mapping from a JSON object, or from a list of [key, value] pairs."""
        key_hint, value_hint = option.entry_hints()
        fields = {}
        if typing.is_typeddict(option.kind):
            kind, key_hint, value_hint, fields = dict, str, Any, option.field_hints()
        entries, known = [], len(self.extras)
        for pair in data.items() if isinstance(data, dict) else data:
            if not isinstance(pair, list | tuple) or len(pair) != 2:
                raise wrong_type("a key and a value", pair)
            written, inner = pair[0], (*path, f".{pair[0]}")
            try:
                is_text = isinstance(data, dict) and isinstance(written, str)
                key = self.key(written, key_hint, inner) if is_text else self.decode(written, key_hint, inner)
                if fields and self._strict and key not in fields:
                    raise InvalidValue(unknown_name("field", key, fields))
                entries.append(
                    (key, self.decode(pair[1], fields.get(key, value_hint) if fields else value_hint, inner))
                )
            except InvalidValue as error:
                self._reset(error)
                if isinstance(default, dict) and isinstance(written, str) and written in default:
                    entries.append((written, default[written]))
        table = self._keeping_all(_call(dict, entries), len(entries), known)
        if issubclass(kind, defaultdict):
            return _call(kind, implied_factory(value_hint, default), table)
        return _call(kind, table)

    def _keeping_all(self, container: Any, count: int, extras_before: int) -> Any:
        if len(container) < count and len(self.extras) > extras_before:
            raise UnknownName("its items differ only in unknown fields")
        return container

    def _record(self, data: Any, option: Option, path: Steps, default: Any) -> Any:
        kind, hints = option.kind, option.field_hints()
        if isinstance(data, list | tuple) and (is_named_tuple(kind) or 0 < len(data) <= len(hints)):
            data = dict(zip([*hints, *map(str, range(len(hints), len(data)))], data, strict=False))
        if isinstance(data, kind):  # from a migration
            return data
        if not isinstance(data, dict):
            raise wrong_type(f"a table of {kind.__name__}'s fields", data)
        extras = {name: item for name, item in data.items() if name not in hints}
        if extras and self._strict:
            raise InvalidValue(unknown_name("field", str(next(iter(extras))), hints))
        fields = {field.name: field for field in dataclasses.fields(kind)} if dataclasses.is_dataclass(kind) else {}
        values = {}
        for name, hint in hints.items():
            if name in data:
                inner_default = field_default(kind, name) if isinstance(data[name], dict) else None
                try:
                    values[name] = self.decode(data[name], hint, (*path, f".{name}"), inner_default)
                except InvalidValue as error:
                    self._reset(error)
            elif name in fields and fields[name].init:
                if type(default) is kind:  # a partial table overrides the default of the field that holds it
                    values[name] = copy.deepcopy(getattr(default, name))
                elif fields[name].default is fields[name].default_factory is dataclasses.MISSING:
                    raise InvalidValue(f'the field "{name}" is missing, and {kind.__name__} has no default for it')
        later = {name: values.pop(name) for name in list(values) if name in fields and not fields[name].init}
        record = _call(kind, **values)
        for name, value in later.items():
            object.__setattr__(record, name, value)
        if extras:
            self.extras[id(record)] = record, extras
        return record

    def _reset(self, error: InvalidValue) -> None:
        if not self._reset_bad_values or self._strict:
            raise error
        self.resets.append(describe_error(error))


def describe_error(error: InvalidValue, root: str = "") -> str:
    """An error as `place: cause`."""
    return ": ".join(filter(None, ((root + "".join(error.path[:12])).lstrip("."), error.cause)))


def _literal(data: Any, choices: tuple[Any, ...], kind: Any) -> Any:
    choices = tuple(choice for choice in choices if kind is Literal or type(choice) is kind)
    for choice in choices:
        if type(choice) is type(data) and choice == data:
            return choice
    for choice in choices:
        if (choice.name if isinstance(choice, enum.Enum) else str(choice)).casefold() == str(data).casefold():
            return choice
    is_name = any(isinstance(choice, type(data)) for choice in choices)
    raise (UnknownName if is_name else InvalidValue)(unknown_name("value", str(data)[:60], map(str, choices)))


def _call(make: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Call a constructor, and report a failure of its own checks as an InvalidValue."""
    try:
        return make(*arguments, **keywords)
    except (StepladderError, ValueError, TypeError, OverflowError, NotImplementedError) as error:
        raise InvalidValue(str(error)) from None


T = TypeVar("T")

_COLLECTIONS: dict[Any, type] = {
    list: list,
    set: set,
    frozenset: frozenset,
    abc.Sequence: tuple,
    abc.Iterable: tuple,
    abc.Set: frozenset,
}
_MAPPINGS = (dict, abc.Mapping, abc.MutableMapping)
_Path = tuple[str, ...]


def from_data(
    kind: type[T],
    data: object,
    *,
    file: str | os.PathLike[str] = "",
    place: str = "",
    from_text: bool = False,
) -> T:
    """Convert `data` to a new `kind`, or raise a ContentError that names the field and what was expected.

    `kind` is any annotation, such as a dataclass or `dict[str, list[int]]`. With `from_text`, numbers and
    booleans may also be written as text, as a level editor's untyped properties are.
    """
    try:
        return typing.cast(T, _convert(kind, data, (), from_text))
    except InvalidValue as error:
        raise ContentError(file, (place + "".join(error.path)).lstrip("."), error.cause) from None


def _convert(kind: Any, data: Any, path: _Path, from_text: bool) -> Any:
    """Convert one value. An error from it gets the path of the innermost value that failed."""
    if len(path) > MAX_DEPTH:
        raise _at(path[:3], InvalidValue(f"nested more than {MAX_DEPTH} deep"))
    try:
        return _dispatch(kind, data, path, from_text)
    except InvalidValue as error:
        raise _at(error.path or path, error) from None


def _at(path: _Path, error: InvalidValue) -> InvalidValue:
    error.path = path
    return error


def _dispatch(kind: Any, data: Any, path: _Path, from_text: bool) -> Any:
    kind = getattr(kind, "__supertype__", getattr(kind, "__value__", kind))  # NewType and `type` aliases
    origin, arguments = typing.get_origin(kind) or kind, typing.get_args(kind)
    if kind is Any or kind is object or isinstance(kind, TypeVar):
        return copy.deepcopy(data)
    if origin in (typing.Union, types.UnionType):
        return _union(arguments, data, path, from_text)
    if origin is Literal:
        return _choice({str(option): option for option in arguments}, data)
    if kind in SCALAR_NAMES:
        return check_scalar(kind, data, from_text)
    if origin is tuple:
        return _tuple(arguments or (Any, ...), data, path, from_text)
    if origin in _COLLECTIONS:
        return _COLLECTIONS[origin](_tuple((*(arguments or (Any,)), ...), data, path, from_text))
    if origin in _MAPPINGS:
        return _mapping(arguments or (Any, Any), data, path, from_text)
    if isinstance(origin, type):
        return _instance(origin, data, path, from_text)
    raise InvalidValue(f"a field of type {kind} can't be set from data")


def _instance(kind: type, data: Any, path: _Path, from_text: bool) -> Any:
    if isinstance(data, kind):
        return copy.deepcopy(data)
    if issubclass(kind, enum.Flag) and type(data) is int:
        return _construct(kind, (data,), {}, path)
    if issubclass(kind, enum.Enum):
        by_value = {str(member.value): member for member in kind}
        return _choice({**by_value, **kind.__members__}, data, suggest=kind.__members__)
    if issubclass(kind, PurePath) and isinstance(data, str):
        return kind(data)
    if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
        return _dataclass(kind, data, path, from_text)
    raise wrong_type(f"a {kind.__name__}", data)


def _choice(options: Mapping[str, Any], data: Any, suggest: Iterable[str] = ()) -> Any:
    return options[check_choice(options, data, ignore_case=True, suggest=suggest)]


def _union(kinds: tuple[Any, ...], data: Any, path: _Path, from_text: bool) -> Any:
    """Convert to the first of a union's types that accepts the value."""
    if data is None and type(None) in kinds:
        return None
    errors = []
    # The value's own type goes first, so that `float | int` keeps 1 an int.
    for kind in sorted((k for k in kinds if k is not type(None)), key=lambda k: k is not type(data)):
        try:
            return _convert(kind, data, path, from_text)
        except InvalidValue as error:
            errors.append(error)
    # An error from inside a value, or about more than its type, says more than a list of the union's types.
    specific = [error for error in errors if len(error.path) > len(path) or not error.wanted]
    if specific:
        raise max(specific, key=lambda error: len(error.path))
    raise wrong_type(" or ".join(dict.fromkeys(error.wanted for error in errors)), data)


def _tuple(kinds: tuple[Any, ...], data: Any, path: _Path, from_text: bool) -> tuple[Any, ...]:
    open_ended = kinds[-1] is ...
    if kinds in ((int, ...), (int,) * 3, (int,) * 4):
        if isinstance(data, str):
            data = _colour(data)
        if not open_ended and isinstance(data, tuple) and data[3:] in ((), (255,)) and len(data) >= 3:
            data = (*data, 255)[: len(kinds)]
    if not isinstance(data, list | tuple | set | frozenset) or not (open_ended or len(data) == len(kinds)):
        raise wrong_type("a list" if open_ended else f"a list of {len(kinds)}", data)
    return tuple(
        _convert(kinds[0 if open_ended else index], item, (*path, f"[{index}]"), from_text)
        for index, item in enumerate(data)
    )


def _colour(text: str) -> tuple[int, ...]:
    try:
        if "(" not in text:
            return parse_color(text)
        from PIL import ImageColor  # for "rgb(...)" and "hsl(...)", which files may also hold

        return tuple(ImageColor.getrgb(text.strip()))
    except ValueError:
        hint = did_you_mean(text, COLOR_NAMES)
        cause = f'"{text[:60]}" is not a list of whole numbers, or a colour such as "#ff8800" or "gold"{hint}'
        raise InvalidValue(cause) from None


def _mapping(kinds: tuple[Any, ...], data: Any, path: _Path, from_text: bool) -> dict[Any, Any]:
    if not isinstance(data, Mapping):
        raise wrong_type("a table", data)
    converted = {}
    for key, item in data.items():
        inner = (*path, f".{key}")
        if isinstance(key, str) and typing.get_origin(kinds[0]) is tuple:
            key = _construct(json.loads, (key,), {}, inner)
        converted[_convert(kinds[0], key, inner, True)] = _convert(kinds[1], item, inner, from_text)
    return converted


def _dataclass(kind: type, data: Any, path: _Path, from_text: bool) -> Any:
    """Build a dataclass or named tuple from a table, or from a list of its fields in order."""
    hints = field_types(kind)
    if isinstance(data, list | tuple) and 0 < len(data) <= len(hints):
        data = dict(zip(hints, data, strict=False))
    if not isinstance(data, Mapping):
        raise wrong_type(f"a table of {kind.__name__}'s fields", data)
    fields = {f.name: f for f in dataclasses.fields(kind) if f.init} if dataclasses.is_dataclass(kind) else {}
    values = {}
    for name, item in data.items():
        if name not in hints:
            raise InvalidValue(unknown_field(kind, str(name), hints))
        if isinstance(item, Mapping) and name in fields:
            item = {**_default_fields(fields[name]), **item}
        values[name] = _convert(hints[name], item, (*path, f".{name}"), from_text)
    for name, field in fields.items():
        if name not in values and field.default is field.default_factory is dataclasses.MISSING:
            raise InvalidValue(f'the field "{name}" is missing, and {kind.__name__} has no default for it')
    return _construct(kind, (), values, path)


def _default_fields(field: "dataclasses.Field[Any]") -> dict[str, Any]:
    """If a field's default is a dataclass, its values: a partial table overrides only those that it gives."""
    default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    if not dataclasses.is_dataclass(default):
        return {}
    return {inner.name: getattr(default, inner.name) for inner in dataclasses.fields(default) if inner.init}


def _construct(make: Any, arguments: tuple[Any, ...], keywords: dict[str, Any], path: _Path) -> Any:
    """Call a constructor, and report a failure of its own checks as an InvalidValue."""
    try:
        return make(*arguments, **keywords)
    except (StepladderError, ValueError, TypeError) as error:
        raise _at(path, InvalidValue(str(error))) from None
