"""LightingPlugin."""

from typing import TYPE_CHECKING

from stepladder.core.world import World
from stepladder.features.lighting.components import Ambient, Light, LightOccluder
from stepladder.runtime.plugin import App, Plugin

if TYPE_CHECKING:
    from stepladder.scenes.canvas import WorldCanvas


class LightingPlugin(Plugin):
    """Lights and their shadows."""

    def build(self, app: App) -> None:
        app.add_component(Light, roles={"visual", "portable"})
        app.add_component(LightOccluder, roles={"portable"})
        app.add_saved(Ambient)
        app.add_drawing(_draw)


def _draw(world: World, canvas: "WorldCanvas") -> None:
    from stepladder.features.lighting.view import draw_lights  # only once there is a window

    draw_lights(world, canvas)
