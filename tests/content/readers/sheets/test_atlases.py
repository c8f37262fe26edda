import json

import pytest
from PIL import Image

from stepladder import Assets, Clip, ContentError

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
OLD_PAGE = "\npack.png\nsize: 4, 4\nformat: RGBA8888\nfilter: Nearest, Nearest\nrepeat: none\n"


@pytest.fixture
def atlas(tmp_path):
    """Writes an atlas beside a page whose top left pixel is red, with a blue one under it."""
    page = Image.new("RGBA", (4, 4))
    page.putpixel((0, 0), RED)
    page.putpixel((0, 1), BLUE)
    page.save(tmp_path / "pack.png")

    def write(text, name="pack.atlas"):
        if text.startswith(("<Sub", "<sprite")):
            name, text = "pack.xml", f'<TextureAtlas imagePath="stale/sheet.png">{text}</TextureAtlas>'
        (tmp_path / name).write_text(text)
        return Assets(tmp_path)

    return write


def named(*names, more=""):
    return "".join(f'<SubTexture name="{name}" x="0" y="0" width="1" height="2" {more}/>' for name in names)


def drawn(image):
    letters = "".join({RED: "r", BLUE: "b", CLEAR: "."}[pixel] for pixel in image.getdata())
    return " ".join(letters[top : top + image.width] for top in range(0, len(letters), image.width))


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        (named("a"), "r b"),
        (named("a", more='rotated="true"'), "rb"),
        (named("a", more='rotated="true" frameX="-1" frameY="-1.0" frameWidth="4" frameHeight="2"'), ".... .rb."),
        ('<sprite n="a" x="0" y="0" w="1" h="2" oX="1" oY="0" oW="3" oH="2" r="y"/>', ".rb ..."),
        (
            OLD_PAGE + "a\n  rotate: true\n  xy: 0, 0\n  size: 2, 1\n  orig: 3, 2\n  offset: 1, 0\n  index: -1",
            "... .br",
        ),
        ("pack.png\nsize:4,4\na\nbounds:0,0,1,2\noffsets:0,1,2,3\n", "r. b. .."),
        ("pack.png\na\n\tbounds: 0, 0, 2, 1\n\trotate: 90\n", "br"),
        ("pack.png\na\nbounds:0,0,1,2\nrotate:180\n", "b r"),
    ],
)
def test_a_frame_comes_back_upright_and_untrimmed(atlas, text, picture):
    assets = atlas(text)
    assert drawn(assets.frame("pack")) == drawn(assets.image("pack#a")) == picture


def test_numbered_names_become_clips_in_number_order(atlas):
    assets = atlas(named("walk10.png", "walk2.png", "idle.png", "run/0001", "hit (1)", "7"))
    clips = {name: clip.frames for name, clip in assets.sheet("pack").clips.items()}
    assert clips == {"walk": (1, 0), "idle": (2,), "run": (3,), "hit": (4,), "default": (5,)}


def test_a_clip_may_span_pages_in_index_order(atlas, tmp_path):
    Image.new("RGBA", (1, 1), BLUE).save(tmp_path / "pack2.png")
    assets = atlas("pack.png\nhop\nbounds:0,0,1,1\nindex:1\n\npack2.png\nsize:1,1\nhop\nindex:0\nbounds:0,0,1,1\n")
    assert assets.sheet("pack").clips["hop"].frames == (1, 0)
    assert [drawn(assets.image(f"pack#hop_{index}")) for index in (0, 1)] == ["b", "r"]
    assert {file.name for file in assets.files_read} == {"pack.atlas", "pack.png", "pack2.png"}


def test_a_name_selects_a_frame_a_clip_or_one_characters_clips(atlas):
    assets = atlas(named("bat_fly1.png", "rat_idle.png", "rat_run1.png", "rat_run2.png"))
    assert [frame.name for frame in assets.sheet("pack.xml#rat_run2").frames] == ["rat_run2.png"]
    assert assets.sheet("pack#rat_run").clips == {"rat_run": Clip((0, 1))}
    assert assets.sheet("pack#rat").clips == {"idle": Clip((0,)), "run": Clip((1, 2))}
    with pytest.raises(ContentError, match=r'pack\.xml: unknown frame.* "rat_idel"; did you mean "rat_idle"'):
        assets.sheet("pack#rat_idel")


def test_a_json_atlas_names_its_frames_and_has_a_default_clip_too(atlas):
    frames = {f"hero #walk {y}.png": {"frame": {"x": 0, "y": y, "w": 1, "h": 1}} for y in (0, 1)}
    assets = atlas(json.dumps({"frames": frames}), "pack.json")
    assert list(assets.sheet("pack").clips) == ["default", "hero #walk"]
    assert drawn(assets.image("pack#hero #walk 1")) == "b"


@pytest.mark.parametrize("name", ["pack.xml", "pack.atlas"])
def test_another_kind_of_file_does_not_hide_the_image(atlas, name):
    assert atlas("<stats/>", name).frame("pack").size == (4, 4)


def test_the_image_can_still_be_named_in_full(atlas):
    assert atlas(named("a")).frame("pack.png").size == (4, 4)


def test_a_pivot_holds_for_the_rest_of_its_clip(atlas):
    pivot = atlas(named("a0", more='pivotX="0.5" pivotY="2"') + named("a1", "b0")).sheet("pack").slices["pivot"]
    assert [pivot.at(frame).pivot for frame in range(3)] == [(0.5, 2), (0.5, 2), None]


def test_a_split_gives_a_panels_middle(atlas):
    assert atlas("pack.png\nbox\nbounds:0,0,4,4\nsplit:1,2,0,1").sheet("pack#box").frames[0].center == (1, 0, 1, 3)


def test_toml_can_time_an_atlass_clips(atlas):
    atlas(named("hop1", "hop2"))
    assets = atlas('atlas = "pack.xml"\n[clips.hop]\nduration = 0.5\nmode = "once"', "pack.toml")
    assert assets.sheet("pack").clips == {"hop": Clip((0, 1), 0.5, "once")}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<SubTexture name="a" x="4" y="0" width="1" height="1"/>', 'pack.xml: SubTexture "a": it reaches outside'),
        ('<SubTexture name="a" x="0" y="0" height="1"/>', 'SubTexture "a": "width" is missing'),
        (named("a", more='frameWidth="99999"'), 'SubTexture "a": the image is 99999x2 pixels, and the limit'),
        ("pack.png\na\nbounds:0,0,1", 'pack.atlas: line 2, region "a": "bounds": expected 4 whole numbers'),
        ("pack.png\na\nbounds:0,0,1,1\n\nlost.png\n", 'line 5, page "lost.png": the image "lost.png" is missing'),
    ],
)
def test_an_error_names_the_file_and_the_place(atlas, text, message):
    with pytest.raises(ContentError, match=message):
        atlas(text).sheet("pack")


def test_phasers_layout_has_clips_that_span_its_pages(atlas, tmp_path):
    Image.new("RGBA", (1, 1), BLUE).save(tmp_path / "pack2.png")
    box = {"x": 0, "y": 0, "w": 1, "h": 1}
    pages = {"pack2.png": ["run/10.png"], "pack.png": ["run/2.png", "sit.png"]}
    textures = [
        {"image": page, "frames": [{"filename": n, "frame": box} for n in each]} for page, each in pages.items()
    ]
    assets = atlas(json.dumps({"textures": textures, "animations": {"nap": ["sit.png", "run/2.png"]}}), "pack.json")
    clips = assets.sheet("pack").clips
    shown = {name: "".join(drawn(assets.frame("pack", each)) for each in clips[name].frames) for name in clips}
    assert shown == {"default": "brr", "run": "rb", "sit": "r", "nap": "rr"}


def test_a_premultiplied_page_gets_its_colours_back(atlas, tmp_path):
    Image.new("RGBA", (1, 1), (51, 0, 17, 51)).save(tmp_path / "smoke.png")
    assets = atlas("smoke.png\npma: true\na\nbounds:0,0,1,1\n\nsmoke.png\nb\nbounds:0,0,1,1\n")
    assert [assets.frame("pack", each).getpixel((0, 0)) for each in (0, 1)] == [(255, 0, 85, 51), (51, 0, 17, 51)]


@pytest.mark.parametrize(
    "region",
    [
        "walk\n  rotate: false\n  xy: 0, 0\n  size: 12, 12\n  orig: 24, 24\n  offset: 10, 10\n  index: 1{}\n",
        "walk\nindex:1{}\nbounds:0,0,12,12\n",
    ],
)
def test_an_atlas_that_is_cut_off_never_gives_a_wrong_frame(atlas, tmp_path, region):
    Image.new("RGBA", (32, 32)).save(tmp_path / "pack.png")
    first, second = "pack.png\n" + region.format(""), region.format(2)
    whole = [(frame, frame.name) for frame in atlas(first + second).sheet("pack").frames]
    for length in range(1, len(second) - 1):
        with pytest.raises(ContentError, match="atlas: line"):
            atlas(first + second[:length]).sheet("pack")
    assert [(frame, frame.name) for frame in atlas(first + second[:-1]).sheet("pack").frames] == whole


def test_a_fonts_page_may_be_a_turned_and_trimmed_region(atlas, tmp_path):
    glyph = "char id=65 x=0 y=0 width=3 height=1 xadvance=3"
    (tmp_path / "tiny.fnt").write_text(f'common lineHeight=1\npage id=0 file="tiny.png"\n{glyph}\n')
    assets = atlas("pack.png\nfonts/tiny\nbounds:0,0,2,1\noffsets:1,0,3,1\nrotate:90\n")
    assert drawn(assets.image(assets.bitmap_font("tiny").glyphs["A"].image)) == ".br"
    assert {file.name for file in assets.files_read} == {"tiny.fnt", "pack.atlas", "pack.png"}
