"""Compares what a Sandbox or a Stage would show with a stored picture."""

import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from stepladder.content.files.paths import PathLike
from stepladder.core.errors import ContentError, StepladderError
from stepladder.testing.sandbox import Sandbox

if TYPE_CHECKING:
    from PIL.Image import Image

    from stepladder.scenes.stage import Stage

__tracebackhide__ = True  # pytest then points at the line of the test

ACCEPT_VARIABLE = "STEPLADDER_ACCEPT_SCREENSHOTS"
_ACCEPT = "run pytest with --accept-screenshots"
_HIGHLIGHT = (255, 0, 255)


def assert_screenshot(subject: "Sandbox | Stage", path: PathLike, *, tolerance: int = 2, max_pixels: int = 0) -> None:
    """Fail unless a Sandbox's world or a Stage's screen looks like the PNG at `path`. It needs no display.

    A relative path is beside the calling file. A pixel differs if red, green or blue is more than `tolerance` off, of
    255, as graphics drivers round differently, and up to `max_pixels` may. A failure writes NAME.actual.png and
    NAME.diff.png beside the picture. `pytest --accept-screenshots` stores new and changed pictures instead.
    """
    from stepladder.shell.view import save_png

    file = Path(sys._getframe(1).f_globals.get("__file__", ".")).parent / path
    if file.suffix.lower() != ".png":
        raise StepladderError(f'the picture is "{path}"; give a file name that ends in .png')
    if not (0 <= tolerance < 255 and max_pixels >= 0):
        raise StepladderError(f"tolerance is from 0 to 254, and max_pixels 0 or more, not {tolerance} and {max_pixels}")
    actual, accepting = _screenshot(subject), bool(os.environ.get(ACCEPT_VARIABLE))
    actual_file, diff_file = (file.with_name(f"{file.stem}.{part}.png") for part in ("actual", "diff"))
    for stale in (actual_file, diff_file):
        stale.unlink(missing_ok=True)

    if (stored := _read(file, accepting)) is None:
        problem, details = f"there is no picture {file} yet", ""
    elif stored.size != actual.size:
        problem, details = (
            f"{file} is {stored.width}x{stored.height}, and the screen {actual.width}x{actual.height}",
            "",
        )
    else:
        changed = _changed_pixels(stored, actual, tolerance)
        if (count := changed.histogram()[255]) <= max_pixels:
            return
        left, top, right, bottom = changed.getbbox() or (0, 0, 0, 0)
        problem = f"{count} pixels differ from {file}, within x {left} to {right} and y {top} to {bottom} from the top"
        details = f"\nThe differences are in {diff_file}"
        if not accepting:
            faded = actual.convert("L").point(lambda level: level // 3).convert("RGB")
            faded.paste(_HIGHLIGHT, mask=changed)
            save_png(faded, diff_file)
    save_png(actual, file if accepting else actual_file)
    if not accepting:
        raise AssertionError(f"{problem}{details}\nThe screen is in {actual_file}\nIf that is right, {_ACCEPT}")


def _screenshot(subject: "Sandbox | Stage") -> "Image":
    """A new renderer draws it, so no particle or shake from an earlier frame is in it."""
    from stepladder.scenes.stage import Stage
    from stepladder.shell.render.context import hidden_window
    from stepladder.shell.view import StageView

    if isinstance(subject, Stage):
        canvas = subject.canvas
        with closing(StageView(subject, hidden_window())) as view:
            try:
                view.draw(0.0)
            finally:
                subject.canvas = canvas
            return view.screenshot(subject.game.settings.resolution)
    if not isinstance(subject, Sandbox):
        raise StepladderError(f"a screenshot is of a Sandbox or a Stage, not of a {type(subject).__name__}")
    from stepladder.shell.view import renderer_for

    with closing(renderer_for(subject.game, hidden_window())) as renderer:
        renderer.begin().world(subject.world)
        return renderer.screenshot(size=subject.game.settings.resolution)


def _read(file: Path, accepting: bool) -> "Image | None":
    from PIL import Image

    try:
        with Image.open(file) as image:
            stored: Image.Image = image.convert("RGB")
            return stored
    except FileNotFoundError:
        return None
    except (OSError, SyntaxError) as error:
        if accepting:
            return None
        raise ContentError(file, "", f"it can't be read as a picture ({error}); to store it anew, {_ACCEPT}") from None


def _changed_pixels(stored: "Image", actual: "Image", tolerance: int) -> "Image":
    """A mask, in which they are 255."""
    from PIL import ImageChops

    red, green, blue = ImageChops.difference(stored, actual).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level > tolerance))
