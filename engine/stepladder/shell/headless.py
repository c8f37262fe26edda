"""Runs a stage with no window, as fast as possible."""

from collections.abc import Callable
from pathlib import Path

from stepladder.scenes.stage import Stage
from stepladder.shell.render.context import hidden_window
from stepladder.shell.view import StageView, save_png
from stepladder.shell.window_size import default_window_size

_WARM_UP_TICKS = 45  # ticks rendered before a screenshot, so that the camera and particles have settled


def play_headless(
    stage: Stage,
    size: tuple[int, int] | None = None,
    screenshot: Path | None = None,
    until: Callable[[], bool] = lambda: False,
) -> None:
    """Run until the stage quits or `until()` is true. OpenGL is loaded only for a screenshot."""
    settings = stage.game.settings
    size = size or settings.window_size or default_window_size(settings.resolution)
    seconds = 1 / settings.rate
    view = None if screenshot is None else StageView(stage, hidden_window(*settings.resolution))
    try:
        while stage.running and stage.ticks < stage.tick_limit and not until():
            if view and stage.ticks >= stage.tick_limit - _WARM_UP_TICKS:
                view.draw(seconds)
            stage.update(seconds)
        if view and screenshot:
            stage.stack.fade_alpha = 0.0  # a screenshot in the middle of a fade would be black
            view.draw(seconds)
            save_png(view.screenshot(size), screenshot)
    finally:
        if view:
            view.close()
