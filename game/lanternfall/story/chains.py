"""Hooks that hang on chains of rigid bodies. The engine swings them, and the lantern only gives them a push."""

from math import copysign, sqrt

from lanternfall.story.components import Hook, Lantern, Swing
from lanternfall.story.events import LanternBounced
from lanternfall.story.lantern.flight import LanternFlightSystem
from stepladder import App, Plugin, Position, System, Tick, Velocity, only_with, spawn_prefab
from stepladder.rigid import RigidBodies, RigidBody

_LEAP_TIME = 0.6  # seconds more before she can catch it, as she runs right under it


@only_with(Swing)
class SwingSystem(System):
    """Pushes each Swing as the lantern comes and goes, and flings the lantern on."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity, (swing, hook, body, at, velocity) in world.query(Swing, Hook, RigidBody, Position, Velocity):
            was_loaded, swing.loaded = swing.loaded, False
            swing.swung += at.x - at.previous_x
            hook.reach = 0.0 if 0 < swing.lets_go < abs(swing.swung) else swing.reach
            for light, (lantern, place, flight) in world.query(Lantern, Position, Velocity):
                swing.loaded, (x, y) = lantern.hook == entity, lantern.last_velocity
                if swing.loaded and not was_loaded:
                    velocity.x = copysign(min(sqrt(x * x + y * y), swing.speed), x) if x else 0.0
                elif swing.loaded and not hook.reach:
                    world.despawn(light)
                    leap = Velocity(copysign(swing.leap[0], swing.swung), swing.leap[1])
                    flung = spawn_prefab(world, "Lantern", place.x, place.y, leap)
                    world.get(flung, Lantern).age = -_LEAP_TIME
                    tick.emit(LanternBounced(place.x, place.y))
                elif was_loaded and lantern.state == "returning":
                    velocity.x += copysign(swing.tug, flight.x)
            body.damping = 0.0 if swing.loaded else swing.damping


class Chains(Plugin):
    """Swinging hooks, and the rigid bodies that they need."""

    def build(self, app: App) -> None:
        app.add_plugins(RigidBodies())
        app.add_component(Swing, roles={"portable"})
        app.add_system(SwingSystem(), after=LanternFlightSystem)
