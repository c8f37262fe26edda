"""Finds a world's heroes, and tests whether the first one's attempt has won or lost."""

from typing import TYPE_CHECKING

from stepladder.components.control import Controls
from stepladder.components.motion import Position
from stepladder.components.rules import Died, Player
from stepladder.core.world import World
from stepladder.runtime.goal import Goal

if TYPE_CHECKING:
    from stepladder.runtime.playthrough import Playthrough


def heroes_of(world: World) -> list[int]:
    """The Players or, if there are none, the entities with Controls."""
    return [entity for entity, _ in world.query(Player, Position) or world.query(Controls, Position)]


def hero_of(world: World) -> int:
    """The first of the heroes, whom the solver controls; 0 if there is none."""
    heroes = heroes_of(world)
    return heroes[0] if heroes else 0


def has_won(run: "Playthrough", goal: Goal) -> bool:
    """Whether the goal is met with the hero alive. Dying on the tick that meets it is no win."""
    reached = run.completed if goal.reached is None else bool(goal.reached(run.world))
    return reached and not _has_died(run.world, hero_of(run.world))


def has_lost(run: "Playthrough") -> bool:
    """Whether an attempt that hasn't won is over: the hero has died, left the level or been rewound."""
    hero = hero_of(run.world)
    return not hero or run.completed or run.rewinding or _has_died(run.world, hero)


def _has_died(world: World, hero: int) -> bool:
    player = world.find(hero, Player)
    # The event also tells of a hero that respawned, or was removed, within the tick.
    return (player is not None and player.dead) or any(hero in (0, died.player) for died in world.events(Died))
