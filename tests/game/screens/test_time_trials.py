import pytest

from lanternfall.features.finds.signs import Sign
from lanternfall.features.machines.crumbling_ledges import Crumble
from lanternfall.game import GAME
from lanternfall.screens.ending import Ending
from lanternfall.screens.level_select import LevelSelect
from lanternfall.screens.play import Play
from lanternfall.screens.progress import Progress, Result, progress_file
from lanternfall.screens.results import Results
from lanternfall.screens.style import style_of
from lanternfall.screens.title import Title
from stepladder import Checkpoint, Player, Position, Replay, Stage, Terrain

DONE = Result(1, 0, 0, 0)


@pytest.fixture
def lamp_level(tmp_path_factory, short_game):
    path = tmp_path_factory.mktemp("lamp") / "lamp.txt"
    path.write_text("." * 30 + "\n.@..C.......................E.\n" + "#" * 30, encoding="utf-8")
    return Play(str(path)), short_game.with_settings(legend={"C": "Checkpoint"})


def hero(player):
    return player.scenes[0].world.query(Player, Position)[0][1][1]


def first_words(player):
    return {text.split(" ")[0]: at for text, at in player.look().texts.items()}


def test_continue_names_the_next_level_and_stays_there_when_an_earlier_one_is_tried_again(sit):
    player = sit(Play("first"))
    player.press("right")
    player.wait_for(Results)
    player.release("right")
    player.wait(2.4)
    player.choose("Try again")
    player = sit()
    player.choose("Time trials")
    player.choose("Continue: Second")
    assert player.top.playthrough.level == "second"


@pytest.mark.parametrize(
    ("current", "finished", "leads_to"),
    [("", "", ""), ("a", "", "a"), ("a", "ab", "c"), ("c", "", "c"), ("", "c", "a"), ("a", "abc", ""), ("x", "x", "")],
)
def test_continue_leads_to_an_unfinished_level_whatever_the_file_calls_current(current, finished, leads_to):
    assert Progress(current, dict.fromkeys(finished, DONE)).next_level(["a", "b", "c"]) == leads_to


def test_returning_to_the_last_lamp_is_a_death_that_the_replay_holds(sit, lamp_level):
    player = sit(*lamp_level)
    player.hold("right", 2)
    ((_, (_, lamp)),) = player.top.world.query(Checkpoint, Position)
    assert hero(player).x > lamp.x + 100
    player.tap("escape")
    player.choose("Return to the last lamp")
    player.wait(1)
    assert (hero(player).x, player.top.deaths) == (lamp.x, 1)
    Replay.of(player.top.playthrough).verify(player.game)


@pytest.mark.parametrize(("way", "ends_in"), [("Quit", None), ("Main menu", Title), ("Time trials", LevelSelect)])
def test_leaving_asks_first_once_a_lamp_is_lit(sit, lamp_level, way, ends_in):
    player = sit(*lamp_level)
    player.hold("right", 1)
    player.tap("escape")
    player.choose(way)
    assert player.top.title == "Leave this run?"
    player.tap("enter")  # the safe answer comes first
    player.choose(way)
    player.choose(way)
    assert [type(scene) for scene in player.scenes] == [ends_in] if ends_in else not player.running


def test_with_no_lamp_lit_the_pause_menu_leads_straight_to_the_list_and_on_to_the_title(sit):
    player = sit(Play("second"))
    player.tap("escape")
    player.choose("Time trials")
    assert player.top.selected_item().label == "2  Second"
    player.wait(0.4)
    player.tap("escape")
    player.wait_for(Title, 1)


def test_the_clock_and_the_level_wait_for_the_first_move_and_again_after_a_restart(sit):
    player = sit(Play("first"))
    for _ in range(2):
        player.wait(5)
        assert (player.top.world.tick.number, player.top.result().seconds) == (0, 0)
        assert {"The clock starts when you move."} <= set(player.look().texts)
        player.tap("space")
        player.wait(1)
        assert player.top.result().seconds == pytest.approx(1, abs=0.04)
        player.tap("escape")
        player.choose("Restart")


def test_a_run_with_no_window_ticks_at_once_and_only_its_clock_waits(short_game):
    with Stage(short_game, play := Play("first")) as stage:
        stage.run_for(0.5)
        assert (play.world.tick.number, play.result().seconds) == (30, 0)


def test_signs_passed_at_a_run_stay_up_to_be_read_and_do_not_cover_each_other(sit):
    player = sit(Play(), GAME)
    signs = {sign.text.split()[0]: at for _, (sign, at) in player.top.world.query(Sign, Position)}
    player.tap("right")
    signs["Light"].teleport(signs["Run"].x + 40, signs["Run"].y)
    for at in (signs["Run"], signs["Light"]):
        hero(player).teleport(at.x, at.y)
        player.wait(0.1)
        at.teleport(at.x, at.y + 100)  # out of her reach, as if she had run on
    player.wait(2)
    texts = first_words(player)
    assert texts["Run"][1] - texts["Light"][1] >= 20
    player.wait(2)
    assert {"Run", "Light"} & set(first_words(player)) == {"Light"}
    player.wait(1)
    assert "Light" not in first_words(player)


def test_the_spikes_under_each_crumbling_ledge_are_on_the_screen_and_the_state_is_untouched(sit):
    player = sit(Play("winding_house"), GAME)
    player.tap("right")
    world, checked = player.top.world, 0
    terrain = world.resource(Terrain)
    for _, (_, ledge) in world.query(Crumble, Position)[::2]:
        column, top = terrain.cell_at(ledge.x, ledge.y)
        row = next(row for row in range(top, 0, -1) if terrain.get(column, row).parts)
        if terrain.get(column, row).parts[0].role == "hazard":
            hero(player).teleport(ledge.x, ledge.y + 16)
            for _ in range(4):
                player.wait(0.1)
                paper = player.look()
            assert paper.to_screen(world, ledge.x, row * 16)[1] >= 0
            assert paper.to_screen(world, ledge.x, hero(player).y + 16)[1] < 216
            checked += 1
    before = world.checksum()
    player.look()
    assert (world.checksum(), checked > 5) == (before, True)


def test_the_ending_totals_the_stars(sit):
    player = sit(Play("spikes", seed=0))
    progress_file(player).save(Progress(records={"first": Result(900, 3, 3, 0), "spikes": Result(2, 0, 0, 5)}))
    player.tap("escape", "escape")
    player.top.on_finish()
    player.wait_for(Ending)
    player.wait(13)
    assert "4/9" in player.look().texts


def test_the_list_is_centred_and_earned_stars_are_bright(sit):
    player = sit()
    progress_file(player).save(Progress(records={"first": Result(900, 3, 3, 0)}))
    player.choose("Time trials")
    paper, colors = player.look(), []
    assert paper.texts["Time trials"][0] == 192
    paper.text = lambda text, x, y, color, **_: colors.append(color) if text == "★" else None
    player.draw(paper)
    assert [color == style_of(player.game).colors.bright for color in colors] == [False, True, True] + [False] * 6


def test_the_card_follows_the_cursor(sit):
    player = sit()
    progress_file(player).save(Progress(records={"first": Result(11, 0, 0, 0), "second": Result(22, 0, 0, 0)}))
    player.choose("Time trials")
    for shown in ("Not yet finished", "0:11.00", "0:22.00", "Not yet finished"):
        player.wait(0.05)
        assert shown in player.look().texts
        player.tap("down")


def test_the_screens_and_signs_are_in_german(sit):
    player = sit(game=GAME)
    player.language = "de"
    assert "Zeitrennen" in player.look().texts
    player.choose("Time trials")
    assert {"1  Der alte Stollen", "Noch nicht geschafft"} <= set(player.look().texts)
    player.choose("1")
    player.wait(0.6)
    assert "Der alte Stollen" in player.look().texts
    player.hold("right", 0.4)
    assert "Lauf" in first_words(player)


def test_the_picture_fills_the_screen():
    assert GAME.settings.scaling == "fill"
