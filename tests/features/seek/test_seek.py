from random import Random

import pytest

from stepladder import (
    Climber,
    Collider,
    Game,
    Intent,
    Jumped,
    Ladder,
    Platformer,
    Position,
    Seek,
    Solid,
    StepladderError,
    Terrain,
    TopDown,
    spawn_prefab,
)
from stepladder.features.seek import obstacles
from stepladder.testing import Sandbox

ROOMS = """
    ############
    #....#.....#
    #....#..@..#
    #.##.####..#
    #.#.....#..#
    #.#.###....#
    #.....#....#
    ############
"""


def walker(box, x=24, y=24, size=12, speed=120, **options):
    entity = box.add_body(x - size / 2, y - size / 2, size, size, gravity=False)
    box.world.add(entity, Intent(), TopDown(speed), seek := Seek(**options))
    return seek


def jumper(level, *more, rate=None, size=(12, 14), **tuning):
    """`S` is the seeker, and `@` the hero."""
    rows = level.split()
    ((column, row),) = [(line.index("S"), len(rows) - 1 - up) for up, line in enumerate(rows) if "S" in line]
    box = Sandbox("\n".join(rows).replace("S", "."), rate=rate)
    entity = box.add_body(column * 16 + 2, row * 16, *size)
    box.world.add(entity, Intent(), Platformer(**tuning), seek := Seek(stop_distance=6), *more)
    return box, seek


def outcome(box, seek, ticks=900):
    for _ in range(ticks):
        box.step()
        if seek.state in ("arrived", "no_path"):
            break
    return seek.state


@pytest.mark.parametrize(("size", "speed"), [(12, 120), (16, 120), (4, 40), (14, 400)])
def test_a_walker_finds_the_player_through_the_rooms(size, speed):
    box = Sandbox(ROOMS, mode="topdown")
    assert outcome(box, walker(box, size=size, speed=speed), 330 * 60 // speed + 60) == "arrived"


@pytest.mark.parametrize("seed", range(4))
def test_walkers_arrive_wherever_there_is_a_path(seed):
    random = Random(seed)
    rows = ["".join(random.choice("#...") for _ in range(16)) for _ in range(12)]
    box = Sandbox("\n".join(rows), mode="topdown")
    free = [(x * 16 + 8, 184 - y * 16) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == "."]
    seeks = [walker(box, *random.choice(free), to=random.choice(free)) for _ in range(8)]
    box.step(400)
    assert {"arrived"} <= {seek.state for seek in seeks} <= {"arrived", "no_path"}


def test_it_waits_at_a_closed_door_and_goes_on_when_that_opens():
    box = Sandbox(ROOMS, mode="topdown")
    door = box.world.spawn(Position(152, 72), Collider(48, 8), Solid())
    seek = walker(box)
    assert outcome(box, seek) == "no_path"
    box.world.despawn(door)
    box.step(30)
    assert outcome(box, seek) == "arrived"


def test_it_rests_when_the_target_is_far_or_gone_and_leaves_the_intent_alone_when_disabled():
    box = Sandbox(ROOMS, mode="topdown")
    seek = walker(box, target=box.player, radius=50)
    ((_, (_, intent)),) = box.world.query(Seek, Intent)
    box.step()
    assert (seek.state, intent) == ("idle", Intent())
    seek.radius = 0
    box.step()
    assert seek.state == "moving"
    box.world.despawn(box.player)
    box.step()
    assert (seek.state, intent) == ("idle", Intent())
    seek.enabled, intent.move_x = False, 1
    box.step()
    assert intent.move_x == 1


LEVELS = {
    "steps": "......@. / .....### / ........ / ...##... / S....... / ########",
    "gap": "........... / ........... / ........... / S.........@ / ####...####",
    "wall": "....... / ....... / ...#... / S..#..@ / #######",
    "overhang": "...... / ....@. / ..#### / ...... / ....S. / ######",
    "fall": "...S.. / .##### / ...... / ...... / ...... / ....@. / ######",
    "one-ways up": "#.@.# / #---# / #...# / #---# / #.S.# / #####",
    "one-ways down": "#.S.# / #---# / #...# / #---# / #.@.# / #####",
    "slopes": "......@ / ...../# / S.../## / #######",
}
LADDERS = {
    "up": "....@ / #H### / .H... / .H... / .H... / .H..S / #####",
    "down": "....S / #H### / .H... / .H... / .H... / .H..@ / #####",
    "hanging": "....@ / #H### / .H... / .H... / .H... / ..... / ....S / #####",
    "jump off the top": "@.... / ##... / ....H / ....H / ....H / ....H / ....H / ..S.H / #####",
    "side exit": "#H### / #H..@ / #H### / #H### / #H### / #H### / #H..S / #####",
    "rope": ".|... / .|..@ / .|.## / .|... / .|... / .|... / .|... / .|..S / #####",
}


def drawn(level):
    return level.replace(" / ", "\n")


@pytest.mark.parametrize("rate", [30, 60, 120])
@pytest.mark.parametrize("name", LEVELS)
def test_a_platformer_walks_jumps_and_drops_to_the_player(name, rate):
    assert outcome(*jumper(drawn(LEVELS[name]), rate=rate), ticks=5 * rate) == "arrived"


@pytest.mark.parametrize("name", LADDERS)
def test_only_a_climber_takes_ladders(name):
    assert outcome(*jumper(drawn(LADDERS[name]), Climber()), ticks=400) == "arrived"
    assert outcome(*jumper(drawn(LADDERS[name]))) == ("arrived" if name == "down" else "no_path")


def test_ladders_and_floors_may_be_entities():
    box, seek = jumper(drawn("....... / " * 7 + "S...... / #######"), Climber())
    box.world.spawn(Position(40, 58), Collider(16, 84), Ladder())
    box.world.spawn(Position(80, 96), Collider(64, 8), Solid())
    seek.to = (100, 107)
    assert outcome(box, seek) == "arrived"


def test_a_jump_that_is_too_weak_is_never_tried():
    box, seek = jumper(drawn(LEVELS["gap"]), run_speed=40)
    assert (outcome(box, seek), box.events(Jumped)) == ("no_path", [])


@pytest.mark.parametrize("seed", range(8))
def test_a_platformer_that_has_a_route_does_not_get_stuck(seed):
    random = Random(seed)
    box, seek = jumper("#..................#\n" * 13 + "#S.................#\n" + "#" * 20, Climber())
    terrain, places = box.world.resource(Terrain), []
    for row in (3, 3, 5, 6, 8, 9, 11):
        first, kind = random.randrange(2, 15), random.choice(["solid", "one_way"])
        for column in range(first, first + random.randrange(1, 5)):
            terrain.set(column, row, kind)
        places.append((first, row + 1))
    for column, row in places:
        if terrain.get(column, row).name == "air":
            seek.to = (column * 16 + 8, row * 16 + 7)
            assert outcome(box, seek) != "moving"


@pytest.mark.parametrize("top_down", [True, False])
def test_neither_a_rollback_nor_a_lost_cache_changes_a_chase(top_down):
    box = Sandbox(ROOMS, mode="topdown") if top_down else jumper(drawn(LEVELS["steps"]))[0]
    for x in (24, 56, 72) if top_down else ():
        walker(box, x)
    box.step(7)
    start = box.world.snapshot()

    def chase(forget):
        box.world.restore(start)
        checksums = []
        for tick in range(60):
            if forget:
                obstacles._caches.clear()
            box.hold("right" if tick < 8 else "down")
            checksums.append(box.world.checksum())
        return checksums

    assert chase(False) == chase(False) == chase(True)


def test_a_prefab_can_seek(tmp_path):
    (tmp_path / "prefabs.toml").write_text(
        "version = 1\n[Slime]\nSeek = { to = [136, 88] }\nTopDown = {}\nCollider = { width = 10, height = 10 }\n"
    )
    box = Sandbox(ROOMS, game=Game("Slimes", assets=tmp_path, mode="topdown"))
    assert outcome(box, box.world.get(spawn_prefab(box.world, "Slime", 24, 24), Seek)) == "arrived"


def test_a_point_given_as_the_target_shows_the_fix():
    with pytest.raises(StepladderError, match=r"write Seek\(to=\(x, y\)\)"):
        walker(Sandbox(ROOMS, mode="topdown"), target=(1, 2))


@pytest.mark.parametrize(("mode", "controller"), [("topdown", TopDown), ("platformer", Platformer)])
def test_it_goes_for_a_player_that_it_can_reach_when_the_nearest_is_walled_off(mode, controller):
    box = Sandbox("############\n#@#.......@#\n############", mode=mode)
    seeker = box.add_body(50, 16, 12, 14, gravity=mode == "platformer")
    box.world.add(seeker, Intent(), controller(), seek := Seek())
    box.step(120)
    assert (seek.state, box.world.get(seeker, Position).x) == ("arrived", pytest.approx(168, abs=8))


@pytest.mark.parametrize("solid", [False, True])
@pytest.mark.parametrize(("mode", "controller"), [("topdown", TopDown), ("platformer", Platformer)])
def test_it_arrives_at_a_target_that_is_solid_or_much_smaller(mode, controller, solid):
    box = Sandbox("#######\n#.....#\n#.....#\n#######", mode=mode)
    goal = box.world.spawn(Position(72, 18), Collider(4, 4), *[Solid()] * solid)
    seeker = box.add_body(18, 16, 14, 14, gravity=mode == "platformer")
    box.world.add(seeker, Intent(), controller(), seek := Seek(goal))
    box.step(90)
    assert {box.step() or seek.state for _ in range(10)} == {"arrived"}
    assert box.world.get(seeker, Position).x == pytest.approx(72, abs=12)
