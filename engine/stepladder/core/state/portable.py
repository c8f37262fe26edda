"""The portable form of state: JSON values that another process, build or version of the game can load.

It is a flat table, so any graph fits and a migration can loop over it:

    {"version": 1, "root": {"ref": 0}, "objects": [{"class": "Bag", "fields": {"items": {"ref": 1}}},
                                                   {"class": "list", "items": ["rope", 2.5]}]}

A value is null, a boolean, a number, a string, or a table with one key: `ref` (an index in `objects`), `type` (a
class), `content` (Static content, by name), or `float`, `int`, `bytes` or `text` for what JSON can't spell.
Loading makes only the classes that the caller lists and the library types below. It imports nothing that a file names.
"""

import base64
import collections
import dataclasses
import enum
import pathlib
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from math import isfinite
from operator import or_
from typing import Any, NamedTuple

from stepladder.core.errors import ContentError, StepladderError, did_you_mean
from stepladder.core.state.builtin_types import BUILTIN_TYPES, CLASS, ENUM, STATIC, DefaultFactory, Items
from stepladder.core.state.layout import UNSET, Layout, is_plain_class, layout_of, layout_of_class
from stepladder.core.state.rebuild import Entry, rebuild
from stepladder.core.state.unsupported import Roots, explain, walk_with_paths
from stepladder.core.state_types import Static, UnsupportedValue

VERSION = 1

_STANDARD = (
    *(builtin.kind for builtin in BUILTIN_TYPES if builtin not in (ENUM, CLASS, STATIC)),
    *(bool, collections.Counter, pathlib.PurePosixPath, pathlib.PureWindowsPath),
)
_IF_IMPORTED = {"arcade.types": ("Color", "Rect"), "pyglet.math": ("Vec2", "Vec3", "Vec4")}
_PLAIN = frozenset({type(None), bool, int, float, str})

_static_layouts: dict[type, Layout] = {}


class DamagedState(ContentError):
    """The data is corrupt, as opposed to sound data that this version of the game can't use."""


@dataclasses.dataclass(frozen=True)
class Vocabulary:
    """What a file may refer to: `classes` by name, and `content` that both processes have, which is not written out.

    `name_static` and `find_content` are asked about what `content` lacks, and give None if they don't know it either.
    """

    classes: Mapping[str, type]
    content: Mapping[str, object] = dataclasses.field(default_factory=dict)
    how_to_declare: Callable[[type], str] = lambda kind: f"list {kind.__name__} among the classes"
    name_static: Callable[[Static], str | None] = lambda static: None
    find_content: Callable[[str], object] = lambda name: None


class Given(NamedTuple):
    """In a table that is about to be read, a value that is already made."""

    value: object


def to_portable(root: object, vocabulary: Vocabulary, places: Callable[[], Roots] | None = None) -> dict[str, Any]:
    """`places` names the parts of `root`, for the message about a value that can't be saved."""
    with naming_the_place(places or (lambda: [("", root)])):
        writer = Writer(vocabulary)
        return {"version": VERSION, "root": writer.write(root), "objects": writer.finish()}


def from_portable(data: Any, vocabulary: Vocabulary, file: str) -> Any:
    """The root that `to_portable` was given. A field that a class has gained since then takes its default."""
    if not isinstance(data, dict) or not isinstance(data.get("objects"), list) or "root" not in data:
        raise DamagedState(file, "", "the state in it is damaged: it has no objects")
    if data.get("version") != VERSION:
        cause = f"its state is version {data.get('version')!r}, and this Stepladder reads version {VERSION}; upgrade it"
        raise ContentError(file, "", cause)
    return Reader(vocabulary, data["objects"], file).read(data["root"])


@contextmanager
def naming_the_place(roots: Callable[[], Roots]) -> Iterator[None]:
    """Turn a Writer's refusal of a value into an error that says where in `roots` it is."""
    try:
        yield
    except UnsupportedValue as error:
        raise explain(error, roots()) from None
    except _Unsaveable as error:
        culprit = error.args[0]
        path = next((path for path, value in walk_with_paths(roots()) if value is culprit), "")
        raise StepladderError(f"{path or 'the state'} can't be saved: {error.args[1]}") from None


class _Unsaveable(Exception):
    """Its arguments are the value, and the cause with its fix."""


def library_classes(*, with_numpy: bool) -> dict[str, type]:
    classes = {
        f"{kind.__module__.partition('.')[0]}.{kind.__name__}".removeprefix("builtins."): kind for kind in _STANDARD
    }
    classes["pathlib.Path"] = type(pathlib.Path())
    for module, names in _IF_IMPORTED.items():
        classes |= {f"{module}.{name}": getattr(sys.modules[module], name) for name in names if module in sys.modules}
    if with_numpy:
        from stepladder.core.state.numpy_types import NUMPY_CLASSES

        classes |= NUMPY_CLASSES
    return classes


def layout_by_value(kind: type) -> Layout | None:
    """Static content that has no name is written out like any other object."""
    layout = layout_of_class(kind)
    if layout and layout.builtin is STATIC and is_plain_class(kind):
        return _static_layouts.get(kind) or _static_layouts.setdefault(kind, Layout(kind, None))
    return layout


def attributes_of(layout: Layout, contents: Items, recorded: Mapping[int, Items]) -> dict[Any, Any]:
    """As `Layout.attributes`, with what `recorded` says that the object's `__dict__` held."""
    if layout.has_dict and (pairs := recorded.get(id(contents[layout.width - 1]))) is not None:
        contents = [*contents[: layout.width - 1], dict(zip(pairs[::2], pairs[1::2], strict=True))]
    return layout.attributes(contents)


class Writer:
    """Fills a table of `objects`. One whose id is in `recorded` is written with the contents that it has there."""

    def __init__(self, vocabulary: Vocabulary, recorded: Mapping[int, Items] | None = None) -> None:
        self.objects: list[dict[str, Any]] = []
        self.indices: dict[int, int] = {}  # in `objects`, by id
        self.classes_used: dict[type, None] = {}
        self.content_used: set[str] = set()
        self._layouts: dict[type, Layout] = {}
        self._vocabulary, self._recorded = vocabulary, recorded or {}
        library = library_classes(with_numpy="numpy" in sys.modules)
        self.class_names = {kind: name for name, kind in (*library.items(), *vocabulary.classes.items())}
        self._content_names = {id(content): name for name, content in vocabulary.content.items()}
        self._queue: list[Any] = []

    def write(self, value: object) -> Any:
        """What stands for a value in the file. All that it leads to is added to the table."""
        written = self._value(value)
        while len(self.objects) < len(self._queue):
            self.objects.append(self._object(self._queue[len(self.objects)]))
        return written

    def finish(self) -> list[dict[str, Any]]:
        """The table, in which views of one array are marked as that."""
        for views in {each.builtin.views for each in self._layouts.values() if each.builtin and each.builtin.views}:
            kinds = {kind for kind, each in self._layouts.items() if each.builtin and each.builtin.views is views}
            for key, view in views.find([each for each in self._queue if type(each) in kinds]).items():
                if not view:
                    cause = "it is a view of an array of objects, or of one that is not in C's order; keep an index"
                    raise _Unsaveable(self._queue[self.indices[key]], cause)
                self.objects[self.indices[key]]["view"] = [self.write(each) for each in view]
        return self.objects

    def _value(self, value: Any) -> Any:
        kind = type(value)
        if kind is float:
            return value if isfinite(value) else {"float": repr(value)}
        if value is None or kind is bool:
            return value
        if kind is int:
            return value if abs(value) < 2**63 else {"int": hex(value)}
        if kind is str:
            if value.isascii() or (data := value.encode("utf-8", "surrogatepass")).decode("utf-8", "replace") == value:
                return value
            return {"text": base64.b64encode(data).decode()}
        if kind is bytes:
            return {"bytes": base64.b64encode(value).decode()}
        if id(value) not in self.indices:
            name = self._content_names.get(id(value))
            if name or (isinstance(value, Static) and (name := self._vocabulary.name_static(value))):
                self.content_used.add(name)
                return {"content": name}
            if isinstance(value, type):
                return {"type": self._name_of(value, value)}
            self.indices[id(value)] = len(self._queue)
            self._queue.append(value)
        return {"ref": self.indices[id(value)]}

    def _object(self, value: Any) -> dict[str, Any]:
        kind, encode = type(value), self._value
        if kind not in self._layouts:
            self._layouts[kind] = layout_by_value(kind) or layout_of(value)
        layout = self._layouts[kind]
        written: dict[str, Any] = {"class": self._name_of(kind, value)}
        if (contents := self._recorded.get(id(value))) is None:
            contents = layout.contents(value)
        if layout.width and (attributes := attributes_of(layout, contents, self._recorded)):
            written["fields"] = {str(name): encode(item) for name, item in attributes.items()}
            if layout.fields and not attributes.keys() <= layout.fields.keys():
                written["extra"] = [name for name in attributes if name not in layout.fields]
        if builtin := layout.builtin:
            items = contents[layout.width :]
            if items and isinstance(items[0], DefaultFactory):
                fix = "use a class, as in defaultdict(int), or a plain dict"
                raise _Unsaveable(value, f"its default is a function; {fix}")
            if builtin is ENUM and isinstance(value, enum.Flag):
                items = _flag_names(value)
            elif builtin.kind is tuple and hasattr(kind, "_fields"):
                written["names"] = list(kind._fields)
            written["items"] = [encode(item) for item in items]
        return written

    def _name_of(self, kind: type, value: object) -> str:
        if kind not in self.class_names:
            cause = f"{kind.__name__} is not a class that the game declares; {self._vocabulary.how_to_declare(kind)}"
            raise _Unsaveable(value, cause)
        self.classes_used[kind] = None
        return self.class_names[kind]


def _flag_names(flag: enum.Flag) -> Items:
    """The names of its members, and then any bits that have no name."""
    names, unnamed = [], flag.value
    for name, member in sorted(type(flag).__members__.items(), key=lambda item: item[1].value.bit_count()):
        if member.value & unnamed and member in flag:
            names.append(name)
            unnamed &= ~member.value
    return [*names, unnamed] if unnamed else names


DROPPED = ""
"""The class of an entry that is meant to be left out, so that there is nothing to warn of."""


class Reader:
    """Makes the objects of a table. With `lenient`, those of a class that the game no longer has are `left_out`.

    Such an object goes from the list, set or dict that held it, and takes a tuple along. A field gets its default.
    """

    def __init__(self, vocabulary: Vocabulary, objects: list[Any], file: str, *, lenient: bool = False) -> None:
        self._vocabulary, self._objects, self._file = vocabulary, objects, file
        self._classes = library_classes(with_numpy=False) | dict(vocabulary.classes)
        self._layouts: dict[str, Layout] = {}
        self._stand_ins = [object() for _ in objects]
        self._lost_fields: set[str] = set()
        self._lost_classes: set[str] = set()
        self._place = ""
        self.left_out: set[int] = set()
        with self._reporting_damage():
            if lenient:
                self._leave_out_lost_classes()
            entries: list[Entry] = []
            for index, written in enumerate(objects):
                if index not in self.left_out:
                    self._place = f"objects[{index}]"
                    entries += self._entries(self._stand_ins[index], written)
            self._place = ""
            self._made = rebuild(entries)
        for what, lost in (("classes", self._lost_classes - {DROPPED}), ("fields", self._lost_fields)):
            if lost:
                names, advice = ", ".join(sorted(lost)), "if one was renamed, rename it in the save with `migrate`"
                warnings.warn(f"{file}: the game no longer has these {what}: {names}; {advice}", stacklevel=2)

    def read(self, value: Any) -> Any:
        """The value that this stands for in the file."""
        with self._reporting_damage():
            return self._made(self._value(value))

    def keeps(self, value: Any) -> bool:
        """Whether a value in the file is not one of those that are left out."""
        if not isinstance(value, dict):
            return True
        return value.get("ref") not in self.left_out and value.get("type") not in self._lost_classes

    def objects(self) -> Iterator[tuple[dict[str, Any], Any]]:
        """Each entry of the table, with the object that was made of it."""
        for index, written in enumerate(self._objects):
            if index not in self.left_out:
                yield written, self._made(self._stand_ins[index])

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except ContentError:
            raise
        except Exception as error:  # any constructor may refuse a damaged value, in its own way
            raise DamagedState(self._file, self._place, f"the state in it is damaged: {error!r:.200}") from None

    def _leave_out_lost_classes(self) -> None:
        names = {each["class"] for each in self._objects}
        values = (
            value for each in self._objects for value in (*each.get("fields", {}).values(), *each.get("items", ()))
        )
        names |= {value["type"] for value in values if type(value) is dict and "type" in value}
        libraries = ("stepladder.", "numpy.", *_IF_IMPORTED)  # theirs are not the game's to remove
        self._lost_classes = {name for name in names - self._classes.keys() if not name.startswith(libraries)}
        while self._lost_classes and (
            more := {
                index
                for index, each in enumerate(self._objects)
                if each["class"] in self._lost_classes
                or ((each["class"] == "tuple" or "names" in each) and not all(map(self.keeps, each["items"])))
            }
            - self.left_out
        ):
            self.left_out |= more

    def _entries(self, stand_in: object, written: dict[str, Any]) -> list[Entry]:
        name = written["class"]
        if name not in self._layouts:
            layout = layout_by_value(self._class_named(name))
            if layout is None:
                raise ContentError(self._file, self._place, f"a {name} can't be made from a file")
            self._layouts[name] = layout
        layout = self._layouts[name]
        if bool(layout.builtin) != ("items" in written):
            raise self._outdated(f"{name} was another sort of class when it was saved")
        attributes = self._attributes(layout, written) if layout.width or written.get("fields") else {}
        contents = [attributes.pop(slot, UNSET) for slot in layout.slots]
        entries = []
        if layout.has_dict:
            entries.append(Entry(object(), layout_of({}), [part for pair in attributes.items() for part in pair]))
            contents.append(entries[0].original)
        elif attributes:
            self._lost_fields |= {f"{name}.{field}" for field in attributes}
        items = self._items(layout, written) if layout.builtin else []
        view = [self._value(each) for each in written["view"]] if "view" in written else None
        return [*entries, Entry(stand_in, layout, contents + items, view)]

    def _items(self, layout: Layout, written: dict[str, Any]) -> Items:
        kind, items = layout.kind, written["items"]
        if layout.builtin is ENUM:
            return self._members(written["class"], kind, [self._value(item) for item in items])
        if self._lost_classes and not all(map(self.keeps, items)):
            step = 2 if issubclass(kind, dict) else 1
            first = len(items) % step  # a defaultdict's factory
            groups = (items[start : start + step] for start in range(first, len(items), step))
            items = [*items[:first], *(item for group in groups if all(map(self.keeps, group)) for item in group)]
        items = [self._value(item) for item in items]
        if "names" in written and hasattr(kind, "_fields") and tuple(written["names"]) != kind._fields:
            named = kind._field_defaults | dict(zip(written["names"], items, strict=True))
            self._lost_fields |= {f"{written['class']}.{name}" for name in named if name not in kind._fields}
            for name in (name for name in kind._fields if name not in named):
                raise self._missing(written, name)
            return [named[name] for name in kind._fields]
        return items

    def _members(self, name: str, kind: Any, items: Items) -> Items:
        for member in (each for each in items if isinstance(each, str) and each not in kind.__members__):
            raise self._outdated(f"the game no longer has {name}.{member}")
        if issubclass(kind, enum.Flag):
            return [reduce(or_, (kind[each].value if isinstance(each, str) else each for each in items), 0)]
        if len(items) != 1 or not isinstance(items[0], str):
            raise self._outdated(f"{name} was a Flag when it was saved")
        return items

    def _attributes(self, layout: Layout, written: dict[str, Any]) -> dict[str, Any]:
        fields = written.get("fields", {})
        if self._lost_classes:
            fields = {name: item for name, item in fields.items() if self.keeps(item)}
        attributes = {name: self._value(item) for name, item in fields.items()}
        if layout.fields:
            for name in attributes.keys() - layout.fields.keys() - set(written.get("extra", ())):
                self._lost_fields.add(f"{written['class']}.{name}")
                del attributes[name]
        for name, field in layout.fields.items():
            if name in attributes or name in layout.caches:
                continue
            if field.default is not dataclasses.MISSING:
                attributes[name] = field.default
            elif field.default_factory is not dataclasses.MISSING:
                attributes[name] = field.default_factory()
            elif field.init:
                raise self._missing(written, name)
        return attributes

    def _value(self, value: Any) -> Any:
        if type(value) in _PLAIN:
            return value
        match value:
            case {"ref": int(index)} if 0 <= index < len(self._stand_ins):
                return self._stand_ins[index]
            case Given():
                return value.value
            case {"type": str(name)}:
                return self._class_named(name)
            case {"content": str(name)}:
                content = self._vocabulary.content
                if (found := content[name] if name in content else self._vocabulary.find_content(name)) is None:
                    raise ContentError(self._file, self._place, f'the game no longer has the content "{name}"')
                return found
            case {"float": str(text)}:
                return float(text)
            case {"int": str(text)}:
                return int(text, 16)
            case {"bytes": str(text)}:
                return base64.b64decode(text, validate=True)
            case {"text": str(text)}:
                return base64.b64decode(text, validate=True).decode("utf-8", "surrogatepass")
        raise DamagedState(self._file, self._place, f"the state in it is damaged: {value!r:.60} is not a value")

    def _class_named(self, name: str) -> type:
        if name not in self._classes and name.startswith("numpy."):
            self._classes = library_classes(with_numpy=True) | self._classes
        if name not in self._classes:
            hint = did_you_mean(name, self._vocabulary.classes) or "; declare it, or rename it with `migrate`"
            raise ContentError(self._file, self._place, f'the game declares no class "{name}"{hint}')
        return self._classes[name]

    def _missing(self, written: dict[str, Any], name: str) -> ContentError:
        fix = "give the field a default, or add it to the save with `migrate`"
        return ContentError(self._file, self._place, f"{written['class']}.{name} is not in the file; {fix}")

    def _outdated(self, cause: str) -> ContentError:
        return ContentError(self._file, self._place, f"{cause}; change it in the save with `migrate`")
