"""A stand-in for a canvas, which notes where text is drawn on it."""

from typing import Any

from stepladder.components.motion import Position
from stepladder.components.rendering import Text
from stepladder.core.translation import localize
from stepladder.core.world import World
from stepladder.scenes.canvas import Canvas

_SHARES = {"left": 0.0, "bottom": 0.0, "center": 0.5, "right": 1.0, "top": 1.0}


class TextWatch:
    """`boxes` has each text's left, bottom, width and height. All else is the canvas's."""

    def __init__(self, canvas: Canvas, boxes: set[tuple[int, int, int, int]]) -> None:
        self._canvas, self._boxes = canvas, boxes

    def __getattr__(self, name: str) -> Any:
        return getattr(self._canvas, name)

    def text(self, text: str, x: float, y: float, **style: Any) -> None:
        self._canvas.text(text, x, y, **style)
        self._note(text, x, y, **style)

    def world(self, world: World, *arguments: Any, **keywords: Any) -> Any:
        """Of its Texts only those on the HUD count. The rest move with the camera, as all else in a world does."""
        for _, (each, at) in world.query(Text, Position):
            if each.hud and each.opacity > 0:
                style = {name: getattr(each, name) for name in ("align", "valign", "scale", "width", "font")}
                self._note(localize(str(each.text)), at.x + each.offset_x, at.y + each.offset_y, **style)
        return self._canvas.world(world, *arguments, **keywords)

    def _note(self, text: str, x: float, y: float, **style: Any) -> None:
        sizing = {name: style[name] for name in ("scale", "width", "font") if name in style}
        width, height = self._canvas.measure(text, **sizing)
        left, bottom = (
            x - width * _SHARES[style.get("align", "left")],
            y - height * _SHARES[style.get("valign", "bottom")],
        )
        if width and abs(left + bottom) < float("inf"):
            self._boxes.add((round(left), round(bottom), round(width), round(height)))
