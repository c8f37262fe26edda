import pytest
from PIL import Image

import stepladder as sl

RED, GREEN = (255, 0, 0), (0, 255, 0)
STILL = sl.Particles(life=(9, 9), speed=(0, 0), size=(4, 4), colors=[RED], z=0)
PICTURES = {
    "Sprite": lambda **fields: sl.Sprite("red", **fields),
    "Shape": lambda **fields: sl.Shape(4, 4, RED, **fields),
    "Line": lambda **fields: sl.Line([(-2, 0), (2, 0)], RED, width=4, **fields),
    "Text": lambda **fields: sl.Text("♥", RED, **{"z": 0, **fields}),
    "Emitter": lambda **fields: sl.Emitter(STILL, rate=0.12, **fields),  # so one particle is alive
}


@pytest.fixture
def world(sketch):
    sketch.save("red", "r", scale=4)
    with sl.World(*sl.default_systems()) as made:
        yield made


def reddest(picture):
    return picture.getextrema()[0][1]


@pytest.mark.parametrize("kind", PICTURES)
def test_every_picture_has_an_opacity_which_is_multiplied_by_its_ancestors(world, shoot, kind):
    picture, grandparent, link = PICTURES[kind](opacity=0.5), sl.Shape(1, 1, "black"), sl.Attached()
    world.spawn(sl.Position(), picture, link)
    link.parent = world.spawn(sl.Position(), sl.Attached(world.spawn(sl.Position(16, 16), grandparent)))
    world.step()
    assert reddest(shoot(world)) == 128
    grandparent.opacity = 0.5
    assert reddest(shoot(world)) == 64
    link.fade = False
    assert reddest(shoot(world)) == 128


@pytest.mark.parametrize("kind", PICTURES)
def test_a_relative_z_is_added_to_the_parents(world, shoot, kind):
    card = sl.Shape(1, 1, "black")
    link = sl.Attached(world.spawn(sl.Position(16, 16), card), relative_z=True)
    world.spawn(sl.Position(), PICTURES[kind](z=0.5), link)
    world.spawn(sl.Position(16, 16), sl.Shape(32, 32, GREEN, z=3))
    world.step()
    assert reddest(shoot(world)) == 0
    card.z = 3
    assert reddest(shoot(world)) == 255
    link.relative_z = False
    assert reddest(shoot(world)) == 0


@pytest.mark.parametrize("hud", [False, True])
def test_a_text_turns_by_its_own_angle_and_with_its_parent(world, shoot, sketch, hud):
    text, card = sl.Text("F1", RED, outline=GREEN, hud=hud), sl.Shape(1, 1, "black")
    world.spawn(sl.Position(), text, sl.Attached(world.spawn(sl.Position(16, 16), card), turn=True))
    world.step()
    upright = shoot(world)
    text.angle = 90
    assert sketch.read(shoot(world)) == sketch.read(upright.transpose(Image.Transpose.ROTATE_270))
    card.angle = 90
    assert sketch.read(shoot(world)) == sketch.read(upright.transpose(Image.Transpose.ROTATE_180))


def test_children_go_round_a_parent_that_is_a_line_or_a_text(world):
    arm = world.spawn(sl.Position(16, 16), sl.Line([(0, 0), (10, 0)], angle=90))
    label = world.spawn(sl.Position(), sl.Text("a", angle=90), sl.Attached(arm, 10, turn=True))
    tip = world.spawn(sl.Position(), sl.Shape(), sl.Attached(label, 3, turn=True))
    world.step()
    assert (world.get(tip, sl.Position), world.get(tip, sl.Shape).angle) == (sl.Position(13, 6), 180)


@pytest.mark.parametrize(("own", "parents"), [(90, 0), (0, 90), (30, 60)])
def test_an_emitters_angle_turns_its_offset_and_its_direction(world, shoot, sketch, own, parents):
    jet = sl.Particles(life=(0.1, 0.1), speed=(60, 60), direction=0, spread=0, size=(2, 2))
    ship = world.spawn(sl.Position(16, 24), sl.Shape(1, 1, "black", angle=parents))
    world.spawn(sl.Position(), sl.Emitter(jet, 600, offset_x=4, angle=own), sl.Attached(ship, turn=True))
    world.step(12)
    assert sketch.box(shoot(world)) == (15, 13, 17, 21)


def test_a_cycle_of_attachments_is_drawn_before_any_tick_reports_it(world, shoot):
    world.set_resource(sl.YSort())
    first = sl.Attached()
    first.parent = world.spawn(sl.Position(), sl.Attached(world.spawn(sl.Position(9, 9), PICTURES["Shape"](), first)))
    assert reddest(shoot(world)) == 255
