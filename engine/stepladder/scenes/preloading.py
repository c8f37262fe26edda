"""Makes the rooms around the one that is being played ready, a little at a time, so that entering stalls no frame."""

import contextlib
from collections.abc import Iterator
from time import perf_counter

from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.rooms.layout import has_neighbours
from stepladder.runtime.rooms.origin import Origin, first_unused, new_origin, next_block
from stepladder.runtime.world_builder import place_level
from stepladder.scenes.canvas import Canvas

_SECONDS_A_FRAME = 0.001


class RoomPreloader:
    """It only fills caches, and runs none of a game's setups or systems. So a run is the same with or without it."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._level = ""
        self._steps: Iterator[None] = iter(())

    def advance(self, run: Playthrough, canvas: Canvas) -> None:
        """Do one frame's share of the work. The first frame in a level has enough to do, and gets none."""
        if self._game is not run.game or self._level != run.level:
            if self._game is not run.game:
                self.close()
            self._game, self._level, self._steps = run.game, run.level, _prepare_around(run, canvas)
            return
        until = perf_counter() + _SECONDS_A_FRAME
        for _ in self._steps:
            if perf_counter() >= until:
                break

    def close(self) -> None:
        """Free the worlds that were placed ahead."""
        for _ in _discard_placed(self._game) if self._game else ():
            pass
        self._game, self._steps = None, iter(())


def _discard_placed(game: Game) -> Iterator[None]:
    while game.content.placed_ahead:
        game.content.placed_ahead.popitem()[1].close()
        yield


def _prepare_around(run: Playthrough, canvas: Canvas) -> Iterator[None]:
    yield from _discard_placed(run.game)
    if has_neighbours(run.game.level(run.level)):
        here, *neighbours = run.game.content.rooms_near(run.level)
        for room in neighbours:
            with contextlib.suppress(StepladderError):  # a room with errors reports them when it is entered
                yield from _prepare_entry(run, here, room, canvas)


def _prepare_entry(run: Playthrough, here: str, room: str, canvas: Canvas) -> Iterator[None]:
    """Entering a room builds it, and then each that it touches, to see what that lends.

    The numbers that they will get are a forecast. If it is wrong, they are placed again when they are needed.
    """
    game, content = run.game, run.game.content
    yield from content.load_in_steps(room)
    progress, heroes = run.level_progress, heroes_of(run.world)
    origins = dict(progress.origins)
    for other in (each for each in content.rooms_near(room) if each != here):
        yield from content.load_in_steps(other)
        if other not in origins and other not in progress.saved_levels:
            first = next_block(first_unused(run.world.store.next_id, origins.values()))
            origins[other] = new_origin(first, content.unchecked_template(other).hero_indexes(), heroes, progress.exits)
        plan = (other, run.seed, origins.get(other, Origin()))
        content.placed_ahead[plan] = world = place_level(game, *plan)
        yield
        if other in progress.saved_levels:
            progress.saved_levels[other].copy_ahead()
            yield
        if other == room and hasattr(canvas, "preload"):  # a game's own Canvas, as in its tests, may not
            yield from canvas.preload(world)
