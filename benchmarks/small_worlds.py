"""What testing, rewinding and solving depend on: a small level's tick, and snapshots."""

from dataclasses import dataclass, field
from random import Random

from benchmarks.crowds import Ours
from benchmarks.harness import median, report, take_turns
from stepladder import Game

ONE_SCREEN = """
    ####################
    #..................#
    #...o.o.......o..E.#
    #..-----....####H###
    #...............H..#
    #.......|..o....H..#
    #..###..|.###...H..#
    #.......|.......H..#
    #....o..........H..#
    #@....../##\\..^.H..#
    ####################
"""


@dataclass
class Inventory:
    items: list[str] = field(default_factory=lambda: ["rope", "lamp"])


def wandering(ticks: int) -> list[dict[str, float]]:
    random, inputs = Random(1), []
    while len(inputs) < ticks:
        held = [random.choice(["left", "right", "right"]), *random.sample(["jump", "up", "down"], random.randrange(2))]
        inputs += [dict.fromkeys(held, 1.0)] * random.randrange(5, 40)
    return inputs[:ticks]


def main() -> None:
    level, inputs = Game("One screen").load(ONE_SCREEN), wandering(1200)
    seconds = take_turns({"level": lambda: [level.step(actions=held) for held in inputs]})["level"]
    report("A one-screen level with its hero", f"{len(inputs) / 60 / median(seconds):.0f}× real time", "500× compiled")

    crowd = Ours(200)
    world = crowd.world
    for entity in crowd.entities[::4]:
        world.add(entity, Inventory())
    world.step(30)
    snapshot = world.snapshot()

    def play() -> None:
        world.despawn(crowd.entities[7])
        crowd.spawn()
        world.step()

    rivals = {"play": play, "snapshot": world.snapshot, "restore": lambda: world.restore(snapshot)}
    times = take_turns(rivals, rounds=200)
    for work in ("snapshot", "restore"):
        report(f"{work.capitalize()}, 200 entities", f"{median(times[work]) * 1000:.2f} ms", "under 1 ms")


if __name__ == "__main__":
    main()
