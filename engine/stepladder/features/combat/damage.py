"""Contact damage and stomping."""

from typing import Final

from stepladder.components.collision import Body, Collider
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rules import Player
from stepladder.components.timing import Lifetime
from stepladder.core.columns import has_any, sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.combat.components import Damage, Health, Projectile, Stompable
from stepladder.features.combat.contacts import hostile_touches
from stepladder.features.combat.health import CONTACT, STOMP, harmless_to, is_down, is_safe_from_all, take_hit
from stepladder.features.combat.teams import components_of, wielders_of
from stepladder.systems.physics.bodies import leave_floor
from stepladder.systems.physics.touches import Touch, add_touches, all_colliders
from stepladder.systems.platformer import interrupt

_DESCENT: Final = 1e-6  # pixels a tick by which a hero must be closing in from above


@only_with(Health)
class DamageSystem(System):
    """Applies each stomp, and each Damage to every Health that it touched at any moment of the tick."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        overhead = _stomp(world)
        harmless: dict[int, set[int]] = {}  # for each victim; a crowd may stand on one for many ticks
        for _, source, victim, _ in hostile_touches(world):
            if Projectile not in components_of(world, source):  # a shot is spent even on someone who is safe
                health: Health = components_of(world, victim)[Health]
                if is_safe_from_all(health):
                    continue
                if victim not in harmless:
                    harmless[victim] = harmless_to(health)
                if source in harmless[victim]:
                    continue
            if (victim, source) not in overhead:
                _strike(world, source, victim)


def _strike(world: World, source: int, victim: int) -> None:
    held = components_of(world, source)
    damage: Damage = held[Damage]
    projectile: Projectile | None = held.get(Projectile)
    if projectile is not None and (projectile.spent or projectile.owner == victim or victim in projectile.struck):
        return
    if is_down(world, victim):
        return
    wielders = wielders_of(world, source)
    if victim in wielders or source in wielders_of(world, victim):
        return
    if projectile is None and any([is_down(world, each) for each in wielders]):  # noqa: C419 (faster in mypyc)
        return
    validate(source, damage)
    take_hit(world, victim, damage.amount, source, damage.knockback, CONTACT)
    if projectile is not None:
        projectile.struck = (*projectile.struck, victim)
        if len(projectile.struck) > projectile.pierce:
            projectile.spent = True
            world.add(source, Lifetime(0.0))


def _stomp(world: World) -> list[tuple[int, int]]:
    """Returns each hero and Stompable that met with the hero's feet above the other's middle, which is harmless."""
    if not has_any(world, Stompable):
        return []
    touches: list[Touch] = []
    heroes = all_colliders(sparse_columns(world, Position, Collider, Player, Gravity))
    add_touches(world, heroes, all_colliders(sparse_columns(world, Position, Collider, Stompable)), touches)
    touches.sort()
    overhead: list[tuple[int, int]] = []
    landings: list[tuple[int, int]] = []
    for _, hero, target, _ in touches:
        at, under = world.get(hero, Position), world.get(target, Position)
        above = at.previous_y - world.get(hero, Collider).height * 0.5 > under.previous_y
        if above and not is_down(world, hero) and not is_down(world, target):
            overhead.append((hero, target))
            if at.y - at.previous_y < under.y - under.previous_y - _DESCENT or world.get(target, Stompable).rising:
                landings.append((hero, target))
    for hero, target in landings:
        stompable = world.get(target, Stompable)
        validate(target, stompable)
        take_hit(world, target, stompable.amount, hero, 0.0, STOMP)
        _bounce(world, hero, target, stompable.bounce)
    return overhead


def _bounce(world: World, hero: int, target: int, speed: float) -> None:
    """A fast fall ends deep inside the target, so the hero is put back up the way that it came."""
    at, body, controller = world.get(hero, Position), world.find(hero, Body), world.find(hero, Platformer)
    reach = (world.get(hero, Collider).height + world.get(target, Collider).height) * 0.5
    at.y = max(at.y, min(world.get(target, Position).y + reach, at.previous_y))
    world.get(hero, Velocity).y = float(speed)
    if body is not None:
        leave_floor(body)
    if controller is not None:
        interrupt(controller)
        controller.air_jumps_used = controller.dashes_used = 0
