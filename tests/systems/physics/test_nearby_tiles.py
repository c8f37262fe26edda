from random import Random

import pytest

import stepladder as sl
from stepladder.components.terrain import Grid
from stepladder.systems.physics.nearby_tiles import tiles_near

KINDS = ["air", "solid", "ladder", "hazard", "slope_up"]


def described(near):
    lists = (near.blocks, near.climbables, near.hazards)
    return [[(each.left, each.bottom, each.right, each.top, each.tile) for each in blocks] for blocks in lists]


@pytest.mark.parametrize("joined", [False, True])
def test_after_any_edits_and_rewinds_the_blocks_are_those_of_new_terrain(joined):
    random = Random(1)
    terrain = sl.Terrain.from_kinds([[random.choice(KINDS[:3]) for _ in range(18)] for _ in range(5)])
    if joined:
        terrain.grid = terrain.grid.joined([(288.0, 0.0, sl.Terrain.from_kinds([["solid"]]).grid)])
    versions, places = [terrain.grid], [(x, y, x + 9.0, y + 9.0) for x in range(-5, 300, 31) for y in range(-5, 90, 13)]
    for _ in range(60):
        terrain.grid = random.choice(versions[-3:])
        terrain.set(random.randrange(18), random.randrange(5), random.choice(KINDS))
        versions.append(grid := terrain.grid)
        new = Grid(grid.rows, grid.kinds, 16, 16).joined(grid.around)
        for box in places:
            assert described(tiles_near(grid, *box)) == described(tiles_near(new, *box))


def test_an_edit_drops_only_the_blocks_near_it():
    terrain = sl.Terrain.from_kinds([["solid"] * 24, ["air"] * 24])
    boxes = (4.0, 4.0, 20.0, 20.0), (300.0, 4.0, 320.0, 20.0)
    before = [tiles_near(terrain.grid, *box) for box in boxes]
    terrain.set(0, 0, "air")
    assert [tiles_near(terrain.grid, *box) is old for box, old in zip(boxes, before, strict=True)] == [False, True]
