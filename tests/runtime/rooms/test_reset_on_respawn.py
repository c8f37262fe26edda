"""What has ResetOnRespawn is placed anew when a hero comes back."""

from cut_levels import ldtk_world

import stepladder as sl
from stepladder.testing import Sandbox, assert_conforms

LEVEL = "@..s..c.\n########"
SLIME = {"Collider": {}, "Health": {"maximum": 2}, "ResetOnRespawn": {}, "children": [{"Shape": {}}]}


def game_with(slime=SLIME):
    return sl.Game("Again", levels=[LEVEL], legend={"s": "Slime", "c": "Crate"}, prefabs={"Slime": slime})


def die_and_come_back(run):
    run.world.emit(sl.Kill(run.world.query(sl.Player)[0][0]))
    while not run.world.events(sl.Respawned):
        run.step([])


def slimes(world):
    return [(entity, at.x, health.current) for entity, (health, at) in world.query(sl.Health, sl.Position)]


def test_a_beaten_enemy_comes_back_with_its_number_and_its_children_after_every_death():
    run = sl.Playthrough(game_with())
    [(slime, _, _)] = placed = slimes(run.world)
    for _ in range(2):
        run.world.emit(sl.Hurt(slime, 2))
        run.world.step(2)
        assert not (run.world.exists(slime) or run.world.query(sl.Attached))
        die_and_come_back(run)
        assert slimes(run.world) == placed
        assert [attached.parent for _, (attached,) in run.world.query(sl.Attached)] == [slime]


def test_what_has_moved_goes_back_what_was_spawned_is_gone_and_the_rest_stays():
    run = sl.Playthrough(game_with())
    [(slime, _, _)] = placed = slimes(run.world)
    [(_, (_, crate))] = run.world.query(sl.Pushable, sl.Position)
    run.world.get(slime, sl.Position).x = crate.x = 80
    run.world.get(slime, sl.Health).current = 1
    sl.spawn_prefab(run.world, "Slime", 20, 40)
    die_and_come_back(run)
    assert (slimes(run.world), len(run.world.query(sl.Attached))) == (placed, 1)
    assert [at.x for _, (_, at) in run.world.query(sl.Pushable, sl.Position)] == [80]


def test_a_shot_is_cleared_in_a_level_that_places_nothing_to_reset():
    box = Sandbox("@.\n##")
    shot = box.world.spawn(sl.Position(), sl.ResetOnRespawn())
    box.world.emit(sl.Kill(box.player))
    box.step(until=sl.Respawned)
    assert not box.world.exists(shot)


def test_a_hero_who_died_on_a_mount_is_not_reset_with_it():
    run = sl.Playthrough(game_with())
    [(mount, _, _)], [(hero, _)] = slimes(run.world), run.world.query(sl.Player)
    run.world.add(hero, sl.Attached(mount))
    sword = run.world.spawn(sl.Position(), sl.Attached(hero))
    die_and_come_back(run)
    assert run.world.exists(hero) and run.world.exists(sword)


def test_after_a_saved_game_is_loaded_a_beaten_enemy_comes_back_as_todays_prefab_has_it(tmp_path):
    run = sl.Playthrough(game_with())
    [(slime, x, _)] = slimes(run.world)
    run.world.despawn(slime)
    run.save(tmp_path / "save.json")
    run = sl.Playthrough.load(game_with(SLIME | {"Health": {"maximum": 5}}), tmp_path / "save.json")
    assert slimes(run.world) == []
    die_and_come_back(run)
    assert slimes(run.world) == [(slime, x, 5)]


def test_a_ledge_that_is_borrowed_from_the_next_room_is_not_taken_away(tmp_path):
    world = ldtk_world(tmp_path / "w.ldtk", ["........", "...@x...", "########"], [4])
    game = sl.Game("Edge", prefabs={"Hazard": {"extends": [], "Solid": {}, "Collider": {}, "ResetOnRespawn": {}}})
    run = sl.Playthrough(game, f"{world}#R0_0")
    run.step([])
    [(ledge, _)] = run.world.query(sl.ResetOnRespawn)
    die_and_come_back(run)
    assert run.world.has(ledge, sl.Solid)


def test_a_game_with_deaths_and_resets_conforms():
    slime = SLIME | {"Damage": {}, "Chase": {}}
    prefabs = {"Slime": slime, "Player": {"Health": {"maximum": 1}}}
    assert_conforms(sl.Game("Again", levels=["@.s\n###"], legend={"s": "Slime"}, prefabs=prefabs))
