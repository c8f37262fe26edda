"""Every field of every stock component is changed in mid-play, and the world is then stepped and drawn."""

import dataclasses
import math
import runpy
import typing
from pathlib import Path
from random import Random

import pytest
from replays import played

import stepladder as sl

LEVEL = """
    ............
    ..---...H...
    .@..o.../#.E
    ############
"""
SPARKS = sl.Particles(life=(0.1, 0.2))
GAME = sl.Game("Changes", levels=[LEVEL])
NUMBERS = [0, 0.5, 3, 40, -1, 1e-9, 1e9, -1e9, math.inf, math.nan]
TEXTS = ["", "stock/enemy", "stock/crate", "idle", "left", "once", "no such thing"]
LISTS = [(), [], ("terrain",), ["stock/crate"], "player", (0, 0), (-5, math.nan), [(9, 9)], (255, 0, 0), (0, 0, 50, 50)]
PUBLIC = [kind for kind in GAME.app.components.roles if hasattr(sl, kind.__name__)]


def busy_world():
    world = GAME.load()
    hero = world.query(sl.Player)[0][0]
    world.add(hero, sl.Camera(), sl.Light(), sl.Emitter(SPARKS), sl.Text("Hi"), sl.Timer(0.05, repeat=True))
    world.add(hero, sl.Platformer(dashes=1, air_jumps=1), sl.Health(), sl.Lives())
    for name, x in (("Crate", 56), ("Spring", 90), ("Checkpoint", 24), ("Hazard", 150), ("Ladder", 40)):
        sl.spawn_prefab(world, name, x, 24)
    sl.spawn_prefab(world, "Lift", 90, 50, sl.Waypoints([(90, 50), (120, 60)]))
    sl.spawn_prefab(world, "Enemy", 100, 21, sl.Health(), sl.Stompable(), sl.TopDown(), sl.Intent(1), sl.Velocity())
    sl.spawn_prefab(world, "Projectile", 8, 24, sl.Velocity(200, 0))
    fade = sl.Tween({"Shape.angle": 90, "Shape.color": (0, 0, 0)}, 0.3)
    world.spawn(sl.Position(), sl.Shape(8, kind="ellipse"), fade, sl.Lifetime(5), sl.Attached(hero, 8, turn=True))
    return world


def values_for(hint):
    """Values of the right type, sensible or not."""
    if hint is bool:
        return [False, True]
    if hint is int:
        return [0, 1, 2, -1, 10**6]
    if hint is float:
        return NUMBERS
    if hint in (str, str | sl.Particles) or typing.get_origin(hint) is typing.Literal:
        return TEXTS
    if typing.get_origin(hint) is dict:
        return [{}, {"Position.x": 5}, {"Shape.color": 5}, {"Shape.angle": (1, 2, 3)}, {"Shape.z": math.nan}]
    text = str(hint)
    fits = [each for each in LISTS if ("str" in text) == any(isinstance(part, str) for part in each) or not each]
    fits = [each for each in fits if not each or ("[tuple" in text) == isinstance(each[0], tuple)]
    return fits + [None] * ("None" in text)


def changes_of(kind):
    hints = typing.get_type_hints(kind)
    return [(f.name, value) for f in dataclasses.fields(kind) if f.init for value in values_for(hints[f.name])]


@pytest.fixture
def draw(window):
    renderer = sl.Renderer(window, resolution=(96, 54), assets=GAME.assets)

    def draw(world):
        renderer.begin(1 / 60).world(world, 0.5)

    yield draw
    renderer.close()


@pytest.mark.parametrize("kind", [kind for kind in PUBLIC if busy_world().query(kind)], ids=lambda kind: kind.__name__)
def test_any_change_plays_on_or_is_refused_with_a_message(kind, draw):
    random, failures, refused = Random(kind.__name__), [], 0
    world = busy_world()
    world.step(3, actions=["right"])
    start = world.snapshot()
    for name, value in changes_of(kind):
        world.restore(start)
        draw(world)
        for _, (component,) in world.query(kind)[:2]:
            setattr(component, name, value)
        try:
            draw(world)
            for _ in range(3):
                world.step(actions=random.sample(["right", "jump", "dash", "up"], 2))
            draw(world)
            assert all(math.isfinite(at.x + at.y) for _, (at,) in world.query(sl.Position))
        except sl.StepladderError:
            refused += 1
            world = busy_world()
        except Exception as error:
            failures.append(f"{name} = {value!r}: {error!r}")
            world = busy_world()
    assert not failures, "\n".join(failures)
    assert refused <= len(changes_of(kind)) * 0.7


def test_a_value_that_breaks_a_system_is_named():
    world = busy_world()
    ((entity, (tween,)),) = world.query(sl.Tween)
    tween.easing = "in_qaud"
    with pytest.raises(sl.StepladderError, match=f'entity {entity}: Tween.easing is "in_qaud"; did you mean'):
        world.step()


def test_a_value_that_breaks_the_drawing_is_named(draw):
    world = busy_world()
    ((hero, (_, sprite)),) = world.query(sl.Player, sl.Sprite)
    sprite.opacity = math.nan
    with pytest.raises(sl.StepladderError, match=f"entity {hero}: Sprite.opacity is nan"):
        draw(world)


def test_a_sheet_swapped_between_ticks_is_drawn_before_the_next(draw):
    world = busy_world()
    world.step(8, actions=["right", "jump"])
    ((_, (_, sprite)),) = world.query(sl.Player, sl.Sprite)
    assert sprite.frame > 0
    sprite.image = "stock/crate"
    draw(world)
    world.step(30)
    assert sprite.frame == 0


def test_a_replay_of_format_1_plays_as_its_input_does_today():
    folder = Path(__file__).parents[1] / "samples" / "changing_values"
    sample, replay = runpy.run_path(str(folder / "crouch.py")), sl.Replay.load(folder / "crouch.replay")
    run, touches = replay.start(sample["game"]), []
    run.subscribe(sl.TriggerEntered, touches.append)
    for actions in replay.inputs():
        run.step(actions)
    assert [touch.other for touch in touches] == [0]
    assert run.checksum() == played(sl.Replay.record(sample["game"], sample["INPUTS"]), sample["game"]).checksum()
