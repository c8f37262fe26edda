"""What the solver needs to talk its way past a guard: the moves in a conversation, and its state as flags."""

from collections import defaultdict
from collections.abc import Hashable

from stepladder.analysis.solver.moves import WAIT, Move
from stepladder.analysis.solver.state_key import Flag
from stepladder.core.world import World
from stepladder.features.dialogue.components import INTERACT, Dialogue, DialogueMemory
from stepladder.features.dialogue.plugin import counts_that_matter
from stepladder.runtime.game import Game

_TALK = Move((INTERACT,), INTERACT)
_NEXT_OPTION = Move(("down",), "down")
_MAX_DISTINCT_VALUES = 12  # of one variable or count; any further ones are alike
_WAIT_STEP = 0.25  # seconds
_MAX_NEW_WAITS = 120  # steps of waiting at one place in the script that are worth hurrying to
_NEW_STATE_BONUS = 1000.0  # cells


class Talking:
    """Guides one search through a game's conversations. It does nothing in a world without dialogue."""

    def __init__(self, game: Game) -> None:
        self._counted = counts_that_matter(game)
        self._values: defaultdict[str, list[Hashable]] = defaultdict(list)
        self._seen: defaultdict[Hashable, int] = defaultdict(int)

    def flags(self, world: World) -> tuple[Flag, ...]:
        """The variables and counts that have changed: each makes every place in the level worth another visit."""
        memory = world.find_resource(DialogueMemory)
        if memory is None:
            return ()
        visits = [(name, count) for name, count in memory.visits.items() if name in self._counted]
        views = [(name, True) for name in memory.views if name in self._counted]
        flags: list[Flag] = []
        for name, value in (*memory.variables.items(), *visits, *views):
            values = self._values[name]
            if value not in values and len(values) < _MAX_DISTINCT_VALUES:
                values.append(value)
            if not (name.startswith("$") and value == values[0]):
                flags.append((("dialogue", name), value if value in values else None))
        return tuple(flags)

    def position(self, world: World) -> Hashable:
        """Where the conversation is, as part of a search state's key."""
        dialogue = world.find_resource(Dialogue)
        if dialogue is None or not dialogue.active:
            return None
        waiting = dialogue.pauses or dialogue.wait_left
        return place_in_script(dialogue), world.tick.elapsed // _WAIT_STEP if waiting else None

    def moves(self, world: World, moves: list[Move]) -> list[Move]:
        """Replace the hero's moves during a conversation, and try talking first beside a Talker."""
        dialogue = world.find_resource(Dialogue)
        if dialogue is None:
            return moves
        if not dialogue.active:
            return [_TALK, *(move for move in moves if move != _TALK)] if dialogue.nearby else moves
        if dialogue.pauses or not (dialogue.options or dialogue.reading):
            return [WAIT]
        return [_TALK, _NEXT_OPTION] if dialogue.options else [_TALK]

    def bonus(self, world: World, flags: tuple[Flag, ...]) -> float:
        """How much sooner to expand this state. Whatever has not been said with these flags is tried at once."""
        dialogue = world.find_resource(Dialogue)
        if dialogue is None or not (dialogue.active or dialogue.nearby):
            return 0.0
        key = (dialogue.nearby, place_in_script(dialogue), flags)
        self._seen[key] += 1
        limit = _MAX_NEW_WAITS if dialogue.pauses or dialogue.wait_left else 1
        return _NEW_STATE_BONUS if self._seen[key] <= limit else 0.0


def place_in_script(dialogue: Dialogue) -> Hashable:
    stack = tuple((frame.node, frame.index) for frame in dialogue.cursor.stack)
    return stack, tuple(option.available for option in dialogue.options), dialogue.options and dialogue.selected
