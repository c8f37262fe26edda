"""Queries about the hero that several systems share."""

from stepladder import Collider, Player, Position, Tick, TriggerEntered, TriggerStayed, World


def living_hero(world: World) -> int:
    """The hero's entity, or 0 while she is dead."""
    for entity, (player,) in world.query(Player):
        if not player.dead:
            return entity
    return 0


def hero_near(world: World, at: Position, sight: float) -> Position | None:
    """The living hero's Position, if it is within `sight` sideways of a place, and half of that up or down."""
    hero = world.find(living_hero(world), Position)
    return hero if hero and abs(hero.x - at.x) <= sight and abs(hero.y - at.y) <= sight / 2 else None


def feet_y(world: World, entity: int) -> float:
    """The world y of the bottom of an entity's Collider."""
    return world.get(entity, Position).y - world.get(entity, Collider).height / 2


def touched_triggers(tick: Tick) -> list[int]:
    """The triggers that the living hero is touching."""
    touches: list[TriggerEntered | TriggerStayed] = [*tick.events(TriggerStayed), *tick.events(TriggerEntered)]
    if not touches:
        return []
    hero = living_hero(tick.world)
    return [touch.trigger for touch in touches if touch.other == hero]
