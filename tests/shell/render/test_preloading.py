from itertools import count

import pytest
from cut_levels import tiled_world

import stepladder as sl
from stepladder.content.building.level_template import LevelTemplate
from stepladder.shell.render.level_layers import LevelLayers

ROWS = ["................................", ".@..............................", "################################"]
THERE_AND_BACK = [["right"]] * 230 + [["left"]] * 150


@pytest.fixture(autouse=True)
def quick_machine(monkeypatch):
    """Each frame has time for a hundred steps."""
    monkeypatch.setattr("stepladder.scenes.preloading.perf_counter", count(step=1e-5).__next__)


def play(game, each_frame):
    with sl.Stage(game) as stage:
        stage.replace(scene := sl.PlayScene(seed=1, script=THERE_AND_BACK), everything=True)
        for _ in THERE_AND_BACK:
            stage.update(1 / 60)
            each_frame(stage, scene)
        return scene.playthrough.checksum(), len(scene.playthrough.visited_levels)


def mine(folder, **options):
    return sl.Game("Mine", levels=[str(tiled_world(folder / "mine.world", ROWS, [8, 16, 24]))], **options)


def test_preloading_changes_neither_the_run_nor_how_often_a_setup_is_called(tmp_path, renderer):
    drawn, calls, results = renderer(), [], []
    for each_frame in (lambda stage, _: stage.draw(drawn.begin()), lambda *_: None):
        game = mine(tmp_path, setup=lambda world: calls.append(world.random.random()))
        results.append((*play(game, each_frame), calls[:]))
        assert not game.content.placed_ahead
        calls.clear()
    assert results[0] == results[1] and results[0][1] >= 3


def test_the_frame_that_enters_a_room_loads_places_and_lays_out_nothing(tmp_path, renderer, monkeypatch):
    drawn, work, rooms, entries = renderer(), [], [], []
    for kind, name in ((LevelTemplate, "prepare"), (LevelTemplate, "fill"), (LevelLayers, "__init__")):
        real = getattr(kind, name)
        monkeypatch.setattr(kind, name, lambda *given, real=real: work.append(real) or real(*given))

    def draw(stage, scene):
        stage.draw(drawn.begin())
        rooms.append(scene.playthrough.level)
        if rooms[-2:][0] != rooms[-1]:
            entries.append(work[:])
        work.clear()

    play(mine(tmp_path, setup=lambda world: None), draw)
    assert len(entries) >= 4 and not any(entries)


def test_a_room_looks_the_same_whether_or_not_it_was_preloaded(tmp_path, renderer):
    drawn, rooms = renderer((128, 48)), []

    def compare(stage, scene):
        stage.draw(drawn.begin())
        rooms.append(scene.playthrough.level)
        if rooms[-2:][0] != rooms[-1]:
            pictures = []
            for each in (drawn, renderer((128, 48))):
                each.begin().world(scene.world)
                pictures.append(each.screenshot(size=(128, 48)).tobytes())
            assert pictures[0] == pictures[1]

    assert play(mine(tmp_path), compare)[1] >= 3


def test_a_damaged_room_ahead_troubles_nobody_who_does_not_go_there(tmp_path, renderer):
    drawn, game, third = renderer(), mine(tmp_path, strict=True), tmp_path / "R2_0.tmx"
    third.write_text(third.read_text().replace("</objectgroup>", '<object id="9" type="Yeti"/></objectgroup>'))
    with sl.Stage(game) as stage:
        stage.play()
        for _ in range(40):
            stage.update(1 / 60)
            stage.draw(drawn.begin())
    with pytest.raises(sl.ContentError, match="Yeti"):
        game.load(f"{game.levels[0]}#R2_0")
