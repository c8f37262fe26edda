from dataclasses import dataclass

import pytest
from PIL import Image

from stepladder.content.assets import Assets
from stepladder.core.errors import ContentError


def paint(path, color, size=(2, 2)):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGB", size, color).save(path)


def test_the_first_root_that_has_a_name_wins(tmp_path):
    paint(tmp_path / "game" / "a.png", "red")
    paint(tmp_path / "stock" / "a.png", "blue")
    paint(tmp_path / "stock" / "b.bmp", "blue")
    assets = Assets(tmp_path / "game", tmp_path / "stock")
    assert [assets.image(name).getpixel((0, 0)) for name in "ab"] == [(255, 0, 0, 255), (0, 0, 255, 255)]


def test_a_file_is_read_once_until_it_is_forgotten(tmp_path):
    paint(tmp_path / "a.png", "red")
    assets = Assets(tmp_path)
    first = assets.frame("a")
    paint(tmp_path / "a.png", "blue", (3, 3))
    assert assets.frame("a") is first
    assert assets.files_read == (tmp_path / "a.png",)
    assert assets.forget(tmp_path / "a.png")
    assert assets.frame("a").getcolors() == [(9, (0, 0, 255, 255))]
    assert not assets.forget(tmp_path / "other.png")


@pytest.mark.parametrize("name", ["sprites/herro", "hero"])
def test_a_missing_name_gets_a_suggestion(tmp_path, name):
    paint(tmp_path / "sprites" / "hero.png", "red")
    with pytest.raises(ContentError, match='did you mean "sprites/hero"'):
        Assets(tmp_path).sheet(name)


def test_an_image_past_the_limit_is_refused_by_its_header(tmp_path):
    paint(tmp_path / "a.png", "red", (20_000, 1))
    with pytest.raises(ContentError, match="20000x1 pixels, and the limit is 16384"):
        Assets(tmp_path).image("a")


def test_a_games_own_data_file_is_typed(tmp_path):
    @dataclass
    class Shop:
        price: int

    (tmp_path / "shop.toml").write_text("version = 1\nprice = 3")
    assert Assets(tmp_path).data("shop", Shop) == Shop(3)
