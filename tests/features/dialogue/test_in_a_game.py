"""A game's dialogue in check, hot reload, replays and the solver."""

import runpy
from pathlib import Path

import pytest
from yarn import PREFABS, talking_game

import stepladder as sl
from stepladder.analysis.checks.game import check_game, level_errors
from stepladder.dialogue import Dialogue, DialogueCommand, DialogueMemory
from stepladder.runtime.replay.content_hashes import changed_files, content_hashes


def without_folder(message):
    path, colon, rest = message.partition(": ")
    return Path(path).name + colon + rest


def checked(game):
    report = check_game(game, None, lambda _: game)
    return [[without_folder(each) for each in found] for found in (report.problems, report.warnings)]


def test_check_reports_missing_nodes_and_unknown_functions_by_file_and_line(tmp_path):
    game = talking_game(tmp_path, "<<jump Ambsh>>\n{gem()}\n[b]Hi #portrait:ada", dialogue_functions={"gems": int})
    problems, warnings = checked(game)
    assert problems == [
        'story.yarn: line 3: unknown node "Ambsh"; did you mean "Ambush"?',
        'story.yarn: line 4: unknown function "gem"; did you mean "gems"?',
    ]
    assert [warning.startswith("story.yarn: line 5: ") for warning in warnings] == [True, True]


def test_check_reports_a_syntax_error_once(tmp_path):
    assert checked(talking_game(tmp_path, "<<if true>>"))[0] == ["story.yarn: line 3: this <<if>> has no <<endif>>"]


def test_check_reports_a_talker_whose_node_or_script_is_missing(tmp_path):
    game = talking_game(tmp_path, "Hi.", prefabs=PREFABS.replace('"Start"', '"Strat"'))
    assert checked(game)[0] == ['prefabs.toml: Miner: Talker: unknown node "Strat"; did you mean "Start"?']
    (tmp_path / "dialogue" / "story.yarn").unlink()
    assert "a Talker needs a script" in checked(game.reloaded())[0][0]


def test_a_replays_hashes_and_a_build_include_the_script(tmp_path):
    game = talking_game(tmp_path, "Hi.")
    before = content_hashes(game, game.levels)
    assert changed_files(before, content_hashes(talking_game(tmp_path, "Ho."), game.levels)) == "dialogue/story.yarn"
    game.load()
    assert tmp_path / "dialogue" / "story.yarn" in game.files()


def test_saving_a_script_reloads_it_and_a_broken_one_is_refused(tmp_path):
    from stepladder.scenes.debug.hot_reload import HotReload  # here, since a page has no debugger

    with sl.Stage(talking_game(tmp_path, "<<set $n += 1>>\nOld."), play := sl.PlayScene()) as stage:
        reload = HotReload(stage, level_errors)

        def words_after_polling():
            for _ in range(3):
                reload.update(0.2, play)
            play.playthrough.step([])
            return play.dialogue_box._shown(play)[0].text

        play.playthrough.step(["interact"])
        assert words_after_polling() == "Old."
        talking_game(tmp_path, "Newer, {$n}.\n<<set $n += 1>>")
        assert words_after_polling() == "Newer, 1."
        talking_game(tmp_path, "<<jump More>>")
        assert words_after_polling() == "Newer, 1."
        assert 'unknown node "More"' in reload.error
        (tmp_path / "dialogue" / "more.yarn").write_text("title: More\n---\nMore.\n===")
        assert words_after_polling() == "More."


GUARDED = """
    ..........######
    ..........D.....
    M...@...G.D...E.
    ################
"""
GUARD = """
    Guard: Halt!
    -> Please?
        <<stop>>
    -> Bribe <<if false>>
    -> Move aside.
        <<jump Guard>>
    -> Herring. <<if visited("Start")>>
        <<wait 1>>
        <<open>>
"""


class Gate(sl.System):
    def process(self, tick):
        for _ in tick.events(DialogueCommand):
            for bar, _ in tick.world.query(sl.Solid, sl.Shape):
                tick.world.despawn(bar)


@pytest.mark.parametrize("guard", [GUARD, "<<set $asked += 1>>\nNo.\n<<if $asked == 3>>\n<<open>>\n<<endif>>"])
def test_the_solver_talks_its_way_past_a_guard(tmp_path, guard):
    prefabs = PREFABS + '[Guard]\nTalker = { node = "Guard" }\n[Door]\nSolid = {}\nShape = {}\nCollider = {}'
    legend = {"M": "Miner", "G": "Guard", "D": "Door"}
    game = talking_game(
        tmp_path,
        "Say herring.",
        nodes={"Guard": guard},
        prefabs=prefabs,
        levels=[GUARDED],
        legend=legend,
        systems=[Gate()],
    )
    report = sl.solve(game)
    assert report.replay is not None
    run = sl.Playthrough(game)
    for frame in report.replay.inputs():
        run.step(frame)
    assert run.completed
    assert run.world.resource(DialogueMemory).visits["Guard"] >= 1


def test_the_example_passes_check_and_its_gate_opens_for_the_password():
    game = runpy.run_path(str(Path(__file__).parents[3] / "examples" / "dialogue.py"))["game"]
    assert checked(game) == [[], []]
    world = game.load()
    world.resource(DialogueMemory).variables["$knows_password"] = True
    world.resource(Dialogue).start("Guard")
    for action in ("left", "down", "interact", "interact"):
        world.step(actions=[action])
        world.step(actions=[])
    assert world.resource(Dialogue).pauses == 1
    world.step(70)
    assert (world.query(sl.Solid, sl.Shape), world.resource(Dialogue).pauses) == ([], 0)
