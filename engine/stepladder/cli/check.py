"""The `check` command: prints every problem in a level or a game, as text or as JSON."""

import json
import math
from pathlib import Path
from typing import Annotated, Any

import typer

from stepladder.analysis.checks.code import check_code
from stepladder.analysis.checks.game import Report, check_game
from stepladder.analysis.checks.generated_levels import DEFAULT_SEEDS
from stepladder.cli.options import LevelArgument, LevelName, ModeOption, level_key, warn
from stepladder.components.cursor import MouseCursor
from stepladder.components.shaders import as_screen_shader
from stepladder.content.model.level import (
    Color,
    FileRef,
    Layer,
    Level,
    LevelObject,
    ObjectLayer,
    ObjectRef,
    Point,
    Value,
)
from stepladder.content.readers.shader_file import SHADER_SUFFIXES, read_shader
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.guessed_game import with_mode
from stepladder.scenes.audio import SoundFiles
from stepladder.scenes.event_sounds import EventSounds
from stepladder.scenes.input.bindings import Bindings

AsJson = Annotated[bool, typer.Option("--json", help="Print the levels and their objects as JSON.")]
Explain = Annotated[bool, typer.Option("--explain", help="List what each layer and object was taken for, and why.")]
Seeds = Annotated[int, typer.Option(min=1, metavar="N", help="How many seeds to try a generated level with.")]
ListFiles = Annotated[Path | None, typer.Option(hidden=True)]  # where `build` wants the list of the game's files


def register(app: typer.Typer, game: Game) -> None:
    @app.command()
    def check(
        level: LevelArgument = None,
        name: LevelName = None,
        mode: ModeOption = None,
        as_json: AsJson = False,
        explain: Explain = False,
        seeds: Seeds = DEFAULT_SEEDS,
        list_files: ListFiles = None,
    ) -> None:
        """Report every problem in one LEVEL, or in the whole game."""
        key = level_key(game, level, name)
        report = check_game(game, key, lambda each: with_mode(game, each, mode, lambda _: None), seeds)
        with report.collecting():
            Bindings(game.settings.bindings)
        with report.collecting():
            _check_sounds(game, report)
        with report.collecting():
            _check_cursor(game, report)
        with report.collecting():
            check_code(game, report)
        with report.collecting():
            _compile_shaders(game, report)
        for warning in report.warnings:
            warn(warning)
        for problem in report.problems:
            typer.echo(problem, err=True)
        if as_json:
            typer.echo(json.dumps(_report_json(report, explain), indent=2))
        else:
            for each in report.templates if explain else ():
                _print_explanation(report, each)
            counts = {"level": len(report.levels), "problem": len(report.problems), "warning": len(report.warnings)}
            levels, problems, warnings = (f"{n or 'no'} {what}{'s' * (n != 1)}" for what, n in counts.items())
            typer.echo(f"Read {levels}: {problems}, {warnings}.")
        if report.problems:
            raise typer.Exit(1)
        if list_files:
            from stepladder.cli.contents.list_game_files import write_listing

            write_listing(game, list_files)


def _check_cursor(game: Game, report: Report) -> None:
    if cursor := game.settings.cursor:
        cursor = MouseCursor(cursor) if isinstance(cursor, str) else cursor
        with report.collecting("", "cursor"):
            game.assets.frame(cursor.image, cursor.frame)


def _check_sounds(game: Game, report: Report) -> None:
    files = SoundFiles(game.assets.roots)
    for problem in EventSounds(game.settings.sounds).problems(files):
        with report.collecting():
            raise problem
    if game.settings.music:
        files.find(game.settings.music, "music")


def _print_explanation(report: Report, level: Level) -> None:
    typer.echo(f"{level.file}#{level.name}" if level.format == "ldtk" else level.file)
    for row in report.templates[level].explain():
        typer.echo('  layer "{layer}": {what} ({count}): {taken_for}: {why}'.format(**row))


def _report_json(report: Report, explain: bool) -> dict[str, Any]:
    """Return what `--json` prints."""
    levels = [_level_json(level) for level in report.levels]
    for level, data in zip(report.levels, levels, strict=True):
        if explain and level in report.templates:
            data["explanation"] = report.templates[level].explain()
    return {
        "version": 1,
        "levels": levels,
        "problems": list(report.problems),
        "warnings": list(report.warnings),
    }


def _level_json(level: Level) -> dict[str, Any]:
    layers = [layer for layer in level.layers if isinstance(layer, ObjectLayer)]
    return {
        "name": level.name,
        "file": level.file,
        "format": level.format,
        "width": level.width,
        "height": level.height,
        "tile_width": level.tile_width,
        "tile_height": level.tile_height,
        "properties": _value_json(level.properties),
        "layers": [{"name": layer.name, "properties": _value_json(layer.properties)} for layer in level.layers],
        "neighbours": [{"name": each.name, "side": each.side} for each in level.neighbours],
        "objects": [_object_json(item, layer) for layer in layers for item in layer.objects],
    }


def _object_json(item: LevelObject, layer: Layer) -> dict[str, Any]:
    shape = item.shape
    return {
        "id": item.id,
        "name": item.name,
        "class": item.class_name,
        "layer": layer.name,
        "shape": shape.kind,
        **{name: getattr(shape, name) for name in ("x", "y", "width", "height", "angle", "points")},
        "properties": _value_json(item.properties),
    }


def _value_json(value: Value) -> Any:
    if isinstance(value, ObjectRef):
        return value.id
    if isinstance(value, FileRef):
        return value.text
    if isinstance(value, Color):
        return "#" + bytes(value if value.alpha < 255 else value[:3]).hex()
    if isinstance(value, Point):
        return {"x": value.x, "y": value.y}
    if isinstance(value, list):
        return [_value_json(each) for each in value]
    if isinstance(value, dict):
        return {name: _value_json(each) for name, each in value.items()}
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def _compile_shaders(game: Game, report: Report) -> None:
    """Those that the content names, and all in the folder "shaders", since code may name any."""
    if shader := as_screen_shader(game.settings.screen_shader):
        from stepladder.shell.render.game_shaders import effect_of

        effect_of(shader, game.assets, 0.0, game.settings.resolution)
    files = [each for root in game.app.folders for each in sorted(root.glob("shaders/**/*")) if each.is_file()]
    files = [each for each in dict.fromkeys([*game.assets.files_read, *files]) if each.suffix in SHADER_SUFFIXES]
    if not files:
        return
    from stepladder.shell.render.game_programs import GamePrograms
    from stepladder.shell.render.subprocess_gpu import SubprocessGpu

    try:
        gpu = SubprocessGpu((1, 1))
    except StepladderError as error:
        report.warnings[f"the shaders were not compiled: {error}"] = None
        return
    for file in files:
        with report.collecting():
            GamePrograms(gpu).program(read_shader(file), on_sprite=True)
            gpu.flush()
