"""Finds who travels from room to room, and whose place each takes in the world that it comes to.

If the hero's prefab or `setup` attaches the same thing in the next level, the one that came along takes its place. A
hero of another prefab has its own children, and takes over only what was attached in play.
"""

from collections.abc import Callable, Sequence

from stepladder.components.attachment import Attached
from stepladder.components.control import Controls
from stepladder.components.rooms import EditorId, Outfit
from stepladder.components.sprite import Sprite
from stepladder.core.world import World
from stepladder.runtime.hero import heroes_of
from stepladder.systems.attachment import descendants_of


def attached_to(world: World, hero: int) -> list[int]:
    """What goes along with a hero, parents first. Another hero that rides on it goes by itself, with its own."""
    family, heroes = descendants_of(world, hero), heroes_of(world)
    riders = {each for rider in family if rider in heroes for each in (rider, *descendants_of(world, rider))}
    return [entity for entity in family if entity not in riders]


def attached_to_heroes(world: World) -> list[int]:
    return [entity for hero in heroes_of(world) for entity in attached_to(world, hero)]


def mark_outfits(world: World) -> None:
    """Note what the heroes of a new world are built with, so that one who arrives with the same doesn't get two."""
    for entity in attached_to_heroes(world):
        world.add(entity, Outfit(_piece(world, entity)))


def pair_heroes(old: World, new: World) -> dict[int, int]:
    """For each hero of `old`, the hero of `new` that is the same player's, or else the next one that is left."""

    def same_player(hero: int, other: int) -> bool:
        ours, theirs = old.find(hero, Controls), new.find(other, Controls)
        return (ours and ours.player) == (theirs and theirs.player)

    tests = (lambda hero, other: hero == other and same_player(hero, other), same_player, lambda _hero, _other: True)
    return _paired(heroes_of(old), heroes_of(new), tests)


def pair_outfits(old: World, hero: int, new: World, counterpart: int) -> dict[int, int]:
    """For each thing that is attached to `hero`, the same piece of its counterpart's outfit, if there is one."""

    def same_piece(entity: int, other: int) -> bool:
        return _piece(old, entity) == _piece(new, other)

    tests = (lambda entity, other: old.has(entity, Outfit) and same_piece(entity, other), same_piece)
    return _paired(attached_to(old, hero), attached_to(new, counterpart), tests)


def _paired(ours: list[int], theirs: list[int], tests: Sequence[Callable[[int, int], bool]]) -> dict[int, int]:
    """Pair off those that pass the first test, then those of the rest that pass the second, and so on."""
    pairs: dict[int, int] = {}
    for test in tests:
        for entity in (each for each in ours if each not in pairs):
            if other := next((each for each in theirs if test(entity, each)), 0):
                pairs[entity] = other
                theirs.remove(other)
    return pairs


def _piece(world: World, entity: int) -> str:
    if outfit := world.find(entity, Outfit):
        return outfit.piece
    attached, sprite = world.get(entity, Attached), world.find(entity, Sprite)
    kinds = sorted(type(each).__name__ for each in world.components(entity) if not isinstance(each, EditorId))
    return " ".join([*kinds, f"{attached.offset_x:g},{attached.offset_y:g}", sprite.image if sprite else ""])
