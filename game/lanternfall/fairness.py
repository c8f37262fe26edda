"""A stricter game. A run that finishes a level in it shows that the level is fair to people."""

from dataclasses import dataclass

from lanternfall.components import COMPONENTS
from lanternfall.components.hero import Gear
from lanternfall.game import ASSETS, GAME
from lanternfall.systems.hero import feet
from lanternfall.systems.tally import start_tally
from stepladder import Body, Camera, Climber, Game, Kill, Platformer, Position, Sprung, Surface, System, Tick, World

SHARE = 0.8
_EDGE = 6.0  # pixels of the view's rim, in which a ledge is too easily missed
_LENGTHS = ("run_speed", "jump_height", "air_jump_height", "wall_jump_height", "wall_jump_speed")


@dataclass(slots=True)
class Outlook:
    """Resource: the middle of the view, in world pixels, when the hero last had hold of something."""

    x: float
    y: float


class SightSystem(System):
    """Kills a hero who lands where she could not see as she left, wherever the camera was in its dead zone."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for hero, (her, body, climber, moves, camera) in world.query(Position, Body, Climber, Platformer, Camera):
            on_wall = body.wall and moves.wall_jump_height
            if not (body.on_floor or climber.climbing or on_wall or tick.events(Sprung)):
                continue
            if (seen := world.find_resource(Outlook)) is not None:
                across, up = ((GAME.settings.resolution[i] - camera.dead_zone[i]) / 2 - _EDGE for i in (0, 1))
                if abs(her.x - seen.x) > across or abs(feet(world, hero) - seen.y) > up:
                    tick.emit(Kill(hero))
            world.set_resource(Outlook(her.x + camera.offset_x, her.y + camera.offset_y))


def stricter(*, reach: float = 1.0) -> Game:
    """The game with no blind leaps, for a hero with this share of her `reach`. Below 1, she has no coyote time."""

    def setup(world: World) -> None:
        # Jumps take as long as before, so every arc shrinks by the same share in both directions.
        start_tally(world)
        for _, (moves, climber) in world.query(Platformer, Climber):
            for name in _LENGTHS:
                setattr(moves, name, getattr(moves, name) * reach)
            moves.coyote_time *= reach >= 1
            climber.speed *= reach
        for _, (gear,) in world.query(Gear):
            gear.wall_jump_height *= reach
        for _, (surface,) in world.query(Surface):
            surface.spring *= reach

    systems = (*GAME.systems, SightSystem())
    return Game(GAME.title, assets=ASSETS, systems=systems, components=COMPONENTS, setup=setup, goal=GAME.goal)
