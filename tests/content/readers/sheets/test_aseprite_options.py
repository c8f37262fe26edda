"""However a sprite is exported, each clip shows its own tag's pictures, with their slices."""

import json
from itertools import product

import pytest
from PIL import Image

from stepladder import Assets

TAGS = {"idle": (0, 2), "hit2": (4, 4), "walk": (5, 10), "step": (6, 7), "fade": (11, 14)}
EMPTY = {0, 3, 7, 14}
SIZE = 6


def picture(number):
    image = Image.new("RGBA", (SIZE, SIZE))
    if number not in EMPTY:
        image.paste((number, 9, 9, 255), (number % 3, 1, 4, 5))
    return image


def export(folder, tags, *, ignore_empty, trim=False, padding=0, as_hash=False, name=None, version="1.3.7"):
    """Write a sheet as Aseprite does. `tags` are those to export, each on its own; None is the whole sprite."""
    sheet, entries = Image.new("RGBA", (256, 16)), []
    for tag in tags:
        first, last = TAGS[tag] if tag else (0, 14)
        for number in (each for each in range(first, last + 1) if not (ignore_empty and each in EMPTY)):
            left, top, right, bottom = (picture(number).getbbox() or (0, 0, 1, 1)) if trim else (0, 0, SIZE, SIZE)
            x, width, height = 12 * len(entries), right - left, bottom - top
            sheet.paste(picture(number).crop((left, top, right, bottom)), (x + padding, padding))
            default = "hero" + f" #{tag}" * bool(tag) + f" {number - first}" * (last > first) + ".aseprite"
            entry = {
                "filename": name(number, number - first) if name else default,
                "frame": {"x": x, "y": 0, "w": width + 2 * padding, "h": height + 2 * padding},
                "spriteSourceSize": {"x": left, "y": top, "w": width, "h": height},
                "sourceSize": {"w": SIZE, "h": SIZE},
                "duration": 100 + number,
            }
            entries.append(entry)
    keys = [{"frame": number, "bounds": {"x": number, "y": 0, "w": 1, "h": 1}} for number in range(15)]
    meta = {"app": "https://www.aseprite.org/", "version": version, "slices": [{"name": "hand", "keys": keys}]}
    meta["frameTags"] = [{"name": tag, "from": first, "to": last} for tag, (first, last) in TAGS.items()]
    frames = {entry["filename"]: entry for entry in entries} if as_hash else entries
    (folder / "hero.json").write_text(json.dumps({"frames": frames, "meta": meta}))
    sheet.save(folder / "hero.png")


def assert_shows(folder, tags, ignore_empty):
    assets = Assets(folder)
    sheet = assets.sheet("hero")
    assert sheet.clips.keys() == set(tags)
    for tag in tags:
        wanted = [each for each in range(TAGS[tag][0], TAGS[tag][1] + 1) if not (ignore_empty and each in EMPTY)]
        clip = sheet.clips[tag]
        assert [assets.frame("hero", each) for each in clip.frames] == list(map(picture, wanted))
        assert [sheet.slices["hand"].at(each).left for each in clip.frames] == wanted
        assert [round(seconds * 1000) - 100 for seconds in clip.durations] == wanted


@pytest.mark.parametrize(
    ("exported", "clips"),
    [
        ([None], TAGS),
        (TAGS, TAGS),
        (["walk"], ["walk", "step"]),
        *(([tag], [tag]) for tag in ("idle", "hit2", "step", "fade")),
    ],
)
def test_any_mix_of_options_gives_the_same_clips(tmp_path, exported, clips):
    for ignore_empty, trim, padding, as_hash in product((False, True), (False, True), (0, 2), (False, True)):
        export(tmp_path, exported, ignore_empty=ignore_empty, trim=trim, padding=padding, as_hash=as_hash)
        assert_shows(tmp_path, clips, ignore_empty)


@pytest.mark.parametrize("tag", ["walk", "fade", "step", "idle"])
def test_one_tag_under_names_that_lack_it_is_known_by_its_length(tmp_path, tag):
    export(tmp_path, [tag], ignore_empty=False, name=lambda _, number: f"hero {number}.aseprite")
    assert_shows(tmp_path, [tag], False)


@pytest.mark.parametrize(
    ("name", "ignore_empty"),
    [
        (lambda number, _: f"{number}", True),
        (lambda number, _: f"hero_{number + 1:03}.png", False),
        (lambda number, _: f"{[t for t in TAGS if TAGS[t][0] <= number][-1]}:{number}", True),
        (lambda *_: "hero", False),
    ],
)
def test_other_formats_of_name_work_too(tmp_path, name, ignore_empty):
    export(tmp_path, [None], ignore_empty=ignore_empty, name=name)
    assert_shows(tmp_path, TAGS, ignore_empty)


def test_tags_that_an_older_version_renumbered_count_the_sheets_frames(tmp_path):
    export(tmp_path, [None], ignore_empty=True, version="1.2.25-x64")
    data = json.loads((tmp_path / "hero.json").read_text())
    data["meta"]["frameTags"] = [{"name": "walk", "from": 3, "to": 7}]
    (tmp_path / "hero.json").write_text(json.dumps(data))
    assert_shows(tmp_path, ["walk"], True)


def test_a_hash_whose_keys_were_sorted_keeps_its_order(tmp_path):
    export(tmp_path, [None], ignore_empty=False, as_hash=True)
    (tmp_path / "hero.json").write_text(json.dumps(json.loads((tmp_path / "hero.json").read_text()), sort_keys=True))
    assert_shows(tmp_path, TAGS, False)
