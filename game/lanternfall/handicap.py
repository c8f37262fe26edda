"""A harder variant of the game for the solver: no blind jumps and, optionally, shorter reach.

A run that finishes a level here shows that its jumps have room to spare. It does not show that the level is fair to
people, since the solver still times every press to the tick.
"""

from dataclasses import dataclass

from lanternfall.features.finds.collectibles import Gear
from lanternfall.features.hero_queries import feet_y
from lanternfall.game import ASSETS, GAME
from stepladder import Body, Camera, Climber, Game, Kill, Platformer, Position, Sprung, Surface, System, Tick, World

SHORT_REACH = 0.8
_VIEW_MARGIN = 6.0  # pixels at the screen's edge that count as off screen
_SCALED_FIELDS = ("run_speed", "jump_height", "air_jump_height", "wall_jump_height", "wall_jump_speed")


@dataclass(slots=True)
class Outlook:
    """Resource: the camera's centre, in world pixels, when the hero was last on a floor, ladder, wall or spring."""

    x: float
    y: float


class BlindJumpSystem(System):
    """Kills a hero who lands on a spot that could have been off screen when she jumped."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for hero, (hero_position, body, climber, moves, camera) in world.query(
            Position, Body, Climber, Platformer, Camera
        ):
            on_wall = body.wall and moves.wall_jump_height
            if not (body.on_floor or climber.climbing or on_wall or tick.events(Sprung)):
                continue
            if (last_view := world.find_resource(Outlook)) is not None:
                half_width, half_height = (
                    (GAME.settings.resolution[i] - camera.dead_zone[i]) / 2 - _VIEW_MARGIN for i in (0, 1)
                )
                if (
                    abs(hero_position.x - last_view.x) > half_width
                    or abs(feet_y(world, hero) - last_view.y) > half_height
                ):
                    tick.emit(Kill(hero))
            world.set_resource(Outlook(hero_position.x + camera.offset_x, hero_position.y + camera.offset_y))


def handicapped_game(*, reach: float = 1.0) -> Game:
    """The game with blind jumps fatal and the hero's movement scaled by `reach`. Below 1, coyote time is off."""

    def setup(world: World) -> None:
        # Jumps take as long as before, so every arc shrinks by the same factor in both directions.
        for _, (moves, climber) in world.query(Platformer, Climber):
            for name in _SCALED_FIELDS:
                setattr(moves, name, getattr(moves, name) * reach)
            moves.coyote_time *= reach >= 1
            climber.speed *= reach
        for _, (gear,) in world.query(Gear):
            gear.wall_jump_height *= reach
        for _, (surface,) in world.query(Surface):
            surface.spring *= reach

    return Game(
        GAME.title, assets=ASSETS, plugins=GAME.plugins, systems=[BlindJumpSystem()], setup=setup, goal=GAME.goal
    )
