"""The `play` command: runs a game or a replay, in a window or headless, with optional recording and capture."""

import contextlib
import functools
import inspect
import itertools
import math
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from stepladder.analysis.checks.asset_names import AssetNameChecker
from stepladder.analysis.checks.likely_mistakes import likely_mistakes
from stepladder.analysis.determinism import random_inputs
from stepladder.cli.crash_report import print_short_report
from stepladder.cli.launch_command import launch_command
from stepladder.cli.online_options import Bot, Host, InputDelay, Join, OnlineOptions, Players
from stepladder.cli.options import LevelArgument, LevelName, ModeOption, choose_level, warn
from stepladder.cli.output_paths import check_image_path, check_replay_path
from stepladder.cli.playback import exit_on_mismatch, export_gif, print_result, run_summary, start_replay
from stepladder.cli.recorder import Recorder, on_sigterm
from stepladder.content.saves import user_folder
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.verifier import ReplayMismatch
from stepladder.scenes.drivers import ReplayDriver
from stepladder.scenes.launch import Launch
from stepladder.scenes.play import PlayScene, driven_scene, new_play_scene
from stepladder.scenes.play_observer import PlayObserver
from stepladder.scenes.saved_games import autosave_slot
from stepladder.scenes.scene import Scene
from stepladder.scenes.stage import Stage
from stepladder.scenes.title_menu import TitleMenu
from stepladder.shell.display import find_display
from stepladder.shell.headless import play_headless
from stepladder.shell.render.context import hidden_window, load_arcade

if TYPE_CHECKING:
    from stepladder.scenes.debug.debugger import Debugger

DEFAULT_HEADLESS_SECONDS = 3  # the length of a headless run with no --ticks
MAX_SIDE = 8192
_RUN = ("stepladder.cli.game_cli", "run")

Headless = Annotated[bool, typer.Option("--headless", help="Open no window, and run at full speed.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The seed of the random numbers, in place of a fresh one.")]
Ticks = Annotated[int | None, typer.Option(min=0, metavar="N", help="Stop after this many ticks.")]
Screenshot = Annotated[Path | None, typer.Option(metavar="PNG", dir_okay=False, help="Save the last frame.")]
Size = Annotated[str | None, typer.Option(metavar="WxH", help="The size of the window or the screenshot.")]
Record = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the run as a replay.")]
ReplayFile = Annotated[Path | None, typer.Option(metavar="FILE", help="Play a replay, and check that it still holds.")]
Gif = Annotated[Path | None, typer.Option(metavar="FILE", dir_okay=False, help="Export the run or the replay.")]
Debug = Annotated[bool, typer.Option("--debug", help="Show the debugger (F1), and reload code and files on saving.")]


class _DisplayOptions(NamedTuple):
    """The options that say how a run is displayed and captured."""

    launch: Launch
    windowed: bool
    ticks: int | None
    size: tuple[int, int] | None
    screenshot: Path | None
    gif: Path | None
    debug: bool


def register(app: typer.Typer, game: Game, launch: Launch) -> None:
    def play(
        level: LevelArgument = None,
        name: LevelName = None,
        mode: ModeOption = None,
        seed: Seed = None,
        headless: Headless = False,
        ticks: Ticks = None,
        screenshot: Screenshot = None,
        size: Size = None,
        record: Record = None,
        replay: ReplayFile = None,
        gif: Gif = None,
        debug: Debug = False,
        host: Host = None,
        join: Join = None,
        players: Players = None,
        input_delay: InputDelay = None,
        bot: Bot = None,
        **flags: bool,
    ) -> None:
        """Play the game, or one LEVEL of it."""
        for option, path, suffix in (("--screenshot", screenshot, ".png"), ("--gif", gif, ".gif")):
            if path is not None:
                check_image_path(option, path, suffix)
                if record and record.resolve() == path.resolve():
                    raise StepladderError(f'--record and {option} are both "{path}"; give each a file of its own')
        if debug and getattr(sys, "frozen", False):
            warn("a built game has no debugger; give --debug to the game's source")
            debug = False
        flag_scene = _scene_for_flags(launch, flags, level or name or replay)
        online = OnlineOptions(host, join, players, input_delay)
        offline_only = {"--replay": replay, "--debug": debug, "a flag that chooses a scene": flag_scene}
        online.check(offline_only=offline_only, host_only={"--seed": seed})
        if bot is not None and (replay or flag_scene):
            raise StepladderError("--bot plays a level; leave out --replay, and any flag that chooses a scene")
        windowed = (not headless or screenshot is not None) and find_display() and not headless
        display = _DisplayOptions(launch, windowed, ticks, _parse_size(size), screenshot, gif, debug)
        with exit_on_mismatch():
            if replay is None:
                chosen, key = choose_level(game, level, name, mode)
                from_title = windowed and not (level or name or record or gif or bot is not None)
                title = launch.title_scene or (TitleMenu if autosave_slot(chosen) else None)
                first_scene = flag_scene or (title if from_title else None)
                script = None if bot is None else random_inputs(chosen, bot)
                no_display = not headless and not windowed
                if online.wanted:
                    from stepladder.cli.online import CommandLineRoom

                    first_scene = functools.partial(
                        CommandLineRoom, online, chosen, key, launch.play_scene, ticks, script, record, windowed
                    )
                    display, no_display = display._replace(ticks=None), False  # the match counts confirmed ticks
                with on_sigterm(sys.exit) if (record or online.wanted) and not windowed else contextlib.nullcontext():
                    _play(chosen, key, seed, first_scene, record, display, script, no_display=no_display)
            elif record or seed or mode:
                raise StepladderError("a replay has its own inputs, seed and mode; leave out --record, --seed, --mode")
            else:
                _replay(game, Replay.load(replay), level, name, display)

    _add_flags(play, launch.flags or {})
    app.command("play")(play)


def _play(
    game: Game,
    key: str | None,
    seed: int | None,
    first_scene: Callable[[], Scene] | None,
    record: Path | None,
    display: _DisplayOptions,
    script: Iterator[list[str]] | None,
    *,
    no_display: bool,
) -> None:
    """Play a level or a scene. `no_display` means that a window was wanted, so a scripted run replaces it."""
    launch, windowed, ticks, size, screenshot, gif, debug = display
    if record is not None:
        check_replay_path(record)
    if no_display:
        typer.echo("There is no display, so this is a scripted run off-screen.")
        screenshot = screenshot or (None if gif else _temporary_screenshot_path())
    folder = user_folder(game.title) if windowed else None
    with launch.stage(game, seed, folder) as stage:
        stage.headless = not windowed
        stage.may_autosave = first_scene is not None and not (debug or record or gif)  # a level is only being tried
        stage.is_trying_a_level = windowed and first_scene is None and not (debug or record or gif or script)
        recorder = Recorder(record, keep=bool(record or gif))
        stage.play_observers += [recorder, _MistakeWarner(game, drawn=windowed)]
        if first_scene is not None:
            scene = first_scene()
        else:
            scene = new_play_scene(stage.play_scene, key)
            if script or no_display:
                scene.script = script or _run_and_jump(game.settings.rate)
            if not windowed and ticks is None:
                ticks = round(DEFAULT_HEADLESS_SECONDS * game.settings.rate)
        if ticks is not None:
            stage.tick_limit = ticks
        if debug:
            _add_live_debugger(stage, launch, recorder if windowed else None)
        try:
            if windowed:
                _run_in_window(stage, scene, size, screenshot)
            else:
                _run_headless(stage, scene, size, screenshot, report=first_scene is None)
        except Exception as error:
            recorder.report_crash(error)
            raise
    if screenshot is not None:
        typer.echo(f"The picture is in {screenshot}")
    if gif is not None and recorder.replays:
        longest = max(recorder.replays, key=lambda replay: replay.ticks)
        export_gif(longest.start(game), longest, launch, gif, size, None)
    elif (gif or record) and not recorder.replays:
        warn("no level was played, so nothing was recorded")
    if stage.exit_status:
        raise typer.Exit(stage.exit_status)


class _MistakeWarner(PlayObserver):
    """Warns of likely mistakes after the first tick. With no window, it also checks asset names as drawing would."""

    def __init__(self, game: Game, *, drawn: bool) -> None:
        self._names = None if drawn else AssetNameChecker(game.assets)
        self._first_tick = True

    def after_tick(self, play: PlayScene) -> None:
        if self._first_tick:
            self._first_tick = False
            for mistake in likely_mistakes(play.playthrough.game, play.playthrough.level, play.world):
                warn(mistake)
        if self._names is not None:
            self._names.check_world(play.world)


def _replay(game: Game, replay: Replay, level: str | None, name: str | None, display: _DisplayOptions) -> None:
    launch, windowed, ticks, size, screenshot, gif, debug = display
    if gif is not None:
        with contextlib.suppress(ReplayMismatch) if screenshot else contextlib.nullcontext():  # it is raised below
            export_gif(start_replay(game, replay, level, name), replay, launch, gif, size, ticks)
        if screenshot is None:
            return
    run = start_replay(game, replay, level, name)
    driver = ReplayDriver(replay, run, stays=debug)
    scene = driven_scene(launch.play_scene if windowed or screenshot else None, run, driver)
    folder = user_folder(game.title) if windowed else None
    with launch.stage(run.game, run.seed, folder) as stage:
        stage.folder = None  # preferences are loaded by now; a replay must not touch the saves
        stage.tick_limit = min(math.inf if ticks is None else ticks, math.inf if windowed else replay.ticks)
        debugger = _add_debugger(stage) if debug else None
        with driver.verifier.playing(launch_command()):
            if debugger and windowed and replay.recording.end.error:  # a crash, or a failed test's trace
                stage.push(scene)
                debugger.open_at_end(driver)
            if windowed:
                _run_in_window(stage, scene, size, screenshot)
            else:
                _run_headless(stage, scene, size, screenshot, report=False)
        if screenshot is not None:
            typer.echo(f"The picture is in {screenshot}")
        print_result(driver)


def debug_replay(game: Game, replay: Replay) -> None:
    """Open a replay in a window, with the debugger, as `--replay FILE --debug` does."""
    if not find_display():
        raise StepladderError("there is no display to open the debugger on")
    with contextlib.suppress(ReplayMismatch):  # the debugger has said so
        _replay(game, replay, None, None, _DisplayOptions(Launch(), True, None, None, None, None, True))


def _add_debugger(stage: Stage) -> "Debugger":
    from stepladder.scenes.debug.debugger import Debugger

    stage.add_service(debugger := Debugger())
    return debugger


def _add_live_debugger(stage: Stage, launch: Launch, recorder: Recorder | None) -> None:
    """With a `recorder`, a crash is reported as usual, but holds the game in place of ending it."""
    from stepladder.analysis.checks.game import level_errors
    from stepladder.scenes.debug.debugger import Debugger
    from stepladder.scenes.debug.program import Program

    def report(error: Exception) -> None:
        assert recorder is not None
        recorder.report_crash(error)
        print_short_report(type(error), error, None)

    program, frame = None, inspect.currentframe()
    while frame is not None and (frame.f_globals.get("__name__"), frame.f_code.co_name) != _RUN:
        frame = frame.f_back
    if frame is not None:
        program = Program.calling(frame.f_locals["game"], launch, frame.f_back)
        if program is None:
            warn("changes to Python won't be reloaded, because no script of the game's own has started it")
    stage.add_service(Debugger(level_errors, program, report if recorder else None))


def _run_in_window(stage: Stage, scene: Scene, size: tuple[int, int] | None, screenshot: Path | None) -> None:
    load_arcade()
    from stepladder.shell.speaker import PygletSpeaker
    from stepladder.shell.window import play_in_window

    stage.headless = False
    stage.audio.speaker = PygletSpeaker()
    if scene not in stage.scenes:
        stage.push(scene)
    with on_sigterm(lambda status: stage.quit(status=status)):  # between frames, so that the game can be saved
        play_in_window(stage, size, screenshot)


def _run_headless(
    stage: Stage, scene: Scene, size: tuple[int, int] | None, screenshot: Path | None, *, report: bool
) -> None:
    stage.push(scene)
    if not (report and isinstance(scene, PlayScene)):
        play_headless(stage, size, screenshot)
        return
    play_headless(stage, size, screenshot, until=lambda: scene.playthrough.finished)
    if scene in stage.scenes:
        typer.echo(run_summary(scene.playthrough))


def _run_and_jump(rate: float) -> Iterator[list[str]]:
    """Yield scripted input: hold right, and jump once a second."""
    for tick in itertools.count():
        yield ["right", "jump"] if 0.6 <= tick / rate % 1 < 0.9 else ["right"]


def _temporary_screenshot_path() -> Path | None:
    """Return a temporary path for the scripted run's screenshot, or print why OpenGL failed and return None."""
    try:
        hidden_window()
    except StepladderError as error:
        typer.echo(f"There will be no picture: {error}", err=True)
        return None
    return Path(tempfile.mkdtemp(prefix="stepladder-")) / "screenshot.png"


def _parse_size(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})\s*", text)
    if not match or not all(1 <= int(side) <= MAX_SIDE for side in match.groups()):
        raise StepladderError(f'--size is "{text}"; give pixels from 1 to {MAX_SIDE}, as in 1280x720')
    return int(match[1]), int(match[2])


def _scene_for_flags(launch: Launch, flags: Mapping[str, bool], level: object) -> Callable[[], Scene] | None:
    """Return the scene factory that one of the game's own flags selects, or None if none was given."""
    given = [(flag, make) for flag, make in (launch.flags or {}).items() if flags[_parameter_name(flag)]]
    if len(given) > 1:
        raise StepladderError(f"give only one of {' and '.join(_option_name(flag) for flag, _ in given)}")
    if given and level:
        raise StepladderError(f"{_option_name(given[0][0])} chooses what to play; leave out the level")
    return given[0][1] if given else None


def _add_flags(command: Callable[..., None], flags: Mapping[str, Callable[[], Scene]]) -> None:
    """Add the game's own flags to the command's signature, which is where Typer finds options."""
    signature = inspect.signature(command)
    parameters = [each for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD]
    taken = {*map(_option_name, flags)} & {"--host", "--join", "--players", "--input-delay", "--bot"}
    parameters = [each for each in parameters if _option_name(each.name) not in taken]  # a game may have had it first
    for flag, make in flags.items():
        summary = (make.__doc__ or "").strip().partition("\n")[0]
        annotation = Annotated[bool, typer.Option(_option_name(flag), help=summary)]
        kind = inspect.Parameter.KEYWORD_ONLY
        parameters.append(inspect.Parameter(_parameter_name(flag), kind, default=False, annotation=annotation))
    vars(command)["__signature__"] = signature.replace(parameters=parameters)
    command.__annotations__ = {each.name: each.annotation for each in parameters}


def _option_name(flag: str) -> str:
    return "--" + flag.lstrip("-").replace("_", "-")


def _parameter_name(flag: str) -> str:
    return "flag_" + re.sub(r"\W", "_", flag)
