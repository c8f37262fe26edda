"""A release's games still run and play the replays that it recorded, and nobody has regenerated either."""

import runpy
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import pytest
from replays import played

from lanternfall.game import GAME as LANTERNFALL
from stepladder import Player, Position, Replay, Score

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
RELEASES = sorted(path.parent for path in HERE.glob("*/signatures.txt"))
GAMES = sorted(HERE.glob("9bb49b6/*.py"))


def test_the_first_release_and_its_games_are_found():
    assert {HERE / "9bb49b6" / "arena.py", HERE / "9bb49b6" / "dungeon.py"} <= set(GAMES)


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_no_frozen_file_has_changed(release):
    lines = (release / "SHA256SUMS").read_text(encoding="utf-8").splitlines()
    frozen = {ROOT / name: digest for digest, name in (line.split(maxsplit=1) for line in lines)}
    files = [path for path in release.rglob("*.*") if path.is_file() and "__pycache__" not in path.parts]
    assert {path: sha256(path.read_bytes()).hexdigest() for path in files} == frozen


def verify(game, replay, folder):
    command = [sys.executable, game, "--replay", replay, "--headless"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize(
    ("name", "ticks", "won", "points", "place"),
    [("arena", 240, False, 60, (188.559, 160.893)), ("dungeon", 1071, True, 7, (85.376, 167.128))],
)
def test_a_replay_of_format_1_ends_as_it_did_in_its_release(name, ticks, won, points, place):
    game = runpy.run_path(str(HERE / "9bb49b6" / f"{name}.py"))["game"]
    with played(Replay.load(HERE / "9bb49b6" / f"{name}.replay"), game) as run:
        ((_, (_, hero)),) = run.world.query(Player, Position)
        assert (run.ticks, run.finished, run.world.resource(Score).points) == (ticks, won, points)
        assert (hero.x, hero.y) == pytest.approx(place, abs=0.001)


@pytest.mark.parametrize("level", LANTERNFALL.levels)
def test_a_run_that_lanternfall_bundled_in_format_1_still_wins_its_level_with_no_death(level):
    replay = Replay.load(HERE / "9bb49b6" / "lanternfall" / f"{level}.replay")
    with played(replay, LANTERNFALL) as run:
        assert (run.level, run.ticks, run.completed) == (level, replay.ticks, True)
        assert run.world.resource(Score).deaths == 0


def test_the_command_that_a_replay_of_format_1_prints_makes_one_that_verifies_and_can_fail(tmp_path):
    game, replay = HERE / "9bb49b6" / "dungeon.py", shutil.copy(HERE / "9bb49b6" / "dungeon.replay", tmp_path)
    done = verify(game, replay, tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert "can't be verified" in done.stderr and "tick 1071 of 1071, and won the game" in done.stderr
    subprocess.run(done.stderr.splitlines()[-1].strip(), shell=True, cwd=tmp_path, check=True, timeout=300)
    done = verify(game, replay, tmp_path)
    assert (done.returncode, "verified 1071 ticks, to the end of the game" in done.stdout) == (0, True)

    source = game.read_text(encoding="utf-8")
    (tmp_path / "faster.py").write_text(source.replace("sl.TopDown(90)", "sl.TopDown(91)"), encoding="utf-8")
    done = verify(tmp_path / "faster.py", replay, tmp_path)
    assert done.returncode == 1
    assert "tick 0: the checksum differs" in done.stderr and "Traceback" not in done.stderr
