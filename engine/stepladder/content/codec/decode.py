"""Deserializes plain data (from TOML, JSON or a level's properties) into typed values, led by their annotations."""

import contextlib
import copy
import dataclasses
import enum
import json
import os
import typing
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import PurePath
from typing import Any, Literal, TypeVar

from stepladder.content.codec.annotations import (
    BUILT_IN,
    COLLECTIONS,
    FACTORY,
    MAPPINGS,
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
)
from stepladder.content.codec.compare import difference
from stepladder.content.codec.policy import LENIENT, Policy
from stepladder.content.files.validation import (
    InvalidValue,
    check_choice,
    check_scalar,
    printable,
    unknown_field,
    unknown_name,
    wrong_type,
)
from stepladder.core.color_names import COLOR_NAMES
from stepladder.core.colors import parse_color
from stepladder.core.errors import ContentError, StepladderError, did_you_mean

T = TypeVar("T")
Steps = tuple[str, ...]
Extras = dict[str, Any]  # a record's unknown fields, as JSON data; a named tuple's are keyed by position

_SPECIAL_CONTAINERS = (deque, *MAPPINGS[1:])
_PLAIN_CONTAINERS = (list, tuple, set, frozenset, dict)


class UnknownName(InvalidValue):
    """A class or an enum member that this build doesn't have, and that a newer one may have written."""


def from_data(
    kind: type[T],
    data: object,
    *,
    file: str | os.PathLike[str] = "",
    place: str = "",
    from_text: bool = False,
    policy: Policy = LENIENT,
) -> T:
    """Convert `data` to a new `kind`, or raise a ContentError that names the field and what was expected.

    `kind` is any annotation, such as a dataclass or `dict[str, list[int]]`. With `from_text`, numbers and
    booleans may also be written as text, as a level editor's untyped properties are.
    """
    try:
        return typing.cast(T, Decoder(policy, from_text).decode(data, options_of(kind)))
    except InvalidValue as error:
        raise ContentError(file, error.place(place), error.cause) from None


class Decoder:
    """Decodes the data of one file or value, and notes the unknown fields and the reset values that it meets."""

    def __init__(self, policy: Policy, from_text: bool = False) -> None:
        self.extras: dict[int, tuple[object, Extras]] = {}  # by the id of the record
        self.resets: list[InvalidValue] = []
        self._policy = policy
        self._from_text = from_text
        self._strict = False  # unknown fields are errors, while the members of a union are tried
        self._misfits = 0

    def decode(self, data: Any, options: Options, path: Steps = (), default: Any = None) -> Any:
        """Return the value, or raise InvalidValue. `default` is that of the field that holds it."""
        try:
            if len(path) > MAX_DEPTH:
                raise InvalidValue(f"nested more than {MAX_DEPTH} deep", path=path[:3])
            has_tag = isinstance(data, dict) and TYPE in data and self._policy.tags
            if has_tag and (not self._policy.by_hand or any(is_record(each.kind) for each in options)):
                return self._tagged(data, options, path, default)
            if len(options) == 1:
                return self._build(data, options[0], path, default)
            members = self._in_order(data, options)
            return self._first_fit(data, members, lambda each: self._build(data, each, path, default), path)
        except InvalidValue as error:
            error.path = error.path or path
            raise

    def key(self, key: Any, options: Options, path: Steps = ()) -> Any:
        """Decode a table's key: its text if the annotation takes that, or else the JSON in the text."""
        outer, self._from_text = self._from_text, not self._policy.exact
        try:
            if isinstance(key, str) and options[0].kind is not str:
                with contextlib.suppress(ValueError, RecursionError):
                    parsed = json.loads(key)
                    if any(option.kind not in COLLECTIONS for option in options):
                        with contextlib.suppress(InvalidValue):
                            return self.decode(key, options, path)
                    key = parsed
            return self.decode(key, options, path)
        finally:
            self._from_text = outer

    def _tagged(self, data: dict[str, Any], options: Options, path: Steps, default: Any) -> Any:
        kind = _named_class(data[TYPE], options)
        if not (allowed := options_for(kind, options)):
            raise InvalidValue(f"a {kind.__name__} can't stand here")
        inline = is_record(kind) and VALUE not in data
        inner = {name: item for name, item in data.items() if name != TYPE} if inline else data.get(VALUE)

        def build(option: Option) -> Any:
            if issubclass(kind, dict) and isinstance(inner, list):
                value = self._mapping(inner, kind, option, path, default)
            else:
                value = self._build(inner, option, path, default, int if option.kind is int else kind)
            if kind is defaultdict and (name := data.get(FACTORY)) is not None:
                value.default_factory = None if name == "None" else _named_class(name, option.entry[1])
            return _call(deque, value, data.get(MAXLEN)) if kind is deque else value

        return self._first_fit(inner, allowed, build, path)

    def _in_order(self, data: Any, options: Options) -> list[Option]:
        """The members of a union to try. The data's own class goes first, so that `float | int` keeps 1 an int."""
        members = [each for each in options if data is None or each.kind is not type(None)] or list(options)
        if self._policy.exact:
            return sorted(members, key=lambda each: each.kind is not type(data))
        own = [each for each in members if each.origin is type(data) and (each.kind is deque or not each.arguments)]
        return sorted(members, key=lambda each: (each not in own, each.kind in _SPECIAL_CONTAINERS))

    def _first_fit(self, data: Any, options: Sequence[Option], build: Callable[[Option], Any], path: Steps) -> Any:
        """Build the first option that fits, preferring one that knows all the fields."""
        if len(options) == 1:
            return build(options[0])
        outer = self._strict
        self._misfits = self._misfits if outer else 0
        passes = (True, False) if self._policy.exact and not outer else (True,)
        try:
            for self._strict in passes:
                errors = {}
                for index, option in enumerate(options):
                    try:
                        value = build(option)
                    except InvalidValue as error:
                        errors[option] = error
                        self._misfits += 1
                        if self._misfits > self._policy.max_misfits:
                            raise
                    else:
                        if self._policy.by_hand and _holds_records(option) and not is_record(type(data)):
                            _refuse_rivals(value, options[index + 1 :], build)
                        return value
        finally:
            self._strict = outer
        raise _best_error(data, errors, path)

    def _build(self, data: Any, option: Option, path: Steps, default: Any, tagged: type | None = None) -> Any:
        """Build the option's own class, or the one that a tag names."""
        stays = option.origin is Collection and type(data) in COLLECTIONS and not self._policy.exact
        kind: Any = tagged or (type(data) if stays else option.kind)
        if option.kind is Literal:
            return _choice(data, [each for each in option.arguments if kind in (Literal, type(each))])
        if kind in SCALARS:
            keeps_int = kind is float and type(data) is int and self._policy.exact and self._policy.tags
            return data if keeps_int else check_scalar(kind, data, self._from_text)
        if kind is Any:
            if (kind := type(data)) not in (list, dict):
                return copy.deepcopy(data)
        elif kind not in _PLAIN_CONTAINERS and not typing.is_typeddict(kind) and isinstance(data, kind):
            return copy.deepcopy(data)  # a value that Python code gave, in place of data
        if issubclass(kind, enum.Flag) and type(data) is int:
            try:
                return kind(data)
            except ValueError as error:
                raise UnknownName(str(error)) from None
        if issubclass(kind, enum.Enum):
            return _choice(data, list(kind), kind.__members__)
        if is_record(kind):
            return self._record(data, option, path, default)
        if issubclass(kind, COLLECTIONS):
            return self._collection(data, kind, option, path)
        if issubclass(kind, dict) and isinstance(data, Mapping):
            return self._mapping(data, kind, option, path, default)
        if issubclass(kind, PurePath) and isinstance(data, str | PurePath):
            return _call(kind, data)
        raise wrong_type("a table" if issubclass(kind, dict) else f"a {option.origin.__name__}", data)

    def _collection(self, data: Any, kind: Any, option: Option, path: Steps) -> Any:
        if option.arguments in (((int,) * 3, (int,) * 4) if option.is_fixed_tuple else ((int,), (int, ...))):
            if isinstance(data, str) and (data.startswith("#") or not self._policy.exact):
                data = _colour(data)
            if option.is_fixed_tuple and isinstance(data, tuple) and len(data) >= 3 and data[3:] in ((), (255,)):
                data = (*data, 255)[: len(option.arguments)]
        wanted = option.items(len(data) if isinstance(data, COLLECTIONS) else 0)
        if not isinstance(data, COLLECTIONS) or len(data) != len(wanted):
            raise wrong_type(f"a list of {len(wanted)}" if wanted else "a list", data)
        known = len(self.extras)
        items = [self.decode(item, wanted[index], (*path, f"[{index}]")) for index, item in enumerate(data)]
        return self._keeping_all(_call(kind, items), len(items), known)

    def _mapping(self, data: Any, kind: Any, option: Option, path: Steps, default: Any) -> Any:
        """Build a mapping from a table, or from a list of [key, value] pairs."""
        (keys, values), fields, is_table = option.entry, option.fields, isinstance(data, Mapping)
        entries, known = [], len(self.extras)
        for pair in data.items() if is_table else data:
            if not isinstance(pair, list | tuple) or len(pair) != 2:
                raise wrong_type("a key and a value", pair)
            written, inner = pair[0], (*path, f".{pair[0]}")
            try:
                key = self.key(written, keys, inner) if is_table else self.decode(written, keys, inner)
                if fields and key not in fields and (self._strict or self._policy.by_hand):
                    raise InvalidValue(unknown_name("field", key, fields))
                entries.append((key, self.decode(pair[1], fields.get(key, values) if fields else values, inner)))
            except InvalidValue as error:
                self._reset(error)
                if isinstance(default, dict) and isinstance(written, str) and written in default:
                    entries.append((written, default[written]))
        table = self._keeping_all(_call(dict, entries), len(entries), known)
        factory = [implied_factory(values, default)] if issubclass(kind, defaultdict) else []
        return _call(kind, *factory, table)

    def _keeping_all(self, container: Any, count: int, extras_before: int) -> Any:
        if len(container) < count and len(self.extras) > extras_before:
            raise UnknownName("its items differ only in unknown fields")
        return container

    def _record(self, data: Any, option: Option, path: Steps, default: Any) -> Any:
        """Build a dataclass or named tuple from a table, or from a list of its fields in order."""
        kind, exact, arguments = option.kind, self._policy.exact, field_types(option.kind)
        names = arguments if self._policy.by_hand else option.fields
        order = names if exact else arguments
        if isinstance(data, list | tuple) and (0 < len(data) <= len(order) or (exact and is_named_tuple(kind))):
            data = dict(zip([*order, *map(str, range(len(order), len(data)))], data, strict=False))
        if not isinstance(data, Mapping):
            raise wrong_type(f"a table of {kind.__name__}'s fields", data)
        extras = {name: item for name, item in data.items() if name not in names}
        if extras and (self._strict or not exact):
            raise InvalidValue(unknown_field(kind, str(next(iter(extras))), names))
        values: dict[str, Any] = {}
        if isinstance(default, kind) and dataclasses.is_dataclass(kind):  # a partial table overrides the default
            kept = {name: getattr(default, name) for name in arguments if name not in data}
            values, data = (copy.deepcopy(kept), data) if exact else ({}, {**kept, **data})
        for name, item in data.items():
            if name in names:
                inner_default = field_default(kind, name) if isinstance(item, Mapping) else None
                try:
                    values[name] = self.decode(item, option.fields[name], (*path, f".{name}"), inner_default)
                except InvalidValue as error:
                    self._reset(error)
        if missing := [name for name in option.required if name not in values]:
            raise InvalidValue(f'the field "{missing[0]}" is missing, and {kind.__name__} has no default for it')
        later = {name: values.pop(name) for name in list(values) if name not in arguments}
        record = _call(kind, **values)
        for name, value in later.items():
            object.__setattr__(record, name, value)
        if extras:
            self.extras[id(record)] = record, extras
        return record

    def _reset(self, error: InvalidValue) -> None:
        if not self._policy.reset_bad_values or self._strict:
            raise error
        self.resets.append(error)


def _named_class(tag: Any, options: Options) -> type:
    classes = classes_of(options)
    if str(tag) not in classes:
        raise UnknownName(unknown_name("class", printable(str(tag)[:60]), list(classes)[len(BUILT_IN) :]))
    return classes[str(tag)]


def _holds_records(option: Option) -> bool:
    inner = (each for part in option.parts[:-2] for each in part if option.kind is not Literal)
    return is_record(option.kind) or any(is_record(each.kind) for each in inner)


def _refuse_rivals(value: Any, others: Sequence[Option], build: Callable[[Option], Any]) -> None:
    """Raise if another member of a union would make another record from the same data."""
    for option in filter(_holds_records, others):
        try:
            rival = build(option)
        except InvalidValue:
            continue
        if difference(value, rival):
            first, second = type(value).__name__, type(rival).__name__
            if is_record(type(value)) and is_record(type(rival)):
                raise InvalidValue(f'this fits both {first} and {second}; say which, as in "{TYPE}" = "{second}"')
            raise InvalidValue(f'these items fit more than one class; name the class of each, with "{TYPE}" = "Name"')


def _best_error(data: Any, errors: dict[Option, InvalidValue], path: Steps) -> InvalidValue:
    """Why no member of a union fits. An error from inside the value, or about more than its type, says the most."""
    specific = {each: error for each, error in errors.items() if len(error.path) > len(path) or not error.wanted}
    if not specific:
        return wrong_type(" or ".join(dict.fromkeys(error.wanted for error in errors.values())), data)
    best = max(specific.values(), key=lambda error: (isinstance(error, UnknownName), len(error.path)))
    causes = [f"as {each.kind.__name__}, {error.cause}" for each, error in specific.items() if is_record(each.kind)]
    if len(causes) > 1 and len(best.path) <= len(path):
        return type(best)(f"this fits none of its classes: {' / '.join(causes)}")
    return best


def _choice(data: Any, choices: list[Any], names: Mapping[str, Any] | None = None) -> Any:
    """One of a Literal's values or an enum's members. A member is given by its name or its value, in any case."""
    for choice in choices:
        if type(choice) is type(data) and choice == data:
            return choice
    spellings = {str(choice.value if names else choice): choice for choice in choices}
    names = names or {getattr(choice, "name", str(choice)): choice for choice in choices}
    spellings |= names
    try:
        return spellings[check_choice(spellings, data, ignore_case=True, suggest=names)]
    except InvalidValue as error:
        is_name = any(isinstance(getattr(choice, "name", choice), type(data)) for choice in choices)
        raise (UnknownName if is_name else InvalidValue)(error.cause) from None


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


def _call(make: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """Call a constructor, and report a failure of its own checks as an InvalidValue."""
    try:
        return make(*arguments, **keywords)
    except (StepladderError, ValueError, TypeError, OverflowError, NotImplementedError) as error:
        raise InvalidValue(str(error)) from None
