"""Turns a world's Shaders and ScreenShaders into render passes."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import Any

from stepladder.components.shaders import ScreenShader, Shader
from stepladder.components.sprite import Sprite
from stepladder.content.assets import Assets
from stepladder.content.files.validation import unknown_name
from stepladder.core.world import World
from stepladder.shell.render.passes import Effect, Material, Pass, ShadedQuads, View, add_quads
from stepladder.shell.render.z_buckets import ZBucket, instance_data


def sprite_materials(world: World, assets: Assets, seconds: float) -> dict[int, Material]:
    """The material of each sprite that has a Shader, by entity."""
    return {
        entity: _material(world, entity, shader, assets, {"time": seconds, "margin": shader.margin})
        for entity, (shader, _) in world.query(Shader, Sprite)
        if shader.enabled
    }


def add_bucket(frame: list[Pass], view: View, bucket: ZBucket, materials: Mapping[int, Material]) -> None:
    """Neighbours in the drawing order that have the same shader and values are drawn in one call."""
    if not materials:
        add_quads(frame, view, instance_data(bucket.in_order()))
        return
    for material, parts in groupby(bucket.in_order(), key=lambda part: materials.get(part.entity)):
        if material is None:
            add_quads(frame, view, instance_data(list(parts)))
        else:
            frame.append(ShadedQuads(view, instance_data(list(parts)), material))


def screen_effects(world: World, assets: Assets, seconds: float, size: tuple[int, int]) -> list[Effect]:
    shaders = world.query(ScreenShader)
    return [effect_of(each, assets, seconds, size, world, entity) for entity, (each,) in shaders if each.enabled]


def effect_of(
    shader: ScreenShader,
    assets: Assets,
    seconds: float,
    size: tuple[int, int],
    world: World | None = None,
    entity: int = 0,
) -> Effect:
    material = _material(world, entity, shader, assets, {"time": seconds, "image_size": size})
    return Effect(material, "now" if shader.under_hud else shader.resolution)


def _material(
    world: World | None, entity: int, shader: Shader | ScreenShader, assets: Assets, built_in: dict[str, Any]
) -> Material:
    file = assets.shader(shader.file)
    return Material(file, built_in | file.numbers(shader.values, partial(_field_of, world, entity)))


def _field_of(world: World | None, entity: int, path: str) -> Any:
    """The value of "Class.field" in a component of the entity, or else in a resource."""
    if world is None:
        raise ValueError(f'"{path}" needs a world to be read from; put the ScreenShader on an entity')
    name, _, field = path.partition(".")
    holder = next((each for each in world.components(entity) if type(each).__name__ == name), None)
    resources = world.live_state.resources.values()
    if (holder := holder or next((each for each in resources if type(each).__name__ == name), None)) is None:
        raise ValueError(f'"{path}" can\'t be read, as entity {entity} has no {name}, and there is no such resource')
    if field.startswith("_") or not hasattr(holder, field):
        raise ValueError(unknown_name(f"field of {name}", field, [each for each in dir(holder) if each[0] != "_"]))
    return getattr(holder, field)
