"""Who is safe from harm on this tick."""

from stepladder.components.rules import Protect
from stepladder.core.world import World


def is_protected(world: World, entity: int) -> bool:
    """Whether a Protect event keeps an entity safe on this tick. A game's own enemies ask this before they Kill."""
    return any(each.entity == entity for each in world.events(Protect))
