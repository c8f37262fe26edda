"""What the hero comes upon: gems, keys, gear, secret rooms and signs."""

from lanternfall.components.hero import Tally
from lanternfall.features.finds.collectibles import CollectibleSystem, Gear, count_collectibles
from lanternfall.features.finds.secret_rooms import Secret, SecretRoomSystem
from lanternfall.features.finds.signs import Sign, SignSystem
from stepladder import App, Plugin


class Finds(Plugin):
    def build(self, app: App) -> None:
        app.add_component(Gear, roles={"collectible"})
        app.add_component(Secret, Sign)
        app.add_saved(Tally)
        app.add_setup(count_collectibles)
        app.add_system(CollectibleSystem())
        app.add_system(SecretRoomSystem())
        app.add_system(SignSystem())
