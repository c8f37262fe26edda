"""Lanternfall as a Game. Its levels, numbers and pictures are all in the assets folder."""

from pathlib import Path

from lanternfall.components.hero import Tally
from lanternfall.features.creatures import Creatures
from lanternfall.features.escape import Escape
from lanternfall.features.feel import GameFeel
from lanternfall.features.finds import Finds
from lanternfall.features.hero_queries import living_hero
from lanternfall.features.machines import Machines
from lanternfall.features.machines.circuits import Switch
from stepladder import Game, Goal, Kill, Platformer, World

_PACKAGE = Path(__file__).resolve().parent

ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent.parent / "assets"
"""A wheel carries the folder inside the package, and a checkout has it at its root."""


def _solver_state(world: World) -> dict[str, object]:
    """The state that makes the solver treat a place it has already visited as new."""
    return {
        "keys": world.resource(Tally).keys,
        "switches": [switch.on for _, (switch,) in world.query(Switch)],
        "moves": [(moves.air_jumps, moves.wall_jump_height) for _, (moves,) in world.query(Platformer)],
    }


def return_to_lamp(world: World) -> list[Kill]:
    """The events that the pause menu's way back to the last lamp sends. The playtester tries them too."""
    hero = living_hero(world)
    return [Kill(hero, by=hero)] if hero else []


GAME = Game(
    "Lanternfall",
    assets=ASSETS,
    plugins=[Creatures(), Finds(), Machines(), Escape(), GameFeel()],
    goal=Goal(state=_solver_state, actions=(), menu_events=return_to_lamp),
)
