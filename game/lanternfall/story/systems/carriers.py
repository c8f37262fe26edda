"""Hoists, cable hooks and shutters, which travel while the lantern weighs on their circuit."""

from math import sqrt

from lanternfall.features.machines.circuits import Powered
from lanternfall.story.components import Carrier
from stepladder import Position, Respawned, System, Tick, Waypoints


class CarrierSystem(System):
    """Sends each Carrier along its path while it is Powered, and back to the start when it is not."""

    def process(self, tick: Tick) -> None:
        for _, (carrier, powered, path, at) in tick.world.query(Carrier, Powered, Waypoints, Position):
            if tick.events(Respawned):
                at.teleport(*path.points[0])
            dx, dy = at.x - path.points[0][0], at.y - path.points[0][1]
            from_start = sqrt(dx * dx + dy * dy)
            if not powered.on:
                carrier.running, path.speed, path.target = 0.0, min(carrier.return_speed, from_start / tick.dt), 0
            elif carrier.running <= carrier.delay:
                carrier.running += tick.dt
                path.speed, path.target = carrier.speed, 1
            path.moving = carrier.running > carrier.delay if powered.on else from_start > 0.01
