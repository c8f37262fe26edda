"""Who is on whose side."""

from stepladder.components.attachment import Attached
from stepladder.components.rules import Player
from stepladder.core.world import World
from stepladder.features.combat.components import Damage, Health, Projectile


def wielders_of(world: World, entity: int) -> list[int]:
    """An entity, then what holds or fired it, and so on."""
    chain: list[int] = []
    while entity != 0 and entity not in chain:
        chain.append(entity)
        attached, projectile = world.find(entity, Attached), world.find(entity, Projectile)
        if attached is not None and attached.parent != 0:
            entity = attached.parent
        else:
            entity = 0 if projectile is None else projectile.owner
    return chain


def team_of_health(world: World, entity: int, health: Health) -> str:
    """A part of something, such as a shield, is on the team of the whole."""
    if health.team:
        return str(health.team)
    for each in wielders_of(world, entity):
        other = world.find(each, Health)
        if other is not None and other.team:
            return str(other.team)
        if world.has(each, Player):
            return "player"
    return "enemy"


def team_of_attack(world: World, entity: int) -> str:
    """The team that an entity's Damage spares, or "" for none."""
    for each in wielders_of(world, entity):
        damage, health, projectile = world.find(each, Damage), world.find(each, Health), world.find(each, Projectile)
        if damage is not None and damage.team:
            return str(damage.team)
        if health is not None:
            return team_of_health(world, each, health)
        if world.has(each, Player):
            return "player"
        if projectile is not None and projectile.team is not None:
            return str(projectile.team)
    return ""
