"""Losing hit points: invulnerability, the flash, knock-back and defeat."""

from math import sqrt
from typing import Any, Final

from stepladder.components.control import Knockback
from stepladder.components.motion import Gravity, Position
from stepladder.components.platformer import Platformer
from stepladder.components.rendering import Shape
from stepladder.components.rules import Kill, Player
from stepladder.components.sprite import Sprite
from stepladder.components.timing import Lifetime
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.combat.components import USUAL_INVULNERABLE_TIME, Damage, Health, Projectile, Stompable
from stepladder.features.combat.events import Damaged, Defeated, Hurt, Hurting
from stepladder.features.combat.teams import components_of, wielders_of
from stepladder.systems.rules.farewell import bid_farewell
from stepladder.systems.rules.protection import is_protected

_STUN_TIME: Final = 0.2  # seconds
_BLINK_TIME: Final = 0.06  # seconds
_HOP: Final = 0.8  # under gravity, the upward speed of a knock-back as a share of its sideways speed

# How a hit comes about.
CONTACT: Final = 0
STOMP: Final = 1
_NEW_HURT: Final = 2
_STEADY_HURT: Final = 3  # its source sent one on the last tick too


@only_with(Health)
class HealthSystem(System):
    """Handles Hurt, and counts down each Health's invulnerability and flash. It sends Damaged and Defeated."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        dt: float = tick.dt
        entities, healths = sparse_columns(world, Health)
        beaten: list[int] = []  # by the game, which set their points
        for row, health in enumerate(healths):
            if health is not None:
                if health.invulnerable != 0.0 or health.flash_left != 0.0 or health.blinked_out or health.attackers:
                    _count_down(world, entities[row], health, dt)
                if not health.lost < health.maximum:
                    beaten.append(entities[row])
        for entity in beaten:
            if not _is_dead_player(world, entity):
                _defeat(world, entity, 0)
        _apply_hurts(world)


def _apply_hurts(world: World) -> None:
    hurts, hurting = world.events(Hurt), world.find_resource(Hurting)
    if not hurts and (hurting is None or not hurting.pairs):
        return
    if hurting is None:
        hurting = world.set_resource(Hurting())
    before = set(hurting.pairs)
    hurting.pairs = [(hurt.entity, hurt.by) for hurt in hurts]
    for hurt in hurts:
        validate(hurt.entity, hurt)
        if world.has(hurt.entity, Health):
            how = _STEADY_HURT if (hurt.entity, hurt.by) in before else _NEW_HURT
            take_hit(world, hurt.entity, hurt.amount, hurt.by, hurt.knockback, how)


def is_down(world: World, entity: int) -> bool:
    """Whether an entity is a dead Player, or has no hit points."""
    held = components_of(world, entity)
    player = held.get(Player)
    health: Health | None = held.get(Health)
    return bool((player is not None and player.dead) or (health is not None and health.lost >= health.maximum))


def take_hit(world: World, entity: int, amount: Any, by: int, knockback: float, how: int) -> None:
    health, stomped = world.get(entity, Health), how == STOMP
    if _is_safe_from(health, by, bool(amount > 0), how) or is_down(world, entity) or is_protected(world, entity):
        return
    validate(entity, health)
    before = health.current
    health.current = before - amount
    rebounds = stomped and bool(world.get(entity, Stompable).bounce > 0.0)
    armed = how in (CONTACT, STOMP) and _is_armed(world, by)
    _start_recovery(world, entity, health, by, bool(amount > 0), armed, rebounds or world.has(by, Projectile))
    x, y = _place_of(world, entity)
    world.emit(Damaged(entity, before - health.current, by, x, y, stomped))
    if health.current <= 0:
        _defeat(world, entity, by)
    elif knockback != 0.0:
        _knock_back(world, entity, by, knockback)


def is_safe_from_all(health: Health) -> bool:
    return health.invulnerable > 0.0 and health.invulnerable != health.recovering


def harmless_to(health: Health) -> set[int]:
    """The attackers whose Damage has done its harm for now."""
    return {each for each, _, harmed, armed in health.attackers if harmed and armed}


def _is_safe_from(health: Health, attacker: int, harms: bool, how: int) -> bool:
    """An attacker's Damage and its Hurts don't hold each other off."""
    if is_safe_from_all(health):
        return True
    if how != _NEW_HURT:
        for each, _, harmed, armed in health.attackers:
            if each == attacker and (harmed or not harms) and (how == STOMP or armed == (how == CONTACT)):
                return True
    return False


def _start_recovery(
    world: World, entity: int, health: Health, attacker: int, harmed: bool, armed: bool, strikes_once: bool
) -> None:
    """A hero, and whatever was given an `invulnerable_time`, is safe from everything. The rest, from this attacker."""
    seconds = health.invulnerable_time
    from_all = harmed and (seconds != USUAL_INVULNERABLE_TIME or bool(health.restated) or world.has(entity, Player))
    if not from_all and seconds > 0.0 and not strikes_once:
        health.attackers = (*health.attackers, (attacker, seconds, harmed, armed))
    if harmed:
        health.invulnerable, health.flash_left = seconds, health.flash_time
        health.recovering = 0.0 if from_all else seconds
        _show(world, entity, health)


def _is_armed(world: World, attacker: int) -> bool:
    """A weapon that stops being so between swings hurts again on the next."""
    damage: Damage | None = components_of(world, attacker).get(Damage)
    return damage is not None and bool(damage.enabled)


def _count_down(world: World, entity: int, health: Health, dt: float) -> None:
    if health.attackers:
        cleared = health.invulnerable == 0.0 and health.recovering != 0.0  # by the game
        health.attackers = tuple(
            [
                (each, left - dt, harmed, armed)
                for each, left, harmed, armed in health.attackers
                if left - dt > 1e-9 and not cleared and (not armed or _is_armed(world, each))
            ]
        )
    health.recovering = health.recovering - dt if health.recovering - dt > 1e-9 and health.invulnerable else 0.0
    health.invulnerable = health.invulnerable - dt if health.invulnerable - dt > 1e-9 else 0.0
    if health.flash_left != 0.0:
        health.flash_left = health.flash_left - dt if health.flash_left - dt > 1e-9 else 0.0
        _show(world, entity, health)
    blinking = health.blink and health.invulnerable > 0.0 and health.flash_left == 0.0 and not is_down(world, entity)
    out = bool(blinking and world.tick.between_interval(_BLINK_TIME))
    sprite = world.find(entity, Sprite)
    if sprite is None:
        health.blinked_out = False
    elif out != health.blinked_out and (sprite.visible or not out):  # one that the game has hidden stays hidden
        health.blinked_out, sprite.visible = out, not out


def _show(world: World, entity: int, health: Health) -> None:
    held = components_of(world, entity)
    sprite, shape = held.get(Sprite), held.get(Shape)
    if sprite is not None:
        sprite.flash = health.flash_left > 0.0
    if shape is not None:
        shape.flash = health.flash_left > 0.0


def _place_of(world: World, entity: int) -> tuple[float, float]:
    position = world.find(entity, Position)
    return (0.0, 0.0) if position is None else (position.x, position.y)


def _is_dead_player(world: World, entity: int) -> bool:
    player = world.find(entity, Player)
    return player is not None and bool(player.dead)


def _defeat(world: World, entity: int, by: int) -> None:
    """It lasts to the end of the tick, so that a game's systems can still read its components."""
    x, y = _place_of(world, entity)
    defeat = Defeated(entity, by, x, y)
    world.emit(defeat)
    if world.has(entity, Player):
        world.emit(Kill(entity, by))
    else:
        world.add(entity, Lifetime(0.0))
        bid_farewell(world, entity, defeat)


def _knock_back(world: World, entity: int, by: int, speed: float) -> None:
    x, y = _direction_from(world, by, entity)
    if world.has(entity, Gravity):
        hero = world.find(entity, Platformer)
        backwards = -1.0 if hero is None else -float(hero.facing)
        side = 1.0 if x > 0.0 else -1.0 if x < 0.0 else backwards
        world.emit(Knockback(entity, side * speed, abs(speed) * _HOP, _STUN_TIME))
    elif x != 0.0 or y != 0.0:
        length = sqrt(x * x + y * y)
        world.emit(Knockback(entity, x / length * speed, y / length * speed, _STUN_TIME))


def _direction_from(world: World, source: int, entity: int) -> tuple[float, float]:
    """Along a projectile's flight, or else away from the source or whoever holds it, as they were before they met."""
    origin, position = world.find(source, Position), world.find(entity, Position)
    if origin is None or position is None:
        return 0.0, 0.0
    if world.has(source, Projectile):
        return origin.x - origin.previous_x, origin.y - origin.previous_y
    origin = world.find(wielders_of(world, source)[-1], Position) or origin
    return position.previous_x - origin.previous_x, position.previous_y - origin.previous_y
