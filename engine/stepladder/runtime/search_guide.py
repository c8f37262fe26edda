"""SearchGuide, through which a plugin tells the solver and the playtester what they can't see for themselves."""

from collections.abc import Hashable, Mapping, Sequence

from stepladder.core.world import World


class SearchGuide:
    """Leads a search through a conversation, a minigame or the like. Give a subclass to `App.add_search_guide`.

    A search jumps from state to state, so each answer must depend on the world alone. A name or a value may be sent to
    another process: use numbers, strings and tuples.
    """

    def facts(self, world: World) -> Mapping[str, Hashable]:
        """What lasts, by name. Once one has changed, every place in the level is worth another visit."""
        return {}

    def counts(self, world: World) -> Mapping[str, int]:
        """Facts that may go up without end, such as visits. A search tells apart only the first few of their values.

        The solver tells them apart up to 12, and the playtester up to 3.
        """
        return {}

    def has_input(self, world: World) -> bool:
        """Whether it has taken over the hero's input, so that a search tries `actions` alone."""
        return False

    def actions(self, world: World) -> Sequence[str]:
        """What may be pressed while it has the input, or nothing if the player must wait. "up+throw" is two at once.

        At other times these are tried first: the action that would start it, where the hero is now.
        """
        return ()

    def position(self, world: World) -> Hashable:
        """Where it is, such as the line on show. It is asked while it has the input, or offers an action."""
        return None
