"""Colliders' shapes, picking and shaders, each at a usual size and at ten times that."""

from random import Random

import stepladder as sl
from benchmarks.harness import median, ratio, report, take_turns
from stepladder.shell.render.context import hidden_window

PENTAGON = [(-6, -5), (5, -6), (7, 2), (0, 7), (-7, 2)]


def scattered(count: int, *parts: object) -> sl.World:
    """`parts` make each entity's components. The crowd is as dense at any count."""
    world, chance, side = sl.Game("Shapes", fenced=False).load(), Random(1), 30 * count**0.5
    for _ in range(count):
        world.spawn(sl.Position(chance.uniform(0, side), chance.uniform(0, side)), *(make() for make in parts))
    return world


def shapes(count: int) -> None:
    def triggers(**fields: object) -> sl.World:
        return scattered(count, lambda: sl.Collider(14, 14, **fields), sl.Trigger)

    kinds = {"box": {}, "circle": {"shape": "circle"}, "polygon": {"shape": "polygon", "points": PENTAGON, "angle": 20}}
    times = take_turns({name: triggers(**fields).step for name, fields in kinds.items()})
    against = ", ".join(f"{name}s {ratio(times[name], times['box']):.1f}×" for name in ("circle", "polygon"))
    report(f"A tick of {count:,} triggers that are boxes", f"{median(times['box']) * 1e3:.2f} ms; {against}")


def picking(count: int) -> None:
    world, chance = scattered(count, lambda: sl.Collider(20, 30), sl.Shape, sl.Pickable, sl.Draggable), Random(2)

    def point() -> None:
        world.step(actions={"pointer_x": chance.uniform(1, 200), "pointer_y": chance.uniform(1, 200)})

    report(
        f"A tick with the pointer among {count:,} Pickables", f"{median(take_turns({'': point}, 50)['']) * 1e3:.2f} ms"
    )


def shaders(count: int) -> None:
    renderer, chance = sl.Renderer(resolution=(1400, 1400)), Random(3)
    worlds = {
        "plain": scattered(count, lambda: sl.Sprite("stock/enemy")),
        "alike": scattered(
            count, lambda: sl.Sprite("stock/enemy"), lambda: sl.Shader("stock/outline", {"color": "red"})
        ),
        "unlike": scattered(
            count, lambda: sl.Sprite("stock/enemy"), lambda: sl.Shader("stock/outline", {"width": chance.random()})
        ),
    }
    times = take_turns({name: lambda world=world: renderer.begin().world(world) for name, world in worlds.items()})
    measured = "; ".join(f"{median(each) * 1e3:.2f} ms" for each in times.values())
    report(f"Preparing {count:,} sprites: plain; with one shader; with values of their own", measured)


if __name__ == "__main__":
    hidden_window()
    for measure, usual in ((shapes, 300), (picking, 100), (shaders, 50)):
        measure(usual)
        measure(10 * usual)
