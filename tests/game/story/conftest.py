import pytest

from lanternfall.story.components import Bearer, Lantern, Stone
from lanternfall.story.game import STORY
from stepladder import Position
from stepladder.testing import Sandbox

LEGEND = {"S": "Sunstone", "N": "Shadestone", "_": "Grate", "J": "Hook", "P": "Pan", "G": "StoneGate"}
LEGEND |= {"M": "Moth", "W": "Shellback", "g": "MineGem", "j": "ChainHook", "t": "Trapeze"}


class Room(Sandbox):
    def press(self, *also):
        """Press the lantern's button once, with these directions held."""
        self.hold("lantern", *also)
        self.step()

    def at(self, kind):
        """The Position of the one entity that has this component."""
        ((_, (_, position)),) = self.world.query(kind, Position)
        return position

    @property
    def holding(self):
        return self.world.get(self.player, Bearer).holding and not self.world.query(Lantern)

    def stones(self):
        """The stones from left to right: # is solid, and . is not."""
        rows = sorted((at.x, stone.real) for _, (stone, at) in self.world.query(Stone, Position))
        return "".join("#" if real else "." for _, real in rows)


@pytest.fixture(scope="session")
def drawn_story():
    return STORY.with_settings(legend=LEGEND, levels=[], rewind=0)


@pytest.fixture
def room(drawn_story):
    """Makes a Sandbox of the story from a drawing, with the hero settled."""

    def make(drawing):
        box = Room(drawing, game=drawn_story)
        box.step(4)
        return box

    return make
