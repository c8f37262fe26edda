"""Reads assets/story/walkthrough.toml, which explains its steps."""

import re
from dataclasses import dataclass

from lanternfall.features.escape.lost_light import LostLight
from lanternfall.story.systems.journey import room_of
from stepladder import Assets, Terrain, World

Cell = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Step:
    """One instruction: its first word, the words after that, and the cells among them."""

    verb: str
    words: tuple[str, ...]

    @property
    def cells(self) -> list[Cell]:
        """Each word of the form "column,row"."""
        return [(int(found[1]), int(found[2])) for word in self.words if (found := re.fullmatch(r"(\d+),(\d+)", word))]

    def __str__(self) -> str:
        return " ".join((self.verb, *self.words))


@dataclass(frozen=True, slots=True)
class Walkthrough:
    """The steps that lead through each room, by its name, with semicolons between them."""

    rooms: dict[str, str]

    def steps(self, room: str) -> list[Step]:
        """A room's steps; none if it has no entry."""
        parts = (part.split() for part in self.rooms.get(room, "").split(";"))
        return [Step(words[0], tuple(words[1:])) for words in parts if words]


def walkthrough_of(assets: Assets) -> Walkthrough:
    """The parsed file."""
    return assets.data("walkthrough", Walkthrough)


def entry_of(world: World) -> str:
    """The entry for where the hero is: her room's name or, where the way home passes it, that and " again"."""
    again = f"{room_of(world)} again"
    return again if world.query(LostLight) and again in walkthrough_of(world.resource(Assets)).rooms else room_of(world)


def centre_of(world: World, cell: Cell) -> tuple[float, float]:
    """The middle of a sketch's cell, in world pixels."""
    terrain = world.resource(Terrain)
    return (cell[0] + 0.5) * terrain.tile_width, (terrain.rows - cell[1] - 0.5) * terrain.tile_height
