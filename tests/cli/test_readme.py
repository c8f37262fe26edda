"""Follows the README. tests/manual checks that its links resolve, and that it leads to the whole manual."""

import re

import pytest
from tutorial import ROOT, type_commands

README, DOCS = ROOT / "README.md", ROOT / "docs"


def test_its_files_run_as_they_are_saved_with_the_commands_that_it_gives(tmp_path, capsys):
    results = type_commands(README, tmp_path, capsys, leave_out="playtest")
    expected = ["Ran 180 ticks", "1 passed", "wrote win.replay", "verified", "Made a platformer game"]
    for words, (status, output) in zip(expected, results, strict=True):
        assert status == 0 and words in output


@pytest.mark.slow
def test_its_game_passes_the_playtest(tmp_path, capsys):
    results = type_commands(README, tmp_path, capsys)
    assert any("No findings. The search finished" in output for _, output in results)


@pytest.mark.parametrize("page", [README, DOCS / "tutorial.md"], ids=lambda page: page.name)
def test_the_opening_animation_is_there(page):
    (source,) = re.findall(r'<img src="(.+?)"', page.read_text("utf-8"))
    assert (page.parent / source).is_file()
