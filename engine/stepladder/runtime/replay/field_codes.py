"""A short code for each field of each entity, kept beside a replay's checksums so that a mismatch can say where it is.

A small whole number is its own code, and any other value is hashed. Past the first entities of a class, the values are
laid out in a square, and only its rows and columns are hashed: where a row and a column that differ cross is the one.
"""

import dataclasses
import re
import struct
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import accumulate, pairwise
from math import isqrt
from operator import attrgetter, ne
from typing import Any, NamedTuple, TypeAlias

from stepladder.components.motion import Position
from stepladder.components.rooms import EditorId
from stepladder.core.registry import is_stock
from stepladder.core.state.builtin_types import class_name
from stepladder.core.state.checksum import checksum_of
from stepladder.core.state.layout import layout_of
from stepladder.core.state.plain_values import plain_random
from stepladder.core.state_types import CACHE, Static
from stepladder.core.world import World
from stepladder.runtime.plugin import app_of

FieldCodes: TypeAlias = Mapping[str, str]
"""By name. "Health" has the entities with one, and "Health.current" the codes, unless all are defaults."""

_LISTED = 128  # entities of a class, which each have a code of their own
_EXACT_IF_VISUAL = 8  # and one code for all the rest: pictures change all the time, and are seldom the cause
_UNKNOWN = -1  # in place of an entity that is not known
_SMALL = 10_000
_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEF"
_CODE = re.compile(r"\(-?[0-9]+\)|[a-zA-F]{2}")
_ECHOES = {(Position, "previous_x"), (Position, "previous_y")}  # of other fields, a tick ago
_RANDOM, _RESOURCE = "random numbers", "resource "
_NO_DEFAULT = dataclasses.MISSING
_MOST_FIELDS, _MOST_ENTITIES = 5, 8  # in a message


class _Table(NamedTuple):
    """All the components of a class. A resource is one with the entity 0."""

    entities: list[int]
    columns: dict[str, tuple[list[Any], Any]]  # by field, its values and its default
    exact: int = _LISTED


def field_codes(world: World) -> FieldCodes:
    codes = {_RANDOM: _code(plain_random(world.random))}
    for name, table in _tables(world).items():
        codes[name] = _entity_codes(table.entities)
        for field, (values, default) in table.columns.items():
            if not _are_all(values, default):
                codes[f"{name}.{field}"] = "".join(_column_codes(values, table.exact))
    return codes


def describe_differences(recorded: FieldCodes, world: World) -> list[str]:
    """Lines that say how the first entity differs, which others do, and how the resources do."""
    found: dict[int, list[str]] = {}
    tables = _tables(world)
    for name in sorted({*tables, *(name for name in recorded if "." not in name and name != _RANDOM)}):
        for entity, sentence in _differences(name, tables.get(name, _Table([], {})), recorded):
            found.setdefault(entity, []).append(sentence)
    lines, resources, pictures = [], found.pop(0, []), found.pop(_UNKNOWN, [])
    if found:
        first, *others = sorted(found)
        lines.append(f"The first to differ is entity {first}{_known_as(world, first)}: {_listed(found[first])}.")
        if others:
            more = f" and {len(others) - _MOST_ENTITIES} more" * (len(others) > _MOST_ENTITIES)
            lines.append(f"Other entities that differ: {', '.join(map(str, others[:_MOST_ENTITIES]))}{more}.")
    if pictures and not found:
        lines.append(f"{_listed(pictures)}.")
    if resources:
        lines.append(f"Of the resources: {_listed(resources)}.")
    if recorded.get(_RANDOM) != _code(plain_random(world.random)):
        lines.append("Other random numbers have been drawn.")
    return lines


def _differences(name: str, table: _Table, recorded: FieldCodes) -> Iterator[tuple[int, str]]:
    entities, shown = table.entities, name.removeprefix(_RESOURCE)
    listed, _, summary = recorded.get(name, "").partition(";")
    before = list(accumulate(int(step, 16) for step in listed.split()))
    known_to = before[-1] if summary else float("inf")
    yield from ((each, f"{shown} is missing") for each in sorted(set(before) - set(entities)))
    yield from ((each, f"{shown} is new") for each in entities if each <= known_to and each not in before)
    has_same_entities = recorded.get(name) == _entity_codes(entities)
    if not has_same_entities and before == entities[:_LISTED]:
        yield before[-1] + 1, f"from here on, other entities have a {shown} than had one"
    for field, (values, default) in table.columns.items():
        if (text := recorded.get(f"{name}.{field}")) is not None:
            old = _CODE.findall(text)
        elif default is _NO_DEFAULT or _are_all(values, default):
            continue
        else:
            old = _column_codes([default] * (len(values) if has_same_entities else len(before)), table.exact)
        was, new = dict(zip(before[: table.exact], old, strict=False)), _column_codes(values, table.exact)
        for entity, value, code in zip(entities[: table.exact], values, new, strict=False):
            if was.get(entity, code) != code:
                earlier = repr(default) if text is None else _value_of(was[entity], value)
                yield entity, f"{shown}.{field} is {value!r:.60}, and was {earlier}"
        side = _side(len(values) - table.exact) if has_same_entities else 0
        wrong = [at for at, pair in enumerate(zip(old[table.exact :], new[table.exact :], strict=False)) if ne(*pair)]
        rows, columns = [at for at in wrong if at < side], [at - side for at in wrong if at >= side]
        if rows and table.exact < _LISTED:
            yield _UNKNOWN, f"{shown}.{field} differs, in entity {entities[table.exact]} or a later one"
        elif rows and columns and (at := table.exact + rows[0] * side + columns[0]) < len(values):
            if len(rows) == 1 or len(columns) == 1:
                yield entities[at], f"{shown}.{field} is {values[at]!r:.60}, and was something else"
            else:
                yield entities[at], f"{shown}.{field} differs in it, or in one of the next {side} with a {shown}"


def _tables(world: World) -> dict[str, _Table]:
    world.store.sync()
    groups: dict[type, tuple[list[int], list[Any]]] = {}
    for entity, held in sorted(world.store.entities.items()):
        for kind, component in held.items():
            entities, components = groups.get(kind) or groups.setdefault(kind, ([], []))
            entities.append(entity)
            components.append(component)
    named = [("", *group) for group in groups.values()]
    named += [(_RESOURCE, [0], [each]) for each in world.resources()]
    tables: dict[str, _Table] = {}
    visual = (EditorId, *filter(is_stock, app_of(world).components.with_role("visual")))
    for prefix, entities, items in sorted(named, key=lambda group: is_stock(type(group[2][0]))):
        if not isinstance(items[0], Static):
            name = prefix + class_name(type(items[0])).rpartition(".")[2]
            exact = _EXACT_IF_VISUAL if type(items[0]) in visual else _LISTED
            tables[name + "'" * (name in tables)] = _Table(entities, _columns(items), exact)
    return dict(sorted(tables.items()))


def _columns(items: list[Any]) -> dict[str, tuple[list[Any], Any]]:
    if dataclasses.is_dataclass(kind := type(items[0])):
        with suppress(AttributeError):  # a field that is not set yet
            fields = (each for each in dataclasses.fields(kind) if not CACHE.keys() <= each.metadata.keys())
            fields = (each for each in fields if (kind, each.name) not in _ECHOES)
            return {each.name: (list(map(attrgetter(each.name), items)), _default_of(each)) for each in fields}
    layout = layout_of(items[0])
    rows = [layout.attributes(layout.contents(each)) for each in items]
    names = sorted({name for row in rows for name in row if name not in layout.caches}, key=str)
    return {str(name): ([row.get(name) for row in rows], _NO_DEFAULT) for name in names}


def _default_of(field: "dataclasses.Field[Any]") -> Any:
    make: Any = field.default_factory
    return make() if make in (list, dict, set) else field.default


def _are_all(values: list[Any], default: Any) -> bool:
    with suppress(ValueError, TypeError):  # an array has no one truth
        return values.count(default) == len(values)
    return False


def _entity_codes(entities: list[int]) -> str:
    """The step from each to the next, and then a hash of those that are not listed."""
    first, rest = entities[:_LISTED], entities[_LISTED:]
    return " ".join(f"{b - a:x}" for a, b in pairwise([0, *first])) + (f";{checksum_of(rest)[:4]}" if rest else "")


def _column_codes(values: list[Any], exact: int) -> list[str]:
    first, rest = values[:exact], values[exact:]
    side = _side(len(rest))
    lines = [*(rest[row * side : (row + 1) * side] for row in range(side)), *(rest[at::side] for at in range(side))]
    lines = [rest] if rest and exact < _LISTED else lines
    codes = {key: _code(value) for key, value in {id(each): each for each in first}.items()}
    return [*(codes[id(each)] for each in first), *map(_code, lines)]


def _side(count: int) -> int:
    return isqrt(count - 1) + 1 if count > 0 else 0


def _code(value: Any) -> str:
    if type(value).__module__ == "numpy" and value.shape == ():
        value = value.item()
    is_number = type(value) in (int, bool, float) and abs(value) < 2**53
    if is_number and abs(value) < _SMALL and value == int(value):
        return f"({int(value)})"
    hashed = zlib.crc32(struct.pack("<d", value) if is_number else checksum_of(value).encode())
    return _LETTERS[hashed % 32] + _LETTERS[hashed // 32 % 32]


def _value_of(code: str, now: object) -> object:
    if not code.startswith("("):
        return "something else"
    return bool(int(code[1:-1])) if isinstance(now, bool) else int(code[1:-1])


def _known_as(world: World, entity: int) -> str:
    if not world.exists(entity):
        return ", which doesn't exist now"
    kinds = [type(each) for each in world.components(entity)]
    telling = [kind for kind in kinds if not is_stock(kind) or kind.__module__.endswith(".rules")] or kinds
    return f" ({', '.join(kind.__name__ for kind in telling[:4])})"


def _listed(sentences: list[str]) -> str:
    more = len(sentences) - _MOST_FIELDS
    return "; ".join(sentences[:_MOST_FIELDS]) + f"; and {more} more" * (more > 0)
