"""Despawns entities whose Lifetime has run out."""

from stepladder.components.timing import Lifetime
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick


@only_with(Lifetime)
class LifetimeSystem(System):
    """Counts each Lifetime down, and despawns its entity at 0."""

    phase = "cleanup"

    def process(self, tick: Tick) -> None:
        dt: float = tick.dt
        entities, lifetimes = sparse_columns(tick.world, Lifetime)
        for entity, lifetime in zip(entities, lifetimes):
            if lifetime is not None:
                lifetime.seconds -= dt
                if lifetime.seconds <= 1e-9:
                    tick.world.despawn(entity)
                elif not lifetime.seconds > 0.0:  # NaN
                    validate(entity, lifetime)
