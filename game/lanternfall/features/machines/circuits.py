"""Circuits, and the lifts and lamps on them."""

from dataclasses import dataclass

from stepladder import Animation, Light, System, Tick, Waypoints, only_with, requires


@dataclass(slots=True)
class Switch:
    """While it is `on`, so is everything Powered by the same `circuit`."""

    circuit: str = ""
    on: bool = False


@dataclass(slots=True)
class Powered:
    """Is `on` while any Switch of its `circuit` is. It runs a Gate, a Lamp, a Flood or a lift's Waypoints."""

    circuit: str = ""
    on: bool = False


@requires(Powered, Light, Animation)
@dataclass(slots=True)
class Lamp:
    """Its Light grows to `intensity` over `warm_up` while it is Powered."""

    intensity: float = 1.0
    warm_up: float = 0.6


@only_with(Powered)
class CircuitSystem(System):
    """Turns on whatever is Powered by a circuit with a Switch that is on."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        live = [switch.circuit for _, (switch,) in world.query(Switch) if switch.on]
        for _, (powered,) in world.query(Powered):
            powered.on = powered.circuit in live
        for _, (powered, path, animation) in world.query(Powered, Waypoints, Animation):
            path.moving, animation.paused = powered.on, not powered.on
        for _, (powered, lamp, light, animation) in world.query(Powered, Lamp, Light, Animation):
            change = lamp.intensity * tick.dt / max(lamp.warm_up, tick.dt)
            light.intensity = max(0.0, min(light.intensity + (change if powered.on else -change), lamp.intensity))
            animation.clip = "on" if powered.on else "off"
