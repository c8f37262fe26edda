"""GridPlugin."""

from stepladder.features.grid.components import GridBumped, GridMoved, GridMover, PushedTo
from stepladder.features.grid.movement import GridMoveSystem, forget_input
from stepladder.runtime.plugin import App, Plugin
from stepladder.systems.collision import CollisionSystem
from stepladder.systems.push import PushSystem


class GridPlugin(Plugin):
    """Movement from cell to cell."""

    def build(self, app: App) -> None:
        app.add_component(GridMover, roles={"grid_mover", "portable"})
        app.add_saved(GridBumped, GridMoved, PushedTo)
        app.add_system(GridMoveSystem("control"), after=PushSystem)
        app.add_system(GridMoveSystem("collision"), after=CollisionSystem)
        app.on_undo(forget_input)
