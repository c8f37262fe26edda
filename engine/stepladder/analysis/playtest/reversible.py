"""Learns which flags the hero can undo, such as where a thrown lantern lies, and which blocks its light makes solid.

Such flags multiply a level's states, though each of those leads back to the others. A flag is only set aside if it is
one of many alike, and once real runs have undone it: a block's from anywhere, and any other from the hero's platform.
That is a search backwards through the flag's domain transition graph, from its value at the level's start.
"""

from collections import defaultdict

from stepladder.analysis.facts import MAX_DISTINCT_VALUES, FactName
from stepladder.analysis.playtest.lasting_state import Flag, Flags
from stepladder.analysis.playtest.platforms import Platforms
from stepladder.analysis.playtest.states import Place, State

_KINDS = ("stated", "field")  # not a crate's: two that can each be pushed back may jam one another
_Spot = tuple[Flag, Place]


class ReversibleFlags:
    def __init__(self, platforms: Platforms) -> None:
        self._platforms = platforms
        self._blocks: set[Flag] = set()  # of the kind "solid"
        self._families: defaultdict[str, set[Flag]] = defaultdict(set)  # every flag that has been seen, by its label
        self._undone_from: defaultdict[Flag, set[Place]] = defaultdict(set)
        self._sources: defaultdict[Flag, defaultdict[Place, set[_Spot]]] = defaultdict(lambda: defaultdict(set))

    def note(self, before: State, after: State) -> None:
        """Learn from a run that led from one state to the other."""
        if before.place.level != after.place.level:
            return
        later, here, there = dict(after.flags), self._platforms.of(before.place), self._platforms.of(after.place)
        for flag in before.flags - self._blocks:
            name = flag[0]
            if name.kind == "solid" and name not in later:
                self._blocks.add(flag)
            elif name.kind in _KINDS and not self._is_undone(flag, here):
                self._families[name.label].add(flag)
                if name not in later or self._is_undone((name, later[name]), there):
                    self._mark_undone(flag, here)
                else:
                    self._sources[name, later[name]][there].add((flag, here))

    def without_blocks(self, flags: Flags) -> Flags:
        """These flags without those of the blocks that come and go."""
        return flags - self._blocks if len(self._blocks) > MAX_DISTINCT_VALUES else flags

    def core(self, state: State, *, hopefully: bool = False) -> frozenset[Flag | str]:
        """A state's flags, with each that can be undone from its place reduced to its label.

        `hopefully` takes that to be so of all that are among many alike.
        """
        return frozenset(
            flag[0].label
            if self.is_one_of_many(flag[0]) and (hopefully or self._is_undone(flag, state.place))
            else flag
            for flag in self.without_blocks(state.flags)
        )

    def doubtful(self, state: State) -> Flags:
        """Those of a state's flags that are among many alike, but have not been undone from its place."""
        flags = (flag for flag in self.without_blocks(state.flags) if self.is_one_of_many(flag[0]))
        return frozenset(flag for flag in flags if not self._is_undone(flag, state.place))

    def is_one_of_many(self, name: FactName) -> bool:
        return name.kind in _KINDS and len(self._families[name.label]) > MAX_DISTINCT_VALUES

    def _is_undone(self, flag: Flag, place: Place) -> bool:
        places, platform = self._undone_from[flag], self._platforms.of(place)
        if platform not in places:  # platforms may have been joined since
            places.update([self._platforms.of(each) for each in places])
        return platform in places

    def _mark_undone(self, flag: Flag, place: Place) -> None:
        spots = [(flag, place)]
        for flag, place in spots:
            platform, sources = self._platforms.of(place), self._sources[flag]
            self._undone_from[flag].add(platform)
            for other in [each for each in sources if self._platforms.of(each) == platform]:
                spots += sources.pop(other)
