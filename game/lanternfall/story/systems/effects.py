"""Feedback for the story's own events."""

from lanternfall.components.hero import Feel, Squash
from lanternfall.story.events import StoryEvent
from lanternfall.systems.event_effects import play_effect
from stepladder import System, Tick

_KINDS = StoryEvent.__subclasses__()


class StoryEffectSystem(System):
    """Plays the Effect that the hero's Feel lists for each StoryEvent of this tick."""

    def process(self, tick: Tick) -> None:
        events = tick.world.events
        for _, (feel, squash) in tick.world.query(Feel, Squash):
            for kind in _KINDS:
                for event in events(kind):
                    if effect := feel.effects.get(kind.__name__):
                        play_effect(tick, effect, squash, event.x, event.y)
