"""An entity's timers or tweens: the newest is its component, and holds the others."""

from typing import Any

from stepladder.core.world import World


def end_one(world: World, entity: int, ended: Any) -> None:
    """Take away one of them, and leave the rest running."""
    newest = world.get(entity, type(ended))
    rest = tuple(each for each in newest.others if each is not ended)
    newest.others = () if newest is ended else rest
    if newest is ended:
        world.remove(entity, type(ended))
        if rest:
            rest[-1].others = rest[:-1]
            world.add(entity, rest[-1])
