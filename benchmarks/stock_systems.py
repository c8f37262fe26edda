"""What one entity with each stock component adds to a whole tick, against a plain Python loop that moves as many."""

from collections.abc import Callable
from functools import partial
from random import Random

import stepladder as sl
from benchmarks.harness import median, ratio, report, take_turns
from benchmarks.world_calls import DT, Place, Speed
from stepladder.steps import repeat, tween, wait, wait_for

SIZES = (100, 1_000)
WORK = 5_000  # entities' ticks in one turn
ROWS = [(Place(), Speed()) for _ in range(max(SIZES))]  # made first, so that they lie together in memory
PATTERN = repeat(tween({"Position.y": 9}, 0.3, relative=True), wait(0.2), tween({"Position.y": -9}, 0.3, relative=True))

Maker = Callable[[sl.World, float, float], object]


def field(columns: int, rows: int) -> str:
    """A walled floor with a pillar in every fourth cell, and the hero in a corner."""
    inside = range(1, columns - 1)
    lines = ["".join("#" if x % 4 == y % 4 == 1 else "." for x in inside) for y in range(2, rows - 1)]
    return "\n".join(["#" * columns, f"#@{'.' * (columns - 3)}#", *(f"#{line}#" for line in lines), "#" * columns])


def entity(*parts: Callable[[], object]) -> Maker:
    return lambda world, x, y: world.spawn(sl.Position(x, y), *(part() for part in parts))


def attached(world: sl.World, x: float, y: float) -> None:
    world.spawn(sl.Position(), sl.Attached(world.spawn(sl.Position(x, y), sl.Velocity(1, 1)), offset_x=4))


def held_by_a_sprite(world: sl.World, x: float, y: float) -> None:
    parent = world.spawn(sl.Position(x, y), sl.Velocity(1, 1), sl.Sprite("stock/enemy", angle=30))
    world.spawn(sl.Position(), sl.Sprite("stock/enemy"), sl.Attached(parent, offset_x=4, turn=True))


def on_a_path(world: sl.World, x: float, y: float) -> None:
    world.spawn(sl.Position(x, y), sl.Velocity(), sl.Waypoints([(x, y), (x + 20, y + 9)]))


sprite, walk, velocity = partial(sl.Sprite, "stock/enemy"), partial(sl.Animation, "walk"), partial(sl.Velocity, 2, 1)
TARGET = "10× compiled; 40×"
CASES: list[tuple[str, Maker, str]] = [
    ("`Velocity`", entity(velocity), ""),
    ("`Tween` of a number", entity(lambda: sl.Tween({"Position.y": 9}, 2, mode="pingpong")), TARGET),
    ("`Tween` of a colour", entity(sprite, lambda: sl.Tween({"Sprite.tint": "red"}, 2, mode="pingpong")), TARGET),
    ("`Attached`, with its moving parent", attached, TARGET),
    ("… with sprites that turn", held_by_a_sprite, ""),
    ("`Timer`", entity(lambda: sl.Timer(0.5, repeat=True)), ""),
    ("`Lifetime`", entity(lambda: sl.Lifetime(99)), ""),
    ("`Animation`", entity(sprite, walk), ""),
    ("`Pose`", entity(sprite, walk, velocity, sl.Pose), ""),
    ("`Waypoints`", on_a_path, ""),
    ("`Sequencer` of tweens and waits", entity(lambda: sl.Sequencer(PATTERN)), ""),
    ("… that waits for an event", entity(lambda: sl.Sequencer(wait_for(sl.Damaged, entity="self"))), ""),
    ("A Pickup at rest", lambda world, x, y: sl.spawn_prefab(world, "Pickup", x, y), ""),
]


def against_plain_loop(make: Maker, count: int) -> str:
    ticks, random = WORK // count, Random(1)
    rows = ROWS[:count]

    def plain() -> None:
        for _ in range(ticks):
            for at, speed in rows:
                at.x += speed.x * DT
                at.y += speed.y * DT

    with sl.Game("Field", mode="topdown").load(field(100, 60)) as world:
        for hero, _ in world.query(sl.Player):
            world.despawn(hero)
        for _ in range(count):
            make(world, random.uniform(40, 1500), random.uniform(40, 850))
        times = take_turns({"ours": lambda: world.step(ticks), "plain": plain}, 7)
    return f"{ratio(times['ours'], times['plain']):.1f}× ({median(times['ours']) / WORK * 1e6:.2f} µs)"


def tile_edit(columns: int, rows: int, *, seeking: bool) -> str:
    edited, untouched = (sl.Game("Field", mode="topdown").load(field(columns, rows)) for _ in range(2))
    for world in (edited, untouched):
        for number in range(20 if seeking else 200):
            at = sl.Position(56 + 64 * (number % 9), 40 + 1.5 * number)
            steering = [sl.Intent(), sl.TopDown(10), sl.Seek()] if seeking else []
            world.spawn(at, sl.Velocity(1, 1), sl.Collider(8, 8), sl.Body(), *steering)

    def edit() -> None:
        edited.resource(sl.TileMap).set(2, 2, "solid" if edited.tick.number % 2 else None)
        edited.step()

    times = take_turns({"edit": edit, "tick": untouched.step})
    return f"{ratio(times['edit'], times['tick']):.1f}×"


def main() -> None:
    for name, make, target in CASES:
        measured = "; ".join(against_plain_loop(make, count) for count in SIZES)
        report(f"{name}, against the plain loop, for {SIZES[0]} and {SIZES[1]:,} entities", measured, target)
    for name, seeking in (("200 bodies", False), ("20 seekers", True)):
        measured = f"{tile_edit(40, 24, seeking=seeking)}; {tile_edit(400, 240, seeking=seeking)}"
        report(f"A tick of {name} with one tile changed, against one with none, at 40×24 and 400×240", measured)


if __name__ == "__main__":
    main()
