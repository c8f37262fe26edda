"""From a player's actions to a character's intent."""

from stepladder.components.control import Controls, Intent
from stepladder.core.input import HELD
from stepladder.core.schedule import System
from stepladder.core.tick import Tick


class InputSystem(System):
    """Fills the Intent of each entity with Controls from the actions left, right, up, down, jump and dash."""

    phase = "input"

    def process(self, tick: Tick) -> None:
        value = tick.actions.value
        for _, (controls, intent) in tick.world.query(Controls, Intent):
            player, enabled = controls.player, bool(controls.enabled)
            intent.move_x = value("right", player) - value("left", player) if enabled else 0.0
            intent.move_y = value("up", player) - value("down", player) if enabled else 0.0
            intent.jump = enabled and value("jump", player) >= HELD
            intent.dash = enabled and value("dash", player) >= HELD
