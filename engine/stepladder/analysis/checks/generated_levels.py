"""Makes the levels that a function would give over many seeds, and looks for exits that are walled off."""

from collections.abc import Iterator
from math import inf

from stepladder.components.motion import Position
from stepladder.components.rules import Exit
from stepladder.content.building.tilemap import TileMap
from stepladder.core.errors import ContentError, StepladderError
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.generated_levels import requested
from stepladder.runtime.hero import hero_of

DEFAULT_SEEDS = 10
_DEPTH = 5


def descent(game: Game, key: str, seed: int) -> Iterator[str]:
    """Yield the key of what a function makes at its place in the list, and then of the few that an exit leads on to."""
    levels = game.content.levels
    number = game.levels.index(key) + 1 if key in game.levels else 1
    for _ in range(_DEPTH):
        yield (made := _made_twice(game, key, seed, number))
        placed = (each.instance for held in game.content.unchecked_template(made).entities for each in held)
        onward = (levels.next_level(made, each.to) for each in placed if isinstance(each, Exit))
        key = next((each for each in onward if each and levels.is_function(each)), "")
        number = game.level(made).number + 1
        if not key:
            return


def walled_off_exits(world: World) -> Iterator[str]:
    """Yield a warning if a level that is seen from above has exits, and solid terrain shuts the hero off from all."""
    tiles, hero = world.resource(TileMap), hero_of(world)
    exits = {tiles.cell_at(at.x, at.y) for _, (_, at) in world.query(Exit, Position)}
    if exits and hero and tiles.build_info().topdown:
        at = world.get(hero, Position)
        if (start := tiles.cell_at(at.x, at.y)) and exits.isdisjoint(tiles.cells_within(start, inf)):
            yield f"{tiles.level.file}: walls shut the hero off from every exit"


def _made_twice(game: Game, key: str, seed: int, number: int) -> str:
    levels = game.content.levels
    name, own_number = requested(key, levels.functions) or (key, 0)
    file = f"<{name}#{own_number or number}, seed {seed}>"
    try:
        made, again = levels.made(key, seed, number), levels.made(key, seed, number)
    except StepladderError:
        raise
    except Exception as error:
        raise ContentError(file, "", f"the function raised {type(error).__name__}: {error}") from error
    if made != again:
        cause = "the function gave two different levels, so replays and online play would go wrong"
        raise ContentError(
            file, "", f"{cause}; draw only from the Random that it is given, and keep nothing between calls"
        )
    return made
