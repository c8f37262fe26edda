import json
from dataclasses import make_dataclass

import aseprite_writer as ase
import pytest
from PIL import Image

from stepladder import (
    Animation,
    Assets,
    Collider,
    Game,
    Pivot,
    Position,
    SliceEntered,
    SliceTrigger,
    Sprite,
    StepladderError,
    slice_box,
)
from stepladder.analysis.checks.game import level_errors


@pytest.fixture
def game(tmp_path):
    """A knight of 16 by 16 pixels and four frames. Its feet are at (4, 16), and its sword is out in frames 1 and 2."""
    feet = ase.slice_of("feet", {0: (2, 12, 4, 4), 3: (4, 12, 4, 4)}, pivot=(2, 4))
    sword = ase.slice_of("sword", {1: (8, 4, 8, 2), 3: (0, 0, 0, 0)})
    (tmp_path / "knight.aseprite").write_bytes(ase.sprite([sword, feet], [], [], [], size=(16, 16)))
    (tmp_path / "room.txt").write_text("@\n#\n")
    return Game("Duel", assets=tmp_path, levels=["room.txt"])


@pytest.fixture
def world(game):
    with game.load("room.txt") as made:
        yield made


def test_a_pivot_sets_the_anchor_frame_by_frame(world):
    sprite = world.get(world.spawn(Position(), Sprite("knight"), Animation(), Pivot()), Sprite)
    world.step()
    assert (sprite.anchor_x, sprite.anchor_y) == (0.25, 0)
    world.step(18)
    assert (sprite.frame, sprite.anchor_x) == (3, 0.375)


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ({}, (104, 203, 8, 2)),
        ({"flip_x": True, "offset_y": 1}, (96, 204, 8, 2)),
        ({"scale_x": 2, "anchor_x": 0, "anchor_y": 0}, (124, 211, 16, 2)),
        ({"angle": 90}, (103, 196, 2, 8)),
        ({"frame": 0}, None),
        ({"frame": 3}, None),
    ],
)
def test_a_slices_box_is_where_it_is_drawn(world, options, box):
    knight = world.spawn(Position(100, 200), Sprite("knight", **{"frame": 2, **options}))
    assert slice_box(world, knight, "sword") == box


def test_a_hitbox_hits_once_a_swing_and_only_on_its_layers(world):
    knight = world.spawn(Position(100, 200), Sprite("knight"), Animation(), SliceTrigger("sword", mask=["enemy"]))
    bat = world.spawn(Position(107, 203), Collider(2, 2, "enemy"))
    world.spawn(Position(107, 203), Collider(2, 2))
    hits = []
    for tick in range(48):
        world.step()
        hits += [(tick, event) for event in world.events(SliceEntered)]
    assert hits == [(tick, SliceEntered(knight, bat, "sword")) for tick in (6, 30)]


def test_a_wrong_name_is_explained_in_play_and_by_check(game, world, tmp_path):
    with pytest.raises(StepladderError, match='no slice "swrod"; did you mean "sword"'):
        slice_box(world, world.spawn(Position(), Sprite("knight")), "swrod")
    prefab = '[Knight]\nSprite = { image = "knight" }\nPivot = {}\nSliceTrigger = { slice = "swrod" }'
    (tmp_path / "prefabs.toml").write_text(prefab)
    (problem,) = level_errors(game.reloaded(), None)
    assert 'Knight: the sheet "knight" has no slice "swrod"' in problem


def test_a_games_own_pivot_keeps_its_name(tmp_path, game):
    own = make_dataclass("Pivot", [("turns", int, 0)])
    (tmp_path / "prefabs.toml").write_text("[Door]\nPivot = { turns = 2 }")
    assert level_errors(Game("Duel", assets=tmp_path, levels=["room.txt"], components=[own]), None) == []
    assert level_errors(Game("Duel", assets=tmp_path, levels=["room.txt"], prefabs={"Gate": [own()]}), None) == []


def test_the_json_export_has_the_same_slices(tmp_path):
    Image.new("RGBA", (8, 8)).save(tmp_path / "s.png")
    key = {"frame": 0, "bounds": {"x": 1, "y": 2, "w": 3, "h": 4}, "pivot": {"x": 1, "y": 1}}
    frames = [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]
    (tmp_path / "s.json").write_text(json.dumps({"frames": frames, "meta": {"slices": [{"name": "a", "keys": [key]}]}}))
    found = Assets(tmp_path).sheet("s").slices["a"].at(0)
    assert (found.left, found.top, found.pivot) == (1, 2, (1, 1))
    assert Assets(tmp_path).image("s#a").size == (3, 4)
