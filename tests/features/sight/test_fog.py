from random import Random

import pytest

import stepladder as sl
from stepladder.features.sight.fog import out_of_sight
from stepladder.testing import Sandbox, assert_conforms

HALLS = """
    ###########
    #@..#..o.E#
    #...#.....#
    #.........#
    ###########
"""


def game(level=HALLS, radius=6, **options):
    prefabs = {"Player": [sl.Sight(radius, ("water",))], "Exit": [sl.Landmark()], "Door": [sl.Opaque()]}
    terrain, legend = {"kinds": {"water": {}}}, {"~": "water", "+": "Door"}
    return sl.Game("Fog", levels=[level], mode="topdown", prefabs=prefabs, terrain=terrain, legend=legend, **options)


def picture(world, test):
    terrain = world.resource(sl.Terrain)
    return ["".join(".x"[test(x, y)] for x in range(terrain.columns)) for y in reversed(range(terrain.rows))]


def test_a_pillar_casts_a_shadow_and_the_view_is_round():
    world = sl.World()
    world.set_resource(
        sl.Terrain.from_kinds([["solid" if (x, y) == (4, 3) else "air" for x in range(7)] for y in range(7)])
    )
    seen = sl.field_of_view(world, 3, 3, 3)
    assert picture(world, lambda *cell: cell in seen) == [
        "..xxx..",
        ".xxxxx.",
        "xxxxxx.",
        "xxxxx..",
        "xxxxxx.",
        ".xxxxx.",
        "..xxx..",
    ]


def test_an_open_cell_sees_another_only_if_that_one_sees_it():
    random, world = Random(3), sl.World()
    rows = [["solid" if random.random() < 0.2 else "air" for _ in range(12)] for _ in range(12)]
    world.set_resource(sl.Terrain.from_kinds(rows))
    views = {(x, y): sl.field_of_view(world, x, y, 7.5) for x in range(12) for y in range(12) if rows[y][x] == "air"}
    pairs = {(a, b) for a, seen in views.items() for b in seen if b in views}
    assert pairs == {(b, a) for a, b in pairs} and len(views) * 10 < len(pairs) < len(views) ** 2 / 2


def test_fog_remembers_what_was_seen_and_hides_all_there_but_landmarks():
    box = Sandbox(game=game())
    coin, stairs = (box.world.query(kind)[0][0] for kind in (sl.Pickup, sl.Exit))
    assert {coin, stairs} <= out_of_sight(box.world) and box.player not in out_of_sight(box.world)
    at = box.world.get(box.player, sl.Position)
    for x, y, hidden in ((120, 24, set()), (24, 56, {coin})):
        at.teleport(x, y)
        box.step()
        assert out_of_sight(box.world) & {coin, stairs} == hidden
    fog = box.world.resource(sl.Fog)
    assert fog.is_explored(7, 3) and not fog.is_visible(7, 3) and fog.is_visible(4, 3)
    assert not fog.is_explored(-1, 3) and not fog.is_explored(3, 99)


def test_sight_follows_doors_and_digging_and_passes_over_the_kinds_that_it_names():
    box = Sandbox(game=game("#########\n#@~+.#..#\n#########"))

    def corridor():
        box.step()
        return picture(box.world, box.world.resource(sl.Fog).is_visible)[1]

    assert corridor() == "xxxx....."
    box.world.query(sl.Opaque)[0][1][0].enabled = False
    assert corridor() == "xxxxxx..."
    box.world.resource(sl.TileMap).set(5, 1, None)
    assert corridor() == "xxxxxxxx."
    box.world.resource(sl.Fog).explore(8, 1)
    box.step()
    assert box.world.resource(sl.Fog).is_explored(8, 1)


def test_fog_is_saved_and_rewound(tmp_path):
    wide = "#" * 90 + "\n#" + "." * 70 + "@" + "." * 17 + "#\n" + "#" * 90
    run = sl.Playthrough(game(wide, rewind=2))

    def explored(run):
        return picture(run.world, run.world.resource(sl.Fog).is_explored)

    run.step([])
    at_first = explored(run)
    for _ in range(40):
        run.step(["right"])
    assert run.save(tmp_path / "slot.json")
    assert explored(sl.Playthrough.load(run.game, tmp_path / "slot.json")) == explored(run) != at_first
    for _ in range(40):
        run.step(["rewind"])
    assert explored(run) == at_first


def test_a_game_with_fog_conforms():
    assert_conforms(game())


def test_bad_values_are_errors_at_once():
    with pytest.raises(sl.StepladderError, match="radius is -1"):
        sl.World().spawn(sl.Position(), sl.Sight(-1))
    with pytest.raises(ValueError, match="dimming is 2"):
        sl.Fog(dimming=2)
    with pytest.raises(sl.StepladderError, match="radius is nan"):
        sl.field_of_view(game().load(), 1, 1, float("nan"))


def test_an_unknown_kind_is_reported_and_one_that_only_this_level_lacks_is_not():
    world, guess = game().load(), 'unknown terrain kind "watr"; did you mean "water"'
    world.step()
    with pytest.raises(sl.StepladderError, match=guess):
        sl.field_of_view(world, 1, 1, 3, see_through=["watr"])
    with pytest.raises(sl.StepladderError, match=guess):
        sl.draw_minimap(None, world, 0, 0, colors={"ice": "cyan", "watr": "blue"})
    world.spawn(sl.Position(24, 24), sl.Sight(3, ("watr",)))
    with pytest.raises(sl.StepladderError, match=guess):
        world.step()
