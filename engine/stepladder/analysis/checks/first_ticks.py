"""The part of `check` that plays the start of each level, to see what the game's own code puts in its world."""

import contextlib
import io

from stepladder.analysis.checks.game import Report
from stepladder.analysis.checks.layers import Layers
from stepladder.core.errors import StepladderError
from stepladder.core.registry import is_stock
from stepladder.core.world import World

_TICKS = 60


def check_first_ticks(report: Report, layers: Layers) -> None:
    """State that can't be captured is a problem. A crash is a warning, since a level may need an earlier one."""
    for game, key in report.loaded:
        # The game's prints would spoil --json.
        with contextlib.redirect_stdout(io.StringIO()), game.load(key) as world:
            has_own_systems = not all(is_stock(type(system)) for system in world.systems)
            for tick in range(_TICKS + 1 if has_own_systems else 1):
                if tick and (crash := _step(world)):
                    if not any(str(crash) in known for known in (*report.problems, *report.warnings)):
                        where = f"{game.level(key).file}: tick {tick}"
                        report.warnings[f"{where}: with no input, it raises {type(crash).__name__}: {crash}"] = None
                    break
                layers.add_world(world)
                if not _can_be_captured(world, report):
                    break


def _step(world: World) -> BaseException | None:
    try:
        world.step()
    except (Exception, SystemExit) as error:
        return error
    return None


def _can_be_captured(world: World, report: Report) -> bool:
    try:
        world.snapshot()
    except StepladderError as error:
        report.problems[str(error)] = None
        return False
    return True
