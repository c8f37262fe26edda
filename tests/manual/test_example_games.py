"""The two example games, played by scripts that use only what a player has."""

import ast
import runpy
from collections import deque
from pathlib import Path
from types import SimpleNamespace

import pytest

import stepladder as sl
from stepladder.testing import assert_deterministic

EXAMPLES = Path(__file__).parent.parent.parent / "examples"
dungeon, arena = (SimpleNamespace(**runpy.run_path(str(EXAMPLES / name))) for name in ("dungeon.py", "arena.py"))


def places(world, kind):
    return [at for _, (_, at) in world.query(kind, sl.Position)]


def gap(a, b):
    return max(abs(a.x - b.x), abs(a.y - b.y))


def keys_toward(at, x, y, slack):
    wanted = {"right": x - at.x, "left": at.x - x, "up": y - at.y, "down": at.y - y}
    return [key for key in sorted(wanted, key=wanted.get, reverse=True) if wanted[key] > slack]


def next_cell(terrain, start, end):
    """The middle of the cell after `start` on a shortest way to `end`."""
    here, goal = terrain.cell_at(start.x, start.y), terrain.cell_at(end.x, end.y)
    onward, waiting = {goal: goal}, deque([goal])
    while here not in onward:
        x, y = cell = waiting.popleft()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near not in onward and terrain.get(*near).name == "air":
                onward[near] = cell
                waiting.append(near)
    return [16 * each + 8 for each in onward[here]]


def knight(world, *, strikes=True):
    """Faces and strikes whatever is near; otherwise heads for the big slime, its key, and the door."""
    (hero,) = places(world, sl.Player)
    near = min(places(world, dungeon.Slime), key=lambda at: gap(hero, at), default=None)
    if strikes and near and gap(hero, near) < 28:
        key = keys_toward(hero, near.x, near.y, 0)[:1]
        facing = [pose.facing for _, (_, pose) in world.query(sl.Player, sl.Pose)]
        return (key if key != facing else []) + ["strike"] * (world.tick.number % 2)
    goals = [at for _, (slime, at) in world.query(dungeon.Slime, sl.Position) if slime.drops == "Key"]
    goals += [at for _, (pickup, at) in world.query(sl.Pickup, sl.Position) if pickup.kind == "key"]
    goal = (goals or places(world, sl.Exit))[0]
    x, y = (goal.x, goal.y) if gap(hero, goal) < 12 else next_cell(world.resource(sl.Terrain), hero, goal)
    return keys_toward(hero, x, y, 1)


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


@pytest.mark.parametrize("name", ["dungeon.py", "arena.py"])
def test_a_game_uses_only_public_names(name):
    source = (EXAMPLES / name).read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(source)))
    assert [node.attr for node in nodes if isinstance(node, ast.Attribute) and node.attr.startswith("_")] == []
    assert "stepladder." not in source.replace("stepladder.math ", "")


@pytest.mark.parametrize("game", [dungeon.game, arena.game], ids=["dungeon", "arena"])
def test_a_game_passes_check_with_no_warning(game, capsys):
    sl.run(game, args=["check"])
    assert "no problems, no warnings" in capsys.readouterr().out


def test_a_script_beats_the_big_slime_takes_the_key_and_leaves():
    run, taken = sl.Playthrough(dungeon.game), []
    run.subscribe(sl.Collected, lambda event: taken.append(event.kind))
    inputs = play(run, knight, until=lambda _: run.completed)
    assert "key" in taken
    assert sl.Replay.record(dungeon.game, inputs).completed
    assert_deterministic(dungeon.game, inputs=inputs[:120])


def test_the_door_stays_shut_without_the_key():
    run = sl.Playthrough(dungeon.game)
    (hero,), (door,) = places(run.world, sl.Player), places(run.world, sl.Exit)
    play(run, lambda _: keys_toward(hero, door.x, door.y, 1), until=lambda _: gap(hero, door) < 3)
    assert not run.completed


def test_slimes_chase_down_a_hero_who_never_strikes_and_a_restart_brings_back_every_heart():
    run = sl.Playthrough(dungeon.game)
    play(run, lambda world: knight(world, strikes=False) if world.tick.elapsed < 3 else [], until=fallen)
    run.step(["restart"])
    assert hearts(run.world) == [dungeon.HEARTS]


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
