"""Lint warnings: setups that are valid but silently do nothing, and so are probably mistakes."""

import sys
from collections.abc import Iterator

import esper

from stepladder.analysis.checks.layers import Layers
from stepladder.analysis.checks.pictures import picture_mistakes
from stepladder.analysis.checks.unportable_math import unportable_math
from stepladder.components.collision import Collider, Solid, Trigger
from stepladder.components.motion import Position
from stepladder.components.rules import Checkpoint, Exit, Hazard, Pickup, Player
from stepladder.components.waypoints import Waypoints
from stepladder.core.errors import ContentError
from stepladder.core.registry import is_stock
from stepladder.core.requirements import constructor_hint
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.game_source import parsed_modules


def likely_mistakes(game: Game, level: str, world: World) -> list[str]:
    """Return warnings for a newly loaded world.

    They cover unregistered systems, triggers that can't detect the player, misspelt collision layers, maths that
    varies between machines, pictures of the wrong size, lifts with no path, and TOML files that were saved as text.
    """
    return list(
        dict.fromkeys(
            (
                *_unregistered_systems(game, world),
                *_undetected_players(world),
                *_misspelt_layers(game, world),
                *_unportable_math(world),
                *picture_mistakes(game.assets, world),
                *_lifts_with_no_path(game, level, world),
                *_toml_saved_as_text(game),
            )
        )
    )


def _unregistered_systems(game: Game, world: World) -> Iterator[str]:
    """Warn of system classes that the module of the Game, or of a plugin beside it, has but that were never added."""
    of_plugins = {type(plugin).__module__ for plugin in game.app.plugins if not is_stock(type(plugin))}
    beside = of_plugins and of_plugins & {module.__name__ for module, _ in parsed_modules(game)}
    modules = [sys.modules[name] for name in (game.module, *sorted(beside)) if name in sys.modules]
    added = (*world.systems, *game.app.added_systems)
    for kind in [each for module in modules for each in vars(module).values()]:
        if (
            isinstance(kind, type)
            and issubclass(kind, esper.Processor)
            and kind.__module__.partition(".")[0] not in ("stepladder", "esper")
            and not kind.__subclasses__()
            and not any(isinstance(system, kind) for system in added)
        ):
            yield f"the system {kind.__name__} is not running; add it with Game(systems=[{constructor_hint(kind)}])"


def _lifts_with_no_path(game: Game, level: str, world: World) -> Iterator[str]:
    for _, (path, at, _) in world.query(Waypoints, Position, Solid):
        if path.moving and not path.points:
            cause = "this lift has no path, so it stands still; draw one in the editor, or set its Waypoints' points"
            yield str(ContentError(game.level(level).file, f"x {at.x:g}, y {at.y:g}", cause))


def _toml_saved_as_text(game: Game) -> Iterator[str]:
    """Notepad adds ".txt" to a new file's name, and Windows then hides it."""
    for root in game.assets.roots:
        for file in sorted((*root.glob("*.toml.txt"), *root.glob("prefabs/**/*.toml.txt"))):
            if not file.with_suffix("").exists():
                yield f'{file} is not read, because its name ends in ".txt"; rename it to {file.stem}'


def _unportable_math(world: World) -> Iterator[str]:
    for system in world.systems:
        kind: type = type(system)
        yield from unportable_math(kind)


def _undetected_players(world: World) -> Iterator[str]:
    """Warn when the player's collision layer is in no Trigger mask of the pickups, hazards, checkpoints or exits."""
    for rule in (Pickup, Hazard, Checkpoint, Exit):
        masks = [trigger.mask for _, (_, trigger) in world.query(rule, Trigger)]
        detected = [layer for mask in masks for layer in mask or ()]
        if not detected or None in masks:
            continue
        for _, (_, collider) in world.query(Player, Collider):
            if collider.layer not in detected:
                layer = "player" if "player" in detected else detected[0]
                fix = f'write Collider({collider.width:g}, {collider.height:g}, layer="{layer}")'
                yield f'no {rule.__name__} notices the Player on the layer "{collider.layer}"; {fix}'


def _misspelt_layers(game: Game, world: World) -> Iterator[str]:
    layers = Layers(game)
    layers.add_world(world)
    return layers.misspelt()
