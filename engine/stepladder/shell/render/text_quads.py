"""Draws the Text component."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Final, final

from stepladder.components.motion import Position
from stepladder.components.rendering import Text
from stepladder.core.columns import sparse_columns
from stepladder.core.translation import localize
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.inheritance import turned
from stepladder.shell.render.text_layout import TextBlock, TextLayout
from stepladder.shell.render.z_buckets import ZBuckets

_SPARE_STATES: Final = 256

_setting_of: Final[Callable[[Text], Any]] = attrgetter(
    "font", "scale", "width", "align", "valign", "offset_x", "offset_y", "angle", "z", "hud", "for_player"
)


@final
class _DrawState:
    """A Text's block, and those of its fields that seldom change."""

    __slots__ = ("angle", "block", "for_player", "hud", "offset_x", "offset_y", "setting", "z")

    def __init__(self, block: TextBlock, setting: Any) -> None:
        self.block = block
        self.setting = setting
        self.offset_x: float = setting[5]
        self.offset_y: float = setting[6]
        self.angle: float = setting[7]
        self.z: float = setting[8]
        self.hud = bool(setting[9])
        self.for_player: object = setting[10]


@final
class TextQuads:
    """Turns one world's Texts into quads, and keeps each one's layout until it changes."""

    def __init__(self, layout: TextLayout) -> None:
        self._layout = layout
        self._by_entity: dict[object, _DrawState] = {}
        self._on_hud: list[tuple[Any, Position, Text]] = []

    def add_texts(self, context: FrameContext, buckets: ZBuckets) -> None:
        """Add the texts that are in the world and in view."""
        columns: Any = sparse_columns(context.world, Position, Text)
        entities: list[Any] = columns[0]
        positions: list[Position | None] = columns[1]
        texts: list[Any] = columns[2]
        if len(self._by_entity) > 2 * len(entities) + _SPARE_STATES:
            self._by_entity.clear()
        self._on_hud.clear()
        hidden = context.hidden
        for index, position in enumerate(positions):
            if position is None:
                continue
            entity, text = entities[index], texts[index]
            state = self._state_of(entity, text)
            if state.hud:
                self._on_hud.append((entity, position, text))
                continue
            if (hidden and entity in hidden) or (context.player != 0 and not context.shows(state.for_player)):
                continue
            x, y = context.interpolate(position)
            block, inherited = state.block, context.inherited_by(entity)
            offset_x, offset_y = turned(state.offset_x, state.offset_y, inherited.angle)
            x, y = x + offset_x, y + offset_y
            if context.is_in_view(x, y, block.width + block.height + 2.0 * block.scale):
                opacity: float = text.opacity
                outline, opacity, angle = text.outline, opacity * inherited.opacity, state.angle + inherited.angle
                self._layout.place(block, x, y, text.color, outline, context.density, opacity, angle)
                bucket, bottom = buckets.at(state.z + inherited.z), context.bottom_of(entity, y)
                if outline is not None:
                    bucket.place(x, y, block.outline_style, block.outline, bottom)
                bucket.place(x, y, block.fill_style, block.fill, bottom)

    def hud_texts(self, context: FrameContext, density: float, shows: Callable[[Any], object]) -> list[bytes]:
        """After `add_texts`, return the quads of the HUD texts whose `for_player` passes the test `shows`."""
        hud: list[tuple[float, int, bytes]] = []
        for entity, position, text in self._on_hud:
            state, inherited = self._by_entity[entity], context.inherited_by(entity)
            if shows(state.for_player):
                x, y = context.between_ticks(position)
                offset_x, offset_y = turned(state.offset_x, state.offset_y, inherited.angle)
                opacity, angle = text.opacity * inherited.opacity, state.angle + inherited.angle
                block, x, y = state.block, x + offset_x, y + offset_y
                self._layout.place(block, x, y, text.color, text.outline, density, opacity, angle)
                hud.append((state.z + inherited.z, len(hud), block.to_bytes(x, y, text.outline is not None)))
        return [letters for _, _, letters in sorted(hud)]

    def _state_of(self, entity: object, text: Text) -> _DrawState:
        words, setting, state = localize(text.text), _setting_of(text), self._by_entity.get(entity)
        if state is None or state.setting != setting:
            if state is not None and state.setting[:5] == setting[:5]:
                block = state.block
            else:
                font, scale, width, align, valign = setting[:5]
                block = TextBlock(self._layout.typeface(font), words, scale, width, align, valign)
            state = self._by_entity[entity] = _DrawState(block, setting)
        if words != state.block.text:
            state.block.set_text(words)
        return state
