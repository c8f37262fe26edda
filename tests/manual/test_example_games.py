"""The arena and survivors examples, played by scripts that use only what a player has."""

import ast
import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

import stepladder as sl
from stepladder.testing import assert_deterministic

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
survivors, arena = (SimpleNamespace(**runpy.run_path(str(EXAMPLES / name))) for name in ("survivors.py", "arena.py"))


def places(world, kind):
    return [at for _, (_, at) in world.query(kind, sl.Position)]


def gap(a, b):
    return max(abs(a.x - b.x), abs(a.y - b.y))


def gunner(world):
    """Stands still and fires at the nearest foe."""
    (hero,) = places(world, sl.Player)
    near = min(places(world, arena.Foe), key=lambda at: gap(hero, at), default=hero)
    return {"fire": 1.0, "pointer_x": near.x, "pointer_y": near.y}


def play(run, player, *, until, seconds=60):
    inputs = []
    while not until(run.world):
        assert len(inputs) < seconds * 60, "the script ran out of time"
        inputs.append(player(run.world))
        run.step(inputs[-1])
    return inputs


def hearts(world):
    return [health.current for _, (_, health) in world.query(sl.Player, sl.Health)]


def fallen(world):
    return all(player.dead for _, (player,) in world.query(sl.Player))


@pytest.mark.parametrize("name", ["survivors.py", "roguelike.py", "cards.py", "arena.py"])
def test_a_game_uses_only_public_names(name):
    source = (EXAMPLES / name).read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(source)))
    assert [node.attr for node in nodes if isinstance(node, ast.Attribute) and re.match("_[^_]", node.attr)] == []
    assert "stepladder." not in source.replace("stepladder.math ", "").replace("stepladder.steps ", "")


@pytest.mark.parametrize("game", [survivors.game, arena.game], ids=["survivors", "arena"])
def test_a_game_passes_check_with_no_warning(game, capsys):
    sl.run(game, args=["check"])
    assert "no problems, no warnings" in capsys.readouterr().out


def test_a_script_that_aims_clears_the_first_wave():
    run = sl.Playthrough(arena.game)
    inputs = play(run, gunner, until=lambda world: world.resource(arena.Battle).wave == 2)
    assert run.world.resource(sl.Score).points >= 100
    assert_deterministic(arena.game, inputs=inputs[:30])


def test_a_bomb_puts_thousands_of_bullets_in_the_air_and_they_are_cleared_away():
    world = arena.game.load()
    world.step(10, actions=["bomb"])
    assert len(world.query(sl.Lifetime, sl.Velocity)) >= 2000
    world.step(100)
    assert len(world.query(sl.Lifetime, sl.Velocity)) < 100


def test_the_arena_ends_after_three_hits_and_r_starts_it_again():
    with sl.Stage(arena.game, scene := arena.Play()) as stage:
        play(scene.playthrough, lambda _: [], until=fallen)
        assert hearts(scene.world) == [0]
        stage.tap("r")
        for _ in range(20):  # past the last hit's hit-stop
            stage.update(1 / 60)
        assert hearts(scene.world) == [3]
        assert not fallen(scene.world)


@pytest.mark.parametrize("name", ["survivors.py", "roguelike.py", "cards.py"])
def test_a_small_game_is_under_150_lines(name):
    assert len((EXAMPLES / name).read_text(encoding="utf-8").splitlines()) < 150


def test_a_survivor_shoots_by_itself_and_is_offered_an_upgrade_for_each_price_that_it_has_paid():
    with sl.Stage(survivors.game, scene := survivors.Play()) as stage:
        play(scene.playthrough, lambda _: [], until=lambda world: world.query(sl.Pickup))
        scene.world.resource(sl.Score).points = 12
        stage.update(0.1)
        for choice in (["enter"], ["down", "enter"]):
            assert stage.scenes[-1].title == "Level up"
            stage.tap(*choice)
            stage.update(0.1)
        ((_, (arsenal,)),) = scene.world.query(survivors.Arsenal)
        assert (stage.scenes, arsenal.bolts, len(scene.world.query(sl.Attached, sl.Damage))) == ((scene,), 2, 1)


def test_a_survivor_who_stands_still_with_no_upgrade_is_overrun():
    run = sl.Playthrough(survivors.game)
    play(run, lambda _: [], until=fallen, seconds=90)
    assert hearts(run.world) == [0]
