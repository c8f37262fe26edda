"""Takes the heroes from one level's world into another's.

A hero who dies as it reaches an exit loses one life, and arrives as if it had respawned. A player for whom the level
has no start begins where the first hero does. A hero who crosses an edge into a room with a hero of its own is changed,
and keeps what `carry` lists.
"""

from collections.abc import Collection

from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider
from stepladder.components.contact_events import Sprung
from stepladder.components.control import Controls, Knockback
from stepladder.components.motion import Position
from stepladder.components.rooms import EditorId, Outfit
from stepladder.components.rules import Exit, Kill, Lives, Player, Respawned
from stepladder.content.building.tilemap import TileMap
from stepladder.core.state.rebuild import copy_state
from stepladder.core.world import World
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.rooms.borrowing import contacts_of, loans_in, moved, set_contacts
from stepladder.runtime.rooms.layout import Area
from stepladder.runtime.rooms.references import is_referred_to, make_way, numbers_in
from stepladder.runtime.rooms.respawn import free_place_near, is_safe
from stepladder.runtime.rooms.travellers import attached_to, pair_heroes, pair_outfits
from stepladder.systems.attachment import descendants_of, follow_parent
from stepladder.systems.rules.death import keep_dead, tell_of_respawn

_TOLERANCE = 0.001  # pixels: a hero that rests exactly on an edge stays in its room


def find_crossing(world: World, rooms: dict[str, Area]) -> tuple[int, str] | None:
    """Return a living hero whose centre has left the first of `rooms` for another, and that room; or None.

    Outside all of them, as in a jump above the top row, it is in the nearest.
    """
    here = next(iter(rooms.values()))
    for hero, (player, at) in world.query(Player, Position):
        distance = here.distance_to(at.x, at.y)
        if distance > _TOLERANCE and not player.dead:
            nearest, room = min((area.distance_to(at.x, at.y), key) for key, area in rooms.items())
            if nearest < distance - _TOLERANCE:
                return hero, room
    return None


def walk_across(old: World, old_room: str, new: World, new_room: str, leader: int, area: Area, *, unique: bool) -> None:
    """Move every hero into the room at `area`. `leader` goes on exactly as it was, and the others join it.

    Unless the room's numbers are `unique` in the run, a hero may have to take the number by which that room knows it.
    """
    at = old.get(leader, Position)
    x, y = at.x - area.left, at.y - area.bottom
    pairs = pair_heroes(old, new)
    for unused in [hero for hero in heroes_of(new) if hero not in pairs.values()]:
        for entity in (*attached_to(new, unused), unused):
            new.despawn(entity)
    starts = starts_in(new)
    for hero in heroes_of(old):
        if counterpart := pairs.get(hero, 0):
            _drop_outfit(old, hero, new, counterpart)
            new.despawn(counterpart)
        keeps = unique or not counterpart or (not is_referred_to(new, counterpart) and make_way(new, hero))
        number = hero if keeps else counterpart
        target = _put(new, number, moved(old.components(hero), -area.left, -area.bottom), unique=unique)
        if hero == leader:
            set_contacts(new, new_room, target, contacts_of(old, old_room, hero))
        else:
            new.get(target, Position).teleport(x, y + (_height(old, hero) - _height(old, leader)) / 2)
            if body := new.find(target, Body):
                new.add(target, Body(body.bounce, body.mask, body.dropping))
        _bring(old, attached_to(old, hero), new, {hero: target}, unique=unique)
        choose_respawn(old, hero, new, target, area, starts.get(counterpart))


def without_a_start(old: World, new: World) -> list[int]:
    """The heroes of `old` whose players have none in `new`, and who take no other's place there."""
    pairs, players = pair_heroes(old, new), {controls.player for _, (controls,) in new.query(Controls)}
    unpaired = [hero for hero in heroes_of(old) if pairs and hero not in pairs and old.has(hero, Controls)]
    return [hero for hero in unpaired if old.get(hero, Controls).player not in players]


def start_beside(old: World, heroes: list[int], new: World, *, same_hero: bool, unique: bool) -> None:
    """Start these heroes of `old` where the first hero of `new` does. If that is another sort, they are its like."""
    for hero in heroes:
        first = heroes_of(new)[0]
        held = [*(old.components(hero) if same_hero else new.components(first)), old.get(hero, Controls)]
        kept = {type(each): each for each in held if not isinstance(each, EditorId)}
        at, target = new.get(first, Position), _put(new, hero, copy_state(list(kept.values())), unique=unique)
        start = at.x, at.y + (_height(new, target) - _height(new, first)) / 2
        new.get(target, Position).teleport(*start)
        if player := new.find(target, Player):
            player.respawn_at = start
        if body := new.find(target, Body):
            new.add(target, Body(body.bounce, body.mask, body.dropping))


def starts_in(world: World) -> dict[int, tuple[float, float]]:
    """Where each Player would come back."""
    return {hero: player.respawn_at or (at.x, at.y) for hero, (player, at) in world.query(Player, Position)}


def choose_respawn(
    old: World, hero: int, new: World, target: int, area: Area, start: tuple[float, float] | None
) -> None:
    """A hero who has crossed into `area` comes back where it came in from the side, or else at the room's `start`.

    If that would kill it, it comes back where it would have before, though that is in another room.
    """
    at, player, before = new.get(target, Position), new.find(target, Player), old.get(hero, Player).respawn_at
    if player is None:
        return
    beside = area.right <= 0 or area.left >= old.resource(TileMap).level.width
    place = start if start and not (beside and 0 <= at.y <= area.top - area.bottom) else (at.x, at.y)
    came_back = any(each.player == hero for each in old.events(Respawned))
    if before and (came_back or not is_safe(new, target, *place)):
        place = before[0] - area.left, before[1] - area.bottom
    player.respawn_at = place
    if came_back:  # the room where it died may not have known what stands here
        at.teleport(*free_place_near(new, target, at.x, at.y))


def pass_on_events(old: World, new: World) -> None:
    """Let the systems that are yet to see the last tick's events see them in the new room.

    One that may be about an entity that stayed behind stays too, unless it is what happens to a hero.
    """
    behind = set(old.entities()).difference(new.entities())
    for kind, queue in old.live_state.events.current.items():
        for sender, event in queue:
            if kind in (Kill, Knockback, Sprung) or behind.isdisjoint(numbers_in([event])):
                new.live_state.events.current.setdefault(kind, []).append((sender, copy_state(event)))


def _drop_outfit(old: World, hero: int, new: World, counterpart: int) -> None:
    """A hero who walks in has what it has. Only an object that the room's file attaches to it is new to it."""
    brought = pair_outfits(old, hero, new, counterpart).values()
    gifts = [each for each in attached_to(new, counterpart) if new.has(each, EditorId) and each not in brought]
    staying = {each for gift in gifts for each in (gift, *descendants_of(new, gift))}
    for entity in attached_to(new, counterpart):
        if entity not in staying:
            new.despawn(entity)


def bring_attachments(old: World, new: World, *, same_hero: bool, unique: bool) -> None:
    """Give the new heroes of `new` what those of `old` hold, in place of the same pieces of their own outfits.

    A hero of another prefab doesn't get the rest of the old one's outfit.
    """
    for hero, counterpart in pair_heroes(old, new).items():
        pairs = pair_outfits(old, hero, new, counterpart)
        going = [each for each in attached_to(old, hero) if same_hero or each in pairs or not old.has(each, Outfit)]
        for entity in pairs.values():
            new.despawn(entity)
        staying = [attached for _, (attached,) in new.query(Attached) if attached.parent in pairs.values()]
        numbers = _bring(old, going, new, {hero: counterpart}, unique=unique)
        replaced = {piece: numbers[entity] for entity, piece in pairs.items()}
        for attached in staying:
            attached.parent = replaced[attached.parent]


def _bring(old: World, entities: list[int], new: World, numbers: dict[int, int], *, unique: bool) -> dict[int, int]:
    """Copy attached entities, parents first. `numbers` holds their hero's in both worlds, and gains theirs."""
    ((hero, target),) = numbers.items()
    start, end, loans = old.get(hero, Position), new.get(target, Position), loans_in(old)
    for entity in entities:
        held = (*(loans[entity].withheld if entity in loans else ()), *old.components(entity))
        kept = {type(each): each for each in held if not isinstance(each, EditorId)}.values()
        numbers[entity] = _put(new, entity, moved(kept, end.x - start.x, end.y - start.y), unique=unique)
        attached = new.get(numbers[entity], Attached)
        attached.parent = numbers.get(attached.parent, target)
        follow_parent(new, numbers[entity])
    return numbers


def _put(world: World, entity: int, components: list[object], *, unique: bool) -> int:
    """Spawn a traveller under its number. If that is `unique`, whatever has it here is an earlier self of it."""
    if unique:
        world.despawn(entity)
    return world.spawn_as(entity, *components) if make_way(world, entity) else world.spawn(*components)


def carry_components(old: World, new: World, kinds: Collection[type]) -> bool:
    """Copy these components from each hero of `old` to the matching hero of `new`. Returns whether there were any.

    For a hero who died as it left, arriving is its respawn, if it has a life left.
    """
    carried = False
    for source, target in pair_heroes(old, new).items():
        if components := [each for each in old.components(source) if type(each) in kinds]:
            new.add(target, *copy_state(components))
            carried = True
            player, lives = old.find(source, Player), new.find(target, Lives)
            if player and player.dead and lives and lives.left <= 0:
                keep_dead(new, target)
            elif player and player.dead:
                tell_of_respawn(new, target)
    return carried


def spare_from_entry(world: World) -> None:
    """Have each hero who came in on its way to its death respawn at once, at no cost. It may have had one life left."""
    for hero, (player, at, body) in world.query(Player, Position, Body):
        if player.respawn_at and not (player.dead or body.on_floor or is_safe(world, hero, at.x, at.y)):
            keep_dead(world, hero)


def stand_at(world: World, x: float, y: float) -> None:
    """Put every hero's feet at a point, which is also where it will respawn."""
    for hero in heroes_of(world):
        centre = x, y + _height(world, hero) / 2
        world.get(hero, Position).teleport(*centre)
        if player := world.find(hero, Player):
            player.respawn_at = centre


def disarm_exits(world: World) -> None:
    """Make each exit wait until no hero is touching it, so that one who arrives in a doorway doesn't leave at once."""
    for _, (level_exit,) in world.query(Exit):
        level_exit.waiting = True


def _height(world: World, entity: int) -> float:
    collider = world.find(entity, Collider)
    return collider.height if collider else 0.0
