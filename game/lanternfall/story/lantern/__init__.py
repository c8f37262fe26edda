"""The lantern, in her hand and out of it."""

from lanternfall.story.components import Bearer, Lantern, LanternPickup, Shining
from lanternfall.story.lantern.empty_hands import EmptyHandsSystem
from lanternfall.story.lantern.flames import FlameSystem
from lanternfall.story.lantern.flight import LanternFlightSystem
from lanternfall.story.lantern.throwing import ThrowSystem
from stepladder import App, Plugin


class ThrownLantern(Plugin):
    def build(self, app: App) -> None:
        app.add_component(Bearer, Lantern, LanternPickup, Shining)
        app.add_system(ThrowSystem())
        app.add_system(LanternFlightSystem())
        app.add_system(FlameSystem())
        app.add_system(EmptyHandsSystem())
