"""Dotted lines from each hook, pan and lever to the gate or shutter that it opens."""

from collections.abc import Iterable

from lanternfall.features.machines.circuits import Powered, Switch
from lanternfall.features.machines.gates import Gate
from lanternfall.features.machines.switches import Lever
from lanternfall.screens.painter import Painter
from lanternfall.story.components import Carrier, Hook
from stepladder import Collider, Position, Waypoints, World

_SPACING = 4  # pixels between dots
_HOOK_RADIUS = 10  # pixels
_OPACITY = {False: 0.6, True: 1.0}  # by whether the switch is on


def draw_wires(painter: Painter, world: World) -> None:
    """A wire from something that stands on the floor runs just under it."""
    for _, (gate, powered, at, size) in world.query(Gate, Powered, Position, Collider):
        foot = at.y - gate.raised - size.height / 2
        for entity, (switch, source) in world.query(Switch, Position):
            if switch.circuit != powered.circuit or not (world.has(entity, Hook) or world.has(entity, Lever)):
                continue
            side, base = 1 if at.x > source.x else -1, world.find(entity, Collider)
            x, y = (source.x, source.y - base.height / 2 - 6) if base else (source.x + side * _HOOK_RADIUS, source.y)
            end = max(foot, min(y, foot + size.height))
            dots = [(along, y) for along in _steps(x, at.x)] + [(at.x, along) for along in _steps(y, end)]
            _draw(painter, world, switch, dots)
    for _, (_, powered, track) in world.query(Carrier, Powered, Waypoints):
        for _, (switch, _, pan) in world.query(Switch, Hook, Position):
            if switch.circuit == powered.circuit:  # overhead, or it would run along the bridge
                x, y = track.points[0]
                dots = [(pan.x, along) for along in _steps(pan.y, y)] + [(along, y) for along in _steps(pan.x, x + 24)]
                _draw(painter, world, switch, dots)


def _draw(painter: Painter, world: World, switch: Switch, dots: Iterable[tuple[float, float]]) -> None:
    wire = painter.faded(_OPACITY[switch.on])
    for dot in dots:
        wire.box(*painter.canvas.to_screen(world, *dot), 1, 1, painter.style.colors.good)


def _steps(start: float, end: float) -> range:
    return range(round(start), round(end), _SPACING if end > start else -_SPACING)
