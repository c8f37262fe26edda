"""Hooks, plates and saddles, which catch the lantern so that a throw need not be exact."""

from lanternfall.features.machines.circuits import Switch
from lanternfall.features.machines.switches import Plate
from lanternfall.story.components import Hook, Lantern
from lanternfall.story.events import LanternHooked
from lanternfall.story.systems.carriers import send_on
from stepladder import Attached, Body, Gravity, Position, Sprite, System, Tick, Velocity, World, raycast

_SETTLING = 18.0  # the share of the way to its place that a caught lantern covers in a second
_TRAILING = 0.15  # degrees that it swings back, for each pixel a second


class HookSystem(System):
    """Hangs a loose Lantern on a Hook that it comes near, and works that Hook's Switch."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        loaded = 0
        for entity, (lantern, at, velocity, sprite) in world.query(Lantern, Position, Velocity, Sprite):
            if lantern.state == "loose" and (caught_by := _hook_near(world, at)):
                place = world.get(caught_by, Position)
                lantern.state, lantern.hook = "hooked", caught_by
                send_on(world, caught_by, velocity.x)
                world.remove(entity, Body, Gravity)
                world.add(entity, Velocity(), Attached(caught_by, at.x - place.x, at.y - place.y, mirror=False))
                tick.emit(LanternHooked(at.x, at.y))
            if loaded := lantern.hook:
                attached, (x, y) = world.get(entity, Attached), world.get(loaded, Hook).hold
                attached.offset_x += (x - attached.offset_x) * _SETTLING * tick.dt
                attached.offset_y += (y - attached.offset_y) * _SETTLING * tick.dt
                if haul := world.find(loaded, Velocity):
                    sprite.angle = haul.x * _TRAILING
        for entity, (hook, switch) in world.query(Hook, Switch, without=(Plate,)):
            switch.on = entity == loaded or (hook.latch and switch.on)


def _hook_near(world: World, lantern: Position) -> int:
    """A Hook in reach, with no gate between."""
    for entity, (hook, at) in world.query(Hook, Position):
        x, y = at.x + hook.hold[0], at.y + hook.hold[1]
        if (x - lantern.x) * (x - lantern.x) + (y - lantern.y) * (y - lantern.y) > hook.reach * hook.reach:
            continue
        if raycast(world, lantern.x, lantern.y, x, y, mask=("barrier",)) is None:
            return entity
    return 0
