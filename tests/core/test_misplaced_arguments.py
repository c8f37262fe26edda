"""A value that is given by its place, and lands in the wrong field."""

import re

import pytest

import stepladder as sl
from stepladder import Button, Menu, ui
from stepladder.testing import Sandbox


@pytest.mark.parametrize(
    ("make", "fix"),
    [
        (lambda: sl.Collider(8, 8, "circle"), 'Collider(8, 8, shape="circle")'),
        (lambda: sl.Collider(8, 4, "polygon"), 'Collider(8, 4, shape="polygon")'),
        (lambda: sl.Timer(1, True), "repeat=True"),
        (lambda: sl.Pickable(False), "enabled=False"),
        (lambda: sl.Exit(True), "locked=True"),
        (lambda: sl.Pickup("key"), 'kind="key"'),
        (lambda: sl.Sequencer([], 2), "speed=2"),
        (lambda: ui.Row("a", "b"), "Row([first, second])"),
        (lambda: ui.Column(Button("a", print), "b", gap=4), "Column([first, second])"),
        (lambda: ui.Grid("a", "b", columns=2), "Grid([first, second], columns=2)"),
        (lambda: ui.Panel("a", "b"), "Panel(Column([first, second]))"),
        (lambda: Menu("Title", Button("a", print), Button("b", print)), 'Menu("Title", [first, second])'),
        (lambda: Menu("Title", Button("a", print)), 'Menu("Title", [first, second])'),
        (lambda: Menu([Button("a", print)]), 'Menu("Title", [first, second])'),
    ],
)
def test_the_error_shows_what_to_write(make, fix):
    with sl.World() as world, pytest.raises(sl.StepladderError, match=re.escape(fix)):
        world.spawn(sl.Position(), sl.Collider(1, 1), sl.Trigger(), make())


@pytest.mark.parametrize("collider", [sl.Collider(16, 16, layer="circle"), sl.Collider(16, 16, "box")])
def test_a_layer_may_still_have_the_name_of_a_shape(collider):
    box = Sandbox("@...\n####")
    wall = box.world.spawn(sl.Position(40, 24), collider, sl.Solid())
    box.hold("right", ticks=60)
    assert box.world.get(box.player, sl.Body).wall_entity == wall
