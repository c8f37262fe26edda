import ast
import math
import struct
import zlib
from pathlib import Path
from random import Random

import pytest
from pytest import approx

from stepladder import math as portable

SPECIAL = [0.0, 0.5, 1.0, 2.0, 3.0, 2.5, 5e-324, 1e-308, 1e22, 1.7976931348623157e308, 709.78, 709.79, 745.0, math.inf]
SPECIAL = [*SPECIAL, *(-x for x in SPECIAL), math.nan, 7, -7, True]
HARD_ANGLES = [math.ldexp(6381956970095103, 797), *(n * math.pi / 2 for n in (*range(1, 200), 29_000, 600_001))]


def numbers(count, seed):
    """Everyday numbers, numbers near 1, and numbers of every size."""
    random = Random(seed)
    for _ in range(count):
        share = random.random() * 2 - 1
        yield from (share * 10, share * 750, share * 2e6, 1 + math.ldexp(share, -int(random.random() * 50)))
        yield math.ldexp(share, int(random.random() * 2098) - 1074)


def arguments(name):
    if name in ("atan2", "pow"):
        first, second = list(numbers(600, 1)), list(numbers(601, 2))
        pairs = [pair for shift in range(5) for pair in zip(first, second[shift:], strict=False)]
        extreme = [(x, 700 / (x - 1)) for x in first[3::5] if x != 1]
        whole = [(x, float(round(y))) for x, y in zip(first, second[::5], strict=False)]
        return [*pairs, *extreme, *whole, *((x, y) for x in SPECIAL for y in SPECIAL)]
    return [(x,) for x in (*numbers(2000, 1), *SPECIAL, *HARD_ANGLES)]


def outcome(function, values):
    try:
        return function(*values)
    except (ValueError, OverflowError) as error:
        return type(error)


@pytest.mark.parametrize("name", ["sin", "cos", "tan", "atan2", "exp", "log", "pow"])
def test_results_and_errors_are_the_standard_ones_over_the_whole_range(name):
    for values in arguments(name):
        ours, standard = outcome(getattr(portable, name), values), outcome(getattr(math, name), values)
        if isinstance(standard, float) and math.isfinite(standard) and standard:
            assert math.isclose(ours, standard, rel_tol=1e-14, abs_tol=5e-324), values
        else:
            assert repr(ours) == repr(standard), values


PINNED = {
    "sin": 922311001,
    "cos": 3688160083,
    "tan": 5728832,
    "atan2": 2811487574,
    "exp": 2668305138,
    "log": 760174427,
    "pow": 2984258687,
}


def checksum(name):
    results = [outcome(getattr(portable, name), values) for values in arguments(name)]
    floats = [x for x in results if isinstance(x, float) and not math.isnan(x)]
    return zlib.crc32(struct.pack(f"<{len(floats)}d", *floats))


@pytest.mark.parametrize("name", PINNED)
def test_every_bit_is_as_pinned_because_replays_depend_on_it(name):
    assert checksum(name) == PINNED[name]


def test_nothing_inexact_is_taken_from_the_standard_library():
    exact = {
        "copysign",
        "degrees",
        "factorial",
        "frexp",
        "inf",
        "isfinite",
        "isnan",
        "ldexp",
        "nan",
        "pi",
        "radians",
        "sqrt",
        "tau",
    }
    for file in Path(portable.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            assert not isinstance(node, ast.Import)
            if isinstance(node, ast.ImportFrom) and node.module == "math":
                assert {each.name for each in node.names} <= exact


def test_round_answers_are_exact():
    assert [portable.pow(10, 2), portable.pow(-2, 3), portable.pow(9, 0.5), portable.pow(2, -2)] == [100, -8, 3, 0.25]
    assert [portable.pow(2, 100), portable.exp(0), portable.log(1), portable.log(8, 2)] == [2**100, 1, 0, 3]
    assert [portable.sin(math.pi / 2), portable.cos(math.pi), portable.atan2(1, 0)] == [1, -1, math.pi / 2]
    assert portable.cos_sin_degrees(270) == (0, -1)


def test_log_takes_a_whole_number_too_large_for_a_float():
    assert portable.log(10**400) == approx(math.log(10**400), rel=1e-15)


def test_text_is_not_a_number():
    for function in (portable.sin, portable.exp, portable.log):
        with pytest.raises(TypeError):
            function("1")


def test_lengths_neither_overflow_nor_vanish():
    assert (portable.length(3, -4), portable.distance(1, 1, 4, 5)) == (5, 5)
    assert portable.length(3e200, 4e200) == approx(5e200)
    assert portable.length(3e-200, 4e-200) == approx(5e-200, abs=0)
    assert (portable.normalize(0, 0), portable.normalize(0, -7)) == ((0, 0), (0, -1))


def test_angles_turn_the_short_way():
    assert portable.angle_to(1, 1, 1, 5) == math.pi / 2
    assert portable.angle_difference(3, -3) == approx(math.tau - 6)
    assert portable.rotate_toward(3, -3, 0.1) == 3.1
    assert portable.rotate_toward(3, -3, 1) == -3
    assert portable.rotate(2, 0, math.pi / 2) == approx((0, 2))


def test_moving_towards_stops_on_the_target():
    assert [portable.move_toward(5, 0, step) for step in (2, 9, -1)] == [3, 0, 6]
    assert [portable.move_point_toward(0, 0, 6, 8, step) for step in (5, 11)] == [(3, 4), (6, 8)]
    assert [portable.lerp(0.7, 0.1, weight) for weight in (0, 0.5, 1)] == [0.7, approx(0.4), 0.1]
    assert [portable.clamp(value, 0, 1) for value in (-1, 0.5, 2)] == [0, 0.5, 1]
