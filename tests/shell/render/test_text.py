import string

import pytest

from stepladder import Camera, ContentError, Position, StepladderError, Text
from stepladder.content.assets import Assets
from stepladder.content.building.text_size import size_of
from stepladder.content.images.pixel_font import LINE_HEIGHT, glyph_rows

KENNEY = ":resources:fonts/ttf/Kenney/Kenney_Pixel.ttf"
ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿčšžąęőğ"


@pytest.fixture
def write(renderer):
    own = renderer((120, 60))

    def draw(text, x=10, y=10, using=own, size=(120, 60), **options):
        using.begin().text(text, x, y, **options)
        return using.screenshot(size=size)

    draw.measure = own.canvas.measure
    return draw


def test_the_built_in_font_has_its_own_glyph_for_ascii_accents_and_arrows():
    characters = string.ascii_letters + string.digits + string.punctuation + ACCENTED + ACCENTED.upper() + " ←↑→↓ßæø"
    glyphs = [glyph_rows(character) for character in characters]
    assert all(len(rows) == LINE_HEIGHT and len(set(map(len, rows))) == 1 for rows in glyphs)
    assert len(set(map(tuple, glyphs))) == len(characters)


def test_text_is_exact_to_the_pixel_wherever_it_is_put(write, sketch):
    assert sketch.read(write("Hi", 10.4, 9.5, color=(255, 0, 0))) == (
        "r...r.r r...r.. r...r.r rrrrr.r r...r.r r...r.r r...r.r"
    )


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ({}, (60, 32, 71, 39)),
        ({"align": "right", "valign": "top"}, (49, 20, 60, 27)),
        ({"align": "center", "valign": "center", "scale": 2}, (49, 22, 71, 36)),
        ({"outline": (255, 0, 0)}, (59, 31, 72, 40)),
    ],
)
def test_text_is_aligned_by_the_box_that_it_measures(write, sketch, options, box):
    assert write.measure("HH") == (11, 12)
    assert sketch.box(write("HH", 60, 30, **options)) == box


@pytest.mark.parametrize(
    ("text", "lines"),
    [("one two three four", "one two\nthree\nfour"), ("HHHHHHHHH", "HHHHHH\nHHH"), ("a\r\n\r\nb", "a\n\nb")],
)
def test_text_wraps_at_spaces_and_inside_a_word_only_if_it_must(write, text, lines):
    assert write(lines).getbbox()
    assert write(text, width=40) == write(lines)
    assert write.measure(text, width=40) == write.measure(lines)


def test_an_accent_typed_apart_from_its_letter_joins_it(write):
    assert write("e\N{COMBINING ACUTE ACCENT}") == write("é") != write("e")


@pytest.mark.parametrize("font", ["", KENNEY])
@pytest.mark.parametrize("character", ["Ж", "λ", "語", "\U000f1234"])
def test_a_character_that_the_font_lacks_does_not_vanish(write, font, character):
    assert write(character, font=font).getbbox()
    assert write.measure(character, font=font)[0] > 0


def test_letters_from_a_system_font_are_not_all_one_box(write):
    assert write("Ж") != write("λ")


def test_a_games_own_font_is_hard_edged_in_pixel_art_and_soft_when_smooth(write, renderer):
    assert write("Sage", font=KENNEY) != write("Sage")
    assert write.measure("Sage", font=f"{KENNEY}:32")[0] > 1.5 * write.measure("Sage", font=KENNEY)[0]
    assert len(write("Sage", font=f"{KENNEY}:21").getcolors()) == 2
    assert len(write("Sage", using=renderer((120, 60), smooth=True), font=f"{KENNEY}:21").getcolors()) > 2


@pytest.mark.parametrize(
    ("font", "message"),
    [("titel:12", 'did you mean "title"'), ("title", "not a TrueType"), ("title:0", "size is from 1")],
)
def test_a_missing_or_damaged_font_is_reported(renderer, tmp_path, font, message):
    (tmp_path / "title.ttf").write_text("not a font")
    with pytest.raises(ContentError, match=message):
        renderer(font=font)


def test_a_misspelt_alignment_gets_a_suggestion(write):
    with pytest.raises(StepladderError, match='did you mean "center"'):
        write("a", align="centre")


def test_hud_text_stays_on_the_screen_while_world_text_scrolls(world, shoot, sketch):
    world.spawn(Position(1000, 1000), Camera())
    label = world.spawn(Position(990, 990), Text("H", align="left", valign="bottom"))
    assert sketch.box(shoot(world)) == (6, 8, 11, 15)
    world.despawn(label)
    world.spawn(Position(1, 1), Text("H", align="left", valign="bottom", hud=True))
    assert sketch.box(shoot(world)) == (1, 3, 6, 10)


@pytest.mark.parametrize("alpha", [0, 128, 255])
def test_an_outline_fades_with_its_text(write, alpha):
    picture = write("1", color=(0, 0, 0, alpha), outline="white")
    assert picture.convert("L").getextrema()[1] == pytest.approx(alpha, abs=1)


@pytest.mark.parametrize("text", ["Play", "Öl, 12%\nand\tmore", "A rather long line of words"])
def test_the_simulation_measures_the_built_in_font_as_it_is_drawn(renderer, text):
    assert size_of(Text(text, scale=2, width=90), Assets()) == renderer().canvas.measure(text, scale=2, width=90)
