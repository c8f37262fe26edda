"""Where a level's entity numbers and random numbers come from, in one run.

A run that remembers rooms, or takes entities from one to another, gives each number out once. Each level that it builds
gets a block of numbers, and what is spawned in play is numbered above all the blocks so far. So an entity can keep its
number wherever it goes, and the number of one that stayed behind names nothing.

Each further level's entities are numbered from a new million. One case has no number to keep: an exit in a game that
doesn't remember levels, when nothing is attached to a hero and no carried class of the game's own holds an entity's
number. The next level then counts from 1, as `Game.load` does.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from stepladder.core.digest import digest

BLOCK = 1_000_000
"""How many numbers are set aside for the entities that one level starts with."""


class Origin(NamedTuple):
    """With the seed, all that is needed to build a level again as the run first built it.

    Its entities count from `first`. `kept` holds pairs: the number that a hero, or what it is built with, would have by
    that count, and the number that it has come with. `exits` is how many levels had been completed.

    A patch may change the count. `moved` then pairs each place in today's count with the number that its entity had, or
    was given if it is new, and `setup_first` is where the count stood after the level's own entities.
    A level that a version 1 saved game remembers is `shared`: its numbers are other levels' too.
    """

    first: int = 1
    kept: tuple[tuple[int, int], ...] = ()
    exits: int = 0
    moved: tuple[tuple[int, int], ...] = ()
    setup_first: int = 0
    shared: bool = False

    def stream(self, seed: int, level_name: str) -> int:
        """The seed of the level's own random numbers. A run's first level has the run's."""
        return seed if (self.first, self.exits) == (1, 0) else int(digest((seed, self.exits, level_name)), 16)

    def number_at(self, index: int) -> int:
        """The number of the entity that the level places at this index."""
        number = self.first + index
        for pairs in (self.moved, self.kept):
            number = next((new for old, new in pairs if old == number), number)
        return number

    def number_alone(self, entity: int) -> int:
        """The number that an entity has when its level is loaded alone. One from elsewhere gets no other's."""
        place = next((place for place, number in self.kept if number == entity), entity) if self.kept else entity
        return place - self.first + 1 if self.first <= place < self.first + BLOCK else -entity


def new_origin(first: int, hero_indexes: Iterable[int], heroes: Iterable[int], exits: int) -> Origin:
    """For a level that counts from `first`, and whose entities at those indexes are `heroes` who come with numbers."""
    return Origin(first, tuple(zip((first + index for index in hero_indexes), heroes, strict=False)), exits)


def first_unused(next_entity: int, origins: Iterable[Origin]) -> int:
    """The number for the next entity that is spawned in play."""
    return max([next_entity, *(each.first + BLOCK for each in origins if each.first > 1)])


def has_own_numbers(origins: Mapping[str, Origin], room: str) -> bool:
    """Whether no other level of the run has any of a level's numbers."""
    return room in origins and not origins[room].shared


def next_block(unused: int) -> int:
    """The first number of a block that lies above `unused`."""
    return (unused // BLOCK + 1) * BLOCK + 1
