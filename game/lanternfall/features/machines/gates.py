"""Gates that slide open while powered."""

from dataclasses import dataclass, field

from lanternfall.events import GateMoved
from lanternfall.features.machines.circuits import Powered
from stepladder import Collider, Position, Solid, System, Tick, Velocity, only_with, overlapping, requires

_CLEARANCE = 4.0  # pixels on each side of the gateway that must be empty too


@requires(Powered, Solid, Velocity)
@dataclass(slots=True)
class Gate:
    """Rises by `travel` while it is Powered, and comes down when it is not, but never on anyone's head."""

    travel: float = 42.0
    rise_speed: float = 110.0
    fall_speed: float = 160.0
    raised: float = field(default=0.0, init=False)
    opening: bool = field(default=False, init=False)


@only_with(Gate)
class GateSystem(System):
    """Raises and lowers each Gate."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for _, (gate, powered, position, size, velocity) in world.query(Gate, Powered, Position, Collider, Velocity):
            gateway = position.y - gate.raised
            if gate.opening != powered.on:
                gate.opening = powered.on
                tick.emit(GateMoved(position.x, gateway))
            if gate.opening:
                move = min(gate.rise_speed * tick.dt, gate.travel - gate.raised)
            elif gate.raised and not overlapping(
                world, position.x, gateway, size.width + 2 * _CLEARANCE, size.height, mask=("player", "crate")
            ):
                move = -min(gate.fall_speed * tick.dt, gate.raised)
            else:
                move = 0.0
            gate.raised += move
            velocity.y = move / tick.dt
