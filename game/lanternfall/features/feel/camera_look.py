"""Where the camera looks."""

from dataclasses import dataclass

from lanternfall.components.hero import Gaze
from lanternfall.features.hero_queries import touched_triggers
from stepladder import Body, Camera, Intent, System, Tick, Trigger, requires


@requires(Trigger)
@dataclass(slots=True)
class Vista:
    """A camera zone. While the hero is inside, the camera aims `rise` above her, to show what is ahead."""

    rise: float = -40.0


class CameraLookSystem(System):
    """Offsets the camera vertically inside a Vista, and while the hero stands and looks up or down."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        vistas = [vista for entity in touched_triggers(tick) if (vista := world.find(entity, Vista))]
        for _, (gaze, camera, intent, body) in world.query(Gaze, Camera, Intent, Body):
            looking = body.on_floor and not intent.move_x and abs(intent.move_y) > 0.5
            gaze.held = gaze.held + tick.dt if looking else 0.0
            goal = vistas[0].rise if vistas else gaze.height
            if gaze.held > gaze.patience:
                goal = gaze.reach if intent.move_y > 0 else -gaze.reach
            offset = camera.offset_y
            max_step = gaze.speed * tick.dt
            camera.offset_y = offset + max(-max_step, min(goal - offset, max_step))
