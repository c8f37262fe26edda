import enum
import json
import math
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import pytest
from hypothesis import given, settings, strategies as st

from stepladder.content.codec.decode import from_data
from stepladder.content.codec.encode import to_data
from stepladder.core.errors import ContentError, StepladderError


class Mood(enum.Enum):
    CALM = 1
    ANGRY = 2


class Cell(NamedTuple):
    x: int
    y: int


@dataclass
class Wings:
    span: float = 1.0
    beats: int = 2

    def __post_init__(self):
        if self.span < 0:
            raise ValueError("span can't be negative")


@dataclass
class Bat:
    name: str
    speed: float = 10.0
    awake: bool = False
    mood: Mood = Mood.CALM
    path: Literal["loop", "once"] = "loop"
    tint: tuple[int, int, int] | tuple[int, int, int, int] = (255, 255, 255)
    prey: int | None = None
    wings: Wings = field(default_factory=lambda: Wings(span=9.0))
    home: Cell | None = None
    times: dict[int, float] = field(default_factory=dict)
    visits: dict[tuple[int, int], Mood] = field(default_factory=dict)
    seen: set[str] = field(default_factory=set)
    young: list["Bat"] = field(default_factory=list)


def test_a_value_survives_the_trip_through_json():
    bat = Bat("é", math.inf, True, Mood.ANGRY, "once", (1, 2, 3, 4), 7, Wings(2, 3), Cell(1, 2))
    bat.times, bat.visits, bat.seen, bat.young = {3: 1.5}, {(1, 2): Mood.CALM}, {"b", "a"}, [Bat("pup")]
    assert from_data(Bat, json.loads(json.dumps(to_data(bat), allow_nan=False))) == bat


def test_values_may_be_written_as_people_type_them():
    bat = from_data(Bat, {"name": "b", "speed": 3, "mood": "angry", "tint": "#ff8800", "prey": 2.0})
    assert (bat.mood, bat.tint) == (Mood.ANGRY, (255, 136, 0))
    assert (type(bat.speed), type(bat.prey)) == (float, int)
    assert from_data(Bat, {"name": "b", "tint": "#ff880080"}).tint == (255, 136, 0, 128)
    assert from_data(tuple[int, int, int, int], "gold") == (255, 215, 0, 255)


def test_a_partial_table_keeps_the_rest_of_a_nested_default():
    assert from_data(Bat, {"name": "b", "wings": {"beats": 5}}).wings == Wings(9.0, 5)


def test_untyped_editor_properties_are_read_from_text():
    bat = from_data(Bat, {"name": 5, "speed": "2.5", "awake": "True"}, from_text=True)
    assert (bat.name, bat.speed, bat.awake) == ("5", 2.5, True)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"sped": 1}, 'Bat: unknown field "sped"; did you mean "speed"?'),
        ({"speed": "2"}, 'Bat.speed: expected a number, found "2"'),
        ({"speed": True}, "Bat.speed: expected a number, found true"),
        ({"speed": math.nan}, "Bat.speed: expected a number, found nan"),
        ({"prey": 1.5}, "Bat.prey: expected a whole number, found 1.5"),
        ({"mood": "angri"}, 'Bat.mood: unknown value "angri"; did you mean "ANGRY"?'),
        ({"path": "zigzag"}, 'Bat.path: unknown value "zigzag"; expected one of: loop, once'),
        ({"tint": [1]}, "Bat.tint: expected a list of 3 or a list of 4, found a list of 1"),
        ({"wings": {"span": -1}}, "Bat.wings: span can't be negative"),
        ({"young": [{}]}, 'Bat.young[0]: the field "name" is missing, and Bat has no default for it'),
    ],
)
def test_a_misfit_names_the_file_the_field_and_what_would_be_right(data, message):
    with pytest.raises(ContentError) as caught:
        from_data(Bat, {"name": "b", **data}, file="bats.toml", place="Bat")
    assert str(caught.value) == f"bats.toml: {message}"


def test_what_cannot_be_stored_is_named():
    with pytest.raises(StepladderError, match=r"Bat\.young\[0\]: a function can't be stored; use numbers"):
        to_data(Bat("b", young=[lambda: None]))
    bat = Bat("b")
    bat.young.append(bat)
    with pytest.raises(StepladderError, match="contain itself"):
        to_data(bat)


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=5,
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from(list(Bat.__dataclass_fields__)), JUNK, st.booleans())
def test_any_data_gives_a_storable_value_or_our_own_error(name, value, from_text):
    try:
        bat = from_data(Bat, {"name": "b", name: value}, from_text=from_text)
    except ContentError:
        return
    assert from_data(Bat, to_data(bat)) == bat
