from math import cos, sin, tau
from random import Random

import pytest

from stepladder.math.polygons import convex_parts


def area(points):
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(points, [*points[1:], points[0]], strict=True)) / 2


@pytest.mark.parametrize("seed", range(40))
def test_the_parts_of_a_star_are_convex_and_add_up_to_it(seed):
    chance = Random(seed)
    count = chance.randint(3, 24)
    radii = [chance.uniform(10, 60) for _ in range(count)]
    star = [(round(r * cos(tau * at / count)), round(r * sin(tau * at / count))) for at, r in enumerate(radii)]
    parts = convex_parts(star[:: chance.choice([1, -1])])
    assert sum(map(area, parts)) == area(star)
    assert all(area([part[at - 2], part[at - 1], part[at]]) > 0 for part in parts for at in range(len(part)))


def test_an_l_is_two_parts():
    assert len(convex_parts([(0, 0), (20, 0), (20, 10), (10, 10), (10, 20), (0, 20)])) == 2


def test_repeated_points_and_points_along_a_side_are_left_out():
    [part] = convex_parts([[0, 0], [4, 0], [8, 0], [8, 8], [8, 8], [0, 0]])
    assert sorted(part) == [(0, 0), (8, 0), (8, 8)]
