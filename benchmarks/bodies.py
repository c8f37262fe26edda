"""The cost of a tick on the reference scene: beside the peers, by crowd size, and while spawning."""

from collections.abc import Callable

from benchmarks.crowds import Arcades, Ours, Pymunks
from benchmarks.harness import median, ratio, report, take_turns

TICKS = 6  # between steerings
WARM_UP = 6  # turns, so that the crowd has landed and is jumping


def per_body(crowds: dict[str, tuple[Ours | Arcades | Pymunks, int]], rounds: int) -> dict[str, list[float]]:
    """Microseconds per body per tick, in each round."""
    rivals: dict[str, Callable[[], object]] = {}
    for name, (crowd, _) in crowds.items():
        rivals[f"steer {name}"] = crowd.steer
        rivals[name] = lambda crowd=crowd: [crowd.tick() for _ in range(TICKS)]
    times = take_turns(rivals, WARM_UP + rounds)
    return {name: [t * 1e6 / TICKS / count for t in times[name][WARM_UP:]] for name, (_, count) in crowds.items()}


class Churning(Ours):
    def __init__(self, count: int, each_tick: int) -> None:
        super().__init__(count)
        self.each_tick = each_tick

    def tick(self) -> None:
        for _ in range(self.each_tick):
            index = self.random.randrange(len(self.entities))
            self.world.despawn(self.entities[index])
            self.entities[index] = self.spawn()
        self.world.step()


def main() -> None:
    cost = per_body(
        {
            "ours": (Ours(10_000), 10_000),
            "arcade": (Arcades(1_000), 1_000),
            "pymunk": (Pymunks(10_000), 10_000),
            "few": (Ours(1_000), 1_000),
            "one": (Churning(10_000, 1), 10_000),
            "hundred": (Churning(10_000, 100), 10_000),
        },
        rounds=15,
    )
    ours = cost["ours"]
    report("Tick, 10,000 bodies", f"{median(ours):.2f} µs a body")
    for peer, name, target in (("arcade", "Arcade", "40× compiled, 8× interpreted"), ("pymunk", "Pymunk", "1× compiled")):
        report(f"Speed against {name}", f"{ratio(cost[peer], ours):.1f}× ({median(cost[peer]):.2f} µs)", target)
    report("Cost per body, 10,000 against 1,000", f"{ratio(ours, cost['few']):.2f}×", "at most 1.6×")
    report("One spawn and despawn a tick", f"{ratio(cost['one'], ours):.2f}×", "at most 1.15×")
    report("A hundred a tick", f"{ratio(cost['hundred'], ours):.2f}×", "at most 1.5×")
    cost = per_body({"many": (Ours(100_000), 100_000), "few": (Ours(1_000), 1_000)}, rounds=3)
    report("Cost per body, 100,000 against 1,000", f"{ratio(cost['many'], cost['few']):.2f}×")


if __name__ == "__main__":
    main()
