"""The flame at her shoulder, on the way home."""

from lanternfall.features.escape.lost_light import LostLight
from lanternfall.story.components import Bearer, Spirit
from stepladder import Attached, Position, System, Tick, Velocity, spawn_prefab


class CompanionSystem(System):
    """Attaches the flame to the hero, so that it goes from room to room with her. Then it is nowhere else."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for hero, (_, at, pace) in world.query(Bearer, Position, Velocity):
            for entity, (_, place) in world.query(LostLight, Position, without=(Attached,)):
                if not world.query(LostLight, Attached):
                    attached = Attached(hero, place.x - at.x, place.y - at.y, mirror=False, fade=False)
                    spawn_prefab(world, "Companion", place.x, place.y, attached)
                world.despawn(entity)
            for _, (_, attached, velocity) in world.query(LostLight, Attached, Velocity):
                attached.offset_x += (velocity.x - pace.x) * tick.dt  # so it floats as a loose one would
                attached.offset_y += (velocity.y - pace.y) * tick.dt
                for entity, _ in world.query(Spirit):
                    world.despawn(entity)
