"""SaveFile: one dataclass in a versioned JSON file, which loads as exactly what was saved.

A file is `{"format": 2, "version": 1, "data": {...}}`, where `version` is the game's and `format` is Stepladder's.
Format 1 has no `format` key and no `$type` tags. A tagged dict's `$value` is a list of its keys and values, in pairs.
"""

import copy
import os
import sys
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar, cast

from stepladder.content.codec.annotations import options_of
from stepladder.content.codec.compare import difference
from stepladder.content.codec.decode import Decoder, UnknownName
from stepladder.content.codec.encode import to_data
from stepladder.content.codec.policy import EXACT
from stepladder.content.files.validation import InvalidValue, check_scalar
from stepladder.content.saves.safe_file import Damaged, Document, Incompatible, SafeFile, dump_document, parse_document
from stepladder.content.saves.stray_attributes import class_containers, describe_stray, stray_attribute
from stepladder.content.saves.unknown_fields import Stored, UnknownFields
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.translation import tr

T = TypeVar("T")
Migration = Callable[[Any, int], Any]

SAVE_FORMAT = 2
"""The engine's format, beside the game's own `version`. Format 1 has no "format" key, and no tags."""

_REMEMBERED_VALUES = 16


class SaveFile(Generic[T]):
    """One dataclass kept in one JSON file. File errors are reported to the player, never raised.

    Every field of `kind` needs a default. With no `path`, the value is kept in memory only.
    After changing the fields, raise `version` and give `migrate(data, version)`, which returns the JSON data
    of that version as the next one would have written it. `tell` gets the messages; they default to stderr.

    A field may hold:

    - None, a bool, an int, a float with the infinities, a str, a path, an enum, a flag or a `Literal`;
    - a list, tuple, set, frozenset, deque, dict, OrderedDict, Counter or defaultdict, with any key that can be saved;
    - a dataclass, a generic one too, a NamedTuple or a TypedDict;
    - a union of those. `Any`, `object` and a bare dict or list take plain values and containers, but no class of yours.

    Loading makes only the classes in the annotations, so name a subclass there, as in `Weapon | Sword`. A whole float
    in an int field is the one value that is converted. NaN, integers of over 4200 digits and values nested more than 64
    deep are refused. A defaultdict's factory must be a class, or give the same value as the one in the field's default.

    `field(init=False)` is saved, unless it also has `compare=False`. Setting an attribute that is not a field is an
    error, unless its name begins with `_`, it is a `cached_property`, or `__post_init__` sets it. Those are left out.

    In the data that `migrate` gets, a dataclass is an object, an enum is its name, and other containers are lists or
    objects. Where an annotation allows more than one class, a value has a tag, as in `{"$type": "Shield", "power": 2}`
    or `{"$type": "tuple", "$value": [1, 2]}`. So renaming a class that stands in a union needs a migration too.

    An older version of a game ignores the fields that it doesn't know, and keeps them in the file when it saves. To add
    to what another window has saved, `load` just before you change and save.
    """

    def __init__(
        self,
        path: str | os.PathLike[str] | None,
        kind: type[T],
        *,
        version: int = 1,
        migrate: Migration | None = None,
        tell: Callable[[str], None] | None = None,
    ) -> None:
        if not isinstance(kind, type):
            name = type(kind).__name__
            raise StepladderError(f"a save file takes a class, not an instance: write {name}, not {name}()")
        try:
            Decoder(EXACT).decode({}, options_of(kind))  # a field with no default fails now, not on a player's disk
        except InvalidValue as error:
            raise ContentError("", kind.__name__, error.describe()) from None
        self._kind = kind
        self._class_containers = class_containers(kind)
        self._version = version
        self._migrate = migrate
        self._tell = tell or (lambda message: print(message, file=sys.stderr))
        self._file = SafeFile(None, tell=self._tell, check=self._decode)
        self._unknown = UnknownFields()
        self._outdated: deque[tuple[T, bytes | None]] = deque(maxlen=_REMEMBERED_VALUES)
        self._current: deque[T] = deque(maxlen=_REMEMBERED_VALUES)  # loaded since another window last wrote
        self.path = None if path is None else Path(path)

    def load(self) -> T:
        """The saved value; else the previous copy if the file is damaged; else the defaults."""
        self._file.path, seen = self.path, self._file.seen
        document = self._file.load()
        if self._file.seen != seen:  # the game may yet save a value that it has from before that
            self._outdated += ((value, seen) for value in self._current)
            self._current.clear()
        self._current.append(self._kind() if document is None else self._loaded(document))
        return self._current[-1]

    def save(self, value: T) -> bool:
        """Write the value, keeping the previous copy. False, with a message, if it could not be written.

        A value that would not load as it is, classes included, raises a StepladderError that names the field.
        """
        name = self._kind.__name__
        if not isinstance(value, self._kind):
            raise StepladderError(f"this file holds a {name}, not a {type(value).__name__}")
        self._file.path = self.path
        current = self._file.peek()
        on_disk = Stored(None, {}) if current is None else self._decode(current)[0]
        extras = self._unknown.extras_for(value, on_disk) if on_disk.extras or self._unknown.any_seen else {}
        document = {"format": SAVE_FORMAT, "version": self._version, "data": to_data(value, self._kind, EXACT, extras)}
        decoder = Decoder(EXACT)
        try:
            loaded = decoder.decode(parse_document(dump_document(document))["data"], options_of(self._kind))
        except InvalidValue as error:
            raise ContentError("", "", error.describe(name)) from None
        if found := difference(value, loaded, name):
            raise StepladderError(
                f"{found}; keep it in a field that its annotation describes and that __post_init__ leaves as it is, "
                "or leave it out of the save with field(init=False, compare=False)"
            )
        if found := stray_attribute(value, loaded, name):
            raise StepladderError(found)
        for attribute, at_first in self._class_containers.items():
            if (now := getattr(self._kind, attribute)) != at_first:
                raise StepladderError(describe_stray(self._kind, attribute, now, name))
        if decoder.extras:
            self._unknown.remember(value, Stored(loaded, decoder.extras))
        self._file.seen = next((seen for old, seen in self._outdated if old is value), self._file.seen)
        if saved := self._file.save(document):
            self._outdated = deque((each for each in self._outdated if each[0] is not value), maxlen=_REMEMBERED_VALUES)
        return saved

    def count_changes_from(self, opened_at: float) -> None:
        """Until it is loaded, take a file written after this time for another window's. :meta private:"""
        self._file.opened_at = opened_at

    def _loaded(self, document: Document) -> T:
        stored, resets = self._decode(document)
        for reset in resets:
            name = self.path.name if self.path else tr("the save")
            self._tell(tr("A value in {file} was reset ({cause}).", file=name, cause=reset.describe()))
        if stored.extras:  # the game will change its copy, so keep another
            self._unknown.remember(stored.value, self._decode(document)[0])
        return cast(T, stored.value)

    def _decode(self, document: Document) -> tuple[Stored, list[InvalidValue]]:
        """Return a document's value, and the bad values that were reset in it."""
        version, file_format = _number(document, "version"), _number(document, "format")
        if version > self._version:
            raise Incompatible(f"it is from a newer version of the game (format {version}, not {self._version})")
        if file_format > SAVE_FORMAT:
            raise Incompatible(f"it is from a newer version of the game (Stepladder's save format {file_format})")
        if "data" not in document:
            raise Damaged('it has no "data"')
        resets = getattr(self._kind, "__reset_bad_values__", False)
        decoder = Decoder(EXACT._replace(tags=file_format > 1, reset_bad_values=resets))
        try:
            value = decoder.decode(self._migrated(document["data"], version), options_of(self._kind))
        except UnknownName as error:
            raise Incompatible(f"it may be from a newer version of the game ({error.describe()})") from None
        except InvalidValue as error:
            raise Damaged(error.describe()) from None
        except RecursionError:
            raise Damaged("it is nested too deeply") from None
        return Stored(value, decoder.extras), decoder.resets

    def _migrated(self, data: Any, version: int) -> Any:
        if self._migrate is None or version == self._version:
            return data
        data = copy.deepcopy(data)  # a migration may change it in place
        for step in range(version, self._version):
            try:
                data = self._migrate(data, step)
            except Exception as error:  # This may be a bug in the game, so the file is not treated as corrupt.
                raise Incompatible(f"updating it from format {step} failed with {error!r}") from error
            if data is None:
                raise Incompatible(f"the game's migrate(data, {step}) returned nothing instead of the data")
        return data


def _number(document: Document, key: str) -> int:
    try:
        number: int = check_scalar(int, document.get(key, 1), from_text=True)
    except InvalidValue as error:
        raise Damaged(f"{key}: {error.cause}") from None
    if number < 1:
        raise Damaged(f"there is no {key} {number}")
    return number
