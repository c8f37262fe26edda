"""What gems unlock: new flames for the lantern."""

from lanternfall.components.hero import Tally
from lanternfall.story.components import Bearer, Lantern
from lanternfall.story.events import FlameChanged
from stepladder import Emitter, Light, Position, Sprite, System, Tick

_SPARKS_AT_REST, _SPARKS_IN_FLIGHT = 9.0, 70.0  # a second
_STILL = 0.25  # pixels a tick


class FlameSystem(System):
    """Gives the lantern, in the hand or out of it, the last Flame that the gems have earned."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for _, (bearer, at, light, emitter) in world.query(Bearer, Position, Light, Emitter):
            gems = world.resource(Tally).gems
            earned = len([flame for flame in bearer.flames if flame.gems <= gems]) - 1
            if earned > bearer.flame:
                bearer.flame = earned
                tick.emit(FlameChanged(at.x, at.y))
            flame, away = bearer.flames[bearer.flame], world.query(Lantern, Position, Light, Emitter, Sprite)
            light.color, light.glow, emitter.effect = flame.color, flame.glow, flame.trail
            emitter.rate = 0.0 if away else _SPARKS_AT_REST * bearer.flame
            for _, (_, place, its_light, trail, sprite) in away:
                its_light.color, its_light.glow, trail.effect = flame.color, flame.glow, flame.trail
                sprite.image = f"sprites/lantern_loose{flame.look}"
                moved = abs(place.x - place.previous_x) + abs(place.y - place.previous_y)
                trail.rate = _SPARKS_IN_FLIGHT if moved > _STILL else _SPARKS_AT_REST
