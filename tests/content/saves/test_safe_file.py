import errno
import os
import threading
import time
from pathlib import Path

import pytest

from stepladder.content.saves.safe_file import SafeFile


@pytest.fixture
def file(tmp_path, monkeypatch):
    told, slept = [], []
    monkeypatch.setattr(time, "sleep", slept.append)
    opened = SafeFile(tmp_path / "slot.json", tell=told.append)
    assert opened.save({"n": 1}) and opened.save({"n": 2})
    opened.told, opened.slept = told, slept
    return opened


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_the_previous_copy_is_used_when_nothing_can_be_written_and_saving_recovers(file, monkeypatch, code):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    file.path.write_bytes(b"broken")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        assert file.load() == {"n": 1} and "previous copy is used" in file.told[0]
        assert not file.save({"n": 3})
        assert file.path.read_bytes() == b"broken"
    assert file.save({"n": 4})
    assert file.load() == {"n": 4} and file.path.with_name("slot.damaged-1.json").read_bytes() == b"broken"


@pytest.mark.parametrize("method", ["replace", "read_bytes"])
@pytest.mark.parametrize(("held_for", "saved"), [(0.3, True), (60, False)])
def test_a_file_that_a_scanner_holds_is_tried_again_for_a_second(file, monkeypatch, method, held_for, saved):
    real = getattr(Path, method)

    def locked(*arguments):
        if sum(file.slept) < held_for:
            raise PermissionError(errno.EACCES, "in use")
        return real(*arguments)

    monkeypatch.setattr(Path, method, locked)
    assert file.save({"n": 3}) is saved
    assert sum(file.slept) < 1.01 and len(file.told) == (not saved)


def test_of_two_windows_that_save_at_once_neither_destroys_the_others_save(tmp_path, monkeypatch):
    first, second = (SafeFile(tmp_path / "slot.json", tell=print) for _ in range(2))
    assert first.load() is second.load() is None
    other, sync = threading.Thread(target=second.save, args=[{"n": 2}]), os.fsync

    def let_the_other_in(handle):
        monkeypatch.setattr(os, "fsync", sync)
        other.start()
        other.join(0.2)

    monkeypatch.setattr(os, "fsync", let_the_other_in)
    assert first.save({"n": 1})
    other.join()
    assert second.load() == {"n": 2} and SafeFile(tmp_path / "slot.kept-1.json", tell=print).load() == {"n": 1}
