from math import inf
from random import Random

import pytest

from stepladder.shell.render.y_sort import Drawn, back_to_front, bucket_sorted


def items_at(bottoms):
    items = [Drawn(number) for number in range(len(bottoms))]
    for item, bottom in zip(items, bottoms, strict=True):
        item.bottom = bottom
    return items


@pytest.mark.parametrize("sort", [bucket_sorted, back_to_front])
def test_the_highest_come_first_and_those_that_are_level_stay_in_order(sort):
    random = Random(1)
    bottoms = [random.choice([random.uniform(-99, 99), float(random.randrange(9))]) for _ in range(600)]
    bottoms[1:4] = -inf, 1e9, inf
    ordered = sort(items_at([*bottoms, 5.0]), 600)
    assert [item.number for item in ordered] == sorted(range(600), key=lambda number: -bottoms[number])


def test_a_heap_is_left_to_the_librarys_sort():
    bottoms = [900.0, *(number * 1e-6 for number in range(600))]
    assert bucket_sorted(items_at(bottoms), 601) is None
    assert [item.bottom for item in back_to_front(items_at(bottoms), 601)] == sorted(bottoms, reverse=True)
