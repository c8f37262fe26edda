"""Piles of rigid boxes: beside Pymunk, with snapshots, asleep, and ten times as large."""

from math import radians, sqrt
from random import Random

import pymunk

from benchmarks.harness import median, ratio, report, take_turns
from stepladder import Collider, Game, Gravity, Position, Velocity, World
from stepladder.core.is_compiled import COMPILED
from stepladder.rigid import RigidBodies, RigidBody

BOXES = 200
TICKS = 10 if COMPILED else 3  # in a round; the rounds cover the fall, the crash and the settling
ROUNDS = 14


def layout(count: int) -> tuple[int, list[tuple[float, float, float]]]:
    """The width in tiles of a bin, and the place and angle of each box that drops into it."""
    random, across = Random(1), round(sqrt(2 * count))
    places = [(32 + 24 * (index % across), 36 + 24 * (index // across)) for index in range(count)]
    return across * 3 // 2 + 3, [(x + random.uniform(-1, 1), y, random.uniform(0, 90)) for x, y in places]


def our_pile(count: int) -> World:
    columns, boxes = layout(count)
    level = ("#" + "." * (columns - 2) + "#\n") * columns + "#" * columns
    world = Game("Pile", levels=[level], hero="", plugins=[RigidBodies()]).load()
    for x, y, angle in boxes:
        world.spawn(Position(x, y), Velocity(), Gravity(), Collider(16, 16), RigidBody(angle=angle))
    return world


def their_pile(count: int) -> pymunk.Space:
    """With Pymunk's own defaults: ten iterations, and one step a tick."""
    columns, boxes = layout(count)
    space, side = pymunk.Space(), 16 * columns
    space.gravity = (0, -900)
    for bounds in ((0, 0, side, 16), (0, 0, 16, side), (side - 16, 0, side, side)):
        wall = pymunk.Poly.create_box_bb(space.static_body, pymunk.BB(*bounds))
        wall.friction = sqrt(0.6)
        space.add(wall)
    for x, y, angle in boxes:
        body = pymunk.Body(1, pymunk.moment_for_box(1, (16, 16)))
        body.position, body.angle = (x, y), -radians(angle)
        shape = pymunk.Poly.create_box(body, (16, 16))
        shape.friction = sqrt(0.6)
        space.add(body, shape)
    return space


def against_pymunk() -> None:
    world, space, large = our_pile(BOXES), their_pile(BOXES), our_pile(10 * BOXES)
    bodies = list(space.bodies)

    def theirs() -> None:
        for _ in range(TICKS):
            space.step(1 / 60)
            [(body.position, body.angle) for body in bodies]

    rivals = {"ours": lambda: world.step(TICKS), "theirs": theirs, "large": lambda: large.step(TICKS)}
    times = {name: sum(seconds) / ROUNDS / TICKS for name, seconds in take_turns(rivals, ROUNDS).items()}
    measured = f"{times['ours'] / times['theirs']:.1f}× ({times['ours'] * 1e3:.2f} ms, {times['theirs'] * 1e3:.2f} ms)"
    report(f"A falling pile of {BOXES} boxes, in time against Pymunk with positions read back", measured, "at most 4×")
    report(f"Ten times the boxes, over {TICKS * ROUNDS} ticks", f"{times['large'] / times['ours']:.1f}×", "at most 15×")

    before = world.snapshot()

    def roll_back() -> None:
        world.step()
        world.snapshot()
        world.restore(before)

    times = take_turns({"ours": roll_back, "theirs": lambda: (space.step(1 / 60), space.copy())}, 5)
    measured = f"{ratio(times['theirs'], times['ours']):.1f}× ({median(times['ours']) * 1e3:.2f} ms)"
    report("A step, a snapshot and a restore, in speed against Pymunk's step and copy", measured, "10×")


def asleep() -> None:
    sleeping, awake = our_pile(BOXES), our_pile(BOXES)
    while not (sleeping.tick.number and all(body.asleep for _, (body,) in sleeping.query(RigidBody))):
        sleeping.step(10)
    awake.restore(sleeping.snapshot())
    for _, (body,) in awake.query(RigidBody):
        body.can_sleep = False
    times = take_turns({"asleep": lambda: sleeping.step(TICKS), "awake": lambda: awake.step(TICKS)}, 7)
    measured = f"{ratio(times['asleep'], times['awake']):.3f}× ({median(times['asleep']) / TICKS * 1e6:.0f} µs)"
    report("The pile asleep, against awake", measured, "at most 0.1×")


def main() -> None:
    against_pymunk()
    asleep()


if __name__ == "__main__":
    main()
