"""A stand-in for a canvas, which notes where text is drawn on it."""

from typing import Any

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
        sizing = {name: style[name] for name in ("scale", "width", "font") if name in style}
        width, height = self._canvas.measure(text, **sizing)
        left, bottom = (
            x - width * _SHARES[style.get("align", "left")],
            y - height * _SHARES[style.get("valign", "bottom")],
        )
        if width and abs(left + bottom) < float("inf"):
            self._boxes.add((round(left), round(bottom), round(width), round(height)))
