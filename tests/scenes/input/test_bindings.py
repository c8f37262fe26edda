import shutil
from pathlib import Path

import pytest

from stepladder.core.errors import StepladderError
from stepladder.scenes.input.bindings import Bindings


def test_a_games_keys_replace_the_default_keys_and_leave_the_pad_alone():
    bindings = Bindings({"jump": ["X", "Return"], "dash": ["shift", "pad:rt"], "up": []})
    assert bindings.inputs("jump") == ("x", "enter", "pad:a")
    assert bindings.inputs("dash") == ("lshift", "pad:rt")
    assert "up" not in bindings.actions


@pytest.mark.parametrize(
    ("name", "message"), [("spcae", 'bindings.jump: .*did you mean "space"'), ("esc", "opens the pause menu")]
)
def test_a_key_that_cannot_be_bound_is_explained(name, message):
    with pytest.raises(StepladderError, match=message):
        Bindings({"jump": [name]})


def test_a_misspelt_action_gets_a_suggestion(open_stage):
    with pytest.raises(StepladderError, match='did you mean "jump"'):
        open_stage().label("jmup")


def test_rebinding_takes_a_key_from_another_action():
    bindings = Bindings()
    bindings.rebind("jump", "w")
    assert bindings.inputs("jump") == ("w", "pad:a")
    assert bindings.inputs("up", "keyboard") == ("up",)


def test_an_action_that_loses_its_only_key_gets_the_freed_one():
    bindings = Bindings({"jump": ["c"], "dash": ["x"]})
    bindings.rebind("jump", "x")
    assert bindings.inputs("dash") == ("c",)


def test_a_swap_never_hands_over_a_key_that_a_third_action_has():
    bindings = Bindings({"jump": ["c"], "throw": ["x"], "talk": ["x"]})
    assert bindings.rebind("talk", "c") == ("jump",)
    assert bindings.actions_of("x", 0) == ["throw"]


@pytest.mark.parametrize(
    ("throw", "saved", "jump_gets", "throw_gets"),
    [
        ("c e", {"jump": ["c"]}, "c", "e"),
        ("c", {"jump": ["c"]}, "c", "space z"),
        ("c", {"jump": ["space", "z", "c"]}, "space z", "c"),
        ("c e", {"throw": ["v"], "jump": ["v"]}, "v", "c e"),
        ("c e", {"throw": ["space"]}, "z", "space"),
        ("z e", {"jump": ["z"]}, "z", "z e"),  # the game's own wish
    ],
)
def test_a_saved_key_never_triggers_two_actions_nor_leaves_one_with_none(throw, saved, jump_gets, throw_gets):
    bindings = Bindings({"throw": throw.split()}, saved)
    for each in (bindings, Bindings({"throw": throw.split()}, bindings.changes())):
        assert [" ".join(each.inputs(action, "keyboard")) for action in ("jump", "throw")] == [jump_gets, throw_gets]


def test_a_choice_that_lost_a_clash_does_not_come_back_when_the_winner_is_rebound():
    bindings = Bindings({"throw": ["c"]}, {"throw": ["v"], "jump": ["v"]})
    bindings.rebind("jump", "k")
    assert Bindings({"throw": ["c"]}, bindings.changes()).inputs("throw") == ("c",)


def test_players_share_the_keyboard_but_not_their_pads():
    bindings = Bindings({"p2.left": ["left"]})
    assert bindings.inputs("left", "keyboard") == ("a",)
    bindings.rebind("p2.left", "pad:a")
    assert bindings.inputs("jump", "pad") == ("pad:a",)
    assert "pad:a" not in bindings.inputs("p2.jump")


def test_saved_bindings_that_no_longer_make_sense_are_passed_over():
    bindings = Bindings({}, {"fly": ["f"], "jump": ["no such key", "escape"], "left": ["q", "nonsense"]})
    assert bindings.inputs("jump") == Bindings().inputs("jump")
    assert bindings.inputs("left") == ("q",)
    assert "fly" not in bindings.actions


def test_a_label_follows_the_device_last_used_and_the_current_binding(open_stage):
    stage = open_stage()
    assert (stage.label("jump"), stage.label("pause")) == ("Space", "Esc")
    stage.tap("pad:x")
    assert (stage.label("jump"), stage.label("pause")) == ("A", "Start")
    stage.bindings.rebind("jump", "k")
    stage.tap("k")
    assert stage.label("jump") == "K"


def test_the_sample_settings_file_loads(open_stage, tmp_path):
    (tmp_path / "user").mkdir()
    shutil.copy(Path(__file__).parents[2] / "samples/preferences/v1.json", tmp_path / "user/settings.json")
    stage = open_stage()
    assert stage.bindings.inputs("jump") == ("k", "pad:b")
    assert stage.preferences.volumes["music"] == 0.2
    assert stage.preferences.fullscreen and stage.preferences.reduced_shake


def test_further_players_pads_are_laid_out_like_the_first_players():
    game = {"p3.bomb": ["pad:x"], "jump": ["pad:b"], "fire": ["f", "pad:x"], "up": [], "p2.fire": ["k"]}
    bindings = Bindings(game)
    assert bindings.inputs("p2.jump") == bindings.inputs("p3.jump") == ("pad:b",)
    assert bindings.inputs("p2.fire") == ("k", "pad:x")
    assert (bindings.inputs("p3.bomb"), bindings.inputs("p3.fire")) == (("pad:x",), ())
    assert "p2.up" not in bindings.actions
