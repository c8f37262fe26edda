"""Contact damage, stomping and respawning, for every kind of enemy."""

from lanternfall.components.enemies import Beaten, Foe
from lanternfall.events import Stomped
from lanternfall.systems.hero_queries import feet_y, living_hero, touched_triggers
from stepladder import (
    Kill,
    Knockback,
    Platformer,
    Position,
    Respawned,
    Sprite,
    System,
    Tick,
    Velocity,
    World,
    is_protected,
)


class EnemyContactSystem(System):
    """Resolves each contact of the hero with a Foe as a stomp or a death, and resets enemies when she respawns."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        respawned = bool(tick.events(Respawned))
        for entity, (foe, position, sprite) in world.query(Foe, Position, Sprite):
            if foe.home is None:
                foe.home = (position.previous_x, position.previous_y)
            if respawned:
                position.teleport(*foe.home)
                world.add(entity, Velocity())
                world.remove(entity, Beaten)
                sprite.visible = True
        if respawned:  # this tick's touches were made where she died
            return
        for entity in touched_triggers(tick):
            if world.has(entity, Foe) and not world.has(entity, Beaten):
                _resolve_contact(world, living_hero(world), entity)


def _resolve_contact(world: World, hero: int, entity: int) -> None:
    foe, enemy_position, hero_position = world.get(entity, Foe), world.get(entity, Position), world.get(hero, Position)
    came_from_above = feet_y(world, hero) + hero_position.previous_y - hero_position.y >= enemy_position.previous_y
    if not (foe.bounce and came_from_above):
        if not is_protected(world, hero):
            world.emit(Kill(hero, entity))
        return
    world.add(entity, Beaten(), Velocity())
    world.get(entity, Sprite).visible = False
    world.get(hero, Platformer).air_jumps_used = 0
    world.emit(Knockback(hero, world.get(hero, Velocity).x, foe.bounce, seconds=0.0))
    world.emit(Stomped(enemy_position.x, enemy_position.y))
