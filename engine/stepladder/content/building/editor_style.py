"""Carries what the editor says of an object's look over to its prefab: flip, rotation, size, opacity and depth."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from stepladder.components.animation import Pose
from stepladder.components.collision import Collider
from stepladder.components.motion import Gravity, Position
from stepladder.components.platformer import Platformer
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.content.building.tile_images import tile_transform
from stepladder.content.codec.decode import from_data
from stepladder.content.model.level import TILE_MASK, Layer, Level, LevelObject
from stepladder.content.prefabs.prefab import ComponentData, Prefab
from stepladder.math import cos_sin_degrees


class EditorStyle(NamedTuple):
    """How an object's look differs from its plain picture. `z` is None unless its layer states one."""

    flip_x: bool = False
    flip_y: bool = False
    angle: float = 0.0
    scale_x: float = 1.0
    scale_y: float = 1.0
    opacity: float = 1.0
    z: float | None = None


def style_of(level: Level, item: LevelObject, layer: Layer, *, drawn_by_tile: bool) -> EditorStyle:
    """What remains to be applied. An entity that is `drawn_by_tile` has everything but its depth already."""
    z = layer.properties.get("z")
    if z is not None:
        z = from_data(float, z, file=level.file, place=f"{layer.place}, property z", from_text=True)
    if drawn_by_tile:
        return EditorStyle(z=z)
    if not item.cell or level.format != "tiled":  # it is only a marker, so its layer's opacity is the editor's affair
        return EditorStyle(angle=item.shape.angle, opacity=item.opacity, z=z)
    tile = level.tiles[item.cell & TILE_MASK]
    width, height, angle, flip_x, flip_y = tile_transform(item.cell, item.picture or item.shape)
    plain_width, plain_height = (tile.width, tile.height) if item.id == "" else tile.rect[2:]
    opacity = item.opacity * layer.opacity
    return EditorStyle(flip_x, flip_y, angle, width / plain_width, height / plain_height, opacity, z)


def styled(data: ComponentData, style: EditorStyle, prefab: Prefab, item: LevelObject) -> ComponentData:
    """Return the component data with a style applied. A field that the object's own properties set is left alone."""
    result = {kind: dict(fields) for kind, fields in data.items()}
    if prefab.is_hero and prefab.stock_sprite:  # its size follows its Collider, and not its marker
        style = style._replace(scale_x=1.0, scale_y=1.0)
    changes: ComponentData = {}
    if Sprite in data:
        changes[Sprite] = _sprite_changes(data[Sprite], style)
    if Shape in data:
        changes[Shape] = _shape_changes(data[Shape], style)
    if style.flip_x:  # these two set the Sprite's flip on every tick
        changes |= {Pose: {"facing": "left"}, Platformer: {"facing": -1}}
    for kind in changes.keys() & data.keys():
        given = prefab.component_data.get(kind, {})
        result[kind] |= {
            name: value for name, value in changes[kind].items() if data[kind].get(name) == given.get(name)
        }
    if prefab.sprite_stands and Sprite in data and Collider in data and (style.flip_y or style.angle):
        _turn_about_centre(result, style, item)
    return result


def _sprite_changes(sprite: Mapping[str, Any], style: EditorStyle) -> dict[str, Any]:
    changes: dict[str, Any] = {} if style.z is None else {"z": style.z}
    for name in ("flip_x", "flip_y"):
        if getattr(style, name):
            changes[name] = not sprite.get(name, False)
    for name in ("scale_x", "scale_y", "opacity"):
        if getattr(style, name) != 1:
            changes[name] = sprite.get(name, 1.0) * getattr(style, name)
    if style.angle:
        changes["angle"] = sprite.get("angle", 0.0) + style.angle
    return changes


def _shape_changes(shape: Mapping[str, Any], style: EditorStyle) -> dict[str, Any]:
    changes: dict[str, Any] = {} if style.z is None else {"z": style.z}
    if points := shape.get("points"):
        across, up = style.scale_x * (-1 if style.flip_x else 1), style.scale_y * (-1 if style.flip_y else 1)
        changes["points"] = tuple((x * across, y * up) for x, y in points)
        changes["angle"] = shape.get("angle", 0.0) + style.angle
    # A Shape with no size of its own takes its Collider's, which already follows the object's turned box.
    elif turn := (style.angle if shape.get("width") else 0.0) + 180.0 * style.flip_y:
        changes["angle"] = shape.get("angle", 0.0) + turn
    for name, scale in (("width", style.scale_x), ("height", style.scale_y)):
        if shape.get(name) and scale != 1:
            changes[name] = shape[name] * scale
    if style.opacity != 1:
        *color, alpha = (*from_data(tuple[int, ...], shape.get("color", (255, 255, 255))), 255)[:4]
        changes["color"] = (*color, round(alpha * style.opacity))
    return changes


def _turn_about_centre(data: ComponentData, style: EditorStyle, item: LevelObject) -> None:
    """Move a standing sprite's feet to the side that is now its floor, such as the top for a ceiling spike."""
    sprite, collider = data[Sprite], data[Collider]
    cosine, sine = cos_sin_degrees(style.angle)
    down_x, down_y = (sine, cosine) if style.flip_y else (-sine, -cosine)
    if not {"anchor_y", "offset_y"} & sprite.keys():
        offset_x = sprite.get("offset_x", 0.0) + down_x * collider["width"] / 2
        sprite |= {"anchor_y": 0.0, "offset_x": offset_x, "offset_y": down_y * collider["height"] / 2}
    if down_y == 1 and Gravity not in data and not item.shape.points:
        data[Position]["y"] = item.shape.bounds()[3] - collider["height"] / 2
