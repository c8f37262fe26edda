"""A save loads as what was saved, classes included, or saving says why not. Whatever can be saved can be sent."""

import enum
import json
import math
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, make_dataclass
from pathlib import Path, PurePosixPath
from typing import Annotated, Any, Generic, Literal, NamedTuple, NewType, TypedDict, TypeVar, Union

import pytest
from hypothesis import given, settings, strategies as st

from stepladder import SaveFile, StepladderError
from stepladder.runtime.replay.sent_events import EventData, event_from_data, event_to_data

T = TypeVar("T")
SAMPLES = Path(__file__).parents[2] / "samples" / "save"


@dataclass(frozen=True)
class Sword:
    power: int = 0


@dataclass(frozen=True)
class Shield:
    power: int = 0


@dataclass(frozen=True)
class Sabre(Sword):
    pass


@dataclass
class Box(Generic[T]):
    item: T


@dataclass
class Tally:
    total: int = field(default=0, init=False)
    cache: object = field(default_factory=object, init=False, compare=False, repr=False)


class Cell(NamedTuple):
    x: int
    y: int


class Stats(TypedDict):
    at: Cell


class Mood(enum.Enum):
    CALM = 1
    ANGRY = "CALM"


class Power(enum.Flag):
    DASH = 1
    SWIM = 2


def holder(annotation):
    return make_dataclass("Save", [("value", annotation, field(default=None))])


def exact(value):
    """A form in which two values are equal only if their classes are too."""
    if is_dataclass(value):
        parts = [exact(getattr(value, each.name)) for each in fields(value) if each.compare]
    elif isinstance(value, dict):
        factory = getattr(value, "default_factory", None)
        parts = [factory and exact(factory()), *((exact(key), exact(item)) for key, item in value.items())]
    elif isinstance(value, set | frozenset):
        parts = sorted(map(exact, value), key=repr)
    elif isinstance(value, list | tuple | deque):
        parts = [getattr(value, "maxlen", None), *map(exact, value)]
    else:
        parts = repr(value)
    return type(value), parts


def round_trip(annotation, value):
    kind = holder(annotation)
    file = SaveFile(None, kind)
    assert file.save(kind(value))
    return file.load().value


def sent(annotation, value):
    """The value as it arrives in an event that has been through JSON."""
    classes = {"Save": holder(annotation)}
    text = json.dumps(event_to_data(classes["Save"](value), classes), allow_nan=False, ensure_ascii=False)
    return event_from_data(EventData(*json.loads(text)), classes).value


def own_classes(value):
    """The names of the game's classes in a value. Equality alone would take a tuple for a named tuple."""
    if is_dataclass(value):
        parts = [getattr(value, each.name) for each in fields(value) if each.compare]
    elif isinstance(value, dict):
        parts = [*value, *value.values()]
    else:
        parts = value if isinstance(value, list | tuple | set | frozenset | deque) else ()
    own = [type(value).__name__] * (type(value).__module__ == __name__)
    return sorted(own + [name for part in parts for name in own_classes(part)])


def tally(total):
    made = Tally()
    made.total = total
    return made


CASES = [
    (list[Sword | Shield], [Shield(1), Sword(2)]),
    (list[Sword] | list[Shield], [Shield(1)]),
    (dict[str, Sword] | dict[str, Shield] | None, {"a": Shield(1)}),
    (Sword | Sabre, Sabre(1)),
    (tuple[int, int] | Cell, Cell(1, 2)),
    (Sword | dict[str, int], {"power": 1}),
    (list[int] | tuple[int, ...], (1,)),
    (list[int], (1, 2)),
    (Sequence[int], [1]),
    (Mapping[int, str], {1: "a"}),
    (dict, {1: 3, "1": 4, (1, 2): {5}, None: math.inf, "$type": "Sword"}),
    (dict[str, str], {"$type": "tuple", "$value": "x"}),
    (object, [Path("a/b"), frozenset({(1, True)}), OrderedDict(b=1, a=2), Counter("aab"), deque([1], 3)]),
    (dict[Cell, str], {Cell(1, 2): "a"}),
    (dict[Sword | Shield, int], {Shield(1): 1, Sword(1): 2}),
    (dict[Power, Mood], {Power.DASH | Power.SWIM: Mood.ANGRY, Power(0): Mood.CALM}),
    (dict[Mood | str, bool | int], {Mood.CALM: True, "CALM": 1}),
    (dict[tuple[int, int, int], int], {(1, 2, 3): 4}),
    (Counter[str], Counter("aa")),
    (defaultdict[str, list[int]], defaultdict(list, a=[1])),
    (dict[str, int], defaultdict(int, a=1)),
    (defaultdict[str, defaultdict[int, int]], defaultdict(lambda: defaultdict(int))),
    (Stats, {"at": Cell(1, 2)}),
    (Box[Sword | Shield], Box(Shield(1))),
    (Tally, tally(7)),
    (float | str, "inf"),
    (float | str, -math.inf),
    (float, 10**400),
    (float, -0.0),
    (Literal[1, "1", True, Mood.CALM, "CALM"], Mood.CALM),
    (Literal[1, "1", True], True),
    (Annotated[NewType("Id", int), "id"], 3),
    (str, "\ud83d\ude00 \udc80 \0"),
    (PurePosixPath | str, PurePosixPath("a")),
]


@pytest.mark.parametrize(("annotation", "value"), CASES, ids=range(len(CASES)))
def test_a_value_comes_back_with_its_classes(annotation, value):
    assert exact(round_trip(annotation, value)) == exact(value)


@pytest.mark.parametrize(("annotation", "value"), CASES, ids=range(len(CASES)))
def test_a_value_that_can_be_saved_can_be_sent(annotation, value):
    arrived = sent(annotation, value)
    assert (arrived, own_classes(arrived)) == (value, own_classes(value))


def cycle():
    items = []
    items += [items, items]
    return items


REFUSED = [
    (list[Sword], [Sabre()], r"Save\.value\[0\]: .* annotate it as Sword \| Sabre"),
    (Any, {"a": Sword()}, r"Save\.value\['a'\]: .* annotate it as Sword"),
    (tuple[int, int], Cell(1, 2), r"tuple \| Cell"),
    (int, True, r"int \| bool"),
    (float, math.nan, "NaN .* use None"),
    (int, 10**5000, "digits"),
    (dict[int, int], {10**5000: 1}, "digits"),
    (Any, print, "can't be saved; use numbers"),
    (dict[str, int], defaultdict(lambda: 5), r"defaultdict\(int\)"),
    (list | tuple, cycle(), "contain itself"),
]


@pytest.mark.parametrize(("annotation", "value", "message"), REFUSED, ids=range(len(REFUSED)))
def test_what_would_not_come_back_is_refused_with_the_field_and_the_fix(tmp_path, annotation, value, message):
    kind = holder(annotation)
    with pytest.raises(StepladderError, match=message) as caught:
        SaveFile(tmp_path / "save.json", kind).save(kind(value))
    assert str(caught.value).startswith("Save.value") and not list(tmp_path.iterdir())


def test_a_value_that_loading_would_change_is_refused():
    @dataclass
    class Doubling:
        gems: int = 0

        def __post_init__(self):
            self.gems *= 2

    with pytest.raises(StepladderError, match=r"Doubling\.gems: 2 would be loaded as 4"):
        SaveFile(None, Doubling).save(Doubling(1))


def test_a_defaultdict_gets_the_function_of_its_fields_default():
    @dataclass
    class Shop:
        prices: dict[str, int] = field(default_factory=lambda: defaultdict(lambda: 5))

    file = SaveFile(None, Shop)
    file.save(Shop())
    assert file.load().prices["new"] == 5


def test_a_file_can_name_only_the_classes_of_the_annotation(tmp_path):
    path, told = tmp_path / "save.json", []
    path.write_text('{"format": 2, "data": {"value": {"$type": "Sabre"}}}')
    assert SaveFile(path, holder(Sword | Shield), tell=told.append).load().value is None
    assert 'unknown class "Sabre"' in told[0]


@dataclass
class Sample:
    bag: list[Sword | Shield] = field(default_factory=list)
    seen: dict[tuple[int, int], Mood] = field(default_factory=dict)
    notes: dict = field(default_factory=dict)
    best: float = 0.0


def test_the_samples_of_both_formats_open_whole_and_the_newest_is_what_is_written(tmp_path):
    old = Sample([Sword(1)], {(1, 2): Mood.ANGRY}, {"$type": "tuple", "$value": [1]}, math.inf)
    assert exact(SaveFile(SAMPLES / "v1-containers.json", Sample).load()) == exact(old)
    new = Sample([Sword(1), Shield(2)], {(1, 2): Mood.ANGRY}, {1: (2, 3)}, 41.5)
    assert exact(SaveFile(SAMPLES / "v2.json", Sample).load()) == exact(new)
    SaveFile(tmp_path / "save.json", Sample).save(new)
    assert json.loads((tmp_path / "save.json").read_bytes()) == json.loads((SAMPLES / "v2.json").read_bytes())


# Each strategy below gives an annotation together with a strategy for its values.
TEXT = st.sampled_from(["", "1", "inf", "CALM", "null", "true", "[1, 2]", "$type", "$value", "power", "\udc80", "#fff"])
INTS = st.integers(-1, 3)
FLOATS = st.sampled_from([0.5, 1.0, math.inf, -math.inf])
PLAIN = st.recursive(
    st.none() | st.booleans() | INTS | FLOATS | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.tuples(inner) | st.dictionaries(TEXT | INTS, inner, max_size=2),
    max_leaves=4,
)
LEAVES = st.sampled_from(
    [
        *((int, INTS), (float, FLOATS), (str, TEXT), (bool, st.booleans()), (type(None), st.none())),
        *((kind, st.builds(kind, INTS)) for kind in (Sword, Shield, Sabre)),
        (Cell, st.builds(Cell, INTS, INTS)),
        (Mood, st.sampled_from(Mood)),
        (Power, st.integers(0, 3).map(Power)),
        (Literal["1", 2], st.sampled_from(["1", 2])),
    ]
)


def unions(inner):
    return st.lists(inner, min_size=2, max_size=3).map(
        lambda members: (Union[tuple(hint for hint, _ in members)], st.one_of([values for _, values in members]))  # noqa: UP007
    )


def collections(inner, kinds):
    def build(kind, item):
        return kind[(item[0], ...) if kind is tuple else item[0]], st.lists(item[1], max_size=3).map(kind)

    return st.builds(build, st.sampled_from(kinds), inner)


def mapping(kind, key, item):
    return kind[key[0], item[0]], st.dictionaries(key[1], item[1], max_size=3).map(kind)


KEYS = st.recursive(LEAVES, lambda inner: unions(inner) | collections(inner, [tuple, frozenset]), max_leaves=3)
ANNOTATED = st.recursive(
    KEYS | collections(KEYS, [set]) | st.just((Any, PLAIN)),
    lambda inner: st.one_of(
        unions(inner),
        collections(inner, [list, tuple, deque]),
        st.builds(mapping, st.sampled_from([dict, OrderedDict]), KEYS, inner),
        inner.map(lambda item: (Box[item[0]], st.builds(Box, item[1]))),
    ),
    max_leaves=5,
)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(ANNOTATED, st.data())
def test_any_value_of_any_annotation_comes_back_exactly(annotated, data):
    annotation, values = annotated
    value = data.draw(values)
    assert exact(round_trip(annotation, value)) == exact(value)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(ANNOTATED, st.data())
def test_any_value_of_any_annotation_arrives_in_an_event_equal_and_with_the_games_classes(annotated, data):
    annotation, values = annotated
    value = data.draw(values)
    arrived = sent(annotation, value)
    assert arrived == value
    assert not Counter(own_classes(value)) - Counter(own_classes(arrived))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(ANNOTATED, ANNOTATED, st.data())
def test_a_value_of_another_annotation_comes_back_equal_or_is_refused_by_name(annotated, other, data):
    value = data.draw(other[1])
    try:
        outcome = round_trip(annotated[0], value) == value
    except StepladderError as error:
        outcome = str(error).startswith("Save.value")
    assert outcome
