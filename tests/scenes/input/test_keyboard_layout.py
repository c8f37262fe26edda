"""Layouts are given as the name of the key in each place of a US keyboard."""

import pytest

from stepladder import Button, Game, Menu, Stage
from stepladder.scenes.input.bindings import Bindings
from stepladder.scenes.input.input_names import label_of
from stepladder.scenes.input.keyboard_layout import KeyboardLayout

AZERTY = KeyboardLayout({"1": "key:38", "q": "a", "w": "z", "a": "q", "z": "w", "m": "comma", "semicolon": "m"})
DVORAK = KeyboardLayout({"w": "comma", "a": "a", "s": "o", "d": "e", "comma": "w", "semicolon": "s", "h": "d"})
RUSSIAN = KeyboardLayout({"w": "key:1731", "a": "key:1734", "period": "key:1728", "slash": "period"})


def keys(layout, game=None, saved=None):
    bindings = Bindings(game, saved)
    bindings.use_layout(layout)
    return {action: " ".join(bindings.inputs(action, "keyboard")) for action in bindings.actions}


def test_wasd_keeps_its_place_and_only_the_keys_in_its_way_move():
    game = {"rewind": ["x", "q"], "map": ["m"], "use": ["e"]}
    assert keys(AZERTY, game) == {
        **{"left": "left q", "right": "right d", "up": "up z", "down": "down s"},
        **{"jump": "space w", "rewind": "x a", "map": "m", "use": "e"},
    }
    assert keys(DVORAK, game) == {
        **{"left": "left a", "right": "right e", "up": "up comma", "down": "down o"},
        **{"jump": "space z", "rewind": "x q", "map": "m", "use": "d"},
    }


def test_a_game_written_for_azerty_or_without_wasd_keeps_its_letters():
    for game in ({"left": ["q"], "up": ["z"], "jump": ["space"]}, {"left": ["left"], "up": ["up"], "attack": ["a"]}):
        assert keys(AZERTY, game) == keys(KeyboardLayout(), game)


def test_other_alphabets_are_named_by_place_unless_that_name_is_taken_and_the_number_row_by_digit():
    assert [RUSSIAN.name(name) for name in ("key:1731", "key:1728", "period")] == ["w", "key:1728", "period"]
    assert AZERTY.name("key:38") == "1"
    assert [label_of(name) for name in ("key:246", "key:223", "key:1728")] == ["Ö", "ß", "Key 1728"]


def test_saved_bindings_mean_the_keys_that_the_player_pressed():
    saved = {"up": ["z"], "left": ["q"], "jump": ["key:38"]}
    assert keys(AZERTY, saved=saved).items() >= {"up": "z", "left": "q", "jump": "1"}.items()
    assert keys(RUSSIAN, saved={"jump": ["key:1734"], "left": ["left"]})["jump"] == "a"


def test_a_default_does_not_move_onto_a_key_that_the_player_chose():
    chosen = keys(AZERTY, {"dash": ["x"]}, {"dash": ["q"]})
    assert (chosen["dash"], chosen["left"]) == ("q", "left")


@pytest.mark.parametrize("choice", ["q", "k"])
def test_only_the_players_choices_are_saved_and_they_outlast_changes_of_layout(choice):
    bindings = Bindings({"dash": ["q"]})
    bindings.use_layout(AZERTY)
    assert bindings.changes() == {}
    bindings.rebind("dash", choice)
    saved = bindings.changes()
    again = Bindings({"dash": ["q"]}, saved)
    for layout in (AZERTY, KeyboardLayout(), AZERTY):
        again.use_layout(layout)
        assert again.inputs("dash") == (choice,) and again.changes() == saved
    again.reset()
    assert (again.inputs("dash"), again.changes()) == (("a",), {})


def test_menus_follow_wasds_place():
    menu = Menu("Title", [Button(label, print) for label in "ABC"])
    with Stage(Game("Menu", levels=["@.\n##"]), menu) as stage:
        stage.bindings.use_layout(AZERTY)
        stage.tap("s", "s", "z")
        assert menu.selected == 1
