"""What answers to the lantern, and the record of the journey."""

from lanternfall.story.components import Carrier, Gait, Hook, Moth, Shellback, Spirit, Stone
from lanternfall.story.systems.carriers import CarrierSystem
from lanternfall.story.systems.companion import CompanionSystem
from lanternfall.story.systems.hooks import HookSystem
from lanternfall.story.systems.journey import JourneySystem
from lanternfall.story.systems.moths import MothSystem
from lanternfall.story.systems.shellbacks import ShellbackSystem
from lanternfall.story.systems.spirit import SpiritSystem
from lanternfall.story.systems.stones import StoneSystem
from stepladder import App, Plugin


class LivingMine(Plugin):
    def build(self, app: App) -> None:
        app.add_component(Carrier, Gait, Hook, Moth, Shellback, Spirit, Stone)
        app.add_system(HookSystem())
        app.add_system(SpiritSystem())
        app.add_system(CompanionSystem())
        app.add_system(StoneSystem())
        app.add_system(MothSystem())
        app.add_system(ShellbackSystem())
        app.add_system(CarrierSystem())
        app.add_system(JourneySystem())
