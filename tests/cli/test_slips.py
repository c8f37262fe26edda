"""Slips at the command line get a few plain lines, before any long work and with nothing lost."""

import errno
import signal
import sys
import tempfile
from pathlib import Path

import pytest

from stepladder import Game, Position, Replay, System, run
from stepladder.content.saves import write_atomically

LEVEL = ".@.......E\n##########"
GAME = Game("Test", levels=[LEVEL])
WRITERS = [
    "--headless --screenshot {}.png",
    "--headless --gif {}.gif",
    "--headless --record {}.replay",
    "render -o {}.png",
    "solve -o {}.replay",
]


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cave.txt").write_text(LEVEL)

    def call(words, game=GAME):
        status = 0
        try:
            run(game, args=words.split())
        except SystemExit as ending:
            status = ending.code
        return status, "".join(capsys.readouterr())

    return call


@pytest.mark.parametrize("words", WRITERS)
def test_an_output_inside_a_file_is_refused_before_the_work(command, words):
    status, said = command(words.format("cave.txt/deep/out"))
    assert status == 2
    (line,) = said.splitlines()
    assert line.endswith('"cave.txt" is not a folder')


@pytest.mark.parametrize("words", WRITERS)
def test_an_output_on_a_read_only_disk_is_refused_before_the_work(command, monkeypatch, words):
    def refuse(**_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    status, said = command(words.format("out"))
    assert status == 2
    (line,) = said.splitlines()
    assert line.startswith("out.")
    assert "Read-only" in line


def test_a_failed_write_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        write_atomically(tmp_path / "gone" / "out.png", b"")
    assert caught.value.filename == str(tmp_path / "gone" / "out.png")


def test_a_replay_and_a_picture_cannot_share_a_file(command):
    status, said = command("--headless --record out.png --screenshot ./out.png")
    assert status == 2
    assert "a file of its own" in said
    assert not Path("out.png").exists()


def test_a_misspelt_command_is_noticed_when_a_level_follows_it(command):
    assert command("chek cave.txt") == (2, 'chek: there is no such command; did you mean "check"?\n')


def test_a_replay_given_as_a_level_points_to_the_option(command):
    command("--headless --ticks 5 --record run.replay")
    status, said = command("run.replay --headless")
    assert status == 2
    assert "--replay" in said


@pytest.mark.parametrize(
    ("name", "meant"), [("cave", True), ("cav.txt", True), ("cave.tmx", True), ("cave.tx", True), ("pit.txt", False)]
)
def test_a_missing_file_gets_a_suggestion_only_if_the_name_is_alike(command, name, meant):
    status, said = command(f"check {name}")
    assert status == 2
    assert ('did you mean "cave.txt"' in said) == meant


def terminate():
    assert signal.getsignal(signal.SIGTERM) is not signal.SIG_DFL
    signal.raise_signal(signal.SIGTERM)


@pytest.mark.parametrize("ending", [lambda: signal.default_int_handler(signal.SIGINT, None), sys.exit, terminate])
def test_a_recording_that_is_stopped_in_the_middle_of_a_tick_verifies(command, ending):
    class Stopper(System):
        def process(self, tick):
            tick.world.spawn(Position())
            if tick.number == 70:
                ending()

    game = Game("Stopped", levels=[LEVEL], systems=[Stopper()])
    command("--headless --record run.replay", game)
    replay = Replay.load("run.replay")
    assert replay.ticks == 69
    replay.verify(game)
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
