"""The broad phase: sweep and prune along x."""

from stepladder.features.rigid.fixture import Fixture


def _left_of(fixture: Fixture) -> float:
    return fixture.left


def find_pairs(fixtures: list[Fixture]) -> list[Fixture]:
    """The fixtures whose boxes overlap and of which one is awake, two by two, in no fixed order. It sorts the list."""
    fixtures.sort(key=_left_of)
    awake = [fixture for fixture in fixtures if fixture.body.awake]
    pairs: list[Fixture] = []
    passed_awake = 0
    for index, fixture in enumerate(fixtures):
        if fixture.body.awake:
            passed_awake += 1
            _scan(fixture, fixtures, index + 1, pairs)
        else:
            _scan(fixture, awake, passed_awake, pairs)
    return pairs


def _scan(fixture: Fixture, others: list[Fixture], start: int, pairs: list[Fixture]) -> None:
    bottom, right, top = fixture.bottom, fixture.right, fixture.top
    for index in range(start, len(others)):
        other = others[index]
        if other.left > right:
            return
        if other.bottom <= top and other.top >= bottom and other.body is not fixture.body:
            pairs.append(fixture)
            pairs.append(other)
