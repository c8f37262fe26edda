"""The cost of a tick on the reference scene: beside the peers, by crowd size, and while spawning."""

from collections.abc import Callable

from benchmarks.crowds import Arcades, Balls, Ours, Pymunks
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


def churn(each_tick: int) -> tuple[list[float], list[float]]:
    """One crowd's ticks with and without spawning, in turns. The victims are picked at random."""
    crowd = Ours(10_000)

    def churning() -> None:
        for _ in range(TICKS):
            for index in crowd.random.sample(range(10_000), each_tick):
                crowd.world.despawn(crowd.entities[index])
                crowd.entities[index] = crowd.spawn()
            crowd.tick()

    rivals = {
        "steer": crowd.steer,
        "churning": churning,
        "again": crowd.steer,
        "steady": lambda: crowd.world.step(TICKS),
    }
    times = take_turns(rivals, WARM_UP + 15)
    return times["churning"][WARM_UP:], times["steady"][WARM_UP:]


def main() -> None:
    cost = per_body(
        {
            "ours": (Ours(10_000), 10_000),
            "arcade": (Arcades(1_000), 1_000),
            "pymunk": (Pymunks(10_000), 10_000),
            "few": (Ours(1_000), 1_000),
            "balls": (Balls(10_000), 10_000),
            "a few of arcade's": (Arcades(200), 200),
        },
        rounds=15,
    )
    ours = cost["ours"]
    report("Tick, 10,000 bodies", f"{median(ours):.2f} µs a body")
    for peer, name, target in (
        ("arcade", "Arcade", "150× compiled, 8× interpreted"),
        ("pymunk", "Pymunk", "1× compiled"),
    ):
        report(f"Speed against {name}", f"{ratio(cost[peer], ours):.1f}× ({median(cost[peer]):.2f} µs)", target)
    best = min(cost["a few of arcade's"]) / min(cost["balls"])
    report("10,000 bouncing bodies against 200 of Arcade's, best turns", f"{best:.0f}×", "150× compiled")
    report("Cost per body, 10,000 against 1,000", f"{ratio(ours, cost['few']):.2f}×", "at most 1.6×")
    report("One spawn and despawn a tick", f"{ratio(*churn(1)):.2f}×", "at most 1.15×")
    churning, steady = churn(100)
    report("A hundred a tick", f"{ratio(churning, steady):.2f}×", "at most 1.5×")
    report(
        "Tick once those have scattered the crowd in memory", f"{median(steady) * 1e6 / TICKS / 10_000:.2f} µs a body"
    )
    cost = per_body({"many": (Ours(100_000), 100_000), "few": (Ours(1_000), 1_000)}, rounds=3)
    report("Cost per body, 100,000 against 1,000", f"{ratio(cost['many'], cost['few']):.2f}×")


if __name__ == "__main__":
    main()
