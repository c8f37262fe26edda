"""Turns one level object into an entity's components, setting its size, position, sprite and waypoints.

A Tiled tile object's Collider is the box around the tile's collision shapes, or else around its picture. It also passes
on how far it is stretched, and its layer's opacity. The anchor "bottom" stands a Sprite on the bottom of its Collider,
unless the Sprite has an `anchor_y` or `offset_y`, or the entity is a rigid body.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from stepladder.components.animation import Animation, Pose
from stepladder.components.collision import Collider, Solid
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite, fit_scale
from stepladder.components.waypoints import Waypoints
from stepladder.content.building.diagnostics import Diagnostics
from stepladder.content.building.editor_shapes import collider_fields, is_left_to_editor
from stepladder.content.building.editor_style import EditorStyle, style_of, styled
from stepladder.content.building.property_overrides import PropertyOverrides
from stepladder.content.building.tile_collision import TileCollision
from stepladder.content.building.waypoint_paths import (
    ARCADE_NAMES,
    arcade_scale,
    is_path_name,
    path_from_arcade_properties,
    path_from_property,
    path_from_shape,
    path_from_track,
)
from stepladder.content.model.level import TILE_MASK, Layer, Level, LevelObject, Value
from stepladder.content.model.shapes import EditorShape
from stepladder.content.prefabs.loader import with_required
from stepladder.content.prefabs.prefab import ComponentData, ComponentTemplate, Prefab, build_templates
from stepladder.core.errors import ContentError


class ObjectPlacer:
    """Applies prefabs to the objects of one level."""

    def __init__(
        self, level: Level, tiles: TileCollision, overrides: PropertyOverrides, diagnostics: Diagnostics
    ) -> None:
        self.objects: Mapping[int | str, LevelObject] = {item.id: item for item in level.objects()}
        self._level = level
        self._template_cache: dict[tuple[type, str], ComponentTemplate] = {}
        self._arcade_scale = arcade_scale(level.objects())
        self._assets = tiles.images.assets
        self._tiles = tiles
        self._overrides = overrides
        self._diagnostics = diagnostics

    def place(self, prefab: Prefab, item: LevelObject, layer: Layer) -> tuple[ComponentTemplate, ...]:
        """Return the component templates for one object."""
        paths = {name: value for name, value in item.properties.items() if self._is_path(prefab, name, value)}
        settable = {
            name: value
            for name, value in item.properties.items()
            if name not in paths and (name not in ARCADE_NAMES or self._overrides.matching_fields(prefab, name))
        }
        if paths or (ARCADE_NAMES & item.properties.keys()) - settable.keys():
            prefab = replace(prefab, component_data=with_required({Waypoints: {}, **prefab.component_data}))
        component_data = {kind: dict(data) for kind, data in self._overrides.apply(prefab, item, settable).items()}
        placeholder = prefab.stock_sprite and component_data[Sprite]["image"] == prefab.component_data[Sprite]["image"]
        has_own_visual = Shape in component_data or (component_data.get(Sprite, {}).get("image") and not placeholder)
        uses_tile_image = bool(item.cell) and not has_own_visual and not (prefab.is_hero and placeholder)

        path: dict[str, Any] = {}
        if Waypoints in component_data and not paths:
            path = path_from_shape(item) if item.shape.points else path_from_track(item, self._level.tile_height)
        box = EditorShape("point", *path["points"][0]) if path else item.shape
        if self._level.isometric and item.cell:
            left, bottom, right, top = self._tiles.footprint(item, layer)
        elif uses_tile_image and not item.picture:
            left, bottom, right, top = self._tiles.bounds(item.cell, box)
        else:
            left, bottom, right, top = box.bounds()
        takes_shape = self._level.format == "tiled" and is_left_to_editor(component_data) and not (path or item.cell)
        width, height = self._size(component_data, right - left, top - bottom)
        x, y = (left + right) / 2, bottom + height / 2 if prefab.anchored_at_feet and not path else (bottom + top) / 2
        component_data[Position] = {"x": x, "y": y}

        if Waypoints in component_data:
            for name, value in paths.items():
                path = self._property_path(item, name, value, (x, y))
            path = path or path_from_arcade_properties(item, (x, y), (width, height), self._arcade_scale)
            chosen = {"mode": component_data[Waypoints]["mode"]} if "mode" in component_data[Waypoints] else {}
            component_data[Waypoints] |= path | chosen
        if uses_tile_image:
            self._set_tile_sprite(component_data, item, layer, placeholder)
        elif self._level.isometric:
            for name, offset in zip(("offset_x", "offset_y"), layer.offset, strict=True):
                if offset and Sprite in component_data:
                    component_data[Sprite][name] = component_data[Sprite].get(name, 0.0) + offset
        elif (
            placeholder
            and Solid in component_data
            and not {"width", "height"} <= prefab.component_data[Collider].keys()
        ):
            frame = self._assets.sheet(component_data[Sprite]["image"]).frames[0]
            component_data[Sprite] |= {"scale_x": width / frame.width, "scale_y": height / frame.height}
        style = style_of(self._level, item, layer, drawn_by_tile=uses_tile_image)
        if style != EditorStyle():
            component_data = styled(component_data, style, prefab, item)
        if takes_shape:
            try:
                component_data[Collider] |= collider_fields(item.shape, component_data)
            except ValueError as error:
                self._diagnostics.warn(item.place, f"its Collider is the box around it, because {error}")
        templates = build_templates(
            component_data,
            sprite_stands=prefab.sprite_stands,
            file=self._level.file,
            place=item.place,
            cache=self._template_cache,
        )
        return tuple(templates.values())

    def _is_path(self, prefab: Prefab, name: str, value: Value) -> bool:
        only_waypoints = all(kind is Waypoints for kind, _ in self._overrides.matching_fields(prefab, name))
        is_plain_value = isinstance(value, str | int | float | dict)
        return is_path_name(name) and only_waypoints and bool(value) and not is_plain_value

    def _property_path(self, item: LevelObject, name: str, value: Value, start: tuple[float, float]) -> dict[str, Any]:
        path = path_from_property(value, start, self.objects)
        if path is None:
            cause = "a path must be points, or refer to a polyline, a polygon or other objects in this level"
            raise ContentError(self._level.file, f'{item.place}: property "{name}"', cause)
        return path

    def _size(self, component_data: ComponentData, width: float, height: float) -> tuple[float, float]:
        """Set and return the Collider's size: the prefab's, or else the object's, its sprite's or a tile's."""
        if Collider not in component_data:
            return width, height
        sprite = component_data.get(Sprite, {})
        if self._level.isometric:  # a picture's height says nothing of the ground that it stands on
            sprite = {}
        if sprite.get("image") and not (width and height):
            frame = self._assets.sheet(sprite["image"]).frames[0]
            fitted = fit_scale(sprite.get("fit", 0.0), frame.width, frame.height)
            width = width or frame.width * abs(sprite.get("scale_x", 1)) * fitted
            height = height or frame.height * abs(sprite.get("scale_y", 1)) * fitted
        fallback = {"width": width or self._level.tile_width, "height": height or self._level.tile_height}
        component_data[Collider] = fallback | component_data[Collider]
        return component_data[Collider]["width"], component_data[Collider]["height"]

    def _set_tile_sprite(
        self, component_data: ComponentData, item: LevelObject, layer: Layer, placeholder: bool
    ) -> None:
        """Draw the entity with its object's tile, replacing the stock sprite if that is a `placeholder`."""
        drawn_box = item.picture or item.shape
        x, y = component_data[Position]["x"], component_data[Position]["y"]
        if self._level.isometric:
            x, y = self._level.isometric.to_picture(x, y)
            if placeholder:
                component_data[Sprite].pop("anchor_y", None)
        fields = self._tiles.images.sprite_fields(self._level, item.cell, drawn_box) | {
            "offset_x": drawn_box.x - x,
            "offset_y": drawn_box.y - y,
            "visible": item.visible and layer.visible,
            "opacity": item.opacity * layer.opacity,
            "tint": tuple(layer.tint),
        }
        own = {name: value for name, value in component_data.get(Sprite, {}).items() if name != "image"}
        component_data[Sprite] = own | fields if placeholder else fields | own
        if placeholder:
            component_data.pop(Pose, None)
            component_data.pop(Animation, None)
        if self._level.tiles[item.cell & TILE_MASK].animation:
            component_data.setdefault(Animation, {})
