import pytest
from PIL import Image

from stepladder import Assets, World


@pytest.fixture
def renderer(window, tmp_path):
    """Makes renderers, 32 by 32 on black unless told otherwise, whose assets are in tmp_path."""
    from stepladder import Renderer

    made = []

    def make(resolution=(32, 32), **options):
        options = {"background": (0, 0, 0), "assets": Assets(tmp_path), **options}
        made.append(Renderer(window, resolution=resolution, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def shoot(renderer):
    """Draws a frame of a world and returns it. Given no renderer, it keeps using one of its own."""
    own = []

    def take(world, using=None, *, alpha=1.0, size=None, seconds=0.0, extras=()):
        if using is None:
            own[:] = own or [renderer()]
            using = own[0]
        canvas = using.begin(seconds)
        canvas.world(world, alpha, extras=extras)
        return using.screenshot(size=size or (canvas.width, canvas.height))

    return take


@pytest.fixture
def world():
    with World() as made:
        yield made


class Sketch:
    """Pictures as rows of letters, top first: red, green, blue, white, yellow, and a dot for none."""

    COLORS = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255), "w": (255, 255, 255), "y": (255, 255, 0)}  # noqa: RUF012

    def __init__(self, folder):
        self.folder = folder

    def save(self, name, rows, scale=1):
        rows = rows.split()
        image = Image.new("RGBA", (len(rows[0]), len(rows)))
        image.putdata([(*self.COLORS[each], 255) if each != "." else (0, 0, 0, 0) for row in rows for each in row])
        image.resize((image.width * scale, image.height * scale), Image.NEAREST).save(self.folder / f"{name}.png")

    def read(self, image, *, cropped=True):
        """What is drawn, without the black around it. Any other colour is a question mark."""
        image = image.convert("RGB")
        image = image.crop(image.getbbox() or (0, 0, 0, 0)) if cropped else image
        letters = {(0, 0, 0): ".", **{color: letter for letter, color in self.COLORS.items()}}
        return " ".join(
            "".join(letters.get(image.getpixel((x, y)), "?") for x in range(image.width)) for y in range(image.height)
        )

    @staticmethod
    def box(image):
        """Left, bottom, right and top of what is drawn, with y up."""
        left, top, right, bottom = image.getbbox()
        return left, image.height - bottom, right, image.height - top

    @staticmethod
    def at(image, x, y):
        return image.getpixel((x, image.height - 1 - y))


@pytest.fixture
def sketch(tmp_path):
    return Sketch(tmp_path)
