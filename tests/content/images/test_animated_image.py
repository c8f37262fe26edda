import pytest
from PIL import Image

from stepladder import Animation, Assets, Clip, ContentError, Game, Position, Sprite
from stepladder.content.images import animated_image

COLORS = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)]


def save(path, colors=COLORS, **options):
    first, *rest = (Image.new("RGBA", (2, 2), color) for color in colors)
    first.save(path, save_all=True, append_images=rest, lossless=True, **options)
    return Assets(path.parent)


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animated_image_is_a_clip_with_its_timing(tmp_path, suffix):
    assets = save(tmp_path / f"torch.{suffix}", duration=[50, 200, 10], loop=0)
    assert assets.sheet("torch").clips == {"default": Clip((0, 1, 2), (0.05, 0.2, 0.1))}
    assert [assets.frame("torch", number).getpixel((0, 0)) for number in (2, 0, 1)] == [COLORS[2], *COLORS[:2]]
    assert assets.image("torch").getpixel((0, 0)) == COLORS[0]


@pytest.mark.parametrize(
    ("name", "loop", "plays"), [("a.gif", {}, 1), ("a.gif", {"loop": 1}, 2), ("a.png", {"loop": 2}, 2)]
)
def test_a_limited_animation_stops(tmp_path, name, loop, plays):
    clip = save(tmp_path / name, duration=100, **loop).sheet("a").clips["default"]
    assert (clip.frames, clip.mode) == ((0, 1, 2) * plays, "once")


def test_a_pngs_still_image_is_no_frame_and_half_clear_frames_keep_their_colour(tmp_path):
    colors = [COLORS[0], (0, 255, 0, 128), (0, 0, 255, 128)]
    assets = save(tmp_path / "a.png", colors, default_image=True, blend=1, disposal=1, duration=100)
    assert len(assets.sheet("a").frames) == 2
    assert [assets.frame("a", number).getpixel((0, 0)) for number in (0, 1)] == colors[1:]


def test_too_many_frames_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(animated_image, "MAX_FRAMES", 2)
    with pytest.raises(ContentError, match="it has 3 frames of 2x2, and the limit is 2 frames"):
        save(tmp_path / "a.gif").sheet("a")


def test_an_animated_image_plays_in_a_world(tmp_path):
    save(tmp_path / "torch.gif", duration=100, loop=0)
    (tmp_path / "room.txt").write_text("@\n#\n")
    with Game("Cave", assets=tmp_path, levels=["room.txt"]).load("room.txt") as world:
        torch = world.spawn(Position(), Sprite("torch"), Animation())
        world.step(8)
        assert world.get(torch, Sprite).frame == 1


def test_16_bit_grey_is_scaled_and_keeps_its_clear_value(tmp_path):
    image = Image.new("I;16", (3, 1))
    image.putdata([0x4040, 0xFFFF, 0x4041])
    image.save(tmp_path / "fog.png", transparency=0x4041)
    assert list(Assets(tmp_path).image("fog").getdata()) == [(64, 64, 64, 255), (255,) * 4, (64, 64, 64, 0)]
