"""Death and respawning."""

from stepladder.components.control import Controls, KnockedBack
from stepladder.components.intent import TopDown
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.rules import Died, GameOver, Kill, Lives, Player, Respawned
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.ladder import release_ladder
from stepladder.systems.platformer import interrupt
from stepladder.systems.rules.touch import score_of


@only_with(Player)
class DeathSystem(System):
    """Handles Kill: the Player is frozen where it died, and respawns after its `respawn_time`, Lives allowing.

    As it respawns, each of its components that has a `__respawn__` method has that called, as Health does to refill.
    """

    def process(self, tick: Tick) -> None:
        world = tick.world
        kills = world.events(Kill)
        for entity, (player, position) in world.query(Player, Position):
            if player.respawn_at is None:
                player.respawn_at = (position.previous_x, position.previous_y)
            if player.dead:
                was_waiting = player.respawn_left > 1e-9
                player.respawn_left -= tick.dt
                player.dead = player.respawn_left > 1e-9 or _is_out(world, entity)
                if was_waiting and player.respawn_left <= 1e-9 and all_are_out(world):
                    world.emit(GameOver())
                _set_frozen(world, entity, player.dead)
                if not player.dead:
                    position.teleport(float(player.respawn_at[0]), float(player.respawn_at[1]))
                    tell_of_respawn(world, entity)
                    world.emit(Respawned(entity))
                continue
            for kill in kills:
                if kill.player == entity:
                    player.dead, player.respawn_left = True, player.respawn_time
                    _set_frozen(world, entity, True)
                    score_of(world).deaths += 1
                    world.emit(Died(entity, kill.by))
                    lives = world.find(entity, Lives)
                    if lives is not None:
                        lives.left = max(lives.left - 1, 0)
                        player.respawn_left = max(player.respawn_left, tick.dt)
                    break


def keep_dead(world: World, entity: int) -> None:
    """Make a Player dead at no cost, as one is who comes into a level with no life left."""
    player = world.get(entity, Player)
    player.dead, player.respawn_left = True, world.tick.dt
    _set_frozen(world, entity, True)


def all_are_out(world: World) -> bool:
    """Whether there are Players, and each is dead for good."""
    players = world.query(Player)
    for entity, (player,) in players:
        if not (player.dead and player.respawn_left <= 1e-9 and _is_out(world, entity)):
            return False
    return bool(players)


def tell_of_respawn(world: World, entity: int) -> None:
    for component in world.components(entity):
        if hasattr(component, "__respawn__"):
            component.__respawn__()


def _is_out(world: World, entity: int) -> bool:
    lives = world.find(entity, Lives)
    return lives is not None and bool(lives.left <= 0)


def _set_frozen(world: World, entity: int, dead: bool) -> None:
    release_ladder(world, entity)
    if world.has(entity, KnockedBack):
        world.remove(entity, KnockedBack)
    if velocity := world.find(entity, Velocity):
        velocity.x = velocity.y = 0.0
    if gravity := world.find(entity, Gravity):
        gravity.enabled = not dead
    if controls := world.find(entity, Controls):
        controls.enabled = not dead
    if walker := world.find(entity, TopDown):
        walker.stunned = 0.0
    if hero := world.find(entity, Platformer):
        interrupt(hero)
        hero.stunned = hero.drift = hero.buffer_left = hero.air_time = 0.0
