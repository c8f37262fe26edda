"""Packs the instance data of lights: one instance for each patch that a light reaches."""

from collections.abc import Callable, Iterable
from struct import Struct
from typing import Any, Final

from stepladder.scenes.light_patch import LightPatch
from stepladder.shell.render.bytes_writer import BytesWriter, write_f32_le

LIGHT_FORMAT: Final = "3f 3f 2f 4f 4f 1f"
LIGHT_ATTRIBUTES: Final = ("circle", "color", "strength", "near_corners", "far_corners", "in_wall")

pack_light: Final[Callable[..., bytes]] = Struct("3f3f2f").pack
"""Packs the first part of an instance: x, y and radius; red, green and blue from 0 to 255; intensity and glow."""


def pack_patches(
    light: bytes, patches: Iterable[Any], project: Callable[[float, float], tuple[float, float]] | None
) -> bytes:
    """The instances of a packed light. A patch is a LightPatch, or its four corners and whether it is in a wall."""
    writer = BytesWriter()
    for given in list(patches):
        patch = given if isinstance(given, LightPatch) else _from_corners(given)
        writer.write(light)
        _write_corner(writer, patch.ax, patch.ay, project)
        _write_corner(writer, patch.bx, patch.by, project)
        _write_corner(writer, patch.cx, patch.cy, project)
        _write_corner(writer, patch.dx, patch.dy, project)
        write_f32_le(writer, 1.0 if patch.in_wall else 0.0)
    return writer.getvalue()


def _from_corners(patch: Any) -> LightPatch:
    (ax, ay), (bx, by), (cx, cy), (dx, dy), in_wall = patch
    return LightPatch(
        float(ax), float(ay), float(bx), float(by), float(cx), float(cy), float(dx), float(dy), bool(in_wall)
    )


def _write_corner(
    writer: BytesWriter, x: float, y: float, project: Callable[[float, float], tuple[float, float]] | None
) -> None:
    if project is not None:
        x, y = project(x, y)
    write_f32_le(writer, x)
    write_f32_le(writer, y)
