import shutil
import tomllib

import pytest

from stepladder import ContentError


def test_the_storys_maps_world_and_map_pictures_are_up_to_date(build, tmp_path):
    committed = build.ASSETS / "story"
    rebuilt = shutil.copytree(committed, tmp_path / "story")
    build.build_story(folder=rebuilt)
    for path in (each for each in rebuilt.rglob("*") if each.is_file()):
        same = path.read_bytes() == (committed / path.relative_to(rebuilt)).read_bytes()
        assert same, f"{path.name} is stale: run python assets/source/build.py story"


def test_every_room_has_a_landmark_of_its_own(build):
    sketches = [tomllib.loads(path.read_text("utf-8")) for path in build.STORY_SKETCHES.glob("[0-9]*.toml")]
    assert sorted(sketch["landmark"]["name"] for sketch in sketches) == sorted(build.LANDMARKS)


def test_rooms_that_overlap_are_refused(build, tmp_path, monkeypatch):
    for name, at in (("a", 0), ("b", 2)):
        (tmp_path / f"{name}.toml").write_text(f'area = "mine"\nat = [{at}, 0]\nmap = "###"')
    monkeypatch.setattr(build, "STORY_SKETCHES", tmp_path)
    with pytest.raises(ContentError, match=r"b\.toml.*overlaps a\.toml"):
        build.build_story(folder=tmp_path)
