import errno
import json
import os
import random
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from stepladder.content.saves import FOLDER_VARIABLE, SaveFile, user_folder, write_atomically
from stepladder.core.errors import StepladderError

SAMPLE = Path(__file__).parents[2] / "samples" / "save" / "v1.json"


@dataclass
class Progress:
    level: str = "cave"
    gems: int = 0
    times: dict[str, float] = field(default_factory=dict)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.json"


@pytest.fixture
def told():
    return []


@pytest.fixture
def reopen(path, told):
    return lambda **options: SaveFile(path, Progress, tell=told.append, **options)


def test_a_first_start_gets_the_defaults_and_writes_nothing(reopen, path, told):
    assert reopen().load() == Progress()
    assert list(path.parent.iterdir()) == told == []


def test_a_saved_value_comes_back_typed_in_a_folder_made_for_it(tmp_path):
    path = tmp_path / "ünï" / "new" / "progress.json"
    assert SaveFile(path, Progress).save(Progress("洞窟", 3, {"a": 1.5}))
    assert SaveFile(path, Progress).load() == Progress("洞窟", 3, {"a": 1.5})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_sample_loads_however_an_editor_saved_it(reopen, path, told, encoding):
    path.write_text(SAMPLE.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert reopen().load() == Progress("grotto", 12, {"cave": 41.5})
    assert told == []


DAMAGE = [
    b"",
    b"\0" * 80,
    b"\xff\xfe\xfd",
    b"[]",
    b"[" * 100_000,
    b'{"version": 1, "data": {"ge',
    b'{"version": 1}',
    b'{"version": "one", "data": {}}',
    b'{"version": 1, "data": {"gems": "many"}}',
]


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_file_is_set_aside_and_the_previous_copy_used(reopen, path, told, damage):
    reopen().save(Progress(gems=1))
    reopen().save(Progress(gems=2))
    path.write_bytes(damage)
    assert reopen().load().gems == 1
    assert reopen().load().gems == 1
    assert path.with_name("progress.damaged-1.json").read_bytes() == damage
    assert len(told) == 1 and "progress.damaged-1.json" in told[0]


def test_no_damaged_file_is_ever_overwritten_even_by_a_save_with_no_load(reopen, path):
    for number in range(3):
        path.write_text(f"damage {number}")
        assert reopen().save(Progress(gems=number))
    kept = sorted(file.read_text() for file in path.parent.glob("*.damaged-*"))
    assert kept == ["damage 0", "damage 1", "damage 2"]


def test_a_file_from_a_newer_version_is_left_untouched(reopen, path, told):
    path.write_text('{"version": 2, "data": {"coins": 9}}')
    file = reopen()
    assert file.load() == Progress()
    assert not file.save(Progress(gems=4))
    assert not reopen().save(Progress(gems=4))
    assert path.read_text() == '{"version": 2, "data": {"coins": 9}}'
    assert list(path.parent.iterdir()) == [path]
    assert "newer version" in told[0]
    assert file.load().gems == 4, "the session goes on from memory"


def test_an_old_file_is_migrated_one_version_at_a_time(reopen, path):
    path.write_text('{"version": 1, "data": {"coins": 9}}')

    def migrate(data, version):
        return {"gems": data["coins"]} if version == 1 else {**data, "level": "mine"}

    assert reopen(version=3, migrate=migrate).load() == Progress("mine", 9)


@pytest.mark.parametrize("migrate", [lambda data, version: data["missing"], lambda data, version: None])
def test_a_faulty_migration_costs_the_player_nothing(reopen, path, told, migrate):
    shutil.copy(SAMPLE, path)
    file = reopen(version=2, migrate=migrate)
    assert not file.save(file.load())
    assert path.read_bytes() == SAMPLE.read_bytes()
    assert len(told) == 2


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_full_or_read_only_disk_gives_a_message_and_keeps_the_last_save(reopen, path, told, monkeypatch, code):
    reopen().save(Progress(gems=1))

    def refuse(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    assert not reopen().save(Progress(gems=2))
    assert told == [f"Could not save progress.json: {os.strerror(code)}."]
    assert reopen().load().gems == 1
    assert list(path.parent.iterdir()) == [path]


def test_a_file_where_the_folder_should_be_gives_a_message(tmp_path, told):
    (tmp_path / "game").write_text("")
    file = SaveFile(tmp_path / "game" / "progress.json", Progress, tell=told.append)
    assert not file.save(file.load())
    assert len(told) == 1


def test_a_save_that_was_locked_at_the_start_is_not_replaced_by_the_defaults(reopen, monkeypatch):
    reopen().save(Progress(gems=50))
    file = reopen()

    def locked(_):
        raise PermissionError(errno.EACCES, "in use")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", locked)
        fresh = file.load()
    assert not file.save(fresh)
    assert reopen().load().gems == 50


def test_a_value_that_could_not_be_read_back_is_refused_before_it_is_written(reopen, path):
    with pytest.raises(StepladderError, match=r"Progress\.gems: expected a whole number"):
        reopen().save(Progress(gems=1.5))
    assert not path.exists()


def test_a_field_with_no_default_is_reported_at_once():
    @dataclass
    class Strict:
        gems: int

    with pytest.raises(StepladderError, match="gems"):
        SaveFile(None, Strict)


def test_the_user_folder_is_the_platforms_and_any_title_makes_one_safe_name(monkeypatch):
    import platformdirs

    monkeypatch.delenv(FOLDER_VARIABLE, raising=False)
    assert user_folder("../My Game: 2?") == platformdirs.user_data_path("my-game-2", appauthor=False)


# Forked from a small process of its own, since starting Python 200 times would take half a minute.
KILLER = """
import json, os, signal, sys, time
from dataclasses import dataclass
from stepladder.content.saves import SaveFile

@dataclass
class Count:
    number: int = 0
    padding: str = ""

told, rounds = [], []
for delay in json.loads(sys.argv[2]):
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            file = SaveFile(sys.argv[1], Count)
            for number in range(file.load().number + 1, 10**6):
                assert file.save(Count(number, "x" * 50_000))
                os.write(writing, b"%d " % number)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        first = pipe.read(1)
        time.sleep(delay)
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        confirmed = int((first + pipe.read()).split()[-1])
    rounds.append(SaveFile(sys.argv[1], Count, tell=told.append).load().number - confirmed)
print(json.dumps([told, rounds]))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_200_kills_during_writes_never_lose_the_last_good_save(path):
    chance = random.Random(5)
    delays = json.dumps([chance.uniform(0, 0.004) for _ in range(200)])
    output = subprocess.run([sys.executable, "-c", KILLER, path, delays], capture_output=True, check=True)
    told, ahead = json.loads(output.stdout)
    assert told == []
    assert len(ahead) == 200 and set(ahead) <= {0, 1}
    assert list(path.parent.glob(".*.tmp")), "no kill landed inside a write, so nothing was shown"


def test_a_failed_write_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError) as caught:
        write_atomically(tmp_path / "gone" / "out.png", b"")
    assert caught.value.filename == str(tmp_path / "gone" / "out.png")


@dataclass
class Best:
    seconds: int = 99


@pytest.mark.parametrize("looks_again", [False, True])
def test_a_stale_value_never_replaces_another_windows_without_keeping_it(tmp_path, told, looks_again):
    stale, newer = (SaveFile(tmp_path / "best.json", Best, tell=told.append) for _ in range(2))
    old = stale.load()
    newer.save(Best(5))
    if looks_again:
        assert stale.load() == Best(5)
    for old.seconds in (9, 8, 7):
        assert stale.save(old)
    assert SaveFile(tmp_path / "best.kept-1.json", Best).load() == Best(5)
    assert len(told) == 1 and "best.kept-1.json" in told[0]


def test_windows_that_load_before_they_save_take_turns_with_no_copy_kept(tmp_path, told):
    windows = [SaveFile(tmp_path / "best.json", Best, tell=told.append) for _ in range(2)]
    for file in windows * 2:
        best = file.load()
        best.seconds -= 1
        file.save(best)
    assert (windows[0].load(), told) == (Best(95), [])
