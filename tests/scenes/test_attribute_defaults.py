import pytest

import stepladder as sl
from stepladder.net import Lobby

GAME = sl.Game("Towers", levels=["@....\n#####"], autosave=True)


@pytest.mark.parametrize("base", [sl.Menu, sl.TitleMenu, sl.OptionsMenu, sl.ContinueMenu, sl.PauseMenu, Lobby])
def test_a_menus_subclass_sets_its_words_and_its_place_as_class_attributes(base):
    class Mine(base):
        title, text, position = "Mine", "Click the grass.", "top_left"

    with sl.Stage(GAME, play := sl.PlayScene()) as stage:
        stage.saved_games.save(play.playthrough)
        stage.push(menu := Mine(play) if base is sl.PauseMenu else Mine())
        assert {"Mine", "Click the grass."} <= set(stage.texts()) and menu.position == "top_left"


def test_an_argument_wins_over_a_class_attribute_even_if_it_is_the_stock_value():
    class Mine(sl.Menu):
        title, text, position, selected = "Mine", "Words", "top", 1

    menu = Mine("", [sl.Button("A", print), sl.Button("B", print)], position=(0.5, 0.5))
    with sl.Stage(GAME, menu):
        assert (menu.title, menu.text, menu.position, menu.selected_item().label) == ("", "Words", (0.5, 0.5), "B")


def test_a_script_a_lobbys_level_and_a_dialogue_boxs_settings_may_be_class_attributes():
    class Demo(sl.PlayScene):
        script = (["right"],) * 5

    class Arena(Lobby):
        level = "arena"

    class Slow(sl.DialogueBox):
        speed, shows_unavailable = 10, False

    assert [len(list(Demo().script)) for _ in range(2)] == [5, 5]
    assert (Arena().level, Arena(level=None).level) == ("arena", None)
    assert (Slow().speed, Slow().shows_unavailable, Slow(shows_unavailable=True).shows_unavailable) == (10, False, True)
