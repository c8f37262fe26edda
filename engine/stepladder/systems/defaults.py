"""The stock systems, in the order that they run."""

from stepladder.core.schedule import System
from stepladder.features.combat.damage import DamageSystem
from stepladder.features.combat.health import HealthSystem
from stepladder.features.combat.projectiles import ProjectileSystem
from stepladder.features.grid.movement import GridMoveSystem
from stepladder.features.seek.seeking import SeekSystem
from stepladder.features.slices.following import SliceSystem
from stepladder.systems.animation import AnimationSystem
from stepladder.systems.attachment import AttachmentSystem
from stepladder.systems.collision import CollisionSystem
from stepladder.systems.gravity import GravitySystem
from stepladder.systems.input import InputSystem
from stepladder.systems.integration import IntegrationSystem
from stepladder.systems.ladder import LadderSystem
from stepladder.systems.lifetime import LifetimeSystem
from stepladder.systems.platformer import PlatformerSystem
from stepladder.systems.pose import PoseSystem
from stepladder.systems.push import PushSystem
from stepladder.systems.rules.crush_and_fall import PerilSystem
from stepladder.systems.rules.death import DeathSystem
from stepladder.systems.rules.spikes import SpikeSystem
from stepladder.systems.rules.touch import TouchSystem
from stepladder.systems.timers import TimerSystem
from stepladder.systems.top_down import TopDownSystem
from stepladder.systems.triggers import TriggerSystem
from stepladder.systems.tweens import TweenSystem
from stepladder.systems.waypoints import WaypointSystem


def default_systems() -> list[System]:
    """A new instance of each of the engine's systems, as in `World(*default_systems())`. A Game has them already."""
    return [
        InputSystem(),
        SeekSystem(),
        WaypointSystem(),
        LadderSystem(),
        PlatformerSystem(),
        TopDownSystem(),
        PushSystem(),
        GridMoveSystem(),
        GravitySystem(),
        IntegrationSystem(),
        TweenSystem(),
        AttachmentSystem("integration"),
        CollisionSystem(),
        GridMoveSystem("collision"),
        ProjectileSystem(),
        AttachmentSystem("collision"),
        TriggerSystem(),
        TimerSystem(),
        TouchSystem(),
        SpikeSystem(),
        PerilSystem(),
        HealthSystem(),
        DamageSystem(),
        DeathSystem(),
        PoseSystem(),
        AnimationSystem(),
        SliceSystem(),
        LifetimeSystem(),
        AttachmentSystem(),
    ]
