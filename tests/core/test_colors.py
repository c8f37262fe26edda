"""Colours written as text."""

import copy

import pytest
from PIL import ImageColor

import stepladder as sl
from stepladder.core.color_names import COLOR_NAMES
from stepladder.core.colors import parse_color
from stepladder.shell.render.quads import pack_color

GOLD = (255, 215, 0)


@pytest.mark.parametrize("text", ["#f80", "#f808", "#FF8800", "#ff880080", "Gold"])
def test_colours_are_read_as_pillow_reads_them(text):
    assert parse_color(text) == ImageColor.getrgb(text)


def test_every_css_name_is_known():
    assert {name: parse_color(name) for name in COLOR_NAMES} == {n: ImageColor.getrgb(n) for n in ImageColor.colormap}


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        *((kind, "color") for kind in (sl.Shape, sl.Text, sl.Light, sl.Ambient)),
        (sl.Text, "outline"),
    ],
)
def test_a_colour_that_is_given_or_assigned_as_text_is_stored_as_numbers(kind, name):
    component = kind(**{name: "gold"})
    assert getattr(copy.deepcopy(component), name) == GOLD
    setattr(component, name, "#010203")
    assert getattr(component, name) == (1, 2, 3)


def test_a_snapshot_restores_a_colour():
    with sl.World() as world:
        entity = world.spawn(sl.Position(), sl.Shape(color="gold"))
        before = world.snapshot()
        world.get(entity, sl.Shape).color = "red"
        world.restore(before)
        assert world.get(entity, sl.Shape).color == GOLD


def test_particles_themes_and_drawing_take_names():
    assert sl.Particles(colors=["gold", "#00000000"]).colors == (GOLD, (0, 0, 0, 0))
    assert sl.Particles(colors="gold").colors == (GOLD,)
    assert sl.Theme(accent="gold").accent == GOLD
    assert pack_color("gold", 1.0, False) == bytes((*GOLD, 255))


def test_a_tween_goes_from_one_named_colour_to_another():
    with sl.Game("g", levels=["@.\n##"]).load() as world:
        entity = world.spawn(sl.Position(), sl.Sprite(tint="red"), sl.Tween({"Sprite.tint": "gold"}, 0.01))
        world.step()
        assert world.get(entity, sl.Sprite).tint == GOLD


@pytest.mark.parametrize(("text", "meant"), [("glod", "gold"), ("ff8800", "#ff8800")])
def test_a_misspelt_colour_gets_a_suggestion(text, meant):
    with pytest.raises(sl.StepladderError, match=f'did you mean "{meant}"'):
        sl.Shape(color=text)
