"""A wrong name is answered in the terms that the game's maker used."""

import shutil

import pytest

import stepladder as sl
from stepladder.scenes.ui.anchors import anchor_point

COIN = ":resources:sounds/coin1"


@pytest.fixture
def assets(tmp_path):
    (folder := tmp_path / "assets").mkdir()
    stock = sl.Game("Stock").assets
    shutil.copy(stock.path(COIN + ".wav"), folder / "life.wav")
    stock.image("stock/pickup").save(folder / "heart.png")
    return folder


def error_of(function, *arguments):
    with pytest.raises(sl.StepladderError) as raised:
        function(*arguments)
    return str(raised.value)


def test_a_name_that_begins_with_the_assets_folder_is_told_to_leave_it_out(assets):
    with sl.Stage(game := sl.Game("Names", assets=assets)) as stage:
        said = error_of(stage.audio.play, sl.PlaySound("assets/life.wav"))
    assert said.startswith("assets/life.wav: ") and said.endswith('leave out "assets/" and write "life.wav"')
    assert error_of(game.assets.sheet, "./assets/heart.png").endswith('leave out "assets/" and write "heart.png"')
    assert error_of(game.assets.image, "assets\\haert.png").endswith('"assets/"; did you mean "heart.png"?')


def test_a_built_in_name_gets_the_closest_or_else_a_list():
    with sl.Stage(game := sl.Game("Names")) as stage:
        assert error_of(stage.audio.play, sl.PlaySound(":resources:sounds/coin")).endswith('sounds/coin5"?')
        assert "sounds/ has coin1 to coin5, " in error_of(stage.audio.play, sl.PlaySound(":resources:sounds/powerup"))
    assert error_of(game.assets.sheet, "stock/enemi").endswith('did you mean "stock/enemy"?')
    said = error_of(game.assets.sheet, "stock/coin")
    assert "stock/ has " in said and "pickup" in said and "Game(" not in said


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("top_center", "top"),
        ("center-left", "left"),
        ("right_bottom", "bottom_right"),
        ("middle", "center"),
        ("top_rigth", "top_right"),
    ],
)
def test_a_wrong_anchor_is_answered_with_the_one_in_that_place(written, meant):
    assert error_of(anchor_point, written).endswith(f'did you mean "{meant}"?')


@pytest.mark.parametrize(
    ("toml", "keywords", "advice"),
    [
        ("", {}, 'legend={"x": "Enemy"}'),
        ("hud = false", {"legend": {"s": "Enemy"}}, 'legend={"x": "Enemy"}'),
        ("hud = false", {}, '[legend], as in "x" = "Enemy"'),
        ('[legend]\ns = "Enemy"', {}, '[legend], as in "x" = "Enemy"'),
    ],
)
def test_an_unknown_character_is_answered_in_the_form_that_the_game_uses(assets, toml, keywords, advice):
    if toml:
        (assets / "game.toml").write_text(toml)
    assert error_of(sl.Game("Legend", assets=assets, levels=["@x\n##"], **keywords).load).endswith(advice)
