"""Bullets against targets. Ours is a whole tick, swept and with events; Arcade's is the check alone."""

from random import Random

from benchmarks.harness import median, ratio, report, take_turns
from stepladder import Collider, Position, Trigger, TriggerEntered, Velocity, World, default_systems

SPEED = 300.0  # pixels a second
TICKS = 4


def scatter(bullets: int) -> tuple[list[tuple[float, ...]], list[tuple[float, ...]]]:
    """A tenth as many targets as bullets, in an arena that grows with them."""
    random, side = Random(1), 2000 * (bullets / 5000) ** 0.5

    def place() -> tuple[float, float]:
        return random.uniform(0, side), random.uniform(0, side)

    shots = [(*place(), random.uniform(-SPEED, SPEED), random.uniform(-SPEED, SPEED)) for _ in range(bullets)]
    return shots, [place() for _ in range(bullets // 10)]


class Ours:
    def __init__(self, bullets: int) -> None:
        self.world = World(*default_systems())
        self.hits = 0
        shots, targets = scatter(bullets)
        for x, y in targets:
            self.world.spawn(Position(x, y), Collider(16, 16, "target"))
        for x, y, speed_x, speed_y in shots:
            self.world.spawn(Position(x, y), Velocity(speed_x, speed_y), Collider(4, 4), Trigger(["target"]))

    def run(self) -> None:
        for _ in range(TICKS):
            self.world.step()
            self.hits += len(self.world.events(TriggerEntered))


class Arcades:
    def __init__(self, bullets: int) -> None:
        import arcade

        self.check = arcade.check_for_collision_with_list
        self.hits = 0
        shots, targets = scatter(bullets)
        self.targets = arcade.SpriteList(use_spatial_hash=True, spatial_hash_cell_size=32, lazy=True)
        self.targets.extend([arcade.SpriteSolidColor(16, 16, x, y) for x, y in targets])
        self.bullets = [(arcade.SpriteSolidColor(4, 4, x, y), dx / 60, dy / 60) for x, y, dx, dy in shots]

    def move(self) -> None:
        for bullet, dx, dy in self.bullets:
            x, y = bullet.position
            bullet.position = x + dx * TICKS, y + dy * TICKS

    def run(self) -> None:
        for _ in range(TICKS):
            for bullet, _, _ in self.bullets:
                self.hits += len(self.check(bullet, self.targets))


def main() -> None:
    ours, large, arcade = Ours(5_000), Ours(20_000), Arcades(5_000)
    times = take_turns({"ours": ours.run, "large": large.run, "move": arcade.move, "arcade": arcade.run}, rounds=9)
    if not (ours.hits and arcade.hits):
        raise SystemExit("nothing was hit, so nothing was measured")
    tick = median(times["ours"]) / TICKS * 1000
    speed = f"{ratio(times['arcade'], times['ours']):.1f}× Arcade ({tick:.1f} ms a tick)"
    report("5,000 bullets against 500 targets", speed, "5×")
    report("Four times as many of each", f"{ratio(times['large'], times['ours']):.1f}× the time", "near 4×")


if __name__ == "__main__":
    main()
