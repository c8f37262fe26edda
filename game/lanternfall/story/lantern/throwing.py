"""The lantern's one button: throw it, toss it up, set it down or call it back."""

from lanternfall.events import Happening
from lanternfall.story.components import Bearer, Lantern
from lanternfall.story.events import LanternCalled, LanternDropped, LanternThrown
from stepladder import (
    Attached,
    Body,
    Gravity,
    Intent,
    Platformer,
    Player,
    Position,
    System,
    Tick,
    Velocity,
    World,
    spawn_prefab,
)
from stepladder.dialogue import Dialogue

ACTION = "lantern"


class ThrowSystem(System):
    """On a press, lets go of the lantern in the direction held, or calls it back if it is away."""

    phase = "input"

    def process(self, tick: Tick) -> None:
        world = tick.world
        if not tick.actions.pressed(ACTION) or world.resource(Dialogue).active:
            return
        for _, (bearer, player, at, intent, moves) in world.query(Bearer, Player, Position, Intent, Platformer):
            if player.dead or not bearer.owned:
                continue
            if away := world.query(Lantern):
                call_back(world, away[0][0])
                continue
            steering = (intent.move_x > 0.3) - (intent.move_x < -0.3)
            event: type[Happening]
            if intent.move_y < -0.5:
                velocity, event = Velocity(), LanternDropped
            elif intent.move_y > 0.5:
                velocity, event = Velocity(bearer.toss[0] * steering, bearer.toss[1]), LanternThrown
            else:
                velocity, event = Velocity(bearer.throw[0] * (steering or moves.facing), bearer.throw[1]), LanternThrown
            spawn_prefab(world, "Lantern", at.x, at.y, velocity)
            tick.emit(event(at.x, at.y))


def call_back(world: World, entity: int) -> None:
    """Start the lantern on its way to the hero. Nothing stops it, so it can never be lost."""
    lantern, at = world.get(entity, Lantern), world.get(entity, Position)
    if lantern.state != "returning":
        lantern.state, lantern.hook, lantern.age = "returning", 0, 0.0
        world.remove(entity, Body, Gravity, Attached)
        world.emit(LanternCalled(at.x, at.y))
