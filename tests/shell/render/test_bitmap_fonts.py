import pytest
from bitmap_font_writer import CHARS, PAGES, write_font
from PIL import Image

from stepladder import ContentError, Text
from stepladder.content.assets import Assets
from stepladder.content.building.text_size import size_of


@pytest.fixture
def write(renderer, sketch):
    def draw(text, font="tiny", **options):
        using = renderer()
        using.begin().text(text, 4, 4, font=font, **options)
        return sketch.read(using.screenshot(size=(32, 32)))

    return draw


@pytest.mark.parametrize("layout", ["text", "xml", "binary"])
def test_glyphs_come_from_their_pages_with_their_offsets_kerning_and_colours(write, renderer, tmp_path, layout):
    write_font(tmp_path, layout)
    assert write("AB") == "ww.. ww.. ww.r ...r"
    assert renderer().canvas.measure("AB A\nB", font="tiny.fnt") == (11, 12)
    assert size_of(Text("AB A\nB", font="tiny.fnt"), Assets(tmp_path)) == (11, 12)


def test_it_is_tinted_and_outlined(write, tmp_path):
    write_font(tmp_path)
    assert write("A", color=(0, 255, 0)) == "gg gg gg"
    assert write("B", outline=(0, 0, 255)) == "bbb brb brb bbb"


@pytest.mark.parametrize(("mode", "ink", "channel"), [("L", 255, 15), ("RGBA", (0, 255, 0, 0), 2)])
def test_a_grey_page_or_one_channel_is_the_glyphs_alpha(renderer, tmp_path, sketch, mode, ink, channel):
    write_font(tmp_path, chars=[(*CHARS[0][:-1], channel)])
    page = Image.new(mode, (4, 4))
    page.putpixel((0, 0), ink)
    page.save(tmp_path / PAGES[0])
    using = renderer(background=(0, 0, 255))
    using.begin().text("A", 0, 0, font="tiny")
    picture = using.screenshot(size=(32, 32))
    assert [sketch.at(picture, x, 4)[:3] for x in (0, 1)] == [(255, 255, 255), (0, 0, 255)]


def test_the_fonts_own_missing_glyph_is_used(write, tmp_path):
    write_font(tmp_path, chars=[(-1, *CHARS[0][1:])])
    assert write("?") == "ww ww ww"


def test_mistakes_name_the_file_and_the_line(write, tmp_path):
    write_font(tmp_path)
    with pytest.raises(ContentError, match="a bitmap font has one size, here 5"):
        write("A", "tiny:12")
    write_font(tmp_path, chars=[(65, 3, *CHARS[0][2:])])
    with pytest.raises(ContentError, match=r'tiny\.fnt: line 5: it reaches outside "tiny 0\.png"'):
        write("A")
