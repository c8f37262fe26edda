"""The checksum: a hash of a canonical form of the state.

In that form 1 is 1.0 and True, -0.0 is 0.0, all NaNs are one, sets are sorted, and a field that holds its default is
left out, so that adding a field spoils no replay. Whether two equal lists are one object makes no difference, since a
loaded game no longer shares its lists with a module's constants.

Each value becomes a *token* of bytes, and a long token is replaced by its hash (a Merkle tree), so a value that is
reached many times is encoded once. Components are encoded by class and field, as columns.
"""

import struct
import sys
from array import array
from hashlib import blake2b
from typing import Any, Final, final

from stepladder.core.is_compiled import COMPILED
from stepladder.core.state.defaults import default_values
from stepladder.core.state.layout import UNSET, layout_of
from stepladder.core.state_types import UnsupportedValue, is_hashed

assert sys.byteorder == "little"  # arrays of doubles are hashed as they lie in memory

_COMPILED: Final[bool] = COMPILED
_MAX_TOKEN: Final = 96  # bytes
_MAX_EXACT: Final = 9_007_199_254_740_992  # 2**53: a double holds every whole number up to this
_CYCLIC: Final = b"@"  # the token of an object from which a cycle can be reached: see `_hash_cycles`
_NAN: Final = b"d" + bytes.fromhex("000000000000f87f")
_NUMBER_TYPES: Final = frozenset({bool, int, float})
_pack_number: Final[Any] = struct.Struct("<cd").pack
_pack_length: Final[Any] = struct.Struct("<cI").pack


@final
class _Class:
    """What the encoder needs of one Layout, worked out once."""

    def __init__(self, layout: Any, coverage: "Coverage") -> None:
        self.layout = layout
        self._coverage = coverage
        self.start = b"(" + _text_token(layout.name)
        self.width: int = layout.width
        self.unhashed: frozenset[Any] = layout.unhashed | coverage.omitted_fields(layout.kind)
        builtin = layout.builtin
        self.unordered: bool = builtin is not None and builtin.unordered
        self.read_items: Any = None if builtin is None else builtin.canonical or builtin.read
        self.is_numpy_scalar: bool = layout.is_leaf and builtin.canonical is not None
        if self.is_numpy_scalar:
            self.start = b"(" + _text_token("numpy scalar")  # numpy.int_ is int32 or int64, by platform
        self._defaults: dict[str, bytes] | None = None

    def defaults(self) -> dict[str, bytes]:
        """The token of each field's default."""
        defaults = self._defaults
        if defaults is None:
            defaults = self._defaults = {}
            for name, values in default_values(self.layout).items():
                try:
                    tokens = {Encoder(self._coverage).token(value) for value in values}
                except UnsupportedValue:
                    continue
                if len(tokens) == 1 and _CYCLIC not in tokens:
                    defaults[name] = tokens.pop()
        return defaults


@final
class Coverage:
    """What a checksum holds: all state but the fields whose metadata is `without`.

    A component, resource or event class that has only such fields is left out whole.
    """

    def __init__(self, without: object = None) -> None:
        self._without = without
        self._classes: dict[type, _Class] = {}

    def includes(self, kind: type) -> bool:
        if self._without is None:
            return is_hashed(kind)
        return is_hashed(kind) and not 0 < len(self.omitted_fields(kind)) == len(_fields_of(kind))

    def omitted_fields(self, kind: type) -> set[str]:
        return {name for name, field in _fields_of(kind).items() if field.metadata == self._without}

    def class_of(self, value: object) -> _Class:
        found = self._classes.get(type(value))
        if found is None:
            found = self._classes[type(value)] = _Class(layout_of(value), self)
        return found


EVERYTHING: Final = Coverage()


def _fields_of(kind: type) -> Any:
    return getattr(kind, "__dataclass_fields__", {})


@final
class _Object:
    """An object that is being encoded: its attributes in order of name, then its items."""

    def __init__(self, value: Any, kind: _Class) -> None:
        self.value = value  # kept alive, so that its id is not used again
        self.kind = kind
        self.names: list[Any] = []
        self.values: list[Any] = []
        if type(value) is list:
            self.values = value
        else:
            if kind.width != 0:
                attributes: dict[Any, Any] = kind.layout.attributes(kind.layout.read_unset(value))
                self.names = sorted([name for name in attributes if name not in kind.unhashed], key=str)
                self.values = [attributes[name] for name in self.names]
            if kind.read_items is not None:
                self.values.extend(kind.read_items(value))
        self.tokens: list[bytes] = []
        self.token = _CYCLIC  # until it is finished: whoever meets it before then is on a cycle with it

    def encode(self, tokens: list[bytes]) -> bytes:
        parts = [self.kind.start]
        if self.names:
            defaults = self.kind.defaults()
            for name, token in zip(self.names, tokens):
                if token != defaults.get(name):
                    parts.append(b"." + _text_token(str(name)) + token)
            tokens = tokens[len(self.names) :]
        parts.extend(sorted(tokens) if self.kind.unordered else tokens)
        parts.append(b")")
        return _shortened(b"".join(parts))


@final
class Encoder:
    """Encodes the values of one checksum."""

    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self._objects: dict[int, _Object] = {}
        self._texts: dict[str, bytes] = {}
        self._blobs: dict[bytes, bytes] = {}
        self._cyclic_roots: list[_Object] = []

    def token(self, value: object) -> bytes:
        token = self._known_token(value)
        if token is None:
            token = self._encode(value)
        if token is _CYCLIC:
            self._cyclic_roots.append(self._objects[id(value)])
        return token

    def components(self, items: list[Any]) -> bytes:
        """A hash of objects that are all of one class."""
        kind = self._coverage.class_of(items[0])
        columns = _columns_of(kind, items)
        hasher = blake2b(kind.start, digest_size=16)
        if columns is None:
            hasher.update(b"".join([self.token(item) for item in items]))
            return hasher.digest()
        defaults = kind.defaults()
        for name in sorted(columns):
            if name not in kind.unhashed:
                values = _doubles(columns[name]) if name in kind.layout.floats else columns[name]
                column = self._column(values, defaults.get(name, b""))
                if column:
                    hasher.update(b"." + _text_token(name) + _pack_length(b"[", len(column)))
                    hasher.update(column)
        return hasher.digest()

    def finish(self, parts: list[bytes]) -> str:
        """The checksum of `parts`, which were made with this encoder."""
        return blake2b(b"".join(parts) + self._hash_cycles(), digest_size=8).hexdigest()

    def _column(self, values: Any, default: bytes) -> bytes:
        """One field of many objects, as a list or an array of doubles. Empty if all hold the default."""
        doubles: Any = values if type(values) is not list else array("d", values) if _are_numbers(values) else None
        if doubles is not None:
            raw = _canonical_doubles(doubles)
            return b"" if default[:1] == b"d" and raw == default[1:] * len(doubles) else b"d" + raw
        items: list[Any] = values
        tokens: list[bytes] = []
        previous: object = tokens
        token, all_default = b"", True
        for value in items:
            if value is not previous or token is _CYCLIC:
                previous, token = value, self.token(value)
                all_default = all_default and token == default
            tokens.append(token)
        return b"" if all_default else b"v" + b"".join(tokens)

    def _known_token(self, value: Any) -> bytes | None:
        """The token of a primitive, or of an object that was met before."""
        kind = type(value)
        if kind is str:
            token = self._texts.get(value)
            if token is None:
                token = self._texts[value] = _shortened(_text_token(value))
            return token
        if kind is float or kind is int or kind is bool:
            return _number_token(value)
        if value is None:
            return b"n"
        if kind is bytes:
            token = self._blobs.get(value)
            if token is None:
                token = self._blobs[value] = _shortened(_pack_length(b"b", len(value)) + value)
            return token
        met = self._objects.get(id(value))
        return None if met is None else met.token

    def _encode(self, root: object) -> bytes:
        """Depth first, with a stack of its own."""
        current = self._objects[id(root)] = _Object(root, self._coverage.class_of(root))
        stack: list[_Object] = []
        while True:
            if len(current.tokens) < len(current.values):
                value = current.values[len(current.tokens)]
                token = self._known_token(value)
                if token is None:
                    stack.append(current)
                    current = self._objects[id(value)] = _Object(value, self._coverage.class_of(value))
                else:
                    current.tokens.append(token)
                continue
            if _CYCLIC not in current.tokens:
                current.token = current.encode(current.tokens)
                if current.kind.is_numpy_scalar and current.value.dtype.kind in "biuf":
                    number = current.value
                    current.token = _number_token(float(number) if number.dtype.kind == "f" else int(number))
            if not stack:
                return current.token
            stack[-1].tokens.append(current.token)
            current = stack.pop()

    def _hash_cycles(self) -> bytes:
        """Hash the objects that have no token, because they lead to a cycle.

        Each is labelled by its shortest path from a root, and then encoded with the labels of those that it refers to.
        The labels don't depend on the order of a set, as the numbers of a depth-first search would.
        """
        labels: dict[_Object, bytes] = {}
        level = [(root, _number_token(index)) for index, root in enumerate(self._cyclic_roots)]
        while level:
            nearest: dict[_Object, bytes] = {}
            for target, path in level:
                if target not in labels and (target not in nearest or path < nearest[target]):
                    nearest[target] = path
            level = []
            for source, path in nearest.items():
                label = labels[source] = _hash(path + source.encode(source.tokens))
                for index, token in enumerate(source.tokens):
                    if token is _CYCLIC:
                        named = len(source.names)
                        step = source.names[index] if index < named else "" if source.kind.unordered else index - named
                        level.append((self._objects[id(source.values[index])], label + _text_token(str(step))))
        encoded = [
            label
            + source.encode(
                [
                    labels[self._objects[id(value)]] if token is _CYCLIC else token
                    for value, token in zip(source.values, source.tokens)
                ]
            )
            for source, label in labels.items()
        ]
        return b"".join([labels[root] for root in self._cyclic_roots] + sorted(encoded))


def checksum_of(value: object, coverage: Coverage = EVERYTHING) -> str:
    encoder = Encoder(coverage)
    return encoder.finish([encoder.token(value)])


def _columns_of(kind: _Class, items: list[Any]) -> dict[str, Any] | None:
    """Each attribute's values by its name, or None if the objects are not alike enough for that."""
    layout = kind.layout
    if layout.builtin is not None:
        return None
    columns: dict[str, Any] = {}
    flat: list[Any] = []
    names, width = layout.slots, kind.width
    if layout.packer is not None:
        numbers = array("d", layout.packer.pack(items, flat))
        for index, name in enumerate(layout.packer.numbers):
            columns[name] = numbers[index :: len(layout.packer.numbers)]
        names, width = layout.packer.others, len(layout.packer.others)
    else:
        try:
            flat = layout.read_all(items)
        except AttributeError:
            return None
    for index, name in enumerate(names):
        columns[name] = flat[index::width]
    if layout.has_dict:
        dicts: list[dict[Any, Any]] = flat[width - 1 :: width]
        shared = [name for name in dicts[0] if name not in kind.unhashed]
        for attributes in dicts:
            if len(attributes if not kind.unhashed else attributes.keys() - kind.unhashed) != len(shared):
                return None
        for name in shared:
            column = columns[name] = [attributes.get(name, UNSET) for attributes in dicts]
            if type(name) is not str or any(value is UNSET for value in column):
                return None
    return columns


def _doubles(values: list[Any]) -> Any:
    """A float field's values as the compiled build would hold them, unless one is not a number."""
    try:
        return array("d", values)
    except TypeError:
        return values


def _are_numbers(values: list[Any]) -> bool:
    """Whether a double can hold each value exactly."""
    if not _COMPILED:
        kinds = set(map(type, values))
        if not kinds <= _NUMBER_TYPES or int not in kinds:
            return kinds <= _NUMBER_TYPES
    previous: object = values
    for value in values:
        if value is not previous:
            previous, kind = value, type(value)
            if not (kind is float or kind is bool or (kind is int and -_MAX_EXACT <= value <= _MAX_EXACT)):
                return False
    return True


def _canonical_doubles(doubles: Any) -> bytes:
    raw: bytes = doubles.tobytes()
    signs = raw[7::8]
    if b"\x80" in signs or b"\x7f" in signs or b"\xff" in signs:  # perhaps -0.0 or a NaN
        return b"".join([_number_token(value)[1:] for value in doubles])
    return raw


def _number_token(value: Any) -> bytes:
    if type(value) is int and not -_MAX_EXACT <= value <= _MAX_EXACT:
        return _shortened(b"i" + _text_token(hex(value)))
    token: bytes = _pack_number(b"d", value + 0.0) if value == value else _NAN
    return token


def _text_token(text: str) -> bytes:
    data = text.encode("utf-8", "surrogatepass")
    length: bytes = _pack_length(b"s", len(data))
    return length + data


def _shortened(token: bytes) -> bytes:
    return token if len(token) <= _MAX_TOKEN else _hash(token)


def _hash(data: bytes) -> bytes:
    return b"#" + blake2b(data, digest_size=16).digest()
