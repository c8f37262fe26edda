"""A plugin draws among a world's sprites, in the world's pixels."""

import pytest

import stepladder as sl

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def world_drawn_by(draw, z=0):
    class Drawing(sl.Plugin):
        def build(self, app):
            app.add_drawing(draw, z=z)

    world = sl.Game("Drawn", plugins=[Drawing()], hero="", resolution=(32, 32), background=(0, 0, 0)).load()
    world.spawn(sl.Position(16, 16), sl.Camera())
    return world


@pytest.mark.parametrize(("z", "left", "right"), [(-1, RED, BLUE), (1, GREEN, BLUE), (3, GREEN, GREEN)])
def test_a_drawing_goes_between_the_things_below_and_above_its_z(shoot, z, left, right):
    world = world_drawn_by(lambda _, canvas: canvas.rect(*canvas.view, GREEN), z)
    world.spawn(sl.Position(8, 16), sl.Shape(8, 8, RED, z=0))
    world.spawn(sl.Position(24, 16), sl.Shape(8, 8, BLUE, z=2))
    image = shoot(world)
    assert [image.getpixel((x, 16))[:3] for x in (8, 16, 24)] == [left, GREEN, right]


def test_a_plugin_can_darken_the_world_and_light_it(shoot):
    def draw(_, canvas):
        canvas.rect(*canvas.view, "white")
        canvas.ambient("black", bands=0)
        canvas.light(8, 16, 8, "red", intensity=4)

    image = shoot(world_drawn_by(draw))
    assert [image.getpixel((x, 16))[:3] for x in (8, 26)] == [RED, (0, 0, 0)]
