import json

import pytest
from cut_levels import properties_xml, tiled_map, tiled_world

from stepladder import ContentError, Game, Player, Playthrough, Position, Replay, ReplayMismatch, TopDown
from stepladder.analysis.checks.game import check_game
from stepladder.content.readers.open_level import level_names, read_level
from stepladder.scenes.debug.carry_over import restart_in_place

ROWS = ["........", "@.......", "########"]
PATTERN = {"regexp": r"m_(-?\d+)_(?<y>\d+)\.tmx", "multiplierX": 64, "multiplierY": 48, "offsetX": 16}


def write_world(folder, **content):
    (folder / "land.world").write_text(json.dumps({"type": "world", **content}))
    return folder / "land.world"


def walk(run, ticks=45):
    for _ in range(ticks):
        run.step(["right"])
    return run


def test_patterns_place_the_maps_whose_names_match(tmp_path):
    for name in ("m_0_0.tmx", "m_-1_0.tmx", "m_0_1.tmx", "m_5_5.tmx", "m_0_0.tmx.bak", "other.tmx"):
        tiled_map(tmp_path / name, ["....", "....", "####"])
    path = write_world(tmp_path, patterns=[PATTERN])
    assert level_names(path) == ["m_-1_0", "m_0_0", "m_0_1", "m_5_5"]
    level = read_level(path)
    assert level.world_position == (-48, -48)
    assert [(each.name, each.side, each.x, each.y) for each in level.neighbours] == [
        ("m_0_0", "east", 64, 0),
        ("m_0_1", "southeast", 64, -48),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"maps": []}, "the world has no maps"),
        ({"maps": [{"fileName": "gone.tmx"}]}, r'maps\[0\]: there is no map "gone.tmx"'),
        ({"maps": [{"fileName": "land.world"}]}, "is not a Tiled map"),
        ({"maps": [{"fileName": "a.tmx"}, {"fileName": "./a.tmx"}]}, "in the world twice"),
        ({"maps": [{"fileName": "a.tmx", "x": "left"}]}, '"x"'),
        ({"patterns": [{"regexp": "("}]}, "not a regular expression"),
        ({"patterns": [{"regexp": r"(\d)"}]}, "needs two groups"),
    ],
)
def test_a_wrong_world_names_the_place_and_the_cause(tmp_path, content, message):
    with pytest.raises(ContentError, match=f"land.world.*{message}"):
        read_level(write_world(tmp_path, **content))


def test_a_replay_crosses_a_world_and_names_the_map_that_has_changed(tmp_path):
    game = Game("Test")
    run = walk(Playthrough(game, tiled_world(tmp_path / "land.world", ROWS, [4])))
    assert run.level.endswith("land.world#R1_0")
    Replay.of(run).save(tmp_path / "run.replay")
    replay = Replay.load(tmp_path / "run.replay")
    replay.verify(game)
    assert set(replay.recording.header.content) == {"land.world", "R0_0.tmx", "R1_0.tmx"}
    tiled_map(tmp_path / "R1_0.tmx", ["#...", "#...", "####"])
    with pytest.raises(ReplayMismatch, match=r"changed since it was recorded: R1_0\.tmx\."):
        replay.verify(game.reloaded())


def test_a_hot_reload_sees_a_change_to_the_next_map(tmp_path):
    run = Playthrough(Game("Test"), tiled_world(tmp_path / "land.world", ROWS, [4]))
    assert {"land.world", "R1_0.tmx"} <= {file.name for file in run.game.files()}
    tiled_map(tmp_path / "R1_0.tmx", ["D...", "D...", "####"])
    run = walk(restart_in_place(run, run.game.reloaded()))
    assert run.world.query(Player, Position)[0][1][1].x == 58


def test_an_exit_leads_from_a_house_to_a_map_of_the_world(tmp_path):
    (tmp_path / "levels").mkdir()
    tiled_world(tmp_path / "levels" / "land.world", ROWS, [4])
    way_out = (
        f'<object id="9" type="Exit" x="32" y="0" width="16" height="16">{properties_xml({"to": "R1_0"})}</object>'
    )
    tiled_map(tmp_path / "levels" / "house.tmx", ["@..", "###"], way_out)
    assert walk(Playthrough(Game("Test", assets=tmp_path, levels=["house", "land"])), 20).level == "land#R1_0"
    unlisted = Game("Test", assets=tmp_path)
    assert any(
        'set levels = ["land.world"]' in each for each in check_game(unlisted, None, lambda _: unlisted).warnings
    )


def test_the_hero_changes_on_walking_into_a_map_of_another_mode(tmp_path):
    path = tiled_world(tmp_path / "land.world", ROWS, [4])
    tiled_map(tmp_path / "R1_0.tmx", ["....", "....", "####"], properties={"mode": "topdown"})
    run = walk(Playthrough(Game("Test"), path))
    assert (run.level[-4:], len(run.world.query(Player, TopDown))) == ("R1_0", 1)
