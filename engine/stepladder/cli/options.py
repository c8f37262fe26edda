"""The options that several commands share, and resolving them to a level and a configured game."""

import enum
from collections.abc import Iterator
from typing import Annotated

import typer

from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.guessed_game import with_guesses
from stepladder.runtime.level_list import is_in_world


class Mode(enum.StrEnum):
    platformer = "platformer"
    acrobat = "acrobat"
    topdown = "topdown"


LevelArgument = Annotated[
    str | None,
    typer.Argument(metavar="LEVEL", help="A level file, or the name of one of the game's levels."),
]
LevelName = Annotated[
    str | None, typer.Option("--level", metavar="NAME", help="Which level of an LDtk or Tiled world.")
]
ModeOption = Annotated[
    Mode | None,
    typer.Option("--mode", case_sensitive=False, help="The stock hero. An acrobat has double and wall jumps."),
]
SeedOption = Annotated[int, typer.Option("--seed", metavar="N", help="The seed of the random numbers.")]
SeedsOption = Annotated[
    int,
    typer.Option("--seeds", min=1, metavar="N", help="Try so many seeds in turn, and stop at the first that fails."),
]


def seeds_to_try(game: Game, seed: int, count: int) -> Iterator[int]:
    """Yield the seeds for --seed and --seeds, and name each if there are several. A lone 0 stays, to mean none."""
    first = seed or game.settings.seed or 0
    for each in range(first, first + count) if count > 1 else [seed]:
        if count > 1:
            typer.echo(f"Seed {each}", err=True)
        yield each


def level_key(game: Game, level: str | None, name: str | None) -> str | None:
    """Return the level key for LEVEL and --level, or None if neither is given."""
    if level == "":
        raise StepladderError("LEVEL is empty; give a level file, or the name of one of the game's levels")
    if name is None:
        return None if level is None else game.level_key(level)
    if level is None and not is_in_world(game.level()):
        return game.level_key(name)
    key = game.level_key(game.content.levels.sibling(game.level_key(level), name))
    game.level(key)  # raises if the project has no such level: bad usage, even for `check`
    return key


def choose_level(game: Game, level: str | None, name: str | None, mode: str | None) -> tuple[Game, str | None]:
    """Return the game, with unset settings guessed from the chosen level, and the level's key. Prints warnings."""
    key = level_key(game, level, name)
    game = with_guesses(game, key, mode, warn)
    chosen = game.level(key)
    for warning in (*chosen.warnings, *game.content.level_template(game.level_key(key)).diagnostics.warnings):
        warn(str(warning))
    return game, key


def warn(message: str) -> None:
    typer.echo(f"warning: {message}", err=True)
