import json

import pytest
from PIL import Image

from stepladder import Game, run

RED, GREEN, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 0, 0)

pytestmark = pytest.mark.usefixtures("window")


@pytest.fixture
def render(tmp_path):
    """Renders a Tiled map of one row, whose 4 px tiles are 1 red and 2 green."""
    image = Image.new("RGBA", (8, 4), GREEN)
    image.paste(RED, (0, 0, 4, 4))
    image.save(tmp_path / "set.png")
    size = {"tilewidth": 4, "tileheight": 4}

    def draw(layers, *options, output="out/level.png"):
        row = {"width": len(layers[0]["data"]), "height": 1}
        tileset = {"firstgid": 1, "name": "set", "image": "set.png", **size}
        full = [{"type": "tilelayer", "name": "tiles", **row, **layer} for layer in layers]
        level = {"type": "map", "orientation": "orthogonal", "tilesets": [tileset], "layers": full, **row, **size}
        (tmp_path / "map.tmj").write_text(json.dumps(level))
        run(Game("Any"), args=["render", str(tmp_path / "map.tmj"), "-o", str(tmp_path / output), *options])
        with Image.open(tmp_path / output) as picture:
            assert picture.size == (row["width"] * 4, 4)
            return [picture.getpixel((x, 0)) for x in range(0, picture.width, 4)]

    return draw


def test_a_level_is_drawn_at_its_own_size_on_a_clear_background_without_parallax(render):
    layers = [{"data": [1, 0, 0], "parallaxx": 0.1}, {"data": [0, 2, 0], "opacity": 0.5}]
    assert render(layers) == [RED, (0, 255, 0, 128), CLEAR]


def test_layers_can_be_hidden_and_the_background_chosen(render):
    layers = [{"data": [1, 0]}, {"data": [2, 2], "name": "Roof"}]
    assert render(layers, "--hide-layer", "Roof", "--background", "#102030") == [RED, (16, 32, 48, 255)]


def test_a_level_wider_than_the_largest_texture_is_drawn_whole(render, window):
    cells = [1 + (number % 7 == 0) for number in range(window.ctx.info.MAX_TEXTURE_SIZE // 4 + 9)]
    assert render([{"data": cells}]) == [(RED, GREEN)[cell - 1] for cell in cells]


@pytest.mark.parametrize(
    ("options", "output", "message"),
    [
        (["--hide-layer", "tilse"], "a.png", 'did you mean "tiles"'),
        (["--background", "#12"], "a.png", "--background"),
        ([], "map.tmj", "ends in .png"),
    ],
)
def test_bad_options_are_explained(render, capsys, options, output, message):
    with pytest.raises(SystemExit) as stopped:
        render([{"data": [1]}], *options, output=output)
    assert stopped.value.code == 2
    assert message in capsys.readouterr().err


def test_a_text_level_is_drawn_with_the_stock_tiles_and_no_hero(tmp_path):
    (tmp_path / "level.txt").write_text("@.\n##\n")
    run(
        Game("Any"), args=["render", str(tmp_path / "level.txt"), "-o", str(tmp_path / "a.png"), "--background", "#000"]
    )
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.convert("RGB").getbbox() == (0, 16, 32, 32)
