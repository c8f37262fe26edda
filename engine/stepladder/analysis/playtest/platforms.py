"""Platforms: the places that are joined by walking, as a union-find forest."""

from stepladder.analysis.playtest.states import Place


class Platforms:
    def __init__(self) -> None:
        self._parents: dict[Place, Place] = {}

    def of(self, place: Place) -> Place:
        """The place that stands for all those on its platform, until the next `join`."""
        while (parent := self._parents.get(place, place)) != place:
            grandparent = self._parents[place] = self._parents.get(parent, parent)
            place = grandparent
        return place

    def join(self, one: Place, other: Place) -> None:
        self._parents[self.of(one)] = self.of(other)
