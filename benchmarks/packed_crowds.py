"""Crowds that are packed together against the same spread out, and keeping apart against a hand-written grid."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import stepladder as sl
from benchmarks.harness import median, ratio, report, take_turns

COUNT, ACROSS, SIZE, SPEED, TICKS = 1000, 32, 12, 40.0, 4
GOAL_X, GOAL_Y = 800.0, 480.0
ROOM = "\n".join(["#" * 100, "#@" + "." * 97 + "#", *["#" + "." * 98 + "#"] * 57, "#" * 100])


def lattice(spacing: float) -> list[tuple[float, float]]:
    """Places in a square around the goal."""
    middle = ACROSS / 2 - 0.7
    return [(GOAL_X + (n % ACROSS - middle) * spacing, GOAL_Y + (n // ACROSS - middle) * spacing) for n in range(COUNT)]


def crowd(spacing: float, parts: Callable[[int], Any]) -> sl.World:
    """The hero stands in a corner."""
    world = sl.Game("Crowd", levels=[ROOM], mode="topdown").load()
    world.add(world.query(sl.Player)[0][0], sl.Health())
    goal = world.spawn(sl.Position(GOAL_X, GOAL_Y))
    for x, y in lattice(spacing):
        world.spawn(sl.Position(x, y), sl.Velocity(), sl.Collider(SIZE, SIZE), *parts(goal))
    return world


def packed_against_spread(name: str, parts: Callable[[int], Any]) -> None:
    worlds = {"packed": crowd(1, parts), "spread": crowd(SIZE + 1, parts)}
    times = take_turns({key: partial(world.step, TICKS) for key, world in worlds.items()})
    measured = f"{ratio(times['packed'], times['spread']):.2f}× ({median(times['packed']) / TICKS * 1e3:.2f} ms a tick)"
    report(f"{COUNT:,} {name}, packed against spread out", measured, "at most 1.5×")


@dataclass(slots=True)
class Dot:
    x: float
    y: float


def step_by_hand(dots: list[Dot]) -> None:
    """What a game would write: a dict of cells, and each pair in neighbouring cells nudged apart."""
    cells: dict[tuple[int, int], list[Dot]] = {}
    for dot in dots:
        dx, dy = GOAL_X - dot.x, GOAL_Y - dot.y
        scale = SPEED / 60 / ((dx * dx + dy * dy) ** 0.5 or 1)
        dot.x += dx * scale
        dot.y += dy * scale
        cells.setdefault((int(dot.x // 12), int(dot.y // 12)), []).append(dot)
    for (column, row), own in cells.items():
        ahead = (column + 1, row), (column - 1, row + 1), (column, row + 1), (column + 1, row + 1)
        beside = [dot for cell in ahead for dot in cells.get(cell, ())]
        for index, a in enumerate(own):
            for b in own[index + 1 :] + beside:
                dx, dy = a.x - b.x, a.y - b.y
                if -12 < dx < 12 and -12 < dy < 12:
                    a.x, a.y, b.x, b.y = a.x + dx * 0.05, a.y + dy * 0.05, b.x - dx * 0.05, b.y - dy * 0.05


def keeping_apart(name: str, parts: Callable[[int], Any], target: str = "") -> None:
    """It is timed early, since the hand-written crowd goes on getting denser and slower."""
    world, dots = crowd(SIZE + 1, parts), [Dot(x, y) for x, y in lattice(SIZE + 1)]
    times = take_turns({"ours": world.step, "by hand": partial(step_by_hand, dots)}, rounds=25)
    ours, by_hand = times["ours"][10:], times["by hand"][10:]
    measured = f"{ratio(ours, by_hand):.2f}× the time of a hand-written grid ({median(ours) * 1e3:.2f} ms a tick)"
    report(f"{COUNT:,} that keep apart, {name}", measured, target)


def on_one_spot() -> None:
    worlds = {key: crowd(spacing, lambda goal: [sl.Separation()]) for key, spacing in (("heap", 0), ("spread", 11))}
    times = take_turns({key: world.step for key, world in worlds.items()})
    report(f"{COUNT:,} that keep apart, from one spot against side by side", f"{ratio(*times.values()):.1f}× the time")


def main() -> None:
    packed_against_spread("of one team with `Health` and `Damage`", lambda goal: (sl.Health(), sl.Damage()))
    packed_against_spread("`Trigger`s for the hero", lambda goal: (sl.Trigger(["player"]), sl.Hazard()))
    keeping_apart(
        "with `Chase`", lambda goal: (sl.Chase(SPEED, goal), sl.Separation()), "a third compiled, 1× interpreted"
    )
    keeping_apart("with `Chase` and a `Body`", lambda goal: (sl.Chase(SPEED, goal), sl.Separation(), sl.Body()))
    keeping_apart(
        "with `Seek`", lambda goal: (sl.Seek(goal), sl.Intent(), sl.TopDown(SPEED), sl.Body(), sl.Separation())
    )
    on_one_spot()


if __name__ == "__main__":
    main()
