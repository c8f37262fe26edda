from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder import Assets, ContentError, Position, ScreenShader, Shader, Sprite, Text
from stepladder.content.files.stock import STOCK
from stepladder.content.readers.shader_file import compile_error

PAINT = "uniform vec3 color = vec3(0.0, 1.0, 0.0);\nvec4 fragment(vec2 uv) { return vec4(color, image(uv).a); }"
SWAP = "vec4 fragment(vec2 uv) { return image(uv).gbra; }"  # red to blue, and blue to green


@pytest.fixture
def using(renderer, tmp_path, sketch):
    sketch.save("dot", "r")
    sketch.save("flag", "rrb r.. r..")
    for name, code in {"paint": PAINT, "swap": SWAP}.items():
        (tmp_path / f"{name}.glsl").write_text(code)
    return renderer(assets=Assets(tmp_path, STOCK / "assets"))


@pytest.mark.parametrize(
    "turned", [{}, {"flip_x": True}, {"angle": 90}, {"scale_x": 2, "anchor_y": 0}, {"opacity": 0.5}]
)
def test_a_shader_that_changes_nothing_draws_what_the_sprite_does(world, shoot, using, tmp_path, turned):
    (tmp_path / "same.glsl").write_text("vec4 fragment(vec2 uv) { return image(uv); }")
    entity = world.spawn(Position(16, 16), Sprite("flag", **turned))
    plain = shoot(world, using)
    world.add(entity, Shader("same"))
    assert shoot(world, using).tobytes() == plain.tobytes()


def test_the_stock_outline_goes_beyond_the_frame(world, shoot, using, sketch):
    world.spawn(Position(16, 16), Sprite("flag"), Shader("stock/outline", {"color": "yellow"}))
    assert sketch.read(shoot(world, using)) == ".yyy. yrrby yryy. yry.. .y..."


def test_the_stock_palette_swap_changes_only_the_listed_colours(world, shoot, using, sketch):
    values = {"old_colors": ["red"], "new_colors": ["#00ff00"]}
    world.spawn(Position(16, 16), Sprite("flag"), Shader("stock/palette_swap", values))
    assert sketch.read(shoot(world, using)) == "ggb g.. g.."


@dataclass
class Mood:
    color: tuple = (0, 0, 1)


def test_each_sprite_has_its_own_values_from_its_components_or_the_defaults(world, shoot, using, sketch):
    mood = Mood()
    world.spawn(Position(10, 16), Sprite("dot"), Shader("paint", {"color": "Mood.color"}), mood)
    world.spawn(Position(11, 16), Sprite("dot"), Shader("paint"))
    world.spawn(Position(12, 16), Sprite("dot"))
    world.spawn(Position(13, 16), Sprite("dot"), Shader("paint", {"color": "Mood.color"}))
    world.spawn(Position(14, 16), Sprite("dot"), Shader("paint", enabled=False))
    world.set_resource(Mood((1, 1, 1)))
    assert sketch.read(shoot(world, using)) == "bgrwr"
    mood.color = "yellow"
    assert sketch.read(shoot(world, using)) == "ygrwr"


def test_a_shaded_sprite_keeps_its_place_in_the_y_sort(world, shoot, using, sketch):
    sketch.save("post", "r r")
    world.set_resource(sl.YSort())
    for y, more in ((15, []), (16, [Shader("paint")]), (17, [])):
        world.spawn(Position(16, y), Sprite("post"), *more)
    assert sketch.read(shoot(world, using)) == "r g r r"


def test_screen_shaders_run_in_order_and_once_however_often_the_frame_is_shown(world, shoot, using, sketch):
    world.spawn(Position(16, 16), Sprite("dot"))
    world.spawn(ScreenShader("swap"))
    assert sketch.read(shoot(world, using)) == "b"
    world.spawn(ScreenShader("swap"))
    assert sketch.read(shoot(world, using)) == sketch.read(using.screenshot(size=(32, 32))) == "g"


@pytest.mark.parametrize(("under_hud", "color"), [(True, "r"), (False, "b")])
def test_a_screen_shader_may_leave_the_hud_alone(world, shoot, using, sketch, under_hud, color):
    world.spawn(Position(16, 16), Text("I", "red", hud=True))
    world.spawn(ScreenShader("swap", under_hud=under_hud))
    assert set(sketch.read(shoot(world, using))) - set(". ") == {color}


def test_a_canvas_shades_what_has_been_drawn_so_far(using):
    canvas = using.begin()
    canvas.rect(0, 0, 32, 32, (255, 0, 0))
    canvas.shade("paint", color="blue")
    canvas.rect(0, 0, 16, 32, (255, 0, 0))
    picture = using.screenshot(size=(32, 32))
    assert [picture.getpixel((x, 16)) for x in (8, 24)] == [(255, 0, 0), (0, 0, 255)]


@pytest.mark.parametrize(("resolution", "row"), [("game", "wwww....wwww"), ("window", "w.w.w.w.w.w.")])
def test_a_screen_shader_runs_at_the_games_resolution_or_the_windows(
    world, shoot, using, sketch, tmp_path, resolution, row
):
    stripes = "vec4 fragment(vec2 uv) { return vec4(step(mod(gl_FragCoord.x, 2.0), 1.0) * image_size.x / 32.0); }"
    (tmp_path / "stripes.glsl").write_text(stripes)
    world.spawn(ScreenShader("stripes", resolution=resolution))
    assert sketch.read(shoot(world, using, size=(128, 128)), cropped=False)[:12] == row


@pytest.mark.parametrize(
    ("code", "values", "message"),
    [
        ("/* two\nlines */\nvec4 fragment(vec2 uv) {\n  return colour;\n}", {}, r"bad.glsl: line 4: .*colour"),
        ("vec4 fragment(vec2 uv) {\n  return image(uv * 2);\n}", {}, "bad.glsl: line 2: "),  # as a browser would
        ("\nvoid main() {}", {}, 'line 2: the engine adds "void main"'),
        ("\nvoid main() {}", {}, r"write a function like vec4 fragment\(vec2 uv\) \{ return image\(uv\); \}"),
        ("#version 330\n" + SWAP, {}, "line 1: .*leave that line out"),
        ("uniform float a = 1.0, b = 2.0;\n" + SWAP, {}, "line 1: declare one uniform at a time"),
        ("vec4 fragment(vec2 uv) { return image(uv * 2); }", {}, "write 1.0 and not 1"),
        ("vec4 fragment(vec2 uv) { return texture(image, uv); }", {}, r"read with image\(uv\)"),
        ("vec4 fragment(vec2 uv) { return vec4(iTime); }", {}, "the seconds are in time"),
        ("", {}, "a shader needs a function like"),
        ("\nuniform mat4 m;\n" + SWAP, {}, "line 2: a uniform is one of"),
        ("uniform float a, b;\n" + SWAP, {}, "line 1: declare one uniform at a time"),
        ("uniform float a = sin(1.0);\n" + SWAP, {}, "line 1: a default is plain numbers"),
        (PAINT, {"colr": "red"}, 'did you mean "color"'),
        (PAINT, {"color": 1}, 'uniform "color": it is a vec3, and was given 1'),
        (PAINT, {"color": "redd"}, 'did you mean "red"'),
        (PAINT, {"color": "Mood.color"}, "has no Mood"),
        (PAINT, {"color": "Sprite.tnt"}, 'did you mean "tint"'),
    ],
)
def test_a_mistake_names_the_file_and_the_place(world, shoot, using, tmp_path, code, values, message):
    (tmp_path / "bad.glsl").write_text(code)
    world.spawn(Position(16, 16), Sprite("dot"), Shader("bad", values))
    with pytest.raises(ContentError, match=message):
        shoot(world, using)


@pytest.mark.parametrize("log", ["0:7(3): error: oops", "0(7) : error C1008: oops", "\nERROR: 0:7: 'x' : oops\n"])
def test_each_drivers_log_gives_the_line(log):
    error = compile_error("a.glsl", log)
    assert (error.place, error.cause.endswith("oops")) == ("line 7", True)


def test_a_shader_may_declare_what_it_is_given_and_end_a_float_with_f(world, shoot, using, sketch, tmp_path):
    (tmp_path / "habits.glsl").write_text(
        "uniform float time;\nuniform vec2 image_size;\nuniform vec3 color = vec3(0.f, 1.0f, .0F);\n"
        "vec4 fragment(vec2 uv) { return vec4(color * image_size.x + time * 0.0, image(uv).a); }"
    )
    world.spawn(Position(16, 16), Sprite("dot"), Shader("habits"))
    assert sketch.read(shoot(world, using)) == "g"


def test_a_file_with_a_bom_and_windows_line_ends_works(world, shoot, using, sketch, tmp_path):
    (tmp_path / "saved.glsl").write_bytes(f"// café\n{PAINT}".replace("\n", "\r\n").encode("utf-8-sig"))
    world.spawn(Position(16, 16), Sprite("dot"), Shader("saved"))
    assert sketch.read(shoot(world, using)) == "g"


def test_an_edit_shows_and_a_broken_one_is_reported_once_and_changes_nothing(world, shoot, using, sketch, tmp_path):
    def edited(code):
        (tmp_path / "paint.glsl").write_text(code)
        using.assets.forget(tmp_path / "paint.glsl")
        return sketch.read(shoot(world, using)), sketch.read(shoot(world, using))

    using.report_shader_errors((errors := []).append)
    world.spawn(Position(16, 16), Sprite("dot"), Shader("paint"))
    assert edited(PAINT) + edited(SWAP) + edited(SWAP.replace("gbra", "oops")) == tuple("ggbbbb")
    assert ["paint.glsl: line 1" in each for each in errors] == [True]


def test_enlarged_pixel_art_stays_sharp_under_a_shader_in_a_smooth_game(world, shoot, renderer, using, sketch):
    world.spawn(Position(16, 16), Sprite("flag", scale_x=2, scale_y=2), Shader("swap"))
    assert sketch.read(shoot(world, renderer(smooth=True))).split()[0] == "bbbbgg"
