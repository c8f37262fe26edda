"""The compiled and the interpreted build agree for all type-correct code.

Run as a script, this file prints what a seeded program sees. On the compiled wheel, a test compares that with what the
checkout's source prints.
"""

import copy
import dataclasses
import enum
import inspect
import os
import subprocess
import sys
import types
import typing
from collections.abc import Sequence
from pathlib import Path
from random import Random
from unittest import mock

import numpy
import pytest

import stepladder
from stepladder import (
    Animation,
    Body,
    Climber,
    Collider,
    Game,
    Gravity,
    GravitySystem,
    Knockback,
    Platformer,
    Position,
    Solid,
    Sprite,
    StepladderError,
    Surface,
    System,
    Text,
    Timer,
    TopDown,
    Tween,
    Velocity,
    Waypoints,
    World,
    default_systems,
)
from stepladder.core.build_parity import with_floats
from stepladder.core.is_compiled import COMPILED
from stepladder.core.schedule import run_condition
from stepladder.core.state.portable import Vocabulary, to_portable

SOURCE = Path(__file__).parents[2] / "engine"
COMPONENTS = [
    getattr(stepladder, name)
    for name, module in sorted(stepladder._HOMES.items())
    if ".components." in module and dataclasses.is_dataclass(getattr(stepladder, name))
]


class Count(enum.IntEnum):
    THREE = 3


class Metres(float):
    pass


SCALARS = {
    float: [0, 1, 16, -113, 2**40, True, Count.THREE, 0.5, -0.0, -113.0, Metres(2)],
    int: [0, 1, -7, 2**70, True, Count.THREE],
    bool: [True, False],
    str: ["", "walk"],
}


def value_of(annotation, random):
    """A random value that a type checker would accept."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, types.UnionType):
        return value_of(random.choice(arguments), random)
    if origin is typing.Literal:
        return random.choice(arguments)
    if origin is tuple and Ellipsis not in arguments:
        return tuple(value_of(argument, random) for argument in arguments)
    if origin in (tuple, Sequence):
        return (tuple if origin is tuple else random.choice([tuple, list]))(
            value_of(arguments[0], random) for _ in range(3)
        )
    return random.choice(SCALARS.get(annotation, [{} if origin else None]))


def shown(component):
    """Every field as an f-string would show it, and its class."""
    values = [(field.name, getattr(component, field.name)) for field in dataclasses.fields(component)]
    return " ".join(f"{name}={value}:{type(value).__name__}" for name, value in values if name != "surroundings")


def constructed_and_assigned(kind, random):
    hints, fields = typing.get_type_hints(kind), dataclasses.fields(kind)
    needed = [
        field for field in fields if field.init and (field.default is dataclasses.MISSING or random.random() < 0.4)
    ]
    try:
        component = kind(**{field.name: value_of(hints[field.name], random) for field in needed})
    except (StepladderError, ValueError) as error:
        yield f"{kind.__name__} refused: {error}"
        return
    yield f"{component!r} {shown(component)}"
    if not kind.__dataclass_params__.frozen:
        for field in fields:
            value = value_of(hints[field.name], random)
            setattr(component, field.name, int(value) if field.type is int else value)
    component = with_floats(component)
    yield f"{shown(component)} {copy.copy(component) == component} {shown(copy.deepcopy(component))}"


def played_with_whole_numbers():
    """What the engine's own systems write, when every number that they are given is an int."""
    world = Game("Whole numbers").load("..H.....\n..H..o..\n.@H.....\n########")
    [(hero, _)] = world.query(Platformer)
    world.add(hero, Platformer(run_speed=60, max_fall_speed=300), Climber(speed=60, regrab_time=1))
    lift = [Position(90, 40), Velocity(), Collider(16, 4), Solid(), Surface(1, 5, 0)]
    world.spawn(*lift, Waypoints([(90, 40), (95, 40)], speed=60, wait=1), Timer(1, repeat=True))
    world.spawn(Position(90, 50), Velocity(0, 0), Collider(4, 4), Body(bounce=0), Gravity(900, 100))
    walker = world.spawn(Position(9, 99), Velocity(), stepladder.Intent(1, 0), TopDown(50, 0, 0), Sprite(z=1))
    world.add(walker, Tween({"Sprite.z": 5, "Sprite.frame": 2, "TopDown.speed": 9}, 1))
    for held in (["right"], ["up"], ["jump"], [], ["right"], ["left"], [], []):
        world.step(10, actions=held)
        if held == ["left"]:
            world.emit(Knockback(hero, 5, 5, 1))
            world.emit(Knockback(walker, 5, 5, 1))
        for entity in world.entities():
            yield from (shown(part) for part in world.components(entity) if dataclasses.is_dataclass(part))
    yield world.checksum()


class Meddler(System):
    """Sets fields as a game might, to numbers that `number` makes."""

    def __init__(self, number, phase):
        self.number, self.phase = number, phase

    def process(self, tick):
        number = self.number
        for entity, (position, velocity, collider) in tick.world.query(Position, Velocity, Collider):
            match (tick.number + entity) % 17:
                case 0:
                    position.x, position.y = number(40.3), number(50.7)
                case 3:
                    velocity.x, velocity.y = number(33.1), number(-0.0)
                case 6:
                    collider.width = number(7.3)
                case 9:
                    tick.emit(Knockback(entity, number(20.1), number(30.1), number(0.1)))
                case 12:
                    tick.world.add(entity, Tween({"Collider.height": 9}, 0.05))
                    collider.height = number(6.1)
        for _, (hero, gravity, sprite) in tick.world.query(Platformer, Gravity, Sprite):
            hero.run_speed, gravity.terminal, sprite.z = number(70.7), number(200.1), number(2.2)


def meddled_with(number, phase):
    """The checksum and the saved numbers after each tick of a run in which a game sets fields to such numbers."""
    world = Game("Meddled", systems=[Meddler(number, phase)]).load("..H.....\n..H..o..\n.@H.....\n########")
    world.spawn(Position(90, 50), Velocity(), Collider(4, 4), Body(bounce=0.5), Gravity())
    world.spawn(Position(70, 50), Velocity(), Collider(4, 4), Body(), stepladder.Intent(1, 0), TopDown())
    world.spawn(Position(90, 30), Velocity(), Collider(16, 4), Solid(), Waypoints([(90, 30), (60, 30)]))
    kinds = [Position, Velocity, Gravity, Collider]
    vocabulary = Vocabulary({kind.__name__: kind for kind in kinds})
    for held in (["right"], ["up"], ["jump"], ["left"]):
        for _ in range(15):
            world.step(actions=held)
            world.discard_events()  # a Knockback keeps its numbers as they were given, in both builds
            components = [component for kind in kinds for _, (component,) in world.query(kind)]
            saved = [each["fields"] for each in to_portable(components, vocabulary)["objects"] if "fields" in each]
            yield world.checksum(), [(type(value), value) for fields in saved for value in fields.values()]


NUMBERS = [int, bool, Metres, numpy.float64, numpy.float32, numpy.int64]


def transcript():
    random = Random(1)
    lines = [line for kind in COMPONENTS for _ in range(40) for line in constructed_and_assigned(kind, random)]
    lines += [checksum for number in NUMBERS for checksum, _ in meddled_with(number, "control")]
    return [*lines, *played_with_whole_numbers()]


@pytest.mark.skipif(not COMPILED, reason="it compares the compiled build with the checkout")
def test_every_public_component_shows_the_same_values_in_both_builds():
    environment = {**os.environ, "PYTHONPATH": str(SOURCE)}
    printed = subprocess.check_output([sys.executable, __file__], env=environment, text=True).splitlines()
    assert printed == ["interpreted", *transcript()]


@pytest.mark.parametrize("kind", [Position, Velocity, Gravity, Collider, Body, Platformer, Sprite, Animation])
def test_a_compiled_component_is_made_with_floats_in_its_float_fields(kind):
    floats = [field for field in dataclasses.fields(kind) if field.type is float]
    component = kind(**{field.name: 1 for field in floats if field.init})
    assert {type(getattr(component, field.name)) for field in floats} == {float}
    for field in floats:
        setattr(component, field.name, 16)
    assert {f"{getattr(with_floats(component), field.name)}" for field in floats} == {"16.0"}


@pytest.mark.parametrize("kind", [Position, Velocity, Gravity, Collider, Body, Platformer, Sprite, Animation])
def test_setting_a_field_of_a_stock_component_runs_no_python(kind):
    assert not isinstance(kind.__setattr__, types.FunctionType)
    assert not any(isinstance(getattr(kind, field.name, None), property) for field in dataclasses.fields(kind))


@pytest.mark.parametrize("phase", ["input", "integration", "cleanup"])
@pytest.mark.parametrize("number", NUMBERS)
def test_a_field_that_is_set_to_any_kind_of_number_plays_hashes_and_saves_as_that_float(number, phase):
    assert list(meddled_with(number, phase)) == list(meddled_with(lambda value: float(number(value)), phase))


def test_a_number_in_a_text_gives_one_checksum():
    first, second = World(), World()
    first.spawn(Position(), Text(f"{Collider(16, 16).width}"))
    second.spawn(Position(), Text("16.0"))
    assert first.checksum() == second.checksum()


def test_flags_and_frames_take_values_of_a_near_type():
    sprite = Sprite()
    sprite.visible, sprite.frame = 3 % 2, 0.35 // 0.1
    assert (repr(sprite.visible), repr(sprite.frame)) == ("1", "3.0")


@pytest.mark.parametrize("kind", [type(system) for system in default_systems()])
def test_every_system_can_be_subclassed_and_patched(kind):
    calls = []

    class Counted(kind):
        def process(self, tick):
            calls.append(tick.number)
            super().process(tick)

    World(Counted()).step(2)
    with mock.patch.object(kind, "process", lambda self, tick: calls.append("patched")):
        World(kind()).step()
    assert calls == [1, 2, "patched"]
    assert Counted.phase == kind.phase == kind().phase


def test_a_stock_systems_run_condition_holds_until_its_process_is_overridden():
    class Later(GravitySystem):
        priority = -1

    class Different(GravitySystem):
        def process(self, tick):
            super().process(tick)

    assert [run_condition(kind()) for kind in (GravitySystem, Later, Different)] == [(Gravity,), (Gravity,), ()]
    assert [type(system) for system in World(Later(), Different()).systems] == [Different, Later]


def test_a_stock_system_shows_its_arguments():
    [method] = inspect.signature(stepladder.IntegrationSystem).parameters.values()
    assert (method.name, method.default) == ("method", "verlet")


def test_compiled_classes_keep_their_docstrings():
    assert "pixels" in Position.__doc__
    assert "terminal" in GravitySystem.__doc__
    assert all(type(system).__doc__.strip().endswith(".") for system in default_systems())
    assert all(kind.__doc__ and not kind.__doc__.startswith(kind.__name__ + "(") for kind in COMPONENTS)


if __name__ == "__main__":
    print("compiled" if COMPILED else "interpreted", *transcript(), sep="\n")
