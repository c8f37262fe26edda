"""How the mine's creatures move. Their prefabs give them the engine's Damage, Health and Stompable."""

from lanternfall.features.creatures.bats import Bat, BatSystem
from lanternfall.features.creatures.crawlers import Crawler, CrawlerSystem
from lanternfall.features.creatures.hoppers import Hopper, HopperSystem
from lanternfall.features.creatures.spitters import Spitter, SpitterSystem
from stepladder import App, Plugin


class Creatures(Plugin):
    def build(self, app: App) -> None:
        app.add_component(Bat, Crawler, Hopper, Spitter)
        app.add_system(CrawlerSystem())
        app.add_system(BatSystem())
        app.add_system(HopperSystem())
        app.add_system(SpitterSystem())
