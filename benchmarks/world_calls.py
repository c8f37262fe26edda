"""What a game's own system pays for its loops and for each call on the world, against the same in plain esper."""

from collections.abc import Callable
from dataclasses import dataclass

import esper

import stepladder as sl
from benchmarks.harness import median, ratio, report, take_turns

SIZES = (100, 5_000)
WORK = 10_000  # items in one turn
DT = 1 / 60


@dataclass(slots=True)
class Place:
    x: float = 0.0
    y: float = 0.0


@dataclass(slots=True)
class Speed:
    x: float = 1.0
    y: float = 2.0


@dataclass(slots=True)
class Stunned:
    turns: int = 0


class Calling(sl.System):
    def __init__(self, work: Callable[[sl.World], object]) -> None:
        self.work = work

    def process(self, tick: sl.Tick) -> None:
        self.work(tick.world)


class Race:
    """A world and an esper context with `count` like entities. Ours works inside a tick, where a game's code does."""

    def __init__(self, count: int, world: sl.World | None = None) -> None:
        self.count, self.world = count, world or sl.World()
        self.ours = [self.world.spawn(sl.Position(), sl.Velocity(1, 2), Place(), Speed()) for _ in range(count)]
        if world is None:  # the stock systems leave their queries, which every change must keep up
            self.world.add_systems(*sl.default_systems())
        self.world.step()
        for system in self.world.systems:
            self.world.remove_system(type(system))
        esper.switch_world("rival")
        esper.clear_database()
        self.theirs = [esper.create_entity(Place(), Speed()) for _ in range(count)]

    def run(self, ours: Callable[[sl.World], object], theirs: Callable[[], object]) -> str:
        repeats = max(WORK // self.count, 1)

        def in_esper() -> None:
            esper.switch_world("rival")
            for _ in range(repeats):
                theirs()

        self.world.add_systems(Calling(ours))
        times = take_turns({"ours": lambda: self.world.step(repeats), "esper": in_esper}, 7)
        self.world.remove_system(Calling)
        each = median(times["ours"]) / repeats / self.count
        return f"{ratio(times['ours'], times['esper']):.1f}× ({each * 1e6:.2f} µs)"


def loop(race: Race, place: type[Place | sl.Position], speed: type[Speed | sl.Velocity]) -> str:
    def ours(world: sl.World) -> None:
        for _, (at, velocity) in world.query(place, speed):
            at.x += velocity.x * DT
            at.y += velocity.y * DT

    def theirs() -> None:
        for _, (at, velocity) in esper.get_components(Place, Speed):
            at.x += velocity.x * DT
            at.y += velocity.y * DT

    return race.run(ours, theirs)


def get(race: Race) -> str:
    return race.run(
        lambda world: [world.get(entity, Place) for entity in race.ours],
        lambda: [esper.component_for_entity(entity, Place) for entity in race.theirs],
    )


def has(race: Race) -> str:
    return race.run(
        lambda world: [world.has(entity, Stunned) for entity in race.ours],
        lambda: [esper.has_component(entity, Stunned) for entity in race.theirs],
    )


def add_and_remove(race: Race) -> str:
    def ours(world: sl.World) -> None:
        for entity in race.ours:
            world.add(entity, Stunned())
        for entity in race.ours:
            world.remove(entity, Stunned)
        world.query(Place, Stunned)
        world.query(Place, without=(Stunned,))

    def theirs() -> None:
        for entity in race.theirs:
            esper.add_component(entity, Stunned())
        for entity in race.theirs:
            esper.remove_component(entity, Stunned)
        esper.get_components(Place, Stunned)

    return race.run(ours, theirs)


def spawn_and_despawn(race: Race, spawn: Callable[[sl.World], int], components: int) -> str:
    kinds = [type(f"Part{number}", (Place,), {"__slots__": ()}) for number in range(components)]

    def ours(world: sl.World) -> None:
        for entity in [spawn(world) for _ in race.ours]:
            world.despawn(entity)

    def theirs() -> None:
        for entity in [esper.create_entity(*[kind() for kind in kinds]) for _ in race.theirs]:
            esper.delete_entity(entity, immediate=True)

    return race.run(ours, theirs)


def plain_entities(race: Race) -> str:
    return spawn_and_despawn(race, lambda world: world.spawn(Place(), Speed()), 2)


def prefab(name: str) -> str:
    world = sl.Game("Prefabs").load("@...\n####")
    components = len(world.components(sl.spawn_prefab(world, name, 40, 40)))
    return spawn_and_despawn(Race(1_000, world), lambda _: sl.spawn_prefab(world, name, 40, 40), components)


def hear(_event: object) -> None:
    pass


def emit(race: Race) -> str:
    def ours(world: sl.World) -> None:
        for entity in race.ours:
            world.emit(Stunned(entity))

    def theirs() -> None:
        for entity in race.theirs:
            esper.dispatch_event("stunned", Stunned(entity))

    race.world.subscribe(Stunned, hear)
    esper.switch_world("rival")
    esper.set_handler("stunned", hear)
    return race.run(ours, theirs)


CASES: list[tuple[str, Callable[[Race], str], str]] = [
    ("A game's loop over its own components", lambda race: loop(race, Place, Speed), ""),
    ("… over `Position` and `Velocity`", lambda race: loop(race, sl.Position, sl.Velocity), "no worse compiled; 2×"),
    ("`get`", get, ""),
    ("`has`", has, ""),
    ("`add` and `remove`", add_and_remove, "3× compiled; 5×"),
    ("`spawn` and `despawn`", plain_entities, ""),
    ("`emit`, to one subscriber", emit, ""),
]


def main() -> None:
    for name, case, target in CASES:
        measured = "; ".join(case(Race(count)) for count in SIZES)
        report(f"{name}, against esper, for {SIZES[0]} and {SIZES[1]:,} entities", measured, target)
    for name in ("Pickup", "Enemy", "Projectile"):
        report(f"`spawn_prefab` and `despawn` of one {name}, against as many components in esper", prefab(name))


if __name__ == "__main__":
    main()
