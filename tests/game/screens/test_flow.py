import pytest

from lanternfall.features.finds.signs import Sign
from lanternfall.game import GAME
from lanternfall.screens.ending import Ending
from lanternfall.screens.level_select import LevelSelect
from lanternfall.screens.painter import Painter
from lanternfall.screens.play import Play
from lanternfall.screens.progress import progress_file
from lanternfall.screens.results import Results
from lanternfall.screens.style import format_time
from lanternfall.screens.title import Title
from stepladder import PauseMenu, Player, Position


def finish(player, key="right"):
    player.press(key)
    results = player.wait_for(Results)
    player.release(key)
    player.wait(2.4)
    return results


def hero(player):
    ((_, (_, at)),) = player.scenes[0].world.query(Player, Position)
    return at


def switch(player, option):
    player.tap("escape")
    player.choose("Options")
    player.choose(option)
    player.tap("escape", "escape")


@pytest.mark.parametrize(
    ("menu_keys", "right", "jump"),
    [(("down", "enter"), "right", "space"), (("pad:dpad_down", "pad:a"), "pad:lstick_right", "pad:a")],
)
def test_one_device_plays_from_the_title_to_the_ending_and_back(sit, menu_keys, right, jump):
    player = sit()
    assert player.audio.music == "title"
    player.choose("Time trials", menu_keys)
    player.choose("1", menu_keys)
    for _ in range(2):
        finish(player, right)
        player.choose("Go on", menu_keys)
    player.hold(right, 0.35)
    player.press(jump)
    finish(player, right)
    player.release(jump)
    player.choose("Go on", menu_keys)
    ending = player.wait_for(Ending)
    assert (ending.totals["gem"], player.audio.music) == ("3/4", "ending")
    player.wait(13)
    assert {"Thank you for playing", "3/4"} <= set(player.look().texts)
    player.tap(jump)
    player.wait_for(Title)
    assert "Time trials" in player.labels()


def test_the_mouse_alone_picks_a_level_and_leaves_its_results(sit):
    player = sit()

    def click(label):
        x, y = player.look().texts[label]
        player.move_mouse(x + 1, y + 5)
        player.tap("mouse:left")
        player.wait(0.7)

    click("Time trials")
    click("1  First")
    finish(player)
    click("Main menu")
    assert isinstance(player.top, Title)


def test_the_results_show_time_gems_and_this_levels_deaths(sit):
    player = sit(Play("spikes"))
    player.hold("right", 0.7)
    player.wait(1)
    player.hold("right", 0.35)
    player.press("space")
    results = finish(player)
    assert results.result.deaths == 1
    assert results.stars == (True, True, False)
    assert {"Spikes cleared", format_time(results.result.seconds), "0/0", "1"} <= set(player.look().texts)


def test_a_jump_tapped_at_the_exit_does_not_skip_the_results(sit):
    player = sit(Play("first"))
    player.press("right")
    results = player.wait_for(Results)
    for _ in range(5):
        player.tap("space")
        player.wait(0.1)
    assert player.top is results


def test_a_finished_level_opens_the_next_and_continue_leads_there_after_a_restart(sit):
    player = sit()
    player.choose("Time trials")
    assert player.labels() == ["1  First", "Back"]
    player.choose("1")
    finish(player)
    player = sit()
    player.choose("Time trials")
    assert player.labels() == ["Continue: Second", "1  First", "2  Second", "Back"]
    player.tap("enter")
    player.wait(0.35)
    assert player.top.playthrough.level == "second"


def test_only_a_quicker_run_replaces_the_best_time(sit):
    times = []
    for dawdle in (1, 2, 0):
        player = sit(Play("first"))
        player.tap("up")
        player.wait(dawdle)
        results = finish(player)
        times.append((results.result.seconds, progress_file(player).load().records["first"].seconds))
        assert ("New best!" in player.look().texts) == (dawdle == 0)
    assert [best for _, best in times] == [times[0][0], times[0][0], times[2][0]]


def test_the_ghost_is_where_the_best_run_was_on_the_same_tick(sit):
    player = sit(Play("first"))
    player.hold("right", 1)
    then = hero(player).x
    assert player.look().extras == []
    finish(player)
    player = sit(Play("first"))
    player.wait(1)
    assert player.look().extras == []
    player.hold("up", 1)
    ((sprite, x, _),) = player.look().extras
    assert (x, sprite.image) == (pytest.approx(then, abs=3), "sprites/ghost")
    switch(player, "Time trials: show ghost")
    assert player.look().extras == []


def test_holding_the_key_rewinds_only_with_the_assist_on(sit):
    player = sit(Play("first"))
    player.hold("right", 0.3)
    player.wait(0.2)
    before = hero(player).x
    player.hold("x", 0.2)
    assert hero(player).x == before
    switch(player, "Time trials: hold X to rewind")
    player.hold("right", 0.6)
    assert hero(player).x > before + 40
    player.hold("x", 1)
    assert hero(player).x == before
    assert "rewind" in player.audio.played
    assert finish(player).result.rewound


def test_rewinding_takes_back_a_death(sit):
    player = sit(Play("spikes"))
    switch(player, "Time trials: hold X to rewind")
    player.hold("right", 0.9)
    assert player.top.deaths == 1
    player.hold("pad:lb", 0.4)
    assert player.top.deaths == 0


def test_pausing_stops_the_clock_and_restarting_resets_it(sit):
    player = sit(Play("first"))
    play = player.top
    player.hold("up", 1)
    player.tap("pad:start")
    player.wait(3)
    assert isinstance(player.top, PauseMenu)
    assert play.result().seconds == pytest.approx(1, abs=0.02)
    player.choose("Restart")
    assert play.result().seconds < 0.2


def test_a_scripted_run_saves_nothing_and_needs_no_key(sit, tmp_path):
    player = sit(Play("first", script=[["right"]] * 150))
    player.wait_for(Results)
    player.wait_for(Play)
    assert list(tmp_path.iterdir()) == []


def test_a_sign_shows_the_keys_as_they_are_bound_now(sit):
    player = sit(Play(), GAME)
    _, (_, at) = next(row for row in player.top.world.query(Sign, Position) if "{jump}" in row[1][0].text)
    hero(player).teleport(at.x, at.y)
    player.tap("up")
    player.wait(0.5)
    assert "Space" in player.look().texts
    player.bindings.rebind("jump", "k")
    assert "K" in player.look().texts
    player.tap("pad:y")
    assert "A" in player.look().texts


def test_braces_that_name_no_action_stay_as_typed(sit):
    player = sit(Play("first"))
    paper = player.look()
    paper.begin(0)
    Painter(paper, player).prompt("({jump},{hop}{", 100, 100)
    assert list(paper.texts) == ["(", "Space", ",{hop}{"]


def test_a_seventh_level_takes_a_map_and_one_line(sit, copy_assets, game_in):
    folder = copy_assets()
    first = (folder / "levels" / f"{GAME.levels[0]}.tmx").read_text(encoding="utf-8")
    title = GAME.level().properties["title"]
    (folder / "levels" / "seventh.tmx").write_text(first.replace(title, "The Sump"), encoding="utf-8")
    settings = (folder / "game.toml").read_text(encoding="utf-8")
    last = f'"{GAME.levels[-1]}",'
    (folder / "game.toml").write_text(settings.replace(last, f'{last}\n"seventh",'), encoding="utf-8")
    player = sit(Play("seventh"), game_in(folder))
    player.wait(0.5)
    assert {"Level 7", "The Sump"} <= set(player.look().texts)
    assert player.audio.music == "mine"
    player.push(LevelSelect())
    assert "7  The Sump" in player.look().texts


@pytest.mark.parametrize(("seconds", "shown"), [(0, "0:00.00"), (59.999, "1:00.00"), (67.25, "1:07.25")])
def test_a_time_reads_as_on_a_stopwatch(seconds, shown):
    assert format_time(seconds) == shown


def test_a_map_from_outside_the_game_plays_but_saves_nothing_and_tells_no_ending(sit, tmp_path_factory, tmp_path):
    path = tmp_path_factory.mktemp("mine") / "my_cave.txt"
    path.write_text("......\n.@..E.\n######", encoding="utf-8")
    player = sit(Play(str(path)))
    finish(player)
    assert "My Cave cleared" in player.look().texts
    player.choose("Go on")
    assert "Play again" in player.labels()
    assert list(tmp_path.iterdir()) == []
