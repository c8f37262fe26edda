"""Lanternfall as a Game. Its levels, numbers and pictures are all in the assets folder."""

from pathlib import Path

from lanternfall.components import COMPONENTS
from lanternfall.systems import game_systems
from lanternfall.systems.tally import start_tally
from stepladder import Game

_PACKAGE = Path(__file__).resolve().parent

ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent.parent / "assets"
"""A wheel carries the folder inside the package, and a checkout has it at its root."""

GAME = Game("Lanternfall", assets=ASSETS, systems=game_systems(), components=COMPONENTS, setup=start_tally)
