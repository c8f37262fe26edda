"""`run`: builds and runs a game's command line, and reports bad input as a short message and an exit status."""

import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

from stepladder.cli.crash_report import describe, game_location, shorten_if_uncaught
from stepladder.cli.launch_command import note_arguments
from stepladder.core.errors import ContentError, StepladderError, did_you_mean
from stepladder.core.is_compiled import COMPILED
from stepladder.core.version import __version__
from stepladder.runtime.game import Game
from stepladder.scenes.launch import Launch, run_takers
from stepladder.shell.gc_pause import without_collecting

if TYPE_CHECKING:
    import typer

    from stepladder.scenes.play import PlayScene
    from stepladder.scenes.scene import Scene
    from stepladder.scenes.ui.theme import Theme

BAD_INPUT = 2

GAME_COMMANDS = ("play", "check", "render", "solve", "playtest", "shrink", "rerecord", "extract")

LIST_FILES_VARIABLE = "STEPLADDER_LIST_FILES"
"""Set by `stepladder build`. It turns `run` into `check --list-files FILE`, whatever `args` the game passes."""


def run(
    game: Game,
    *,
    title_scene: "Callable[[], Scene] | None" = None,
    play_scene: "type[PlayScene] | None" = None,
    flags: "Mapping[str, Callable[[], Scene]] | None" = None,
    theme: "Theme | None" = None,
    args: Sequence[str] | None = None,
) -> None:
    """Run a game's command line: `play` (the default), `check`, `render`, `solve`, `playtest`, `shrink` and so on.

    `title_scene` makes the first scene, and `play_scene` is the class that plays a level. `flags` adds switches to
    `play`: with {"demo": Demo}, `--demo` starts with that scene. `theme` styles the menus. `args` replace
    `sys.argv[1:]`. It returns on success, and otherwise exits: with 1 if a check, replay or search failed, and with 2
    for bad usage or input.

    A flag's help is its scene's docstring. With `--headless`, that scene runs until it quits, and can ask
    `stage.headless`. A headless run prints its tick count and checksum, loads OpenGL only for a picture, and never
    touches the player's saves. On a machine with no display, `play` plays a short script off-screen, saves a picture,
    and exits with 0. An exception in a scene or a system ends the game, and is raised from here.
    """
    if not isinstance(game, Game):
        raise StepladderError(f'run takes a Game, as in run(Game("Title", levels=[...])), not {game!r}')
    if run_takers:
        run_takers[-1](game, Launch(title_scene, play_scene, flags, theme))
    if sys.platform == "emscripten":
        from stepladder.shell.web.app import run_in_page

        run_in_page(game, Launch(title_scene, play_scene, flags, theme))
    if list_path := os.environ.get(LIST_FILES_VARIABLE):
        args = ["check", "--list-files", list_path]
    argv, hint = split_command(args, GAME_COMMANDS)
    try:
        execute(make_app(game, Launch(title_scene, play_scene, flags, theme), game.title, argv[0]), argv, hint)
    except (Exception, SystemExit) as ending:
        error = ending.__context__ if isinstance(ending, SystemExit) else ending  # `_fail` exits from its handler
        if argv[0] == "play" and "--headless" not in argv and _is_failure(ending, error):
            from stepladder.shell.error_dialog import report_if_unseen

            report_if_unseen(game.title, error or ending)
        raise
    if list_path:
        sys.exit()


def split_command(args: Sequence[str] | None, commands: Sequence[str]) -> tuple[list[str], str]:
    """Return the arguments, with `play` first if they name no command, and a hint if the first looks like a typo."""
    note_arguments(args)
    argv = list(sys.argv[1:] if args is None else args)
    if argv and argv[0] in (*commands, "-h", "--help", "--version"):
        return argv, ""
    hint = did_you_mean(argv[0], commands) if argv and not argv[0].startswith("-") else ""
    if hint and len(argv) > 1 and not argv[1].startswith("-"):  # play takes only one level
        _fail(f"{argv[0]}: there is no such command{hint}")
    return ["play", *argv], hint


@without_collecting()
def make_app(game: Game, launch: Launch, help_text: str, command_name: str) -> "typer.Typer":
    """Build the Typer app. If `command_name` is "play", the other commands aren't imported, for a faster start."""
    import typer

    from stepladder.cli import play

    app = typer.Typer(
        help=help_text,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )

    @app.callback(invoke_without_command=True)
    def global_options(
        version: Annotated[bool, typer.Option("--version", help="Show the engine's version and build.")] = False,
    ) -> None:
        if version:
            typer.echo(f"Stepladder {__version__} ({'compiled' if COMPILED else 'interpreted'})")
            raise typer.Exit

    play.register(app, game, launch)
    if command_name != "play":
        from stepladder.cli import check, extract, playtest, render, rerecord, shrink, solve

        for command in (check, render, solve, playtest, shrink, rerecord, extract):
            command.register(app, game)
    return app


def execute(app: "typer.Typer", argv: list[str], hint: str) -> None:
    """Run the app. An engine error or a file error prints a message with no traceback, and exits with 2."""
    import typer

    with without_collecting():
        command = typer.main.get_command(app)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the console may be unable to encode a file's name
            stream.reconfigure(errors="backslashreplace")
    try:
        command.main(argv)
    except SystemExit as exit_:
        if exit_.code:
            raise
    except StepladderError as error:
        if hint and isinstance(error, ContentError) and error.file == argv[1] and not Path(argv[1]).exists():
            _fail(f"{argv[1]}: there is no such command, level or file{hint}")
        _fail(describe(error))
    except Exception as error:
        if isinstance(error, OSError) and not game_location(error):
            _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        shorten_if_uncaught(error)
        raise


def _is_failure(ending: BaseException, cause: BaseException | None) -> bool:
    """False for an exit that the game or the player asked for."""
    return not isinstance(ending, SystemExit) or isinstance(cause, StepladderError | OSError)


def _fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(BAD_INPUT)
