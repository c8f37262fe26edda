"""Who is on whose side."""

from typing import Any, Final

from stepladder.components.attachment import Attached
from stepladder.components.rules import Player
from stepladder.core.world import World
from stepladder.features.combat.components import Damage, Health, Projectile

ENEMY: Final = "enemy"
"""The team of a Health that names none, unless a Player has it or it is part of something."""

_NOTHING: Final[dict[type, Any]] = {}


def components_of(world: World, entity: int) -> dict[type, Any]:
    """An entity's components by class, to read. It is quicker than `world.find` for several."""
    entities: dict[int, dict[type, Any]] = world.store.entities
    return entities.get(entity, _NOTHING)


def wielders_of(world: World, entity: int) -> list[int]:
    """An entity, then what holds or fired it, and so on."""
    chain: list[int] = []
    while entity != 0 and entity not in chain:
        chain.append(entity)
        held = components_of(world, entity)
        attached, projectile = held.get(Attached), held.get(Projectile)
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
        held = components_of(world, each)
        other: Health | None = held.get(Health)
        if other is not None and other.team:
            return str(other.team)
        if Player in held:
            return "player"
    return ENEMY


def team_of_attack(world: World, entity: int) -> str:
    """The team that an entity's Damage spares, or "" for none."""
    team = _own_team_of_attack(world, entity)
    if team is None:
        for each in wielders_of(world, entity)[1:]:
            team = _own_team_of_attack(world, each)
            if team is not None:
                break
    return team or ""


def _own_team_of_attack(world: World, entity: int) -> str | None:
    held = components_of(world, entity)
    damage: Damage | None = held.get(Damage)
    if damage is not None and damage.team:
        return str(damage.team)
    if Health in held:
        return team_of_health(world, entity, held[Health])
    if Player in held:
        return "player"
    projectile: Projectile | None = held.get(Projectile)
    return None if projectile is None else projectile.team
