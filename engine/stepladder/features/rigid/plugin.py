"""RigidBodies, the plugin."""

from stepladder.features.combat.projectiles import ProjectileSystem
from stepladder.features.rigid.components import (
    ContactEnded,
    ContactStarted,
    JointBroken,
    RigidBody,
    RigidMemory,
    RigidSettings,
)
from stepladder.features.rigid.gizmos import gizmo_lines
from stepladder.features.rigid.joints import JOINTS
from stepladder.features.rigid.system import RigidBodySystem
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.collision import CollisionSystem
from stepladder.systems.integration import IntegrationSystem


class RigidBodies(Plugin):
    """Things that tumble, stack, roll and swing. List it, as in `Game("Pile", plugins=[RigidBodies()])`."""

    def build(self, app: App) -> None:
        app.add_component(RigidBody, roles={"portable", "linked", "fitted", "tumbling", "blocking"})
        app.add_component(*JOINTS, roles={"portable", "linked"})
        app.add_settings("rigid", RigidSettings)
        app.add_saved(RigidMemory, ContactStarted, ContactEnded, JointBroken)
        app.add_system(RigidBodySystem("gravity"), before=IntegrationSystem)
        app.add_system(RigidBodySystem("collision"), after=CollisionSystem, before=ProjectileSystem)
        app.add_gizmos(gizmo_lines)
