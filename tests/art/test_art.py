import pytest
from PIL import Image

from art.pixel_grids import PixelGrids
from stepladder.content.assets import Assets
from stepladder.core.errors import ContentError


def content(path):
    if path.suffix != ".png":
        return path.read_text(encoding="utf-8")
    with Image.open(path) as image:
        return image.size, image.convert("RGBA").tobytes()


@pytest.mark.parametrize("step", ["stock", "sprites"])
def test_the_committed_sheets_are_what_their_sources_give(build, tmp_path, step):
    getattr(build, f"build_{step}")(tmp_path)
    committed = build.STOCK if step == "stock" else build.ASSETS / step
    assert {path.name for path in tmp_path.iterdir()} == {
        path.name for path in committed.iterdir() if path.suffix != ".glsl"
    }
    assert [path.name for path in tmp_path.iterdir() if content(path) != content(committed / path.name)] == []


def test_every_picture_keeps_to_the_palette(build):
    paths = list(build.ASSETS.rglob("*.png"))
    assert paths
    for path in paths:
        with Image.open(path) as image:
            colours = {colour for _, colour in image.convert("RGBA").getcolors() if colour[3]}
        assert colours <= set(build.PALETTE.colours.values()), path.name


def test_the_lantern_has_a_frame_for_each_of_the_heros(build):
    hero, lantern = (Assets(build.ASSETS).sheet(f"sprites/{name}") for name in ("hero", "lantern"))
    assert (len(hero.clips["idle"].frames), len(hero.clips["walk"].frames)) == (4, 7)
    assert {name: clip.frames for name, clip in hero.clips.items()} == {
        name: clip.frames for name, clip in lantern.clips.items()
    }


def test_a_frame_is_composed_from_mirrored_and_recoloured_drawings(build, tmp_path):
    (tmp_path / "a.txt").write_text("draw arm\n  ab\nsheet one 5x1 outline 0\nframe arm<~a>y@1,0\n")
    (frame,) = PixelGrids(tmp_path, build.PALETTE).sheets["one"].frames
    assert "".join(frame.get(x, 0) for x in range(5)) == "0by0."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("draw arm\n  a?", r'line 1: "\?" is no letter'),
        ("draw arm leg\n  a", "line 1: each row needs 2 runs"),
        ("draw arm\n  a\nsheet one 4x4\nframe arms", 'line 4: .*did you mean "arm"'),
        ("frame arm", 'needs a "sheet" line'),
    ],
)
def test_a_mistake_in_a_grid_is_named_with_its_line(build, tmp_path, text, message):
    (tmp_path / "a.txt").write_text(text)
    with pytest.raises(ContentError, match=message):
        PixelGrids(tmp_path, build.PALETTE)
