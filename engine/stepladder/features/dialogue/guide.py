"""DialogueGuide: what the solver and the playtester need to talk their way past a guard."""

from collections.abc import Hashable, Mapping, Sequence, Set

from stepladder.core.world import World
from stepladder.features.dialogue.components import INTERACT, Dialogue, DialogueMemory, Talker
from stepladder.runtime.search_guide import SearchGuide


class DialogueGuide(SearchGuide):
    """`counted` names the visit and view counts that can change which way a conversation goes."""

    def __init__(self, counted: Set[str]) -> None:
        self._counted = counted

    def facts(self, world: World) -> Mapping[str, Hashable]:
        memory = world.find_resource(DialogueMemory)
        if memory is None:
            return {}
        seen = {name: name not in memory.once_bookmarks for name in memory.views if name in self._counted}
        nodes = tuple(sorted(talker.node for _, (talker,) in world.query(Talker)))
        return {**memory.variables, **seen, "what the Talkers say": nodes}

    def counts(self, world: World) -> Mapping[str, int]:
        memory = world.find_resource(DialogueMemory)
        return {name: count for name, count in memory.visits.items() if name in self._counted} if memory else {}

    def has_input(self, world: World) -> bool:
        dialogue = world.find_resource(Dialogue)
        return dialogue is not None and dialogue.active

    def actions(self, world: World) -> Sequence[str]:
        dialogue = world.find_resource(Dialogue)
        if dialogue is None or (dialogue.active and dialogue.pauses):
            return ()
        if dialogue.options:
            return INTERACT, "down"
        return (INTERACT,) if (dialogue.reading if dialogue.active else dialogue.nearby) else ()

    def position(self, world: World) -> Hashable:
        dialogue = world.resource(Dialogue)
        stack = tuple((frame.node, frame.index) for frame in dialogue.cursor.stack)
        options = tuple(option.available for option in dialogue.options)
        return dialogue.nearby, stack, options, options and dialogue.selected, dialogue.reading, dialogue.pauses
