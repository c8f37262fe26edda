"""Reads and writes the compiled components' fields in bulk, for snapshots and checksums.

Written by tools/make_packers.py. Only the compiled build imports it: see Packer in core/state/layout.py.
"""

from typing import Any

from librt.strings import BytesWriter, read_f64_le, write_f64_le

from stepladder.components.animation import Animation
from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider
from stepladder.components.intent import Intent, TopDown
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.sprite import Sprite
from stepladder.components.timing import Lifetime, Timer, Tween
from stepladder.components.waypoints import Waypoints
from stepladder.core.state.layout import Packer, packers


def _pack_animation(items: list[Animation], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.speed)
        write_f64_le(numbers, 1.0 if item.finished else 0.0)
        write_f64_le(numbers, item.time_left)
        write_f64_le(numbers, 1.0 if item.still else 0.0)
        others.append(item.clip)
        others.append(item.paused)
        others.append(item.playing)
        others.append(item.step)
        others.append(item.sheet)
    return numbers.getvalue()


def _unpack_animation(items: list[Animation], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.speed = read_f64_le(numbers, index * 32 + 0)
        item.finished = read_f64_le(numbers, index * 32 + 8) != 0.0
        item.time_left = read_f64_le(numbers, index * 32 + 16)
        item.still = read_f64_le(numbers, index * 32 + 24) != 0.0
        item.clip = others[index * 5 + 0]
        item.paused = others[index * 5 + 1]
        item.playing = others[index * 5 + 2]
        item.step = others[index * 5 + 3]
        item.sheet = others[index * 5 + 4]


packers[Animation] = Packer(
    (
        "speed",
        "finished",
        "time_left",
        "still",
    ),
    (
        "clip",
        "paused",
        "playing",
        "step",
        "sheet",
    ),
    _pack_animation,
    _unpack_animation,
)


def _pack_attached(items: list[Attached], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.offset_x)
        write_f64_le(numbers, item.offset_y)
        write_f64_le(numbers, item.angle)
        write_f64_le(numbers, 1.0 if item.mirrored else 0.0)
        others.append(item.parent)
        others.append(item.mirror)
        others.append(item.turn)
        others.append(item.fade)
        others.append(item.relative_z)
        others.append(item.last_placement)
    return numbers.getvalue()


def _unpack_attached(items: list[Attached], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.offset_x = read_f64_le(numbers, index * 32 + 0)
        item.offset_y = read_f64_le(numbers, index * 32 + 8)
        item.angle = read_f64_le(numbers, index * 32 + 16)
        item.mirrored = read_f64_le(numbers, index * 32 + 24) != 0.0
        item.parent = others[index * 6 + 0]
        item.mirror = others[index * 6 + 1]
        item.turn = others[index * 6 + 2]
        item.fade = others[index * 6 + 3]
        item.relative_z = others[index * 6 + 4]
        item.last_placement = others[index * 6 + 5]


packers[Attached] = Packer(
    (
        "offset_x",
        "offset_y",
        "angle",
        "mirrored",
    ),
    (
        "parent",
        "mirror",
        "turn",
        "fade",
        "relative_z",
        "last_placement",
    ),
    _pack_attached,
    _unpack_attached,
)


def _pack_body(items: list[Body], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.bounce)
        write_f64_le(numbers, item.corner_slack)
        write_f64_le(numbers, 1.0 if item.on_floor else 0.0)
        write_f64_le(numbers, 1.0 if item.on_ceiling else 0.0)
        write_f64_le(numbers, 1.0 if item.floor_one_way else 0.0)
        write_f64_le(numbers, item.floor_slope)
        write_f64_le(numbers, item.floor_friction)
        write_f64_le(numbers, item.floor_conveyor)
        write_f64_le(numbers, item.floor_speed_x)
        write_f64_le(numbers, item.floor_speed_y)
        write_f64_le(numbers, 1.0 if item.crushed else 0.0)
        write_f64_le(numbers, item.fitted_width)
        write_f64_le(numbers, item.fitted_height)
        others.append(item.mask)
        others.append(item.dropping)
        others.append(item.wall)
        others.append(item.floor_entity)
        others.append(item.ceiling_entity)
        others.append(item.wall_entity)
        others.append(item.floor_tile)
        others.append(item.outside)
        others.append(item.cramped_tick)
    return numbers.getvalue()


def _unpack_body(items: list[Body], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.bounce = read_f64_le(numbers, index * 104 + 0)
        item.corner_slack = read_f64_le(numbers, index * 104 + 8)
        item.on_floor = read_f64_le(numbers, index * 104 + 16) != 0.0
        item.on_ceiling = read_f64_le(numbers, index * 104 + 24) != 0.0
        item.floor_one_way = read_f64_le(numbers, index * 104 + 32) != 0.0
        item.floor_slope = read_f64_le(numbers, index * 104 + 40)
        item.floor_friction = read_f64_le(numbers, index * 104 + 48)
        item.floor_conveyor = read_f64_le(numbers, index * 104 + 56)
        item.floor_speed_x = read_f64_le(numbers, index * 104 + 64)
        item.floor_speed_y = read_f64_le(numbers, index * 104 + 72)
        item.crushed = read_f64_le(numbers, index * 104 + 80) != 0.0
        item.fitted_width = read_f64_le(numbers, index * 104 + 88)
        item.fitted_height = read_f64_le(numbers, index * 104 + 96)
        item.mask = others[index * 9 + 0]
        item.dropping = others[index * 9 + 1]
        item.wall = others[index * 9 + 2]
        item.floor_entity = others[index * 9 + 3]
        item.ceiling_entity = others[index * 9 + 4]
        item.wall_entity = others[index * 9 + 5]
        item.floor_tile = others[index * 9 + 6]
        item.outside = others[index * 9 + 7]
        item.cramped_tick = others[index * 9 + 8]


packers[Body] = Packer(
    (
        "bounce",
        "corner_slack",
        "on_floor",
        "on_ceiling",
        "floor_one_way",
        "floor_slope",
        "floor_friction",
        "floor_conveyor",
        "floor_speed_x",
        "floor_speed_y",
        "crushed",
        "fitted_width",
        "fitted_height",
    ),
    (
        "mask",
        "dropping",
        "wall",
        "floor_entity",
        "ceiling_entity",
        "wall_entity",
        "floor_tile",
        "outside",
        "cramped_tick",
    ),
    _pack_body,
    _unpack_body,
)


def _pack_collider(items: list[Collider], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.width)
        write_f64_le(numbers, item.height)
        others.append(item.layer)
        others.append(item.shape)
        others.append(item.points)
        others.append(item.angle)
    return numbers.getvalue()


def _unpack_collider(items: list[Collider], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.width = read_f64_le(numbers, index * 16 + 0)
        item.height = read_f64_le(numbers, index * 16 + 8)
        item.layer = others[index * 4 + 0]
        item.shape = others[index * 4 + 1]
        item.points = others[index * 4 + 2]
        item.angle = others[index * 4 + 3]


packers[Collider] = Packer(
    (
        "width",
        "height",
    ),
    (
        "layer",
        "shape",
        "points",
        "angle",
    ),
    _pack_collider,
    _unpack_collider,
)


def _pack_gravity(items: list[Gravity], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.acceleration)
        write_f64_le(numbers, item.terminal)
        others.append(item.enabled)
    return numbers.getvalue()


def _unpack_gravity(items: list[Gravity], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.acceleration = read_f64_le(numbers, index * 16 + 0)
        item.terminal = read_f64_le(numbers, index * 16 + 8)
        item.enabled = others[index * 1 + 0]


packers[Gravity] = Packer(
    (
        "acceleration",
        "terminal",
    ),
    (
        "enabled",
    ),
    _pack_gravity,
    _unpack_gravity,
)


def _pack_intent(items: list[Intent], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.move_x)
        write_f64_le(numbers, item.move_y)
        others.append(item.jump)
        others.append(item.dash)
    return numbers.getvalue()


def _unpack_intent(items: list[Intent], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.move_x = read_f64_le(numbers, index * 16 + 0)
        item.move_y = read_f64_le(numbers, index * 16 + 8)
        item.jump = others[index * 2 + 0]
        item.dash = others[index * 2 + 1]


packers[Intent] = Packer(
    (
        "move_x",
        "move_y",
    ),
    (
        "jump",
        "dash",
    ),
    _pack_intent,
    _unpack_intent,
)


def _pack_position(items: list[Position], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.x)
        write_f64_le(numbers, item.y)
        write_f64_le(numbers, item.previous_x)
        write_f64_le(numbers, item.previous_y)
    return numbers.getvalue()


def _unpack_position(items: list[Position], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.x = read_f64_le(numbers, index * 32 + 0)
        item.y = read_f64_le(numbers, index * 32 + 8)
        item.previous_x = read_f64_le(numbers, index * 32 + 16)
        item.previous_y = read_f64_le(numbers, index * 32 + 24)


packers[Position] = Packer(
    (
        "x",
        "y",
        "previous_x",
        "previous_y",
    ),
    (),
    _pack_position,
    _unpack_position,
)


def _pack_velocity(items: list[Velocity], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.x)
        write_f64_le(numbers, item.y)
        write_f64_le(numbers, item.gained_y)
    return numbers.getvalue()


def _unpack_velocity(items: list[Velocity], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.x = read_f64_le(numbers, index * 24 + 0)
        item.y = read_f64_le(numbers, index * 24 + 8)
        item.gained_y = read_f64_le(numbers, index * 24 + 16)


packers[Velocity] = Packer(
    (
        "x",
        "y",
        "gained_y",
    ),
    (),
    _pack_velocity,
    _unpack_velocity,
)


def _pack_platformer(items: list[Platformer], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.run_speed)
        write_f64_le(numbers, item.acceleration_time)
        write_f64_le(numbers, item.braking_time)
        write_f64_le(numbers, item.air_acceleration_time)
        write_f64_le(numbers, item.air_braking_time)
        write_f64_le(numbers, item.jump_height)
        write_f64_le(numbers, item.time_to_apex)
        write_f64_le(numbers, item.release_gravity)
        write_f64_le(numbers, item.apex_gravity)
        write_f64_le(numbers, item.apex_band)
        write_f64_le(numbers, item.fall_gravity)
        write_f64_le(numbers, item.max_fall_speed)
        write_f64_le(numbers, item.coyote_time)
        write_f64_le(numbers, item.jump_buffer)
        write_f64_le(numbers, item.corner_correction)
        write_f64_le(numbers, item.air_jump_height)
        write_f64_le(numbers, item.wall_slide_speed)
        write_f64_le(numbers, item.wall_jump_height)
        write_f64_le(numbers, item.wall_jump_speed)
        write_f64_le(numbers, item.wall_jump_time)
        write_f64_le(numbers, item.dash_distance)
        write_f64_le(numbers, item.dash_time)
        write_f64_le(numbers, item.dash_cooldown)
        write_f64_le(numbers, 1.0 if item.wall_sliding else 0.0)
        write_f64_le(numbers, item.dashing)
        write_f64_le(numbers, item.stunned)
        write_f64_le(numbers, 1.0 if item.placed else 0.0)
        write_f64_le(numbers, item.air_time)
        write_f64_le(numbers, 1.0 if item.jumping else 0.0)
        write_f64_le(numbers, 1.0 if item.jump_cut else 0.0)
        write_f64_le(numbers, item.wall_left)
        write_f64_le(numbers, item.coyote_left)
        write_f64_le(numbers, item.buffer_left)
        write_f64_le(numbers, item.steer_lock)
        write_f64_le(numbers, item.drop_left)
        write_f64_le(numbers, item.dash_wait)
        write_f64_le(numbers, item.dash_x)
        write_f64_le(numbers, item.dash_y)
        write_f64_le(numbers, item.drift)
        write_f64_le(numbers, item.lift_x)
        write_f64_le(numbers, item.lift_y)
        write_f64_le(numbers, item.fall_speed)
        write_f64_le(numbers, 1.0 if item.jump_was_held else 0.0)
        write_f64_le(numbers, 1.0 if item.dash_was_held else 0.0)
        others.append(item.jump_table)
        others.append(item.air_jumps)
        others.append(item.dashes)
        others.append(item.facing)
        others.append(item.air_jumps_used)
        others.append(item.dashes_used)
        others.append(item.wall_side)
        others.append(item.table_step)
    return numbers.getvalue()


def _unpack_platformer(items: list[Platformer], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.run_speed = read_f64_le(numbers, index * 352 + 0)
        item.acceleration_time = read_f64_le(numbers, index * 352 + 8)
        item.braking_time = read_f64_le(numbers, index * 352 + 16)
        item.air_acceleration_time = read_f64_le(numbers, index * 352 + 24)
        item.air_braking_time = read_f64_le(numbers, index * 352 + 32)
        item.jump_height = read_f64_le(numbers, index * 352 + 40)
        item.time_to_apex = read_f64_le(numbers, index * 352 + 48)
        item.release_gravity = read_f64_le(numbers, index * 352 + 56)
        item.apex_gravity = read_f64_le(numbers, index * 352 + 64)
        item.apex_band = read_f64_le(numbers, index * 352 + 72)
        item.fall_gravity = read_f64_le(numbers, index * 352 + 80)
        item.max_fall_speed = read_f64_le(numbers, index * 352 + 88)
        item.coyote_time = read_f64_le(numbers, index * 352 + 96)
        item.jump_buffer = read_f64_le(numbers, index * 352 + 104)
        item.corner_correction = read_f64_le(numbers, index * 352 + 112)
        item.air_jump_height = read_f64_le(numbers, index * 352 + 120)
        item.wall_slide_speed = read_f64_le(numbers, index * 352 + 128)
        item.wall_jump_height = read_f64_le(numbers, index * 352 + 136)
        item.wall_jump_speed = read_f64_le(numbers, index * 352 + 144)
        item.wall_jump_time = read_f64_le(numbers, index * 352 + 152)
        item.dash_distance = read_f64_le(numbers, index * 352 + 160)
        item.dash_time = read_f64_le(numbers, index * 352 + 168)
        item.dash_cooldown = read_f64_le(numbers, index * 352 + 176)
        item.wall_sliding = read_f64_le(numbers, index * 352 + 184) != 0.0
        item.dashing = read_f64_le(numbers, index * 352 + 192)
        item.stunned = read_f64_le(numbers, index * 352 + 200)
        item.placed = read_f64_le(numbers, index * 352 + 208) != 0.0
        item.air_time = read_f64_le(numbers, index * 352 + 216)
        item.jumping = read_f64_le(numbers, index * 352 + 224) != 0.0
        item.jump_cut = read_f64_le(numbers, index * 352 + 232) != 0.0
        item.wall_left = read_f64_le(numbers, index * 352 + 240)
        item.coyote_left = read_f64_le(numbers, index * 352 + 248)
        item.buffer_left = read_f64_le(numbers, index * 352 + 256)
        item.steer_lock = read_f64_le(numbers, index * 352 + 264)
        item.drop_left = read_f64_le(numbers, index * 352 + 272)
        item.dash_wait = read_f64_le(numbers, index * 352 + 280)
        item.dash_x = read_f64_le(numbers, index * 352 + 288)
        item.dash_y = read_f64_le(numbers, index * 352 + 296)
        item.drift = read_f64_le(numbers, index * 352 + 304)
        item.lift_x = read_f64_le(numbers, index * 352 + 312)
        item.lift_y = read_f64_le(numbers, index * 352 + 320)
        item.fall_speed = read_f64_le(numbers, index * 352 + 328)
        item.jump_was_held = read_f64_le(numbers, index * 352 + 336) != 0.0
        item.dash_was_held = read_f64_le(numbers, index * 352 + 344) != 0.0
        item.jump_table = others[index * 8 + 0]
        item.air_jumps = others[index * 8 + 1]
        item.dashes = others[index * 8 + 2]
        item.facing = others[index * 8 + 3]
        item.air_jumps_used = others[index * 8 + 4]
        item.dashes_used = others[index * 8 + 5]
        item.wall_side = others[index * 8 + 6]
        item.table_step = others[index * 8 + 7]


packers[Platformer] = Packer(
    (
        "run_speed",
        "acceleration_time",
        "braking_time",
        "air_acceleration_time",
        "air_braking_time",
        "jump_height",
        "time_to_apex",
        "release_gravity",
        "apex_gravity",
        "apex_band",
        "fall_gravity",
        "max_fall_speed",
        "coyote_time",
        "jump_buffer",
        "corner_correction",
        "air_jump_height",
        "wall_slide_speed",
        "wall_jump_height",
        "wall_jump_speed",
        "wall_jump_time",
        "dash_distance",
        "dash_time",
        "dash_cooldown",
        "wall_sliding",
        "dashing",
        "stunned",
        "placed",
        "air_time",
        "jumping",
        "jump_cut",
        "wall_left",
        "coyote_left",
        "buffer_left",
        "steer_lock",
        "drop_left",
        "dash_wait",
        "dash_x",
        "dash_y",
        "drift",
        "lift_x",
        "lift_y",
        "fall_speed",
        "jump_was_held",
        "dash_was_held",
    ),
    (
        "jump_table",
        "air_jumps",
        "dashes",
        "facing",
        "air_jumps_used",
        "dashes_used",
        "wall_side",
        "table_step",
    ),
    _pack_platformer,
    _unpack_platformer,
)


def _pack_sprite(items: list[Sprite], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.z)
        write_f64_le(numbers, item.offset_x)
        write_f64_le(numbers, item.offset_y)
        write_f64_le(numbers, item.anchor_x)
        write_f64_le(numbers, item.anchor_y)
        write_f64_le(numbers, item.scale_x)
        write_f64_le(numbers, item.scale_y)
        write_f64_le(numbers, item.angle)
        write_f64_le(numbers, item.opacity)
        write_f64_le(numbers, item.fit)
        others.append(item.image)
        others.append(item.frame)
        others.append(item.flip_x)
        others.append(item.flip_y)
        others.append(item.tint)
        others.append(item.visible)
        others.append(item.overlays)
        others.append(item.flash)
    return numbers.getvalue()


def _unpack_sprite(items: list[Sprite], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.z = read_f64_le(numbers, index * 80 + 0)
        item.offset_x = read_f64_le(numbers, index * 80 + 8)
        item.offset_y = read_f64_le(numbers, index * 80 + 16)
        item.anchor_x = read_f64_le(numbers, index * 80 + 24)
        item.anchor_y = read_f64_le(numbers, index * 80 + 32)
        item.scale_x = read_f64_le(numbers, index * 80 + 40)
        item.scale_y = read_f64_le(numbers, index * 80 + 48)
        item.angle = read_f64_le(numbers, index * 80 + 56)
        item.opacity = read_f64_le(numbers, index * 80 + 64)
        item.fit = read_f64_le(numbers, index * 80 + 72)
        item.image = others[index * 8 + 0]
        item.frame = others[index * 8 + 1]
        item.flip_x = others[index * 8 + 2]
        item.flip_y = others[index * 8 + 3]
        item.tint = others[index * 8 + 4]
        item.visible = others[index * 8 + 5]
        item.overlays = others[index * 8 + 6]
        item.flash = others[index * 8 + 7]


packers[Sprite] = Packer(
    (
        "z",
        "offset_x",
        "offset_y",
        "anchor_x",
        "anchor_y",
        "scale_x",
        "scale_y",
        "angle",
        "opacity",
        "fit",
    ),
    (
        "image",
        "frame",
        "flip_x",
        "flip_y",
        "tint",
        "visible",
        "overlays",
        "flash",
    ),
    _pack_sprite,
    _unpack_sprite,
)


def _pack_lifetime(items: list[Lifetime], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.seconds)
    return numbers.getvalue()


def _unpack_lifetime(items: list[Lifetime], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.seconds = read_f64_le(numbers, index * 8 + 0)


packers[Lifetime] = Packer(
    (
        "seconds",
    ),
    (),
    _pack_lifetime,
    _unpack_lifetime,
)


def _pack_timer(items: list[Timer], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.seconds)
        write_f64_le(numbers, item.elapsed)
        others.append(item.name)
        others.append(item.repeat)
        others.append(item.others)
    return numbers.getvalue()


def _unpack_timer(items: list[Timer], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.seconds = read_f64_le(numbers, index * 16 + 0)
        item.elapsed = read_f64_le(numbers, index * 16 + 8)
        item.name = others[index * 3 + 0]
        item.repeat = others[index * 3 + 1]
        item.others = others[index * 3 + 2]


packers[Timer] = Packer(
    (
        "seconds",
        "elapsed",
    ),
    (
        "name",
        "repeat",
        "others",
    ),
    _pack_timer,
    _unpack_timer,
)


def _pack_topdown(items: list[TopDown], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.speed)
        write_f64_le(numbers, item.acceleration_time)
        write_f64_le(numbers, item.braking_time)
        write_f64_le(numbers, item.corner_correction)
        write_f64_le(numbers, item.stunned)
        others.append(item.sliding_axis)
    return numbers.getvalue()


def _unpack_topdown(items: list[TopDown], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.speed = read_f64_le(numbers, index * 40 + 0)
        item.acceleration_time = read_f64_le(numbers, index * 40 + 8)
        item.braking_time = read_f64_le(numbers, index * 40 + 16)
        item.corner_correction = read_f64_le(numbers, index * 40 + 24)
        item.stunned = read_f64_le(numbers, index * 40 + 32)
        item.sliding_axis = others[index * 1 + 0]


packers[TopDown] = Packer(
    (
        "speed",
        "acceleration_time",
        "braking_time",
        "corner_correction",
        "stunned",
    ),
    (
        "sliding_axis",
    ),
    _pack_topdown,
    _unpack_topdown,
)


def _pack_tween(items: list[Tween], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.seconds)
        write_f64_le(numbers, item.delay)
        write_f64_le(numbers, item.elapsed)
        others.append(item.to)
        others.append(item.easing)
        others.append(item.mode)
        others.append(item.target)
        others.append(item.others)
        others.append(item.start)
        others.append(item.started_on)
    return numbers.getvalue()


def _unpack_tween(items: list[Tween], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.seconds = read_f64_le(numbers, index * 24 + 0)
        item.delay = read_f64_le(numbers, index * 24 + 8)
        item.elapsed = read_f64_le(numbers, index * 24 + 16)
        item.to = others[index * 7 + 0]
        item.easing = others[index * 7 + 1]
        item.mode = others[index * 7 + 2]
        item.target = others[index * 7 + 3]
        item.others = others[index * 7 + 4]
        item.start = others[index * 7 + 5]
        item.started_on = others[index * 7 + 6]


packers[Tween] = Packer(
    (
        "seconds",
        "delay",
        "elapsed",
    ),
    (
        "to",
        "easing",
        "mode",
        "target",
        "others",
        "start",
        "started_on",
    ),
    _pack_tween,
    _unpack_tween,
)


def _pack_waypoints(items: list[Waypoints], others: list[Any]) -> bytes:
    numbers = BytesWriter()
    for item in items:
        write_f64_le(numbers, item.speed)
        write_f64_le(numbers, item.wait)
        write_f64_le(numbers, 1.0 if item.backward else 0.0)
        write_f64_le(numbers, item.wait_left)
        write_f64_le(numbers, 1.0 if item.steering else 0.0)
        write_f64_le(numbers, 1.0 if item.finished else 0.0)
        others.append(item.points)
        others.append(item.mode)
        others.append(item.moving)
        others.append(item.target)
    return numbers.getvalue()


def _unpack_waypoints(items: list[Waypoints], numbers: bytes, others: list[Any]) -> None:
    for index, item in enumerate(items):
        item.speed = read_f64_le(numbers, index * 48 + 0)
        item.wait = read_f64_le(numbers, index * 48 + 8)
        item.backward = read_f64_le(numbers, index * 48 + 16) != 0.0
        item.wait_left = read_f64_le(numbers, index * 48 + 24)
        item.steering = read_f64_le(numbers, index * 48 + 32) != 0.0
        item.finished = read_f64_le(numbers, index * 48 + 40) != 0.0
        item.points = others[index * 4 + 0]
        item.mode = others[index * 4 + 1]
        item.moving = others[index * 4 + 2]
        item.target = others[index * 4 + 3]


packers[Waypoints] = Packer(
    (
        "speed",
        "wait",
        "backward",
        "wait_left",
        "steering",
        "finished",
    ),
    (
        "points",
        "mode",
        "moving",
        "target",
    ),
    _pack_waypoints,
    _unpack_waypoints,
)
