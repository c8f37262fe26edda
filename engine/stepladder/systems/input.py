"""Turns a player's input actions into a character's Intent."""

from functools import cache

from stepladder.components.control import Controls
from stepladder.components.intent import Intent
from stepladder.components.projection import Projection
from stepladder.core.input import action_key, is_held
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick


@only_with(Controls)
class InputSystem(System):
    """Fills the Intent of each entity with Controls from the actions left, right, up, down, jump and dash."""

    phase = "input"

    def process(self, tick: Tick) -> None:
        now: dict[str, float] = tick.actions.now
        projection = tick.world.find_resource(Projection)
        for _, (controls, intent) in tick.world.query(Controls, Intent):
            held = now if controls.enabled else {}
            left, right, down, up, jump, dash = _keys_of(controls.player)
            intent.move_x = held.get(right, 0.0) - held.get(left, 0.0)
            intent.move_y = held.get(up, 0.0) - held.get(down, 0.0)
            if projection is not None:
                intent.move_x, intent.move_y = projection.steer(intent.move_x, intent.move_y)
            intent.jump = jump in held and is_held(held, jump)
            intent.dash = dash in held and is_held(held, dash)


@cache
def _keys_of(player: int) -> tuple[str, ...]:
    return tuple([action_key(action, player) for action in ("left", "right", "down", "up", "jump", "dash")])
