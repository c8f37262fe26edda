"""One hot reload of a stage: its new games and runs are all made first, and only then put in place."""

from collections.abc import Collection
from copy import deepcopy
from functools import partial
from pathlib import Path

from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.saved_games.classes import offer_modules
from stepladder.scenes.debug.carry_over import OldCode, carry_over, level_in
from stepladder.scenes.debug.live_scenes import LiveScenes
from stepladder.scenes.debug.program import Program, Version
from stepladder.scenes.launch import Launch
from stepladder.scenes.play import PlayScene
from stepladder.scenes.stage import Stage

_WINDOW_SETTINGS = ("resolution", "window_size", "smooth", "font", "background", "vsync", "frame_rate")


class StageChange:
    """Make it before the program is run again, if it is to be. Then `make_games`, `carry_runs` and `apply`."""

    def __init__(self, stage: Stage, program: Program | None) -> None:
        self.games: dict[Game, Game] = {}
        self.notes: list[str] = []
        self._stage, self._program, self._old = stage, program, program.current if program else None
        self._game = stage.game
        self._plays = [each for each in stage.scenes if isinstance(each, PlayScene) and each.scene_runner.has_run]
        self._runs: dict[PlayScene, Playthrough] = {}
        self._versions: tuple[Version, Version] | None = None  # the old and the new, if the code has changed
        self._old_code: OldCode | None = None

    def make_games(self, changed: Collection[Path]) -> None:
        program, old = self._program, self._old
        in_use = dict.fromkeys((self._game, *(play.playthrough.game for play in self._plays)))
        if program and old:
            with program.going_back_to(old):
                for game in in_use:
                    offer_modules(game, old.modules.values())
            if program.current is not old:
                self._versions, self._old_code = (old, program.current), partial(program.going_back_to, old)
        for game in in_use:
            self.games[game] = new = _in_new_code(game, *self._versions) if self._versions else game.reloaded()
            if all(file.suffix in (".py", ".toml") for file in changed):
                new.assets.keep_from(game.assets, changed)
            fixed = [name for name in _WINDOW_SETTINGS if getattr(new.settings, name) != getattr(game.settings, name)]
            self.notes += [f"The window keeps its {', '.join(fixed)} until the game is started again"] * bool(fixed)
            if "resolution" in fixed:
                self.games[game] = new = new.with_settings(resolution=game.settings.resolution)
            if program:
                offer_modules(new, program.current.modules.values())

    def carry_runs(self) -> None:
        """This is the last step that may fail, and then the stage is as it was."""
        try:
            for play in self._plays:
                self._runs[play], notes = carry_over(
                    play.playthrough, self.games[play.playthrough.game], self._old_code
                )
                self.notes += notes
                if self._versions is None:
                    _try_a_tick(self._runs[play])
            self._switch_game(self.games[self._game])
        except Exception:
            for run in self._runs.values():
                run.close()
            raise

    def apply(self) -> None:
        """The scenes' own code runs here, so an exception is a crash like any other."""
        stage = self._stage
        for play in (each for each in stage.scenes if isinstance(each, PlayScene) and each.scene_runner.level):
            play.scene_runner.level = level_in(stage.game, self._game, play.scene_runner.level or "")
        same = self._old or Version(self._game, Launch(), {})
        scenes = LiveScenes(stage, *(self._versions or (same, same)))
        try:
            scenes.move(self.games, self._runs)
        finally:
            self.notes += scenes.notes

    def _switch_game(self, game: Game) -> None:
        stage, old = self._stage, self._game.settings
        cursor = stage.cursor if game.settings.cursor == old.cursor else game.settings.cursor
        stage.switch_game(game)
        stage.cursor = cursor
        if game.settings.screen_shader != old.screen_shader:
            stage.screen_shader = deepcopy(game.settings.screen_shader)


def _in_new_code(game: Game, old: Version, new: Version) -> Game:
    """The counterpart of a game, which may be a copy with other settings, or a second game of the program."""
    pairs = [(old.game, new.game)]
    for module_name, module in old.modules.items():
        named = (name for name, each in vars(module).items() if type(each) is Game)
        pairs += [(vars(module)[name], new.find(module_name, name)) for name in named]
    for before, after in pairs:
        if before.source is game.source and isinstance(after, Game):
            changes = {
                name: value
                for name, value in game.keyword_settings.items()
                if before.keyword_settings.get(name) != value
                and (name not in after.explicit_settings or name in before.explicit_settings)
            }
            return after.with_settings(**changes) if changes else after
    raise StepladderError(
        f'the Game "{game.title}" that is being played is not the one that `run` got, nor a variable of a module, '
        "so its new version can't be found; keep it in a variable, or start the game again"
    )


def _try_a_tick(run: Playthrough) -> None:
    """Most errors in the files raise here, while the last good version can still go on."""
    before = run.snapshot()
    run.step(())
    run.restore(before)
