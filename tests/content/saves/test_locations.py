import os
from dataclasses import dataclass
from pathlib import PureWindowsPath

import pytest

from stepladder import Game, SaveFile, Stage
from stepladder.content.saves import slot_path


@dataclass
class Slot:
    number: int = 0


NAMES = ["..", ".", "", "../up", "..\\up", "a/../../up", "C:x", "CON", "nul.txt", "a/b", "a", "a.previous", "a.json/b"]
NAMES += ["a:b", "a?b", "a\0", "\udc80", "é" * 300, "a//b", "Settings", "a\n"]


def test_any_name_is_a_slot_of_its_own_inside_the_folder(tmp_path):
    folder, names = tmp_path / "deep" / "user", [*NAMES, str(tmp_path / "absolute")]
    with Stage(Game("Test"), folder=folder) as stage:
        for number, name in [*enumerate(names, 100), *enumerate(names, 1)]:
            assert stage.save_file(name, Slot).save(Slot(number))
    with Stage(Game("Test"), folder=folder) as stage:
        assert [stage.save_file(name, Slot).load().number for name in names] == list(range(1, len(names) + 1))
    for file in tmp_path.rglob("*.json"):
        on_windows = PureWindowsPath(file.relative_to(folder))
        assert not on_windows.drive and on_windows.name.partition(".")[0].upper() not in ("CON", "NUL")


def test_ordinary_names_are_kept(tmp_path):
    for name in ("progress", "Zoë's game 2", "slots/one", "console", "v1.2"):
        assert slot_path(tmp_path, name) == tmp_path / f"{name}.json"


@pytest.mark.skipif(os.name == "nt", reason="Windows never allowed the name")
def test_a_file_that_the_first_release_named_still_opens(tmp_path):
    SaveFile(tmp_path / "12:30.json", Slot).save(Slot(5))
    assert SaveFile(slot_path(tmp_path, "12:30"), Slot).load() == Slot(5)


def test_a_name_that_differs_from_another_only_in_letter_case_gets_a_file_of_its_own(tmp_path):
    (first := slot_path(tmp_path, "Bob")).touch()
    (second := slot_path(tmp_path, "bob")).touch()
    assert first.name.casefold() != second.name.casefold()
    assert slot_path(tmp_path, "Bob") == first
    first.unlink()
    assert slot_path(tmp_path, "bob") == second
