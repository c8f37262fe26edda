"""CombatPlugin."""

from stepladder.features.combat.components import (
    Damage,
    Damaged,
    Defeated,
    Health,
    Hurt,
    Projectile,
    ProjectileStopped,
    Stompable,
)
from stepladder.features.combat.damage import DamageSystem
from stepladder.features.combat.health import HealthSystem
from stepladder.features.combat.projectiles import ProjectileSystem
from stepladder.runtime.core_plugin import STOCK_TILE_SIZE
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.collision import CollisionSystem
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
        app.add_component(Damage, roles={"harmful", "portable"}, lengths=["knockback"])
        app.add_component(Stompable, roles={"portable"})
        app.add_component(Projectile, roles={"projectile", "portable"})
        app.add_saved(Hurt, Damaged, Defeated, ProjectileStopped)
        app.add_system(ProjectileSystem(), after=CollisionSystem)
        app.add_system(HealthSystem(), after=PerilSystem)
        app.add_system(DamageSystem(), after=HealthSystem)
        app.add_prefabs({"Projectile": _PROJECTILE}, tile_size=STOCK_TILE_SIZE)
