"""The story as a Game. Its own files are in assets/story, and it shares the time trials' art, sound and prefabs."""

from lanternfall.components.hero import Tally
from lanternfall.features.creatures import Creatures
from lanternfall.features.escape import Escape
from lanternfall.features.feel import GameFeel
from lanternfall.features.finds import Finds
from lanternfall.features.machines import Machines
from lanternfall.game import ASSETS, GAME
from lanternfall.story.chains import Chains
from lanternfall.story.components import Journey
from lanternfall.story.lantern import ThrownLantern
from lanternfall.story.migration import SAVE_VERSION, OldSaves, migrate
from lanternfall.story.solver_goal import ROOM_GOAL
from lanternfall.story.systems import LivingMine
from stepladder import Game, Goal, Plugin

STORY_ASSETS = ASSETS / "story"
BUNDLED_RUN = STORY_ASSETS / "story.replay"


def story_game(goal: Goal, *plugins: Plugin) -> Game:
    """The story, with this goal and these plugins for the solver and the playtester."""
    rules = ThrownLantern(), LivingMine(), Chains(), Creatures(), Finds(), Machines(), Escape(), GameFeel()
    return Game(
        GAME.title,  # so both keep their saves and settings in one folder
        assets=STORY_ASSETS,
        shared_assets=ASSETS,
        plugins=[*rules, OldSaves(), *plugins],
        bindings=GAME.settings.bindings,
        sounds=GAME.settings.sounds,
        save_version=SAVE_VERSION,
        migrate=migrate,
        carry=(Tally, Journey),
        goal=goal,
        dialogue_functions={"gems": lambda world: world.resource(Tally).gems},
    )


STORY = story_game(ROOM_GOAL)
