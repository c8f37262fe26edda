"""Filling the window at a scale that is not a whole number."""

import pytest

from stepladder import Game, Menu, OptionsMenu, Position, Sprite, Stage, StepladderError
from stepladder.shell.view import StageView


def test_filling_keeps_pixels_sharp_and_all_the_same_width(world, shoot, renderer, sketch):
    sketch.save("stripes", " ".join(["rg" * 16] * 32))
    world.spawn(Position(16, 16), Sprite("stripes"))
    filling = renderer()
    filling.scaling = "fill"
    picture = shoot(world, filling, size=(120, 108))  # 3.375 screen pixels to one
    assert picture.getbbox() == (6, 0, 114, 108)
    red = [picture.getpixel((6 + x, 50))[0] / 255 for x in range(108)]
    for stripe in range(0, 32, 2):
        pixels = red[int(stripe * 3.375) : int((stripe + 1) * 3.375) + 1]
        assert sum(pixels) == pytest.approx(3.375, abs=0.03)
        assert min(pixels[1:-1]) > 0.99, "only a pixel on the edge is blended"
    assert filling.to_canvas(*(side / 2 for side in filling.gpu.window_size())) == pytest.approx((16, 16), abs=0.5)


def test_an_unknown_scaling_is_refused(renderer):
    with pytest.raises(StepladderError, match='"pixel_perfect" or "fill"'):
        renderer().scaling = "stretch"


@pytest.mark.parametrize(("setting", "widths"), [("pixel_perfect", [1152, 1280]), ("fill", [1280, 1152])])
def test_the_players_choice_overrides_the_games_and_is_kept(window, tmp_path, setting, widths):
    game = Game("Fill", levels=["@.\n##"], resolution=(384, 216), scaling=setting, background=(9, 9, 9))
    for width in widths:
        with Stage(game, Menu("Title"), folder=tmp_path) as stage:
            view = StageView(stage, window)
            view.draw(0)
            left, _, right, _ = view.screenshot((1280, 720)).getbbox()
            view.close()
            assert right - left == width
            stage.push(OptionsMenu())
            stage.tap("down", "down", "down", "down", "enter")


def test_a_smooth_game_has_no_such_option():
    with Stage(Game("Smooth", levels=["@.\n##"], smooth=True), menu := OptionsMenu()):
        assert "Fill screen" not in [item.label for item in menu.items()]
