"""Lanternfall as a Game. Its levels, numbers and pictures are all in the assets folder."""

from pathlib import Path

from lanternfall.components import COMPONENTS
from lanternfall.components.hero import Tally
from lanternfall.components.machines import Switch
from lanternfall.systems import game_systems
from lanternfall.systems.tally import start_tally
from stepladder import Game, Goal, Platformer, World

_PACKAGE = Path(__file__).resolve().parent

ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent.parent / "assets"
"""A wheel carries the folder inside the package, and a checkout has it at its root."""


def _progress(world: World) -> dict[str, object]:
    """What makes a second visit to a place worth the solver's while."""
    return {
        "keys": world.resource(Tally).keys,
        "switches": [switch.on for _, (switch,) in world.query(Switch)],
        "moves": [(moves.air_jumps, moves.wall_jump_height) for _, (moves,) in world.query(Platformer)],
    }


GAME = Game(
    "Lanternfall",
    assets=ASSETS,
    systems=game_systems(),
    components=COMPONENTS,
    setup=start_tally,
    goal=Goal(state=_progress, actions=()),
)
