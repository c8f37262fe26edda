"""Writes a game that uses everything which the browser has to do in another way than the desktop."""

import base64
import io
import shutil
import struct

import aseprite_writer as ase
import zstandard
from bitmap_font_writer import write_font
from PIL import Image

from stepladder.content.files.paths import locate

TITLE = """Show & </title><script>window.injected = "yes"</script>"""

SCRIPT = f'''
from dataclasses import dataclass

from sortedcontainers import SortedList

import stepladder as sl
from stepladder import Game, PlaySound, Scene, System, run


@dataclass
class Note:
    text: str = ""


class Fuse(System):
    def process(self, tick):
        if tick.actions.held("explode"):
            raise ValueError("<b>boom</b>")


class Gallery(Scene):
    """Shows every kind of picture and font, and keeps what is typed."""

    def on_enter(self):
        self.file = self.stage.save_file("note", Note)
        self.text, self.presses, self.library = self.file.load().text, [], SortedList([2, 1])

    def on_text(self, text):
        self.text += text

    def on_press(self, name):
        self.presses.append(name)
        if name == "enter":
            self.file.save(Note(self.text))
            self.stage.audio.play(PlaySound(":resources:sounds/coin1.wav"))

    def draw(self, canvas):
        canvas.sprite("layers", 20, 160, scale=8, frame=1)
        canvas.sprite("blink", 60, 160, frame=1)
        canvas.sprite("photo", 100, 160, angle=90)
        canvas.sprite(":resources:images/items/star.png", 260, 120)
        canvas.panel("photo", 130, 140, 60, 30)
        canvas.text("AVAST, Zoë! Привет", 4, 110, font="sans.ttf:14", outline=(200, 0, 0))
        canvas.text("Built in, outlined", 4, 90, outline=(0, 0, 200))
        canvas.text("AB", 4, 60, font="tiny.fnt", scale=3)
        canvas.text(self.text, 4, 20)


class Table(sl.PlayScene):
    """Shaders, shapes that are not boxes, and a card to drag."""

    def on_level_start(self):
        world, Position, triangle = self.world, sl.Position, [(0, 0), (20, 3), (5, 15)]
        swap = dict(old_colors=["#54a4f4", "#f8faff"], new_colors=["red", "green"])
        world.spawn(Position(0, 70), sl.Sprite("stock/hero", scale_x=2), sl.Shader("stock/palette_swap", swap))
        world.spawn(Position(30, 70), sl.Sprite("stock/pickup"), sl.Shader("stock/outline", dict(color="red")))
        world.spawn(Position(60, 70), sl.Shape(kind="polygon", points=triangle, angle=20))
        world.spawn(Position(90, 70), sl.Line(triangle), sl.Text("Tilt", angle=30, opacity=0.5))
        world.spawn(sl.ScreenShader("bands", dict(count=3, on=True), under_hud=True))
        world.spawn(sl.ScreenShader("stock/crt", resolution="window"))
        self.card = world.spawn(Position(120, 70), sl.Collider(30, 30), sl.Shape(), sl.Pickable(), sl.Draggable())


GAME = Game(
    {TITLE!r},
    assets="assets",
    levels=["cave.tmx"],
    resolution=(320, 180),
    systems=[Fuse()],
    bindings={{"explode": ["e"]}},
)

if __name__ == "__main__":
    run(GAME, title_scene=Gallery)
    raise AssertionError("this must not run while the game does")
'''

_BANDS = """uniform int count;
uniform bool on;
vec4 fragment(vec2 uv) { return on && int(gl_FragCoord.y) % count == 0 ? image(uv).bgra : image(uv); }"""

_MAP = """<map version="1.10" orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="rock" tilewidth="16" tileheight="16" tilecount="1" columns="1">
<image format="png" trans="ff00ff" width="16" height="16"><data encoding="base64">{image}</data></image></tileset>
<layer id="1" name="Ground" width="8" height="4"><data encoding="base64" compression="zstd">{cells}</data></layer>
<objectgroup id="2" name="Things">
<object id="1" name="start" type="Player" x="40" y="24"><point/></object></objectgroup>
</map>"""


def write_showcase(folder):
    assets = folder / "assets"
    assets.mkdir(parents=True)
    (assets / "bands.glsl").write_text(_BANDS)
    (assets / "broken.glsl").write_text("vec4 fragment(vec2 uv) {\n    return image(uv * 2);\n}")
    half_tile, png = Image.new("RGB", (16, 16), "#ff00ff"), io.BytesIO()
    half_tile.paste("#806040", (0, 7, 16, 16))  # the colour key leaves a slab, whose height decides the collision
    half_tile.save(png, "PNG")
    cells = zstandard.compress(struct.pack("<32I", *[0] * 24, *[1] * 8))
    encoded = {name: base64.b64encode(data).decode() for name, data in (("image", png.getvalue()), ("cells", cells))}
    (assets / "cave.tmx").write_text(_MAP.format(**encoded))
    red, blue = (255, 0, 0, 255), (0, 0, 255, 128)
    first = [ase.layer(), ase.layer(), ase.cel(0, red)]
    (assets / "layers.aseprite").write_bytes(ase.sprite(first, [ase.cel(0, red), ase.cel(1, blue)]))
    frames = [Image.new("RGB", (12, 12), color) for color in ("gold", "teal")]
    frames[0].save(assets / "blink.gif", save_all=True, append_images=frames[1:], duration=[70, 230], loop=0)
    Image.linear_gradient("L").resize((24, 18)).save(assets / "photo.jpg")
    (assets / "unused.png").write_bytes(b"damaged")
    shutil.copy(locate(":resources:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"), assets / "sans.ttf")
    write_font(assets)
    (folder / "showcase.py").write_text(SCRIPT, encoding="utf-8")
    return folder / "showcase.py"
