"""Memory for each body, and over an hour of simulated play."""

import gc
import sys
import tracemalloc

from benchmarks.crowds import Ours
from benchmarks.harness import report
from benchmarks.small_worlds import ONE_SCREEN, wandering
from stepladder import Body, Collider, Game, Gravity, Lifetime, Position, Velocity

MINUTE = 3600  # ticks


def weigh(count: int) -> int:
    tracemalloc.start()
    with Ours(count).world as world:
        world.step(30)
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size


def main() -> None:
    weigh(10)  # so that nothing is imported while weighing
    measured = " and ".join(f"{weigh(count) / count:,.0f} bytes among {count:,}" for count in (10_000, 20_000))
    report("Memory for a body, with its share of the level", measured, "under 1,500")

    world, inputs, blocks = Game("An hour").load(ONE_SCREEN), wandering(MINUTE), []
    for _ in range(60):
        for tick, held in enumerate(inputs):
            if tick % 30 == 0:
                speed = Velocity(world.random.uniform(-200, 200), 0)
                world.spawn(Position(100, 150), speed, Gravity(), Collider(4, 4), Body(0.5), Lifetime(1))
            world.step(actions=held)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
    report("Live allocations, minute 60 against minute 10", f"{blocks[-1] - blocks[9]:+} of {blocks[9]:,}", "flat")


if __name__ == "__main__":
    main()
