"""The `solve` command: runs the solver, and writes its replay or an image of how far it got."""

from pathlib import Path
from typing import Annotated

import typer

from stepladder.analysis.solver.solve import DEFAULT_SECONDS, SearchReport, failure_message, solve
from stepladder.cli.options import (
    LevelArgument,
    LevelName,
    ModeOption,
    SeedOption,
    SeedsOption,
    choose_level,
    seeds_to_try,
    warn,
)
from stepladder.cli.output_paths import available_path, check_replay_path
from stepladder.cli.progress_bar import progress_bar
from stepladder.components.terrain import Terrain
from stepladder.content.images.made_pictures import encode_png
from stepladder.content.saves import write_atomically
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game

_BACKGROUND_COLOR = (40, 44, 60, 255)
_REACHED_COLOR = (60, 255, 120, 90)
_NEAREST_COLOR = (255, 60, 60, 255)


def register(app: typer.Typer, game: Game) -> None:
    @app.command("solve")
    def command(
        level: LevelArgument = None,
        output: Annotated[
            Path | None, typer.Option("--output", "-o", metavar="REPLAY", help="The replay to write.")
        ] = None,
        seconds: Annotated[float, typer.Option(metavar="N", help="Give up after this long.")] = DEFAULT_SECONDS,
        name: LevelName = None,
        mode: ModeOption = None,
        seed: SeedOption = 0,
        seeds: SeedsOption = 1,
    ) -> None:
        """Search for inputs that finish a level, and write them as a replay."""
        chosen, key = choose_level(game, level, name, mode)
        if output is not None:
            check_replay_path(output)
        for tried in seeds_to_try(chosen, seed, seeds):
            with progress_bar("Solving") as show:
                report = solve(
                    chosen, key, seconds=seconds, seed=tried, progress=lambda r: show(r.share, _status_text(r))
                )
            if report.replay is None:
                break
        if report.replay is None:
            print(failure_message(chosen, key, tried, report))
            if output is not None:
                picture = available_path(output.with_name(f"{output.stem}-reached.png"))
                _draw_reached_cells(chosen, key, tried or chosen.settings.seed or 0, report, picture)
            raise typer.Exit(1)
        replay = report.replay
        print(f"Solved in {report.seconds:.1f} s: a run of {replay.ticks} ticks ({replay.seconds:.1f} s).")
        if output is not None:
            replay.save(output)
            print(f"wrote {output}")


def _status_text(report: SearchReport) -> str:
    passed, waypoints = report.waypoints
    route = f"waypoint {passed}/{waypoints}, " if waypoints else ""
    cells = f"{len(report.reached)} cell{'s' * (len(report.reached) != 1)}"
    return f"of the way; {route}{cells} reached, {report.ticks:,} ticks in {report.seconds:.0f} s"


def _draw_reached_cells(game: Game, key: str | None, seed: int, report: SearchReport, path: Path) -> None:
    """Save an image of the level, with the cells reached tinted and the point nearest to the goal circled."""
    from PIL import ImageDraw

    from stepladder.shell.render.context import load_arcade

    level = game.level(key, seed=seed)
    with game.load(key, seed=seed) as world:
        terrain = world.resource(Terrain)
    try:
        load_arcade(offscreen=True)
        from stepladder.shell.render.level_image import draw_level

        text_terrain = terrain if level.format == "text" else None
        picture = draw_level(
            level, game.assets, background=level.background or _BACKGROUND_COLOR, terrain=text_terrain
        ).convert("RGB")
    except StepladderError as error:
        warn(f"there will be no picture: {error}")
        return
    pen, (tile_width, tile_height) = ImageDraw.Draw(picture, "RGBA"), (terrain.tile_width, terrain.tile_height)
    for column, row in report.reached:
        top = picture.height - (row + 1) * tile_height
        pen.rectangle((column * tile_width, top, (column + 1) * tile_width - 1, top + tile_height - 1), _REACHED_COLOR)
    x, y = report.nearest[0], picture.height - report.nearest[1]
    pen.ellipse(
        (x - tile_height, y - tile_height, x + tile_height, y + tile_height),
        outline=_NEAREST_COLOR,
        width=max(round(tile_height / 6), 1),
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, encode_png(picture))
    print(f"The area that was reached is drawn in {path}")
