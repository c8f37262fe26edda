import random
import shutil
from pathlib import Path

import pytest

from stepladder.content.model.level import TILE_MASK
from stepladder.content.readers.open_level import read_level
from stepladder.core.errors import StepladderError

SAMPLE = (Path(__file__).parents[1] / "samples" / "sketch" / "v1.toml").read_text(encoding="utf-8")
KINDS = {"#": "solid", "-": "one_way", "H": "ladder", "|": "rope", "/": "slope_up", "\\": "slope_down", "^": "hazard"}


@pytest.fixture
def build_map(build, tmp_path):
    for folder in ("tiles", "backdrops"):
        shutil.copytree(build.ASSETS / folder, tmp_path / folder)

    def build_map(text, force=()):
        (tmp_path / "cave.toml").write_text(text, encoding="utf-8")
        build.build_levels(force, tmp_path, tmp_path / "levels")
        return tmp_path / "levels" / "cave.tmx"

    return build_map


def classes_at(level, column, row):
    """The classes of all the tiles in a cell, counting rows from the top."""
    layers = [layer for layer in level.layers if hasattr(layer, "cells")]
    cells = [layer.at(column, layer.rows - 1 - row) for layer in layers]
    return [name for cell in cells if cell and (name := level.tiles[cell & TILE_MASK].class_name)]


@pytest.mark.parametrize("area", ["mine", "caverns", "ruins", "roots"])
def test_any_sketch_collides_exactly_as_it_is_drawn(build_map, area):
    rng = random.Random(area)
    rows = ["".join(rng.choices("#" * 12 + "." * 12 + "-H|/\\^~%:,", k=40)) for _ in range(30)]
    level = read_level(build_map(f"area = \"{area}\"\nmap = '''\n" + "\n".join(rows) + "\n'''"))
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            kind = {**KINDS, "~": "hazard"}.get(mark)
            assert classes_at(level, x, y) == ([kind] if kind else []), (x, y, mark)


def test_objects_keep_their_sizes_properties_references_and_paths(build_map):
    level = read_level(build_map(SAMPLE))
    objects = {each.class_name: each for each in level.objects()}
    assert level.properties["title"] == "Café <Adit> & Co"
    assert objects["Gate"].shape.bounds() == (176, 48, 192, 96)
    assert objects["Lift"].shape.bounds() == (112, 72, 160, 80)
    assert objects["Lift"].properties["speed"] == 40
    assert objects["Switch"].properties["sticky"] is True
    assert objects["Switch"].properties["target"].id == objects["Gate"].id
    assert objects["Lift"].properties["path"].id == objects[""].id
    assert list(objects[""].shape.points) == [(136, 76), (136, 92), (168, 92)]


def test_a_secret_room_is_covered_along_with_what_is_in_it(build_map):
    level = read_level(build_map(SAMPLE))
    (secret,) = [each for each in level.objects() if each.class_name == "Secret"]
    (cover,) = [layer for layer in level.layers if layer.name == "secret"]
    assert secret.shape.bounds() == (224, 16, 256, 48)
    assert all(cover.at(column, row) for column in (14, 15) for row in (1, 2))


@pytest.mark.parametrize(
    "edit", [lambda text: text.replace("Café", "Inn"), lambda text: text[: text.index("<!--")], lambda text: ""]
)
def test_an_edited_map_is_kept_until_it_is_forced(build_map, capsys, edit):
    path = build_map(SAMPLE)
    generated = path.read_text(encoding="utf-8")
    path.write_text(edit(generated), encoding="utf-8")
    assert build_map(SAMPLE).read_text(encoding="utf-8") == edit(generated)
    assert "--force cave" in capsys.readouterr().out
    assert build_map(SAMPLE, force=["cave"]).read_text(encoding="utf-8") == generated


def test_a_map_checked_out_with_windows_line_endings_still_follows_its_sketch(build_map):
    path = build_map(SAMPLE)
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_level(build_map(SAMPLE.replace("Café", "Inn"))).properties["title"].startswith("Inn")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("#.@.S", "#.@?S", r'cave.toml: map row 4, column 4: "\?" is not terrain'),
        ('"mine"', '"moon"', "area.*mine, caverns, ruins"),
        ('ref = "G"', 'ref = "Q"', 'legend.S.target: it refers to "Q"'),
        ('g = "Pickup"', 'g = { prop = "carts" }', 'did you mean "cart"'),
        ('"top"', '"up"', "legend.L.align"),
        ("version = 1", "version = 2", "version"),
        ("version = 1", 'landmark = { name = "orery", at = [0, 0] }', 'landmark.name.*did you mean "orrery"'),
        ("version = 1", 'landmark = { name = "orrery", at = [90, 0] }', "landmark.at: none of it can be seen"),
    ],
)
def test_a_mistake_in_a_sketch_is_named_with_its_place(build_map, old, new, message):
    with pytest.raises(StepladderError, match=message):
        build_map(SAMPLE.replace(old, new))


def test_a_landmark_adds_no_object_or_terrain_and_does_not_glow_through_rock(build_map):
    rows = ["#" * 20, *["#" + "." * 18 + "#"] * 3, "#.....######.......#", *["#" + "." * 18 + "#"] * 5, "#" * 20]
    text = "area = \"caverns\"\nmap = '''\n" + "\n".join(rows) + "\n'''"
    plain = read_level(build_map(text))
    level = read_level(build_map('landmark = { name = "rose_window", at = [4, 1] }\n' + text))
    layers = {layer.name: layer for layer in level.layers}
    assert layers["landmark"].at(8, 6) and layers["landmark glow"].at(8, 5) and not layers["landmark glow"].at(8, 6)
    assert all(classes_at(level, x, y) == classes_at(plain, x, y) for x in range(20) for y in range(11))
    objects, before = (
        [(each.id, each.class_name, each.shape) for layer in one.layers for each in getattr(layer, "objects", ())]
        for one in (level, plain)
    )
    assert objects == before != []


def test_the_committed_maps_are_up_to_date_with_their_sketches(build, tmp_path):
    committed = build.ASSETS / "levels"
    rebuilt = shutil.copytree(committed, tmp_path / "levels")
    build.build_levels(folder=rebuilt)
    for path in rebuilt.glob("*.tmx"):
        same = path.read_text(encoding="utf-8") == (committed / path.name).read_text(encoding="utf-8")
        assert same, f"{path.name} is stale: run python assets/source/build.py levels"


def test_an_object_keeps_its_id_when_others_are_added_and_no_id_is_given_out_twice(build_map):
    def gems(row):
        text = f'area = "mine"\nmap = """\n{row}\n#####\n"""\n[legend]\ng = "Gem"\n'
        return {
            int(each.shape.x // 16): each.id
            for each in read_level(build_map(text)).objects()
            if each.class_name == "Gem"
        }

    first, second, third = gems("..g.g"), gems("g.g.."), gems("g.g.g")
    assert first[2] == second[2] == third[2]
    assert len({first[2], first[4], second[0], third[4]}) == 4
