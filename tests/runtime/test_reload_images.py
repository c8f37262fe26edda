"""Hot reload and builds both follow the files that sheets and fonts were read from."""

import pytest
from bitmap_font_writer import PAGES, write_font
from PIL import Image

from stepladder import ContentError, Game
from stepladder.analysis.checks.game import level_errors
from stepladder.scenes.debug.carry_over import preload_changed_assets

ATLAS = (
    '<TextureAtlas imagePath="../art/page.png"><SubTexture name="a" x="0" y="0" width="1" height="1"/></TextureAtlas>'
)


@pytest.fixture
def game(tmp_path):
    for name in ("art/page.png", "assets/bat/fly/0.png"):
        (tmp_path / name).parent.mkdir(parents=True)
        Image.new("RGBA", (1, 1)).save(tmp_path / name)
    write_font(tmp_path / "art")
    assets = tmp_path / "assets"
    (assets / "pack.xml").write_text(ATLAS)
    (assets / "room.txt").write_text("@\n#\n")
    (assets / "prefabs.toml").write_text('[A]\nSprite = { image = "pack#a", overlays = ["bat"] }')
    made = Game("Cave", assets=assets, levels=["room.txt"], font="../art/tiny")
    assert level_errors(made, None) == []
    return made


def test_a_check_finds_every_page_and_folder_even_outside_the_assets(game):
    assert {"pack.xml", "page.png", "tiny.fnt", *PAGES, "bat", "fly", "0.png"} <= {file.name for file in game.files()}


@pytest.mark.parametrize("name", ["assets/pack.xml", "art/page.png", "art/tiny.fnt", "assets/bat/fly/0.png"])
def test_a_half_saved_file_stops_the_reload(game, tmp_path, name):
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:20])
    with pytest.raises(ContentError, match=name.rpartition("/")[2]):
        preload_changed_assets(game, game.reloaded(), {tmp_path / name})


def test_an_animation_may_lose_frames(game, tmp_path):
    path = tmp_path / "assets/torch.gif"
    first, *rest = (Image.new("RGB", (1, 1), color) for color in ("red", "green", "blue"))
    first.save(path, save_all=True, append_images=rest)
    game.assets.frame("torch", 2)
    first.save(path, save_all=True, append_images=rest[:1])
    reloaded = game.reloaded()
    preload_changed_assets(game, reloaded, {path})
    assert len(reloaded.assets.sheet("torch").frames) == 2
