"""Worlds of rigid bodies."""

from stepladder import Collider, Game, Gravity, Position, Solid, Velocity
from stepladder.rigid import RigidBodies, RigidBody

GRAVITY = 900.0
FLOOR = 16.0  # the height of the floor in `arena`


def arena(columns=40, rows=30):
    return "\n".join(["#" + "." * (columns - 2) + "#"] * (rows - 1) + ["#" * columns])


def rigid_game(level=None, **settings):
    level = level or arena()
    settings = {"hero": "Player" if "@" in level else "", "fenced": False, **settings}
    return Game("Rigid", levels=[level], plugins=[RigidBodies()], **settings)


def rigid_world(level=None, **settings):
    return rigid_game(level, **settings).load()


def box(world, x, y, width=16, height=16, *others, speed=(0, 0), falls=True, shape="box", layer="default", **fields):
    parts = [Position(x, y), Velocity(*speed), Collider(width, height, layer, shape), RigidBody(**fields)]
    return world.spawn(*parts, *others, *[Gravity()] * falls)


def ball(world, x, y, diameter=16, *others, **fields):
    return box(world, x, y, diameter, diameter, *others, shape="circle", **fields)


def solid(world, x, y, width, height, *others, **fields):
    return world.spawn(Position(x, y), Collider(width, height, **fields), Solid(), *others)


def pyramid(world, rows, middle=320, **fields):
    return [
        box(world, middle + 16.5 * (column - (rows - row - 1) / 2), FLOOR + 8 + 16 * row, **fields)
        for row in range(rows)
        for column in range(rows - row)
    ]


def place_of(world, entity):
    at = world.get(entity, Position)
    return at.x, at.y


def speed_of(world, entity):
    velocity = world.get(entity, Velocity)
    return velocity.x, velocity.y


def rigid(world, entity):
    return world.get(entity, RigidBody)


def is_all_asleep(world):
    return all(body.asleep for _, (body,) in world.query(RigidBody))
