"""SteeringPlugin."""

from stepladder.features.steering.chase import ChaseSystem
from stepladder.features.steering.components import Chase, Separation
from stepladder.features.steering.separation import SeparationSystem
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.integration import IntegrationSystem
from stepladder.systems.waypoints import WaypointSystem


class SteeringPlugin(Plugin):
    """Crowds that chase a target and keep apart."""

    def build(self, app: App) -> None:
        app.add_component(Chase, roles={"portable"})
        app.add_component(Separation, roles={"portable"})
        app.add_system(ChaseSystem(), before=WaypointSystem)
        app.add_system(SeparationSystem(), after=IntegrationSystem)
