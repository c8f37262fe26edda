"""Reads the text that a stage would show, by drawing a frame that goes to no window."""

from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from stepladder.components.sprite import Color
from stepladder.content.assets import Assets
from stepladder.core.colors import color_numbers
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.context import hidden_window
from stepladder.shell.render.frame_canvas import FrameCanvas
from stepladder.shell.render.text_layout import TextLayout, TextSpec
from stepladder.shell.render.world_renderer import RenderResources

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage

_NEAR = 2  # of the font's pixels: a shadow, a bold letter or a waving one is no further off


class _Piece(NamedTuple):
    spec: TextSpec
    x: float
    y: float
    width: float


@dataclass
class _NotingResources(RenderResources):
    pieces: list[_Piece] = field(default_factory=list)

    def new_text_layout(self, assets: Assets) -> TextLayout:
        layout = _NotingLayout(assets, self.atlas, self.font, smooth=self.smooth)
        layout.pieces = self.pieces
        return layout


class _NotingLayout(TextLayout):
    pieces: list[_Piece]

    def to_quads(
        self, spec: TextSpec, x: float, y: float, color: Color, outline: Color | None, density: float
    ) -> bytes:
        if spec.scale > 0 and (*color_numbers(color), 255)[3] > 0:
            self.pieces.append(_Piece(spec, x, y, self.measure(spec)[0]))
        return super().to_quads(spec, x, y, color, outline, density)


def texts_on(stage: "Stage") -> list[str]:
    """See `Stage.texts`."""
    settings, earlier = stage.game.settings, stage.canvas
    resources = _NotingResources(
        size=settings.resolution, smooth=settings.smooth, assets=stage.game.assets, atlas=Atlas(), font=settings.font
    )
    with closing(FrameCanvas(resources, _off_screen)) as canvas:
        canvas.begin(0.0)
        try:
            stage.draw(canvas)
        finally:
            stage.canvas = earlier
    return [text for text in _joined(resources.pieces) if text.strip()]


def _joined(pieces: list[_Piece]) -> list[str]:
    """A line that is drawn in parts, for its colours or letter by letter, is one text. A shadow is none."""
    texts: list[str] = []
    for last, piece in zip([None, *pieces], pieces, strict=False):
        near = _NEAR * piece.spec.scale
        if last is None or abs(piece.y - last.y) > near:
            texts.append(piece.spec.text)
        elif piece.spec == last.spec and abs(piece.x - last.x) < min(near + 0.5, last.width):
            continue
        elif piece.spec.align == last.spec.align == "left" and abs(piece.x - last.x - last.width) <= near / 2:
            texts[-1] += piece.spec.text
        else:
            texts.append(piece.spec.text)
    return texts


def _off_screen(view: object) -> AbstractContextManager[None]:
    """Arcade's own drawing calls need a context, though what they draw is not read."""
    hidden_window()
    return nullcontext()
