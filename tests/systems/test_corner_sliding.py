from pathlib import Path

import pytest
from replays import played

import stepladder as sl
from stepladder.testing import Sandbox

CROSSROADS = """
    .......
    .##.##.
    .#...#.
    ...@...
    .#...#.
    .##.##.
    .......
"""
WAYS = {"right": (1, 0), "left": (-1, 0), "up": (0, 1), "down": (0, -1)}


def walk(way, missed_by, size=12, extra=()):
    """Walk from the middle at a gap whose edge is in the way by `missed_by` pixels. Returns how far along and aside."""
    box, (x, y) = Sandbox(CROSSROADS, mode="topdown"), WAYS[way]
    box.world.add(box.player, sl.Collider(size, size), *extra)
    aside = missed_by + (16 - size) / 2 * (1 if missed_by > 0 else -1)
    position = box.world.get(box.player, sl.Position)
    position.teleport(56 + aside * abs(y), 56 + aside * abs(x))
    box.hold(way, ticks=30)
    return (position.x - 56) * x + (position.y - 56) * y, (position.x - 56) * abs(y) + (position.y - 56) * abs(x)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(("missed_by", "size"), [(0.3, 12), (4.7, 12), (-3, 12), (2.6, 16)])
def test_the_stock_hero_slides_just_far_enough_round_a_corner(way, missed_by, size):
    along, aside = walk(way, missed_by, size)
    assert along > 40 and abs(aside) == pytest.approx((16 - size) / 2, abs=1e-4)


def test_it_stops_at_a_corner_that_is_missed_by_more_or_with_the_correction_off():
    assert walk("right", 6) == (18, 8)
    assert walk("right", 2, extra=[sl.TopDown()]) == (18, 4)


@pytest.mark.parametrize(("crate", "slides"), [([], True), ([sl.Velocity(), sl.Body(), sl.Pushable()], False)])
def test_it_slides_round_a_solid_but_pushes_a_crate(crate, slides):
    box = Sandbox("......\n@.....\n......\n", mode="topdown")
    start = box.path[0][1]
    box.world.add(box.player, sl.Solid())
    box.world.spawn(sl.Position(40, start + 12), sl.Collider(16, 16), sl.Solid(), *crate)
    box.hold("right", ticks=30)
    assert box.path[-1][1] == pytest.approx(start - 3 * slides)


def test_a_replay_of_format_1_that_stopped_at_a_corner_slides_round_it_to_the_far_side():
    game = sl.Game("Corner", mode="topdown", levels=[CROSSROADS])
    with played(sl.Replay.load(Path(__file__).parents[1] / "samples" / "missed_corner.replay"), game) as run:
        ((_, (_, hero)),) = run.world.query(sl.Player, sl.Position)
        assert (run.ticks, hero.x, hero.y) == (122, 106, 57)
