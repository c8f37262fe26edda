"""Who is safe from harm, or from being thrown, on this tick."""

from stepladder.components.control import Knockback
from stepladder.components.rules import Player, Protect
from stepladder.core.world import World


def is_protected(world: World, entity: int) -> bool:
    """Whether a Protect event keeps an entity safe on this tick. A game's own enemies ask this before they Kill."""
    return any(each.entity == entity for each in world.events(Protect))


def knockbacks(world: World) -> list[Knockback]:
    """This tick's Knockbacks, but for those of a dead Player, who stays where it died."""
    events = world.events(Knockback)
    return events and [each for each in events if not ((player := world.find(each.entity, Player)) and player.dead)]
