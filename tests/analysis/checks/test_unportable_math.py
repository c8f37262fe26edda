import math
from dataclasses import dataclass
from math import cos as cosine

import pytest

from stepladder import Game, System, math as portable
from stepladder.analysis.checks.game import check_game


def wobble(time):
    return cosine(time)


@dataclass
class Orbit:
    def reach(self):
        return math.hypot(1, 2)

    def only_for_drawing(self):
        return math.tan(1)


class Direct(System):
    def process(self, tick):
        return math.sin(tick.elapsed)


class Inherited(Direct):
    pass


class ThroughAFunction(System):
    def process(self, tick):
        return [wobble(each) for each in (1, 2)]


class ThroughAComponent(System):
    def process(self, tick):
        for _, (orbit,) in tick.world.query(Orbit):
            orbit.reach()


class ImportsLate(System):
    def process(self, tick):
        from math import exp

        return exp(1)


class Power(System):
    def process(self, tick):
        return 0.9**tick.dt


FRICTION = 0.9


class PowerOfAConstant(System):
    def process(self, tick, steps=3):
        return pow(FRICTION, steps)


class PowerInPlace(System):
    def process(self, tick, drag=2):
        drag **= tick.dt


class PowerOfVariables(System):
    def process(self, tick, drag=0.9, steps=1.5):
        return drag**steps + pow(steps, steps, 7)


class Portable(System):
    def process(self, tick, cosine=1):
        return portable.sin(1) + math.sqrt(2) + math.floor(math.pi) + 2**tick.number + cosine  # not math.sin


def warnings_for(system):
    game = Game("Maths", levels=["@.E\n###"], systems=[system()])
    return list(check_game(game, None, lambda _: game).warnings)


@pytest.mark.parametrize(
    ("system", "used", "fix"),
    [
        (Direct, "math.sin", "sin"),
        (Inherited, "math.sin", "sin"),
        (ThroughAFunction, "math.cos", "cos"),
        (ThroughAComponent, "math.hypot", "length"),
        (ImportsLate, "math.exp", "exp"),
        (Power, "** on a float", "pow"),
        (PowerOfAConstant, "** on a float", "pow"),
        (PowerInPlace, "** on a float", "pow"),
        (PowerOfVariables, "** on what may be a float", "pow"),
    ],
)
def test_check_names_the_unportable_call_and_its_replacement(system, used, fix):
    (warning,) = [each for each in warnings_for(system) if "last bits" in each]
    assert f"the system {system.__name__} uses {used}," in warning
    assert warning.endswith(f"use stepladder.math.{fix}")


def test_the_warning_has_the_file_and_the_line():
    place = f"test_unportable_math.py: line {Direct.process.__code__.co_firstlineno + 1}: "
    assert any(each.startswith(place) for each in warnings_for(Direct))


def test_portable_maths_gets_no_warning():
    assert not [each for each in warnings_for(Portable) if "last bits" in each]
