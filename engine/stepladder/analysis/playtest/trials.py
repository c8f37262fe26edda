"""Remembers what each maneuver did at each place, and which cells it passed through, so that few are played twice.

A maneuver is taken to do the same again wherever the hero has the same abilities, and the same cells along its way are
solid.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from stepladder.analysis.playtest.cell_mask import CellMask, within
from stepladder.analysis.playtest.graph import Node
from stepladder.analysis.playtest.lasting_state import Flags
from stepladder.analysis.playtest.maneuvers import INTERRUPTIONS, Maneuver
from stepladder.analysis.playtest.platforms import Platforms
from stepladder.analysis.playtest.states import Outcome, State

_ALWAYS_TRIED = ("walk", "step", "climb", "answer", "listen", "board", *INTERRUPTIONS)
_UNRECORDED = ("act", "wait")  # what these do depends on more than the hero's way
_BESIDE, _NEAR = within(1), within(3)
_NOTHING: Flags = frozenset()


@dataclass(slots=True)
class _Trial:
    """A maneuver, as it was played from `origin`. There is no `outcome` if it was not on offer there."""

    origin: State
    outcome: Outcome | None
    swept: CellMask
    played_for: set[Node] = field(default_factory=set)  # by `Node.representative`


class Trials:
    """`lasting` gives those of a change's flags that count. With `minds_vitality`, a weaker hero's trials don't."""

    def __init__(self, platforms: Platforms, lasting: Callable[[Flags, str], Flags]) -> None:
        self.minds_vitality = False
        self._platforms, self._lasting = platforms, lasting
        self._trials: defaultdict[Hashable, dict[Maneuver, list[_Trial]]] = defaultdict(dict)

    def knows(self, state: State) -> bool:
        """Whether any maneuver has been played from a state like this one."""
        return any(self._like(state, trials) for trials in self._at(state).values())

    def sort(self, node: Node, *, alone: bool = False) -> tuple[frozenset[Maneuver], list[Maneuver]]:
        """The maneuvers that are known at a node's place: those to skip, and those to play.

        One is skipped if it led nowhere that walking, or an earlier maneuver, didn't. So is one that has been played
        for another node with the same representative, unless this one is to stand `alone`.
        """
        state, skip, play = node.state, set[Maneuver](), list[Maneuver]()
        by_place = state.solids & _NEAR  # a door or a crate may cut a platform in two
        seen: set[Hashable] = {(state.place if by_place else self._platforms.of(state.place), _NOTHING)}
        for maneuver, trials in self._at(state).items():
            trial = self._like(state, trials)
            if trial is None:
                play.append(maneuver)
            elif outcome := trial.outcome:
                place = outcome.state.place
                where = place if by_place else self._platforms.of(place)
                effect = (where, *self._side_effects(trial.origin, outcome))
                is_redundant = effect in seen and maneuver.kind not in _ALWAYS_TRIED
                seen.add(effect)
                if is_redundant or (not alone and node.representative in trial.played_for):
                    skip.add(maneuver)
                else:
                    play.append(maneuver)
        return frozenset(skip), play

    def record(self, node: Node, asked: Iterable[Maneuver], outcomes: Iterable[Outcome]) -> None:
        """Note the outcomes of a node's maneuvers. Those that were `asked` for and have none were not on offer."""
        state, known = node.state, self._at(node.state)
        played = {each.maneuver: each for each in outcomes if each.maneuver and each.maneuver.kind not in _UNRECORDED}
        for maneuver in dict.fromkeys((*played, *asked)):
            trials, outcome = known.setdefault(maneuver, []), played.get(maneuver)
            trial = self._like(state, trials)
            if trial is None or (outcome and not trial.outcome):
                trials.insert(0, trial := _Trial(state, outcome, outcome.swept if outcome else _BESIDE))
            trial.played_for.add(node.representative)

    def _at(self, state: State) -> dict[Maneuver, list[_Trial]]:
        return self._trials[state.place, state.surroundings]

    def _like(self, state: State, trials: list[_Trial]) -> _Trial | None:
        for trial in trials:
            is_in_the_way = (trial.origin.solids ^ state.solids) & trial.swept
            if not is_in_the_way and (not self.minds_vitality or trial.origin.vitality.covers(state.vitality)):
                return trial
        return None

    def _side_effects(self, origin: State, outcome: Outcome) -> tuple[Hashable, ...]:
        change = self._lasting(origin.flags ^ outcome.state.flags, origin.place.level)
        harm = None if outcome.state.vitality == origin.vitality else outcome.state.vitality
        return (
            (change, harm, outcome.triggers, outcome.ending)
            if harm or outcome.triggers or outcome.ending
            else (change,)
        )
