"""From a player's actions to a character's intent."""

from mypy_extensions import mypyc_attr

from stepladder.components.control import Controls, Intent
from stepladder.core.schedule import System
from stepladder.core.tick import Tick


@mypyc_attr(native_class=False, allow_interpreted_subclasses=True)
class InputSystem(System):
    """Fills the Intent of each entity with Controls from the actions left, right, up, down, jump and dash."""

    phase = "input"

    def process(self, tick: Tick) -> None:
        actions = tick.actions
        for _, (controls, intent) in tick.world.query(Controls, Intent):
            player, enabled = controls.player, bool(controls.enabled)
            intent.move_x = actions.axis("left", "right", player) if enabled else 0.0
            intent.move_y = actions.axis("down", "up", player) if enabled else 0.0
            intent.jump = enabled and actions.held("jump", player)
            intent.dash = enabled and actions.held("dash", player)
