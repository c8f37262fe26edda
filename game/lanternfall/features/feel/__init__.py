"""The camera's look, and the feedback for events. It comes last, so that it answers them on their own tick."""

from lanternfall.components.hero import Feel, Gaze
from lanternfall.events import Happening
from lanternfall.features.feel.activation_animations import ActivationAnimationSystem
from lanternfall.features.feel.camera_look import CameraLookSystem, Vista
from lanternfall.features.feel.event_effects import EventEffectSystem
from stepladder import App, Plugin


class GameFeel(Plugin):
    def build(self, app: App) -> None:
        app.add_component(Feel, Gaze, Vista)
        app.add_saved(*Happening.__subclasses__())
        app.add_system(ActivationAnimationSystem())
        app.add_system(CameraLookSystem())
        app.add_system(EventEffectSystem())
