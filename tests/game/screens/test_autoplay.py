import re

import pytest

from lanternfall import __main__ as command
from lanternfall.game import GAME
from stepladder import Replay


def test_autoplay_plays_the_whole_game_with_no_window_and_prints_the_results(capsys):
    command.main(["--autoplay", "--headless"])
    lines = capsys.readouterr().out.splitlines()
    for number, key in enumerate(GAME.levels, start=1):
        title = re.escape(GAME.level(key).properties["title"])
        assert re.fullmatch(rf"{number} {title} +\d+:\d\d\.\d\d +\d+/\d+ +\d+", lines[number])
    assert lines[-2].startswith("Total")
    assert lines[-1].startswith("Reached the ending")


def failure(game, monkeypatch, capsys):
    monkeypatch.setattr(command, "GAME", game)
    with pytest.raises(SystemExit) as ending:
        command.main(["--autoplay", "--headless"])
    printed = capsys.readouterr()
    assert "ending" not in printed.out
    return ending.value.code, printed.err


def test_a_level_with_no_bundled_run_fails_and_says_how_to_make_one(short_game, monkeypatch, capsys):
    status, message = failure(short_game, monkeypatch, capsys)
    assert status == 1
    assert "Spikes was not finished: it has no bundled run" in message
    assert "lanternfall.record_replays spikes" in message


def test_a_run_that_misses_the_exit_fails(copy_assets, game_in, monkeypatch, capsys):
    folder = copy_assets()
    game = game_in(folder)
    Replay.record(game, [["jump"]] * 30).save(folder / "replays" / f"{game.levels[0]}.replay")
    status, message = failure(game, monkeypatch, capsys)
    assert status == 1
    assert "ended short of the exit, at tick 30" in message


def test_a_slip_in_the_screens_file_is_told_in_a_line(copy_assets, game_in, monkeypatch, capsys):
    path = copy_assets() / "screens.toml"
    path.write_text(path.read_text(encoding="utf-8").replace("attract_rests", "atract_rests"), encoding="utf-8")
    status, message = failure(game_in(path.parent), monkeypatch, capsys)
    assert status == 2
    assert "screens.toml" in message
    assert 'did you mean "attract_rests"' in message
