"""Gives a Collider the shape of its object in the editor: an ellipse, a capsule, a polygon or a turned rectangle."""

from collections.abc import Sequence
from typing import Any

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.content.model.shapes import EditorShape
from stepladder.content.prefabs.prefab import ComponentData
from stepladder.math import cos_sin_degrees
from stepladder.math.polygons import convex_parts

_DIGITS = 6  # so that turning a corner there and back leaves a plain number


def collider_fields(drawn: EditorShape, data: ComponentData) -> dict[str, Any]:
    """The fields for the Collider in `data`, whose entity is placed and styled already. A ValueError says why not."""
    if not (drawn.width and drawn.height) or drawn.kind in ("point", "polyline"):
        return {}
    if drawn.kind in ("ellipse", "capsule") and drawn.width == drawn.height:
        return {"shape": "circle", "width": drawn.width, "height": drawn.height}
    if drawn.kind == "rectangle" and not drawn.angle % 90:
        return {}
    picture = data.get(Sprite, data.get(Shape, {}))  # which the polygon will turn with
    cosine, sine = cos_sin_degrees(picture.get("angle", 0.0))
    across, up = (-1 if picture.get(name) else 1 for name in ("flip_x", "flip_y"))
    if drawn.kind == "ellipse" and not drawn.angle and not sine:
        return {"shape": "circle"}
    convex_parts(_outline(drawn))
    offsets = ((x - data[Position]["x"], y - data[Position]["y"]) for x, y in _outline(drawn))
    points = ((across * (x * cosine - y * sine), up * (x * sine + y * cosine)) for x, y in offsets)
    return {"shape": "polygon", "points": [(round(x, _DIGITS) + 0.0, round(y, _DIGITS) + 0.0) for x, y in points]}


def is_left_to_editor(data: ComponentData) -> bool:
    """Whether there is a Collider, and neither the prefab nor the object's properties give its size or shape."""
    return Collider in data and not data[Collider].keys() & {"width", "height", "shape", "points", "angle"}


def _outline(drawn: EditorShape) -> Sequence[tuple[float, float]]:
    if drawn.kind not in ("ellipse", "capsule"):
        return drawn.corners()
    wide, high = drawn.width / 2, drawn.height / 2
    radius_x, radius_y = (wide, high) if drawn.kind == "ellipse" else (min(wide, high),) * 2
    cosine, sine = cos_sin_degrees(drawn.angle)
    points = []
    for quarter, (right, top) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        for step in range(7 if drawn.kind == "capsule" else 6):
            across, up = cos_sin_degrees(90.0 * quarter + 15.0 * step)
            x, y = right * (wide - radius_x) + across * radius_x, top * (high - radius_y) + up * radius_y
            points.append((drawn.x + x * cosine + y * sine, drawn.y - x * sine + y * cosine))
    return points
