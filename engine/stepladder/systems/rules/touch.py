"""What happens when a player touches a pickup, a checkpoint, a hazard or an exit."""

from stepladder.components.animation import Animation
from stepladder.components.clips import Clips
from stepladder.components.collision import Collider
from stepladder.components.contact_events import TriggerEntered, TriggerStayed
from stepladder.components.motion import Position
from stepladder.components.rules import (
    Checkpoint,
    CheckpointReached,
    Collected,
    Exit,
    Hazard,
    Kill,
    LevelCompleted,
    Pickup,
    Player,
    Score,
)
from stepladder.components.sprite import Sprite
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.attachment import descendants_of
from stepladder.systems.rules.farewell import bid_farewell
from stepladder.systems.rules.protection import is_protected


@only_with(Player)
class TouchSystem(System):
    """Applies the Pickups, Checkpoints, Hazards and Exits that a living Player touches, in the order it met them."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        touches: list[TriggerStayed | TriggerEntered] = [*world.events(TriggerStayed), *world.events(TriggerEntered)]
        _stop_waiting(world, touches)
        if not touches:
            return
        killed: set[int] = set()
        lit: list[int] = []  # the checkpoint that was last made active on this tick
        for touch in touches:
            hero, thing = touch.other, touch.trigger
            player = world.find(hero, Player)
            if player is None or player.dead or hero in killed:
                continue
            if (checkpoint := world.find(thing, Checkpoint)) is not None:
                _reach_checkpoint(world, hero, player, thing, checkpoint, lit)
            if world.has(thing, Hazard) and not is_protected(world, hero) and thing not in descendants_of(world, hero):
                killed.add(hero)
                world.emit(Kill(hero, thing))
            level_exit = world.find(thing, Exit)
            if level_exit is not None and not (level_exit.locked or level_exit.reached or level_exit.waiting):
                level_exit.reached = True
                world.emit(LevelCompleted(level_exit.to, level_exit.at))
            if (pickup := world.find(thing, Pickup)) is not None:
                _collect(world, hero, thing, pickup)


def _stop_waiting(world: World, touches: list[TriggerStayed | TriggerEntered]) -> None:
    for entity, (level_exit,) in world.query(Exit):
        if level_exit.waiting:
            level_exit.waiting = any(touch.trigger == entity and world.has(touch.other, Player) for touch in touches)


def score_of(world: World) -> Score:
    return world.find_resource(Score) or world.set_resource(Score())


def _collect(world: World, hero: int, entity: int, pickup: Pickup) -> None:
    position = world.get(entity, Position)
    score_of(world).points += pickup.value
    collected = Collected(hero, entity, pickup.kind, pickup.value, position.x, position.y)
    world.emit(collected)
    bid_farewell(world, entity, collected)
    world.despawn(entity)


def _reach_checkpoint(
    world: World, hero: int, player: Player, entity: int, checkpoint: Checkpoint, lit: list[int]
) -> None:
    position = world.get(entity, Position)
    lift = (world.get(hero, Collider).height - world.get(entity, Collider).height) / 2
    player.respawn_at = (position.x, position.y + lift)
    if not checkpoint.active:
        for other_entity in [*lit, entity] if lit else [each for each, _ in world.query(Checkpoint)]:
            if (other := world.find(other_entity, Checkpoint)) is not None:
                other.active = other is checkpoint
                _show_state(world, other_entity, other)
        lit[:] = [entity]
        world.emit(CheckpointReached(hero, entity))


def _show_state(world: World, entity: int, checkpoint: Checkpoint) -> None:
    animation, clips = world.find(entity, Animation), world.find_resource(Clips)
    if animation is not None and clips is not None:
        names = clips.of(world.get(entity, Sprite).image)
        if "active" in names and "idle" in names:
            animation.clip = "active" if checkpoint.active else "idle"
