"""The story as a Game. Its own files are in assets/story, and it shares the time trials' art, sound and prefabs."""

from lanternfall.components import COMPONENTS as SHARED_COMPONENTS
from lanternfall.components.enemies import Beaten
from lanternfall.components.hero import Tally
from lanternfall.events import Happening
from lanternfall.game import ASSETS, GAME
from lanternfall.story.components import COMPONENTS, Journey
from lanternfall.story.events import StoryEvent
from lanternfall.story.solver_goal import ROOM_GOAL
from lanternfall.story.systems import story_systems
from stepladder import Game, Goal, Plugin

STORY_ASSETS = ASSETS / "story"
BUNDLED_RUN = STORY_ASSETS / "story.replay"


def story_game(goal: Goal, *plugins: Plugin) -> Game:
    """The story, with this goal and these plugins for the solver and the playtester."""
    return Game(
        GAME.title,  # so both keep their saves and settings in one folder
        assets=STORY_ASSETS,
        shared_assets=ASSETS,
        plugins=plugins,
        systems=story_systems(),
        components=(*SHARED_COMPONENTS, *COMPONENTS),
        carry=(Tally, Journey),
        saved=(Beaten, *Happening.__subclasses__(), *StoryEvent.__subclasses__()),
        goal=goal,
        dialogue_functions={"gems": lambda world: world.resource(Tally).gems},
    )


STORY = story_game(ROOM_GOAL)
