"""The `render` command: draws a whole level to a PNG file.

It draws at 1:1, up to 536 million pixels, with the first frame of each animation.
"""

from pathlib import Path
from typing import Annotated

import typer

from stepladder.cli.options import LevelArgument, LevelName, SeedOption, level_key, warn
from stepladder.cli.output_paths import check_image_path
from stepladder.components.terrain import Terrain
from stepladder.content.codec.decode import from_data
from stepladder.content.images.made_pictures import encode_png
from stepladder.content.saves import write_atomically
from stepladder.runtime.game import Game


def register(app: typer.Typer, game: Game) -> None:
    @app.command()
    def render(
        output: Annotated[Path, typer.Option("--output", "-o", metavar="PNG", help="The picture to write.")],
        level: LevelArgument = None,
        name: LevelName = None,
        hide_layer: Annotated[
            list[str] | None, typer.Option(metavar="NAME", help="Leave out a layer or a group. May be repeated.")
        ] = None,
        background: Annotated[
            str | None, typer.Option(metavar="COLOUR", help="Such as '#203040'. By default the level's own, or clear.")
        ] = None,
        seed: SeedOption = 0,
    ) -> None:
        """Draw a whole level at 1:1, as its editor shows it."""
        from stepladder.shell.render.level_image import draw_level

        check_image_path("--output", output, ".png")
        color = None if background is None else from_data(tuple[int, int, int, int], background, place="--background")
        key = game.content.levels.made(game.level_key(level_key(game, level, name)), seed or game.settings.seed or 0)
        loaded = game.level(key)
        for warning in loaded.warnings:
            warn(warning)
        terrain = None
        if loaded.format == "text":
            with game.load(key) as world:
                terrain = world.resource(Terrain)
        picture = draw_level(
            loaded,
            game.assets,
            hidden=hide_layer or (),
            background=color,
            terrain=terrain,
            from_above=terrain is not None and game.content.mode_and_hero(key)[0] == "topdown",
        )
        output.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(output, encode_png(picture))
        print(f"wrote {output} ({picture.width}x{picture.height})")
