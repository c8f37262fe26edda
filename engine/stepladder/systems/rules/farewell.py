"""Tells an entity's components that it is about to be despawned, and why."""

from stepladder.core.world import World


def bid_farewell(world: World, entity: int, event: object) -> None:
    """Call the `__farewell__` method of each component that has one. No system will see `event` while it is there."""
    for component in world.components(entity):
        if hasattr(component, "__farewell__"):
            component.__farewell__(world, entity, event)
