"""Levers and pressure plates."""

from dataclasses import dataclass, field

from lanternfall.events import SwitchedOff, SwitchedOn, SwitchTicked
from lanternfall.features.machines.circuits import Switch
from stepladder import Animation, Position, System, Tick, Trigger, TriggerEntered, TriggerStayed, only_with, requires


@requires(Switch, Trigger, Animation)
@dataclass(slots=True)
class Lever:
    """Throws its Switch at a touch: for good, or for `seconds` after the last touch, with a tick every `beat`."""

    seconds: float = 0.0
    beat: float = 0.5
    left: float = field(default=0.0, init=False)


@requires(Switch, Trigger, Animation)
@dataclass(slots=True)
class Plate:
    """Holds its Switch on while the hero or a crate is on it."""


@only_with(Switch)
class SwitchSystem(System):
    """Turns each Lever and Plate on or off from its trigger contacts."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        touches: list[TriggerEntered | TriggerStayed] = [*tick.events(TriggerEntered), *tick.events(TriggerStayed)]
        pressed = [touch.trigger for touch in touches]
        for entity, (_, switch) in world.query(Plate, Switch):
            _set(tick, entity, switch, entity in pressed)
        for entity, (lever, switch, position) in world.query(Lever, Switch, Position):
            if entity in pressed:
                lever.left = lever.seconds
                _set(tick, entity, switch, True)
            elif switch.on and lever.seconds:
                before, lever.left = lever.left, lever.left - tick.dt
                if lever.left <= 0:
                    _set(tick, entity, switch, False)
                elif before // lever.beat != lever.left // lever.beat:
                    tick.emit(SwitchTicked(position.x, position.y))


def _set(tick: Tick, entity: int, switch: Switch, on: bool) -> None:
    if switch.on != on:
        switch.on = on
        tick.world.get(entity, Animation).clip = "on" if on else "off"
        position = tick.world.get(entity, Position)
        tick.emit((SwitchedOn if on else SwitchedOff)(position.x, position.y))
