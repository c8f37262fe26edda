"""The game's own systems, one a file."""

from lanternfall.systems.bats import BatSystem
from lanternfall.systems.crates import CrateSystem
from lanternfall.systems.crawlers import CrawlerSystem
from lanternfall.systems.crumbling import CrumbleSystem
from lanternfall.systems.doors import DoorSystem
from lanternfall.systems.feel import FeelSystem
from lanternfall.systems.ferries import FerrySystem
from lanternfall.systems.fixtures import FixtureSystem
from lanternfall.systems.flood import FloodSystem
from lanternfall.systems.foes import FoeSystem
from lanternfall.systems.gates import GateSystem
from lanternfall.systems.gaze import GazeSystem
from lanternfall.systems.gear import GearSystem
from lanternfall.systems.hoppers import HopperSystem
from lanternfall.systems.lost_light import LostLightSystem
from lanternfall.systems.power import PowerSystem
from lanternfall.systems.secrets import SecretSystem
from lanternfall.systems.signs import SignSystem
from lanternfall.systems.spitters import SpitterSystem
from lanternfall.systems.squash import SquashSystem
from lanternfall.systems.switches import SwitchSystem
from lanternfall.systems.tally import TallySystem
from stepladder import System


def game_systems() -> list[System]:
    """One of each, in the order in which they run within their phases."""
    return [
        FoeSystem(),
        CrawlerSystem(),
        BatSystem(),
        HopperSystem(),
        SpitterSystem(),
        TallySystem(),
        GearSystem(),
        SecretSystem(),
        SignSystem(),
        DoorSystem(),
        CrumbleSystem(),
        CrateSystem(),
        FerrySystem(),
        SwitchSystem(),
        LostLightSystem(),
        PowerSystem(),
        GateSystem(),
        FloodSystem(),
        FixtureSystem(),
        GazeSystem(),
        FeelSystem(),
        SquashSystem(),
    ]
