import pytest

from lanternfall.game import GAME
from stepladder.testing import Sandbox

LEGEND = {
    "g": "Gem",
    "*": "RareGem",
    "K": "Key",
    "J": "Boots",
    "W": "Gloves",
    "Y": "LostLight",
    "F": "Flood",
    "C": "Checkpoint",
    "s": "Sign",
    "c": "Crawler",
    "b": "Bat",
    "t": "Hopper",
    "p": "Spitter",
    "x": "Crumble",
    "B": "Crate",
    "o": "Berth",
    "D": "Door",
    "G": "Gate",
    "L": "Lever",
    "_": "Plate",
    "l": "Lamp",
    "V": "Ferry",
    "R": "PoweredLift",
}


class Cave(Sandbox):
    def only(self, kind):
        """The one entity that has this component."""
        ((entity, _),) = self.world.query(kind)
        return entity


@pytest.fixture(scope="session")
def drawn_game():
    return GAME.with_settings(legend=LEGEND)


@pytest.fixture
def cave(drawn_game):
    """Makes a Sandbox of Lanternfall from a drawing."""
    return lambda drawing: Cave(drawing, game=drawn_game)
