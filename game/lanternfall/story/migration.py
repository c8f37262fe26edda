"""Opens a story that was saved before its rooms were last edited. Gems and levers must keep their cells."""

from typing import Any

from lanternfall.features.machines.circuits import Switch
from lanternfall.features.machines.switches import Lever
from lanternfall.story.components import Bearer, Lantern, LanternPickup, Spirit
from stepladder import (
    Animation,
    App,
    Checkpoint,
    Climber,
    Pickup,
    Player,
    Plugin,
    Position,
    Terrain,
    Waypoints,
    World,
    is_blocked,
    spawn_prefab,
)

SAVE_VERSION = 2
_KEPT = "Tally Journey Bearer Stride Flame Lantern LanternPickup Switch Lever".split()  # noqa: SIM905
_TRIAL_TICKS = 240  # for which a place must be safe, for her to start there


def migrate(saved: dict[str, Any], version: int) -> None:
    """Version 1's rules had other classes and fields. Its rooms are built anew, so only what was done there matters."""
    if version == 1 and saved["class"] == "Spirit":
        saved["fields"] = {}
    elif version == 1 and saved["class"][0].isupper() and saved["class"] not in _KEPT:
        saved.clear()


class OldSaves(Plugin):
    def build(self, app: App) -> None:
        app.add_level_migration(_keep_room)
        app.add_level_migration(_keep_hero)


def _by_cell(world: World, kind: type) -> dict[tuple[int, int], int]:
    return {world.resource(Terrain).cell_at(at.x, at.y): entity for entity, (_, at) in world.query(kind, Position)}


def _keep_room(old: World, new: World) -> None:
    for kind in (Pickup, LanternPickup):
        left = _by_cell(old, kind)
        for cell, entity in _by_cell(new, kind).items():
            if cell not in left:
                new.despawn(entity)
    switches, lamps = _by_cell(old, Switch), _by_cell(old, Checkpoint)
    for cell, entity in _by_cell(new, Switch).items():
        if cell in switches and old.get(switches[cell], Switch).on:  # a pan that is empty goes off again by itself
            new.get(entity, Switch).on = True
            if new.has(entity, Lever):
                new.get(entity, Animation).clip = "on"
    for cell, entity in _by_cell(new, Checkpoint).items():
        new.get(entity, Checkpoint).active = cell in lamps and old.get(lamps[cell], Checkpoint).active
    for entity, (_, path) in new.query(Spirit, Waypoints):
        if path.points and not old.query(Spirit):
            new.despawn(entity)


def _keep_hero(old: World, new: World) -> None:
    """She stays where she was if that is still safe, or else goes to her lamp, or else to the room's start."""
    if not (heroes := old.query(Bearer, Player, Position)):
        return
    ((hero, (bearer, player, at)),) = heroes
    new.get(hero, Bearer).owned, new.get(hero, Bearer).flame = bearer.owned, bearer.flame
    if player.respawn_at and _is_safe(new, hero, *player.respawn_at):
        new.get(hero, Player).respawn_at = player.respawn_at
        new.get(hero, Position).teleport(*player.respawn_at)
    at_her_lamp = new.snapshot()
    new.add(hero, old.get(hero, Climber))
    for _, (_, lantern) in old.query(Lantern, Position):
        spawn_prefab(new, "Lantern", lantern.x, lantern.y)
    if not player.dead and _is_safe(new, hero, at.x, at.y):
        new.get(hero, Position).teleport(at.x, at.y)
    else:
        new.restore(at_her_lamp)


def _is_safe(world: World, hero: int, x: float, y: float) -> bool:
    terrain, before = world.resource(Terrain), world.snapshot()
    is_safe = (
        0 <= x <= terrain.width and 0 <= y <= terrain.height and not is_blocked(world, x, y, 8, 12, mask=["terrain"])
    )
    world.get(hero, Position).teleport(x, y)
    for _ in range(_TRIAL_TICKS):
        if is_safe:
            world.step()
            is_safe = not world.get(hero, Player).dead
    world.restore(before)
    return is_safe
