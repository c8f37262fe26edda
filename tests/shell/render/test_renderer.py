import gc
import os
import subprocess
import sys
import weakref

import pytest

from stepladder import (
    Ambient,
    Assets,
    Burst,
    Camera,
    Emitter,
    Game,
    Light,
    Particles,
    Position,
    Shake,
    Shape,
    Sprite,
    StepladderError,
    Text,
    World,
)
from stepladder.shell.render import context

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux draws with no display")


def test_drawing_changes_no_checksum(renderer):
    def play(drawing):
        with Game("Watched").load("..o..H....\n@.^..H....\n##########", seed=4) as world:
            world.set_resource(Ambient((40, 40, 80)))
            world.spawn(Position(40, 40), Camera(), Light(flicker=0.1), Emitter(Particles()), Text("Hi"), Shape())
            sums = []
            for number in range(60):
                if number % 9 == 0:
                    world.emit(Burst(Particles(), 30, 30))
                    world.emit(Shake())
                world.step(actions={"right": 1.0})
                if drawing:
                    drawing.begin(1 / 60).world(world, 0.5)
                    drawing.present()
                    assert len(drawing.screenshot().getcolors(1 << 24)) > 5
                sums.append(world.checksum())
            return sums

    assert play(renderer((160, 90))) == play(None)


def test_500_level_changes_leak_no_textures_buffers_or_worlds(renderer, window, sketch, tmp_path):
    sketch.save("backdrop", "rg bw", 150)
    drawing, worlds, counts = renderer(), [], []
    for number in range(500):
        world = World()
        world.set_resource(Assets(tmp_path))
        world.set_resource(Ambient((90, 90, 90)))
        world.spawn(Position(16, 16), Sprite("backdrop"), Light(), Text(f"Level {number}"))
        drawing.draw(world)
        worlds.append(weakref.ref(world))
        stats = window.ctx.stats
        counts.append([made - freed for made, freed in (stats.texture, stats.buffer, stats.framebuffer)])
        assert drawing._resources.atlas.pages <= 10
        if number % 2:
            world.close()
    assert sketch.read(drawing.screenshot()).strip(". ")
    del world
    gc.collect()
    assert counts[-1] == counts[0]
    assert not any(reference() for reference in worlds)


def test_closing_a_renderer_frees_what_it_made(window, world):
    from stepladder import Renderer

    def alive():
        stats = window.ctx.stats
        return [made - freed for made, freed in (stats.texture, stats.buffer, stats.framebuffer, stats.program)]

    gc.collect()
    window.ctx.gc()
    before = alive()
    drawing = Renderer(window)
    world.set_resource(Ambient((0, 0, 0)))
    drawing.draw(world)
    assert alive() != before
    drawing.close()
    assert alive() == before


def test_the_canvas_draws_rectangles_lines_and_sprites_in_order(renderer, sketch):
    sketch.save("four", "rg bw")
    drawing = renderer((6, 4))
    canvas = drawing.begin()
    canvas.rect(0, 0, 6, 4, (0, 0, 255), outline=1)
    canvas.line(0, 0.5, 4, 0.5, (255, 255, 0))
    canvas.sprite("four", 2, 2, flip_x=True)
    canvas.rect(5, 3, 1, 1, (0, 0, 0, 128))
    assert sketch.read(drawing.screenshot(size=(6, 4))) == "bbbbb? bgr..b bwb..b yyyybb"


def test_arcades_own_calls_land_between_the_canvass_and_through_the_camera(renderer, world, sketch, window):
    import arcade

    world.spawn(Position(500, 500), Camera(zoom=2))
    drawing = renderer((8, 4))
    before = window.ctx.viewport, window.current_camera, window.ctx.active_framebuffer
    canvas = drawing.begin()
    canvas.world(world)
    canvas.rect(0, 0, 8, 1, (255, 0, 0))
    with canvas.direct():
        arcade.draw_lbwh_rectangle_filled(1, 0, 3, 2, (0, 255, 0))
    with canvas.direct(world):
        arcade.draw_lbwh_rectangle_filled(500, 500, 1, 1, (0, 0, 255))
    canvas.rect(3, 0, 1, 1, (255, 255, 255))
    assert sketch.read(drawing.screenshot(size=(8, 4))) == "....bb.. ....bb.. .ggg.... rggwrrrr"
    assert (window.ctx.viewport, window.current_camera, window.ctx.active_framebuffer) == before


def test_a_view_of_ones_own_draws_a_world_and_then_more_with_arcade(window, renderer, world, sketch):
    import arcade

    world.spawn(Position(16, 16), Shape(32, color=(255, 0, 0)))
    drawing = renderer()

    class Mine(arcade.View):
        def on_draw(self):
            drawing.draw(world)
            arcade.draw_lbwh_rectangle_filled(0, 0, 3, 3, (0, 255, 0))
            arcade.Text("pyglet binds its own program", 0, -50).draw()

    for _ in range(2):
        Mine(window).on_draw()
    picture = arcade.get_image(components=3)
    assert sketch.at(picture, 1, 1) == (0, 255, 0)
    assert sketch.at(picture, picture.width // 2, picture.height // 2) == (255, 0, 0)


def without_a_display(script):
    environment = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "ARCADE_HEADLESS")}
    start = "from stepladder.shell.render.context import *\n"
    return subprocess.run([sys.executable, "-c", start + script], env=environment, capture_output=True, text=True)


@linux_only
def test_a_picture_is_drawn_with_no_display(window):
    done = without_a_display(
        "hidden_window()\n"
        "from stepladder import Renderer\n"
        "renderer = Renderer(background=(1, 2, 3))\n"
        "renderer.begin()\n"
        "print(renderer.screenshot().getpixel((0, 0)))"
    )
    assert done.stdout.strip() == "(1, 2, 3)", done.stderr


@linux_only
def test_asking_for_a_window_with_no_display_suggests_headless():
    assert "try --headless" in without_a_display("load_arcade()").stderr


@pytest.mark.parametrize(
    ("display", "library", "package"),
    [("", "libEGL.so.1", "libegl1"), (":0", "libGL.so.1", "libgl1"), (":0", "libX11.so.6", "libx11-6")],
)
def test_a_missing_library_is_named_with_its_package(monkeypatch, display, library, package):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("ARCADE_HEADLESS", raising=False)
    monkeypatch.setattr(context, "_loads", lambda name: name != library)
    with pytest.raises(StepladderError, match=f"needs {library}, .* apt install {package}$"):
        context._prepare_linux(offscreen=True)
