"""Turns what the plugins' SearchGuides say into a search's flags, moves and priorities."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from stepladder.analysis.facts import Fact, Name, changes, guided_facts
from stepladder.analysis.solver.moves import WAIT, Move, chord_of
from stepladder.core.world import World
from stepladder.runtime.plugin import app_of
from stepladder.runtime.search_guide import SearchGuide

_MAX_DISTINCT_VALUES = 12  # of one fact or count; any further ones are alike
_WAIT_STEP = 0.25  # seconds
_MAX_NEW_WAITS = 120  # steps of waiting at one of a guide's positions that are worth hurrying to
_NEW_STATE_BONUS = 1000.0  # cells


def guide_with_input(guides: Sequence[SearchGuide], world: World) -> SearchGuide | None:
    """The first guide that has taken over the hero's input."""
    return next((guide for guide in guides if guide.has_input(world)), None)


def position_of(guide: SearchGuide, world: World) -> Hashable:
    """Where a guide is, told apart from where any other is."""
    return type(guide).__name__, guide.position(world)


class Guidance:
    """Asks the guides on behalf of one search, which starts in `world`."""

    def __init__(self, world: World) -> None:
        self._guides = [make() for make in app_of(world).search_guides]
        self._initial = guided_facts(world, self._guides, _MAX_DISTINCT_VALUES)
        self._values: defaultdict[Name, set[Hashable]] = defaultdict(set)
        self._seen: Counter[Hashable] = Counter()

    def flags(self, world: World) -> tuple[Fact, ...]:
        """The facts that have changed since the search began."""
        flags = []
        for name, value in changes(self._initial, guided_facts(world, self._guides, _MAX_DISTINCT_VALUES)):
            if len(values := self._values[name]) < _MAX_DISTINCT_VALUES:
                values.add(value)
            flags.append((name, value if value in values else None))
        return tuple(flags)

    def position(self, world: World) -> Hashable:
        """Where the guide that has the input is, as part of a search state's key."""
        if (guide := guide_with_input(self._guides, world)) is None:
            return None
        return position_of(guide, world), None if guide.actions(world) else world.tick.elapsed // _WAIT_STEP

    def steer(self, world: World, moves: list[Move], flags: tuple[Fact, ...]) -> tuple[list[Move], float]:
        """A state's moves, given the hero's own, and how much sooner to expand it: what is new is tried at once."""
        in_charge = guide_with_input(self._guides, world)
        guides = [in_charge] if in_charge else [guide for guide in self._guides if guide.actions(world)]
        if not guides:
            return moves, 0.0
        chords = [chord_of(action) for guide in guides for action in guide.actions(world)]
        presses = [Move(chord, chord[-1]) for chord in chords]
        key = (tuple(position_of(guide, world) for guide in guides), bool(in_charge), flags)
        self._seen[key] += 1
        bonus = _NEW_STATE_BONUS if self._seen[key] <= (1 if presses else _MAX_NEW_WAITS) else 0.0
        if in_charge:
            return presses or [WAIT], bonus
        return list(dict.fromkeys((*presses, *moves))), bonus
