from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder.core.input import RESTART_SEED


@dataclass
class Bag:
    arrows: int = 0


def leave(run, **where):
    run.send(sl.LevelCompleted(**where))
    run.step([])
    run.enter_next()
    return run


def heroes(run):
    return {controls.player: hero for hero, (controls, _) in run.world.query(sl.Controls, sl.Player)}


@pytest.mark.parametrize("remember", [False, True])
@pytest.mark.parametrize("at", ["", "door"])
def test_a_new_try_draws_again_what_setup_placed_and_keeps_what_the_hero_came_with(tmp_path, remember, at):
    def scatter(world):
        world.spawn(sl.Position(world.random.random(), 99), sl.Shape())

    def seen(run):
        hero = heroes(run)[1]
        kept = run.world.get(hero, sl.Position).x, run.world.get(hero, Bag).arrows, hero
        return [at.x for _, (at, _) in run.world.query(sl.Position, sl.Shape)], kept

    levels, prefabs = ["@.\n##", "@..D\n####"], {"Player": [Bag()], "door": {}}
    options = {"legend": {"D": "door"}, "carry": [Bag], "remember_levels": remember}
    game = sl.Game("Mine", levels=levels, prefabs=prefabs, setup=scatter, **options)
    run = sl.Playthrough(game)
    run.world.get(heroes(run)[1], Bag).arrows = 3
    drawn, kept = seen(leave(run, at=at))
    run.step({"restart": 1, RESTART_SEED: 7})
    again = seen(run)
    assert again[0] != drawn and len(again[0]) == 1 and again[1] == kept
    run.step([])
    run.save(tmp_path / "slot.json")
    run = sl.Playthrough.load(game, tmp_path / "slot.json")
    run.step(["restart"])
    assert seen(run) == again


def test_a_new_try_in_a_level_that_was_come_back_to_draws_again_only_what_resets_on_return():
    def scatter(world):
        world.spawn(sl.Position(world.random.random(), 99), sl.Shape(), sl.ResetOnReturn())
        world.spawn(sl.Position(world.random.random(), 99), sl.Text("chest"))

    def xs(kind):
        return [at.x for _, (at, _) in run.world.query(sl.Position, kind)]

    run = sl.Playthrough(sl.Game("Mine", levels=["@.o\n###", "@.\n##"], setup=scatter, remember_levels=True))
    run.world.despawn(run.world.query(sl.Pickup)[0][0])
    leave(leave(run), to="1")
    bats, chests = xs(sl.Shape), xs(sl.Text)
    run.step({"restart": 1, RESTART_SEED: 7})
    assert len(xs(sl.Shape)) == 1 and xs(sl.Shape) != bats
    assert xs(sl.Text) == chests and not run.world.query(sl.Pickup)


@pytest.mark.parametrize("remember", [False, True])
def test_a_second_player_with_no_start_in_the_next_levels_starts_beside_the_first(tmp_path, remember):
    prefabs = {"Player": [Bag()], "Two": {"extends": "Player", "Controls": {"player": 2}}}
    levels = ["@.2\n###", "..@\n###", ".@.\n###"]
    game = sl.Game("Mine", levels=levels, legend={"2": "Two"}, prefabs=prefabs, carry=[Bag], remember_levels=remember)
    run = sl.Playthrough(game)
    run.world.get(heroes(run)[2], Bag).arrows = 3
    for x in (40, 24):
        leave(run).save(tmp_path / "slot.json")
        run = sl.Playthrough.load(game, tmp_path / "slot.json")
        run.step({"restart": 1, RESTART_SEED: x})
        found = [(run.world.get(each, sl.Position).x, run.world.get(each, Bag).arrows) for each in heroes(run).values()]
        assert sorted(found) == [(x, 0), (x, 3)]
