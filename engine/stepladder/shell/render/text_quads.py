"""Draws the Text component."""

from collections.abc import Callable
from typing import Any, Final, final

from stepladder.components.motion import Position
from stepladder.components.rendering import Text
from stepladder.core.translation import localize
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.inheritance import turned
from stepladder.shell.render.text_layout import TextBlock, TextLayout
from stepladder.shell.render.z_buckets import ZBuckets

_SPARE_BLOCKS: Final = 256


@final
class _LaidOut:
    """A Text's block, with the fields that it came from."""

    __slots__ = ("align", "block", "font", "scale", "text", "valign", "width")

    def __init__(self, layout: TextLayout, words: str, text: Text) -> None:
        self.text = words
        self.font: object = text.font
        self.scale: Any = text.scale
        self.width: Any = text.width
        self.align: object = text.align
        self.valign: object = text.valign
        face = layout.typeface(self.font)
        self.block = TextBlock(face, words, float(self.scale), float(self.width), self.align, self.valign)

    def is_for(self, words: str, text: Text) -> bool:
        return (
            words == self.text
            and text.scale is self.scale
            and text.font is self.font
            and text.width is self.width
            and text.align is self.align
            and text.valign is self.valign
        )


@final
class TextQuads:
    """Turns one world's Texts into quads, and keeps each one's layout until it changes."""

    def __init__(self, layout: TextLayout) -> None:
        self._layout = layout
        self._by_entity: dict[int, _LaidOut] = {}

    def add_texts(self, context: FrameContext, buckets: ZBuckets) -> None:
        """Add the texts that are in the world and in view."""
        rows = context.world.store.query(Position, Text)
        if len(self._by_entity) > 2 * len(rows) + _SPARE_BLOCKS:
            self._by_entity.clear()
        for entity, (position, text) in context.shown(rows):
            if text.hud or (context.player and not context.shows(text.for_player)):
                continue
            x, y = context.interpolate(position)
            block, inherited = self._block_of(entity, text), context.inherited_by(entity)
            offset_x, offset_y = turned(float(text.offset_x), float(text.offset_y), inherited.angle)
            x, y = x + offset_x, y + offset_y
            if context.is_in_view(x, y, block.width + block.height + 2.0 * block.scale):
                opacity, angle = float(text.opacity) * inherited.opacity, float(text.angle) + inherited.angle
                outline = text.outline
                self._layout.place(block, x, y, text.color, outline, context.density, opacity, angle)
                bucket, bottom = buckets.at(float(text.z) + inherited.z), context.bottom_of(entity, y)
                if outline is not None:
                    bucket.add(block.outline, bottom)
                bucket.add(block.fill, bottom)

    def hud_texts(self, context: FrameContext, density: float, shows: Callable[[Any], object]) -> list[bytes]:
        """Return the quads of the HUD texts whose `for_player` passes the test `shows`."""
        hud: list[tuple[float, int, bytes]] = []
        for entity, (position, text) in context.world.store.query(Position, Text):
            if text.hud and shows(text.for_player):
                x, y = context.between_ticks(position)
                block, inherited = self._block_of(entity, text), context.inherited_by(entity)
                offset_x, offset_y = turned(float(text.offset_x), float(text.offset_y), inherited.angle)
                x, y = x + offset_x, y + offset_y
                opacity, angle = float(text.opacity) * inherited.opacity, float(text.angle) + inherited.angle
                self._layout.place(block, x, y, text.color, text.outline, density, opacity, angle)
                hud.append((float(text.z) + inherited.z, entity, block.to_bytes(text.outline is not None)))
        return [letters for _, _, letters in sorted(hud)]

    def _block_of(self, entity: int, text: Text) -> TextBlock:
        words, laid_out = localize(text.text), self._by_entity.get(entity)
        if laid_out is None or not laid_out.is_for(words, text):
            laid_out = self._by_entity[entity] = _LaidOut(self._layout, words, text)
        return laid_out.block
