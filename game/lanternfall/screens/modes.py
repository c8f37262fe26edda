"""The ways to play, as the title menu lists them."""

from collections.abc import Callable, Sequence

from lanternfall.race.screens import race_items
from lanternfall.screens.level_select import time_trial_items
from lanternfall.story.screens.start_menu import story_items
from stepladder import MenuItem, Stage

MODES: tuple[Callable[[Stage], Sequence[MenuItem]], ...] = (
    # The story goes first, and the race last.
    story_items,
    time_trial_items,
    race_items,
)
"""Each gives a mode's rows, and is called whenever the title comes to the top."""
