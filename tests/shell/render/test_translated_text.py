import shutil

from stepladder import Game, Position, Stage, Text
from stepladder.content.files.paths import locate

SERIF = ":resources:fonts/ttf/Liberation/Liberation_Serif_Bold.ttf"


def test_a_text_is_drawn_in_the_language_and_keeps_its_source(world, shoot, renderer):
    wide = renderer((80, 20))
    world.spawn(Position(40, 10), text := Text("Zurück", hud=True))
    german, text.text = shoot(world, wide), "Back"
    checksum = world.checksum()
    assert shoot(world, wide) != german
    with Stage(Game("Test", language="de")):
        assert shoot(world, wide) == german
    assert world.checksum() == checksum


def test_the_fallback_font_draws_only_what_the_main_one_lacks(renderer, tmp_path):
    shutil.copy(locate(SERIF), tmp_path / "serif.ttf")
    game = Game("Test", assets=tmp_path, fallback_font="serif.ttf:20")
    plain = renderer().canvas
    with Stage(game):
        canvas = renderer(assets=game.assets).canvas
        assert canvas.measure("Zoë") == plain.measure("Zoë")
        assert canvas.measure("Ж") == (plain.measure("Ж", font="serif.ttf:20")[0], 12) != plain.measure("Ж")


def test_japanese_wraps_with_no_closing_punctuation_at_the_start_of_a_line(renderer):
    canvas = renderer().canvas
    width = canvas.measure("あいう")[0]
    assert canvas._text_layout.block("あいう。え", "", 1, width).lines == ["あい", "う。え"]
