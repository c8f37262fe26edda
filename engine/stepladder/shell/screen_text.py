"""Reads the text that a stage would show, by drawing a frame that goes to no window."""

from contextlib import AbstractContextManager, closing, nullcontext
from typing import TYPE_CHECKING

from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.context import hidden_window
from stepladder.shell.render.frame_canvas import FrameCanvas
from stepladder.shell.render.text_layout import TextBlock
from stepladder.shell.render.world_renderer import RenderResources

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage

_NEAR = 2  # of the font's pixels: a shadow, a bold letter or a waving one is no further off


_Piece = tuple[TextBlock, float, float]


def texts_on(stage: "Stage") -> list[str]:
    """See `Stage.texts`."""
    return [text for text in _joined(pieces_on(stage)) if text.strip()]


def pieces_on(stage: "Stage") -> list[_Piece]:
    """Each block of text in a frame, with the point that it is aligned to."""
    settings, earlier = stage.game.settings, stage.canvas
    pieces: list[_Piece] = []
    resources = RenderResources(
        text_log=pieces,
        size=settings.resolution,
        smooth=settings.smooth,
        assets=stage.game.assets,
        atlas=Atlas(),
        font=settings.font,
    )
    with closing(FrameCanvas(resources, _off_screen)) as canvas:
        canvas.begin(0.0)
        try:
            stage.draw(canvas)
        finally:
            stage.canvas = earlier
    return pieces


def _joined(pieces: list[_Piece]) -> list[str]:
    """A line that is drawn in parts, for its colours or letter by letter, is one text. A shadow is none."""
    texts: list[str] = []
    for (last, last_x, last_y), (block, x, y) in zip([*pieces[:1], *pieces], pieces, strict=False):
        near = _NEAR * block.scale
        if not texts or abs(y - last_y) > near:
            texts.append(block.text)
        elif block.text == last.text and abs(x - last_x) < min(near + 0.5, last.width):
            continue
        elif block.align == last.align == 0 and abs(x - last_x - last.width) <= near / 2:
            texts[-1] += block.text
        else:
            texts.append(block.text)
    return texts


def _off_screen(view: object) -> AbstractContextManager[None]:
    """Arcade's own drawing calls need a context, though what they draw is not read."""
    hidden_window()
    return nullcontext()
