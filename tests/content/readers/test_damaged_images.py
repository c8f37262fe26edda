"""Whatever is cut off or changed in an image, an atlas or a font, it loads or gives a ContentError."""

import random

import aseprite_writer as ase
import pytest
from bitmap_font_writer import write_font
from PIL import Image

from stepladder import Assets, ContentError

RED = (255, 0, 0, 255)
TEXTS = {
    "s.xml": '<TextureAtlas imagePath="page.png"><SubTexture name="a1" x="1" y="0" width="2" height="3" '
    'frameX="-1" frameWidth="5" rotated="true" pivotX="1"/><sprite n="b" x="0" y="0" w="1" h="1"/></TextureAtlas>',
    "s.atlas": "page.png\nsize:4,4\na\nbounds:0,0,2,3\noffsets:1,1,4,4\nrotate:90\nindex:1\nsplit:1,1,1,1\n"
    "\npage.png\nb\n xy: 1, 1\n size: 2, 2\n orig: 2, 2\n",
}


def write(folder, name):
    pages = [Image.new("RGBA", (4, 4), color) for color in ("red", "green", "blue")]
    pages[0].save(folder / "page.png")
    path = folder / name
    if name in TEXTS:
        path.write_text(TEXTS[name])
    elif name == "s.aseprite":
        first = [ase.palette(RED, RED), ase.tileset((1, 1), [0], [1]), ase.layer(group=True, blend=12)]
        first += [ase.layer(depth=1, tileset=0), ase.layer(blend=6), ase.tilemap_cel(1, 1, 0), ase.cel(2, 1, 1)]
        first += [ase.tag("go", 0, 1), ase.slice_of("a", {0: (0, 0, 2, 2)}, center=(0, 0, 1, 1), pivot=(1, 1))]
        path.write_bytes(ase.sprite(first, [ase.linked_cel(2, 0)], size=(2, 2), depth=8, flags=3))
    elif path.suffix:
        path.parent.mkdir(exist_ok=True)
        pages[0].save(path, save_all=True, append_images=pages[1:], duration=50)
    else:
        return write_font(folder, name)
    return path


def load(assets, path):
    if path.suffix == ".fnt":
        return assets.bitmap_font(path.name)
    name = "folder" if path.parent.name == "folder" else path.name
    sheet = assets.sheet(name)
    frames = [assets.frame(name, index) for index in range(len(sheet.frames))]
    return frames + [assets.sheet(f"{name}#{part}") for part in sheet.slices]


@pytest.mark.filterwarnings("ignore:Invalid APNG")
@pytest.mark.parametrize("name", [*TEXTS, "s.aseprite", "s.gif", "s.png", "folder/0.png", "text", "xml", "binary"])
def test_a_damaged_file_loads_or_is_named_in_a_content_error(tmp_path, name):
    path, chance, refused = write(tmp_path, name), random.Random(name), 0
    whole = path.read_bytes()
    assert load(Assets(tmp_path), path)
    for attempt in range(30 if name == "s.gif" else 120):
        data = bytearray(whole)
        if attempt % 3:
            for _ in range(chance.randint(1, 3)):
                data[chance.randrange(len(data))] = chance.choice(b"\0\1\2\3\n 19-,:")
        else:
            del data[chance.randrange(len(data)) :]
        path.write_bytes(data)
        try:
            load(Assets(tmp_path), path)
        except ContentError as error:
            refused += 1
            assert str(tmp_path) in str(error)
    assert refused > 5
