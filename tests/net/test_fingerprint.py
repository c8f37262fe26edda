"""What two copies of a game must agree on."""

import dataclasses
import importlib
import sys

import pytest
from net_games import make_game

import stepladder as sl
from stepladder.net.fingerprint import Fingerprint
from stepladder.testing import SimulatedNetwork


def differences(*prints):
    host, guest = (each.hello(b"") for each in prints)
    refusal = prints[0].compare(guest, host)
    return refusal and refusal.detail


def print_of(game):
    return Fingerprint(game, game.level_key(None))


@pytest.mark.parametrize("setting", [{"undo": 5}, {"strict": False}, {"terrain": {"layers": {"Rock": "solid"}}}])
def test_a_setting_that_is_not_for_display_is_compared(setting):
    assert f"Game({next(iter(setting))})" in differences(print_of(make_game()), print_of(make_game(**setting)))


def test_display_settings_may_differ_in_game_toml(tmp_path):
    prints = []
    for name, text in (("a", "rate = 60"), ("b", "rate = 60.0\nvsync = false\nvoices = 4")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.toml").write_text(text)
        prints.append(print_of(make_game(assets=tmp_path / name)))
    assert differences(*prints) is None


@dataclasses.dataclass
class Weather:
    wind: float = 0.0
    drops: int = dataclasses.field(default=100, metadata={"display_only": True})


class Sky(sl.Plugin):
    def build(self, app):
        app.add_settings("weather", Weather)


def test_a_plugins_settings_are_compared_unless_it_marks_them():
    plain, windy, dry = (make_game(plugins=[Sky()], weather=each) for each in ({}, {"wind": 1}, {"drops": 0}))
    assert differences(print_of(plain), print_of(windy)) == "Game(weather.wind)"
    assert SimulatedNetwork(0).play([plain, dry], ticks=70).ticks == 70


FILES = {
    "windy.py": "import stepladder as sl, tuning, gusts\ngame = sl.Game('W', plugins=[gusts.Gusts()])\n",
    "tuning.py": "import importlib\ndef later(name):\n    import late\n    importlib.import_module(f'bosses.{name}')\n",
    "late.py": "WIND = 1\n",
    "bosses/bat.py": "WIND = 1\n",
    "gusts/__init__.py": "import stepladder as sl\nclass Gusts(sl.Plugin):\n def build(*_): from . import size\n",
    "gusts/size.py": "WIND = 1\n",
    "test_windy.py": "WIND = 1\n",
    "another_game.py": "WIND = 1\n",
}


def print_of_files(folder, files, imported=()):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        try:
            for name in imported:
                importlib.import_module(name)
            return print_of(importlib.import_module("windy").game)
        finally:
            for name in ("windy", "tuning", "gusts", "gusts.size", *imported):
                del sys.modules[name]


@pytest.mark.parametrize("name", ["tuning.py", "late.py", "bosses/bat.py", "gusts/size.py"])
def test_each_module_of_the_game_and_its_plugins_is_compared_before_it_is_imported(tmp_path, name):
    changed = FILES | {name: FILES[name] + "WIND = 2\n"}
    assert differences(print_of_files(tmp_path / "a", FILES), print_of_files(tmp_path / "b", changed)) == name


def test_line_ends_comments_other_files_and_what_has_been_imported_may_differ(tmp_path):
    other = {name: f'"""Words."""\n# More.\n{text}'.replace("\n", "\r\n") for name, text in FILES.items()}
    other |= {"test_windy.py": "WIND = 2", "another_game.py": "WIND = 2"}
    guest = print_of_files(tmp_path / "b", other, imported=("late", "test_windy", "another_game"))
    assert differences(print_of_files(tmp_path / "a", FILES), guest) is None
