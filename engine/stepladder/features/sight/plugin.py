"""SightPlugin."""

from typing import TYPE_CHECKING

from stepladder.core.world import World
from stepladder.features.sight.components import Fog, Landmark, Opaque, Sight
from stepladder.features.sight.fog import SightSystem, out_of_sight
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.rules.death import DeathSystem

if TYPE_CHECKING:
    from stepladder.scenes.canvas import WorldCanvas

_FOG_Z = 900.0


class SightPlugin(Plugin):
    """Field of view and fog of war."""

    def build(self, app: App) -> None:
        app.add_component(Sight, Opaque, Landmark, roles={"portable"})
        app.add_saved(Fog)
        app.add_system(SightSystem(), after=DeathSystem)
        app.add_drawing(_draw, z=_FOG_Z)
        app.hide_entities(out_of_sight)


def _draw(world: World, canvas: "WorldCanvas") -> None:
    from stepladder.features.sight.view import draw_fog  # only once there is a window

    draw_fog(world, canvas)
