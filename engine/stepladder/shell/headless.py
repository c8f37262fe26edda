"""A stage run as fast as it will go, with no window."""

from collections.abc import Callable
from pathlib import Path

from stepladder.scenes.stage import Stage
from stepladder.shell.render.context import hidden_window
from stepladder.shell.view import StageView, fitting_size, save_picture

_WARM_UP_TICKS = 45  # drawn before a picture is taken, so that its camera and particles are under way


def play_headless(
    stage: Stage,
    size: tuple[int, int] | None = None,
    screenshot: Path | None = None,
    until: Callable[[], bool] = lambda: False,
) -> None:
    """Run until the stage quits or `until` says so. OpenGL is loaded only for a screenshot."""
    settings = stage.game.settings
    size = size or settings.window_size or fitting_size(settings.resolution)
    seconds = 1 / settings.rate
    view = None if screenshot is None else StageView(stage, hidden_window(*settings.resolution))
    try:
        while stage.running and stage._ticks < stage._tick_limit and not until():
            if view and stage._ticks >= stage._tick_limit - _WARM_UP_TICKS:
                view.draw(seconds)
            stage.update(seconds)
        if view and screenshot:
            stage._stack.darkness = 0.0  # a picture taken in the middle of a fade would show nothing
            view.draw(seconds)
            save_picture(view.screenshot(size), screenshot)
    finally:
        if view:
            view.close()
