"""Draws the ambient light, and each Light with its shadows."""

from math import sin

from stepladder.components.motion import Position
from stepladder.core.world import World
from stepladder.features.lighting.components import Ambient, Light
from stepladder.features.lighting.shadows import patches_of
from stepladder.runtime.viewpoint import isometric_view
from stepladder.scenes.canvas import WorldCanvas


def draw_lights(world: World, canvas: WorldCanvas) -> None:
    if ambient := world.find_resource(Ambient):
        canvas.ambient(ambient.color, bands=ambient.bands)
    lights = world.query(Position, Light)
    if not lights:
        return
    (left, bottom, width, height), is_dark, isometric = canvas.view, canvas.is_dark, isometric_view(world)
    for entity, (position, light) in lights:
        if entity in canvas.hidden:
            continue
        x, y = canvas.project(position.x, position.y)
        radius = light.radius
        reach = radius * (1 + light.flicker) + abs(light.offset_x)
        if not (-reach < x - left < width + reach and -reach < y + light.offset_y - bottom < height + reach):
            continue
        x, y = canvas.position(entity, light.offset_x, light.offset_y)
        if light.flicker:
            time = canvas.seconds + entity * 1.7
            radius *= 1 + light.flicker * (0.6 * sin(time * 7.3) + 0.4 * sin(time * 17.9))
        if radius > 0 and light.intensity > 0 and (light.glow > 0 or is_dark):
            x, y = float(x), float(y)
            lit = patches_of(world, entity, light, x, y, isometric, canvas.interpolate) if light.shadows else None
            canvas.light(x, y, radius, light.color, intensity=light.intensity, glow=light.glow, patches=lit)
