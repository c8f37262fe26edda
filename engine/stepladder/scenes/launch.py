"""The scenes and theme that a game passes to `run`, for the command line to start with."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from stepladder.core.errors import StepladderError

if TYPE_CHECKING:
    from stepladder.runtime.game import Game
    from stepladder.scenes.play import PlayScene
    from stepladder.scenes.scene import Scene
    from stepladder.scenes.stage import Stage
    from stepladder.scenes.ui.theme import Theme


@dataclass(frozen=True, slots=True)
class Launch:
    title_scene: "Callable[[], Scene] | None" = None
    """Makes the first scene, unless the command line names a level or is headless. `autosave` brings a stock one."""
    play_scene: "type[PlayScene] | None" = None
    """The class that plays a level."""
    flags: "Mapping[str, Callable[[], Scene]] | None" = None
    """A game's own command-line flags: {"autoplay": Autoplay} makes `--autoplay` start with that scene."""
    theme: "Theme | None" = None

    def __post_init__(self) -> None:
        factories = {"title_scene": self.title_scene, "play_scene": self.play_scene}
        for keyword, factory in (
            *factories.items(),
            *((f'flags["{f}"]', factory) for f, factory in (self.flags or {}).items()),
        ):
            if factory is not None and not callable(factory):
                name = type(factory).__name__
                raise StepladderError(f"{keyword} takes a class, not an instance; write {name}, with no brackets")

    def stage(self, game: "Game", seed: int | None, folder: Path | None = None) -> "Stage":
        """Make an empty stage that knows the game's scenes and theme."""
        from stepladder.scenes.stage import Stage  # `run` imports this file before it knows whether it will play

        stage = Stage(game, folder=folder, theme=self.theme, title_scene=self.title_scene, play_scene=self.play_scene)
        if seed is not None:
            stage.seed = seed
        return stage


run_takers: "list[Callable[[Game, Launch], NoReturn]]" = []
"""While live code runs a game's program again, `run` hands its game to this, and starts nothing."""


@contextmanager
def take_over_run(taker: "Callable[[Game, Launch], NoReturn]") -> Iterator[None]:
    run_takers.append(taker)
    try:
        yield
    finally:
        run_takers.pop()
