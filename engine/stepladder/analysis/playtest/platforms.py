"""Platforms: the places that are joined by walking both ways, as a union-find forest."""

from stepladder.analysis.playtest.states import Place


class Platforms:
    def __init__(self) -> None:
        self._parents: dict[Place, Place] = {}
        self._walks: set[tuple[Place, Place]] = set()

    def of(self, place: Place) -> Place:
        """The place that stands for all those on its platform, until the next walk is noted."""
        while (parent := self._parents.get(place, place)) != place:
            grandparent = self._parents[place] = self._parents.get(parent, parent)
            place = grandparent
        return place

    def note_walk(self, start: Place, end: Place) -> None:
        """Join two neighbouring places, if the hero has walked the other way too."""
        is_next = abs(start.column - end.column) + abs(start.row - end.row) == 1
        if is_next and (start.level, start.stance) == (end.level, end.stance):
            self._walks.add((start, end))
            if (end, start) in self._walks:
                self._parents[self.of(start)] = self.of(end)
