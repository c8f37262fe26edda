import pytest

from stepladder import Jumped, StepladderError, World
from stepladder.testing import Sandbox

FLAT = """
    .@.
    ###
"""


def seen(world, ticks):
    """What each tick makes of "jump": P for pressed, h for held, R for released and . for nothing."""
    marks = ""
    for _ in range(ticks):
        world.step()
        actions = world.tick.actions
        marks += (
            "P"
            if actions.pressed("jump")
            else "h"
            if actions.held("jump")
            else "R"
            if actions.released("jump")
            else "."
        )
    return marks


def test_a_held_action_is_pressed_once():
    world = World()
    world.input.press("jump")
    world.input.press("jump")
    assert seen(world, 3) == "Phh"
    world.input.release("jump")
    assert seen(world, 2) == "R."


def test_each_tap_between_two_ticks_is_seen_once():
    world = World()
    for _ in range(2):
        world.input.press("jump")
        world.input.release("jump")
    assert seen(world, 5) == "PRPR."


@pytest.mark.parametrize("released", [True, False])
def test_a_tap_between_ticks_or_a_hold_through_a_long_frame_is_exactly_one_jump(released):
    box = Sandbox(FLAT)
    box.step(2)
    box.world.input.press("jump")
    box.world.advance(0.001)
    if released:
        box.world.input.release("jump")
    for _ in range(60):
        box.world.advance(3 / 60)
    assert len(box.events(Jumped)) == 1


def test_clearing_lets_everything_go():
    world = World()
    world.input.press("jump")
    world.step()
    world.input.clear()
    assert seen(world, 2) == "R."


def test_axes_players_and_the_pointer():
    world = World()
    world.step(actions={"left": 0.25, "p2.right": 1, "pointer_x": -3})
    actions = world.tick.actions
    assert (actions.axis("left", "right"), actions.axis("left", "right", player=2)) == (-0.25, 1)
    assert not actions.held("left")
    assert actions.pointer == (-3, 0)


def test_a_misspelt_action_gets_a_suggestion():
    box = Sandbox(FLAT)
    with pytest.raises(StepladderError, match='did you mean "jump"'):
        box.hold("jmup")
    with pytest.raises(StepladderError, match="bindings"):
        box.world.tick.actions.held("shoot")
