"""CombatPlugin."""

from stepladder.core.world import World
from stepladder.features.combat.components import Damage, Health, Projectile, Stompable
from stepladder.features.combat.damage import DamageSystem
from stepladder.features.combat.events import Damaged, Defeated, Hurt, Hurting, ProjectileStopped, Struck
from stepladder.features.combat.health import HealthSystem
from stepladder.features.combat.projectiles import LaunchSystem, ProjectileSystem
from stepladder.features.combat.teams import team_of_attack, team_of_health, wielders_of
from stepladder.runtime.core_plugin import STOCK_TILE_SIZE
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.collision import CollisionSystem
from stepladder.systems.lifetime import LifetimeSystem
from stepladder.systems.rules.crush_and_fall import PerilSystem

_PROJECTILE = {
    "Projectile": {},
    "Damage": {},
    "Lifetime": {"seconds": 5},
    "Sprite": {"image": "stock/projectile", "z": 5},
}


class CombatPlugin(Plugin):
    """Health, damage, stomping and projectiles."""

    def build(self, app: App) -> None:
        app.add_component(Health, roles={"health", "portable"})
        app.add_component(Damage, roles={"harmful", "portable"}, lengths=["knockback"], hurts=_hurts)
        app.add_component(Stompable, roles={"portable"})
        app.add_component(Projectile, roles={"projectile", "portable"})
        app.add_saved(Hurt, Hurting, Damaged, Defeated, ProjectileStopped, Struck)
        app.add_system(ProjectileSystem(), after=CollisionSystem)
        app.add_system(HealthSystem(), after=PerilSystem)
        app.add_system(DamageSystem(), after=HealthSystem)
        app.add_system(LaunchSystem(), before=LifetimeSystem)
        app.add_prefabs({"Projectile": _PROJECTILE}, tile_size=STOCK_TILE_SIZE)


def _hurts(world: World, entity: int, hero: int) -> bool:
    """Whether a Damage is live, and is neither the hero's own nor its team's."""
    damage, projectile, health = world.get(entity, Damage), world.find(entity, Projectile), world.find(hero, Health)
    if not (damage.enabled and damage.amount) or (projectile and projectile.spent):
        return False
    team = team_of_health(world, hero, health) if health else "player"
    return hero not in wielders_of(world, entity) and team_of_attack(world, entity) != team
