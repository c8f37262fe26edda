"""A scene with some of everything that rigid bodies do, and its pinned checksum. It needs only the engine."""

from hashlib import sha256
from random import Random
from struct import pack

from stepladder import Animation, Attached, Collider, Game, Gravity, Pose, Position, Solid, Sprite, Velocity, Waypoints
from stepladder.rigid import DistanceJoint, MouseJoint, PinJoint, RigidBodies, RigidBody, WeldJoint, WheelJoint

LEVEL = """
    #......................#
    #......................#
    #......................#
    #......................#
    #......................#
    #\\.....---.............#
    ##\\...................##
    ###\\....@............###
    ########################
"""
TICKS = 150
CHECKSUM = "4332c1491b4b5295"
"""Of `checksum_of_a_run`, in every build and on every platform."""


def set_up(world):
    def body(x, y, collider, *others, **fields):
        return world.spawn(Position(x, y), Velocity(), Gravity(), collider, RigidBody(**fields), *others)

    random = Random(5)
    for index in range(6):
        wedge = Collider(12, 10, shape="polygon", points=((-6, -4), (6, -4), (1, 6)))
        collider = (Collider(12, 8), Collider(10, 10, shape="circle"), wedge)[index % 3]
        body(28 + 16 * index, 110, collider, angle=90 * random.random(), bounce=0.3 * (index % 2))
    for row in range(3):
        body(170, 22 + 12 * row, Collider(12, 12))
    hammer = body(200, 90, Collider(24, 4), PinJoint(offset_x=-12, min_angle=-20, max_angle=120))
    world.spawn(Position(), Collider(6, 12), Attached(hammer, offset_x=12))
    body(250, 100, Collider(10, 10, shape="circle"), DistanceJoint(offset_x=-20, offset_y=20, rope=True))
    body(300, 100, Collider(24, 4), WeldJoint(offset_x=12, frequency=3, break_force=380))
    cart = body(290, 30, Collider(28, 6))
    for x in (278, 302):
        body(x, 24, Collider(10, 10, shape="circle"), WheelJoint(other=cart, motor_speed=-400, motor_torque=3000))
    world.spawn(Position(330, 70), Velocity(), Collider(24, 4), Solid(), Waypoints(((330, 70), (310, 90)), speed=20))
    body(330, 77, Collider(10, 10))
    body(140, 120, Collider(8, 8))
    world.spawn(Position(142, 122), MouseJoint())
    for hero, _ in world.query(Pose):
        world.remove(hero, Pose, Animation, Sprite)  # so that no picture is read


game = Game("Busy Yard", levels=[LEVEL], plugins=[RigidBodies()], setup=set_up, rewind=2, bindings={"rewind": ["q"]})


def checksum_of_a_run():
    """Of every bit of the bodies' motion and contacts."""
    with game.load() as world:
        for tick in range(TICKS):
            world.step(actions=["right", "jump"] if tick % 50 > 35 else ["right"])
        digest = sha256()
        for _, (rigid, at, speed) in world.query(RigidBody, Position, Velocity):
            digest.update(pack("<6d", at.x, at.y, speed.x, speed.y, rigid.angle, rigid.angular_velocity))
            digest.update(rigid.contacts)
        return digest.hexdigest()[:16]
