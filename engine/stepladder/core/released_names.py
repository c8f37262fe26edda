"""The stock names of the first release. Every name added since gives way to a game's own of the same spelling."""

from collections.abc import Iterable, Mapping
from typing import Final

PUBLIC_NAMES: Final = frozenset(
    """
    Actions Ambient Animation AnimationFinished AnimationSystem Assets Audio Bindings Body Burst Button Camera
    Canvas Checkpoint CheckpointReached Climber Clip Clips Clock Collected Collider CollisionSystem Color
    ContentError Controls Crushed Dashed DeathSystem Died Emitter Exit FrameEvent Game GameSettings Goal Gravity
    GravitySystem Hazard History Hit InputLatch InputSystem IntegrationSystem Intent Jumped Kill Knockback Ladder
    LadderSystem Landed LeftLevel LevelCompleted LevelStarted Lifetime LifetimeSystem Light Menu Widget
    OptionsMenu Part Particles PauseMenu PerilSystem Pickup Platformer PlatformerSystem PlayMusic PlayScene
    PlaySound Player Playthrough Pose PoseSystem Position Preferences PushSystem Pushable Replay ReplayMismatch
    Respawned Rewind SaveFile Scene Score SearchReport Shake Shape Slider Snapshot Solid SpikeSystem Sprite Sprung
    Stage Static StepladderError Surface System Terrain Text Theme Tick TileKind TileMap Timer TimerFired
    TimerSystem Toggle TopDown TopDownSystem TouchSystem Trigger TriggerEntered TriggerExited TriggerStayed
    TriggerSystem Tween TweenFinished TweenSystem Velocity WaypointSystem Waypoints World YSort current_tick
    default_systems is_blocked overlapping raycast requires run solve spawn_prefab
    """.split()  # noqa: SIM905
)

PREFAB_NAMES: Final = frozenset(
    "Player Pickup Hazard Enemy Exit Checkpoint Solid OneWay Lift Ladder Rope Crate Spring".split()  # noqa: SIM905
)


def star_names(public: Iterable[str], importer: Mapping[str, object]) -> list[str]:
    """What `from stepladder import *` brings into a module: no newer name that the module has its own of."""

    def is_taken(name: str) -> bool:
        return name in importer and not str(getattr(importer[name], "__module__", "")).startswith("stepladder.")

    return sorted(name for name in public if name in PUBLIC_NAMES or not is_taken(name))
