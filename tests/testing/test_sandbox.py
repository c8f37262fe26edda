import subprocess
import sys

import pytest
from pytest import approx

from stepladder import Collected, Died, Game, Jumped, StepladderError, System, Velocity
from stepladder.testing import Sandbox

ROOM = """
    ......
    @.o..E
    ######
"""


def test_the_hero_stands_at_the_bottom_centre_of_its_cell():
    box = Sandbox(ROOM)
    assert box.bounds(box.player) == (2, 16, 14, 30)


def test_an_action_held_in_consecutive_calls_is_one_press():
    box = Sandbox(ROOM)
    box.hold("jump", ticks=80)
    box.hold("jump", ticks=80)
    assert len(box.events(Jumped)) == 1
    box.step()
    box.hold("jump")
    assert len(box.events(Jumped)) == 2


def test_top_down_at_another_rate():
    box = Sandbox("@", mode="topdown", rate=30)
    box.hold("up", ticks=30)
    assert box.world.get(box.player, Velocity).y == approx(120)
    assert box.world.tick.elapsed == approx(1)


def test_a_body_lands_and_a_platform_moves():
    box = Sandbox("....\n....\n####")
    body = box.add_body(4, 30, 8, 8)
    floating = box.add_body(4, 30, 8, 8, gravity=False)
    platform = box.add_platform(20, 20, 16, 4, velocity=(10, 0))
    box.step(60)
    assert (box.bounds(body).bottom, box.bounds(floating).bottom, box.bounds(platform).left) == approx((16, 30, 30))
    with pytest.raises(StepladderError, match='draw "@"'):
        box.bounds(box.player)


def test_only_a_games_sandbox_has_edges_and_deadly_falls():
    bare, full = Sandbox("@.\n#."), Sandbox("@.\n#.", game=Game("Test"))
    for box in (bare, full):
        box.hold("right", ticks=60)
    assert bare.bounds(bare.player).left > 32 and not bare.events(Died)
    assert max(x for x, _ in full.path) == approx(26) and full.events(Died)


def test_extra_systems_run():
    class Wind(System):
        def process(self, tick):
            tick.emit(Jumped(0, "air"))

    box = Sandbox(ROOM, systems=[Wind()])
    box.step(3)
    assert len(box.events(Jumped)) == 3


def test_the_picture_shows_where_the_hero_went():
    box = Sandbox(ROOM)
    box.hold("right", ticks=26)
    assert len(box.events(Collected)) == 1
    assert box.picture().split() == ["......", "***@.E", "######"]


@pytest.mark.parametrize(("actions", "message"), [(("rigth",), 'did you mean "right"'), (("right", 5), "ticks=5")])
def test_a_wrong_action_shows_the_fix(actions, message):
    with pytest.raises(StepladderError, match=message):
        Sandbox(ROOM).hold(*actions)


def test_it_loads_neither_arcade_nor_pyglet():
    code = "import sys; from stepladder.testing import Sandbox; Sandbox('@').step(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "stepladder.testing" in modules
    assert not {"arcade", "pyglet", "typer"} & set(modules)


def test_the_picture_shows_terrain_of_the_games_own_by_its_character_which_no_entity_then_takes():
    game = Game("Road", levels=["....\n@.==\n####"], legend={"=": "road"}, terrain={"kinds": {"road": []}})
    box = Sandbox(game=game)
    box.add_platform(16, 36, 16, 8)
    assert box.picture().split() == [".S..", "@.==", "####"]
    assert "=  road: terrain" in box.explain()[1]
