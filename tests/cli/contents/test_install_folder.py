import os

import pytest

from stepladder.cli.contents.output_folder import BUILD_MARKER, install


def test_a_build_replaces_the_last_one_and_leaves_nothing_else(tmp_path):
    for name in ("first", "second"):
        (tmp_path / "built").mkdir()
        (tmp_path / "built" / name).write_text(name)
        install(tmp_path / "built", tmp_path / "game", print)
    assert [each.name for each in tmp_path.iterdir()] == ["game"]
    assert {each.name for each in (tmp_path / "game").iterdir()} == {"_internal", "second"}


def test_a_build_that_lists_no_files_is_replaced_but_for_what_no_build_makes(tmp_path):
    for name in ("built/index.html", "game/index.html", "game/game-1.data", "game/CNAME", f"game/{BUILD_MARKER}"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    install(tmp_path / "built", tmp_path / "game", print)
    kept = {each.name: each.read_text() for each in (tmp_path / "game").iterdir() if each.is_file()}
    assert kept == {"index.html": "built/index.html", "CNAME": "game/CNAME"}


def test_an_unwritable_output_folder_is_tried_once_as_windows_reports_it(tmp_path, monkeypatch):
    tried = []

    def refuse(path, *_):
        tried.append(path)
        raise PermissionError(13, "Access is denied")

    folder, built = tmp_path / "game", tmp_path / "built"
    with monkeypatch.context() as patch:
        patch.setattr(os, "mkdir", refuse)
        patch.setattr("tempfile._os", type("Windows", (), {**vars(os), "name": "nt"}))
        with pytest.raises(PermissionError):
            install(built, folder, print)
    assert len(tried) == 1
