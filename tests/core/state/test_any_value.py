"""Any value is captured whole by snapshots, checksums and the portable form, or refused by component and field."""

import array
import datetime
import enum
import functools
import json
import re
import sys
import threading
import types
import uuid
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass, field, make_dataclass
from decimal import Decimal
from fractions import Fraction
from pathlib import Path, PurePosixPath
from random import Random, SystemRandom
from typing import NamedTuple

import numpy
import pytest
from hypothesis import given, settings, strategies as st

from stepladder import ContentError, Position, Static, StepladderError, World, current_tick
from stepladder.core.snapshot import Snapshot, SnapshotData
from stepladder.core.state.portable import Vocabulary, from_portable, to_portable


@dataclass
class Holder:
    value: object = None


@dataclass(slots=True)
class Slotted:
    value: object = None


@dataclass(frozen=True)
class Frozen:
    value: object = None


@dataclass(eq=False)
class Node:
    number: int = 0
    neighbours: object = field(default_factory=list)


class Pair(NamedTuple):
    first: object
    second: object


class Mood(enum.Enum):
    CALM = 1
    CROSS = 2


class Keys(enum.Flag):
    RED = 1
    BLUE = 2


class Rgb(tuple):
    """Its constructor doesn't take its items as a tuple's does."""

    def __new__(cls, red, green):
        return super().__new__(cls, (red, green, 255))


class Guarded:
    """It hides its slots behind a private name and hooks, and one of them may be unset."""

    __slots__ = ("__secret", "spare")

    def __init__(self, secret):
        object.__setattr__(self, "_Guarded__secret", secret)

    def __setattr__(self, name, value):
        raise AttributeError("read-only")

    def __getattr__(self, name):
        return "made up"


def with_attribute(base):
    def make(items, note):
        value = kind(items)
        value.note = note
        return value

    kind = type(f"Noted{base.__name__}", (base,), {})
    return kind, make


NOTED = {base: with_attribute(base) for base in (list, tuple, dict, set, deque, str, int, float)}
CLASSES = [Holder, Slotted, Frozen, Node, Pair, Mood, Keys, Rgb, Guarded, Position, SnapshotData]
VOCABULARY = Vocabulary({kind.__name__: kind for kind in [*CLASSES, *(kind for kind, _ in NOTED.values())]})

hashables = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False)
    | st.text(st.characters(), max_size=3)
    | st.binary(max_size=3)
    | st.sampled_from([Mood.CALM, Keys(0), Keys.RED | Keys.BLUE, Mood, Fraction(1, 3), Decimal("1.10"), 2j, range(3)])
    | st.sampled_from([datetime.date(2020, 2, 29), datetime.timedelta(1, 2), uuid.UUID(int=7), PurePosixPath("a/b")])
    | st.sampled_from([datetime.datetime(2020, 1, 1, 5, tzinfo=datetime.UTC), datetime.time(3), 2**200])
    | st.sampled_from([numpy.float32(0.1), numpy.int16(-3), numpy.True_, numpy.str_("hi"), numpy.float64(2.5)]),
    lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=2) | st.builds(Frozen, inner),
    max_leaves=3,
)
buffers = st.one_of(
    st.builds(bytearray, st.binary(max_size=3)),
    st.builds(array.array, st.sampled_from("bld"), st.lists(st.integers(0, 9), max_size=3)),
    st.builds(Random, st.integers(0, 3)),
    st.builds(numpy.random.default_rng, st.integers(0, 3)),
    st.builds(
        numpy.full, st.sampled_from([(), (0,), (2, 3)]), st.integers(0, 2), st.sampled_from(["i4", "f4", "?", "U2"])
    ),
    st.builds(lambda: numpy.array([(1, 2.5)], [("count", "u1"), ("weight", "f8")])),
    st.builds(lambda: numpy.arange(6).reshape(2, 3).T),
    st.builds(lambda: float("nan")),
)


def containers(inner):
    lists, dicts = st.lists(inner, max_size=3), st.dictionaries(hashables, inner, max_size=2)
    return st.one_of(
        lists,
        dicts,
        lists.map(tuple),
        st.sets(hashables, max_size=3),
        st.builds(deque, lists, st.sampled_from([None, 3])),
        st.builds(defaultdict, st.sampled_from([None, list, int]), dicts),
        dicts.map(OrderedDict),
        st.lists(hashables, max_size=3).map(Counter),
        *(st.builds(kind, inner) for kind in (Holder, Slotted, Frozen, Guarded)),
        *(st.builds(kind, inner, inner) for kind in (Pair, Rgb)),
        st.builds(types.SimpleNamespace, anything=inner),
        st.builds(lambda item: numpy.fromiter([item], object), inner),
        *(st.builds(NOTED[base][1], lists, inner) for base in (list, tuple, deque)),
        st.builds(NOTED[dict][1], dicts, inner),
        *(st.builds(NOTED[base][1], st.just("7"), inner) for base in (set, str, int, float)),
    )


values = st.recursive(hashables | buffers, containers, max_leaves=8)


def parts_of(value):
    """What a value holds, found without the engine's help."""
    if isinstance(value, type | enum.Enum | Fraction | uuid.UUID | PurePosixPath):
        return []
    parts = (
        list(getattr(value, "__dict__", {}).values()) if not isinstance(value, Guarded) else [value._Guarded__secret]
    )
    if isinstance(value, dict):
        parts += [part for pair in value.items() for part in pair]
    elif isinstance(value, list | tuple | deque) or (isinstance(value, numpy.ndarray) and value.dtype == object):
        parts += list(value)
    return [*parts, value.value] if isinstance(value, Slotted) else parts


def picture(value):
    """Text that shows a value's classes and everything in it."""
    if isinstance(value, set | frozenset):
        own = sorted(map(picture, value))
    elif isinstance(value, numpy.ndarray) and value.dtype != object:
        own = (value.dtype, value.shape, value.tolist())
    elif isinstance(value, Random | numpy.random.Generator):
        own = hash(value.getstate()[1]) if isinstance(value, Random) else value.bit_generator.state
    elif isinstance(value, deque | defaultdict):
        own = value.maxlen if isinstance(value, deque) else value.default_factory
    else:
        own = hex(value) if isinstance(value, int) else value if isinstance(value, str | float) else None
        own = repr(value) if own is None and not parts_of(value) and not isinstance(value, Guarded) else own
    return f"{type(value).__name__}({own!r}, {[picture(part) for part in parts_of(value)]})"


def damage(value):
    """Change everything in a value that can be changed."""
    for part in parts_of(value):
        damage(part)
    if isinstance(value, list | deque | bytearray | array.array):
        value.append(1)
    elif isinstance(value, dict):
        value["damaged"] = 1
    elif isinstance(value, set):
        value.add("damaged")
    elif isinstance(value, Random | numpy.random.Generator):
        value.random()
    elif isinstance(value, numpy.ndarray):
        value[...] = numpy.ones((), value.dtype)
    elif isinstance(value, Slotted):
        del value.value
    elif isinstance(value, Guarded):
        object.__setattr__(value, "spare", 1)
    if isinstance(value, (Holder, types.SimpleNamespace, *(kind for kind, _ in NOTED.values()))):
        value.added = 1


def through_a_file(snapshot):
    text = json.dumps(to_portable(snapshot.to_data(), VOCABULARY), allow_nan=False)
    return Snapshot.from_data(from_portable(json.loads(text), VOCABULARY, "slot.json"))


def checksum(*values):
    with World() as world:
        for value in values:
            world.spawn(Holder(value))
        return world.checksum()


@settings(max_examples=250)
@given(values, st.sampled_from([Holder, Slotted]))
def test_any_value_comes_back_whole_in_its_own_world_in_another_and_from_a_file(value, component):
    with World() as world, World() as other, World() as loaded:
        entity = world.spawn(component(value))
        before, snapshot, expected, state = picture(value), world.snapshot(), world.checksum(), world.state()
        damage(value)
        other.restore(snapshot)
        loaded.restore(through_a_file(snapshot))
        world.restore(snapshot)
        assert world.get(entity, component).value is value
        for restored in (world, other, loaded):
            assert picture(restored.get(entity, component).value) == before
            assert restored.checksum() == expected
            assert restored.state() == state or "nan" in before
        damage(other.get(entity, component).value)
        assert picture(value) == before


DIFFERENT = [
    *(
        None,
        0,
        1,
        2**53 + 1,
        float(2**53),
        "",
        "1",
        b"1",
        [],
        (),
        {},
        set(),
        frozenset(),
        [[]],
        [None],
        ["a", "b"],
        ["ab"],
    ),
    *(
        Holder(),
        Slotted(),
        Frozen(),
        Holder(1),
        Pair(1, 2),
        (1, 2),
        Rgb(1, 2),
        (1, 2, 255),
        {1: 2},
        {2: 1},
        Counter({1: 2}),
    ),
    *(deque(), deque(maxlen=1), defaultdict(list), defaultdict(int), Mood.CALM, Mood.CROSS, Mood, Keys.RED, Keys(0)),
    *(NOTED[list][1]([], 1), NOTED[list][1]([], 2), NOTED[int][1](1, 1), Guarded(1), Guarded(2), Random(1), Random(2)),
    *(numpy.zeros(2), numpy.zeros((1, 2)), numpy.zeros(2, int), numpy.ones(2), numpy.zeros(5000), numpy.arange(5000.0)),
]


def test_different_values_have_different_checksums():
    assert len({checksum(value) for value in DIFFERENT}) == len(DIFFERENT)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (numpy.arange(3, dtype="i4"), numpy.arange(3, dtype="i8")),
        ([numpy.int32(3)], [numpy.int64(3)]),
        ([numpy.float64(0.5)], [0.5]),
        (array.array("l", [1]), array.array("l", [1])),
        (float("nan"), -float("nan")),
        ([float("nan"), -0.0, True], [-float("nan"), 0, 1.0]),
        ({"b", "a", (1, 2)}, {(1, 2), "a", "b"}),
        (Path("a/b"), Path("a", "b")),
        ([[1]] * 2, [[1], [1]]),
    ],
)
def test_what_differs_between_platforms_or_after_loading_changes_no_checksum(one, other):
    assert checksum(one) == checksum(other)


@pytest.mark.parametrize("slots", [False, True])
@pytest.mark.parametrize(
    "added",
    [
        {"default": 0},
        {"default": None},
        {"default": ("a", 1.5)},
        {"default_factory": list},
        {"default_factory": lambda: {"rope": [1]}},
        {"default_factory": Node},
        {"default_factory": functools.partial(numpy.zeros, 3)},
    ],
)
def test_a_new_field_changes_no_checksum_until_it_leaves_its_default(added, slots):
    def checksums(kind, **values):
        for place in (lambda w, v: w.spawn(v), World.set_resource, World.emit, lambda w, v: w.spawn(Holder([v]))):
            with World() as world:
                place(world, kind(3, **values))
                yield world.checksum()

    old = make_dataclass("Bag", [("gems", int)], slots=slots)
    new = make_dataclass("Bag", [("gems", int), ("added", object, field(**added))], slots=slots)
    assert list(checksums(old)) == list(checksums(new))
    assert not set(checksums(old)) & set(checksums(new, added="changed"))


def test_a_checksum_never_lets_a_default_factory_touch_the_world():
    @dataclass
    class Lucky:
        luck: float = field(default_factory=lambda: current_tick().random.random())

    world = World()
    world.spawn(Lucky())
    before = world.random.getstate()
    assert world.checksum() == world.checksum()
    assert world.random.getstate() == before


def grid_of_nodes(size, collection):
    grid = {(x, y): Node() for x in range(size) for y in range(size)}
    for (x, y), node in grid.items():
        node.neighbours = collection(grid[p] for p in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)) if p in grid)
    return list(grid.values())


def nested(wrap, depth):
    return functools.reduce(lambda inner, _: wrap(inner), range(depth), [0])


def cyclic_tuple():
    value = ([],)
    value[0].append((value,))
    return value


@pytest.mark.parametrize(
    "make",
    [
        lambda: grid_of_nodes(20, list),
        lambda: grid_of_nodes(20, set),
        lambda: grid_of_nodes(20, frozenset),
        lambda: nested(lambda inner: [inner], 3 * sys.getrecursionlimit()),
        lambda: nested(lambda inner: (inner,), 3 * sys.getrecursionlimit()),
        lambda: nested(Slotted, 3 * sys.getrecursionlimit()),
        lambda: nested(lambda inner: (inner, inner), 200),
        lambda: nested(lambda inner: [inner, inner], 200),
        cyclic_tuple,
        lambda: [10**5000, "\ud83d\ude00"],
    ],
)
def test_deep_shared_and_cyclic_graphs_need_neither_recursion_nor_exponential_time(make):
    world, other = World(), World()
    world.spawn(Holder(make()))
    assert world.state()["entities"].keys() == {1}
    for snapshot in (world.snapshot(), through_a_file(world.snapshot())):
        other.restore(snapshot)
        assert other.checksum() == world.checksum() == checksum(make())


@pytest.mark.parametrize("collection", [list, set])
def test_any_change_in_a_cyclic_graph_changes_the_checksum(collection):
    nodes = grid_of_nodes(6, collection)
    sums = {checksum(nodes)}
    for node in nodes:
        node.number = 1
        sums.add(checksum(nodes))
        node.number = 0
    old = nodes[14].neighbours
    for target in nodes[24:]:
        nodes[14].neighbours = collection([*old, target])
        sums.add(checksum(nodes))
    assert len(sums) == 1 + 36 + 12


def test_arcades_colours_are_ordinary_values(window):
    import arcade

    world, other = World(), World()
    world.spawn(Holder([arcade.color.RED, arcade.LBWH(0, 0, 2, 2), arcade.Vec2(1, 2)]))
    other.restore(through_a_file(world.snapshot()))
    colour, rect, vector = other.get(1, Holder).value
    assert (colour.r, colour.a, rect.width, vector.y) == (255, 255, 2, 2)
    assert other.checksum() == world.checksum()


@pytest.mark.parametrize(
    "value",
    [
        print,
        (n for n in ()),
        re.compile("a"),
        functools.partial(int),
        ValueError(),
        sys,
        SystemRandom(),
        memoryview(b""),
    ],
    ids=lambda value: type(value).__name__,
)
@pytest.mark.parametrize("method", ["snapshot", "checksum", "state"])
def test_what_has_hidden_state_is_refused_by_its_path(value, method):
    world = World()
    world.spawn(Position(), Holder({"key": [Slotted(value)]}))
    with pytest.raises(StepladderError, match=rf"entity 1: Holder\.value\.value holds a {type(value).__name__},"):
        getattr(world, method)()


def test_a_refused_snapshot_leaves_the_next_one_right():
    world = World()
    holder = world.get(world.spawn(Holder([1])), Holder)
    world.snapshot()
    holder.value.append(threading.Lock())
    with pytest.raises(StepladderError):
        world.snapshot()
    holder.value[1] = 2
    snapshot = world.snapshot()
    holder.value.clear()
    world.restore(snapshot)
    assert holder.value == [1, 2]


def test_true_and_1_and_the_two_zeros_are_not_mixed_up_by_sharing():
    world = World()
    holder = world.get(world.spawn(Slotted()), Slotted)
    taken = []
    for holder.value in (1, True, 1.0, 0.0, -0.0, [1], [True]):
        taken.append((repr(holder.value), world.snapshot()))
    for shown, snapshot in taken:
        world.restore(snapshot)
        assert repr(holder.value) == shown


def test_saving_names_the_place_of_a_class_that_is_not_declared():
    class Secret:
        pass

    with pytest.raises(StepladderError, match=r"Holder\.value can't be saved: Secret is not a class that the game"):
        to_portable(Holder([Secret()]), VOCABULARY)
    with pytest.raises(StepladderError, match=r"Holder\.value can't be saved: its default is a function"):
        to_portable(Holder(defaultdict(lambda: 0)), VOCABULARY)


@pytest.mark.parametrize("name", ["os.system", "subprocess.Popen", "type", "object", "numpy.memmap", "Secret"])
def test_loading_makes_only_declared_classes(name):
    data = {"version": 1, "root": {"ref": 0}, "objects": [{"class": name, "items": []}]}
    with pytest.raises(ContentError, match=rf'slot.json: objects\[0\]: the game declares no class "{name}"'):
        from_portable(data, VOCABULARY, "slot.json")


def test_a_loaded_object_gains_new_fields_and_reports_lost_ones():
    old = make_dataclass("Bag", [("gems", int), ("keys", int)])
    data = to_portable(old(51, 2), Vocabulary({"Bag": old}))
    new = make_dataclass("Bag", [("gems", int), ("maps", list, field(default_factory=list))])
    with pytest.warns(UserWarning, match=r"no longer has these fields: Bag\.keys"):
        assert vars(from_portable(data, Vocabulary({"Bag": new}), "slot.json")) == {"gems": 51, "maps": []}
    with pytest.raises(ContentError, match=r"Bag\.maps is not in the file; give the field a default"):
        from_portable(data, Vocabulary({"Bag": make_dataclass("Bag", ["gems", "keys", "maps"])}), "slot.json")


def test_static_content_is_saved_by_name_or_else_by_value():
    @dataclass(frozen=True)
    class Table(Static):
        rows: tuple

    named, vocabulary = Table((1,)), lambda table: Vocabulary({"Table": Table}, {"prices": table})
    data, theirs = to_portable([named, Table((2,))], vocabulary(named)), Table((9,))
    first, second = from_portable(data, vocabulary(theirs), "slot.json")
    assert first is theirs
    assert second == Table((2,))


@pytest.mark.filterwarnings("ignore:.*no longer has")
def test_damaged_data_is_refused_with_our_own_error():
    world, random = World(), Random(1)
    world.spawn(Position(1, 2), Holder(DIFFERENT[:-2]))
    text = json.dumps(to_portable(world.snapshot().to_data(), VOCABULARY))
    junk = [None, -1, 10**9, "list", [], {}, {"ref": 0}, {"ref": 3}, "99999999 99999999", {"bytes": "?"}]
    refused = 0
    for _ in range(150):
        data = json.loads(text)
        written = random.choice(data["objects"])
        part = random.choice([written, *(inner for inner in written.values() if inner and type(inner) is not str)])
        part[random.choice(list(part) if isinstance(part, dict) else range(len(part)))] = random.choice(junk)
        try:
            from_portable(data, VOCABULARY, "slot.json")
        except ContentError:
            refused += 1
    assert refused > 30
