"""What every enemy has in common."""

from lanternfall.components.enemies import Beaten, Foe
from lanternfall.events import Stomped
from lanternfall.systems.hero import feet, living_hero, touched
from stepladder import Kill, Knockback, Platformer, Position, Respawned, Sprite, System, Tick, Velocity, World


class FoeSystem(System):
    """Settles each meeting of the hero and a Foe, and puts them all back when she respawns."""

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
        for entity in touched(tick):
            if world.has(entity, Foe) and not world.has(entity, Beaten):
                _meet(world, living_hero(world), entity)


def _meet(world: World, hero: int, entity: int) -> None:
    foe, place, her = world.get(entity, Foe), world.get(entity, Position), world.get(hero, Position)
    came_from_above = feet(world, hero) + her.previous_y - her.y >= place.previous_y
    if not (foe.bounce and came_from_above):
        world.emit(Kill(hero, entity))
        return
    world.add(entity, Beaten(), Velocity())
    world.get(entity, Sprite).visible = False
    world.get(hero, Platformer).air_jumps_used = 0
    world.emit(Knockback(hero, world.get(hero, Velocity).x, foe.bounce, seconds=0.0))
    world.emit(Stomped(place.x, place.y))
