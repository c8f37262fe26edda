"""A plugin carries a player's progress into a level that a patch has edited."""

import pytest
from cut_levels import ldtk_world

import stepladder as sl

MINE = [
    "#......................#",
    "#@o......@o.o....@..o..#",
    "########################",
]
EDITED = [
    "#..o#.......o#.......o##",
    "#@o......@o.o....@..o..#",
    "########################",
]


class KeepsProgress(sl.Plugin):
    def __init__(self):
        self.seen = []

    def build(self, app):
        app.add_level_migration(self.migrate)

    def migrate(self, old, new):
        self.seen.append(new.resource(sl.TileMap).level.name)
        left = {(at.x, at.y) for _, (_, at) in old.query(sl.Pickup, sl.Position)}
        for coin, (_, at) in new.query(sl.Pickup, sl.Position):
            if (at.x, at.y) not in left:
                new.despawn(coin)
        for hero, (_, at) in old.query(sl.Player, sl.Position):
            new.get(hero, sl.Position).teleport(at.x, at.y)


@pytest.fixture
def mine(tmp_path):
    def game(rows, plugin=None, **options):
        level = ldtk_world(tmp_path / "mine.ldtk", rows, columns_cut=(8, 16))
        return sl.Game("Mine", levels=[level], carry=[sl.Score], plugins=[plugin or KeepsProgress()], **options)

    return game


def hero_x(run):
    return run.world.query(sl.Player, sl.Position)[0][1][1].x


def coins(run):
    return sorted((int(at.x // 16), int(at.y // 16)) for _, (_, at) in run.world.query(sl.Pickup, sl.Position))


def walk(run, way, until):
    for _ in range(600):
        if until(run):
            return run
        run.step([way])
    raise AssertionError("it never got there")


def past_the_second_coin(game, slot):
    run = walk(sl.Playthrough(game), "right", lambda run: run.world.resource(sl.Score).points == 2)
    run.save(slot)
    return run


def test_edited_rooms_keep_what_the_migration_carries_over_and_nothing_is_announced(mine, tmp_path, capsys):
    saved = past_the_second_coin(mine(MINE), slot := tmp_path / "slot.json")
    run = sl.Playthrough.load(mine(EDITED), slot)
    assert capsys.readouterr().err == ""
    assert (run.level, hero_x(run), run.world.resource(sl.Score).points) == (saved.level, hero_x(saved), 2)
    assert coins(run) == [(4, 1), (4, 2)]  # the one that was left, and the new one
    assert sl.is_blocked(run.world, 88, 40, 4, 4)
    walk(run, "left", lambda run: run.level.endswith("R0_0"))
    assert coins(run) == [(3, 2)]


def test_a_restart_goes_back_to_how_the_edited_room_was_entered(mine, tmp_path):
    past_the_second_coin(mine(MINE), slot := tmp_path / "slot.json")
    run = sl.Playthrough.load(mine(EDITED), slot)
    run.step(["restart"])
    assert (coins(run), run.world.resource(sl.Score).points) == ([(2, 1), (4, 1), (4, 2)], 1)
    assert hero_x(run) < 16


def test_a_migrated_game_is_saved_again_and_then_carries_on_exactly(mine, tmp_path):
    past_the_second_coin(mine(MINE), slot := tmp_path / "slot.json")
    run = sl.Playthrough.load(mine(EDITED), slot)
    run.save(slot)
    again = sl.Playthrough.load(mine(EDITED, plugin := KeepsProgress()), slot)
    for each in (run, again):
        walk(each, "right", lambda run: run.level.endswith("R2_0"))
        walk(each, "left", lambda run: run.level.endswith("R0_0"))
    assert (again.checksum(), plugin.seen) == (run.checksum(), [])


@pytest.mark.parametrize(
    ("rows", "version", "expected"),
    [
        (MINE, 1, set()),
        ([EDITED[0][:8] + MINE[0][8:], *MINE[1:]], 1, {"R0_0"}),
        (MINE, 2, {"R0_0", "R1_0"}),
    ],
)
def test_a_level_is_migrated_if_it_was_edited_or_the_save_version_was_raised(mine, tmp_path, rows, version, expected):
    past_the_second_coin(mine(MINE), slot := tmp_path / "slot.json")
    run = sl.Playthrough.load(mine(rows, plugin := KeepsProgress(), save_version=version), slot)
    assert (set(plugin.seen), coins(run)) == (expected, [(4, 1)])


def test_a_migration_that_fails_refuses_the_save_and_leaves_it_as_it_is(mine, tmp_path):
    past_the_second_coin(mine(MINE), slot := tmp_path / "slot.json")
    before, plugin = slot.read_bytes(), KeepsProgress()
    plugin.migrate = lambda old, new: 1 / 0
    with pytest.raises(sl.ContentError, match=r'slot\.json: updating the level "R0_0" failed with ZeroDivisionError'):
        sl.Playthrough.load(mine(EDITED, plugin), slot)
    assert slot.read_bytes() == before


def test_a_level_that_is_joined_to_none_is_migrated_too(tmp_path):
    def game(level):
        return sl.Game("Mine", levels=[level], carry=[sl.Score], plugins=[KeepsProgress()])

    saved = past_the_second_coin(game("......\n@oo..o\n######"), slot := tmp_path / "slot.json")
    run = sl.Playthrough.load(game(".....#\n@oo..o\n######"), slot)
    assert (hero_x(run), coins(run), run.world.resource(sl.Score).points) == (hero_x(saved), [(5, 1)], 2)
    run.step(["restart"])
    assert (len(coins(run)), run.world.resource(sl.Score).points) == (3, 0)
