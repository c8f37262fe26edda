"""The `play` command."""

import inspect
import itertools
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer
from stepladder.cli.options import LevelArgument, LevelName, ModeOption, SeedOption, choose_level
from stepladder.runtime.game import Game
from stepladder.runtime.hud import hud_line

from stepladder.content.saves import user_folder
from stepladder.core.errors import StepladderError
from stepladder.scenes.launch import Launch
from stepladder.scenes.play import PlayScene
from stepladder.scenes.scene import Scene
from stepladder.scenes.stage import Stage
from stepladder.shell.display import find_display
from stepladder.shell.headless import play_headless
from stepladder.shell.render.context import hidden_window, load_arcade

SHORT_RUN_SECONDS = 3  # of play, when nothing says how long a run with no window should be
LARGEST_SIDE = 8192

Headless = Annotated[bool, typer.Option("--headless", help="Open no window, and run at full speed.")]
Ticks = Annotated[int | None, typer.Option(min=0, metavar="N", help="Stop after this many ticks.")]
Screenshot = Annotated[Path | None, typer.Option(metavar="PNG", dir_okay=False, help="Save the last frame.")]
Size = Annotated[str | None, typer.Option(metavar="WxH", help="The size of the window or the screenshot.")]


def register(app: typer.Typer, game: Game, launch: Launch) -> None:
    def play(
        level: LevelArgument = None,
        name: LevelName = None,
        mode: ModeOption = None,
        seed: SeedOption = 0,
        headless: Headless = False,
        ticks: Ticks = None,
        screenshot: Screenshot = None,
        size: Size = None,
        **flags: bool,
    ) -> None:
        """Play the game, or one LEVEL of it."""
        pixels = _read_size(size)
        _check_screenshot(screenshot)
        own_scene = _flagged_scene(launch, flags, level or name)
        chosen, key = choose_level(game, level, name, mode)
        windowed = (not headless or screenshot is not None) and find_display() and not headless
        stand_in = not headless and not windowed
        if stand_in:
            typer.echo("There is no display, so this is a scripted run off-screen.")
            screenshot = screenshot or _spare_picture()
        folder = user_folder(game.title) if windowed else None
        with Stage(chosen, folder=folder, theme=launch.theme, title_scene=launch.title_scene, seed=seed) as stage:
            if own_scene is not None:
                scene = own_scene()
            elif windowed and launch.title_scene is not None and level is None and name is None:
                scene = launch.title_scene()
            else:
                scene = (launch.play_scene or PlayScene)(key)
                if stand_in:
                    scene.script = _run_and_jump(chosen.settings.rate)
                if not windowed and ticks is None:
                    ticks = round(SHORT_RUN_SECONDS * chosen.settings.rate)
            if ticks is not None:
                stage._tick_limit = ticks
            if windowed:
                _show(stage, scene, pixels, screenshot)
            else:
                _run_unseen(stage, scene, pixels, screenshot, report=own_scene is None)
        if screenshot is not None:
            typer.echo(f"The picture is in {screenshot}")
        if stage._status:
            raise typer.Exit(stage._status)

    _add_flags(play, launch.flags or {})
    app.command("play")(play)


def _show(stage: Stage, scene: Scene, size: tuple[int, int] | None, screenshot: Path | None) -> None:
    load_arcade()
    from stepladder.shell.speaker import PygletSpeaker
    from stepladder.shell.window import play_in_window

    stage.headless = False
    stage.audio._speaker = PygletSpeaker()
    stage.push(scene)
    play_in_window(stage, size, screenshot)


def _run_unseen(
    stage: Stage, scene: Scene, size: tuple[int, int] | None, screenshot: Path | None, *, report: bool
) -> None:
    stage.push(scene)
    if not (report and isinstance(scene, PlayScene)):
        play_headless(stage, size, screenshot)
        return
    play_headless(stage, size, screenshot, until=lambda: scene.playthrough.finished)
    run = scene.playthrough
    if scene in stage.scenes:
        outcome = "Finished after" if run.finished else "Ran"
        typer.echo(f"{outcome} {run.ticks} ticks; checksum {run.checksum()}. {hud_line(run)}".rstrip())


def _run_and_jump(rate: float) -> Iterator[list[str]]:
    """Heads right, with a jump each second."""
    for tick in itertools.count():
        yield ["right", "jump"] if 0.6 <= tick / rate % 1 < 0.9 else ["right"]


def _spare_picture() -> Path | None:
    """Where a stand-in run's picture goes. On a machine that can't draw, it says why and runs anyway."""
    try:
        hidden_window()
    except StepladderError as error:
        typer.echo(f"There will be no picture: {error}", err=True)
        return None
    return Path(tempfile.mkdtemp(prefix="stepladder-")) / "screenshot.png"


def _read_size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})\s*", text)
    if not match or not all(1 <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise StepladderError(f'--size is "{text}"; give pixels from 1 to {LARGEST_SIDE}, as in 1280x720')
    return int(match[1]), int(match[2])


def _check_screenshot(path: Path | None) -> None:
    """Before the run, not after it; and a slip such as `--screenshot cave.tmx` must not cost a level."""
    if path is not None and path.suffix.lower() != ".png":
        raise StepladderError(f'--screenshot is "{path}"; give a file name that ends in .png')


def _flagged_scene(launch: Launch, flags: Mapping[str, bool], level: str | None) -> Callable[[], Scene] | None:
    given = [(flag, make) for flag, make in (launch.flags or {}).items() if flags[_parameter(flag)]]
    if len(given) > 1:
        raise StepladderError(f"give only one of {' and '.join(_option(flag) for flag, _ in given)}")
    if given and level:
        raise StepladderError(f"{_option(given[0][0])} chooses what to play; leave out the level")
    return given[0][1] if given else None


def _add_flags(command: Callable[..., None], flags: Mapping[str, Callable[[], Scene]]) -> None:
    """typer reads a command's options from its signature, so a game's own are written into it."""
    signature = inspect.signature(command)
    parameters = [each for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD]
    for flag, make in flags.items():
        summary = (make.__doc__ or "").strip().partition("\n")[0]
        annotation = Annotated[bool, typer.Option(_option(flag), help=summary)]
        kind = inspect.Parameter.KEYWORD_ONLY
        parameters.append(inspect.Parameter(_parameter(flag), kind, default=False, annotation=annotation))
    vars(command)["__signature__"] = signature.replace(parameters=parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}


def _option(flag: str) -> str:
    return "--" + flag.lstrip("-").replace("_", "-")


def _parameter(flag: str) -> str:
    return "flag_" + re.sub(r"\W", "_", flag)
