"""SeekPlugin."""

from stepladder.features.seek.components import Seek
from stepladder.features.seek.seeking import SeekSystem
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.waypoints import WaypointSystem


class SeekPlugin(Plugin):
    """Characters that find their own way to a target."""

    def build(self, app: App) -> None:
        app.add_component(Seek, roles={"portable"})
        app.add_system(SeekSystem(), before=WaypointSystem)
